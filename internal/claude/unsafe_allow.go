package claude

import (
	"fmt"
	"slices"
	"strings"

	"github.com/permission/permission"
	"github.com/permission/permission/internal/toolrule"
)

// toolFamilies maps a tool to the tool whose path rules also apply to it.
var toolFamilies = map[string]string{
	"Write": "Edit", "MultiEdit": "Edit", "NotebookEdit": "Edit", "Grep": "Read", "Glob": "Read",
}

// omitUnsafeAllowRules omits each allow rule that overlaps a deny or ask rule with
// an incomplete translation: without the deny rule Bash(sed*-i*), the allow rule
// Bash(sed:*) would allow more than it did.
func omitUnsafeAllowRules(rules []Rule) {
	partialRules := indexPartialRules(rules)
	for index, rule := range rules {
		if rule.Level != permission.Allow || rule.IsOmitted() {
			continue
		}
		if source, found := partialRules.findOverlap(getLiteralPrefix(rule.Source)); found {
			note := fmt.Sprintf("it would allow more here, where %s has no exact equivalent", source)
			rules[index] = Rule{Level: rule.Level, Source: rule.Source, Note: note}
		}
	}
}

// getLiteralPrefix returns the text with which every call that source matches
// begins, if a call is written as "Tool(command". Two rules can match the same
// call only if the literal prefix of one begins that of the other.
func getLiteralPrefix(source string) string {
	tool, argument := splitSource(source)
	if family, exists := toolFamilies[tool]; exists {
		tool = family
	}
	if name, _, hasWildcard := strings.Cut(tool, "*"); hasWildcard || strings.HasPrefix(tool, toolrule.MCPPrefix) {
		return name // "mcp__db" also matches the tools of that server
	}
	if tool != "Bash" || isParameterCondition(argument) {
		return tool + "("
	}
	words := trimPrefixMark(argument)
	literal, _, _ := strings.Cut(words, "*")
	return "Bash(" + literal
}

type prefixEntry struct{ prefix, source string }

// A prefixIndex is sorted by prefix, and no prefix in it begins another.
type prefixIndex []prefixEntry

func indexPartialRules(rules []Rule) prefixIndex {
	var entries []prefixEntry
	for _, rule := range rules {
		if rule.Partial {
			entries = append(entries, prefixEntry{getLiteralPrefix(rule.Source), rule.Source})
		}
	}
	slices.SortStableFunc(entries, func(a, b prefixEntry) int { return strings.Compare(a.prefix, b.prefix) })
	var index prefixIndex
	for _, entry := range entries {
		if len(index) == 0 || !strings.HasPrefix(entry.prefix, index[len(index)-1].prefix) {
			index = append(index, entry)
		}
	}
	return index
}

// findOverlap returns the source of an entry whose prefix begins, or is begun by, prefix.
// In sorted order, such an entry is adjacent to prefix.
func (index prefixIndex) findOverlap(prefix string) (source string, found bool) {
	next, _ := slices.BinarySearchFunc(index, prefix, func(entry prefixEntry, target string) int {
		return strings.Compare(entry.prefix, target)
	})
	if next < len(index) && strings.HasPrefix(index[next].prefix, prefix) {
		return index[next].source, true
	}
	if next > 0 && strings.HasPrefix(prefix, index[next-1].prefix) {
		return index[next-1].source, true
	}
	return "", false
}
