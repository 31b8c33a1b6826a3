package hostconfig

import (
	"bytes"
	"fmt"
	"slices"

	"github.com/tailscale/hujson"

	"github.com/permission/permission/internal/diskfile"
)

// A Change describes an edit of a host's file.
type Change struct {
	IsChanged bool     `json:"changed"`
	Command   string   `json:"command,omitempty"` // the hook's command after Install
	Removed   []string `json:"removed,omitempty"` // the commands that were there before and no longer are
}

// Install makes argv the only hook of this program in the host's file, and keeps
// the rest of the file. Variable assignments in front of an earlier command are kept too.
func (in *Installation) Install(argv []string) (Change, error) {
	config := in.Host.Config
	command, err := formatCommand(argv)
	if err != nil {
		return Change{}, err
	}
	events := config.Events
	if slices.Contains(argv, "--approve") {
		events = in.listAllEvents()
	}
	return in.editFile(func(root node) error {
		for _, event := range in.listAllEvents() {
			if !slices.Contains(events, event) {
				in.removeEntries(root, in.listEntries(root, event))
			} else if err := in.register(root, event, in.findAssignments(root)+command+config.CommandSuffix); err != nil {
				return err
			}
		}
		return nil
	})
}

// Uninstall removes every hook of this program from the host's file.
func (in *Installation) Uninstall() (Change, error) {
	return in.editFile(func(root node) error {
		if len(in.listCommands(root)) == 0 {
			return nil
		}
		for _, event := range in.listAllEvents() {
			in.removeEntries(root, in.listEntries(root, event))
		}
		if !in.Host.Config.HasVersion {
			root.removeMemberIfEmpty(in.hooksKey)
		}
		return nil
	})
}

// editFile applies edit to the host's file, and replaces the file atomically if that changes it.
func (in *Installation) editFile(edit func(root node) error) (Change, error) {
	root, err := readDocument(in.Path)
	if err != nil {
		return Change{}, err
	}
	oldText := root.Pack()
	oldCommands := in.listCommands(root)
	if err := edit(root); err != nil {
		return Change{}, fmt.Errorf("%s: %w", in.Path, err)
	}
	newText := root.Pack()
	change := Change{IsChanged: !bytes.Equal(oldText, newText)}
	if commands := in.listCommands(root); len(commands) > 0 {
		change.Command = commands[0].text
	}
	for _, command := range oldCommands {
		if command.text != change.Command {
			change.Removed = append(change.Removed, command.text)
		}
	}
	if !change.IsChanged {
		return change, nil
	}
	return change, diskfile.Replace(in.Path, newText)
}

// listCommands returns the distinct commands of this program's entries.
func (in *Installation) listCommands(root node) []Command {
	var commands []Command
	isListed := map[string]bool{}
	for _, e := range in.listAllEntries(root) {
		if !isListed[e.command.text] {
			isListed[e.command.text] = true
			commands = append(commands, e.command)
		}
	}
	return commands
}

// findAssignments returns the variable assignments of the first command that has any.
func (in *Installation) findAssignments(root node) string {
	for _, e := range in.listAllEntries(root) {
		if e.command.assignments != "" {
			return e.command.assignments
		}
	}
	return ""
}

// register updates the first entry for event that matches all tools, or else adds one. It removes the other entries.
func (in *Installation) register(root node, event, command string) error {
	entries := in.listEntries(root, event)
	if index := slices.IndexFunc(entries, entry.matchesAllTools); index >= 0 {
		in.fillEntry(entries[index].node, command)
		in.removeEntries(root, slices.Delete(entries, index, index+1))
		return nil
	}
	in.removeEntries(root, entries)
	list, err := in.ensureEventList(root, event)
	if err != nil {
		return err
	}
	if in.Host.Config.HasMatcherGroups {
		group := list.appendObject()
		group.setMember("matcher", hujson.String(".*"))
		list = group.setMember("hooks", &hujson.Array{})
	}
	in.fillEntry(list.appendObject(), command)
	return nil
}

func (in *Installation) ensureEventList(root node, event string) (node, error) {
	if in.Host.Config.HasVersion && !root.getMember("version").exists() {
		root.setMember("version", hujson.Int(1))
	}
	if in.hooksKey != "" {
		if _, err := root.ensureMember(in.hooksKey, &hujson.Object{}); err != nil {
			return node{}, err
		}
	}
	return in.getHooks(root).ensureMember(event, &hujson.Array{})
}

func (in *Installation) fillEntry(entry node, command string) {
	entry.setMember("type", hujson.String("command"))
	entry.setMember("command", hujson.String(command))
	if setting := in.Host.Config.FailClosed; setting.Key != "" {
		entry.setMember(setting.Key, hujson.Literal(setting.Value))
	}
}
