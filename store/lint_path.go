package store

import (
	"fmt"
	"slices"
	"strings"

	"github.com/permission/permission/internal/toolrule"
)

// rootDirectories are the usual entries of a system's root directory, in lower case.
var rootDirectories = []string{
	"app", "applications", "bin", "boot", "data", "dev", "etc", "home", "lib", "lib64", "library", "media", "mnt", "nix", "opt",
	"private", "proc", "root", "run", "sbin", "snap", "srv", "sys", "system", "tmp", "users", "usr", "var", "volumes",
	"workspace", "workspaces",
}

// lintAbsolutePath reports a pattern such as "/src/**". In a gitignore file and
// in Claude Code it is relative to the project, but here it is absolute.
func lintAbsolutePath(rule string) Finding {
	if kind := toolrule.ParseKind(rule); kind != toolrule.ReadPath && kind != toolrule.EditPath {
		return Finding{}
	}
	tool, rest, _ := strings.Cut(strings.TrimSpace(rule), "(")
	relative, isAbsolute := strings.CutPrefix(strings.TrimSuffix(rest, ")"), "/")
	firstSegment, _, _ := strings.Cut(relative, "/")
	isDeliberate := firstSegment == "" || firstSegment == "**" || slices.Contains(rootDirectories, strings.ToLower(firstSegment))
	if !isAbsolute || isDeliberate {
		return Finding{}
	}
	return Finding{
		Kind:    AbsolutePath,
		Message: fmt.Sprintf("is an absolute path; write %[1]s(./%[2]s) for the workspace, or %[1]s(//%[2]s) to confirm", tool, relative),
	}
}
