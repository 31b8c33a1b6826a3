package embedded

import (
	"slices"
	"strings"

	"github.com/permission/permission/internal/shell"
)

const (
	digits     = "0123456789"
	blanks     = " \t\r\v\f"
	whiteSpace = blanks + "\n"

	maxPathLength = 256 // of a literal that is taken for a path
)

func isLetter(c byte) bool { return 'a' <= c && c <= 'z' || 'A' <= c && c <= 'Z' }

func isDigit(c byte) bool { return '0' <= c && c <= '9' }

func isNameByte(c byte) bool { return isLetter(c) || isDigit(c) || c == '_' }

func isOneOf(word string, candidates ...string) bool { return slices.Contains(candidates, word) }

func hasUnknownText(text string) bool { return shell.ContainsUnknownSegment(text) }

func hasKnownText(text string) bool { return strings.Trim(text, unknownText+blanks+"\n") != "" }

// isStandardStream reports whether writing to the file name only prints or discards the text.
func isStandardStream(name string) bool {
	return isOneOf(name, "/dev/stdout", "/dev/stderr", "/dev/null")
}

// isPathLike reports whether a string literal has the form of a file name.
func isPathLike(text string) bool {
	if len(text) > maxPathLength || strings.ContainsAny(text, " \t\r\n<>|\"'(),;=^") || strings.Contains(text, "://") {
		return false
	}
	return strings.ContainsAny(text, "./") && strings.Trim(text, "./-*"+digits+unknownText) != ""
}

// trimByteOrderMark removes the byte-order mark that some editors write at the start of a file.
func trimByteOrderMark(text string) string { return strings.TrimPrefix(text, "\uFEFF") }
