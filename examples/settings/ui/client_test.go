package ui

import (
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/PuerkitoBio/goquery"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/permission/permission"
	"github.com/permission/permission/store"
)

// A client loads and submits a page as a browser without scripts does.
type client struct {
	t       testing.TB
	handler http.Handler
	path    string // of the settings file
	board   string
	form    url.Values // the fields of the current page
	body    string     // its text
}

func newClient(tb testing.TB, settings, board string) *client {
	tb.Helper()
	c := &client{t: tb, path: filepath.Join(tb.TempDir(), "settings.json"), board: board}
	c.writeText(settings)
	c.handler = New(store.Open(c.path), permission.Env{}, store.Managed{})
	c.loadPage()
	return c
}

func (c *client) writeText(text string) {
	require.NoError(c.t, os.WriteFile(c.path, []byte(text), 0o600))
}

func (c *client) readText() string {
	text, err := os.ReadFile(c.path)
	require.NoError(c.t, err)
	return string(text)
}

// assertFileText compares the bytes of the settings file, to show that it was not rewritten.
func (c *client) assertFileText(expected string) { assert.Equal(c.t, expected, c.readText()) }

func (c *client) readSettings() *store.File {
	snapshot, err := store.Open(c.path).Snapshot()
	require.NoError(c.t, err)
	return snapshot.File()
}

func (c *client) loadPage() int {
	return c.sendRequest(httptest.NewRequest(http.MethodGet, "/?board="+c.board, nil))
}

func (c *client) submit(button string) int {
	c.form.Set("button", button)
	return c.sendRequest(newPostRequest("/?board="+c.board, c.form))
}

func newPostRequest(target string, form url.Values) *http.Request {
	r := httptest.NewRequest(http.MethodPost, target, strings.NewReader(form.Encode()))
	r.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	return r
}

// sendRequest follows a redirect, and returns the final status.
func (c *client) sendRequest(r *http.Request) int {
	w := httptest.NewRecorder()
	c.handler.ServeHTTP(w, r)
	if w.Code == http.StatusSeeOther {
		return c.sendRequest(httptest.NewRequest(http.MethodGet, "/"+w.Header().Get("Location"), nil))
	}
	document, err := goquery.NewDocumentFromReader(w.Body)
	require.NoError(c.t, err)
	c.body = document.Text()
	c.form = url.Values{}
	for _, field := range document.Find("input:not([type=checkbox]), input[checked], select, textarea").EachIter() {
		value := field.AttrOr("value", field.Text())
		if field.Is("select") {
			value = field.Find("[selected]").AttrOr("value", "")
		}
		c.form.Add(field.AttrOr("name", ""), value)
	}
	return w.Code
}

func (c *client) addCommandRules(level, text string) {
	c.form.Set("commands.input", text)
	c.form.Set("commands.input-level", level)
	c.submit("add:commands")
}

// setRowField sets the "level" or "message" field in the last row of a command rule.
func (c *client) setRowField(rule, field, value string) {
	rowIndex := -1
	for index, row := range c.form["commands.row"] {
		var edit ruleEdit
		require.NoError(c.t, json.Unmarshal([]byte(row), &edit))
		if edit.Rule == rule {
			rowIndex = index
		}
	}
	require.GreaterOrEqual(c.t, rowIndex, 0, "no row for %q", rule)
	c.form["commands."+field][rowIndex] = value
}
