//go:build unix

package permission_test

import (
	"os"
	"path/filepath"
	"syscall"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/permission/permission"
)

func TestScriptsOnRealFileSystem(t *testing.T) {
	dir := t.TempDir()
	for _, name := range []string{"fifo.sh", "Makefile", "package.json"} {
		require.NoError(t, syscall.Mkfifo(filepath.Join(dir, name), 0o600))
	}
	for name, target := range map[string]string{"loop.sh": "loop.sh", "zero.sh": "/dev/zero", "link.sh": "fifo.sh"} {
		require.NoError(t, os.Symlink(target, filepath.Join(dir, name)))
	}
	require.NoError(t, os.WriteFile(filepath.Join(dir, "ship.sh"), []byte("git push\n"), 0o600))

	prefix := "cd '" + dir + "' && "
	assertProjectLevel(t, os.DirFS("/"), permission.Allow,
		prefix+"./fifo.sh", prefix+"bash loop.sh", prefix+"./zero.sh", prefix+"source link.sh", prefix+"make", prefix+"npm run build")
	assertProjectLevel(t, os.DirFS("/"), permission.Deny, prefix+"bash ship.sh")
}
