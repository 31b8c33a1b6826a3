package pathpattern

import (
	"slices"
	"strings"

	"github.com/permission/permission/internal/budget"
	"github.com/permission/permission/internal/fspath"
	"github.com/permission/permission/internal/glob"
)

// A comparer compares the segments of one query's path with literal names.
type comparer struct {
	mapping           *glob.ByteMap // nil unless letter case is ignored
	budget            *budget.Budget
	isGlob            bool
	hasUnknown        bool
	isPlain           bool // each segment is one name in ASCII, so that its bytes can be compared with a key's
	includesAncestors bool
}

// prepare sets up a new comparer for q.
func (c *comparer) prepare(q *Query, ignoresCase bool) {
	c.budget, c.includesAncestors = q.Budget, q.IncludesAncestors
	c.isGlob, c.hasUnknown = q.IsGlob, q.Path.HasUnknown()
	c.isPlain = !c.isGlob && !c.hasUnknown && !q.Path.MayHaveNonASCII()
	if ignoresCase {
		c.mapping = glob.LowerCase
	}
}

// A Location says where a path is, relative to a directory.
type Location struct {
	IsInside   bool // the path is the directory or is beneath it
	IsAncestor bool // the directory is beneath the path
	IsCertain  bool // that is true whatever the unknown parts and globs of the path stand for

	rest []string // the segments of the path beneath the directory
}

// Locate returns the location of q.Path relative to directory, ignoring letter case.
func Locate(q *Query, directory fspath.Path) Location {
	var c comparer
	c.prepare(q, true)
	return c.locate(q.Path, directory)
}

func (c *comparer) locate(path, directory fspath.Path) Location {
	names, segments, isComparable := directory.Align(path)
	if !isComparable {
		return Location{}
	}
	isCertain := true
	commonCount := min(len(names), len(segments))
	isIdentical := slices.Equal(names[:commonCount], segments[:commonCount])
	for i := 0; !isIdentical && i < commonCount; i++ {
		if c.mapping.IsEqual(c.fold(segments[i]), c.fold(names[i])) {
			continue
		}
		if !c.isInexact(segments[i]) || !c.mayExpandTo(segments[i], names[i]) {
			return Location{}
		}
		isCertain = false
	}
	if len(segments) < len(names) {
		return Location{IsAncestor: true, IsCertain: isCertain}
	}
	return Location{IsInside: true, IsCertain: isCertain, rest: segments[len(names):]}
}

// mayEqual reports whether segment is plausibly the lower-case name.
func (c *comparer) mayEqual(segment, name string) bool {
	if c.isInexact(segment) {
		return segment != fspath.UnknownPart && c.mayExpandTo(segment, name)
	}
	return len(segment) == len(name) && strings.EqualFold(segment, name)
}

func (c *comparer) mayExpandTo(segment, name string) bool {
	const maxFileNameLength = 255 // it bounds the backtracking of the glob
	if len(name) > maxFileNameLength {
		return false
	}
	inexact := newInexactSegment(c.fold(segment), c.isGlob, c.mapping)
	return inexact.mayMatch(new(newLiteralSegment(c.mapping.Apply(c.fold(name)))))
}

func (c *comparer) isInexact(segment string) bool {
	return (c.isGlob || c.hasUnknown) && isInexact(segment, c.isGlob)
}

// fold does the part of case folding that c.mapping cannot.
func (c *comparer) fold(segment string) string {
	if c.mapping == nil {
		return segment
	}
	return glob.FoldNonASCII(segment)
}

func (c *comparer) consume(units int) bool { return c.budget == nil || c.budget.Consume(units) }
