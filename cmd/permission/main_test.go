package main

import (
	"bytes"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
	"github.com/spf13/cobra"
	"github.com/stretchr/testify/assert"
)

// TestMain makes the test binary act as the program, with managed rules from
// $WORK/etc/managed.json instead of the system's path.
func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"permission": func() {
		os.Exit(runMain(filepath.Join(os.Getenv("WORK"), "etc", "managed.json")))
	}})
}

func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir: "testdata",
		Setup: func(env *testscript.Env) error {
			env.Setenv(settingsVariable, filepath.Join(env.WorkDir, "settings.json"))
			env.Setenv("GORACE", "atexit_sleep_ms=0") // or under -race each run lingers for a second
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"exits": checkExitStatus},
	})
}

// checkExitStatus is the script command "exits STATUS ARG...", which runs permission and checks its exit status.
func checkExitStatus(ts *testscript.TestScript, _ bool, args []string) {
	err := ts.Exec("permission", args[1:]...)
	status := 0
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		status = exit.ExitCode()
	} else {
		ts.Check(err)
	}
	if strconv.Itoa(status) != args[0] {
		ts.Fatalf("exit status %d, expected %s", status, args[0])
	}
}

func TestPanicExitsWithTheStatusThatBlocks(t *testing.T) {
	var stderr bytes.Buffer
	a := &app{stderr: &stderr}
	root := &cobra.Command{Run: func(*cobra.Command, []string) { panic("boom") }}
	root.SetArgs([]string{})
	assert.Equal(t, exitError, a.run(root))
	assert.Equal(t, "permission: internal error: boom\n", stderr.String())
}

func TestEscapeControlChars(t *testing.T) {
	assert.Equal(t, `é "a\b" \x1b[2J\r\n\u202e\u009b\xff`, escapeControlChars("é \"a\\b\" \x1b[2J\r\n\u202e\u009b\xff"))
}
