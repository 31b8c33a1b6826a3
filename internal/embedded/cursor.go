package embedded

import "strings"

// A cursor consumes text from left to right.
type cursor struct{ rest string }

// peek returns the next byte, or 0 at the end of the text.
func (c *cursor) peek() byte {
	if c.rest == "" {
		return 0
	}
	return c.rest[0]
}

// hasPrefix reports whether the remaining text starts with prefix, which is not empty.
func (c *cursor) hasPrefix(prefix string) bool {
	return prefix != "" && c.peek() == prefix[0] && strings.HasPrefix(c.rest, prefix)
}

// isAtAny reports whether the next byte is one of characters.
func (c *cursor) isAtAny(characters string) bool {
	return c.rest != "" && strings.IndexByte(characters, c.rest[0]) >= 0
}

// read consumes and returns up to byteCount bytes.
func (c *cursor) read(byteCount int) string {
	text := c.rest[:min(byteCount, len(c.rest))]
	c.rest = c.rest[len(text):]
	return text
}

// skipPrefix consumes prefix, and reports whether it was there.
func (c *cursor) skipPrefix(prefix string) bool {
	hasPrefix := c.hasPrefix(prefix)
	if hasPrefix {
		c.rest = c.rest[len(prefix):]
	}
	return hasPrefix
}

// readAny consumes and returns the longest prefix that consists of characters.
func (c *cursor) readAny(characters string) string {
	if !c.isAtAny(characters) {
		return ""
	}
	return c.read(len(c.rest) - len(strings.TrimLeft(c.rest, characters)))
}

// readUntilAny consumes and returns the text before the first of characters.
func (c *cursor) readUntilAny(characters string) string {
	if index := strings.IndexAny(c.rest, characters); index >= 0 {
		return c.read(index)
	}
	return c.read(len(c.rest))
}

// readThrough consumes the text up to and including terminator, and returns the text before it.
func (c *cursor) readThrough(terminator string) string {
	text, rest, _ := strings.Cut(c.rest, terminator)
	c.rest = rest
	return text
}

// readEscapedUntil consumes and returns the text before the first of characters that no backslash precedes.
func (c *cursor) readEscapedUntil(characters string) string {
	length := 0
	for length < len(c.rest) && strings.IndexByte(characters, c.rest[length]) < 0 {
		if c.rest[length] == '\\' {
			length++
		}
		length++
	}
	return c.read(length)
}

// readName consumes and returns an identifier or a number.
func (c *cursor) readName() string {
	length := 0
	for length < len(c.rest) && isNameByte(c.rest[length]) {
		length++
	}
	return c.read(length)
}

// readDelimited consumes the text after opener through the matching delimiter, and returns the text between them.
func (c *cursor) readDelimited(opener byte) string {
	closer := opener
	if index := strings.IndexByte("([{<", opener); index >= 0 {
		closer = ")]}>"[index]
	}
	depth := 1
	for index := 0; index < len(c.rest); index++ {
		switch c.rest[index] {
		case '\\':
			index++
		case closer:
			depth--
		case opener:
			depth++
		}
		if depth == 0 {
			return c.read(index + 1)[:index]
		}
	}
	return c.read(len(c.rest))
}
