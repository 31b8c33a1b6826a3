package store_test

import (
	"context"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/gofrs/flock"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/permission/permission"
	"github.com/permission/permission/store"
)

func TestFileThatNeverExistedHasNoRules(t *testing.T) {
	s := store.Open(filepath.Join(t.TempDir(), "a", "settings.json"))
	assert.Equal(t, &store.File{}, loadSnapshot(t, s).File())
	assert.Equal(t, "allow policy", evaluateCommand(loadSnapshot(t, s), store.Global, "make"))
	assert.NoDirExists(t, filepath.Dir(s.Path()), "reading creates nothing")

	snapshot, err := s.RequireFile().Snapshot()
	require.ErrorContains(t, err, "settings.json does not exist")
	assert.Equal(t, "ask invalid", evaluateCommand(snapshot, store.Global, "make"))

	require.NoError(t, s.RequireFile().Update(func(*store.File) error { return nil }))
	assert.FileExists(t, s.Path())
}

func TestLostContentFailsClosedUntilAnUpdateRestoresIt(t *testing.T) {
	for name, lose := range map[string]func(path string) error{
		"deleted":       os.Remove,
		"empty":         func(path string) error { return os.Truncate(path, 0) },
		"white space":   func(path string) error { return os.WriteFile(path, []byte("\ufeff \r\n"), 0o600) },
		"only comments": func(path string) error { return os.Truncate(path, int64(len("// Team"))) },
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := newStore(t, "// Team rules.\n"+denyPushFile)
			loadSnapshot(t, s)
			require.NoError(t, lose(s.Path()))
			for range 2 {
				snapshot, err := s.Snapshot()
				require.ErrorContains(t, err, "settings.json")
				assert.Equal(t, "deny deny-list", evaluateCommand(snapshot, store.Global, "git push"))
				assert.Equal(t, "ask invalid", evaluateCommand(snapshot, store.Global, "ls"))
			}
			require.NoError(t, s.Update(setLevel("make", permission.Deny)))
			assert.Equal(t, []string{"git push", "make"}, loadSnapshot(t, store.Open(s.Path())).File().Commands.Deny)
		})
	}
}

func TestUpdateFillsAnEmptyFile(t *testing.T) {
	s := newStore(t, "// mine")
	require.NoError(t, s.Update(setLevel("make", permission.Deny)))
	assert.Contains(t, readFile(t, s), "// mine\n")
	assert.Equal(t, "deny deny-list", evaluateCommand(loadSnapshot(t, store.Open(s.Path())), store.Global, "make"))
}

// A reader can see any prefix of the file while an editor rewrites it in place.
func TestNoPrefixOfAFileAllowsACommand(t *testing.T) {
	const text = "/* Team */ // rules\n" + denyPushFile
	for length := range len(text) {
		snapshot, err := store.Parse([]byte(text[:length]))
		require.Error(t, err, length)
		assert.Equal(t, "ask invalid", evaluateCommand(snapshot, store.Global, "ls"), length)
	}
}

func TestUpdateTimesOutOnAHeldLock(t *testing.T) {
	store.SetLockTimeout(t, 20*time.Millisecond)
	s := newStore(t, denyPushFile)
	lock := flock.New(s.Path() + ".lock")
	require.NoError(t, lock.Lock())
	err := s.Update(setLevel("make", permission.Deny))
	require.ErrorIs(t, err, context.DeadlineExceeded)
	require.ErrorContains(t, err, "settings.json.lock")
	require.NoError(t, lock.Unlock())
	require.NoError(t, s.Update(setLevel("make", permission.Deny)))
}

func TestDirectoryIsNotASettingsFile(t *testing.T) {
	_, err := store.Open(t.TempDir()).Snapshot()
	require.ErrorContains(t, err, "is not a regular file")
}
