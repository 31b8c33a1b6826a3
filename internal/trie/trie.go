// Package trie is a radix trie that maps byte strings to indexes into the caller's slice.
package trie

import "slices"

// A Node is a node of a trie. The zero value is the root of an empty one.
//
//	"git push", "git pull" and "go":  g ─┬─ it pu ─┬─ sh
//	                                     └─ o      └─ ll
type Node struct {
	label  string // the bytes on the edge from the parent
	values []int32
	// children[i] is the child whose label starts with the byte lowestInitial+i, or nil.
	children      []*Node
	lowestInitial byte
}

// Insert adds value to the values of key.
func (n *Node) Insert(key string, value int) {
	for key != "" {
		n = n.insertEdge(key)
		key = key[len(n.label):]
	}
	n.values = append(n.values, int32(value)) //nolint:gosec // Two billion values do not fit in memory.
}

// insertEdge returns the child whose label is a prefix of key. It adds or splits an edge if there is none.
func (n *Node) insertEdge(key string) *Node {
	child := n.findChild(key[0])
	if child == nil {
		return n.setChild(&Node{label: key})
	}
	length := countCommonPrefix(key, child.label)
	if length == len(child.label) {
		return child
	}
	parent := &Node{label: child.label[:length]}
	child.label = child.label[length:]
	parent.setChild(child)
	return n.setChild(parent)
}

// setChild stores child under the first byte of its label, and returns it.
func (n *Node) setChild(child *Node) *Node {
	initial := child.label[0]
	switch {
	case len(n.children) == 0:
		n.lowestInitial = initial
	case initial < n.lowestInitial:
		n.children = slices.Insert(n.children, 0, make([]*Node, n.lowestInitial-initial)...)
		n.lowestInitial = initial
	}
	index := int(initial - n.lowestInitial)
	if index >= len(n.children) {
		n.children = append(n.children, make([]*Node, index+1-len(n.children))...)
	}
	n.children[index] = child
	return child
}

// Values returns the values of the key that ends at n, in insertion order.
func (n *Node) Values() []int32 { return n.values }

// Children yields the children of n, sorted by label.
func (n *Node) Children(yield func(*Node) bool) {
	for _, child := range n.children {
		if child != nil && !yield(child) {
			return
		}
	}
}

// HasInitial reports whether a key continues from n with the byte initial.
func (n *Node) HasInitial(initial byte) bool { return n.findChild(initial) != nil }

// Start returns a cursor at n.
func (n *Node) Start() Cursor { return Cursor{node: n, offset: len(n.label)} }

// VisitUntil calls visit with the values of each node at or beneath n, in key order, until it returns true.
// It reports whether visit did. n may be nil.
func (n *Node) VisitUntil(visit func(values []int32) bool) bool {
	if n == nil {
		return false
	}
	if len(n.values) > 0 && visit(n.values) {
		return true
	}
	for child := range n.Children {
		if child.VisitUntil(visit) {
			return true
		}
	}
	return false
}

// findChild returns the child whose label starts with initial, or nil.
func (n *Node) findChild(initial byte) *Node {
	if i := int(initial - n.lowestInitial); i < len(n.children) { // a lower byte wraps around to an index past the end
		return n.children[i]
	}
	return nil
}

func countCommonPrefix(a, b string) int {
	length := 0
	for length < len(a) && length < len(b) && a[length] == b[length] {
		length++
	}
	return length
}
