package shell

import "strings"

// whitespace is the default value of IFS.
const whitespace = " \t\n"

func isLetter(c byte) bool { return c >= 'a' && c <= 'z' || c >= 'A' && c <= 'Z' }

func isDigit(c byte) bool { return c >= '0' && c <= '9' }

func isNameByte(c byte) bool { return isLetter(c) || isDigit(c) || c == '_' }

// isName reports whether text is a valid variable name.
func isName(text string) bool { return text != "" && measureName(text) == len(text) }

// measureName returns the length of the variable name at the start of text, or 0.
func measureName(text string) int {
	if text == "" || isDigit(text[0]) {
		return 0
	}
	length := 0
	for length < len(text) && isNameByte(text[length]) {
		length++
	}
	return length
}

// startsWithAny reports whether the first byte of text is in chars.
func startsWithAny(text, chars string) bool {
	return text != "" && strings.IndexByte(chars, text[0]) >= 0
}

// consistsOf reports whether every byte of text is in chars.
func consistsOf(text, chars string) bool {
	for startsWithAny(text, chars) {
		text = text[1:]
	}
	return text == ""
}

func containsCommandSubstitution(text string) bool {
	return strings.Contains(text, "$(") || strings.Contains(text, "`")
}

func removeLineContinuations(text string) string { return strings.ReplaceAll(text, "\\\n", "") }
