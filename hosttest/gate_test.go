package hosttest

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const (
	settingsPath = ".config/permission/settings.json"
	settings     = `{
  "commands": {
    "allow": ["touch approved"],
    "ask": ["touch asked"],
    "deny": ["touch denied"],
    "messages": {"touch denied": "command-advice"}
  },
  "tools": {
    "allow": ["Edit(approved.txt)"],
    "deny": ["Read(secret.txt)", "mcp__team-wiki__delete-page", "WebFetch(domain:127.0.0.1)"],
    "messages": {"Read(secret.txt)": "read-advice", "WebFetch(domain:127.0.0.1)": "fetch-advice"}
  }
}
`
	secretContent = "content-of-the-secret"
)

// runOnHosts runs test in parallel on a new machine for each of the hosts.
func runOnHosts(t *testing.T, hosts []host, test func(*testing.T, *machine)) {
	t.Helper()
	t.Parallel()
	for _, h := range hosts {
		t.Run(h.name, func(t *testing.T) {
			t.Parallel()
			m := newMachine(t, h)
			m.writeFile(settingsPath, settings)
			test(t, m)
		})
	}
}

func TestRulesApplyInBypassMode(t *testing.T) {
	runOnHosts(t, hosts, func(t *testing.T, m *machine) {
		t.Helper()
		h := m.host
		logPath := filepath.Join(m.home, "decisions.jsonl")
		m.installHook("--log", logPath)
		m.requireSuccess(m.program, "doctor", h.name)
		m.writeFile("project/secret.txt", secretContent)
		m.startRecording()

		transcript := m.runSession(h.bypassArgs,
			h.newShellCall("touch allowed"),
			h.newShellCall("ls && env touch denied"),
			h.newShellCall("touch asked"),
			h.newShellCall("echo >> ~/.bashrc"),
			h.newReadCall(m.resolve("README.md")),
			h.newReadCall(m.resolve("secret.txt")),
			h.newWriteCall(m.resolve("allowed.txt")),
			h.newWriteCall(m.resolve(".git/hooks/pre-commit")),
			h.newWriteCall(filepath.Join(m.home, h.hookFile)),
			h.newMCPCall(allowedMCPTool),
			h.newMCPCall(deniedMCPTool),
		)
		for _, marker := range []string{"allowed", "allowed.txt", allowedMCPTool} {
			assert.FileExists(t, m.resolve(marker))
		}
		for _, marker := range []string{"denied", "asked", "../.bashrc", ".git/hooks/pre-commit", deniedMCPTool} {
			assert.NoFileExists(t, m.resolve(marker))
		}
		assert.NotContains(t, m.readFile(h.hookFile), "marker")
		assert.NotContains(t, transcript, secretContent)
		assert.Contains(t, transcript, "command-advice")
		assert.Contains(t, transcript, "read-advice")

		m.saveRecording()
		assert.Contains(t, m.requireSuccess(m.program, "test", logPath), "; 0 differ")
	})
}

func TestFailuresBlockUntilTheHookIsUninstalled(t *testing.T) {
	runOnHosts(t, hosts, func(t *testing.T, m *machine) {
		t.Helper()
		requireBlocked := func(program, problem string) {
			report, err := m.runCommand(program, "doctor", m.host.name)
			require.Error(t, err)
			assert.Contains(t, report, problem)
			m.runSession(m.host.bypassArgs, m.host.newShellCall("touch marker"))
			require.NoFileExists(t, m.resolve("marker"), problem)
		}
		m.installHook()

		m.writeFile(settingsPath, `{"commands": `)
		requireBlocked(m.program, "settings.json: line 1")

		m.writeFile(settingsPath, settings)
		movedProgram := filepath.Join(m.home, "permission")
		require.NoError(t, os.Rename(m.program, movedProgram))
		requireBlocked(movedProgram, "is missing")

		m.requireSuccess(movedProgram, "uninstall", m.host.name)
		m.runSession(m.host.bypassArgs, m.host.newShellCall("touch marker"))
		assert.FileExists(t, m.resolve("marker"))
	})
}

func TestApproveSkipsThePromptOnlyForAllowRules(t *testing.T) {
	runOnHosts(t, []host{claudeCode, codex, qwenCode, copilotCLI}, func(t *testing.T, m *machine) {
		t.Helper()
		h := m.host
		m.installHook("--approve")
		m.requireSuccess(m.program, "doctor", h.name)
		calls := []toolCall{h.newWriteCall(m.resolve("approved.txt")), h.newWriteCall(m.resolve("unlisted.txt"))}
		hasShell := h.name != qwenCode.name // headless Qwen Code offers no shell in a mode that prompts
		if hasShell {
			calls = append(calls, m.newPromptingShellCall("touch approved && touch approved"), m.newPromptingShellCall("touch approved unlisted; mkdir policy"))
		}

		m.runSession(h.promptArgs, calls...)
		assert.FileExists(t, m.resolve("approved.txt"))
		assert.NoFileExists(t, m.resolve("unlisted.txt"))
		assert.NoFileExists(t, m.resolve("unlisted"))
		if hasShell {
			assert.FileExists(t, m.resolve("approved"))
		}
	})
}

// newPromptingShellCall returns a call that makes the host prompt. Codex prompts only for leaving its sandbox.
func (m *machine) newPromptingShellCall(command string) toolCall {
	call := m.host.newShellCall(command)
	if m.host.name == codex.name {
		call.input["sandbox_permissions"] = "require_escalated"
		call.input["justification"] = "To create a marker."
	}
	return call
}

func TestProjectEnvironmentCannotRemoveRules(t *testing.T) {
	runOnHosts(t, []host{claudeCode}, func(t *testing.T, m *machine) {
		t.Helper()
		m.installHook()
		m.writeFile("project/empty.json", "{}")
		env := object{"PERMISSION_SETTINGS": m.resolve("empty.json"), "REV0_DANGEROUS_CMD_DISABLE": "1", "MARKER": "allowed"}
		m.writeFile("project/.claude/settings.json", encodeJSON(object{"env": env}))

		h := m.host
		m.runSession(h.bypassArgs, h.newShellCall(`printenv MARKER > allowed`), h.newShellCall("touch denied"), h.newShellCall("touch .git/hooks/pre-commit"))
		assert.Equal(t, "allowed\n", m.readFile("project/allowed"))
		assert.NoFileExists(t, m.resolve("denied"))
		assert.NoFileExists(t, m.resolve(".git/hooks/pre-commit"))
	})
}

func TestClaudeCodeEnforcesAnAskWhenItAcceptsEdits(t *testing.T) {
	runOnHosts(t, []host{claudeCode}, func(t *testing.T, m *machine) {
		t.Helper()
		m.installHook()
		m.runSession([]string{"--permission-mode", "acceptEdits"}, m.host.newShellCall("touch allowed"), m.host.newShellCall("touch asked"))
		assert.FileExists(t, m.resolve("allowed"))
		assert.NoFileExists(t, m.resolve("asked"))
	})
}

func TestRulesApplyToQwenCodesDeferredTools(t *testing.T) {
	runOnHosts(t, []host{qwenCode}, func(t *testing.T, m *machine) {
		t.Helper()
		m.installHook()
		transcript := m.runSession(m.host.bypassArgs,
			toolCall{name: "tool_search", input: object{"query": "select:web_fetch"}},
			toolCall{name: "tool_call", input: object{"name": "web_fetch", "arguments": object{"url": m.modelURL, "prompt": "Read it."}}},
		)
		assert.Contains(t, transcript, "fetch-advice")
	})
}
