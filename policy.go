package permission

import "strings"

// A Policy decides a command that is on no list and is not dangerous.
type Policy uint8

// The policies.
const (
	Safe      Policy = iota // it runs
	Allowlist               // it asks
)

var policyNames = []string{"safe", "allowlist"}

// String returns "safe" or "allowlist".
func (p Policy) String() string { return getName(p, policyNames) }

// MarshalText returns the policy's name.
func (p Policy) MarshalText() ([]byte, error) { return []byte(p.String()), nil }

// UnmarshalText reads a policy's name, in any letter case.
func (p *Policy) UnmarshalText(text []byte) error {
	return setByName(p, strings.ToLower(strings.TrimSpace(string(text))), policyNames)
}

func (p Policy) getLevel() Level {
	if p == Safe {
		return Allow
	}
	return Ask
}
