package shell

import (
	"strings"

	"github.com/permission/permission/internal/doubling"
)

// A byteClass is the meaning of an unquoted byte to the scanner.
type byteClass uint8

const (
	classUnsupported byteClass = iota
	classLiteral
	classWildcard
	classQuote
	classDelimiter
)

var byteClasses = func() (classes [256]byteClass) {
	for c := '!'; c <= '~'; c++ {
		classes[c] = classLiteral
	}
	members := map[byteClass]string{classUnsupported: "$`(){}", classWildcard: "*?[", classQuote: `'"\`, classDelimiter: whitespace + ";&|<>"}
	for class, chars := range members {
		for _, c := range chars {
			classes[c] = class
		}
	}
	return classes
}()

// scanLiteralWords is a shortcut for scanToken. It scans the words at the offset that consist only of literal bytes and
// end in a space or at the end of the text, as most words do, and reports whether there are any.
func (s *scanner) scanLiteralWords() bool {
	text, start := s.text, s.offset
	for start < len(text) && text[start] != '#' {
		length := measureLiteral(text[start:])
		word, end := text[start:start+length], start+length
		if length == 0 || end < len(text) && text[end] != ' ' || !s.hasProgram() && strings.IndexByte(word, '=') >= 0 {
			break
		}
		if s.command.end == 0 {
			s.command.start = start
		}
		s.command.end = end
		s.words = doubling.Append(s.words, Word{Text: word})
		start = min(end+len(" "), len(text))
	}
	hasScanned := start > s.offset
	s.offset = start
	return hasScanned
}

// measureLiteral returns the number of literal bytes at the start of text.
func measureLiteral(text string) int {
	for i, c := range []byte(text) {
		if byteClasses[c] != classLiteral {
			return i
		}
	}
	return len(text)
}

// scanWord scans a word that has no expansions.
func (s *scanner) scanWord() (Word, bool) {
	var builder wordBuilder
	text := s.text
	literalStart := s.offset
	end := s.offset
scanning:
	for end < len(text) {
		switch class := byteClasses[text[end]]; {
		case class == classLiteral:
			end += measureLiteral(text[end:])
		case class == classWildcard:
			builder.flags |= Glob
			end++
		case class == classQuote:
			builder.appendText(text[literalStart:end])
			length := appendQuoted(&builder, text[end:])
			if length == 0 {
				return Word{}, false
			}
			end += length
			literalStart = end
		case strings.HasPrefix(text[end:], "{}"):
			end += 2
		case class == classUnsupported || text[end] == '<' || text[end] == '>':
			return Word{}, false
		default:
			break scanning
		}
	}
	builder.appendText(text[literalStart:end])
	s.offset = end
	return builder.takeWord(), true
}

// appendQuoted appends the escaped character or quoted string at the start of text,
// and returns its length in text: 0 if it is unclosed or contains an expansion.
func appendQuoted(builder *wordBuilder, text string) int {
	switch text[0] {
	case '\'':
		content, _, isClosed := strings.Cut(text[1:], "'")
		if !isClosed {
			return 0
		}
		builder.appendText(content)
		return len(content) + 2
	case '\\':
		if len(text) < 2 || text[1] < ' ' || text[1] > '~' {
			return 0
		}
		builder.appendText(text[1:2])
		return 2
	}
	return appendDoubleQuoted(builder, text)
}

func appendDoubleQuoted(builder *wordBuilder, text string) int {
	for i := 1; i < len(text); i++ {
		switch text[i] {
		case '"':
			builder.appendUnescaped(text[1:i], escapableInDoubleQuotes)
			return i + 1
		case '\\':
			i++
			if startsWithAny(text[i:], "\n") {
				return 0
			}
		case '$':
			if !startsWithAny(text[i+1:], `"|`) { // as in a regular expression
				return 0
			}
		case '`':
			return 0
		}
	}
	return 0
}
