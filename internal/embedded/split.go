package embedded

import "strings"

const shellSpecials = " \t\n\"\\;&|<>()`#$*?[{!~"

// SplitEnvString returns shell text for the words that "env -S" makes of s.
func SplitEnvString(s string) string {
	splitter := wordSplitter{rest: s, hasEnvSyntax: true}
	return splitter.split()
}

// SplitGitAlias returns shell text for the words that git makes of s, the value of an alias.
func SplitGitAlias(s string) string {
	splitter := wordSplitter{rest: s}
	return splitter.split()
}

// A wordSplitter splits a string that has quotes and backslashes, but no shell operators.
type wordSplitter struct {
	cursor
	hasEnvSyntax bool   // comments, ${NAME} and C's escapes
	openQuote    string // or empty
	isInWord     bool
}

func (w *wordSplitter) split() string {
	var output strings.Builder
	for w.rest != "" {
		piece := w.translateNext()
		output.WriteString(piece)
		w.isInWord = piece != " "
	}
	return output.String()
}

// translateNext consumes one character, escape or variable reference, and returns its shell text.
func (w *wordSplitter) translateNext() string {
	switch {
	case w.isAtEscape():
		return w.translateEscape(w.read(2)[1:])
	case w.hasEnvSyntax && !w.isInWord && w.peek() == '#':
		w.rest = ""
		return ""
	case w.hasEnvSyntax && w.openQuote != "'" && w.skipPrefix("${"):
		return `"${` + w.readThrough("}") + `}"`
	case w.skipPrefix(w.openQuote):
		w.openQuote = ""
		return "''"
	case w.openQuote == "" && w.isAtAny(`'"`):
		w.openQuote = w.read(1)
		return "''"
	case w.openQuote == "" && w.isAtAny(whiteSpace):
		w.read(1)
		return " "
	}
	return quoteCharacter(w.read(1))
}

func (w *wordSplitter) isAtEscape() bool {
	if w.openQuote == "'" {
		return w.hasEnvSyntax && (w.hasPrefix(`\\`) || w.hasPrefix(`\'`))
	}
	return w.peek() == '\\' && len(w.rest) > 1
}

func (w *wordSplitter) translateEscape(character string) string {
	switch {
	case !w.hasEnvSyntax:
	case character == "c":
		w.rest = ""
		return ""
	case character == "_" && w.openQuote == "":
		return " "
	case character == "_":
		character = " "
	case strings.ContainsAny(character, "fnrtv"):
		character = decodeEscapes(`\` + character)
	}
	return quoteCharacter(character)
}

// quoteCharacter quotes character if it has a special meaning in a shell.
func quoteCharacter(character string) string {
	switch {
	case character == "'":
		return `\'`
	case strings.Contains(shellSpecials, character):
		return "'" + character + "'"
	}
	return character
}
