package hostconfig_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/permission/permission/internal/hook"
	"github.com/permission/permission/internal/hostconfig"
)

var hookArgv = []string{"/opt/my tools/permission", "hook"}

func writeFile(t *testing.T, path, content string) {
	t.Helper()
	require.NoError(t, os.MkdirAll(filepath.Dir(path), 0o700))
	require.NoError(t, os.WriteFile(path, []byte(content), 0o600))
}

func readFile(t *testing.T, path string) string {
	t.Helper()
	content, err := os.ReadFile(path)
	require.NoError(t, err)
	return string(content)
}

// locateInScratchHome returns a host's installation in a new home directory that has files.
func locateInScratchHome(t *testing.T, hostName string, files map[string]string) *hostconfig.Installation {
	t.Helper()
	home := t.TempDir()
	t.Setenv("HOME", home)
	t.Setenv("USERPROFILE", home)
	for name, content := range files {
		writeFile(t, filepath.Join(home, name), content)
	}
	host, err := hook.Find(hostName)
	require.NoError(t, err)
	installation, err := hostconfig.Locate(host, func(string) string { return "" })
	require.NoError(t, err)
	return installation
}

func installHook(t *testing.T, installation *hostconfig.Installation, flags ...string) hostconfig.Change {
	t.Helper()
	change, err := installation.Install(append(hookArgv[:2:2], flags...))
	require.NoError(t, err)
	return change
}

func TestInstallKeepsTheLayout(t *testing.T) {
	installation := locateInScratchHome(t, "claude", map[string]string{".claude/settings.json": "{\n\t\"model\": \"opus\" // mine\n}\n"})
	installHook(t, installation)
	expected := strings.ReplaceAll(`{
  "model": "opus", // mine
  "hooks": {
    "PreToolUse": [
      {
        "matcher": ".*",
        "hooks": [
          {
            "type": "command",
            "command": "'/opt/my tools/permission' hook",
            "onFailure": "block"
          }
        ]
      }
    ]
  }
}
`, "  ", "\t")
	assert.Equal(t, expected, readFile(t, installation.Path))
}

func TestUninstallRestoresTheFile(t *testing.T) {
	const otherHook = `{"matcher": "Bash", "hooks": [{"type": "command", "command": "echo permission hook"}]}`
	for _, original := range []string{
		"{\n  \"a\": 1.50, \"b\": \"\\u00e9<\"\n}",
		"// top\n{\n  /* before */ \"a\": [] // after\n}\n// bottom\n",
		"{\n  \"hooks\": {\n    \"PreToolUse\": [\n      " + otherHook + " // mine\n    ]\n  }\n}\n",
		"{\n  \"hooks\": {\n    // none yet\n  },\n  \"z\": null\n}\n",
		"{\n  \"hooks\": {\n    \"Stop\": []\n  }\n}\n",
	} {
		installation := locateInScratchHome(t, "qwen", map[string]string{".qwen/settings.json": original})
		assert.True(t, installHook(t, installation, "--approve").IsChanged)
		assert.Empty(t, installation.Inspect(t.TempDir()).Problems, original)
		assert.False(t, installHook(t, installation, "--approve").IsChanged)

		change, err := installation.Uninstall()
		require.NoError(t, err)
		assert.Len(t, change.Removed, 1)
		assert.Equal(t, original, readFile(t, installation.Path))
	}
}

func TestInstallReadsFilesAsEditorsSaveThem(t *testing.T) {
	for _, content := range []string{"", "\n", "// empty", "\ufeff{\r\n\"a\": 1,\r\n}\r\n", `{"hooks": null}`, `{"hooks":{},"hooks":{"BeforeTool":[]}}`} {
		installation := locateInScratchHome(t, "gemini", map[string]string{".gemini/settings.json": content})
		installHook(t, installation)
		assert.Empty(t, installation.Inspect(t.TempDir()).Problems, content)
	}
}

func TestInstallRefusesAFileThatItCannotEdit(t *testing.T) {
	for content, expected := range map[string]string{
		`{"a": `:                        "line 1",
		`[]`:                            "expected a JSON object",
		`{"hooks": []}`:                 `"hooks" has the wrong type`,
		`{"hooks": {"PreToolUse": {}}}`: `"PreToolUse" has the wrong type`,
	} {
		installation := locateInScratchHome(t, "claude", map[string]string{".claude/settings.json": content})
		_, err := installation.Install(hookArgv)
		require.ErrorContains(t, err, expected)
		require.ErrorContains(t, err, installation.Path)
		assert.Equal(t, content, readFile(t, installation.Path))
	}
}

func TestInstallReplacesEarlierHooksAndKeepsTheirSettings(t *testing.T) {
	installation := locateInScratchHome(t, "codex", map[string]string{".codex/hooks.json": `{"hooks": {
		"PreToolUse": [
			{"matcher": "Bash", "hooks": [{"command": "permission hook"}]},
			{"hooks": [{"command": "audit"}, {"command": "REV0_CMD_POLICY=allowlist ~/bin/permission hook", "timeout": 5}]}
		],
		"PermissionRequest": [{"hooks": [{"command": "permission hook"}]}]
	}}`})
	assert.Len(t, installHook(t, installation).Removed, 2)
	assert.JSONEq(t, `{"hooks": {"PreToolUse": [{"hooks": [
		{"command": "audit"},
		{"command": "REV0_CMD_POLICY=allowlist '/opt/my tools/permission' hook", "timeout": 5, "type": "command", "onFailure": "block"}
	]}]}}`, readFile(t, installation.Path))
}

func TestInstallWritesEachFormat(t *testing.T) {
	const command = `"type": "command", "command": "'/opt/my tools/permission' hook`
	const cursorList = `[{` + command + `", "failClosed": true}]`
	const droidEvents = `{"PreToolUse": [{"matcher": ".*", "hooks": [{` + command + ` || exit 2"}]}]}`
	for _, test := range []struct {
		host, path, expected string
		files                map[string]string
	}{
		{host: "copilot", path: ".copilot/hooks/permission.json", expected: `{"version": 1, "hooks": {"preToolUse": [{` + command + `"}]}}`},
		{host: "cursor", path: ".cursor/hooks.json", expected: `{"version": 1, "hooks": {"preToolUse": ` + cursorList + `, "beforeMCPExecution": ` + cursorList + `}}`},
		// A new hooks.json would hide the hooks in Droid's settings.json.
		{host: "droid", path: ".factory/settings.json", expected: `{"hooks": ` + droidEvents + `}`},
		{host: "droid", path: ".factory/hooks.json", expected: droidEvents, files: map[string]string{".factory/hooks.json": "{}"}},
	} {
		installation := locateInScratchHome(t, test.host, test.files)
		installHook(t, installation)
		assert.JSONEq(t, test.expected, readFile(t, filepath.Join(os.Getenv("HOME"), test.path)))
		assert.False(t, installHook(t, installation).IsChanged)
	}
}

func TestUninstallCreatesNoFile(t *testing.T) {
	installation := locateInScratchHome(t, "claude", nil)
	change, err := installation.Uninstall()
	require.NoError(t, err)
	assert.False(t, change.IsChanged)
	assert.NoDirExists(t, filepath.Dir(installation.Path))
}
