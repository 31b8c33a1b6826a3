package store_test

import (
	"bufio"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/permission/permission"
	"github.com/permission/permission/store"
)

const writerVariable = "STORE_TEST_WRITER"

// TestMain lets the test binary act as another process that saves grants.
func TestMain(m *testing.M) {
	if os.Getenv(writerVariable) == "" {
		os.Exit(m.Run())
	}
	if err := saveGrants(os.Args[1], os.Args[2], os.Args[3]); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

// saveGrants allows "program 0", "program 1" and so on, and prints a line after each.
func saveGrants(path, program, count string) error {
	n, err := strconv.Atoi(count)
	for i := 0; i < n && err == nil; i++ {
		err = store.Open(path).Update(func(f *store.File) error {
			f.SaveGrant(store.Global, permission.Grant{Commands: []string{fmt.Sprint(program, " ", i)}})
			return nil
		})
		fmt.Println(i)
	}
	return err
}

func newWriterCommand(t *testing.T, s *store.Store, program string, count int, wrapper ...string) *exec.Cmd {
	t.Helper()
	self, err := os.Executable()
	require.NoError(t, err)
	wrapper = append(wrapper, self, s.Path(), program, strconv.Itoa(count))
	cmd := exec.CommandContext(t.Context(), wrapper[0], wrapper[1:]...)
	cmd.Env = append(os.Environ(), writerVariable+"=1")
	return cmd
}

func TestEightProcessesLoseNoGrant(t *testing.T) {
	t.Parallel()
	s := newStore(t, "{}")
	require.NoError(t, os.Remove(s.Path())) // they race to create it too
	var expected []string
	var writers []*exec.Cmd
	for p := range 8 {
		program := fmt.Sprint("tool", p)
		for i := range 100 {
			expected = append(expected, fmt.Sprint(program, " ", i))
		}
		cmd := newWriterCommand(t, s, program, 100)
		cmd.Stderr = os.Stderr
		require.NoError(t, cmd.Start())
		writers = append(writers, cmd)
	}
	for _, cmd := range writers {
		require.NoError(t, cmd.Wait())
	}
	assert.ElementsMatch(t, expected, loadSnapshot(t, s).File().Commands.Allow)
}

func TestKilledWriterLeavesAWholeFile(t *testing.T) {
	t.Parallel()
	s := newStore(t, "{}")
	for round := range 200 {
		writeFile(t, s, "// mine\n"+denyPushFile)
		cmd := newWriterCommand(t, s, "tool", 1<<30)
		stdout, err := cmd.StdoutPipe()
		require.NoError(t, err)
		require.NoError(t, cmd.Start())
		saves := bufio.NewScanner(stdout)
		require.True(t, saves.Scan(), "the killed writer's lock must be released")
		time.Sleep(rand.N(5 * time.Millisecond)) //nolint:gosec // a delay needs no secure random number
		require.NoError(t, cmd.Process.Kill())
		confirmedCount := 1
		for saves.Scan() {
			confirmedCount++
		}
		require.Error(t, cmd.Wait())

		rules := loadSnapshot(t, store.Open(s.Path())).File().Commands
		require.Equal(t, []string{"git push"}, rules.Deny, "round %d", round)
		require.Contains(t, []int{confirmedCount, confirmedCount + 1}, len(rules.Allow), "round %d", round)
		require.Contains(t, readFile(t, s), "// mine")
	}
}

func TestFailedWriteLeavesTheOldFile(t *testing.T) {
	skipOnWindows(t)
	old := "// " + strings.Repeat("padding ", 1000) + "\n" + denyPushFile
	s := newStore(t, old)
	out, err := newWriterCommand(t, s, "tool", 1, "sh", "-c", `ulimit -f 1 && exec "$@"`, "sh").CombinedOutput()
	require.Error(t, err)
	assert.Contains(t, string(out), "file too large")
	assertFileUnchanged(t, s, old)
	temporaryFiles, err := filepath.Glob(filepath.Join(filepath.Dir(s.Path()), ".tmp-*"))
	require.NoError(t, err)
	assert.Empty(t, temporaryFiles)
}
