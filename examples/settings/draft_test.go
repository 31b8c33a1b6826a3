package main

import (
	"net/http"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/permission/permission/examples/settings/ui"
	"github.com/permission/permission/store"
)

// openSwappablePages is openPages with a function that replaces the server's handler.
func openSwappablePages(t *testing.T, settings string) (b *tab, s *testServer, setHandler func(http.Handler)) {
	t.Helper()
	var current atomic.Pointer[http.Handler]
	setHandler = func(handler http.Handler) { current.Store(&handler) }
	s = startServerWith(t, settings, "/token/", func(pages http.Handler) http.Handler {
		setHandler(ui.Local("token", pages))
		return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) { (*current.Load()).ServeHTTP(w, r) })
	})
	return openTab(t, s.pageURL), s, setHandler
}

func TestDraftSurvivesAnInvalidSettingsFile(t *testing.T) {
	b, s := openPages(t, readSample(t))
	b.setLevel("go test", "Deny")
	b.addRules("commands", "Deny", "npm publish")
	s.writeSettings(`{"comands": {}}`)
	b.submit("save")
	assert.Contains(t, b.getText("#file-error"), `unknown key "comands"`)
	assert.Contains(t, b.getText("#status"), "Not saved.")
	b.saveScreenshot("invalid-file")

	s.writeSettings(`{"commands": {"allow": ["go test"], "deny": ["sudo"]}}`)
	b.submit("save")
	assert.Equal(t, []string{"Deny sudo", "Deny go test", "Deny npm publish"}, b.getRows("commands"))
}

func TestDraftSurvivesAServerRestart(t *testing.T) {
	b, s, setHandler := openSwappablePages(t, "{}")
	b.addRules("commands", "Deny", "npm publish")
	b.appendText("#tools-input", "WebFetch")

	setHandler(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) }))
	b.submitAndWaitForError("save")
	assert.Contains(t, b.getText("#status"), "Your changes are kept")
	assert.Equal(t, "WebFetch", b.getText("#tools-input"))

	setHandler(ui.Local("new-token", s.newPages()))
	b.submitAndWaitForError("save")
	assert.Contains(t, b.getText("#status"), "HTTP 403")

	b.visit(s.URL + "/new-token/")
	assert.Equal(t, []string{"Deny npm publish"}, b.getRows("commands"))
	b.submit("save")
	assert.Equal(t, []string{"npm publish"}, s.readSettings().Commands.Deny)
	assert.Equal(t, []string{"WebFetch"}, s.readSettings().Tools.Ask)
}

func TestDraftSurvivesInherit(t *testing.T) {
	b, _ := openPages(t, readSample(t))
	b.openBoard("release")
	b.addRules("commands", "Deny", "npm publish")
	b.appendText("#commands-input", "cargo test")
	b.submit("inherit:commands")
	assert.Contains(t, b.getText("#commands"), "Save will discard 2 unsaved edits")

	b.submit("override:commands")
	assert.Equal(t, []string{"Ask git push", "Allow make", "Deny npm publish"}, b.getRows("commands"))
	assert.Equal(t, "cargo test", b.getText("#commands-input"))
}

func TestDraftSurvivesOpeningABoardAndGoingBack(t *testing.T) {
	b, s := openPages(t, readSample(t))
	b.addRules("commands", "Deny", "npm publish")
	b.explain("npm publish")
	b.appendText("#commands-input", "cargo test")
	b.openBoard("release")
	assert.EqualValues(t, 1, b.warningCount.Load())
	assert.Empty(t, b.getText("#status"), "each page has its own draft")

	// After a POST navigation, Back would display a resubmission error instead of the form.
	b.navigateByScript("history.back()")
	assert.Contains(t, b.getRows("commands"), "Deny npm publish")
	assert.Equal(t, "cargo test", b.getText("#commands-input"))

	b.submit("discard")
	b.visit(s.pageURL)
	assert.NotContains(t, b.getRows("commands"), "Deny npm publish")
	assert.EqualValues(t, 1, b.warningCount.Load(), "a page without changes gives no warning")
}

func TestTextTypedDuringARequestIsKept(t *testing.T) {
	b, s, setHandler := openSwappablePages(t, "{}")
	pages := ui.Local("token", s.newPages())
	typingDone := make(chan struct{})
	setHandler(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		select {
		case <-typingDone:
			pages.ServeHTTP(w, r)
		case <-t.Context().Done():
		}
	}))
	b.appendText("#commands-input", "npm publish")
	b.waitForNewForm(func() {
		b.pressEnter()
		b.pressKeys("car")
		close(typingDone)
	})
	b.pressKeys("go test")
	assert.Equal(t, []string{"Ask npm publish"}, b.getRows("commands"))
	assert.Equal(t, "cargo test", b.getText("#commands-input"))
}

func TestDoubleClickActsOnce(t *testing.T) {
	b, s := openPages(t, readSample(t))
	b.openBoard("website")
	b.submitTwice("override:commands")
	assert.Contains(t, b.getText("#commands-state"), "Overridden")

	b.setLevel("git push", "Remove")
	b.submitTwice("save")
	assert.Equal(t, "Saved.", b.getText("#status"))
	assert.True(t, s.readSettings().Overrides("website", store.Commands))
}
