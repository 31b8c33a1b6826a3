package fspath

import (
	"strings"

	"github.com/permission/permission/internal/shell"
)

// uncDrive is the drive of a path such as \\server\share.
const uncDrive = '\\'

// isWindowsName reports whether name has a start that only Windows uses. In other names, "\" is an ordinary character.
func isWindowsName(name string) bool {
	if len(name) > 1 && name[1] == '\\' {
		return strings.IndexByte(`\~`+UnknownPart, name[0]) >= 0
	}
	return shell.HasDrivePrefix(name)
}

// cutDrive returns the drive of a Windows name, or 0, and the rest of the name with "/" as the separator.
func cutDrive(name string) (drive byte, rest string) {
	name = strings.ReplaceAll(name, `\`, "/")
	if strings.HasPrefix(name, "//?/") || strings.HasPrefix(name, "//./") {
		name = name[len("//?/"):]
	}
	if len(name) > 2 && name[0] == '/' && name[2] == '/' && shell.HasDrivePrefix(name[1:2]+":/") { // Git Bash writes C:\x as /c/x
		name = name[1:2] + ":" + name[2:]
	}
	switch {
	case shell.HasDrivePrefix(name):
		return strings.ToUpper(name[:1])[0], name[2:]
	case strings.HasPrefix(name, "//"):
		return uncDrive, name
	}
	return 0, name
}

// trimWindowsSegment removes what Windows ignores when it finds a file: a stream name, and trailing dots and spaces.
func trimWindowsSegment(segment string) string {
	if segment == ".." {
		return segment
	}
	segment, _, _ = strings.Cut(segment, ":")
	return strings.TrimRight(segment, ". ")
}
