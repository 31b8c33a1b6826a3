package ui

import (
	"errors"
	"strings"

	"github.com/permission/permission"
	"github.com/permission/permission/store"
)

// maxPreviewAttempts bounds the retries of draft.preview, each of which omits more invalid edits.
const maxPreviewAttempts = 4

// A draft contains the unsaved edits of one page. It stores differences from the settings
// that the page displayed, so saving it keeps what others have saved since.
//
// Exported fields are sent with the form as JSON. The others last for one request.
type draft struct {
	ID       string // unique to one rendering of the page
	Commands groupDraft
	Tools    groupDraft
	Baseline baselineDraft
	Dangers  dangersDraft

	board       string
	query       string // the text of the Find field
	explain     explainInput
	action      string           // the value of the clicked button
	actionGroup store.Group      // the group that the button belongs to, if any
	rejected    rejections       // why edits are invalid
	savedRules  map[ruleRef]bool // the rules that the previous request saved
}

// A ruleRef identifies an entry of a list, as [permission.RuleError] does.
type ruleRef struct {
	list string // such as "commands.deny" or "baseline"
	rule string
}

func newRuleRef(group store.Group, level, rule string) ruleRef {
	return ruleRef{list: string(group) + "." + level, rule: strings.TrimSpace(rule)}
}

// rejections maps each invalid entry to its error message.
type rejections map[ruleRef]string

func newDraft(board, query string) *draft {
	return &draft{
		Commands: newGroupDraft(store.Commands),
		Tools:    newGroupDraft(store.Tools),
		board:    board,
		query:    query,
		rejected: rejections{},
	}
}

func (d *draft) listGroups() []*groupDraft { return []*groupDraft{&d.Commands, &d.Tools} }

func (d *draft) hasChanges() bool {
	return d.Commands.hasChanges() || d.Tools.hasChanges() || d.Baseline.hasChanges() || d.Dangers.hasChanges()
}

// hasProblems reports whether a conflict or an invalid edit prevents saving d.
func (d *draft) hasProblems() bool {
	return len(d.rejected) > 0 || d.Commands.hasProblems() || d.Tools.hasProblems() || d.Baseline.conflict != ""
}

// rebase makes the edits relative to file, and records a conflict for each edit whose
// target has changed since the page displayed it. A conflict is reported once: the
// response displays the current state, so the next Save is accepted.
func (d *draft) rebase(file *store.File, env permission.Env) {
	for _, group := range d.listGroups() {
		group.rebase(file, d.board)
	}
	if d.board == store.Global {
		d.Baseline.rebase(file, env)
		d.Dangers.rebase(file)
	}
}

// apply makes the edits in file, except those in d.rejected.
func (d *draft) apply(file *store.File, env permission.Env) error {
	d.Baseline.apply(file, env, d.rejected)
	d.Dangers.apply(file)
	return errors.Join(d.Commands.apply(file, d.board, d.rejected), d.Tools.apply(file, d.board, d.rejected))
}

// preview returns saved with the valid edits applied, and adds the invalid ones to
// d.rejected. With a non-nil error, it returns saved itself.
func (d *draft) preview(saved *store.Snapshot, env permission.Env) (*store.Snapshot, error) {
	if !d.hasChanges() {
		return saved, nil
	}
	for range maxPreviewAttempts {
		rejectedCount := len(d.rejected)
		preview, err := saved.Preview(func(file *store.File) error { return d.apply(file, env) })
		d.recordRejections(err)
		if len(d.rejected) > rejectedCount {
			continue
		}
		if err != nil {
			return saved, err
		}
		return preview, nil
	}
	return saved, errDraftHasProblems
}

// recordRejections adds every [permission.RuleError] in the tree of err to d.rejected,
// and reports whether there was one.
func (d *draft) recordRejections(err error) (found bool) {
	switch err := err.(type) { //nolint:errorlint // errors.As would return only the first one
	case *permission.RuleError:
		d.rejected[ruleRef{list: err.List, rule: strings.TrimSpace(err.Rule)}] = formatRuleError(err)
		return true
	case interface{ Unwrap() error }:
		return d.recordRejections(err.Unwrap())
	case interface{ Unwrap() []error }:
		for _, wrapped := range err.Unwrap() {
			found = d.recordRejections(wrapped) || found
		}
	}
	return found
}

// isAddingTo reports whether the clicked button is the Add button of group.
func (d *draft) isAddingTo(group *groupDraft) bool {
	return d.action == actionAdd && d.actionGroup == group.name
}

// finishInput decides which lines of each group's input field become rows.
func (d *draft) finishInput() {
	for _, group := range d.listGroups() {
		group.finishInput(d.rejected, d.isAddingTo(group))
	}
}

func (d *draft) listEditedRules() map[ruleRef]bool {
	edited := map[ruleRef]bool{}
	for _, group := range d.listGroups() {
		for _, edit := range group.listEdits() {
			edited[edit.getTarget(group.name)] = true
		}
	}
	return edited
}
