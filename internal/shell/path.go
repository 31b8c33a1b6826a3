package shell

import (
	"path"
	"strings"
)

// nullDevice is how a redirect to $null or NUL is reported.
const nullDevice = "/dev/null"

// ResolvePath returns the path that name refers to in the working directory dir.
// An empty dir is unknown, and leaves name unchanged. A ".." never removes a
// leading "~", drive or unknown segment of dir.
func ResolvePath(dir, name string) string {
	if dir == "" || IsRootedPath(name) {
		return name
	}
	if dir[0] == '/' || !IsRootedPath(dir) || !strings.Contains(name, "..") && !strings.Contains(dir, "..") {
		return path.Join(dir, name)
	}
	root, relativeDir, _ := strings.Cut(dir, "/")
	relativePath := path.Join(".", relativeDir, name)
	if relativePath == "." {
		return root
	}
	return root + "/" + relativePath
}

// IsRootedPath reports whether name is independent of the working directory: it
// starts with "/", "~", a Windows drive such as `C:\`, or an unknown segment.
func IsRootedPath(name string) bool {
	return startsWithAny(name, "/~"+UnknownSegment) || HasDrivePrefix(name)
}

// ReplaceHomeVariable returns name with "~" for a leading $HOME or ${HOME}, as an expanded word has it.
func ReplaceHomeVariable(name string) string {
	for _, variable := range [...]string{"$HOME", "${HOME}"} {
		if rest, hasPrefix := strings.CutPrefix(name, variable); hasPrefix && (rest == "" || rest[0] == '/') {
			return "~" + rest
		}
	}
	return name
}

// convertWindowsDir returns a directory name with slashes for backslashes, and "C:/" for "C:".
func convertWindowsDir(dir string) string {
	if len(dir) == len("C:") && dir[1] == ':' {
		return dir + "/"
	}
	return strings.ReplaceAll(dir, `\`, "/")
}

// HasDrivePrefix reports whether name starts like C:\ or C:/.
func HasDrivePrefix(name string) bool {
	return len(name) >= 3 && isLetter(name[0]) && name[1] == ':' && startsWithAny(name[2:], `/\`)
}
