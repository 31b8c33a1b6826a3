package main

import (
	"context"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestHookNeverAllowsWhileSettingsAreRewrittenInPlace(t *testing.T) {
	const workerCount, callsPerWorker = 20, 25
	const payload = `{"hook_event_name":"PreToolUse","cwd":"/src","tool_name":"Bash","tool_input":{"command":"git stash"}}`
	chunks := []string{"// Team rules.\n", `{"commands":`, `{"deny":["git stash"]}}`}
	home := t.TempDir()
	path := filepath.Join(home, "settings.json")
	require.NoError(t, writeChunks(path, chunks))

	ctx, stopEditor := context.WithCancel(t.Context())
	var editor, callers sync.WaitGroup
	var editorErr error
	editor.Go(func() {
		for ctx.Err() == nil {
			editorErr = errors.Join(editorErr, writeChunks(path, chunks))
			time.Sleep(10 * time.Millisecond)
		}
	})
	for range workerCount {
		callers.Go(func() {
			for range callsPerWorker {
				cmd := exec.CommandContext(ctx, "permission", "hook", "--settings", path)
				cmd.Env = []string{"HOME=" + home, "WORK=" + home, "GORACE=atexit_sleep_ms=0"}
				cmd.Stdin = strings.NewReader(payload)
				reply, _ := cmd.Output()
				isBlocked := cmd.ProcessState.ExitCode() == exitError || strings.Contains(string(reply), `"deny"`)
				assert.True(t, isBlocked, "reply %q", reply)
			}
		})
	}
	callers.Wait()
	stopEditor()
	editor.Wait()
	require.NoError(t, editorErr)
}

// writeChunks truncates the file at path and writes chunks one at a time, so that readers see each prefix.
func writeChunks(path string, chunks []string) error {
	file, err := os.Create(path)
	if err != nil {
		return err
	}
	var errs []error
	for _, chunk := range chunks {
		time.Sleep(time.Millisecond)
		_, err := file.WriteString(chunk)
		errs = append(errs, err)
	}
	return errors.Join(append(errs, file.Close())...)
}
