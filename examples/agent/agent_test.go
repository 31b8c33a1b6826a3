package main

import (
	"bufio"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/permission/permission"
	"github.com/permission/permission/store"
)

// runScript returns the output of runTickets, with input as the user's answers.
func runScript(t *testing.T, opts options, input string) string {
	t.Helper()
	var out strings.Builder
	require.NoError(t, runTickets(t.Context(), opts, strings.NewReader(input), &out))
	return out.String()
}

// runTicket runs calls in a new worktree, under managedPolicy.
func runTicket(t *testing.T, settingsPath string, input io.Reader, calls ...call) (output, worktree string) {
	t.Helper()
	env, err := permission.NewEnv(permission.Config{Managed: managedPolicy})
	require.NoError(t, err)
	var out strings.Builder
	terminal := &prompter{in: bufio.NewScanner(input), out: &out}
	ticketGate := &gate{settings: store.Open(settingsPath), env: env, prompter: terminal, out: &out}
	ticketAgent := &agent{worktree: t.TempDir(), gate: ticketGate, out: &out}
	require.NoError(t, ticketAgent.runCalls(t.Context(), calls))
	return out.String(), ticketAgent.worktree
}

func writeSettings(t *testing.T, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "settings.json")
	require.NoError(t, os.WriteFile(path, []byte(text), 0o600))
	return path
}

func readSettings(t *testing.T, path string) *store.File {
	t.Helper()
	snapshot, err := store.Open(path).Snapshot()
	require.NoError(t, err)
	return snapshot.File()
}

func TestSavedGrantAppliesToLaterProcesses(t *testing.T) {
	opts := options{settingsPath: filepath.Join(t.TempDir(), "settings.json"), runCount: 1}
	first := runScript(t, opts, "1\n2\n")
	assert.Contains(t, first, `1) Always allow "rm -rf build" (covers rm-recursive)`)
	assert.Contains(t, first, `2) Always allow all tools of the server "notes"`)
	assert.Contains(t, first, "prompted for 3 of 11")

	saved := readSettings(t, opts.settingsPath)
	assert.Contains(t, saved.Rules(ticketBoard, store.Commands).Allow, "rm -rf build")
	assert.Contains(t, saved.Tools.Allow, "mcp__notes__*")

	second := runScript(t, opts, "")
	assert.Contains(t, second, "prompted for 1 of 11", "only the write outside the worktree asks")
	assert.Contains(t, second, "| cleaned")
	assert.Contains(t, second, "| The build is clean.")
	assert.NotContains(t, second, "deleted every note", "a deny rule takes precedence over the server's grant")
}

func TestTicketGrantIsNotSaved(t *testing.T) {
	opts := options{settingsPath: writeSettings(t, "{}"), runCount: 2}
	output := runScript(t, opts, "t1\nt2\n")
	assert.Contains(t, output, "t1) The same, for this ticket only (covers rm-recursive)")
	first, second, _ := strings.Cut(output, "== Ticket T-2")
	assert.Equal(t, 1, strings.Count(first, `ask: "rm -rf build"`))
	assert.Equal(t, 2, strings.Count(second, `ask: "rm -rf build"`))
	assert.Equal(t, &store.File{}, readSettings(t, opts.settingsPath))
}

func TestAllowOnceAsksAgain(t *testing.T) {
	output := runScript(t, options{runCount: 1}, "o\n")
	assert.Contains(t, output, "| cleaned")
	assert.Equal(t, 2, strings.Count(output, `ask: "rm -rf build"`))
}

func TestUnattendedRunRefusesWithoutPrompting(t *testing.T) {
	output := runScript(t, options{runCount: 1, unattended: true}, "o\no\n")
	assert.Contains(t, output, "| app", "an allowed call runs")
	assert.Regexp(t, `error: this run is unattended.*rm-recursive`, output)
	assert.Regexp(t, `error: this run is unattended.*outside-workspace`, output)
	assert.NotContains(t, output, "| cleaned")
	assert.NotContains(t, output, "Choice")
}

