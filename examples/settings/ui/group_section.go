package ui

import (
	"fmt"
	"slices"

	"github.com/permission/permission"
	"github.com/permission/permission/store"
)

// Each row has three form fields, and net/url parses at most 10,000.
const (
	initialRowLimit   = 25
	rowLimitIncrement = 250
	maxRowLimit       = 1025
	maxPinnedRows     = 250 // rows displayed regardless of the limit and the query
)

// A groupSection is the data of the "group" template.
type groupSection struct {
	*groupDraft
	Name store.Group

	IsBoard           bool
	IsInherited       bool
	IsDroppingRules   bool // Save will drop the board's saved override
	InactiveEditCount int  // edits that Save will discard because of Inherit
	GlobalRuleCount   int
	Conflict          string
	InputErrors       []string

	Managed     []store.RuleView
	Rows        []ruleRow
	TotalCount  int
	IsFiltered  bool // the query is not empty
	CanShowMore bool
	IsExpanded  bool // Show more was clicked
}

// A ruleRow is a saved or new rule with its unsaved edit.
type ruleRow struct {
	ruleEdit
	ID           string         // of the row's HTML element
	View         store.RuleView // the rule's effect with the draft applied
	IsSuperseded bool           // an unsaved rule replaces it
	IsJustSaved  bool
	Error        string
	hasEdit      bool
}

// GetEdit returns the value of the row's hidden field.
func (r ruleRow) GetEdit() ruleEdit { return r.ruleEdit }

// newGroupSection describes group. view describes the same group with the draft applied.
func newGroupSection(d *draft, group *groupDraft, saved *store.File, view store.GroupView, managed []store.RuleView) groupSection {
	isOverridden := saved.Overrides(d.board, group.name)
	section := groupSection{
		groupDraft:      group,
		Name:            group.name,
		IsBoard:         d.board != store.Global,
		IsDroppingRules: group.Mode == modeInherit && isOverridden,
		GlobalRuleCount: view.GlobalRules,
		Conflict:        group.conflict,
		InputErrors:     group.inputErrors,
	}
	section.IsInherited = section.IsBoard && (group.Mode == modeInherit || !isOverridden && !group.hasChanges())

	for _, rule := range managed {
		if matchesQuery(d.query, rule.Rule, rule.Message) {
			section.Managed = append(section.Managed, rule)
		}
	}

	var rows []ruleRow
	if section.IsInherited {
		section.InactiveEditCount = group.countChanges()
		rows = mergeRows(saved.Rules(store.Global, group.name), nil)
	} else {
		rows = mergeRows(group.getSavedRules(saved, d.board), group.Edits)
	}
	annotateRows(rows, d, group, view)
	section.selectRows(rows, d.query)
	return section
}

// mergeRows returns a row for each saved rule, followed by one for each new rule.
func mergeRows(saved *permission.Rules, edits []ruleEdit) []ruleRow {
	var rows []ruleRow
	rowIndexes := map[ruleEdit]int{}
	for index, unchanged := range listRules(saved) {
		rows = append(rows, ruleRow{ruleEdit: unchanged})
		rowIndexes[unchanged] = index
	}
	for _, edit := range edits {
		row := ruleRow{ruleEdit: edit, hasEdit: true}
		index, isSaved := rowIndexes[ruleEdit{Rule: edit.Rule, Before: edit.Before, After: edit.Before}]
		switch {
		case !isSaved:
			rows = append(rows, row)
		case !rows[index].IsChange():
			rows[index] = row
		}
	}
	return rows
}

func annotateRows(rows []ruleRow, d *draft, group *groupDraft, view store.GroupView) {
	views := make(map[ruleRef]store.RuleView, len(view.Rules))
	for _, rule := range view.Rules {
		views[newRuleRef(group.name, rule.Level.String(), rule.Rule)] = rule
	}
	for index := range rows {
		row := &rows[index]
		target := row.getTarget(group.name)
		ruleView, isListed := views[target]
		row.View = ruleView
		row.IsSuperseded = !isListed && !row.IsChange()
		row.IsJustSaved = d.savedRules[target]
		row.Error = group.editConflicts[row.ruleEdit]
		if message, isRejected := d.rejected[target]; isRejected && row.IsChange() {
			row.Error = message
		}
	}
}

// selectRows sets Rows to the first RowLimit rows that match query, and those that are pinned.
func (s *groupSection) selectRows(rows []ruleRow, query string) {
	limit := min(s.RowLimit, maxRowLimit)
	isPinned := findPinnedRows(rows)
	matchCount := 0
	for index, row := range rows {
		isMatch := matchesQuery(query, row.Rule, row.After.Message)
		if isMatch {
			matchCount++
		}
		switch {
		case isPinned[index] || isMatch && matchCount <= limit:
			row.ID = newRowID(s.Name, row.ruleEdit)
			s.Rows = append(s.Rows, row)
		case isMatch:
			s.CanShowMore = limit < maxRowLimit
		}
	}
	s.TotalCount = len(rows)
	s.IsFiltered = query != ""
	s.IsExpanded = limit > initialRowLimit
}

// findPinnedRows returns the indexes of the rows with an error, then of other edited rows, up to maxPinnedRows.
func findPinnedRows(rows []ruleRow) map[int]bool {
	var invalid, edited []int
	for index, row := range rows {
		switch {
		case row.Error != "":
			invalid = append(invalid, index)
		case row.hasEdit || row.IsJustSaved || row.IsSuperseded:
			edited = append(edited, index)
		}
	}
	indexes := slices.Concat(invalid, edited)
	isPinned := map[int]bool{}
	for _, index := range indexes[:min(len(indexes), maxPinnedRows)] {
		isPinned[index] = true
	}
	return isPinned
}

// newRowID returns an id that does not depend on the row's position, so that focus can be restored.
func newRowID(group store.Group, edit ruleEdit) string {
	level := edit.Before.Level
	if level == unlisted {
		level = "new-" + edit.After.Level
	}
	return fmt.Sprintf("%s-%s-%s", group, level, hashText(edit.Rule))
}
