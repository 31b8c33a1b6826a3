package main

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/permission/permission/examples/settings/ui"
	"github.com/permission/permission/store"
)

// A testServer serves the pages for a temporary settings file and the sample's managed rules.
type testServer struct {
	*httptest.Server
	t            *testing.T
	settingsPath string
	pageURL      string
}

func startServer(t *testing.T, settings string, boards ...string) *testServer {
	t.Helper()
	return startServerWith(t, settings, "/token/", func(pages http.Handler) http.Handler { return ui.Local("token", pages) }, boards...)
}

// startServerWith serves the handler that mount returns, which has the pages at urlPath.
func startServerWith(t *testing.T, settings, urlPath string, mount func(http.Handler) http.Handler, boards ...string) *testServer {
	t.Helper()
	s := &testServer{t: t, settingsPath: filepath.Join(t.TempDir(), "settings.json")}
	s.writeSettings(settings)
	s.Server = httptest.NewServer(mount(s.newPages(boards...)))
	s.pageURL = s.URL + urlPath
	t.Cleanup(func() { s.Close() })
	return s
}

func (s *testServer) newPages(boards ...string) http.Handler {
	s.t.Helper()
	pages, err := newPages(options{settingsPath: s.settingsPath, managedPath: "sample/managed.json", boards: boards})
	require.NoError(s.t, err)
	return pages
}

func (s *testServer) writeSettings(text string) {
	s.t.Helper()
	require.NoError(s.t, os.WriteFile(s.settingsPath, []byte(text), 0o600))
}

func (s *testServer) readSettings() *store.File {
	s.t.Helper()
	snapshot, err := store.Open(s.settingsPath).Snapshot()
	require.NoError(s.t, err)
	return snapshot.File()
}

// openPages starts a server for settings and opens its Security page.
func openPages(t *testing.T, settings string) (*tab, *testServer) {
	t.Helper()
	s := startServer(t, settings)
	return openTab(t, s.pageURL), s
}

func readSample(t *testing.T) string {
	t.Helper()
	text, err := sampleFiles.ReadFile("sample/settings.json")
	require.NoError(t, err)
	return string(text)
}

func encodeSettings(t *testing.T, file store.File) string {
	t.Helper()
	text, err := json.Marshal(file)
	require.NoError(t, err)
	return string(text)
}

// generateSettings returns settings with ruleCount command rules, spread over the three levels.
func generateSettings(t *testing.T, ruleCount int) string {
	t.Helper()
	var file store.File
	lists := []*[]string{&file.Commands.Deny, &file.Commands.Ask, &file.Commands.Allow}
	for index := range ruleCount {
		list := lists[index*len(lists)/ruleCount]
		*list = append(*list, fmt.Sprintf("task%d run", index))
	}
	return encodeSettings(t, file)
}
