package protected

import (
	"github.com/permission/permission/internal/fspath"
	"github.com/permission/permission/internal/pathpattern"
)

// matchEitherName reports whether test accepts a path or the target of its symbolic links.
func matchEitherName(aliased *fspath.AliasedPath, test func(fspath.Path) bool) bool {
	return test(aliased.Path) || !aliased.Target.IsEmpty() && test(aliased.Target)
}

// reachesGatePath reports whether the write a, whose query is q, may change one of s.GatePaths.
func (s *Scope) reachesGatePath(a *fspath.Access, q *pathpattern.Query) bool {
	// "find . -name '*.go' -exec sed -i …" is routine, even if the project contains a protected file.
	includesAncestors := q.IncludesAncestors && (!a.MayBeAnyDescendant || a.Name != ".")
	reaches := func(gatePath fspath.Path) bool {
		location := pathpattern.Locate(q, gatePath)
		return location.IsInside || location.IsAncestor && includesAncestors
	}
	for _, gatePath := range s.GatePaths {
		if len(gatePath.Segments()) > 0 && matchEitherName(&gatePath, reaches) {
			return true
		}
	}
	return false
}

// isInProjectWorkspace reports whether path is in the workspace, and the workspace is not a whole top-level directory.
func (s *Scope) isInProjectWorkspace(path fspath.Path) bool {
	return matchEitherName(&s.Workspace, func(workspace fspath.Path) bool {
		return len(workspace.Segments()) > 1 && workspace.Contains(path)
	})
}

// isOutsideWorkspace reports whether there is a workspace, and the path of a is known not to be in it.
func (s *Scope) isOutsideWorkspace(a *fspath.Access) bool {
	if !s.Workspace.IsAnchored() || !a.Path.IsAnchored() {
		return false
	}
	return !matchEitherName(&s.Workspace, func(workspace fspath.Path) bool {
		if !a.Path.HasUnknown() {
			return workspace.Contains(a.Path)
		}
		location := pathpattern.Locate(&pathpattern.Query{Path: a.Path}, workspace)
		return location.IsInside || location.IsAncestor && !location.IsCertain
	})
}

// isNearWorkspace reports whether the temporary path of a belongs to a project that is itself in a temporary directory:
// with the workspace /tmp/repo/a, /tmp/repo/b does and /tmp/log.txt does not.
func (s *Scope) isNearWorkspace(a *fspath.Access) bool {
	return matchEitherName(&s.Workspace, func(workspace fspath.Path) bool {
		if workspace.Contains(a.Path) {
			return len(workspace.Segments()) > 1
		}
		if a.Operation == fspath.Delete && a.Path.Contains(workspace) {
			return true
		}
		common := findTemporary(workspace.FindCommonAncestor(a.Path), false)
		return common.isTemporary && !common.isTemporaryDirectory
	})
}
