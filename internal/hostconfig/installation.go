// Package hostconfig registers the hook in an agent host's own configuration,
// removes it, and checks that the host will run it.
package hostconfig

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"

	"github.com/permission/permission/internal/diskfile"
	"github.com/permission/permission/internal/hook"
)

const maxFileMiB = 16

// An Installation is one host's user-level configuration on this machine. Its files may not exist.
type Installation struct {
	Host *hook.Host
	Path string // the file from which the host reads hooks

	directory string
	hooksKey  string
}

// Locate returns the installation that host would use under the variables of getenv.
func Locate(host *hook.Host, getenv func(string) string) (*Installation, error) {
	directory, err := findDirectory(host.Config, getenv)
	if err != nil {
		return nil, err
	}
	if !filepath.IsAbs(directory) {
		return nil, fmt.Errorf("the configuration directory of %s, %q, is not an absolute path", host.Title, directory)
	}
	installation := &Installation{Host: host, directory: directory}
	for _, file := range host.Config.Files {
		installation.Path = filepath.Join(directory, file.Name)
		installation.hooksKey = file.HooksKey
		if diskfile.Exists(installation.Path) {
			break
		}
	}
	return installation, nil
}

func findDirectory(config hook.Config, getenv func(string) string) (string, error) {
	if directory := getenv(config.DirectoryVariable); directory != "" {
		return directory, nil
	}
	if home := getenv(config.HomeVariable); home != "" {
		return filepath.Join(home, config.Directory), nil
	}
	home, err := os.UserHomeDir()
	return filepath.Join(home, config.Directory), err
}

// IsHostPresent reports whether the host has a configuration directory, or a program on PATH.
func (in *Installation) IsHostPresent() bool {
	return diskfile.Exists(in.directory) || slices.ContainsFunc(in.Host.Config.Programs, func(name string) bool {
		_, err := exec.LookPath(name)
		return err == nil
	})
}

// readOptionalFile returns no text for a file that does not exist.
func readOptionalFile(path string) ([]byte, error) {
	text, err := diskfile.Read(path, maxFileMiB)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	return text, err
}
