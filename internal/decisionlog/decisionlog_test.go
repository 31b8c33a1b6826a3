package decisionlog_test

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/permission/permission"
	"github.com/permission/permission/internal/casefile"
	"github.com/permission/permission/internal/decisionlog"
)

var allowed = permission.Decision{Level: permission.Allow, Source: permission.SourcePolicy}

func TestAppendRedactsSecretsAndRestrictsTheMode(t *testing.T) {
	path := filepath.Join(t.TempDir(), "log")
	require.NoError(t, os.WriteFile(path, nil, 0o644)) //nolint:gosec // Append must correct this mode
	for _, req := range []permission.Request{
		{Command: "API_TOKEN=hunter2 deploy\nls"},
		{Argv: []string{"deploy", "--password", "hunter2"}},
		{Tool: "WebFetch", URL: "https://example.com/?token=hunter2"},
		{Argv: []string{"ls", "a b"}},
	} {
		require.NoError(t, decisionlog.Append(path, req, allowed))
	}

	rows, err := casefile.Read(path)
	require.NoError(t, err)
	require.Len(t, rows, 4)
	assert.NotContains(t, fmt.Sprint(rows), "hunter2")
	assert.Equal(t, casefile.Case{Argv: []string{"ls", "a b"}, Expected: "allow", Source: "policy", Line: 4}, rows[3])
	info, err := os.Stat(path)
	require.NoError(t, err)
	assert.Equal(t, fs.FileMode(0o600), info.Mode())
}

func TestParallelAppendsLoseNoRowAcrossARotation(t *testing.T) {
	const rowCount = 30
	path := filepath.Join(t.TempDir(), "log")
	req := permission.Request{Tool: "Read", Reads: []string{strings.Repeat("a", 500<<10)}}
	var writers sync.WaitGroup
	for range rowCount {
		writers.Go(func() { assert.NoError(t, decisionlog.Append(path, req, allowed)) })
	}
	writers.Wait()

	older, err := casefile.Read(path + ".1")
	require.NoError(t, err)
	newer, err := casefile.Read(path)
	require.NoError(t, err)
	assert.Len(t, older, 20)
	assert.Len(t, newer, rowCount-20)
}

func TestAppendRefusesAnOversizedRowAndALink(t *testing.T) {
	path := filepath.Join(t.TempDir(), "log")
	oversized := permission.Request{Command: strings.Repeat("a ", 1<<20)}
	require.ErrorContains(t, decisionlog.Append(path, oversized, allowed), "limit of 1 MiB")

	require.NoError(t, os.Symlink("target", path))
	require.ErrorContains(t, decisionlog.Append(path, permission.Request{}, allowed), "not a regular file")
}
