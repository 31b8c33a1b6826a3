package fspath

import (
	"io/fs"
	"strings"
)

const (
	// maxLinkCount is the number of symbolic links that Linux follows in one path. Past it, the access itself fails.
	maxLinkCount = 40
	// unitsPerLookup is the work charged for one call to the file system.
	unitsPerLookup = 256
)

// A resolution is the state of resolving one path, component by component.
type resolution struct {
	name         string // the path so far as an fs.FS name, or "" for the root directory
	missingCount int    // the number of trailing components of name that do not exist
	linkCount    int
}

// ResolveLinks returns the access a with its symbolic links resolved as the kernel would: each component is
// resolved before a ".." that follows it, and the last need not exist. Deleting a link does not follow it.
// It reports false if there is no file system, the start of the path is not known, or no link is involved.
func (n *Normalizer) ResolveLinks(a *Access) (Access, bool) {
	if n.fsys == nil {
		return Access{}, false
	}
	name := decodeFileURL(a.Name)
	if a.Entry != "" {
		name += "/" + a.Entry
	}
	// A copy into a directory is a Delete of its Entry, and writes through a link of that name.
	followsLast := a.Operation != Delete || a.Entry != ""
	resolvedName, hasLink := n.resolveName(a.Dir, name, followsLast)
	if !hasLink {
		return Access{}, false
	}
	resolved := *a
	resolved.Name = resolvedName
	resolved.Entry = ""
	n.Normalize(&resolved)
	return resolved, !resolved.Path.IsEmpty()
}

// An AliasedPath is a path that an access matches under either of two names, as it does the workspace.
type AliasedPath struct {
	Path
	Target Path // Path with its symbolic links resolved; empty if it has none
}

// NormalizeAliased returns the normalized form of name, with its target if it passes through a symbolic link.
func (n *Normalizer) NormalizeAliased(name string) (aliased AliasedPath) {
	n.normalize(&aliased.Path, name, "", "")
	if n.fsys == nil || !aliased.IsAnchored() {
		return aliased
	}
	if resolvedName, hasLink := n.resolveName("", aliased.String(), true); hasLink {
		aliased.Target = n.NormalizeName("", resolvedName)
	}
	return aliased
}

// resolveName returns the absolute path that name in dir leads to, and whether a link was followed.
func (n *Normalizer) resolveName(dir, name string, followsLast bool) (string, bool) {
	name = expandHome(dir, name)
	var state resolution
	if !strings.HasPrefix(name, "/") {
		hasOwnStart := strings.HasPrefix(name, "~") || strings.HasPrefix(name, UnknownPart) || isWindowsName(name)
		if hasOwnStart || !strings.HasPrefix(dir, "/") {
			return "", false
		}
		state = n.resolveDir(dir)
	}
	n.follow(&state, name, followsLast)
	return "/" + state.name, state.linkCount > 0
}

// expandHome replaces the "~" that starts name with the home directory that dir is in, if there is one.
// The process environment is not available here.
func expandHome(dir, name string) string {
	if !strings.HasPrefix(name, "~/") {
		return name
	}
	home := Parse("", dir)
	if home.homeDepth == 0 {
		return name
	}
	home.segments = home.segments[:home.homeDepth]
	return home.String() + name[1:]
}

func (n *Normalizer) resolveDir(dir string) resolution {
	if dir != n.resolvedDirName {
		n.resolvedDirName = dir
		n.resolvedDir = resolution{}
		n.follow(&n.resolvedDir, dir, true)
	}
	return n.resolvedDir
}

// follow advances state over the components of name.
func (n *Normalizer) follow(state *resolution, name string, followsLast bool) {
	for name != "" && n.consume(len(state.name)+unitsPerSegment) {
		component, rest, hasSlash := strings.Cut(name, "/")
		name = rest
		switch component {
		case "", ".":
		case "..":
			state.leaveDirectory()
		default:
			state.enter(component)
			if hasSlash || followsLast {
				n.followLink(state)
			}
		}
	}
}

// followLink replaces the last component of state with its target, if it is a symbolic link.
func (n *Normalizer) followLink(state *resolution) {
	if state.missingCount > 0 || isProcessSpecific(state.name) || !n.consume(unitsPerLookup) {
		return
	}
	info, err := n.fsys.Lstat(state.name)
	if err != nil {
		state.missingCount = 1
		return
	}
	if info.Mode()&fs.ModeSymlink == 0 || state.linkCount == maxLinkCount {
		return
	}
	target, err := n.fsys.ReadLink(state.name)
	if err != nil {
		return
	}
	state.linkCount++
	state.leaveDirectory()
	if strings.HasPrefix(target, "/") {
		state.name = ""
	}
	n.follow(state, target, true)
}

// isProcessSpecific reports whether the link name would lead elsewhere for the command than for this process.
func isProcessSpecific(name string) bool {
	return strings.HasPrefix(name, "proc/") || strings.HasPrefix(name, "dev/std") || strings.HasPrefix(name, "dev/fd")
}

func (r *resolution) enter(component string) {
	if r.name != "" {
		component = r.name + "/" + component
	}
	r.name = component
	if r.missingCount > 0 {
		r.missingCount++
	}
}

func (r *resolution) leaveDirectory() {
	r.name = r.name[:max(strings.LastIndexByte(r.name, '/'), 0)]
	r.missingCount = max(r.missingCount-1, 0)
}
