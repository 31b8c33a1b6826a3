package ui

import (
	"encoding/json"
	"fmt"
	"maps"
	"net/http"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/permission/permission/store"
)

func assertSettings(t *testing.T, expected string, actual *store.File) {
	t.Helper()
	var expectedFile store.File
	require.NoError(t, json.Unmarshal([]byte(expected), &expectedFile))
	expectedJSON, err := json.Marshal(expectedFile)
	require.NoError(t, err)
	actualJSON, err := json.Marshal(actual)
	require.NoError(t, err)
	assert.JSONEq(t, string(expectedJSON), string(actualJSON))
}

func TestSaveAfterAConcurrentChange(t *testing.T) {
	const allowMake = `{"commands":{"allow":["make"]}}`
	const denyMake = `{"commands":{"deny":["make"]}}`
	const inheritingBoard = `{"boards":{"web":{}}}`
	removeMake := func(c *client) { c.setRowField("make", "level", unlisted) }
	tests := []struct {
		name, board string
		loaded      string // the file when the page was loaded
		edit        func(*client)
		concurrent  string // the file when Save is clicked
		conflict    string // if set, the first Save is refused with this text
		expected    string // the file after the last Save
	}{
		{name: "a new rule is kept", loaded: allowMake, edit: removeMake,
			concurrent: `{"commands":{"allow":["make","just"]}}`, expected: `{"commands":{"allow":["just"]}}`},
		{name: "removing an allow rule keeps the equal deny rule", loaded: allowMake, edit: removeMake,
			concurrent: `{"commands":{"allow":["make"],"deny":["make"]}}`, expected: denyMake},
		{name: "the same edit is no conflict", loaded: allowMake, edit: removeMake, concurrent: `{}`, expected: `{}`},
		{name: "the row has another level", loaded: allowMake, edit: removeMake,
			concurrent: denyMake, conflict: "changed elsewhere, and is now deny", expected: `{}`},
		{name: "the row was removed", loaded: allowMake, edit: func(c *client) { c.setRowField("make", "level", "deny") },
			concurrent: `{}`, conflict: "removed elsewhere", expected: denyMake},
		{name: "a message does not restore the old level", loaded: `{"commands":{"ask":["make"]}}`,
			edit:       func(c *client) { c.setRowField("make", "message", "Use just.") },
			concurrent: denyMake, conflict: "is now deny", expected: `{"commands":{"deny":["make"],"messages":{"make":"Use just."}}}`},
		{name: "the copied rules gained a deny rule", board: "web", loaded: inheritingBoard,
			edit:       func(c *client) { c.submit("override:tools") },
			concurrent: `{"tools":{"deny":["Write"]},"boards":{"web":{}}}`, conflict: "added “Write: deny”",
			expected: `{"tools":{"deny":["Write"]},"boards":{"web":{"tools":{"deny":["Write"]}}}}`},
		{name: "the override was dropped", board: "web", loaded: `{"boards":{"web":{"tools":{}}}}`,
			edit:       func(c *client) { c.form.Set("tools.input", "Read") },
			concurrent: inheritingBoard, conflict: "dropped elsewhere", expected: `{"boards":{"web":{"tools":{"ask":["Read"]}}}}`},
		{name: "the override to drop gained a rule", board: "web", loaded: `{"boards":{"web":{"tools":{}}}}`,
			edit:       func(c *client) { c.submit("inherit:tools") },
			concurrent: `{"boards":{"web":{"tools":{"deny":["Write"]}}}}`, conflict: "click Inherit again",
			expected: `{"boards":{"web":{"tools":{"deny":["Write"]}}}}`},
		{name: "baselines are merged", loaded: `{"baseline":["ls","cat","uv"]}`,
			edit:       func(c *client) { c.form.Set("baseline.text", "ls\r\nuv\r\nmake") },
			concurrent: `{"baseline":["ls","cat","just"]}`, expected: `{"baseline":["ls","just","make"]}`},
		{name: "an emptied baseline is saved as empty", loaded: `{"baseline":["ls"]}`,
			edit:       func(c *client) { c.form.Set("baseline.text", "") },
			concurrent: `{"baseline":["ls"]}`, expected: `{"baseline":[]}`},
		{name: "the baseline to drop gained an entry", loaded: `{"baseline":["ls"]}`,
			edit:       func(c *client) { c.submit("reset-baseline") },
			concurrent: `{"baseline":["ls","just"]}`, conflict: "added “just”", expected: `{"baseline":["ls","just"]}`},
		{name: "disabled dangers are merged", loaded: `{"disabledDangers":["future-danger"]}`,
			edit:       func(c *client) { c.form["dangers.disabled"] = []string{"rm-recursive", "gate-settings"} },
			concurrent: `{"disabledDangers":["future-danger","git-push"]}`,
			expected:   `{"disabledDangers":["future-danger","git-push","rm-recursive"]}`},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			c := newClient(t, test.loaded, test.board)
			test.edit(c)
			c.writeText(test.concurrent)
			if test.conflict != "" {
				require.Equal(t, http.StatusUnprocessableEntity, c.submit("save"))
				assert.Contains(t, c.body, test.conflict)
				c.assertFileText(test.concurrent)
			}
			require.Equal(t, http.StatusOK, c.submit("save"))
			assertSettings(t, test.expected, c.readSettings())
		})
	}
}

