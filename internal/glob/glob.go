package glob

import (
	"path"
	"strings"

	"github.com/bmatcuk/doublestar/v4"
)

// ShellWildcards are the bytes that start or end a wildcard in a shell glob.
const ShellWildcards = "*?[]"

// MatchShell reports whether a shell could expand glob to the file name. It errs towards true
// for character classes, equivalence classes, collating symbols and unclosed brackets.
func MatchShell(glob, name string) bool {
	if strings.HasPrefix(path.Base(name), ".") && !strings.HasPrefix(path.Base(glob), ".") {
		return false
	}
	if !HasNamedClass(glob) {
		isMatch, err := doublestar.Match(EscapeBraces(glob), name)
		if err == nil {
			return isMatch
		}
	}
	prefix, suffix := SplitEnds(glob, ShellWildcards+`\`)
	return HasEnds(name, prefix, suffix)
}

// HasNamedClass reports whether pattern may have [:alpha:], [=e=] or [.e.], which doublestar does not implement.
func HasNamedClass(pattern string) bool {
	_, inner, _ := strings.Cut(pattern, "[")
	return strings.Contains(inner, "[:") || strings.Contains(inner, "[=") || strings.Contains(inner, "[.")
}

// Match reports whether text matches pattern, which has *, ?, [a-z], {a,b} and \ escapes and must satisfy IsValid.
// A "/" is an ordinary character.
func Match(pattern, text string) bool {
	return doublestar.MatchUnvalidated(maskSlashes(pattern), maskSlashes(text))
}

// maskSlashes replaces each "/", at which doublestar would end a *.
func maskSlashes(text string) string { return strings.ReplaceAll(text, "/", "\x00") }

// IsValid reports whether pattern closes each bracket and brace, and does not end in an escape.
func IsValid(pattern string) bool { return doublestar.ValidatePattern(pattern) }

// EscapeBraces makes the braces in pattern ordinary characters, as they are in gitignore and after brace expansion.
func EscapeBraces(pattern string) string {
	if !strings.ContainsAny(pattern, "{}") {
		return pattern
	}
	var escaped strings.Builder
	isEscaped := false
	for _, c := range []byte(pattern) {
		if !isEscaped && (c == '{' || c == '}') {
			escaped.WriteByte('\\')
		}
		escaped.WriteByte(c)
		isEscaped = c == '\\' && !isEscaped
	}
	return escaped.String()
}

// Escape returns the pattern that matches only text.
func Escape(text string) string {
	var escaped strings.Builder
	for _, c := range []byte(text) {
		if strings.IndexByte(`*?[]{}\`, c) >= 0 {
			escaped.WriteByte('\\')
		}
		escaped.WriteByte(c)
	}
	return escaped.String()
}

// Unescape returns the only text that pattern matches, or false if pattern has an unescaped *, ? or [.
func Unescape(pattern string) (string, bool) {
	if !strings.ContainsAny(pattern, `*?[\`) {
		return pattern, true
	}
	var text strings.Builder
	for i := 0; i < len(pattern); i++ {
		if strings.IndexByte("*?[", pattern[i]) >= 0 {
			return "", false
		}
		if pattern[i] == '\\' && i+1 < len(pattern) {
			i++
		}
		text.WriteByte(pattern[i])
	}
	return text.String(), true
}

// WidenBrackets returns glob with each bracket expression replaced by a wildcard that matches at least as much.
// Call it before folding a glob, since a folded [!E] would no longer match "e".
func WidenBrackets(glob string) string {
	first, last := strings.IndexByte(glob, '['), strings.LastIndexByte(glob, ']')
	if first < 0 || last < first {
		return glob
	}
	isSimple := last > first+1 && !strings.ContainsAny(glob[first+1:last], `[]`) && !strings.Contains(glob[:last], `\`)
	if isSimple {
		return glob[:first] + "?" + glob[last+1:]
	}
	return strings.TrimRight(glob[:first], `\`) + "*" + glob[last+1:]
}
