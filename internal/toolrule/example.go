package toolrule

import (
	"strings"

	"github.com/permission/permission/internal/glob"
	"github.com/permission/permission/internal/pathpattern"
)

// placeholder replaces a * in an example. No real rule has it, so only a rule that is as general matches the example.
const placeholder = "zq0qz"

// ExampleOf returns a tool name, path or URL that the rule text matches. A relative path is in the base directory.
// It reports false if text is invalid or has a wildcard other than *.
func ExampleOf(text string) (string, bool) {
	if checkRule(text) != nil {
		return "", false
	}
	switch kind, argument := splitRule(text); kind {
	case Name:
		if checkName(argument) != nil || strings.Contains(strings.ReplaceAll(argument, `\{`, ""), "{") {
			return "", false
		}
		return fillStars(canonicalizeName(argument))
	case Domain:
		host, err := parseDomain(argument)
		if err != nil {
			return "", false
		}
		return "https://" + strings.ReplaceAll(bracketIPv6(host), "*", placeholder) + "/", true
	default:
		return buildExamplePath(argument)
	}
}

func buildExamplePath(argument string) (string, bool) {
	pattern, err := parsePath(argument)
	if err != nil {
		return "", false
	}
	if pattern.IsDirectory || len(pattern.Segments) == 0 {
		pattern.Segments = append(pattern.Segments, "*")
	}
	text := strings.ReplaceAll(pattern.String(), pathpattern.Globstar, "*")
	return fillStars(strings.TrimPrefix(text, "./"))
}

// fillStars returns the text that pattern matches if each unescaped * stands for the placeholder.
func fillStars(pattern string) (string, bool) {
	var filled strings.Builder
	isEscaped := false
	for _, c := range []byte(pattern) {
		if c == '*' && !isEscaped {
			filled.WriteString(placeholder)
		} else {
			filled.WriteByte(c)
		}
		isEscaped = c == '\\' && !isEscaped
	}
	return glob.Unescape(filled.String())
}
