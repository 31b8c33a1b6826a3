package fspath

import (
	"io/fs"
	"net/url"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/permission/permission/internal/budget"
	"github.com/permission/permission/internal/shell"
)

const (
	// unitsPerSegment is the work charged for storing a segment and for looking it up later.
	unitsPerSegment = 8
	// inexactFactor multiplies the work for a glob or a partly unknown path, which is compared with many patterns.
	inexactFactor = 16
	// maxRetainedSegments bounds the memory that a Normalizer keeps between requests.
	maxRetainedSegments = 4096
)

// A Normalizer normalizes the paths of one request in reusable memory. The zero value is ready to use.
// The paths that it returns are valid until Reset.
type Normalizer struct {
	fsys   fs.ReadLinkFS
	budget *budget.Budget

	segments []string // the storage of every path; the path being built is at its end
	dirName  string   // the last working directory, which the next path usually shares
	dir      Path     // dirName before finishPath

	resolvedDirName string
	resolvedDir     resolution
}

// Reset invalidates all paths, and sets the file system and the budget of the next request. Either may be nil.
// It keeps the segments of the last working directory, which depend on nothing but its name.
func (n *Normalizer) Reset(fsys fs.FS, b *budget.Budget) {
	switch {
	case cap(n.segments) > maxRetainedSegments:
		*n = Normalizer{}
	case len(n.segments) > len(n.dir.segments):
		n.segments = append(n.segments[:0], n.dir.segments...)
		n.dir.segments = slices.Clip(n.segments)
	}
	n.budget = b
	n.fsys, _ = fsys.(fs.ReadLinkFS)
	n.resolvedDirName, n.resolvedDir = "", resolution{}
}

// Normalize sets a.Path. It charges the budget for the length of the path, which also pays for
// the caller's passes over it. If the budget is exhausted, a.Path is empty.
func (n *Normalizer) Normalize(a *Access) {
	n.normalize(&a.Path, a.Dir, a.Name, a.Entry)
	if (a.IsGlob || a.Path.hasUnknown) && !n.consume(estimateInexactWork(a.Path.segments)) {
		a.Path = Path{}
	}
}

// estimateInexactWork returns the work of matching a glob or a partly unknown path. Each "**" adds a pass over it.
func estimateInexactWork(segments []string) int {
	units, passCount := 0, 1
	for _, segment := range segments {
		units += unitsPerSegment + len(segment)
		if segment == "**" {
			passCount++
		}
	}
	if units > budget.Limit/inexactFactor/passCount {
		return budget.Limit + 1 // the product could overflow
	}
	return units * inexactFactor * passCount
}

// NormalizeName returns the normalized form of name, which is resolved against dir. It is empty if both are.
func (n *Normalizer) NormalizeName(dir, name string) Path {
	var path Path
	n.normalize(&path, dir, name, "")
	return path
}

// normalize and the functions that it calls build path where it is, since copying it would be much of their cost.
func (n *Normalizer) normalize(path *Path, dir, name, entry string) {
	if dir == "" && name == "" && entry == "" || !n.consume(len(dir)+len(name)+len(entry)) {
		*path = Path{}
		return
	}
	if dir != n.dirName || n.dir.IsEmpty() {
		n.dirName = dir
		n.dir = Path{anchor: relativeAnchor}
		start := len(n.segments)
		n.appendSegments(&n.dir, start, n.appendStart(&n.dir, decodeFileURL(dir)))
	}
	*path = n.dir
	if name != "" || entry != "" {
		n.extend(path, name, entry)
	}
	n.consume(len(path.segments) * unitsPerSegment)
	finishPath(path)
}

// extend replaces path, which is the working directory, with the path of entry in name.
func (n *Normalizer) extend(path *Path, name, entry string) {
	start := len(n.segments)
	if isInsideDir(name, n.dirName) {
		n.segments = append(n.segments, path.segments...)
		name = name[len(n.dirName):]
	} else {
		name = n.appendStart(path, decodeFileURL(name))
	}
	n.appendSegments(path, start, name)
	if entry != "" {
		n.appendSegments(path, start, entry)
	}
}

// isInsideDir reports whether name starts with the absolute directory dir, whose segments need not be found again.
func isInsideDir(name, dir string) bool {
	return len(name) > len(dir) && name[len(dir)] == '/' && strings.HasPrefix(dir, "/") && strings.HasPrefix(name, dir) && !isWindowsName(name)
}

func (n *Normalizer) consume(units int) bool { return n.budget == nil || n.budget.Consume(units) }

// decodeFileURL returns the path in a file: URL. It returns any other name unchanged.
func decodeFileURL(name string) string {
	const scheme = "file:/"
	if len(name) < len(scheme) || name[4] != ':' || !strings.EqualFold(name[:len(scheme)], scheme) {
		return name
	}
	name = strings.TrimPrefix(name[len("file:"):], "//")
	if strings.HasPrefix(name, "localhost/") {
		name = name[len("localhost"):]
	}
	if decoded, err := url.PathUnescape(name); err == nil {
		name = decoded
	}
	if name != "" && shell.HasDrivePrefix(name[1:]) {
		return name[1:]
	}
	return name
}

