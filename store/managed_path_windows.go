package store

import (
	"path/filepath"

	"golang.org/x/sys/windows"
)

// getSystemConfigDirectory asks the system, because a caller can change the ProgramData variable.
func getSystemConfigDirectory() string {
	directory, err := windows.KnownFolderPath(windows.FOLDERID_ProgramData, windows.KF_FLAG_DEFAULT)
	if err != nil {
		return `C:\ProgramData`
	}
	return filepath.Clean(directory)
}
