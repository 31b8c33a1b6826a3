package hostconfig

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/tailscale/hujson"

	"github.com/permission/permission/internal/hook"
)

// An Inspection is what a host's configuration says about this program's hook.
type Inspection struct {
	Commands []Command
	Problems []string // the reasons why the host may run a call without the hook's decision
}

// Inspect reads the host's configuration, including its settings in projectDirectory. It starts no program.
func (in *Installation) Inspect(projectDirectory string) Inspection {
	root, err := readDocument(in.Path)
	if err != nil {
		return Inspection{Problems: []string{err.Error()}}
	}
	commands := in.listCommands(root)
	if len(commands) == 0 {
		return Inspection{Problems: []string{"the hook is not installed; " + formatInstallHint(in.Host)}}
	}
	entries := in.listAllEntries(root)
	problems := slices.Concat(in.checkEvents(root), in.checkEntries(entries), in.checkSwitches(projectDirectory, entries))
	if !in.Host.Config.AcceptsComments && !root.IsStandard() {
		problems = append(problems, fmt.Sprintf("%s ignores %s, because it has comments or trailing commas; remove them", in.Host.Title, in.Path))
	}
	if in.Host.Config.RequiresTrust {
		problems = append(problems, in.checkTrust(entries)...)
	}
	return Inspection{Commands: commands, Problems: slices.Compact(problems)}
}

func (in *Installation) checkEvents(root node) []string {
	var problems []string
	for _, event := range in.Host.Config.Events {
		if !slices.ContainsFunc(in.listEntries(root, event), entry.matchesAllTools) {
			problems = append(problems, fmt.Sprintf("the hook does not run on %s for every tool; %s", event, formatInstallHint(in.Host)))
		}
	}
	return problems
}

func (in *Installation) checkEntries(entries []entry) []string {
	var problems []string
	for _, e := range entries {
		if !in.isFailClosed(e) {
			problems = append(problems, "calls run when the hook is missing or fails; "+formatInstallHint(in.Host))
		}
		if e.getMember("enabled").getText() == "false" {
			problems = append(problems, `the hook is disabled by its "enabled": false`)
		}
		if e.getMember("async").getText() == "true" {
			problems = append(problems, `the hook cannot block a call, because it has "async": true`)
		}
	}
	return problems
}

func (in *Installation) isFailClosed(e entry) bool {
	config := in.Host.Config
	hasSetting := e.getMember(config.FailClosed.Key).getText() == strings.Trim(config.FailClosed.Value, `"`)
	return hasSetting && strings.HasSuffix(e.command.text, config.CommandSuffix)
}

func (in *Installation) checkSwitches(projectDirectory string, entries []entry) []string {
	var problems []string
	for _, setting := range in.Host.Config.Switches {
		for _, name := range setting.Files {
			path := in.resolveSwitchFile(name, projectDirectory)
			root, err := readDocument(path)
			if err != nil {
				problems = append(problems, err.Error())
			} else if isSwitchedOff(setting, root.Find(setting.Pointer), entries) {
				key := strings.ReplaceAll(setting.Pointer[1:], "/", ".")
				problems = append(problems, fmt.Sprintf("the hook is disabled by %s in %s", key, path))
			}
		}
	}
	return problems
}

func (in *Installation) resolveSwitchFile(name, projectDirectory string) string {
	switch {
	case strings.HasPrefix(name, "/"):
		return name
	case strings.HasPrefix(name, "./"):
		return filepath.Join(projectDirectory, name)
	}
	return filepath.Join(in.directory, name)
}

func isSwitchedOff(setting hook.Switch, value *hujson.Value, entries []entry) bool {
	current := node{Value: value}
	if setting.Value != "" {
		return current.getText() == setting.Value
	}
	return slices.ContainsFunc(current.listElements(), func(disabled node) bool {
		name := disabled.getText()
		return name != "" && slices.ContainsFunc(entries, func(e entry) bool {
			return name == e.command.text || name == e.getMember("name").getText()
		})
	})
}
