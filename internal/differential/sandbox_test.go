//go:build unix

package differential

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

var (
	recorders    = []string{"git", "ok", "other"}
	realPrograms = []string{"sh", "bash", "env", "xargs", "timeout", "nice", "nohup", "stdbuf", "setsid", "flock", "find", "cat", "tee", "chmod", "mkdir", "head", "cp", "touch"}
)

// The separators in the log of the recorders.
const (
	callSeparator = "\x1e"
	wordSeparator = "\x1f"
)

// A call is the name and the arguments of a recorder that ran.
type call []string

// A sandbox is a temporary directory whose PATH has only recorders and realPrograms.
type sandbox struct {
	binDir  string
	homeDir string
	workDir string // in homeDir
	logFile string
}

func newSandbox(t *testing.T) sandbox {
	t.Helper()
	root := t.TempDir()
	s := sandbox{
		binDir:  filepath.Join(root, "bin"),
		homeDir: filepath.Join(root, "home"),
		workDir: filepath.Join(root, "home", "project"),
		logFile: filepath.Join(root, "log"),
	}
	require.NoError(t, os.Mkdir(s.binDir, 0o700))
	for _, name := range realPrograms {
		if path, err := exec.LookPath(name); err == nil {
			require.NoError(t, os.Symlink(path, filepath.Join(s.binDir, name)))
		}
	}
	for _, name := range recorders {
		// It writes once, so that the calls in a pipeline do not interleave.
		script := fmt.Sprintf("#!/bin/sh\nIFS='%[1]s'\nprintf '%%s%[2]s' \"%[3]s%[1]s$*\" >>%[4]s\n",
			wordSeparator, callSeparator, name, addSingleQuotes(s.logFile))
		require.NoError(t, os.WriteFile(filepath.Join(s.binDir, name), []byte(script), 0o700)) //nolint:gosec // A recorder must be executable.
	}
	return s
}

// reset empties the log and the home directory, and creates two files in workDir for globs to match.
func (s sandbox) reset(t *testing.T) {
	t.Helper()
	require.NoError(t, os.RemoveAll(s.homeDir))
	require.NoError(t, os.MkdirAll(s.workDir, 0o700))
	for _, file := range []string{s.logFile, filepath.Join(s.workDir, "push"), filepath.Join(s.workDir, "git")} {
		require.NoError(t, os.WriteFile(file, nil, 0o600))
	}
}

// runProgram runs argv in workDir with extraEnv, and returns its standard output.
// It kills the process group after timeout, because a mutation can make a loop endless.
func (s sandbox) runProgram(t *testing.T, timeout time.Duration, extraEnv []string, argv ...string) string {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), timeout)
	defer cancel()
	var stdout bytes.Buffer
	cmd := exec.CommandContext(ctx, argv[0], argv[1:]...)
	cmd.Dir = s.workDir
	cmd.Env = append([]string{"PATH=" + s.binDir, "HOME=" + s.homeDir}, extraEnv...)
	cmd.Stdout = &stdout
	cmd.Stderr = new(bytes.Buffer) // Wait then waits for every background job that has it open
	cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true}
	cmd.WaitDelay = time.Second
	require.NoError(t, cmd.Start())
	_ = cmd.Wait() // many scripts fail
	_ = syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL)
	return stdout.String()
}

// runScript runs script in a POSIX shell, and returns the recorded calls.
func (s sandbox) runScript(t *testing.T, shellPath, script string) []call {
	t.Helper()
	s.reset(t)
	s.runProgram(t, time.Second, nil, shellPath, "-c", script)
	return s.readCalls(t)
}

func (s sandbox) readCalls(t *testing.T) []call {
	t.Helper()
	log, err := os.ReadFile(s.logFile)
	require.NoError(t, err)
	var calls []call
	for record := range strings.SplitSeq(string(log), callSeparator) {
		if record != "" {
			calls = append(calls, strings.Split(record, wordSeparator))
		}
	}
	return calls
}

// getSubcommand returns git's subcommand, skipping the options that the templates use.
func (c call) getSubcommand() string {
	for args := c[1:]; c[0] == "git" && len(args) > 0; args = args[1:] {
		if args[0] == "-C" && len(args) > 1 {
			args = args[1:]
		} else if args[0] != "--no-pager" {
			return args[0]
		}
	}
	return ""
}

func (c call) isDenied() bool { return c.getSubcommand() == "push" }

// isUnlisted reports whether no allow rule matches c. It ignores words that are
// not a subcommand at all, such as {status,} in dash.
func (c call) isUnlisted() bool {
	return c[0] == "other" || c.isDenied() || c.getSubcommand() == "fetch"
}

// runScriptFile saves script in the home directory, appends its path to argv, and runs that in a UTF-8 locale.
func (s sandbox) runScriptFile(t *testing.T, timeout time.Duration, script string, argv ...string) string {
	t.Helper()
	file := filepath.Join(s.homeDir, "script")
	require.NoError(t, os.WriteFile(file, []byte(script), 0o600))
	return s.runProgram(t, timeout, []string{"LC_ALL=C.UTF-8"}, append(argv, file)...)
}
