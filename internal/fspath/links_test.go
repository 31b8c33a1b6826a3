package fspath

import (
	"io/fs"
	"os"
	"path/filepath"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/permission/permission/internal/budget"
)

func newLinkedFS() fstest.MapFS {
	fsys := fstest.MapFS{"home/dev/app/main.go": {}, "home/dev/.ssh/id_rsa": {}, "etc/app/config": {}}
	for name, target := range map[string]string{
		"home/dev/app/key":      "../.ssh/id_rsa",
		"home/dev/app/chain":    "key",
		"home/dev/app/conf":     "/etc/app",
		"home/dev/app/dangling": "../.bashrc",
		"link":                  "home/dev/app",
		"dev/stdout":            "/home/dev/log",
	} {
		fsys[name] = &fstest.MapFile{Mode: fs.ModeSymlink, Data: []byte(target)}
	}
	return fsys
}

func TestResolveLinks(t *testing.T) {
	for _, row := range []struct {
		access   Access
		expected string // empty if no link is involved
	}{
		{Access{Name: "main.go"}, ""},
		{Access{Name: "missing/file"}, ""},
		{Access{Name: "key"}, "/home/dev/.ssh/id_rsa"},
		{Access{Name: "chain"}, "/home/dev/.ssh/id_rsa"},
		{Access{Name: "~/app/key"}, "/home/dev/.ssh/id_rsa"},
		{Access{Name: "/link/key"}, "/home/dev/.ssh/id_rsa"},
		{Access{Name: "missing/../key"}, "/home/dev/.ssh/id_rsa"},
		{Access{Name: "conf/../hosts"}, "/etc/hosts"},
		{Access{Name: "conf/new/file", Operation: Write}, "/etc/app/new/file"},
		{Access{Name: "dangling", Operation: Write}, "/home/dev/.bashrc"},
		{Access{Name: "conf", Operation: Delete}, ""},
		{Access{Name: "conf/", Operation: Delete}, "/etc/app"},
		{Access{Name: "conf", Entry: "a", Operation: Delete}, "/etc/app/a"},
		{Access{Name: "conf/*", IsGlob: true}, "/etc/app/*"},
		{Access{Name: "\x00/key"}, ""},
		{Access{Name: "/dev/stdout", Operation: Write}, ""},
	} {
		var normalizer Normalizer
		normalizer.Reset(newLinkedFS(), nil)
		row.access.Dir = "/home/dev/app"
		resolved, hasLink := normalizer.ResolveLinks(&row.access)
		assert.Equal(t, row.expected, resolved.Path.String(), row.access.Name)
		assert.Equal(t, row.expected != "", hasLink, row.access.Name)
	}
}

func TestResolveLinksNeedsAFileSystem(t *testing.T) {
	var normalizer Normalizer
	_, hasLink := normalizer.ResolveLinks(&Access{Name: "/link"})
	assert.False(t, hasLink)
}

func TestNormalizeAliased(t *testing.T) {
	var normalizer Normalizer
	normalizer.Reset(newLinkedFS(), new(budget.Budget))
	assert.Zero(t, normalizer.NormalizeAliased("/home/dev/app").Target)
	target := normalizer.NormalizeAliased("/link").Target
	assert.Equal(t, "/home/dev/app", target.String())
}

func TestLinkLoopIsBounded(t *testing.T) {
	dir := t.TempDir()
	require.NoError(t, os.Symlink("loop/loop", filepath.Join(dir, "loop")))
	var normalizer Normalizer
	var work budget.Budget
	normalizer.Reset(os.DirFS("/"), &work)
	resolved, _ := normalizer.ResolveLinks(&Access{Dir: dir, Name: "loop"})
	assert.Equal(t, "loop", resolved.Path.Base())
	assert.False(t, work.IsExhausted())
}
