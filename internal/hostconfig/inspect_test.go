package hostconfig_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestInspectNamesWhatDisablesAnInstalledHook(t *testing.T) {
	for _, test := range []struct{ host, file, content, expected string }{
		{"claude", ".claude/settings.json", `{"disableAllHooks": true}`, "disabled by disableAllHooks"},
		{"claude", "project/.claude/settings.local.json", `{"disableAllHooks": true}`, "settings.local.json"},
		{"claude", "project/.claude/settings.json", `{`, "line 1"},
		{"claude", ".claude/settings.json", "{} // comment", "because it has comments"},
		{"gemini", ".gemini/settings.json", `{"hooksConfig": {"enabled": false}}`, "hooksConfig.enabled"},
		{"gemini", ".gemini/settings.json", `{"hooksConfig": {"disabled": ["'/opt/my tools/permission' hook"]}}`, "hooksConfig.disabled"},
		{"qwen", ".qwen/settings.json", `{"hooks": {"PreToolUse": [{"hooks": [{"command": "permission hook", "enabled": false}]}]}}`, `"enabled": false`},
		{"copilot", ".copilot/settings.json", `{"disableAllHooks": true}`, "disableAllHooks"},
		{"codex", ".codex/config.toml", "", "not trusted"},
		{"codex", ".codex/config.toml", "features.hooks = false", "features.hooks"},
		{"codex", ".codex/config.toml", "[hooks", "config.toml"},
	} {
		installation := locateInScratchHome(t, test.host, map[string]string{test.file: test.content})
		installHook(t, installation)
		problems := installation.Inspect(filepath.Join(os.Getenv("HOME"), "project")).Problems
		require.Len(t, problems, 1, test.content)
		assert.Contains(t, problems[0], test.expected)
	}
}

func TestInspectNamesTheGapsOfAHandWrittenHook(t *testing.T) {
	installation := locateInScratchHome(t, "claude", map[string]string{".claude/settings.json": `{"hooks": {"PreToolUse": [
		{"matcher": "Bash", "hooks": [{"command": "/missing/permission hook", "async": true}]}
	]}}`})
	inspection := installation.Inspect(t.TempDir())
	assert.Regexp(t, "for every tool.*missing or fails.*async", strings.Join(inspection.Problems, " "))
	require.Len(t, inspection.Commands, 1)
	assert.ErrorContains(t, inspection.Commands[0].SendTestCall(t.Context(), installation.Host), "/missing/permission is missing")
}

func TestSendTestCallReportsAHookThatAllowsIt(t *testing.T) {
	installation := locateInScratchHome(t, "claude", nil)
	program := filepath.Join(t.TempDir(), "permission")
	require.NoError(t, os.WriteFile(program, []byte("#!/bin/sh\n"), 0o700)) //nolint:gosec // it is a program
	_, err := installation.Install([]string{program, "hook"})
	require.NoError(t, err)
	command := installation.Inspect(t.TempDir()).Commands[0]
	assert.ErrorContains(t, command.SendTestCall(t.Context(), installation.Host), "did not stop the test call")
}
