package main

import (
	"context"
	"encoding/json/v2"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/permission/permission/internal/catalog"
	"github.com/permission/permission/internal/helptext"
)

const helpTimeout = time.Minute

// A runner runs help commands in homeDir, with no variable of the user's but PATH.
type runner struct{ homeDir string }

// readOutput returns both output streams. It ignores the exit status, which is not 0 after "git add -h".
func (r runner) readOutput(program string, args ...string) (string, error) {
	ctx, cancel := context.WithTimeout(context.Background(), helpTimeout)
	defer cancel()
	cmd := exec.CommandContext(ctx, program, args...)
	cmd.Dir = r.homeDir
	cmd.Env = []string{"PATH=" + os.Getenv("PATH"), "HOME=" + r.homeDir, "LC_ALL=C", "GH_NO_UPDATE_NOTIFIER=1", "DO_NOT_TRACK=1"}
	output, err := cmd.CombinedOutput()
	if cmd.ProcessState == nil || !cmd.ProcessState.Exited() {
		return "", fmt.Errorf("run %q: %w", cmd.Args, err)
	}
	return string(output), nil
}

// describeOptions returns the command called name, with the options that it prints when given helpArgs.
func (r runner) describeOptions(name string, helpArgs ...string) (command, error) {
	words := slices.Concat(strings.Fields(name), helpArgs)
	text, err := r.readOutput(words[0], words[1:]...)
	return command{name: name, options: helptext.ParseOptions(text)}, err
}

func (r runner) describeEach(names []string, helpArgs ...string) ([]command, error) {
	var commands []command
	for _, name := range names {
		c, err := r.describeOptions(name, helpArgs...)
		if err != nil {
			return nil, err
		}
		commands = append(commands, c)
	}
	return commands, nil
}

// describeWith describes a program without subcommands.
func describeWith(helpArgs ...string) func(runner, string) ([]command, error) {
	return func(r runner, name string) ([]command, error) { return r.describeEach([]string{name}, helpArgs...) }
}

func describeCoreutils(r runner, _ string) ([]command, error) {
	isMissing := func(name string) bool {
		_, err := exec.LookPath(name)
		return err != nil
	}
	return r.describeEach(slices.DeleteFunc(strings.Fields(coreutils), isMissing), "--help")
}

// describeGit describes the built-in commands that the catalog lists. Each only prints its usage when given -h.
func describeGit(r runner, name string) ([]command, error) {
	builtins, err := r.readOutput(name, "--list-cmds=builtins")
	if err != nil {
		return nil, err
	}
	entry, _ := catalog.Lookup(name)
	var names []string
	for builtin := range strings.FieldsSeq(builtins) {
		if entry.FindSubcommand(builtin) != nil {
			names = append(names, name+" "+builtin)
		}
	}
	return r.describeEach(names, "-h")
}

// describeCobra describes a command of a program that is built with Cobra, and all the commands beneath it.
func describeCobra(r runner, name string) ([]command, error) {
	words := strings.Fields(name)
	text, err := r.readOutput(words[0], slices.Concat([]string{"help"}, words[1:])...)
	if err != nil {
		return nil, err
	}
	// For a plugin or a user-defined alias, the text may be that of another command.
	usage := regexp.MustCompile(`(?mi)^usage:?\s+` + regexp.QuoteMeta(name) + `\s`)
	if len(words) > 1 && !usage.MatchString(text) {
		return nil, nil
	}
	described := command{name: name, options: helptext.ParseOptions(text)}
	for _, alias := range helptext.ParseAliases(text) {
		if !strings.Contains(alias, " ") {
			alias = strings.Join(words[:len(words)-1], " ") + " " + alias
		}
		if alias != name {
			described.aliases = append(described.aliases, alias)
		}
	}
	commands := []command{described}
	for _, subcommand := range helptext.ParseSubcommands(text) {
		descendants, err := describeCobra(r, name+" "+subcommand)
		if err != nil {
			return nil, err
		}
		commands = append(commands, descendants...)
	}
	return commands, nil
}

// describeKubectl adds the global options, which only "kubectl options" prints.
func describeKubectl(r runner, name string) ([]command, error) {
	commands, err := describeCobra(r, name)
	if err != nil {
		return nil, err
	}
	global, err := r.describeOptions(name, "options")
	return append(commands, global), err
}

// npmDataScript prints the tables of the npm whose script is its argument. It omits options whose value is optional.
const npmDataScript = `
const load = require('node:module').createRequire(require('node:fs').realpathSync(process.argv[1]))
const takesValue = {}
for (const { key, short, type } of Object.values(load('@npmcli/config/lib/definitions').definitions)) {
  const types = [type].flat().filter(t => t !== null)
  if (types.includes(Boolean) && types.length > 1) continue
  for (const name of ['--' + key, ...[short ?? []].flat().map(s => s.length > 1 ? '--' + s : '-' + s)]) {
    takesValue[name] = !types.includes(Boolean)
  }
}
console.log(JSON.stringify({ aliases: load('../lib/utils/cmd-list.js').aliases, takesValue }))`

// describeNpm reads npm's own tables, because its help omits most options.
func describeNpm(r runner, name string) ([]command, error) {
	script, err := exec.LookPath(name)
	if err != nil {
		return nil, err
	}
	text, err := r.readOutput("node", "--eval", npmDataScript, script)
	if err != nil {
		return nil, err
	}
	var data struct {
		Aliases    map[string]string `json:"aliases"`
		TakesValue map[string]bool   `json:"takesValue"`
	}
	if err := json.Unmarshal([]byte(text), &data); err != nil {
		return nil, fmt.Errorf("parse the tables of %s: %w: %s", script, err, text)
	}
	program := command{name: name}
	for _, optionName := range slices.Sorted(maps.Keys(data.TakesValue)) {
		option := helptext.Option{Name: optionName}
		if data.TakesValue[optionName] {
			option.Arity = catalog.RequiredValue
		}
		program.options = append(program.options, option)
	}
	commands := []command{program}
	for _, alias := range slices.Sorted(maps.Keys(data.Aliases)) {
		commands = append(commands, command{name: name + " " + data.Aliases[alias], aliases: []string{name + " " + alias}})
	}
	return commands, nil
}
