package ui

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/permission/permission"
)

var newlineReplacer = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// normalizeNewlines reverses the CRLF that browsers send for a line break, which a shell would parse differently.
func normalizeNewlines(text string) string { return newlineReplacer.Replace(text) }

// splitLines returns the lines of text that are not blank, trimmed.
func splitLines(text string) []string {
	var lines []string
	for line := range strings.Lines(normalizeNewlines(text)) {
		if trimmed := strings.TrimSpace(line); trimmed != "" {
			lines = append(lines, trimmed)
		}
	}
	return lines
}

// matchesQuery reports whether one of texts contains query, in any letter case.
func matchesQuery(query string, texts ...string) bool {
	query = strings.ToLower(strings.TrimSpace(query))
	return slices.ContainsFunc(texts, func(text string) bool { return strings.Contains(strings.ToLower(text), query) })
}

// escapeInvisible escapes control and bidirectional characters, which could make one rule look like another.
func escapeInvisible(text string) string {
	var escaped strings.Builder
	for _, r := range text {
		if unicode.IsPrint(r) {
			escaped.WriteRune(r)
		} else {
			escaped.WriteString(strings.Trim(strconv.QuoteRune(r), "'"))
		}
	}
	return escaped.String()
}

func formatCount(count int, noun string) string {
	if count != 1 {
		noun += "s"
	}
	return fmt.Sprintf("%d %s", count, noun)
}

// formatRuleError omits the list's name and index, since the page displays the error next to its field.
func formatRuleError(err *permission.RuleError) string {
	message := fmt.Sprintf("%q: %s", err.Rule, err.Cause)
	if err.Fix != "" {
		message += "; " + err.Fix
	}
	return message + "."
}

// hashText returns a short identifier for text.
func hashText(text string) string {
	sum := sha256.Sum256([]byte(text))
	return hex.EncodeToString(sum[:8])
}
