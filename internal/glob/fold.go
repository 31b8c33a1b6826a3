package glob

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// A ByteMap gives the canonical form of each byte. A nil *ByteMap is the identity.
type ByteMap [256]byte

// LowerCase maps ASCII letters to lower case.
var LowerCase = NewLowerCaseMap("", 0)

// NewLowerCaseMap returns a ByteMap that maps ASCII letters to lower case, and each of aliases to canonical.
func NewLowerCaseMap(aliases string, canonical byte) *ByteMap {
	var mapping ByteMap
	for i := range mapping {
		mapping[i] = byte(i)
	}
	for letter := byte('A'); letter <= 'Z'; letter++ {
		mapping[letter] = letter - 'A' + 'a'
	}
	for i := range len(aliases) {
		mapping[aliases[i]] = canonical
	}
	return &mapping
}

// Map returns the canonical form of c.
func (m *ByteMap) Map(c byte) byte {
	if m == nil {
		return c
	}
	return m[c]
}

// Apply returns the canonical form of text. It allocates only if that differs from text.
func (m *ByteMap) Apply(text string) string {
	if m == nil {
		return text
	}
	for i := range len(text) {
		if m[text[i]] != text[i] {
			mapped := []byte(text)
			for j, c := range mapped {
				mapped[j] = m[c]
			}
			return string(mapped)
		}
	}
	return text
}

// IsEqual reports whether a and b have the same canonical form.
func (m *ByteMap) IsEqual(a, b string) bool {
	if m == nil || len(a) != len(b) {
		return a == b
	}
	for i := range len(a) {
		if m[a[i]] != m[b[i]] {
			return false
		}
	}
	return true
}

func (m *ByteMap) findIndex(text, literal string) int {
	if m == nil {
		return strings.Index(text, literal)
	}
	for i := 0; i+len(literal) <= len(text); i++ {
		if m.IsEqual(text[i:i+len(literal)], literal) {
			return i
		}
	}
	return -1
}

// Fold returns the form of text in which names that a case-insensitive file system treats alike are equal.
func Fold(text string) string { return LowerCase.Apply(FoldNonASCII(text)) }

// FoldNonASCII is Fold for text that has a non-ASCII byte. It returns other text unchanged,
// so that LowerCase can complete the comparison without allocating.
func FoldNonASCII(text string) string {
	for i := range len(text) {
		if text[i] >= utf8.RuneSelf {
			return strings.Map(foldRune, norm.NFC.String(text))
		}
	}
	return text
}

// foldRune goes through upper case so that U+017F, the long s, becomes "s".
func foldRune(c rune) rune { return unicode.ToLower(unicode.ToUpper(c)) }