func TestAddingNeverRelaxesARule(t *testing.T) {
	const settings = `{"commands":{"deny":["git  push"]}}`
	c := newClient(t, settings, store.Global)
	c.addCommandRules("allow", "ls\r\ngit push")
	assert.Equal(t, "git push", c.form.Get("commands.input"), "the valid line has become a row")
	assert.Equal(t, http.StatusUnprocessableEntity, c.submit("save"))
	assert.Contains(t, c.body, `"git push" is already listed`)
	c.assertFileText(settings)
}

func TestAddingAListedRule(t *testing.T) {
	c := newClient(t, `{"commands":{"allow":["make"],"deny":["npm"],"messages":{"npm":"Use pnpm."}}}`, store.Global)
	c.addCommandRules("deny", "make\nnpm\nmake")
	assert.Contains(t, c.body, "An unsaved, stricter rule replaces it.")
	require.Equal(t, http.StatusOK, c.submit("save"))
	assertSettings(t, `{"commands":{"deny":["npm","make"],"messages":{"npm":"Use pnpm."}}}`, c.readSettings())
}

func TestRemovedRuleCanBeAddedAgain(t *testing.T) {
	const settings = `{"commands":{"deny":["git push"]}}`
	c := newClient(t, settings, store.Global)
	c.setRowField("git push", "level", unlisted)
	c.addCommandRules("deny", "git push")
	require.Equal(t, http.StatusOK, c.submit("save"))
	assertSettings(t, settings, c.readSettings())
}

func TestRuleWithSurroundingSpaceChangesLevel(t *testing.T) {
	c := newClient(t, `{"commands":{"allow":[" make "]}}`, store.Global)
	c.setRowField(" make ", "level", "deny")
	require.Equal(t, http.StatusOK, c.submit("save"))
	assertSettings(t, `{"commands":{"deny":["make"]}}`, c.readSettings())
}

func TestRepeatedSaveSucceeds(t *testing.T) {
	c := newClient(t, `{"commands":{"deny":["make"]},"boards":{"web":{}}}`, "web")
	c.submit("override:commands")
	c.setRowField("make", "level", "ask")
	form := c.form
	for range 2 {
		c.form = maps.Clone(form)
		assert.Equal(t, http.StatusOK, c.submit("save"))
		assert.Contains(t, c.body, "Saved.")
	}
	assert.Equal(t, []string{"make"}, c.readSettings().Rules("web", store.Commands).Ask)
}

func TestSimultaneousSaves(t *testing.T) {
	first := newClient(t, "{}", store.Global)
	var expected []string
	var saves sync.WaitGroup
	for index := range 8 {
		rule := fmt.Sprint("task", index)
		expected = append(expected, rule)
		c := *first
		c.loadPage()
		c.addCommandRules("deny", rule)
		saves.Go(func() { c.submit("save") })
	}
	saves.Wait()
	assert.ElementsMatch(t, expected, first.readSettings().Commands.Deny)
}

func generateRules(count int) string {
	var text strings.Builder
	for index := range count {
		fmt.Fprintf(&text, "task%d run\n", index)
	}
	return text.String()
}

func TestPastedRulesAreSavedEvenIfNotAllAreDisplayed(t *testing.T) {
	const ruleCount = 4000
	c := newClient(t, "{}", store.Global)
	c.addCommandRules("deny", generateRules(ruleCount))
	assert.Len(t, c.form["commands.row"], maxPinnedRows)
	require.Equal(t, http.StatusOK, c.submit("save"))
	assert.Len(t, c.readSettings().Commands.Deny, ruleCount)
}

// BenchmarkPage measures a board's page, which has the most work per rule.
func BenchmarkPage(b *testing.B) {
	for _, ruleCount := range []int{300, 3000} {
		c := newClient(b, `{"boards":{"web":{}}}`, store.Global)
		c.addCommandRules("allow", generateRules(ruleCount))
		c.submit("save")
		c.board = "web"
		b.Run(fmt.Sprintf("load/%d", ruleCount), func(b *testing.B) {
			for b.Loop() {
				c.loadPage()
			}
		})
		c.submit("override:commands")
		c.addCommandRules("deny", generateRules(ruleCount/2))
		b.Run(fmt.Sprintf("preview/%d", ruleCount), func(b *testing.B) {
			for b.Loop() {
				c.submit("find")
			}
		})
	}
}
