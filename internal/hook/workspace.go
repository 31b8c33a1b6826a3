package hook

import (
	"cmp"
	"slices"

	"github.com/permission/permission/internal/fspath"
)

// findWorkspaceIn returns a Host.findWorkspace that reads variable, and falls back to the call's directory.
func findWorkspaceIn(variable string) func(*payload, Process) string {
	return func(p *payload, process Process) string { return cmp.Or(process.Getenv(variable), p.Cwd) }
}

// findCursorWorkspace returns the root that contains the call's directory, or else the first root.
func findCursorWorkspace(p *payload, _ Process) string {
	if len(p.WorkspaceRoots) == 0 {
		return p.Cwd
	}
	index := slices.IndexFunc(p.WorkspaceRoots, func(root string) bool {
		return fspath.Parse("", root).Contains(fspath.Parse("", p.Cwd))
	})
	return p.WorkspaceRoots[max(index, 0)]
}
