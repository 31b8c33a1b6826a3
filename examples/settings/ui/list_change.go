package ui

import (
	"fmt"
	"slices"
	"strings"
)

// maxDescribedEntries is how many added or removed entries listChange.String names.
const maxDescribedEntries = 5

// A listChange is the difference between two lists, regardless of order.
type listChange struct {
	added   []string
	removed []string
}

func diffLists(before, after []string) listChange {
	return listChange{added: removeDuplicates(subtract(after, before)), removed: subtract(before, after)}
}

func (c listChange) isEmpty() bool { return len(c.added) == 0 && len(c.removed) == 0 }

// applyTo returns a copy of list with the change made.
func (c listChange) applyTo(list []string) []string {
	return append(subtract(list, c.removed), subtract(c.added, list)...)
}

func (c listChange) String() string {
	var clauses []string
	if len(c.removed) > 0 {
		clauses = append(clauses, "removed "+formatEntries(c.removed))
	}
	if len(c.added) > 0 {
		clauses = append(clauses, "added "+formatEntries(c.added))
	}
	return strings.Join(clauses, "; ")
}

func formatEntries(entries []string) string {
	named := entries[:min(len(entries), maxDescribedEntries)]
	text := "“" + strings.Join(named, "”, “") + "”"
	if len(named) < len(entries) {
		text += fmt.Sprintf(" and %d more", len(entries)-len(named))
	}
	return text
}

// subtract returns the entries of list that are not in excluded, in order.
// It ignores leading and trailing white space.
func subtract(list, excluded []string) []string {
	isExcluded := make(map[string]bool, len(excluded))
	for _, entry := range excluded {
		isExcluded[strings.TrimSpace(entry)] = true
	}
	return slices.DeleteFunc(slices.Clone(list), func(entry string) bool { return isExcluded[strings.TrimSpace(entry)] })
}

// removeDuplicates returns the first occurrence of each value, in order.
func removeDuplicates[T comparable](values []T) []T {
	var distinct []T
	seen := make(map[T]bool, len(values))
	for _, value := range values {
		if !seen[value] {
			seen[value] = true
			distinct = append(distinct, value)
		}
	}
	return distinct
}
