package trie

// A Cursor is a position in a trie. It is invalid once the bytes that it followed are no key's prefix.
// The zero value is invalid.
type Cursor struct {
	node   *Node
	offset int // the number of bytes of node.label that were followed
}

// IsValid reports whether some key starts with the bytes that c followed.
func (c Cursor) IsValid() bool { return c.node != nil }

// Node returns the node at c or, inside an edge, the node that the edge leads to. It is nil if c is invalid.
func (c Cursor) Node() *Node { return c.node }

// IsAtNode reports whether c is valid and at a node, as opposed to inside an edge.
func (c Cursor) IsAtNode() bool { return c.node != nil && c.offset == len(c.node.label) }

// Values returns the values of the key that ends at c, if there is one.
func (c Cursor) Values() []int32 {
	if !c.IsAtNode() {
		return nil
	}
	return c.node.values
}

// Follow advances over text, and appends to found the values of each key that ends on the way.
// It does not append the values of the node that it starts at.
func (c Cursor) Follow(text string, found []int32) (Cursor, []int32) {
	return c.FollowMapped(text, nil, found)
}

// FollowMapped is Follow for text with each byte b replaced by mapping[b]. It does not copy text.
// If mapping is nil, it is Follow.
func (c Cursor) FollowMapped(text string, mapping *[256]byte, found []int32) (Cursor, []int32) {
	for i := 0; c.node != nil && i < len(text); i++ {
		c = c.Advance(mapByte(mapping, text[i]))
		if values := c.Values(); values != nil {
			found = append(found, values...)
		}
	}
	return c, found
}

// FollowReversed is FollowMapped from the last byte of text to the first, for a trie of reversed keys.
func (c Cursor) FollowReversed(text string, mapping *[256]byte, found []int32) (Cursor, []int32) {
	for i := len(text) - 1; c.node != nil && i >= 0; i-- {
		c = c.Advance(mapByte(mapping, text[i]))
		if values := c.Values(); values != nil {
			found = append(found, values...)
		}
	}
	return c, found
}

func mapByte(mapping *[256]byte, b byte) byte {
	if mapping == nil {
		return b
	}
	return mapping[b]
}

// Advance returns c moved over the byte next. c must be valid.
func (c Cursor) Advance(next byte) Cursor {
	if c.offset == len(c.node.label) {
		return Cursor{node: c.node.findChild(next), offset: 1}
	}
	if c.node.label[c.offset] != next {
		return Cursor{}
	}
	return Cursor{node: c.node, offset: c.offset + 1}
}

// Reverse returns the bytes of key in reverse order, for Insert into a trie that FollowReversed searches.
func Reverse(key string) string {
	reversed := make([]byte, len(key))
	for i := range reversed {
		reversed[i] = key[len(key)-1-i]
	}
	return string(reversed)
}
