package hook_test

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/permission/permission"
	"github.com/permission/permission/internal/hook"
)

// TestRecordedPayloads replays what the real hosts sent under "hosttest/run --record".
func TestRecordedPayloads(t *testing.T) {
	const project = "/home/dev/project"
	process := hook.Process{Dir: project, Home: "/home/dev", Getenv: func(string) string { return project }}
	var settings permission.Settings
	require.NoError(t, json.Unmarshal(readRecording(t, "settings.json"), &settings))
	evaluate := newEvaluator(t, settings)

	for _, hostName := range []string{"claude", "codex", "copilot", "gemini", "qwen"} {
		for line := range bytes.Lines(readRecording(t, hostName+".jsonl")) {
			var row struct {
				IsRestricted bool
				Payload      json.RawMessage
			}
			require.NoError(t, json.Unmarshal(line, &row))
			call, err := hook.Parse(row.Payload, process)
			require.NoError(t, err)
			assert.Equal(t, hostName, call.Host.Name)
			assert.Equal(t, row.IsRestricted, call.Decide(evaluate).IsRestrictive(), string(row.Payload))
		}
	}
}

func readRecording(t *testing.T, name string) []byte {
	t.Helper()
	content, err := os.ReadFile(filepath.Join("testdata", "recorded", name))
	require.NoError(t, err)
	require.NotEmpty(t, content)
	return content
}
