package shell

import "strings"

// QuoteWords formats words as one line for display. It quotes a word that would
// otherwise be split or expanded, and leaves patterns and "~" unquoted.
func QuoteWords(words []Word) string {
	texts := make([]string, len(words))
	for i, word := range words {
		texts[i] = word.Text
		hasLiteralStar := !word.Has(Glob) && strings.Contains(word.Text, "*")
		if word.Text == "" || hasLiteralStar || strings.ContainsAny(word.Text, whitespace+"'\"\\;&|<>()`#$") {
			texts[i] = addSingleQuotes(word.Text)
		}
	}
	return strings.Join(texts, " ")
}

// QuoteText returns POSIX shell text that expands to exactly one word, equal to
// text. It adds quotes only if text needs them.
func QuoteText(text string) string {
	// Zsh expands =name to the path of a program.
	if text == "" || text[0] == '=' || strings.ContainsFunc(text, needsQuoting) {
		return addSingleQuotes(text)
	}
	return text
}

// QuoteArgv returns POSIX shell text that expands to exactly the words in argv.
func QuoteArgv(argv []string) string {
	texts := make([]string, len(argv))
	for i, argument := range argv {
		texts[i] = QuoteText(argument)
	}
	return strings.Join(texts, " ")
}

// ShowUnknownSegments returns text for display, with "…" for each [UnknownSegment].
func ShowUnknownSegments(text string) string { return strings.ReplaceAll(text, UnknownSegment, "…") }

func needsQuoting(c rune) bool {
	isAlphanumeric := c >= 'a' && c <= 'z' || c >= 'A' && c <= 'Z' || c >= '0' && c <= '9'
	return !isAlphanumeric && !strings.ContainsRune("_-+=@%:,./", c)
}

func addSingleQuotes(text string) string { return "'" + strings.ReplaceAll(text, "'", `'\''`) + "'" }
