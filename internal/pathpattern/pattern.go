// Package pathpattern indexes gitignore patterns, and finds those that a normalized path matches or could match.
// Path rules and protected paths both use it.
package pathpattern

import (
	"errors"
	"path"
	"slices"
	"strings"

	"github.com/permission/permission/internal/fspath"
	"github.com/permission/permission/internal/glob"
)

// Globstar is the segment that matches any number of segments.
const Globstar = "**"

// A Start says which directory the first segment of a pattern is in.
type Start uint8

// The starts.
const (
	InBase    Start = iota // in Query.Base, or ParentCount levels above it
	InRoot                 // in the root directory
	InHome                 // in the home directory of any user
	Anywhere               // in any directory
	InUnknown              // in any directory of a path whose start is unknown
)

// A Pattern is a parsed gitignore pattern.
type Pattern struct {
	Start       Start
	ParentCount int
	// Segments are globs, or Globstar. The last is never Globstar.
	Segments []string
	// IsName says that the text is one segment, which gitignore matches at any depth.
	IsName bool
	// IsDirectory says that the text ends in "/" or "/**".
	IsDirectory bool

	// MatchesDescendants makes each path beneath a matching one match too. The caller sets it.
	MatchesDescendants bool
	// MatchesAncestors makes each directory that may contain a matching path a possible match,
	// if Query.IncludesAncestors. The caller sets it.
	MatchesAncestors bool

	drive     byte
	homeDepth int // the number of leading segments that name one user's home directory
}

// Parse parses text. "/x" and "//x" are absolute, "~/x" is in the home directory, and the rest are in the base directory.
func Parse(text string) (Pattern, error) {
	var pattern Pattern
	if text == "" {
		return pattern, errors.New("the pattern is empty")
	}
	if absolute := parseAbsolute(text); absolute.IsAnchored() {
		pattern.setAbsolute(absolute)
	} else {
		pattern.setRelative(text)
	}
	pattern.IsDirectory = strings.HasSuffix(text, "/")
	pattern.Segments = slices.CompactFunc(pattern.Segments, func(a, b string) bool { return a == Globstar && b == Globstar })
	if last := len(pattern.Segments) - 1; last >= 0 && pattern.Segments[last] == Globstar {
		pattern.Segments = pattern.Segments[:last]
		pattern.IsDirectory = true
	}
	for _, segment := range pattern.Segments {
		if err := checkSegment(segment); err != nil {
			return Pattern{}, err
		}
	}
	return pattern, nil
}

// parseAbsolute returns the path that text names. A "~" is a home directory only before a "/" or alone, so that "~*" is a name.
func parseAbsolute(text string) fspath.Path {
	if text[0] == '~' && text != "~" && !strings.ContainsAny(text, `/\`) {
		return fspath.Path{}
	}
	return fspath.Parse("", text)
}

func (p *Pattern) setAbsolute(absolute fspath.Path) {
	p.Segments = absolute.Segments()
	if absolute.IsInCurrentHome() {
		p.Start = InHome
		p.Segments = p.Segments[absolute.HomeDepth():]
		return
	}
	p.Start = InRoot
	p.drive = absolute.Drive()
	if !slices.Contains(p.Segments[:absolute.HomeDepth()], Globstar) {
		p.homeDepth = absolute.HomeDepth()
	}
}

func (p *Pattern) setRelative(text string) {
	for segment := range strings.SplitSeq(path.Clean(text), "/") {
		switch segment {
		case ".":
		case "..":
			p.ParentCount++
		default:
			p.Segments = append(p.Segments, segment)
		}
	}
	name := strings.TrimPrefix(strings.TrimRight(text, "/"), Globstar+"/")
	p.IsName = name != "." && name != ".." && !strings.Contains(name, "/")
}

func checkSegment(segment string) error {
	switch {
	case !strings.ContainsAny(segment, `[\`):
		return nil
	case glob.HasNamedClass(segment):
		return errors.New("the pattern has a named character class such as [[:alpha:]]")
	case !glob.IsValid(glob.EscapeBraces(segment)):
		return errors.New("the pattern has an unclosed [ or ends in a backslash")
	}
	return nil
}

// CountLiteralSegments returns the number of leading segments of p that have no wildcard.
func (p *Pattern) CountLiteralSegments() int {
	for i, segment := range p.Segments {
		if _, isLiteral := glob.Unescape(segment); !isLiteral {
			return i
		}
	}
	return len(p.Segments)
}

// String returns the canonical text of p, without a trailing "/" or "/**".
func (p *Pattern) String() string {
	var start string
	switch {
	case p.IsName:
		start = Globstar + "/"
	case p.drive == '\\':
		start = `\\`
	case p.drive != 0:
		start = string(rune(p.drive)) + ":/"
	case p.Start == InRoot:
		start = "/"
	case p.Start == InHome:
		start = "~/"
	default:
		start = "./" + strings.Repeat("../", p.ParentCount)
	}
	return start + strings.Join(p.Segments, "/")
}
