package pathpattern

import (
	"strings"

	"github.com/permission/permission/internal/trie"
)

// unitsPerNode is the work charged for looking a segment up among the children of a node.
const unitsPerNode = 8

// A search is the state of one lookup. Its walk methods report whether they recorded a value.
type search[V Value[V]] struct {
	comparer
	index  *Index[V]
	result Result[V]
	// globstarTail is the end of a glob path from its last "**". Skipping to it from an
	// earlier one only adds matches, and keeps each from multiplying the work.
	globstarTail []string
}

// walk matches segments with the patterns at and beneath n, which may be nil.
// isCertain says that the preceding segments certainly lead to n.
func (s *search[V]) walk(n *node[V], segments []string, isCertain bool) bool {
	return n != nil && s.walkNode(n, segments, isCertain)
}

func (s *search[V]) walkNode(n *node[V], segments []string, isCertain bool) bool {
	isFound := n.hasTree
	if n.hasTree {
		s.record(n.tree, isCertain)
	}
	if len(segments) == 0 {
		if n.hasExact {
			s.record(n.exact, isCertain)
		}
		return s.recordAncestor(n) || n.hasExact || isFound
	}
	if n.globstar != nil && s.consume(len(segments)) {
		for rest := s.skipNonMatching(n.globstar.keys, segments); len(rest) > 0; rest = s.skipNonMatching(n.globstar.keys, rest[1:]) {
			isFound = s.walkChildren(n.globstar, rest, isCertain) || isFound
		}
	}
	mayHaveChild := len(s.skipNonMatching(n.keys, segments[:1])) > 0
	return mayHaveChild && s.walkChildren(n, segments, isCertain) || isFound
}

// skipNonMatching is a shortcut that spares most calls of walkChildren. It returns segments from the first whose
// first or last byte may fit one of keys, which may be nil.
func (c *comparer) skipNonMatching(keys *childKeys, segments []string) []string {
	switch {
	case keys == nil:
		return nil
	case !c.isPlain || keys.unprefixed.Values() != nil:
		return segments
	}
	for i, name := range segments {
		if keys.prefixed.HasInitial(c.mapping.Map(name[0])) || keys.unprefixed.HasInitial(c.mapping.Map(name[len(name)-1])) {
			return segments[i:]
		}
	}
	return nil
}

func (s *search[V]) record(value V, isCertain bool) {
	if isCertain {
		s.result.Certain = s.result.Certain.Merge(value)
	} else {
		s.result.Possible = s.result.Possible.Merge(value)
	}
}

func (s *search[V]) recordAncestor(n *node[V]) bool {
	if n == nil || !s.includesAncestors || !n.hasAncestor {
		return false
	}
	s.record(n.ancestor, false)
	return true
}

// walkChildren continues at each child of n that the first of segments matches or could match.
func (s *search[V]) walkChildren(n *node[V], segments []string, isCertain bool) bool {
	if n.keys == nil {
		return false
	}
	name := segments[0]
	if !s.isPlain {
		name = s.fold(name)
	}
	isInexact := s.isInexact(name)
	var buffer [8]int32
	isFound := false
	for _, i := range n.keys.appendCandidates(buffer[:0], name, (*[256]byte)(s.mapping)) {
		child := n.children[i]
		if !s.consume(len(name)) {
			return false
		}
		// If "*.pem" matches the text of a glob, it matches each expansion. That is not so for ? and [a-z].
		isConclusive := !isInexact || child.segment.kind == starSegment && !strings.Contains(name, "[")
		if isConclusive && child.segment.matches(name, s.mapping) {
			isFound = s.walk(child, segments[1:], isCertain) || isFound
		}
	}
	if isInexact {
		isFound = s.walkInexact(n, segments) || isFound
	}
	return s.consume(unitsPerNode) && isFound
}

// appendCandidates appends the indexes of the children whose key fits the literal name.
func (c *childKeys) appendCandidates(found []int32, name string, mapping *[256]byte) []int32 {
	_, found = c.prefixed.Start().FollowMapped(name, mapping, found)
	_, found = c.unprefixed.Start().FollowReversed(name, mapping, found)
	return append(found, c.unprefixed.Values()...)
}

// walkInexact continues at each child of n that the first of segments, a glob or a partly unknown name, could match.
func (s *search[V]) walkInexact(n *node[V], segments []string) bool {
	segment := newInexactSegment(s.fold(segments[0]), s.isGlob, s.mapping)
	isDirectory := len(segments) > 1
	needsEvidence := s.needsEvidence(n, &segment, isDirectory)
	rest := segments[1:]
	isFound := false
	if s.isGlob && segments[0] == Globstar && isDirectory { // it spans any number of directories
		rest = s.globstarTail
		isFound = len(rest) > 1 && s.walkChildren(n, rest[1:], false)
	}
	if needsEvidence && segment.hasUnknown && !segment.hasLiteralEnd() {
		return false
	}
	includesUnprefixed := !needsEvidence || len(segment.suffix) >= minEvidenceLength
	n.keys.visitCandidates(&segment, includesUnprefixed, func(indexes []int32) bool {
		for _, i := range indexes {
			child := n.children[i]
			if !s.consume(len(segment.text) + len(child.segment.text)) {
				return true
			}
			if segment.mayMatch(&child.segment) && (!needsEvidence || segment.isPlausible(&child.segment, isDirectory)) {
				isFound = s.walk(child, rest, false) || isFound
			}
		}
		return isFound && !s.index.FindsAll
	})
	return isFound
}

// needsEvidence reports whether segment must plausibly match a child of n, because nearly every child could match it.
func (s *search[V]) needsEvidence(n *node[V], segment *inexactSegment, isDirectory bool) bool {
	if segment.hasUnknown {
		followsMatchedSegment := n.segment.text != ""
		return segment.hasLiteralEnd() || !followsMatchedSegment
	}
	return n.isGlobstar && (isDirectory || s.index.RequiresPlausibleGlobs)
}

// visitCandidates calls visit with the indexes of the children whose key fits segment, in key order, until it returns true.
func (c *childKeys) visitCandidates(segment *inexactSegment, includesUnprefixed bool, visit func(indexes []int32) bool) {
	var isDone bool
	if segment.prefix != "" {
		isDone = visitCompatible(&c.prefixed, segment.prefix, false, visit)
	} else {
		isDone = visitCompatible(&c.prefixedBySuffix, segment.suffix, true, visit)
	}
	if !isDone && includesUnprefixed {
		visitCompatible(&c.unprefixed, segment.suffix, true, visit)
	}
}

// visitCompatible visits the values of the keys that are a prefix of key or that have key as a prefix.
func visitCompatible(root *trie.Node, key string, isReversed bool, visit func(indexes []int32) bool) bool {
	cursor := root.Start()
	for i := 0; cursor.IsValid() && i < len(key); i++ {
		if cursor.IsAtNode() && visit(cursor.Node().Values()) {
			return true
		}
		if isReversed {
			cursor = cursor.Advance(key[len(key)-1-i])
		} else {
			cursor = cursor.Advance(key[i])
		}
	}
	return cursor.Node().VisitUntil(visit)
}
