package pathpattern

import (
	"github.com/permission/permission/internal/glob"
	"github.com/permission/permission/internal/trie"
)

// A Value is what an Index stores for a pattern. Merge must be commutative, and the zero value must be its identity.
type Value[V any] interface{ Merge(other V) V }

// An Index contains patterns as trees of segments, so the time of a lookup does not depend on their number.
// The zero value is empty. Set its options before the first Add.
type Index[V Value[V]] struct {
	// IgnoresCase makes patterns match in any letter case.
	IgnoresCase bool
	// FindsAll makes a lookup collect every possible match, as opposed to stopping at the first.
	FindsAll bool
	// RequiresPlausibleGlobs stops a glob such as "*" from matching a wildcard name such as "*.env" at any depth.
	RequiresPlausibleGlobs bool

	root, home, anywhere, unknown *node[V]
	namedHome                     *node[V]          // patterns in one user's home directory, without that prefix
	drives                        map[byte]*node[V] // patterns with a Windows drive
	bases                         []*node[V]        // by Pattern.ParentCount
	edges                         map[edge[V]]*node[V]
}

type edge[V Value[V]] struct {
	parent  *node[V]
	segment string
}

// A node stands for the patterns that start with the same segments.
type node[V Value[V]] struct {
	segment  segmentPattern
	children []*node[V]
	keys     *childKeys // of children; nil if there are none
	globstar *node[V]

	exact    V // of the patterns that end here and do not match descendants
	tree     V // of the patterns that end here and do
	ancestor V // of the patterns at or beneath this node that match ancestors

	hasExact, hasTree, hasAncestor bool
	isGlobstar                     bool
}

// childKeys find the children of a node by the literal ends of their segments.
type childKeys struct {
	prefixed         trie.Node // those with a literal prefix, by that prefix
	prefixedBySuffix trie.Node // the same ones by reversed suffix, for a glob such as "*.go"
	unprefixed       trie.Node // the others, by reversed suffix
}

// IsEmpty reports whether no pattern was added.
func (x *Index[V]) IsEmpty() bool { return x.edges == nil }

// Add stores value for pattern.
func (x *Index[V]) Add(pattern Pattern, value V) {
	if x.edges == nil {
		x.edges = map[edge[V]]*node[V]{}
	}
	if pattern.homeDepth > 0 {
		x.insert(ensureNode(&x.namedHome), pattern.Segments[pattern.homeDepth:], &pattern, value)
	}
	segments := pattern.Segments
	if len(segments) > 0 && (pattern.Start == Anywhere || pattern.Start == InUnknown) {
		segments = append([]string{Globstar}, segments...)
	}
	x.insert(x.ensureStart(&pattern), segments, &pattern, value)
}

func (x *Index[V]) ensureStart(pattern *Pattern) *node[V] {
	switch {
	case pattern.drive != 0:
		if x.drives == nil {
			x.drives = map[byte]*node[V]{}
		}
		start := x.drives[pattern.drive]
		x.drives[pattern.drive] = ensureNode(&start)
		return start
	case pattern.Start == InRoot:
		return ensureNode(&x.root)
	case pattern.Start == InHome:
		return ensureNode(&x.home)
	case pattern.Start == Anywhere:
		return ensureNode(&x.anywhere)
	case pattern.Start == InUnknown:
		return ensureNode(&x.unknown)
	}
	for len(x.bases) <= pattern.ParentCount {
		x.bases = append(x.bases, nil)
	}
	return ensureNode(&x.bases[pattern.ParentCount])
}

func ensureNode[V Value[V]](slot **node[V]) *node[V] {
	if *slot == nil {
		*slot = &node[V]{}
	}
	return *slot
}

func (x *Index[V]) insert(n *node[V], segments []string, pattern *Pattern, value V) {
	// A pattern that starts with a globstar is not anchored, so its start directory is no ancestor of it.
	isAnchored := len(segments) == 0 || segments[0] != Globstar
	if pattern.MatchesAncestors && isAnchored {
		n.addAncestorValue(value)
	}
	for _, segment := range segments {
		n = x.ensureChild(n, segment)
		if pattern.MatchesAncestors {
			n.addAncestorValue(value)
		}
	}
	if pattern.MatchesDescendants {
		n.tree = n.tree.Merge(value)
		n.hasTree = true
	} else {
		n.exact = n.exact.Merge(value)
		n.hasExact = true
	}
}

func (n *node[V]) addAncestorValue(value V) {
	n.ancestor = n.ancestor.Merge(value)
	n.hasAncestor = true
}

func (x *Index[V]) ensureChild(parent *node[V], segment string) *node[V] {
	if segment == Globstar {
		ensureNode(&parent.globstar).isGlobstar = true
		return parent.globstar
	}
	if x.IgnoresCase {
		segment = glob.Fold(segment)
	}
	key := edge[V]{parent, segment}
	child := x.edges[key]
	if child == nil {
		child = &node[V]{segment: compileSegment(segment)}
		x.edges[key] = child
		parent.addChild(child)
	}
	return child
}

func (n *node[V]) addChild(child *node[V]) {
	if n.keys == nil {
		n.keys = new(childKeys)
	}
	index := len(n.children)
	n.children = append(n.children, child)
	reversedSuffix := trie.Reverse(child.segment.suffix)
	if child.segment.prefix == "" {
		n.keys.unprefixed.Insert(reversedSuffix, index)
		return
	}
	n.keys.prefixed.Insert(child.segment.prefix, index)
	n.keys.prefixedBySuffix.Insert(reversedSuffix, index)
}
