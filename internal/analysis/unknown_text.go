package analysis

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/permission/permission/internal/catalog"
	"github.com/permission/permission/internal/shell"
)

// analyzePossibleText analyzes an argument that the catalog does not describe. It may be shell text, or code or a
// setting with a command inside it. Prose that mentions a command is neither.
func (a *analyzer) analyzePossibleText(c *Command, origin Origin, text shell.Word) {
	text.Text = strings.TrimLeft(text.Text, "! \t\n")
	for _, enterKey := range [...]string{`\n`, `\r`, "^M"} { // it may be typed into a terminal
		text.Text = strings.TrimSuffix(text.Text, enterKey)
	}
	first := text.Text
	if end := strings.IndexAny(first, " \t\n;"); end >= 0 {
		first = first[:end]
	}
	if a.isProgramWord(first) {
		a.analyzeText(c, origin, text, shell.Script{})
		return
	}
	if isProseStart(first) {
		return
	}
	a.analyzeCommandsInsideText(c, origin, text.Text)
	if strings.ContainsAny(text.Text, ";&|\n(=") {
		text.Text = strings.ReplaceAll(text.Text, "`", "'") // prose marks code with backticks
		a.analyzeText(c, origin, text, shell.Script{})
	}
}

// analyzeCommandsInsideText finds commands in the syntax of an unknown language, as in EXEC:git push, run("git", "push")
// and shell git push. Each starts with a program's name and ends at a closing parenthesis.
func (a *analyzer) analyzeCommandsInsideText(c *Command, origin Origin, text string) {
	const maxCommandLength = 256
	isSeparator := func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(`"'[],`, r) }
	for start := 1; start < len(text); start++ {
		if !mayStartCommand(text, start) || !a.Budget.Consume(maxCommandLength) {
			continue
		}
		command, _, _ := strings.Cut(text[start:min(len(text), start+maxCommandLength)], ")")
		var words []shell.Word
		for field := range strings.FieldsFuncSeq(command, isSeparator) {
			if words == nil && !a.isProgramWord(field) {
				break
			}
			words = append(words, shell.Word{Text: field})
		}
		if len(words) > 1 && a.consumeWords(words) {
			a.analyzeChild(c, origin, words)
		}
	}
}

// mayStartCommand reports whether the word at text[start] follows punctuation as it would in code, or a word such as
// "shell" near the start of the text.
func mayStartCommand(text string, start int) bool {
	if initial := text[start]; initial < 'a' || initial > 'z' {
		return false
	}
	isAttached := start == 1 || text[start-2] != ' '
	switch text[start-1] {
	case ':', '=', '(':
		return isAttached
	case '"', '\'':
		return isAttached || text[0] == '(' || endsWithShellEscape(text[:start-2]) // in Lisp, a space comes before each argument
	case ' ':
		return endsWithShellEscape(text[:start-1])
	}
	return false
}

// endsWithShellEscape reports whether prefix is short and its last word is one such as "shell".
func endsWithShellEscape(prefix string) bool {
	const maxPrefixLength = 23
	return len(prefix) <= maxPrefixLength && catalog.IsShellEscape(prefix[strings.LastIndexByte(prefix, ' ')+1:])
}

func (a *analyzer) isProgramWord(word string) bool {
	name := catalog.BaseName(word)
	isCapitalized := isProseStart(word) && !strings.Contains(word, "-") // unlike a cmdlet
	return !isCapitalized && (a.isKnownProgram(name) || a.isExtraProgram(name))
}

// isProseStart reports whether the first word of a text is capitalized, or is a label such as "fix:".
func isProseStart(word string) bool {
	initial, _ := utf8.DecodeRuneInString(word)
	isCode := strings.ContainsAny(strings.TrimSuffix(word, ":"), "=:(")
	return unicode.IsUpper(initial) && !isCode || strings.HasSuffix(word, ":")
}

// mayHaveSeveralWords reports whether text has a blank, or a list of string literals as in run("git","push").
func mayHaveSeveralWords(text string) bool {
	return containsBlank(text) || strings.Contains(text, `",`) || strings.Contains(text, `',`)
}

func containsBlank(text string) bool {
	return strings.IndexByte(text, ' ') >= 0 || strings.IndexByte(text, '\n') >= 0 || strings.IndexByte(text, '\t') >= 0
}
