// Package toolrule compiles the rules of the tools group, and finds those that match a tool's name,
// a file access or an address. The time of a lookup does not depend on the number of rules.
package toolrule

import (
	"strings"

	"github.com/permission/permission/internal/ruletext"
)

// A Kind says what a rule matches.
type Kind uint8

// The kinds.
const (
	Name     Kind = iota // a tool's name: WebSearch, mcp__github__*
	ReadPath             // Read(PATTERN)
	EditPath             // Edit(PATTERN) or Write(PATTERN)
	Domain               // WebFetch(domain:HOST)
)

const domainPrefix = "domain:"

// ParseKind returns the kind of the rule text, which need not be valid.
func ParseKind(text string) Kind {
	kind, _ := splitRule(text)
	return kind
}

// splitRule returns the kind of a rule, and its argument or, for a Name, its whole text.
func splitRule(text string) (kind Kind, argument string) {
	text = strings.TrimSpace(text)
	tool, argument, _ := strings.Cut(text, "(")
	argument, isClosed := strings.CutSuffix(argument, ")")
	switch {
	case !isClosed:
		return Name, text
	case strings.EqualFold(tool, "Read"):
		kind = ReadPath
	case strings.EqualFold(tool, "Edit") || strings.EqualFold(tool, "Write"):
		kind = EditPath
	case strings.EqualFold(tool, "WebFetch"):
		kind = Domain
	default:
		return Name, text
	}
	return kind, strings.TrimSpace(argument)
}

// checkRule returns the error that text has as a rule of any kind, or nil.
func checkRule(text string) *ruletext.SyntaxError {
	text = strings.TrimSpace(text)
	if err := ruletext.CheckText(text); err != nil {
		return err
	}
	isPath := ParseKind(text) == ReadPath || ParseKind(text) == EditPath
	for _, c := range text {
		if isPath && c == '’' { // file names have apostrophes
			continue
		}
		if err := ruletext.CheckCharacter(c, 0); err != nil {
			return err
		}
	}
	return nil
}

// Canonicalize returns a text that is equal for two forms of one rule:
// mcp__x and mcp__x__*, or Write(./src/) and Edit(src/**).
func Canonicalize(text string) string {
	switch kind, argument := splitRule(text); kind {
	case ReadPath:
		return "Read(" + canonicalizePath(argument) + ")"
	case EditPath:
		return "Edit(" + canonicalizePath(argument) + ")"
	case Domain:
		host, err := parseDomain(argument)
		if err != nil {
			return strings.TrimSpace(text)
		}
		return formatDomainRule(host)
	default:
		return canonicalizeName(argument)
	}
}
