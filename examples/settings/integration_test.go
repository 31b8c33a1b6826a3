package main

import (
	"net/http"
	"os/exec"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/permission/permission/store"
)

func TestCommandLineAcceptsTheBoardsThatThePageOffers(t *testing.T) {
	s := startServer(t, "{}", "release")
	b := openTab(t, s.pageURL)
	b.click("#board-menu-button")
	offeredBoard := b.getText("#board-menu")
	require.Equal(t, "release", offeredBoard)

	program := filepath.Join(t.TempDir(), "permission.exe")
	output, err := exec.CommandContext(t.Context(), "go", "build", "-C", "../..", "-o", program, "./cmd/permission").CombinedOutput()
	require.NoError(t, err, string(output))
	checkOnBoard := func(board string) (string, error) {
		cmd := exec.CommandContext(t.Context(), program, "check", "--settings", s.settingsPath, "--board", board, "ls")
		cmd.Env = []string{"HOME=" + t.TempDir()}
		output, err := cmd.CombinedOutput()
		return string(output), err
	}
	message, err := checkOnBoard(offeredBoard)
	require.NoError(t, err, message)
	message, err = checkOnBoard("relaese")
	require.Error(t, err)
	assert.Contains(t, message, `unknown board "relaese"`)
}

// A signInHost mounts the pages at /admin/security/, behind a session cookie.
type signInHost struct{ isSessionValid atomic.Bool }

func (h *signInHost) mountPages(pages http.Handler) http.Handler {
	mux := http.NewServeMux()
	mux.HandleFunc("GET /sign-in", func(w http.ResponseWriter, _ *http.Request) {
		_, _ = w.Write([]byte("<!doctype html><h1>Sign in</h1>"))
	})
	mux.HandleFunc("GET /session", func(w http.ResponseWriter, r *http.Request) {
		h.isSessionValid.Store(true)
		http.SetCookie(w, &http.Cookie{Name: "session", Value: "admin", HttpOnly: true, Secure: true, SameSite: http.SameSiteLaxMode})
		http.Redirect(w, r, "/admin/security/", http.StatusSeeOther)
	})
	mux.HandleFunc("/admin/security/", func(w http.ResponseWriter, r *http.Request) {
		if _, err := r.Cookie("session"); err != nil || !h.isSessionValid.Load() {
			http.Redirect(w, r, "/sign-in", http.StatusSeeOther)
			return
		}
		http.StripPrefix("/admin/security", pages).ServeHTTP(w, r)
	})
	return mux
}

func TestPagesBehindAHostsSignIn(t *testing.T) {
	var host signInHost
	s := startServerWith(t, readSample(t), "/admin/security/", host.mountPages)
	b := openTab(t, s.URL+"/session")
	assert.Equal(t, "sticky", evaluateScript[string](b, "getComputedStyle($ELEMENT).position", "footer"), "the style sheet loads under the prefix")
	b.openBoard("website")
	b.submit("override:tools")
	b.addRules("tools", "Deny", "WebFetch")

	response, err := http.Post(s.pageURL, "application/x-www-form-urlencoded",
		strings.NewReader("draft={}&button=save&tools.input=Write&tools.input-level=allow"))
	require.NoError(t, err)
	require.NoError(t, response.Body.Close())
	assert.Equal(t, "/sign-in", response.Request.URL.Path)
	assert.NotContains(t, s.readSettings().Tools.Allow, "Write")

	host.isSessionValid.Store(false)
	b.submitAndWaitForError("save")
	assert.Contains(t, b.getText("#status"), "signed in")
	assert.False(t, s.readSettings().Overrides("website", store.Tools))

	b.visit(s.URL + "/session")
	b.openBoard("website")
	b.submit("save")
	assert.Equal(t, "Saved.", b.getText("#status"))
	assert.Contains(t, s.readSettings().Rules("website", store.Tools).Deny, "WebFetch")
}
