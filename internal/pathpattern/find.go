package pathpattern

import (
	"slices"
	"strings"

	"github.com/permission/permission/internal/budget"
	"github.com/permission/permission/internal/fspath"
)

// maxHomeParentIndex is the last segment index at which "home" may contain home directories, as in /mnt/c/Users.
const maxHomeParentIndex = 2

// A Query is a path to look up.
type Query struct {
	Path   fspath.Path
	Base   *fspath.AliasedPath // the directory of relative patterns; it may be empty, and nil if there are none
	IsGlob bool                // the segments of Path are shell globs
	// IncludesAncestors says that the operation affects everything beneath Path.
	IncludesAncestors bool
	Budget            *budget.Budget // it may be nil if the patterns are few and have no inner globstar
}

// A Result contains the merged values of the patterns that match.
type Result[V any] struct {
	Certain  V // whatever the unknown parts and globs of the path stand for
	Possible V // for some values of them, or beneath the path
}

// Find returns the values of the patterns that match q. If the budget is exhausted, the result is incomplete.
func (x *Index[V]) Find(q *Query) Result[V] {
	if x.IsEmpty() || q.Path.IsEmpty() {
		return Result[V]{}
	}
	s := search[V]{index: x}
	s.prepare(q, x.IgnoresCase)
	segments := q.Path.Segments()
	if q.IsGlob {
		s.globstarTail = findGlobstarTail(segments)
	}
	s.walk(x.anywhere, segments[q.Path.HomeDepth():], true)
	if q.Path.IsAnchored() {
		s.walk(x.root, segments, true)
		if q.Path.IsWindows() {
			s.walk(x.drives[q.Path.Drive()], segments, true)
		}
		s.searchHomes(q.Path)
	} else {
		s.searchUnanchored(q.Path)
	}
	if len(x.bases) > 0 {
		s.searchBases(q)
	}
	return s.result
}

// findGlobstarTail returns the segments from the last globstar on, or nil.
func findGlobstarTail(segments []string) []string {
	for i, segment := range slices.Backward(segments) {
		if segment == Globstar {
			return segments[i:]
		}
	}
	return nil
}

// searchHomes matches an anchored path with the patterns that are in a home directory.
func (s *search[V]) searchHomes(path fspath.Path) {
	segments := path.Segments()
	if depth := path.HomeDepth(); depth > 0 {
		s.walk(s.index.home, segments[depth:], true)
		if path.IsInCurrentHome() {
			s.walk(s.index.namedHome, segments[depth:], true)
		} else if s.isInexact(segments[depth-1]) {
			s.walk(s.index.namedHome, segments[depth:], false)
		}
		return
	}
	if len(segments) == 0 {
		s.recordAncestor(s.index.home)
		return
	}
	if s.mayEqual(segments[0], "root") {
		s.walk(s.index.home, segments[1:], false)
	}
	for i, segment := range segments[:min(len(segments), maxHomeParentIndex+1)] {
		isBeforeDotFile := i+2 < len(segments) && strings.HasPrefix(segments[i+2], ".")
		if (i == 0 || isBeforeDotFile) && (s.mayEqual(segment, "home") || s.mayEqual(segment, "users")) {
			s.walk(s.index.home, segments[min(i+2, len(segments)):], false)
		}
	}
}

// searchUnanchored matches a path whose start is not known with the patterns of the directories that it may start in.
func (s *search[V]) searchUnanchored(path fspath.Path) {
	s.guessStart(s.index.home, path.Segments())
	s.guessStart(s.index.namedHome, path.Segments())
	if !path.IsRelative() {
		s.walk(s.index.unknown, path.Segments(), false)
	}
}

// guessStart matches segments as if they started at n, unless they start like "*" or ".*", which would fit any guess.
func (s *search[V]) guessStart(n *node[V], segments []string) {
	if n == nil || len(segments) == 0 {
		return
	}
	if !s.isGlob || !strings.HasPrefix(strings.TrimPrefix(segments[0], "."), "*") {
		s.walk(n, segments, false)
	}
}

func (s *search[V]) searchBases(q *Query) {
	segments := q.Path.Segments()
	switch {
	case q.Path.IsRelative() && !q.Base.IsRelative():
		s.walk(s.index.bases[0], segments, true)
	case !q.Path.IsAnchored() && !q.Path.IsRelative():
		s.guessStart(s.index.bases[0], segments)
	case q.Path.IsAnchored() && !q.Base.IsAnchored():
		for i := q.Path.HomeDepth(); i < len(segments); i++ {
			s.guessStart(s.index.bases[0], segments[i:])
		}
	default:
		s.searchBase(q.Path, q.Base.Path)
		if !q.Base.Target.IsEmpty() {
			s.searchBase(q.Path, q.Base.Target)
		}
	}
}

func (s *search[V]) searchBase(path, base fspath.Path) {
	for _, start := range s.index.bases {
		if start != nil {
			location := s.locate(path, base)
			if location.IsInside {
				s.walk(start, location.rest, location.IsCertain)
			} else if location.IsAncestor {
				s.recordAncestor(start)
			}
		}
		if !base.IsAnchored() {
			return
		}
		base = base.Parent()
	}
}
