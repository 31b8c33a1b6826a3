//go:build unix

package projects

import (
	"context"
	"flag"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/permission/permission"
)

var projectCount = flag.Int("projects", 40, "the number of projects to generate")

// realPrograms are the only programs on the PATH besides the recorder.
var realPrograms = []string{"sh", "bash", "env", "cat", "dirname", "rm", "true", "make", "node", "npm"}

// createBinDirectory returns a directory with realPrograms and a git that appends its arguments to $GIT_LOG.
func createBinDirectory(t *testing.T) string {
	t.Helper()
	dir := t.TempDir()
	for _, name := range realPrograms {
		program, err := exec.LookPath(name)
		if err != nil {
			t.Skipf("%s is not installed", name)
		}
		require.NoError(t, os.Symlink(program, filepath.Join(dir, name)))
	}
	writeFiles(t, dir, map[string]string{"git": "#!/bin/sh\necho \"$*\" >>\"$GIT_LOG\"\n"})
	return dir
}

func writeFiles(t *testing.T, dir string, files map[string]string) {
	t.Helper()
	for name, text := range files {
		name = filepath.Join(dir, name)
		require.NoError(t, os.MkdirAll(filepath.Dir(name), 0o700))
		require.NoError(t, os.WriteFile(name, []byte(text), 0o700)) //nolint:gosec // Scripts must be executable.
	}
}

// runCommand runs command in dir, and returns the arguments that git received.
func runCommand(t *testing.T, binDir, dir, command string) string {
	t.Helper()
	home := t.TempDir()
	logFile := filepath.Join(home, "git.log")
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	process := exec.CommandContext(ctx, filepath.Join(binDir, "bash"), "-c", command)
	process.Dir = dir
	process.Env = []string{"PATH=" + binDir, "HOME=" + home, "GIT_LOG=" + logFile, "npm_config_offline=true", "npm_config_update_notifier=false"}
	output, err := process.CombinedOutput()
	require.NoError(t, err, "%s\n%s", command, output)
	log, err := os.ReadFile(logFile)
	require.NoError(t, err, "%s\n%s", command, output)
	return strings.TrimSpace(string(log))
}

func TestDecisionMatchesWhatRuns(t *testing.T) {
	binDir := createBinDirectory(t)
	lists, err := permission.Compile(permission.Settings{Commands: permission.Rules{Deny: []string{"git push"}}})
	require.NoError(t, err)
	for seed := range uint64(*projectCount) { //nolint:gosec // The count is small.
		subcommand, expected := "push", permission.Deny
		if seed%4 == 0 {
			subcommand, expected = "status", permission.Allow
		}
		files, command := generateProject(seed, "git "+subcommand)
		dir := t.TempDir()
		writeFiles(t, dir, files)

		decision := permission.Evaluate(permission.Request{Command: command, Dir: dir, FS: os.DirFS("/")}, lists, nil, permission.Env{})
		require.Equal(t, subcommand, runCommand(t, binDir, dir, command), "seed %d", seed)
		assert.Equal(t, expected, decision.Level, "seed %d: %s\n%+v\n%q", seed, command, decision, files)
	}
}