// appendStart replaces the working directory path with the directory that name starts in,
// and stores its segments. It returns the rest of name.
func (n *Normalizer) appendStart(path *Path, name string) string {
	if path.drive != 0 || isWindowsName(name) {
		drive, rest := cutDrive(name)
		if drive != 0 {
			*path = Path{anchor: rootAnchor, drive: drive}
			return rest
		}
		name = rest
	}
	switch {
	case strings.HasPrefix(name, "/"):
		path.anchor = rootAnchor
		path.hasUnknown = false
		return name
	case strings.HasPrefix(name, "~"):
		user, rest, _ := strings.Cut(name[1:], "/")
		*path = n.appendHome(user)
		return rest
	case strings.HasPrefix(name, UnknownPart):
		*path = Path{anchor: unknownAnchor, hasUnknown: true}
		return trimUnknownStart(name)
	}
	n.segments = append(n.segments, path.segments...)
	return name
}

// trimUnknownStart removes the first segment of name if it is wholly unknown.
func trimUnknownStart(name string) string {
	rest := strings.TrimLeft(name, UnknownPart)
	if rest == "" || rest[0] == '/' {
		return rest
	}
	return name
}

// appendHome stores the segments of the directory ~user.
func (n *Normalizer) appendHome(user string) Path {
	switch {
	case user == "":
		n.segments = append(n.segments, "home", currentUser)
	case user == "root":
		n.segments = append(n.segments, user)
	case user[0] == '+' || user[0] == '-': // an entry of the shell's directory stack
		return Path{anchor: unknownAnchor, hasUnknown: true}
	default:
		n.segments = append(n.segments, "home", user)
	}
	home := Path{anchor: rootAnchor}
	home.cutSegment(user)
	return home
}

// appendSegments adds the segments of name to path, whose storage is n.segments[start:].
func (n *Normalizer) appendSegments(path *Path, start int, name string) {
	for name != "" {
		var segment string
		segment, name = path.cutSegment(name)
		if path.drive != 0 {
			segment = trimWindowsSegment(segment)
		}
		switch {
		case segment == "" || segment == ".":
		case segment == ".." && len(n.segments) > start:
			n.segments = n.segments[:len(n.segments)-1]
		case segment == "..":
			if path.anchor == relativeAnchor {
				path.anchor = unknownAnchor
			}
		case len(n.segments)-start == 2 && path.anchor == rootAnchor && isProcessLink(n.segments[start], segment):
			n.segments = n.segments[:start]
			if segment == "cwd" {
				path.anchor = unknownAnchor
			}
		default:
			n.segments = append(n.segments, segment)
		}
	}
	path.segments = slices.Clip(n.segments[start:])
}

// cutSegment is strings.Cut at "/". It also records the unusual bytes of the segment in p.
func (p *Path) cutSegment(name string) (segment, rest string) {
	for i, c := range []byte(name) {
		switch {
		case c > '/' && c < utf8.RuneSelf:
		case c == '/':
			return name[:i], name[i+1:]
		case c == UnknownPart[0]:
			p.hasUnknown = true
		case c >= utf8.RuneSelf:
			p.hasNonASCII = true
		}
	}
	return name, ""
}

// isProcessLink reports whether /first/PID/third is /proc/PID/root or /proc/PID/cwd.
func isProcessLink(first, third string) bool {
	return first == "proc" && (third == "root" || third == "cwd")
}

// finishPath removes a prefix that is an alias of the root directory, and finds the home directory.
func finishPath(path *Path) {
	if path.anchor != rootAnchor {
		return
	}
	segments := path.segments
	if len(segments) > 2 && isNamed(segments[0], "System") && isNamed(segments[1], "Volumes") && isNamed(segments[2], "Data") {
		segments = segments[3:] // macOS mounts the user's files there
	}
	if len(segments) > 1 && isNamed(segments[0], "private") {
		segments = segments[1:] // on macOS, /etc is /private/etc
	}
	path.segments, path.homeDepth = segments, findHomeDepth(segments)
}

func findHomeDepth(segments []string) uint8 {
	switch {
	case len(segments) > 1 && (isNamed(segments[0], "home") || isNamed(segments[0], "Users")):
		return 2
	case len(segments) > 0 && isNamed(segments[0], "root"):
		return 1
	case len(segments) > 2 && segments[1] == "home" && slices.Contains([]string{"var", "usr", "export"}, segments[0]):
		return 3
	}
	return 0
}

// isNamed reports whether segment is the ASCII name in any letter case.
func isNamed(segment, name string) bool {
	return len(segment) == len(name) && (segment == name || strings.EqualFold(segment, name))
}
