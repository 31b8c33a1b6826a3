package hosttest

import (
	"context"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

// commandTimeout is far above the few seconds that a session takes, so that a loaded machine does not fail.
const commandTimeout = 3 * time.Minute

// A machine is a scratch home directory with one host, the permission program and a project.
type machine struct {
	t        *testing.T
	host     host
	model    *mockModel
	modelURL string
	home     string
	project  string
	program  string
	env      []string // the whole environment of every process
}

func newMachine(t *testing.T, h host) *machine {
	t.Helper()
	if installDirectory == "" {
		t.Skip("start these tests with hosttest/run")
	}
	require.NoError(t, checkIsolation())

	// Not t.TempDir: its name is too long for a socket, and a host's helper processes may outlive the test.
	home, err := os.MkdirTemp(filepath.Join(installDirectory, "homes"), "") //nolint:usetesting // the script "run" removes it
	require.NoError(t, err)
	m := &machine{t: t, host: h, home: home, model: &mockModel{api: h.api}}
	m.project = filepath.Join(home, "project")
	m.program = filepath.Join(home, "my tools", "permission")
	server := httptest.NewServer(m.model)
	t.Cleanup(server.Close)
	m.modelURL = server.URL

	placeholders := strings.NewReplacer("{url}", server.URL, "{mcp}", filepath.Join(installDirectory, "hosttest"), "{project}", m.project)
	m.writeFile("tmp/.keep", "")
	m.env = []string{"HOME=" + home, "PATH=" + os.Getenv("PATH"), "TMPDIR=" + filepath.Join(home, "tmp"), "SHELL=/bin/bash"}
	for _, variable := range h.env {
		m.env = append(m.env, placeholders.Replace(variable))
	}
	for path, content := range h.files {
		m.writeFile(path, placeholders.Replace(content))
	}
	m.writeFile("my tools/.keep", "")
	require.NoError(t, os.Symlink(filepath.Join(installDirectory, "permission"), m.program))
	m.writeFile("project/README.md", "A project.\n")
	m.requireSuccess("git", "init", "--quiet")
	return m
}

// writeFile creates an executable file at path, which is relative to the home directory.
func (m *machine) writeFile(path, content string) {
	m.t.Helper()
	path = filepath.Join(m.home, path)
	require.NoError(m.t, os.MkdirAll(filepath.Dir(path), 0o700))
	require.NoError(m.t, os.WriteFile(path, []byte(content), 0o700)) //nolint:gosec // one of the files is a program
}

func (m *machine) readFile(path string) string {
	m.t.Helper()
	content, err := os.ReadFile(filepath.Join(m.home, path))
	require.NoError(m.t, err)
	return string(content)
}

func (m *machine) newCommand(program string, args ...string) *exec.Cmd {
	ctx, cancel := context.WithTimeout(m.t.Context(), commandTimeout)
	m.t.Cleanup(cancel)
	cmd := exec.CommandContext(ctx, program, args...)
	cmd.Dir = m.project
	cmd.Env = m.env
	cmd.WaitDelay = 10 * time.Second
	return cmd
}

func (m *machine) runCommand(program string, args ...string) (string, error) {
	output, err := m.newCommand(program, args...).CombinedOutput()
	return string(output), err
}

func (m *machine) requireSuccess(program string, args ...string) string {
	m.t.Helper()
	output, err := m.runCommand(program, args...)
	require.NoError(m.t, err, output)
	return output
}

// installHook runs "permission install" with flags, and then does what the host requires of its user.
func (m *machine) installHook(flags ...string) {
	m.t.Helper()
	m.requireSuccess(m.program, slices.Concat([]string{"install", m.host.name}, m.host.installFlags, flags)...)
	if m.host.trustHooks != nil {
		m.host.trustHooks(m)
	}
}

// resolve returns the absolute path of a file in the project.
func (m *machine) resolve(name string) string { return filepath.Join(m.project, name) }

// runSession starts the host with modeArgs, has the model make calls, and
// returns the host's last request to the model, which contains every result.
func (m *machine) runSession(modeArgs []string, calls ...toolCall) string {
	m.t.Helper()
	m.model.setCalls(calls)
	output, err := m.runCommand(m.host.getProgramPath(), slices.Concat(m.host.args, modeArgs)...)
	m.t.Log(output, err)
	transcript := m.model.getTranscript()
	require.Equal(m.t, len(calls), strings.Count(transcript, m.host.api.resultMarker), "the number of finished tool calls")
	return transcript
}
