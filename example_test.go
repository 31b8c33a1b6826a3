package permission_test

import (
	"fmt"
	"log"
	"testing/fstest"

	"github.com/permission/permission"
)

func ExampleEvaluate() {
	lists, err := permission.Compile(permission.Settings{
		Commands: permission.Rules{Deny: []string{"git push"}},
	})
	if err != nil {
		log.Fatal(err)
	}
	req := permission.Request{Command: "git status && git -C . push"}
	decision := permission.Evaluate(req, lists, nil, permission.Env{})
	fmt.Println(decision.Level, decision.Reason())
	// Output: deny "git -C . push" is denied by the deny rule "git push"; do not try it another way.
}

// One path rule applies to tools and to commands.
func ExampleEvaluate_pathRules() {
	lists, err := permission.Compile(permission.Settings{
		Tools: permission.Rules{Allow: []string{"Read", "Edit(docs/**)"}, Deny: []string{"Read(secrets/**)"}},
	})
	if err != nil {
		log.Fatal(err)
	}
	for _, req := range []permission.Request{
		{Tool: "Read", Reads: []string{"secrets/db.txt"}},
		{Command: "cd docs && head ../secrets/db.txt"},
		{Tool: "Edit", Writes: []string{"docs/index.md"}},
		{Command: "touch ../other/main.go"},
	} {
		req.Dir = "/home/dev/app"
		req.Workspace = "/home/dev/app"
		decision := permission.Evaluate(req, lists, nil, permission.Env{})
		fmt.Println(decision.Level, decision.Rule)
	}
	// Output:
	// deny Read(secrets/**)
	// deny Read(secrets/**)
	// allow Edit(docs/**)
	// ask outside-workspace
}

// The words of Argv are not shell text, unless the program is a shell.
func ExampleRequest_argv() {
	for _, argv := range [][]string{
		{"echo", "$(rm -rf build)"},
		{"bash", "-c", "echo $(rm -rf build)"},
	} {
		decision := permission.Evaluate(permission.Request{Argv: argv}, nil, nil, permission.Env{})
		fmt.Println(decision.Level, decision.Rule)
	}
	// Output:
	// allow echo
	// ask rm-recursive
}

// With a file system, rules also apply inside the scripts that a command runs.
func ExampleRequest_fileSystem() {
	lists, err := permission.Compile(permission.Settings{Commands: permission.Rules{Deny: []string{"git push"}}})
	if err != nil {
		log.Fatal(err)
	}
	root := fstest.MapFS{ // a host passes os.DirFS("/")
		"home/dev/app/package.json": {Data: []byte(`{"scripts": {"release": "tsc && git push"}}`)},
	}
	req := permission.Request{Command: "npm run release", Dir: "/home/dev/app", FS: root}
	fmt.Println(permission.Evaluate(req, lists, nil, permission.Env{}).Reason())
	// Output: "npm run release" runs "git push" (package.json, script "release"), which is denied by the deny rule "git push"; do not try it another way.
}

func ExampleRules_messages() {
	lists, err := permission.Compile(permission.Settings{
		Commands: permission.Rules{Deny: []string{"npm"}, Messages: map[string]string{"npm": "Use pnpm."}},
	})
	if err != nil {
		log.Fatal(err)
	}
	req := permission.Request{Command: "npm install"}
	fmt.Println(permission.Evaluate(req, lists, nil, permission.Env{}).Reason())
	// Output: "npm install" is denied by the deny rule "npm"; do not try it another way. Advice: Use pnpm.
}

func ExampleSettings_disabledDangers() {
	lists, err := permission.Compile(permission.Settings{DisabledDangers: []string{"git-push"}})
	if err != nil {
		log.Fatal(err)
	}
	for _, command := range []string{"git push", "git push -f"} {
		decision := permission.Evaluate(permission.Request{Command: command}, lists, nil, permission.Env{})
		fmt.Println(command, "->", decision.Level)
	}
	// Output:
	// git push -> allow
	// git push -f -> ask
}

