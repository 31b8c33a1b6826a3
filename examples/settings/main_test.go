package main

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestRunServesATemporarySample(t *testing.T) {
	tempDirectory := t.TempDir()
	t.Setenv("TMPDIR", tempDirectory)
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	printed, out := io.Pipe()
	done := make(chan error, 1)
	go func() {
		done <- run(ctx, []string{"-board", "docs"}, out)
		_ = out.Close()
	}()

	var path, address string
	_, err := fmt.Fscanf(printed, "Editing %s\nOpen %s\n", &path, &address)
	require.NoError(t, err)
	assert.Contains(t, path, tempDirectory)
	require.Regexp(t, `^http://127\.0\.0\.1:\d+/\w{26,}/$`, address)

	response, err := http.Get(strings.TrimSuffix(address, "/"))
	require.NoError(t, err)
	defer response.Body.Close()
	page, err := io.ReadAll(response.Body)
	require.NoError(t, err)
	assert.Contains(t, string(page), "make deploy")
	assert.Contains(t, string(page), "?board=docs")
	assert.Contains(t, response.Header.Get("Content-Security-Policy"), "default-src 'none'")

	stop()
	require.NoError(t, <-done)
	assert.NoFileExists(t, path)
}
