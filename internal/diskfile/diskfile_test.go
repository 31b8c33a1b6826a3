package diskfile_test

import (
	"io/fs"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/permission/permission/internal/diskfile"
)

func TestReplaceKeepsTheModeAndTheLink(t *testing.T) {
	target := filepath.Join(t.TempDir(), "new", "directory", "target")
	link := filepath.Join(t.TempDir(), "link")
	require.NoError(t, diskfile.Replace(target, []byte("old")))
	require.NoError(t, os.Chmod(target, 0o400))
	require.NoError(t, os.Symlink(target, link))

	require.NoError(t, diskfile.Replace(link, []byte("new")))
	text, err := diskfile.Read(target, 1)
	require.NoError(t, err)
	assert.Equal(t, "new", string(text))
	assert.Equal(t, fs.FileMode(0o400), diskfile.StatNearest(target).Mode())
}

func TestReadTellsAMissingFileFromAnUnusableOne(t *testing.T) {
	directory := t.TempDir()
	missing := filepath.Join(directory, "missing")
	link := filepath.Join(directory, "link")
	require.NoError(t, os.Symlink(missing, link))

	_, err := diskfile.Read(missing, 1)
	require.ErrorIs(t, err, fs.ErrNotExist)
	_, err = diskfile.Read(link, 1)
	require.ErrorContains(t, err, "links to")
	require.NotErrorIs(t, err, fs.ErrNotExist)
	_, err = diskfile.Read(directory, 1)
	require.ErrorContains(t, err, "not a regular file")
}

func TestListAliasesIncludesTheHomeRelativePath(t *testing.T) {
	home := diskfile.ResolveLinks(t.TempDir())
	t.Setenv("HOME", home)
	path := filepath.Join(home, "bin", "tool")
	assert.Equal(t, []string{path, "~/bin/tool"}, diskfile.ListAliases(path))
}
