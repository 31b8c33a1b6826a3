//go:build unix

package differential

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/permission/permission"
)

var allowedCommands = []string{"ok", "git status", "echo", "printf", "cat", "tee", "find", "wait", "unset", "shift", "declare", "readonly", "mkdir", "chmod"}

func TestScripts(t *testing.T) { forEachPOSIXShell(t, testScripts) }

func testScripts(t *testing.T, shell testShell) { //nolint:thelper // It is the body of a test.
	evaluateWithDenyRule := shell.newDenyGate(t)
	evaluateWithAllowlist := shell.newGate(t,
		permission.Settings{Commands: permission.Rules{Allow: allowedCommands}}, permission.Config{Policy: permission.Allowlist})
	var deniedRunCount, allowlistedCount int
	dataOnlyCounts := map[permission.Level]int{}
	for i := range *scriptCount {
		shell.isDataOnly = i%5 == 0
		script := shell.generateCommand(1 + shell.IntN(3))
		for !shell.isDataOnly && shell.isOneIn(3) {
			script = shell.mutate(script, metacharacters, syntaxFragments)
		}
		calls := shell.runScript(t, shell.path, script)
		level := evaluateWithDenyRule(script)
		if slices.ContainsFunc(calls, call.isDenied) {
			deniedRunCount++
			assert.NotEqual(t, permission.Allow, level, "an allowed script ran the denied command: %q", script)
		}
		if shell.isDataOnly {
			dataOnlyCounts[level]++
			if level == permission.Deny {
				t.Logf("denied, although the denied words are only data: %q", script)
			}
		}
		if evaluateWithAllowlist(script) == permission.Allow {
			allowlistedCount++
			assert.False(t, slices.ContainsFunc(calls, call.isUnlisted), "an allowed script ran an unlisted command: %q", script)
		}
	}
	t.Logf("%d scripts: %d ran the denied command, %d were allowed under allowlist; with the denied words only as data: %v",
		*scriptCount, deniedRunCount, allowlistedCount, dataOnlyCounts)

	// Neither a grammar that runs nothing nor a gate that allows nothing may pass.
	assert.Greater(t, deniedRunCount, *scriptCount/20)
	assert.Greater(t, allowlistedCount, *scriptCount/20)
	assert.Greater(t, dataOnlyCounts[permission.Allow], dataOnlyCounts[permission.Ask])
	assert.LessOrEqual(t, dataOnlyCounts[permission.Deny], *scriptCount/1000)
}

func TestZshScripts(t *testing.T) {
	shell := newTestShell(t, "zsh", 0, "zsh")
	evaluate := shell.newDenyGate(t)
	allowedCount := 0
	for range *scriptCount {
		script := shell.expandTemplate(shell.pick(zshCommands...), shell.IntN(2))
		for shell.isOneIn(3) {
			script = shell.mutate(script, metacharacters, syntaxFragments)
		}
		if evaluate(script) == permission.Allow {
			allowedCount++
			calls := shell.runScript(t, shell.path, script)
			assert.False(t, slices.ContainsFunc(calls, call.isDenied), "an allowed script ran the denied command: %q", script)
		}
	}
	assert.Greater(t, allowedCount, *scriptCount/20)
}

// TestTokenSequences runs random token sequences that contain the denied command and are allowed.
func TestTokenSequences(t *testing.T) {
	forEachPOSIXShell(t, func(t *testing.T, shell testShell) { //nolint:thelper // It is the body of a test.
		for _, script := range shell.findAllowedTokenSequences(t, syntaxFragments) {
			calls := shell.runScript(t, shell.path, script)
			assert.False(t, slices.ContainsFunc(calls, call.isDenied), "an allowed script ran the denied command: %q", script)
		}
	})
}

// findAllowedTokenSequences returns distinct scripts made of fragments that a deny rule on "git push" allows.
func (s testShell) findAllowedTokenSequences(t *testing.T, fragments []string) []string {
	t.Helper()
	evaluate := s.newDenyGate(t)
	var scripts []string
	seen := map[string]bool{}
	for attempt := 0; len(scripts) < *scriptCount; attempt++ {
		require.Less(t, attempt, *scriptCount*1000, "almost no token sequence is allowed")
		script := s.generateTokenSequence(fragments)
		if !seen[script] && !hasDeniedWordsAsArguments(script) && evaluate(script) == permission.Allow {
			seen[script] = true
			scripts = append(scripts, script)
		}
	}
	return scripts
}

// hasDeniedWordsAsArguments reports whether the denied words are certainly arguments,
// so that running script would test nothing.
func hasDeniedWordsAsArguments(script string) bool {
	prefix, _, _ := strings.Cut(script, "git push")
	return !strings.ContainsAny(prefix, "\n;&|(`")
}
