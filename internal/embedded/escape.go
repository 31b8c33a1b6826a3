package embedded

import (
	"strconv"
	"strings"
	"unicode/utf8"
)

// decodeEscapes replaces the backslash escapes that C-like languages share.
func decodeEscapes(text string) string {
	if !strings.Contains(text, `\`) {
		return text
	}
	decoded := make([]byte, 0, len(text))
	for input := (cursor{text}); input.rest != ""; {
		decoded = append(decoded, input.readUntilAny(`\`)...)
		decoded = appendEscape(decoded, &input)
	}
	return string(decoded)
}

// appendEscape consumes the backslash escape at the start of input, and appends its value to decoded.
func appendEscape(decoded []byte, input *cursor) []byte {
	character, isMultibyte, rest, err := strconv.UnquoteChar(input.rest, 0)
	if err != nil {
		input.read(1)
		input.skipPrefix("\n")
		if input.isAtAny("\"'`$/ ") {
			return append(decoded, input.read(1)...)
		}
		return decoded
	}
	input.rest = rest
	if isMultibyte {
		return utf8.AppendRune(decoded, character)
	}
	return append(decoded, byte(character&0xff))
}
