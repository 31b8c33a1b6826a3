// Package protected finds the built-in dangers of a file access: changing a protected path,
// reading a secret, and writing outside the workspace.
package protected

import (
	"github.com/permission/permission/internal/fspath"
	"github.com/permission/permission/internal/pathpattern"
)

// A Scope contains the paths that depend on the request and on the host.
type Scope struct {
	Workspace fspath.AliasedPath   // it may be empty
	GatePaths []fspath.AliasedPath // the gate's own files, and those that the host protects
}

// AppendDangers appends the id of each danger of a, which must be normalized, most specific first.
func AppendDangers(ids []string, a *fspath.Access, s *Scope) []string {
	var dangers dangerSet
	switch {
	case a.Path.IsEmpty() || a.Path.IsStream():
	case a.Operation.IsWrite():
		dangers = findWriteDangers(a, s)
	default:
		dangers = findReadDangers(a)
	}
	for i := 0; dangers>>i != 0; i++ {
		if dangers&(1<<i) != 0 {
			ids = append(ids, dangerIDs[i])
		}
	}
	return ids
}

// A Protection says how the built-in tables protect a path.
type Protection uint8

// The protections.
const (
	Unprotected       Protection = iota
	InSystemDirectory            // only because it is somewhere in a system directory
	ProtectedByName              // it is, or is inside, a path such as ~/.ssh or .env
)

// Classify returns the protection of the path of a against its operation. The root and home directories count as Unprotected.
func Classify(a *fspath.Access) Protection {
	t := &readTable
	if a.Operation.IsWrite() {
		t = &writeTable
	}
	query := pathpattern.Query{Path: a.Path, IsGlob: a.IsGlob, IncludesAncestors: a.Operation == fspath.Delete}
	switch t.find(&query).dangers &^ rootOrHome {
	case 0:
		return Unprotected
	case systemDirectory:
		return InSystemDirectory
	default:
		return ProtectedByName
	}
}

func findReadDangers(a *fspath.Access) dangerSet {
	if a.Operation == fspath.Load && a.IsOptionValue {
		return 0
	}
	query := pathpattern.Query{Path: a.Path, IsGlob: a.IsLikelyGlob(), IncludesAncestors: includesSecretsBeneath(a)}
	found := readTable.find(&query)
	if found.isGeneralDirectory {
		return 0
	}
	if a.Operation == fspath.Load || a.IsSummarized || a.Operation == fspath.Unknown && a.IsOptionValue {
		return found.dangers &^ dotenvFile
	}
	return found.dangers
}

// includesSecretsBeneath reports whether the read a counts as a read of the secrets beneath its path. A tool does not say
// whether it recurses, so most reads do. The root directory never counts, and a home directory only if it is copied.
func includesSecretsBeneath(a *fspath.Access) bool {
	segmentCount := len(a.Path.Segments())
	isDirectlyInHome := a.Path.HomeDepth() > 0 && segmentCount <= a.Path.HomeDepth()+1
	switch {
	case a.IsGlob && a.Operation == fspath.Read && !a.MayBeAnyDescendant:
		return false
	case a.IsGlob && a.Path.Base() == ".*" && !isDirectlyInHome:
		return false // a project's dot directories are unlikely to include .ssh
	case a.Path.HomeDepth() > 0:
		return segmentCount > a.Path.HomeDepth() || a.Operation == fspath.ReadTree
	default:
		return segmentCount > 1 || !a.Path.IsAnchored()
	}
}

func findWriteDangers(a *fspath.Access, s *Scope) dangerSet {
	query := pathpattern.Query{Path: a.Path, IsGlob: a.IsGlob, IncludesAncestors: a.Operation == fspath.Delete || a.MayBeAnyDescendant}
	if a.IsGlob && a.Path.Base() == "*" && (a.Operation == fspath.Delete || a.Path.HomeDepth() > 0) {
		query.Path = a.Path.Parent() // all of its entries count as the directory
	}
	found := writeTable.find(&query)
	dangers := found.dangers
	if found.isGeneralDirectory && !a.Path.IsAnchored() {
		dangers = 0
	}
	if !a.Path.IsAnchored() && a.Path.Base() == fspath.UnknownPart && a.Path.Parent().Base() == "bin" {
		dangers &^= gateSettings // neither the directory nor the name suggests the gate's program
	}
	// An entry that is added to a home directory, or to an implied directory, is checked under its own name.
	if a.Operation == fspath.WriteInto && (a.Path.HomeDepth() > 0 || !a.HasWord) {
		dangers &^= rootOrHome
	}
	if dangers&systemDirectory != 0 && (found.isTemporary || a.Path.HomeDepth() > 0 || s.isInProjectWorkspace(a.Path)) {
		dangers &^= systemDirectory // such as /var/tmp, /root or a project in /usr/src
	}
	if dangers&dotenvFile != 0 && found.isTemporary && !s.isNearWorkspace(a) {
		dangers &^= dotenvFile // a test fixture
	}
	if s.reachesGatePath(a, &query) {
		dangers |= gateSettings
	}
	if s.isOutsideWorkspace(a) && (!found.isTemporary || s.isNearWorkspace(a)) {
		dangers |= outsideWorkspace &^ found.exemptions
	}
	return dangers
}

// IsTemporary reports whether the file of a, which must be normalized, is the null device,
// a standard stream, or a temporary file that is not in the workspace.
func IsTemporary(a *fspath.Access, s *Scope) bool {
	if a.Path.IsStream() {
		return !a.Path.IsNetworkDevice()
	}
	return a.Path.IsAnchored() && findTemporary(a.Path, a.IsGlob).isTemporary && !s.isNearWorkspace(a)
}

func findTemporary(path fspath.Path, isGlob bool) properties {
	return writeTable.find(&pathpattern.Query{Path: path, IsGlob: isGlob})
}