func TestBoardDoesNotLiftManagedRule(t *testing.T) {
	output := runScript(t, options{runCount: 1}, "")
	assert.Regexp(t, `deny\n.*managed.*"git push".*the runtime pushes it`, output)
	assert.NotContains(t, output, "| pushing", "no part of a denied command runs")
}

func TestManagedPathRuleAppliesToToolsAndCommands(t *testing.T) {
	output, _ := runTicket(t, writeSettings(t, `{"tools": {"allow": ["Read"]}}`), strings.NewReader(""),
		newShellCall("mkdir secrets && echo $((6*7))-private > secrets/key && echo $((6*7))-public > notes.txt"),
		newShellCall("ln -s secrets/key link"),
		call{tool: "Read", args: map[string]string{"path": "notes.txt"}},
		call{tool: "Read", args: map[string]string{"path": "secrets/key"}},
		call{tool: "Read", args: map[string]string{"path": "link"}},
		newShellCall("cd secrets && cat key"),
	)
	assert.Contains(t, output, "| 42-public")
	assert.NotContains(t, output, "42-private")
}

func TestDefaultRunLeavesNoFiles(t *testing.T) {
	directory := t.TempDir()
	for _, name := range []string{"HOME", "XDG_CONFIG_HOME", "TMPDIR"} {
		t.Setenv(name, directory)
	}
	t.Setenv("PERMISSION_SETTINGS", filepath.Join(directory, "settings.json"))
	assert.Contains(t, runScript(t, options{runCount: 2}, "1\n1\n1\n"), "T-2 prompted for 1 of 11")
	entries, err := os.ReadDir(directory)
	require.NoError(t, err)
	assert.Empty(t, entries)
}

func TestOnlyAnApprovalRunsTheCall(t *testing.T) {
	path := writeSettings(t, `{"commands": {"ask": ["touch"]}}`)
	for input, expectedToRun := range map[string]bool{
		"o\n": true, "O": true, "yes\no\n": true,
		"d\n": false, "\n": false, "": false, "1\nt1\n0\n-1\nyes": false,
	} {
		output, worktree := runTicket(t, path, strings.NewReader(input), newShellCall("touch marker"))
		_, err := os.Stat(filepath.Join(worktree, "marker"))
		assert.Equal(t, expectedToRun, err == nil, "input %q", input)
		assert.NotContains(t, output, "Always allow", "no allow rule overrides an ask rule")
	}
}

func TestInvalidSettingsAskAndAreNotOverwritten(t *testing.T) {
	const invalidText = "deny git push"
	path := writeSettings(t, invalidText)
	output := runScript(t, options{settingsPath: path, runCount: 1}, "")
	assert.Contains(t, output, "warning: "+path)
	assert.NotContains(t, output, "allow:")
	assert.Contains(t, output, "prompted for 8 of 11", "the managed rules still deny three calls")
	text, err := os.ReadFile(path)
	require.NoError(t, err)
	assert.Equal(t, invalidText, string(text))
}

func TestFailedSavePromptsAgain(t *testing.T) {
	path := writeSettings(t, "{}")
	reader, writer := io.Pipe()
	go func() {
		_, _ = io.WriteString(writer, "?\n") // blocks until the prompter reads
		_ = writer.CloseWithError(os.WriteFile(path, []byte("{"), 0o600))
	}()
	output, _ := runTicket(t, path, io.MultiReader(reader, strings.NewReader("1\nd\n")), call{tool: "mcp__notes__clear"})
	assert.Contains(t, output, "not saved: "+path)
	assert.Contains(t, output, errDeclined.Error())
}

func TestToolErrorsDoNotStopTheLoop(t *testing.T) {
	output, _ := runTicket(t, writeSettings(t, `{"tools": {"allow": ["mcp__notes"]}}`), strings.NewReader(""),
		call{tool: "mcp__notes__print"},
		call{tool: "mcp__notes__add"},
		newShellCall("exit 3"),
		call{tool: "mcp__notes__clear"},
	)
	assert.Contains(t, output, `error: unknown tool "mcp__notes__print"`)
	assert.Regexp(t, `error: .*"text"`, output)
	assert.Contains(t, output, "error: exit status 3")
	assert.Contains(t, output, "| deleted every note")
}
