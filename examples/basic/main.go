// Command basic evaluates a few requests under global lists, then on a board that overrides them.
package main

import (
	"errors"
	"fmt"
	"log"
	"os"

	"github.com/permission/permission"
)

func main() {
	global, globalErr := permission.Compile(permission.Settings{
		Commands: permission.Rules{Allow: []string{"rm -rf build"}, Deny: []string{"git push"}},
		Tools:    permission.Rules{Allow: []string{"mcp__wiki__*"}},
	})
	release, boardErr := permission.CompileBoard(permission.BoardSettings{Commands: &permission.Rules{Allow: []string{"git push"}}})
	env, envErr := permission.ParseEnv(os.Getenv)
	if err := errors.Join(globalErr, boardErr, envErr); err != nil {
		log.Fatal(err)
	}

	for _, req := range []permission.Request{
		{Command: "git status && git -C . push"},
		{Command: `git commit -m "stop calling rm -rf"`},
		{Command: "rm -rf build"},
		{Command: "rm -rf build src"},
		{Tool: "mcp__wiki__search"},
	} {
		d := permission.Evaluate(req, global, nil, env)
		fmt.Printf("%-5s  %s\n", d.Level, d.Reason())
	}

	d := permission.Evaluate(permission.Request{Command: "git push"}, global, release, env)
	fmt.Printf("%-5s  %s\n", d.Level, d.Reason())
}
