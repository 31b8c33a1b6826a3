package ui

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/permission/permission"
	"github.com/permission/permission/store"
)

func TestInvalidFileIsReportedAndKept(t *testing.T) {
	for _, settings := range []string{`{"commands": `, `{"commands": {"deny": ["a | b"]}}`} {
		c := newClient(t, settings, store.Global)
		assert.Contains(t, c.body, c.path+": ")

		c.form.Set("commands.input", "npm publish")
		assert.Equal(t, http.StatusUnprocessableEntity, c.submit("save"))
		assert.Equal(t, "npm publish", c.form.Get("commands.input"))
		c.assertFileText(settings)
	}
}

func TestInvalidFormChangesNothing(t *testing.T) {
	tests := []struct{ field, value, expectedError string }{
		{"commands.input-level", "sometimes", "sometimes"},
		{"commands.level", "allow", "0 rows have 1 levels"},
		{"draft", "{", "field draft"},
		{"tools.input", strings.Repeat("a", maxFormBytes), "too large"},
	}
	for _, test := range tests {
		c := newClient(t, "{}", store.Global)
		c.form.Set("commands.input", "ls")
		c.form.Set(test.field, test.value)
		assert.Equal(t, http.StatusBadRequest, c.submit("save"), test.field)
		assert.Contains(t, c.body, test.expectedError)
		c.assertFileText("{}")
	}
}

func TestGetDoesNotSave(t *testing.T) {
	c := newClient(t, "{}", store.Global)
	c.sendRequest(httptest.NewRequest(http.MethodGet, "/?draft={}&button=save&commands.input=ls", nil))
	c.assertFileText("{}")
}

func TestUnknownBoardIsRefused(t *testing.T) {
	c := newClient(t, `{"boards": {"web": {}}}`, "web")
	c.submit("override:tools")
	c.board = "wbe"
	assert.Equal(t, http.StatusUnprocessableEntity, c.submit("save"))
	assert.Equal(t, http.StatusNotFound, c.loadPage())
	assert.Contains(t, c.body, `unknown board "wbe": the settings file lists ["web"]`)
}

func TestRecordBoardsKeepsOverrides(t *testing.T) {
	c := newClient(t, `{"boards": {"web": {"commands": {"deny": ["make"]}}}}`, store.Global)
	require.NoError(t, RecordBoards(store.Open(c.path), "web", "docs"))
	assertSettings(t, `{"boards": {"docs": {}, "web": {"commands": {"deny": ["make"]}}}}`, c.readSettings())
	assert.Error(t, RecordBoards(store.Open(c.path), " "))
}

func TestExplainNormalizesLineBreaks(t *testing.T) {
	c := newClient(t, `{"commands": {"deny": ["git push"]}}`, store.Global)
	c.form.Set("explain.text", "git \\\r\n  push")
	c.submit("explain")
	assert.Contains(t, c.body, `deny rule "git push"`)
}

func TestEnvironmentIsDisplayed(t *testing.T) {
	env, err := permission.NewEnv(permission.Config{Policy: permission.Allowlist, Baseline: []string{"just"}, DisableDanger: true})
	require.NoError(t, err)
	c := newClient(t, "{}", store.Global)
	assert.NotContains(t, c.body, "replaces built-in detection")
	c.handler = New(store.Open(c.path), env, store.Managed{})
	c.loadPage()
	assert.Contains(t, c.body, "Source: environment")
	assert.Contains(t, c.body, "replaces built-in detection")
	assert.Contains(t, c.body, "The policy is allowlist")
	assert.Equal(t, "just", c.form.Get("baseline.text"))
}
