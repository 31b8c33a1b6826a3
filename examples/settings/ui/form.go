package ui

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/url"
	"strings"

	"github.com/permission/permission/store"
)

// The values of the form's buttons. A group's button has the value "ACTION:GROUP".
const (
	actionSave          = "save"
	actionDiscard       = "discard"
	actionExplain       = "explain"
	actionResetBaseline = "reset-baseline"
	actionKeepBaseline  = "keep-baseline"
	actionAdd           = "add"
	actionShowMore      = "more"
	actionOverride      = "override"
	actionInherit       = "inherit"
)

// parseForm returns the draft in the form's hidden field, updated from the
// visible fields and the clicked button.
func parseForm(r *http.Request) (*draft, error) {
	if err := r.ParseForm(); err != nil {
		return nil, err
	}
	form := r.PostForm
	d := newDraft(r.URL.Query().Get("board"), form.Get("find"))
	if err := json.Unmarshal([]byte(form.Get("draft")), d); err != nil {
		return nil, fmt.Errorf("field draft: %w", err)
	}
	action, groupName, _ := strings.Cut(form.Get("button"), ":")
	d.action = action
	d.actionGroup = store.Group(groupName)
	d.explain = explainInput{Text: normalizeNewlines(form.Get("explain.text")), Kind: form.Get("explain.kind")}

	for _, group := range d.listGroups() {
		if err := group.parseFields(form); err != nil {
			return nil, fmt.Errorf("fields of %s: %w", group.name, err)
		}
		if group.name == d.actionGroup {
			group.runAction(d.action)
		}
		group.parseInput(d.isAddingTo(group))
	}
	if d.board == store.Global {
		d.Baseline.parseFields(form, d.action)
		d.Dangers.Disabled = form["dangers.disabled"]
	}
	return d, nil
}

func (g *groupDraft) parseFields(form url.Values) error {
	prefix := string(g.name) + "."
	if form.Has(prefix + "input") { // an inherited group has no input field
		g.Input = normalizeNewlines(form.Get(prefix + "input"))
		g.InputLevel = form.Get(prefix + "input-level")
	}
	rows, levels, messages := form[prefix+"row"], form[prefix+"level"], form[prefix+"message"]
	if len(levels) != len(rows) || len(messages) != len(rows) {
		return fmt.Errorf("%d rows have %d levels and %d messages", len(rows), len(levels), len(messages))
	}
	displayed := make([]ruleEdit, len(rows))
	submitted := make([]ruleState, len(rows))
	for index, row := range rows {
		if err := json.Unmarshal([]byte(row), &displayed[index]); err != nil {
			return err
		}
		submitted[index] = ruleState{Level: levels[index], Message: parseMessage(messages[index], displayed[index].After.Message)}
	}
	g.updateEdits(displayed, submitted)
	return g.checkLevels()
}

// parseMessage returns displayed if submitted differs from it only in white space that a browser changes.
func parseMessage(submitted, displayed string) string {
	message := strings.TrimSpace(normalizeNewlines(submitted))
	if message == strings.TrimSpace(normalizeNewlines(displayed)) {
		return displayed
	}
	return message
}

func (g *groupDraft) runAction(action string) {
	switch action {
	case actionShowMore:
		g.RowLimit += rowLimitIncrement
	case actionOverride:
		g.Mode = modeOverride
	case actionInherit:
		g.Mode = modeInherit
	}
}

func (b *baselineDraft) parseFields(form url.Values, action string) {
	if form.Has("baseline.text") { // it is absent while a reset is pending
		b.Text = normalizeNewlines(form.Get("baseline.text"))
	}
	switch action {
	case actionResetBaseline:
		b.Reset = true
	case actionKeepBaseline:
		b.Reset = false
	}
}
