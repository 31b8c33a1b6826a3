// Package ruletext holds what command rules and tool rules share: checks of their text, and their ranking.
package ruletext

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"
)

// MaxLength is the maximum number of bytes in a rule or in a tool's name.
const MaxLength = 4096

// A SyntaxError says why a rule could never match, and how to correct it.
type SyntaxError struct{ Cause, Fix string }

// CheckText returns the error that text has as a rule of any kind, or nil.
func CheckText(text string) *SyntaxError {
	switch {
	case text == "":
		return &SyntaxError{"it is blank", "remove it"}
	case len(text) > MaxLength:
		return &SyntaxError{fmt.Sprintf("it is longer than %d bytes", MaxLength), "keep only its first words"}
	case !utf8.ValidString(text):
		return &SyntaxError{"it is not valid UTF-8", "type it again"}
	}
	return nil
}

// CheckCharacter returns an error if c is invisible, or is a typographic substitute for an ASCII character.
// previous is the character before c.
func CheckCharacter(c, previous rune) *SyntaxError {
	switch {
	case c >= ' ' && c <= '~':
		return nil
	case strings.ContainsRune("“”‘’", c):
		return &SyntaxError{fmt.Sprintf("it has the typographic quote %c", c), "use a straight quote"}
	case strings.ContainsRune("–—−", c) && previous == ' ':
		return &SyntaxError{fmt.Sprintf("it has the dash %c where an option starts", c), "use - or --"}
	case c != '\t' && !unicode.IsPrint(c):
		return &SyntaxError{fmt.Sprintf("it has the invisible character %U", c), "remove it, or use a plain space"}
	}
	return nil
}

// IsPreferred reports whether a decision names rule a rather than rule b: the longer one, then the first in byte order.
func IsPreferred(a, b string) bool {
	return len(a) > len(b) || len(a) == len(b) && a < b
}

// A Restriction is a deny or ask rule that matched. The zero value means that none did.
type Restriction struct {
	Text       string
	Denies     bool // it is a deny rule, as opposed to an ask rule
	IsPossible bool // it matches only for some values of the parts that are unknown
}

// Outranks reports whether a decision names r rather than other. Any rule outranks none,
// a certain match outranks a possible one, a deny rule outranks an ask rule, and IsPreferred breaks ties.
func (r Restriction) Outranks(other Restriction) bool {
	switch {
	case r.Text == "" || other.Text == "":
		return r.Text != ""
	case r.IsPossible != other.IsPossible:
		return other.IsPossible
	case r.Denies != other.Denies:
		return r.Denies
	}
	return IsPreferred(r.Text, other.Text)
}
