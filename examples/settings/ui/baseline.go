package ui

import (
	"fmt"
	"slices"
	"strings"

	"github.com/permission/permission"
	"github.com/permission/permission/store"
)

// baselineList is the name of the baseline in a [permission.RuleError] or a [store.Finding].
const baselineList = "baseline"

// A baselineDraft contains the unsaved edits of the baseline.
type baselineDraft struct {
	Seen  []string // the lines of the baseline at the last rendering
	Text  string   // one prefix per line, as edited
	Reset bool     // drop the saved baseline; Text is kept, but not applied

	conflict string
}

func (b *baselineDraft) getChange() listChange { return diffLists(b.Seen, splitLines(b.Text)) }

func (b *baselineDraft) hasChanges() bool { return b.Reset || !b.getChange().isEmpty() }

// rebase merges the edits into the current baseline. Only a reset can conflict.
func (b *baselineDraft) rebase(file *store.File, env permission.Env) {
	prefixes, _ := permission.BaselineInForce(file.Baseline, env)
	current := splitLines(strings.Join(prefixes, "\n"))
	concurrentChange := diffLists(b.Seen, current)
	if file.Baseline == nil {
		b.Reset = false
	}
	if concurrentChange.isEmpty() {
		return
	}
	if b.Reset {
		b.conflict = fmt.Sprintf("The saved baseline was changed elsewhere (%s). Review it, then restore again.", concurrentChange)
		b.Reset = false
	}
	b.Text = strings.Join(b.getChange().applyTo(current), "\n")
	b.Seen = current
}

func (b *baselineDraft) apply(file *store.File, env permission.Env, rejected rejections) {
	if b.Reset {
		file.ResetBaseline()
		return
	}
	change := b.getChange()
	change.added = slices.DeleteFunc(change.added, func(prefix string) bool {
		_, isRejected := rejected[ruleRef{list: baselineList, rule: prefix}]
		return isRejected
	})
	if !change.isEmpty() {
		current, _ := permission.BaselineInForce(file.Baseline, env)
		file.SetBaseline(change.applyTo(current))
	}
}

// A baselineSection is the data of the "baseline" template.
type baselineSection struct {
	baselineDraft
	Source        permission.BaselineSource
	DefaultSource permission.BaselineSource // the source after a reset
	Entries       []baselineEntry           // those that match the query or have changed
	TotalCount    int
	IsChanged     bool
	Errors        []string
}

type baselineEntry struct {
	Prefix    string
	IsAdded   bool
	IsRemoved bool
}

func newBaselineSection(d *draft, saved, preview *store.File, env permission.Env) baselineSection {
	section := baselineSection{baselineDraft: d.Baseline, IsChanged: d.Baseline.hasChanges()}
	before, source := permission.BaselineInForce(saved.Baseline, env)
	after, _ := permission.BaselineInForce(preview.Baseline, env)
	section.Source = source
	_, section.DefaultSource = permission.BaselineInForce(nil, env)
	section.TotalCount = len(after)

	change := diffLists(before, after)
	for _, prefix := range change.added {
		section.Entries = append(section.Entries, baselineEntry{Prefix: prefix, IsAdded: true})
	}
	for _, prefix := range change.removed {
		section.Entries = append(section.Entries, baselineEntry{Prefix: prefix, IsRemoved: true})
	}
	for _, prefix := range subtract(after, change.added) {
		if matchesQuery(d.query, prefix) {
			section.Entries = append(section.Entries, baselineEntry{Prefix: prefix})
		}
	}

	if d.Baseline.conflict != "" {
		section.Errors = append(section.Errors, d.Baseline.conflict)
	}
	for _, prefix := range d.Baseline.getChange().added {
		if message, isRejected := d.rejected[ruleRef{list: baselineList, rule: prefix}]; isRejected {
			section.Errors = append(section.Errors, message)
		}
	}
	return section
}
