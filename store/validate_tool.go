package store

import (
	"fmt"
	"regexp"
	"strings"
	"sync"

	"github.com/permission/permission/internal/toolrule"
)

// IsToolRule reports whether rule can only belong to [Tools]: it names an MCP
// tool, or is a path or domain rule such as "Read(.env)".
func IsToolRule(rule string) bool {
	return strings.HasPrefix(strings.TrimSpace(rule), toolrule.MCPPrefix) || toolrule.ParseKind(rule) != toolrule.Name
}

func findToolProblem(rule string) *matchProblem {
	tool, rest, hasArgument := strings.Cut(rule, "(")
	argument := strings.TrimSuffix(rest, ")")
	isNameList := strings.Contains(tool, ",") && !strings.Contains(tool, "{")
	switch {
	case isNameList, strings.Contains(rest, "), "):
		return newCommaListProblem(rule)
	case tool == "Bash" && hasArgument:
		return &matchProblem{"is a command rule wrapped in Bash(…)", fmt.Sprintf("add %q to commands", argument)}
	case toolrule.ParseKind(rule) != toolrule.Name:
		return findPatternProblem(tool, argument)
	case strings.HasPrefix(tool, toolrule.MCPPrefix):
		return nil
	case strings.Contains(tool, " "):
		return &matchProblem{"looks like a command", "move it to commands"}
	case strings.HasPrefix(strings.TrimLeft(tool, "*"), "."), strings.HasPrefix(tool, "~/"), strings.HasPrefix(tool, "/"):
		return &matchProblem{"is a file pattern, not the name of a tool", suggestRule("Read(" + tool + ")")}
	}
	return nil
}

var getBraceListPattern = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(^|[^\\])\{[^{}]*,[^{}]*\}`) })

// findPatternProblem checks the argument of a path or domain rule.
func findPatternProblem(tool, pattern string) *matchProblem {
	if getBraceListPattern().MatchString(pattern) {
		return &matchProblem{"has a {…} list, which a pattern matches literally", "add a rule for each alternative"}
	}
	if prefix, hasPrefixMark := strings.CutSuffix(pattern, ":*"); hasPrefixMark && prefix != "domain" {
		return &matchProblem{`ends in ":*", which marks a prefix only in a command rule`, suggestRule(tool + "(" + prefix + ")")}
	}
	return nil
}