// Lists that are returned with an error enforce the valid deny rules, and every other request asks.
func ExampleCompile_errors() {
	lists, err := permission.Compile(permission.Settings{Commands: permission.Rules{Deny: []string{"git push", "echo 'a"}}})
	fmt.Println(err)
	for _, command := range []string{"git push", "ls"} {
		decision := permission.Evaluate(permission.Request{Command: command}, lists, nil, permission.Env{})
		fmt.Println(command, "->", decision.Level, decision.Source)
	}
	// Output:
	// commands.deny[1]: "echo 'a": the rule has an open quote or ends in a backslash; close the quote, or double the backslash
	// git push -> deny deny-list
	// ls -> ask invalid
}

// An override replaces the global group, even if it is empty.
func ExampleCompileBoard() {
	global, err := permission.Compile(permission.Settings{Commands: permission.Rules{Deny: []string{"make"}}})
	if err != nil {
		log.Fatal(err)
	}
	board, err := permission.CompileBoard(permission.BoardSettings{Commands: &permission.Rules{}})
	if err != nil {
		log.Fatal(err)
	}
	req := permission.Request{Command: "make"}
	fmt.Println("global:", permission.Evaluate(req, global, nil, permission.Env{}).Level)
	fmt.Println("board:", permission.Evaluate(req, global, board, permission.Env{}).Level)
	// Output:
	// global: deny
	// board: allow
}

func ExampleNewEnv() {
	env, err := permission.NewEnv(permission.Config{Policy: permission.Allowlist})
	if err != nil {
		log.Fatal(err)
	}
	for _, command := range []string{"git status", "make"} {
		decision := permission.Evaluate(permission.Request{Command: command}, nil, nil, env)
		fmt.Println(command, "->", decision.Level, decision.Source)
	}
	// Output:
	// git status -> allow baseline
	// make -> ask policy
}

// A board's override does not lift a managed rule.
func ExampleEnv_WithManaged() {
	env, err := permission.Env{}.WithManaged(permission.Settings{Commands: permission.Rules{Deny: []string{"terraform destroy"}}})
	if err != nil {
		log.Fatal(err)
	}
	board, err := permission.CompileBoard(permission.BoardSettings{Commands: &permission.Rules{Allow: []string{"terraform"}}})
	if err != nil {
		log.Fatal(err)
	}
	decision := permission.Evaluate(permission.Request{Command: "terraform destroy"}, nil, board, env)
	fmt.Println(decision.Managed, decision.Reason())
	// Output: true "terraform destroy" is denied by the managed deny rule "terraform destroy"; do not try it another way.
}

func ExampleEnv_Protect() {
	env := permission.Env{}.Protect("/srv/host/settings.db")
	req := permission.Request{Command: "cp new.db settings.db", Dir: "/srv/host"}
	decision := permission.Evaluate(req, nil, nil, env)
	fmt.Println(decision.Level, decision.Rule)
	// Output: ask gate-settings
}

func ExampleSuggest() {
	grants := permission.Suggest(permission.Request{Command: "git push origin main"}, nil, nil, permission.Env{})
	for _, grant := range grants {
		fmt.Println(grant.Label, grant.Covers)
	}
	settings, _ := grants[0].Apply(permission.Settings{}, permission.BoardSettings{})
	fmt.Printf("%q\n", settings.Commands.Allow)
	// Output:
	// Always allow "git push origin main" [git-push]
	// Always allow all "git push" commands [git-push]
	// ["git push origin main"]
}

func ExampleExplain() {
	req := permission.Request{Command: "out=build; cat $out/log && timeout 5 rm -r $out", Dir: "/home/dev/app"}
	for _, step := range permission.Explain(req, nil, nil, permission.Env{}) {
		fmt.Println(step.Decision.Level, step.Argv, "reads:", step.Reads, "writes:", step.Writes)
	}
	// Output:
	// allow [cat build/log] reads: [/home/dev/app/build/log] writes: []
	// ask [rm -r build] reads: [] writes: [/home/dev/app/build]
}
