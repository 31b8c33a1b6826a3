// Package fspath normalizes file paths, and describes the accesses that a request makes to them.
//
// In every name, a NUL byte stands for a part that is unknown until run time, and a leading "~" for a home directory.
package fspath

import (
	"slices"
	"strings"

	"github.com/permission/permission/internal/shell"
)

// UnknownPart stands for a part of a name that is unknown until run time.
const UnknownPart = shell.UnknownSegment

// currentUser is the user name in the segments of a path that starts with "~/".
const currentUser = "~"

// streamDevices are the entries of /dev that store nothing. Bash provides tcp and udp itself.
var streamDevices = []string{"null", "stdin", "stdout", "stderr", "tty", "zero", "fd", "tcp", "udp"}

// An anchor says where the first segment of a path is.
type anchor uint8

const (
	noAnchor       anchor = iota // the path is empty
	rootAnchor                   // in the root directory
	relativeAnchor               // in a working directory that is not given
	unknownAnchor                // in a directory that is unknown until run time
)

// A Path is a normalized path: it has no empty, "." or ".." segment. The zero value is the empty path.
// With at most four fields in four words, the compiler keeps it in registers.
type Path struct {
	segments []string // "~/x" has "home", currentUser and "x"
	origin
	hasUnknown  bool
	hasNonASCII bool
}

// An origin says where a path starts.
type origin struct {
	anchor    anchor
	homeDepth uint8 // the number of leading segments that name a home directory
	drive     byte  // the upper-case drive letter of a Windows path, uncDrive, or 0
}

// Parse returns the normalized form of name, which is resolved against dir. It allocates.
func Parse(dir, name string) Path {
	const extraSegments = 6 // the last of each name, and those that "~" stands for
	normalizer := Normalizer{segments: make([]string, 0, 2*strings.Count(dir, "/")+strings.Count(name, "/")+extraSegments)}
	return normalizer.NormalizeName(dir, name)
}

// IsEmpty reports whether p is the zero value, which names no file.
func (p Path) IsEmpty() bool { return p.anchor == noAnchor }

// IsAnchored reports whether p starts in the root directory or in a home directory.
func (p Path) IsAnchored() bool { return p.anchor == rootAnchor }

// IsRelative reports whether p starts in a working directory that is not given.
func (p Path) IsRelative() bool { return p.anchor == relativeAnchor }

// IsWindows reports whether p has a drive letter or is a UNC path. Such paths ignore letter case.
func (p Path) IsWindows() bool { return p.drive != 0 }

// Drive returns the upper-case drive letter of p, `\` for a UNC path, or 0.
func (p Path) Drive() byte { return p.drive }

// IsStream reports whether p is the null device, a terminal, an open file descriptor or a network connection.
func (p Path) IsStream() bool {
	if p.anchor != rootAnchor || len(p.segments) < 2 {
		return false
	}
	if p.segments[0] == "dev" {
		return slices.Contains(streamDevices, p.segments[1]) && (p.segments[1] != "fd" || len(p.segments) == 3)
	}
	return len(p.segments) == 4 && slices.Equal(p.segments[:3], []string{"proc", "self", "fd"})
}

// IsNetworkDevice reports whether p is beneath /dev/tcp or /dev/udp.
func (p Path) IsNetworkDevice() bool {
	return p.IsStream() && (p.segments[1] == "tcp" || p.segments[1] == "udp")
}

// HasUnknown reports whether any part of the name that p was made from is unknown until run time.
func (p Path) HasUnknown() bool { return p.hasUnknown }

// MayHaveNonASCII reports whether a segment of p may have a byte outside ASCII.
func (p Path) MayHaveNonASCII() bool { return p.hasNonASCII }

// Segments returns the names in p, which the caller must not modify. "~/x" has "home", "~" and "x".
func (p Path) Segments() []string { return p.segments }

// HomeDepth returns the number of leading segments that name a home directory: 2 for /home/dev/x and for ~/x, 0 for /etc.
func (p Path) HomeDepth() int { return int(p.homeDepth) }

// IsInCurrentHome reports whether p starts with "~", which may be the home directory of any user.
func (p Path) IsInCurrentHome() bool {
	return p.homeDepth > 0 && p.segments[p.homeDepth-1] == currentUser
}

// Base returns the last segment of p, or "" if there is none.
func (p Path) Base() string {
	if len(p.segments) == 0 {
		return ""
	}
	return p.segments[len(p.segments)-1]
}

// Parent returns the directory that holds p. If p has no segments, it returns p.
func (p Path) Parent() Path { return p.truncate(max(len(p.segments)-1, 0)) }

// FindCommonAncestor returns the longest path that contains both p and other, or the empty path.
func (p Path) FindCommonAncestor(other Path) Path {
	segments, otherSegments, isComparable := p.Align(other)
	if !isComparable {
		return Path{}
	}
	commonCount := 0
	for commonCount < min(len(segments), len(otherSegments)) && segments[commonCount] == otherSegments[commonCount] {
		commonCount++
	}
	return p.truncate(len(p.segments) - len(segments) + commonCount)
}

func (p Path) truncate(segmentCount int) Path {
	p.segments = p.segments[:segmentCount]
	if int(p.homeDepth) > segmentCount {
		p.homeDepth = 0
	}
	return p
}

// String returns p with "/" as the separator. An unknown start is a NUL byte.
func (p Path) String() string {
	switch {
	case p.IsInCurrentHome():
		return strings.Join(p.segments[p.homeDepth-1:], "/")
	case p.drive == uncDrive:
		return "//" + strings.Join(p.segments, "/")
	case p.drive != 0:
		return string(rune(p.drive)) + ":/" + strings.Join(p.segments, "/")
	case p.anchor == rootAnchor:
		return "/" + strings.Join(p.segments, "/")
	case p.anchor == unknownAnchor:
		return strings.Join(append([]string{UnknownPart}, p.segments...), "/")
	case p.anchor == relativeAnchor && len(p.segments) == 0:
		return "."
	}
	return strings.Join(p.segments, "/")
}

// Contains reports whether p is other or an ancestor of it. "~/x" equals "/home/dev/x", but two named users differ.
// A path with an unknown start neither contains nor is contained in any path.
func (p Path) Contains(other Path) bool {
	_, isInside := p.CutPrefix(other)
	return isInside
}

// CutPrefix returns the segments of other that are beneath p, and whether p contains other.
func (p Path) CutPrefix(other Path) (rest []string, isInside bool) {
	prefix, segments, isComparable := p.Align(other)
	if !isComparable || len(prefix) > len(segments) {
		return nil, false
	}
	if p.IsWindows() || other.IsWindows() {
		return segments[len(prefix):], slices.EqualFunc(prefix, segments[:len(prefix)], strings.EqualFold)
	}
	return segments[len(prefix):], slices.Equal(prefix, segments[:len(prefix)])
}

// Align returns the segments of p and of other from a directory that both start in, or false if none is known.
func (p Path) Align(other Path) (segments, otherSegments []string, isComparable bool) {
	hasKnownStart := p.anchor == rootAnchor || p.anchor == relativeAnchor
	drivesDiffer := p.drive != other.drive && p.drive != 0 && other.drive != 0
	if !hasKnownStart || p.anchor != other.anchor || drivesDiffer {
		return nil, nil, false
	}
	if p.homeDepth > 0 && other.homeDepth > 0 && (p.IsInCurrentHome() || other.IsInCurrentHome()) {
		return p.segments[p.homeDepth:], other.segments[other.homeDepth:], true
	}
	return p.segments, other.segments, true
}
