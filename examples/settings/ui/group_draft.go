package ui

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/permission/permission"
	"github.com/permission/permission/store"
)

// An overrideMode is the unsaved choice between a board's own rules and the global ones.
type overrideMode string

const (
	modeUnchanged overrideMode = ""
	modeOverride  overrideMode = "override"
	modeInherit   overrideMode = "inherit" // edits are kept, but not applied
)

// A groupDraft contains the unsaved edits of the command rules or of the tool rules.
type groupDraft struct {
	Mode       overrideMode
	Seen       []string // on a board, the saved rules at the last rendering; see describeRules
	Edits      []ruleEdit
	Input      string // the text of the field that adds rules, one per line
	InputLevel string
	RowLimit   int

	name          store.Group
	inputEdits    []ruleEdit // one for each line of Input
	inputErrors   []string
	conflict      string // about the group as a whole
	editConflicts map[ruleEdit]string
}

func newGroupDraft(name store.Group) groupDraft {
	return groupDraft{
		InputLevel:    permission.Ask.String(),
		RowLimit:      initialRowLimit,
		name:          name,
		editConflicts: map[ruleEdit]string{},
	}
}

func (g *groupDraft) listEdits() []ruleEdit { return slices.Concat(g.Edits, g.inputEdits) }

func (g *groupDraft) countChanges() int {
	return len(slices.DeleteFunc(g.listEdits(), func(edit ruleEdit) bool { return !edit.IsChange() }))
}

func (g *groupDraft) hasChanges() bool { return g.Mode != modeUnchanged || g.countChanges() > 0 }

func (g *groupDraft) hasProblems() bool {
	return g.conflict != "" || len(g.editConflicts) > 0 || len(g.inputErrors) > 0
}

// updateEdits gives each displayed row the state that was submitted for it, and keeps the edits of other rows.
func (g *groupDraft) updateEdits(displayed []ruleEdit, submitted []ruleState) {
	states := make(map[ruleEdit]ruleState, len(displayed))
	for index, edit := range displayed {
		states[edit] = submitted[index]
	}
	edits := removeDuplicates(slices.Concat(g.Edits, displayed))
	for index, edit := range edits {
		if state, found := states[edit]; found {
			edits[index].After = state
		}
	}
	g.Edits = slices.DeleteFunc(edits, func(edit ruleEdit) bool { return !edit.IsChange() })
}

func (g *groupDraft) checkLevels() error {
	var level permission.Level
	for _, edit := range g.Edits {
		if edit.After.Level == unlisted {
			continue
		}
		if err := level.UnmarshalText([]byte(edit.After.Level)); err != nil {
			return err
		}
	}
	return level.UnmarshalText([]byte(g.InputLevel))
}

// parseInput sets inputEdits. Input that contains only white space is an error,
// and so is empty input if isRequired.
func (g *groupDraft) parseInput(isRequired bool) {
	for _, rule := range removeDuplicates(splitLines(g.Input)) {
		g.inputEdits = append(g.inputEdits, ruleEdit{Rule: rule, After: ruleState{Level: g.InputLevel}})
	}
	if len(g.inputEdits) > 0 || g.Mode == modeInherit {
		return
	}
	switch {
	case g.Input != "":
		g.inputErrors = []string{"The field contains only white space. Enter a rule, or clear it."}
	case isRequired:
		g.inputErrors = []string{"Enter a rule to add."}
	}
}

// finishInput reports the rejected lines of Input. If isAdding, the other lines move to Edits.
func (g *groupDraft) finishInput(rejected rejections, isAdding bool) {
	var accepted []ruleEdit
	var invalidLines []string
	for _, edit := range g.inputEdits {
		if message, isRejected := rejected[edit.getTarget(g.name)]; isRejected {
			invalidLines = append(invalidLines, edit.Rule)
			g.inputErrors = append(g.inputErrors, message)
		} else {
			accepted = append(accepted, edit)
		}
	}
	if isAdding {
		g.Edits = removeDuplicates(slices.Concat(g.Edits, accepted))
		g.Input = strings.Join(invalidLines, "\n")
		g.inputEdits = nil
	}
}

// getSavedRules returns the board's override of the group, or else the global rules.
func (g *groupDraft) getSavedRules(file *store.File, board string) *permission.Rules {
	return cmp.Or(file.Rules(board, g.name), file.Rules(store.Global, g.name))
}

func (g *groupDraft) rebase(file *store.File, board string) {
	rules := g.getSavedRules(file, board)
	if board != store.Global {
		g.rebaseMode(file.Overrides(board, g.name), describeRules(rules))
	}
	if g.Mode == modeInherit {
		return
	}
	current := newRuleIndex(rules)
	isLevelChanged := map[string]bool{}
	for index, edit := range g.Edits {
		if edit.Before.Level == unlisted {
			continue
		}
		rebased, conflict := edit.rebase(current)
		g.Edits[index] = rebased
		isLevelChanged[edit.Rule] = isLevelChanged[edit.Rule] || rebased.After.Level != rebased.Before.Level
		if conflict != "" {
			g.editConflicts[rebased] = conflict
		}
	}
	// A rule that is both removed and added must stay an addition, or only the removal would apply.
	for _, edits := range [][]ruleEdit{g.Edits, g.inputEdits} {
		for index, edit := range edits {
			if edit.Before.Level == unlisted && !isLevelChanged[edit.Rule] {
				edits[index] = edit.mergeWithListed(current)
			}
		}
	}
}

// rebaseMode reports a conflict if the rules that Save would copy or drop as a whole differ from Seen.
func (g *groupDraft) rebaseMode(isOverridden bool, current []string) {
	change := diffLists(g.Seen, current)
	g.Seen = current
	switch {
	case g.Mode == modeOverride && !change.isEmpty():
		g.conflict = fmt.Sprintf("The rules of this override were changed elsewhere (%s). Review them, then Save.", change)
	case g.Mode == modeInherit && isOverridden && !change.isEmpty():
		g.conflict = fmt.Sprintf("This board’s rules were changed elsewhere (%s). Review them, then click Inherit again.", change)
		g.Mode = modeUnchanged
	case g.Mode == modeUnchanged && !isOverridden && g.countChanges() > 0:
		g.conflict = "This board’s override was dropped elsewhere. Save to start a new one with your edits."
		g.Mode = modeOverride
	}
	alreadyOverrides := g.Mode == modeOverride && isOverridden
	alreadyInherits := g.Mode == modeInherit && !isOverridden && g.countChanges() == 0
	if alreadyOverrides || alreadyInherits {
		g.Mode = modeUnchanged
	}
}

// describeRules returns one line for each rule, such as "git push: deny".
func describeRules(rules *permission.Rules) []string {
	var lines []string
	for _, edit := range listRules(rules) {
		lines = append(lines, edit.Rule+": "+formatState(edit.Before))
	}
	return lines
}
