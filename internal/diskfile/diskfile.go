// Package diskfile handles a user's files on disk: their type, links, owner, lock and atomic replacement.
// Package userfile decodes their content.
package diskfile

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/moby/sys/atomicwriter"

	"github.com/permission/permission/internal/userfile"
)

// Read returns the text of the regular file at path, as [userfile.Read] does.
// The error matches fs.ErrNotExist only if nothing is at path.
func Read(path string, limitMiB int64) ([]byte, error) {
	info, err := os.Stat(path)
	if err != nil {
		if target, linkErr := os.Readlink(path); linkErr == nil {
			return nil, fmt.Errorf("%s links to %s, which cannot be read; restore that file or remove the link", path, target)
		}
		return nil, err
	}
	if !info.Mode().IsRegular() {
		return nil, fmt.Errorf("%s is not a regular file", path) // opening a FIFO would block
	}
	return userfile.Read(path, limitMiB)
}

// Replace writes the file at path atomically, keeping its mode, its owner and any
// symbolic link to it. It creates a missing file and its directories.
func Replace(path string, text []byte) error {
	path = ResolveLinks(path)
	if err := CreateDirectory(filepath.Dir(path)); err != nil {
		return err
	}
	mode := fs.FileMode(0o600)
	if info, err := os.Stat(path); err == nil {
		mode = info.Mode().Perm()
	}
	owner := StatNearest(path)
	if err := atomicwriter.WriteFile(path, text, mode); err != nil {
		return fmt.Errorf("cannot write %s: %w", path, err)
	}
	syncDirectory(filepath.Dir(path))
	return SetOwner(path, owner)
}

// syncDirectory makes a rename in path durable. It ignores errors: not every
// system can sync a directory, and the rename has succeeded in either case.
func syncDirectory(path string) {
	if directory, err := os.Open(path); err == nil {
		_ = directory.Sync()
		_ = directory.Close()
	}
}

// CreateDirectory creates path and its missing parents, each with the owner of its own parent.
func CreateDirectory(path string) error {
	parent := filepath.Dir(path)
	if Exists(path) || parent == path {
		return nil
	}
	if err := CreateDirectory(parent); err != nil {
		return err
	}
	if err := os.MkdirAll(path, 0o700); err != nil {
		return err
	}
	return SetOwner(path, StatNearest(parent))
}

// StatNearest describes path, or its directory if path does not exist. It returns nil if neither does.
func StatNearest(path string) fs.FileInfo {
	for _, candidate := range []string{path, filepath.Dir(path)} {
		if info, err := os.Stat(candidate); err == nil {
			return info
		}
	}
	return nil
}

// Exists reports whether there is a file or directory at path.
func Exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

// ResolveLinks follows symbolic links, if path exists.
func ResolveLinks(path string) string {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		return target
	}
	return path
}

// ListAliases returns the paths by which a request can name the file at path.
func ListAliases(path string) []string {
	absolute, err := filepath.Abs(path)
	if err != nil {
		return nil
	}
	home, _ := os.UserHomeDir() // without one, no path is inside it
	var aliases []string
	for _, alias := range slices.Compact([]string{absolute, ResolveLinks(absolute)}) {
		aliases = append(aliases, alias)
		// The evaluator reads no environment, so it cannot expand ~ itself.
		if relative, err := filepath.Rel(home, alias); err == nil && filepath.IsLocal(relative) {
			aliases = append(aliases, "~/"+filepath.ToSlash(relative))
		}
	}
	return aliases
}
