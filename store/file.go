package store

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/permission/permission"
)

// Global selects the global lists where a board's name is expected.
const Global = ""

// A Group is the set of lists that a board overrides as a whole. Its value is its key in the file.
type Group string

// The two groups.
const (
	Commands Group = "commands"
	Tools    Group = "tools"
)

var (
	groups = []Group{Commands, Tools}
	levels = []permission.Level{permission.Deny, permission.Ask, permission.Allow} // strictest first
)

var (
	// ErrInherited is returned for an edit to a group that the board does not override.
	ErrInherited = errors.New("the group is inherited")
	// ErrNoRule is returned for an edit to a rule that is not listed.
	ErrNoRule = errors.New("no such rule")
)

// File is the content of a settings file. The zero value has no rules.
type File struct {
	permission.Settings
	Boards map[string]permission.BoardSettings `json:"boards,omitempty"`
}

// BoardNames returns the names of the boards, sorted.
func (f *File) BoardNames() []string { return slices.Sorted(maps.Keys(f.Boards)) }

// Overrides reports whether a board has its own rules for a group.
func (f *File) Overrides(board string, group Group) bool {
	return board != Global && f.Rules(board, group) != nil
}

// Rules returns a board's own rules for a group, to read or to change, or nil if it inherits them.
func (f *File) Rules(board string, group Group) *permission.Rules {
	settings := f.Boards[board]
	if board == Global {
		settings = permission.BoardSettings{Commands: &f.Commands, Tools: &f.Tools}
	}
	return *group.selectRules(&settings)
}

// getEffectiveRules returns the board's own rules for group, or else the global ones.
func (f *File) getEffectiveRules(board string, group Group) *permission.Rules {
	return cmp.Or(f.Rules(board, group), f.Rules(Global, group))
}

// SetBaseline saves a baseline, which replaces the environment's and the
// built-in one. No prefixes save an empty baseline.
func (f *File) SetBaseline(prefixes []string) { f.Baseline = append([]string{}, prefixes...) }

// ResetBaseline removes the saved baseline.
func (f *File) ResetBaseline() { f.Baseline = nil }

// AddBoard records a board that inherits both groups, so that other programs
// can tell its name from a typo. An existing board is unchanged.
func (f *File) AddBoard(board string) error {
	if err := validateBoardName(board); err != nil {
		return err
	}
	if f.Boards == nil {
		f.Boards = map[string]permission.BoardSettings{}
	}
	if _, exists := f.Boards[board]; !exists {
		f.Boards[board] = permission.BoardSettings{}
	}
	return nil
}

// Override gives a board its own rules for a group, starting from a copy of the
// global rules and their messages. An existing override is unchanged.
func (f *File) Override(board string, group Group) error {
	return f.setOverride(board, group, cloneRules(f.getEffectiveRules(board, group)))
}

// Inherit removes a board's override of a group. The board stays in the file, so
// that references to its name remain valid.
func (f *File) Inherit(board string, group Group) error { return f.setOverride(board, group, nil) }

func (f *File) setOverride(board string, group Group, rules *permission.Rules) error {
	if err := group.validate(); err != nil {
		return err
	}
	if err := f.AddBoard(board); err != nil {
		return err
	}
	settings := f.Boards[board]
	*group.selectRules(&settings) = rules
	f.Boards[board] = settings
	return nil
}

func (f *File) clone() *File {
	cloned := &File{
		Commands:        *cloneRules(&f.Commands),
		Tools:           *cloneRules(&f.Tools),
		Baseline:        slices.Clone(f.Baseline),
		DisabledDangers: slices.Clone(f.DisabledDangers),
		Boards:          maps.Clone(f.Boards),
	}
	for name, board := range cloned.Boards {
		cloned.Boards[name] = permission.BoardSettings{Commands: cloneRules(board.Commands), Tools: cloneRules(board.Tools)}
	}
	return cloned
}

func cloneRules(rules *permission.Rules) *permission.Rules {
	if rules == nil {
		return nil
	}
	return &permission.Rules{
		Allow:    slices.Clone(rules.Allow),
		Ask:      slices.Clone(rules.Ask),
		Deny:     slices.Clone(rules.Deny),
		Messages: maps.Clone(rules.Messages),
	}
}

func countRules(rules permission.Rules) int {
	return len(rules.Allow) + len(rules.Ask) + len(rules.Deny)
}

// formatListName names a list or a group of a board in a message.
func formatListName(board, list string) string {
	if board == Global {
		return list
	}
	return fmt.Sprintf("%s of board %q", list, board)
}

// formatListKey returns a key such as "commands.deny".
func (g Group) formatListKey(level permission.Level) string { return string(g) + "." + level.String() }

func (g Group) selectRules(settings *permission.BoardSettings) **permission.Rules {
	if g == Commands {
		return &settings.Commands
	}
	return &settings.Tools
}

func (g Group) validate() error {
	if !slices.Contains(groups, g) {
		return fmt.Errorf("unknown group %q; use %s or %s", string(g), Commands, Tools)
	}
	return nil
}

func validateBoardName(name string) error {
	if strings.TrimSpace(name) == "" {
		return errors.New("a board needs a name")
	}
	return nil
}
