package permission

import (
	"cmp"
	"slices"
	"strings"

	"github.com/permission/permission/internal/rule"
	"github.com/permission/permission/internal/suggest"
	"github.com/permission/permission/internal/toolrule"
)

// A Grant is one "Always allow" choice.
type Grant struct {
	Commands []string `json:"commands,omitempty"` // allow rules to save in the commands group
	Tools    []string `json:"tools,omitempty"`    // allow rules to save in the tools group
	Label    string   `json:"label"`              // the button's text
	Family   bool     `json:"family,omitempty"`   // it also allows similar commands, files or tools
	Covers   []string `json:"covers,omitempty"`   // ids of the dangers that would stop asking
}

// Apply returns the settings with the grant's rules added to the groups that apply: the board's where it overrides one,
// and otherwise the global ones. It never creates an override, and does not change its arguments.
func (g Grant) Apply(global Settings, board BoardSettings) (Settings, BoardSettings) {
	addRules := func(global *Rules, override **Rules, rules []string) {
		if *override != nil {
			*override = new(**override)
		}
		group := cmp.Or(*override, global)
		group.Allow = appendMissing(slices.Clip(group.Allow), rules...)
	}
	addRules(&global.Commands, &board.Commands, g.Commands)
	addRules(&global.Tools, &board.Tools, g.Tools)
	return global, board
}

// appendMissing appends each of texts that is neither empty nor in list.
func appendMissing(list []string, texts ...string) []string {
	for _, text := range texts {
		if text != "" && !slices.Contains(list, text) {
			list = append(list, text)
		}
	}
	return list
}

func (g Grant) listRules() []string { return slices.Concat(g.Commands, g.Tools) }

func (g Grant) formatLabel() string {
	names := g.listRules()
	for i, name := range names {
		names[i] = quote(name)
	}
	list := strings.Join(names, ", ")
	if !g.Family {
		return "Always allow " + list
	}
	if len(g.Commands) > 0 {
		return "Always allow all " + list + " commands"
	}
	if server, isMCP := strings.CutPrefix(g.Tools[0], toolrule.MCPPrefix); isMCP {
		return "Always allow all tools of the server " + quote(strings.TrimSuffix(server, "__*"))
	}
	return "Always allow " + list
}

// RunsAnything reports whether an allow rule names only a shell, an interpreter or a wrapper, and so says nothing
// about what would run.
func RunsAnything(allowRule string) bool {
	words, _ := rule.SplitWords(allowRule)
	return suggest.RunsAnything(words)
}
