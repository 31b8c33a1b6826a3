package ui

import (
	"fmt"
	"slices"
	"strings"

	"github.com/permission/permission"
	"github.com/permission/permission/store"
)

// apply makes the group's edits in file. It omits the edits in rejected,
// and adds to rejected those that a listed rule makes ineffective.
func (g *groupDraft) apply(file *store.File, board string, rejected rejections) error {
	if g.Mode == modeInherit {
		return file.Inherit(board, g.name)
	}
	if !g.hasChanges() {
		return nil
	}
	if board != store.Global {
		if err := file.Override(board, g.name); err != nil {
			return err
		}
	}
	edits := slices.DeleteFunc(g.listEdits(), func(edit ruleEdit) bool {
		_, isRejected := rejected[edit.getTarget(g.name)]
		return isRejected || !edit.IsChange()
	})
	rules := file.Rules(board, g.name)
	removeOldLevels(rules, edits)
	if err := file.Add(board, g.name, collectNewLevels(edits)); err != nil {
		return err
	}

	listed := newRuleIndex(rules)
	for _, edit := range edits {
		if edit.After.Level != edit.Before.Level && edit.After.Level != unlisted {
			edit.Rule = strings.TrimSpace(edit.Rule) // as File.Add has stored it
		}
		// File.Add omits a rule that is listed at a stricter level or in an equivalent form.
		if edit.After.Level != unlisted && listed.findState(edit.Rule, edit.After.Level).Level != edit.After.Level {
			rejected[edit.getTarget(g.name)] = fmt.Sprintf(
				"%q is already listed, at a stricter level or in an equivalent form. Change that row instead.", edit.Rule)
		}
		updateMessage(rules, edit, listed)
	}
	return nil
}

// removeOldLevels does not call File.Remove, which would remove the rule from every level.
func removeOldLevels(rules *permission.Rules, edits []ruleEdit) {
	for _, level := range levels {
		isLeaving := map[string]bool{}
		for _, edit := range edits {
			if edit.Before.Level == level.String() && edit.After.Level != level.String() {
				isLeaving[edit.Rule] = true
			}
		}
		list := rules.At(level)
		*list = slices.DeleteFunc(*list, func(rule string) bool { return isLeaving[rule] })
	}
}

func collectNewLevels(edits []ruleEdit) permission.Rules {
	var added permission.Rules
	for _, level := range levels {
		list := added.At(level)
		for _, edit := range edits {
			if edit.After.Level == level.String() && edit.Before.Level != level.String() {
				*list = append(*list, edit.Rule)
			}
		}
	}
	return added
}

// updateMessage sets the message of the edited rule, or deletes it if the rule no longer supports one.
func updateMessage(rules *permission.Rules, edit ruleEdit, listed ruleIndex) {
	strictest := listed.findState(edit.Rule, permission.Deny.String())
	switch {
	case !strictest.SupportsMessage():
		delete(rules.Messages, edit.Rule)
	case edit.After.SupportsMessage() && edit.After.Message != "":
		if rules.Messages == nil {
			rules.Messages = map[string]string{}
		}
		rules.Messages[edit.Rule] = edit.After.Message
	case edit.After.SupportsMessage() && edit.Before.Message != "":
		delete(rules.Messages, edit.Rule)
	}
}
