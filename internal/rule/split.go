// Package rule compiles command rules, and finds those that match a command.
//
// Deny and ask rules are patterns, which match what a command does in any syntactic variant. Allow rules are prefixes,
// which match only what they state. Both are indexed, so a lookup does not slow down as rules are added.
package rule

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/google/shlex"

	"github.com/permission/permission/internal/ruletext"
	"github.com/permission/permission/internal/shell"
)

// EndMarker is the last word of a rule that matches no further arguments.
const EndMarker = "$"

// A parsedRule is a rule split into words. A word with an unquoted * has the flag [shell.Glob].
type parsedRule struct {
	words        []shell.Word
	hasColonStar bool // it ended in ":*"
	hasEndMarker bool
}

// SplitWords returns a rule's words without a trailing " *", ":*" or [EndMarker], or nil if the rule is invalid.
func SplitWords(text string) (words []shell.Word, hasEndMarker bool) {
	parsed, _ := parseRule(text, nil)
	return parsed.words, parsed.hasEndMarker
}

// parseRule splits a rule into words, which it appends to the empty slice buffer.
func parseRule(text string, buffer []shell.Word) (parsedRule, *ruletext.SyntaxError) {
	if words := appendPlainWords(buffer, text); words != nil {
		return parsedRule{words: words}, nil
	}
	return parseAnyRule(text)
}

// appendPlainWords is a shortcut for a rule that consists of plain words with single spaces between them, as most do.
// It returns nil for any other text.
func appendPlainWords(words []shell.Word, text string) []shell.Word {
	if len(text) > ruletext.MaxLength {
		return nil
	}
	words = slices.Grow(words, strings.Count(text, " ")+1)
	start := 0
	for end := 0; end <= len(text); end++ {
		switch {
		case end < len(text) && isPlainByte(text[end]):
		case end == start || end < len(text) && text[end] != ' ':
			return nil
		default:
			words = append(words, shell.Word{Text: text[start:end]})
			start = end + 1
		}
	}
	return words
}

// isPlainByte reports whether c is a letter, a digit, or one of +,-./:=@_.
func isPlainByte(c byte) bool {
	return c >= 'a' && c <= 'z' || c >= '+' && c <= ':' || c >= '@' && c <= 'Z' || c == '_' || c == '='
}

func parseAnyRule(text string) (parsedRule, *ruletext.SyntaxError) {
	text = strings.TrimSpace(text)
	if err := ruletext.CheckText(text); err != nil {
		return parsedRule{}, err
	}
	var parsed parsedRule
	text, parsed.hasEndMarker = cutLastWord(text, EndMarker)
	if !parsed.hasEndMarker {
		text, parsed.hasColonStar = strings.CutSuffix(text, ":*")
		text, _ = cutLastWord(text, "*")
	}
	fields, err := splitFields(text)
	if err != nil {
		return parsedRule{}, err
	}
	if len(fields) == 0 || fields[0] == "" {
		return parsedRule{}, &ruletext.SyntaxError{Cause: "the rule names no program", Fix: "start it with a program's name, or remove it"}
	}
	parsed.words = make([]shell.Word, len(fields))
	for i, field := range fields {
		parsed.words[i].Text = shell.ReplaceHomeVariable(strings.ReplaceAll(field, unquotedStar, "*"))
		if strings.Contains(field, unquotedStar) {
			parsed.words[i].Flags = shell.Glob
		}
	}
	return parsed, nil
}

func cutLastWord(text, word string) (string, bool) {
	rest, ok := strings.CutSuffix(text, word)
	if trimmed := strings.TrimRight(rest, " \t"); ok && len(trimmed) < len(rest) && !strings.HasSuffix(trimmed, `\`) {
		return trimmed, true
	}
	return text, false
}

// unquotedStar stands for an unquoted * while shlex splits a rule. No valid rule contains it.
const unquotedStar = "\x00"

func splitFields(text string) ([]string, *ruletext.SyntaxError) {
	prepared, err := prepareForSplit(text)
	if err != nil {
		return nil, err
	}
	if !strings.ContainsAny(text, `'"\#`) {
		return strings.Fields(prepared), nil
	}
	fields, splitErr := shlex.Split(prepared)
	if splitErr != nil {
		return nil, &ruletext.SyntaxError{Cause: "the rule has an open quote or ends in a backslash", Fix: "close the quote, or double the backslash"}
	}
	return fields, nil
}

// prepareForSplit rejects characters that a shell would not take as part of a word, and returns text for shlex.
func prepareForSplit(text string) (string, *ruletext.SyntaxError) {
	var prepared strings.Builder
	prepared.Grow(len(text))
	quote, previous, isEscaped := rune(0), ' ', false
	for _, c := range text {
		switch {
		case c == 0:
			return "", ruletext.CheckCharacter(c, previous)
		case isEscaped:
			isEscaped = false
			if quote == '"' && !strings.ContainsRune("$`\\\"", c) {
				prepared.WriteByte('\\') // a shell keeps this backslash, and shlex would drop it
			}
		case c == '\\' && quote != '\'':
			isEscaped = true
		case c == quote:
			quote = 0
		case quote != 0:
		case c == '\'' || c == '"':
			quote = c
		case c == '*':
			c = rune(unquotedStar[0])
		default:
			if err := checkUnquoted(text, c, previous); err != nil {
				return "", err
			}
		}
		prepared.WriteRune(c)
		previous = c
	}
	return prepared.String(), nil
}

func checkUnquoted(text string, c, previous rune) *ruletext.SyntaxError {
	switch c {
	case ';', '&', '|', '<', '>', '(', ')', '`', '\n':
		if c == '(' && strings.HasPrefix(text, "Bash(") {
			return &ruletext.SyntaxError{Cause: "the rule is wrapped in Bash(…)", Fix: "write only the command"}
		}
		return &ruletext.SyntaxError{
			Cause: fmt.Sprintf("the rule has the shell operator %q, but a rule matches one command's words", c),
			Fix:   "write a rule for each command, or quote the character",
		}
	}
	if c >= utf8.RuneSelf || c < ' ' {
		return ruletext.CheckCharacter(c, previous)
	}
	return nil
}
