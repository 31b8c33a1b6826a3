package ui

import (
	"cmp"
	"slices"

	"github.com/permission/permission"
	"github.com/permission/permission/store"
)

// A dangersDraft contains the unsaved edits of the disabled dangers.
type dangersDraft struct {
	Seen     []string // the saved ids at the last rendering
	Disabled []string // the ids whose boxes are checked
}

func (d *dangersDraft) getChange() listChange { return diffLists(d.Seen, d.Disabled) }

func (d *dangersDraft) hasChanges() bool { return !d.getChange().isEmpty() }

// rebase merges the edits into the current list, which cannot conflict.
func (d *dangersDraft) rebase(file *store.File) {
	// A saved id that cannot be disabled has no checkbox, and is left in the file.
	current := slices.DeleteFunc(slices.Clone(file.DisabledDangers), isRequiredDanger)
	d.Disabled = slices.DeleteFunc(d.getChange().applyTo(current), isRequiredDanger)
	d.Seen = current
}

func (d *dangersDraft) apply(file *store.File) {
	if d.hasChanges() {
		file.DisabledDangers = d.getChange().applyTo(file.DisabledDangers)
	}
}

// A dangersSection is the data of the "dangers" template.
type dangersSection struct {
	Disabled     []dangerRow // disabled in the settings file or in the draft
	Enabled      []dangerRow // the others that match the query
	EnabledCount int
	IsFiltered   bool
	IsReplaced   bool // the environment disables or replaces built-in detection
}

type dangerRow struct {
	permission.Danger
	IsDisabled bool
	IsChanged  bool
	IsRequired bool // it cannot be disabled
}

func newDangersSection(d *draft, env permission.Env) dangersSection {
	dangers := permission.Dangers()
	section := dangersSection{IsFiltered: d.query != "", IsReplaced: !usesBuiltinDetection(env, dangers)}
	slices.SortStableFunc(dangers, func(a, b permission.Danger) int { return cmp.Compare(a.Family, b.Family) })
	for _, danger := range dangers {
		row := dangerRow{Danger: danger, IsDisabled: slices.Contains(d.Dangers.Disabled, danger.ID)}
		row.IsChanged = row.IsDisabled != slices.Contains(d.Dangers.Seen, danger.ID)
		row.IsRequired = isRequiredDanger(danger.ID)
		if !row.IsDisabled {
			section.EnabledCount++
		}
		switch {
		case row.IsDisabled || row.IsChanged:
			section.Disabled = append(section.Disabled, row)
		case matchesQuery(d.query, danger.ID, danger.Family, danger.Reason):
			section.Enabled = append(section.Enabled, row)
		}
	}
	return section
}

// usesBuiltinDetection reports whether env still detects the example of an optional danger.
func usesBuiltinDetection(env permission.Env, dangers []permission.Danger) bool {
	return slices.ContainsFunc(dangers, func(danger permission.Danger) bool {
		if isRequiredDanger(danger.ID) {
			return false
		}
		return permission.Evaluate(permission.Request{Command: danger.Hits[0]}, nil, nil, env).Rule == danger.ID
	})
}

func isRequiredDanger(id string) bool { return store.ValidateDisabledDanger(id) != nil }
