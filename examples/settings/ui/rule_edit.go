package ui

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/permission/permission"
	"github.com/permission/permission/store"
)

// unlisted is the level of a rule before it is added or after it is removed.
const unlisted = ""

// levels are in order of precedence.
var levels = []permission.Level{permission.Deny, permission.Ask, permission.Allow}

// A ruleState is the editable part of a rule's row.
type ruleState struct {
	Level   string // "deny", "ask", "allow" or unlisted
	Message string
}

// SupportsMessage reports whether the level is one that a message applies to.
func (s ruleState) SupportsMessage() bool {
	return s.Level == permission.Deny.String() || s.Level == permission.Ask.String()
}

// A ruleEdit adds, changes or removes one rule.
type ruleEdit struct {
	Rule   string
	Before ruleState // as the page displayed the saved rule
	After  ruleState
}

// IsChange reports whether applying e would change the settings.
func (e ruleEdit) IsChange() bool {
	changesMessage := e.After.SupportsMessage() && e.After.Message != e.Before.Message
	return e.After.Level != e.Before.Level || changesMessage
}

func (e ruleEdit) getTarget(group store.Group) ruleRef {
	return newRuleRef(group, e.After.Level, e.Rule)
}

// mergeWithListed turns an edit that adds a rule into an edit of the listed rule, if one has that level.
func (e ruleEdit) mergeWithListed(current ruleIndex) ruleEdit {
	if state := current.findState(e.Rule, e.After.Level); state.Level == e.After.Level {
		e.Before = state
		e.After.Message = cmp.Or(e.After.Message, state.Message)
	}
	return e
}

// rebase returns the edit of a saved rule relative to the current rules, and a description of the conflict
// if the rule was changed elsewhere to something other than e.After.
func (e ruleEdit) rebase(current ruleIndex) (rebased ruleEdit, conflict string) {
	state := current.findState(e.Rule, e.Before.Level)
	if state == e.Before {
		return e, ""
	}
	if state.Level == unlisted {
		e.Before = state
		return e, e.describeConflict("This rule was removed elsewhere. Save again to add it back.")
	}
	// A field that the user did not edit takes its current value.
	if e.After.Level == e.Before.Level {
		e.After.Level = state.Level
	}
	if e.After.Message == e.Before.Message {
		e.After.Message = state.Message
	}
	e.Before = state
	return e, e.describeConflict(fmt.Sprintf("This rule was changed elsewhere, and is now %s. Save again to apply your edit.", formatState(state)))
}

// describeConflict returns description, unless the rebased edit has nothing left to do.
func (e ruleEdit) describeConflict(description string) string {
	if !e.IsChange() {
		return ""
	}
	return description
}

func formatState(state ruleState) string {
	if state.Message == "" {
		return state.Level
	}
	return fmt.Sprintf("%s with the message %q", state.Level, state.Message)
}

// A ruleIndex maps each rule to its states, strictest first. A file
// that was edited by hand can list a rule at several levels.
type ruleIndex map[string][]ruleState

func newRuleIndex(rules *permission.Rules) ruleIndex {
	index := ruleIndex{}
	for _, edit := range listRules(rules) {
		index[edit.Rule] = append(index[edit.Rule], edit.Before)
	}
	return index
}

// findState returns the state of rule at level, else its strictest state, else the unlisted state.
func (x ruleIndex) findState(rule, level string) ruleState {
	states := x[rule]
	if len(states) == 0 {
		return ruleState{}
	}
	index := slices.IndexFunc(states, func(state ruleState) bool { return state.Level == level })
	return states[max(index, 0)]
}

// listRules returns an edit that changes nothing for each distinct rule: deny, ask, then allow.
func listRules(rules *permission.Rules) []ruleEdit {
	var edits []ruleEdit
	for _, level := range levels {
		for _, rule := range *rules.At(level) {
			state := ruleState{Level: level.String()}
			if state.SupportsMessage() {
				state.Message = rules.Messages[rule]
			}
			edits = append(edits, ruleEdit{Rule: rule, Before: state, After: state})
		}
	}
	return removeDuplicates(edits)
}
