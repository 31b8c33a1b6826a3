package permission

import (
	"fmt"
	"slices"
	"strings"
)

// A Level is the answer to a request. A smaller one is stricter.
type Level uint8

// The levels.
const (
	Deny Level = iota
	Ask
	Allow
)

// A Source says which step of the evaluation order gave a decision.
type Source uint8

// The sources, in evaluation order.
const (
	SourceInvalid    Source = iota // the lists or the variables have an error
	SourceDenyList                 // a deny rule
	SourceAskList                  // an ask rule
	SourceDanger                   // a danger that no allow rule covers
	SourceUnreadable               // the text does not show what it runs
	SourceAllowList                // an allow rule
	SourceBaseline                 // the baseline
	SourcePolicy                   // a command on no list
	SourceUnlisted                 // a tool on no list
)

var (
	levelNames  = []string{"deny", "ask", "allow"}
	sourceNames = []string{"invalid", "deny-list", "ask-list", "danger", "unreadable", "allow-list", "baseline", "policy", "unlisted"}
)

// String returns "deny", "ask" or "allow".
func (l Level) String() string { return getName(l, levelNames) }

// MarshalText returns the level's name.
func (l Level) MarshalText() ([]byte, error) { return []byte(l.String()), nil }

// UnmarshalText reads a level's name.
func (l *Level) UnmarshalText(text []byte) error { return setByName(l, string(text), levelNames) }

// String returns a name such as "deny-list".
func (s Source) String() string { return getName(s, sourceNames) }

// MarshalText returns the source's name.
func (s Source) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText reads a source's name.
func (s *Source) UnmarshalText(text []byte) error { return setByName(s, string(text), sourceNames) }

func getName[T ~uint8](value T, names []string) string {
	if int(value) < len(names) {
		return names[value]
	}
	return fmt.Sprintf("%T(%d)", value, value)
}

func setByName[T ~uint8](value *T, name string, names []string) error {
	i := slices.Index(names, name)
	if i < 0 {
		return fmt.Errorf("invalid value %q: expected one of %s", name, strings.Join(names, ", "))
	}
	*value = T(i)
	return nil
}
