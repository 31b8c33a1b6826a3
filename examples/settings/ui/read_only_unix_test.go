//go:build unix

package ui

import (
	"net/http"
	"os"
	"path/filepath"
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/permission/permission/store"
)

const nobodyUID = 65534

// dropRootPrivileges makes file modes apply to the process until the test ends.
func dropRootPrivileges(t *testing.T) {
	t.Helper()
	if os.Geteuid() != 0 {
		return
	}
	if err := syscall.Seteuid(nobodyUID); err != nil {
		t.Skipf("cannot set the effective user id to %d: %v", nobodyUID, err)
	}
	t.Cleanup(func() { require.NoError(t, syscall.Seteuid(0)) })
}

func TestReadOnlyDisk(t *testing.T) {
	dropRootPrivileges(t)
	t.Setenv("TMPDIR", "/tmp") // root's own TMPDIR may not be writable now
	t.Setenv("GOTMPDIR", "/tmp")
	const settings = `{"commands": {"deny": ["git push"]}, "boards": {"web": {}}}`
	c := newClient(t, settings, store.Global)
	setDirectoryMode := func(mode os.FileMode) { require.NoError(t, os.Chmod(filepath.Dir(c.path), mode)) }
	setDirectoryMode(0o500)
	t.Cleanup(func() { setDirectoryMode(0o700) })

	require.NoError(t, RecordBoards(store.Open(c.path), "web"), "a listed board needs no write")
	require.ErrorIs(t, RecordBoards(store.Open(c.path), "docs"), os.ErrPermission)

	c.addCommandRules("deny", "npm publish")
	c.form.Set("explain.text", "npm publish")
	assert.Equal(t, http.StatusUnprocessableEntity, c.submit("save"))
	assert.Regexp(t, `(?s)Not saved.*permission denied`, c.body)
	assert.Contains(t, c.body, `deny rule "npm publish"`, "Explain still works")
	c.assertFileText(settings)

	setDirectoryMode(0o700)
	assert.Equal(t, http.StatusOK, c.submit("save"))
	assert.Equal(t, []string{"git push", "npm publish"}, c.readSettings().Commands.Deny)
}
