//go:build unix

package store_test

import (
	"os"
	"path/filepath"
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/permission/permission"
	"github.com/permission/permission/store"
)

func TestUpdateByRootKeepsTheOwner(t *testing.T) {
	const userID, groupID = 1234, 5678
	existing := newStore(t, denyPushFile)
	if os.Chown(existing.Path(), userID, groupID) != nil {
		t.Skip("needs permission to change owners")
	}
	home := t.TempDir()
	require.NoError(t, os.Chown(home, userID, groupID))
	created := store.Open(filepath.Join(home, "config", "permission", "settings.json"))

	paths := []string{filepath.Join(home, "config"), filepath.Dir(created.Path())}
	for _, s := range []*store.Store{existing, created} {
		require.NoError(t, s.Update(setLevel("make", permission.Deny)))
		paths = append(paths, s.Path(), s.Path()+".lock")
	}
	for _, path := range paths {
		var stat syscall.Stat_t
		require.NoError(t, syscall.Stat(path, &stat))
		assert.Equal(t, []uint32{userID, groupID}, []uint32{stat.Uid, stat.Gid}, path)
	}
}
