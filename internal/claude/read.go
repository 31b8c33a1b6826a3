// Package claude translates Claude Code's permission rules into this project's.
// A translation may narrow an allow rule, and never widens one.
package claude

import (
	"errors"
	"fmt"

	"github.com/tailscale/hujson"

	"github.com/permission/permission"
	"github.com/permission/permission/internal/userfile"
)

// A Scope says whose settings a file contains, which determines what a path pattern "/x" is relative to.
type Scope uint8

// The scopes.
const (
	ProjectScope Scope = iota // "/x" is in the project
	UserScope                 // "/x" is in ~/.claude
)

// A Rule is one of Claude Code's rules and its translation.
type Rule struct {
	Level   permission.Level `json:"level"`
	Source  string           `json:"source"`            // as written for Claude Code
	Command string           `json:"command,omitempty"` // the translation, if it is a command rule
	Tool    string           `json:"tool,omitempty"`    // the translation, if it is a tool rule
	Note    string           `json:"note,omitempty"`    // why it has no exact equivalent
	Partial bool             `json:"partial,omitempty"` // a deny or ask rule whose translation matches less, or is omitted
}

// IsOmitted reports whether the rule has no translation.
func (r Rule) IsOmitted() bool { return r.Command == "" && r.Tool == "" }

// AddTo appends the rule's translation, if any, to settings.
func (r Rule) AddTo(settings *permission.Settings) {
	if r.Command != "" {
		list := settings.Commands.At(r.Level)
		*list = append(*list, r.Command)
	}
	if r.Tool != "" {
		list := settings.Tools.At(r.Level)
		*list = append(*list, r.Tool)
	}
}

// Read translates the rules in the text of a Claude Code settings file.
func Read(text []byte, scope Scope) ([]Rule, error) {
	tree, err := userfile.ParseJSON(text)
	if err != nil {
		return nil, err
	}
	walker := &userfile.Walker{JSON: tree}
	var rules []Rule
	hasPermissions := false
	for key, value := range walker.Members(tree.Root, "the file") {
		if key == "permissions" {
			hasPermissions = true
			rules = readPermissions(walker, value, scope)
		}
	}
	if err := walker.Err(); err != nil {
		return nil, err
	}
	if !hasPermissions {
		return nil, errors.New(`no "permissions" object; give one of Claude Code's files, such as .claude/settings.json`)
	}
	omitUnsafeAllowRules(rules)
	return rules, nil
}

func readPermissions(walker *userfile.Walker, object hujson.Value, scope Scope) []Rule {
	var rules []Rule
	for key, list := range walker.Members(object, "permissions") {
		var level permission.Level
		switch {
		case level.UnmarshalText([]byte(key)) == nil:
			for _, source := range walker.DecodeStrings(list, "permissions."+key) {
				rules = append(rules, translateRule(level, source, scope))
			}
		case list.Value.Kind() == '[' && key != "additionalDirectories":
			walker.Report(list, fmt.Sprintf("unknown list %q in permissions; the lists are allow, ask, deny", key))
		}
	}
	return rules
}
