package embedded

import (
	"strings"

	"github.com/permission/permission/internal/doubling"
)

type tokenKind uint8

const (
	endToken      tokenKind = iota // after the last token
	nameToken                      // also a number, a regular expression or unknown text
	stringToken                    // the text excludes the quotes
	operatorToken                  // also a bracket, or ";" for the end of a line
)

type token struct {
	text  string
	kind  tokenKind
	style stringStyle
}

func (t token) isOperator(operators ...string) bool {
	return t.kind == operatorToken && isOneOf(t.text, operators...)
}

// A codeLexer splits a general-purpose language into tokens. It accepts any text.
type codeLexer struct {
	cursor
	language     Language
	syntax       *syntax
	tokens       []token
	previous     token
	openBrackets []byte
	heredocs     []int // the indexes of the tokens whose text follows the current line
}

func tokenizeCode(language Language, code string) []token {
	const bytesPerToken, maxReservedTokens = 4, 1024
	l := codeLexer{rest: code, language: language, syntax: &syntaxes[language]}
	l.tokens = make([]token, 0, min(1+len(code)/bytesPerToken, maxReservedTokens))
	for l.readAny(blanks); l.rest != ""; l.readAny(blanks) {
		if !l.skipComment() && !l.readLanguageQuote() {
			l.readToken()
		}
	}
	return l.tokens
}

func (l *codeLexer) emit(next token) {
	l.previous = next
	l.tokens = doubling.Append(l.tokens, next)
}

func (l *codeLexer) skipComment() bool {
	switch {
	case l.skipPrefix(l.syntax.blockCommentStart):
		l.readThrough(l.syntax.blockCommentEnd)
	case l.hasPrefix(l.syntax.lineComment), l.language == PHP && l.peek() == '#':
		l.readUntilAny("\n")
	default:
		return l.skipPrefix("\\\n") || l.skipPrefix("\\\r\n")
	}
	return true
}

func (l *codeLexer) readToken() {
	switch c := l.peek(); {
	case l.skipPrefix("\n"):
		l.endLine()
	case l.isAtAny(l.syntax.quotes):
		l.readString("")
	case l.syntax.hasSigils && l.isAtAny("$@"):
		l.readVariable()
	case isNameByte(c):
		l.readWord()
	case c == 0, c == '$':
		l.emit(token{kind: nameToken, text: l.read(1)})
	case c == '/' && l.syntax.hasRegexpLiterals && l.expectsOperand():
		l.skipRegexp()
	default:
		l.readOperator()
	}
}

func (l *codeLexer) endLine() {
	l.readHeredocBodies()
	if depth := len(l.openBrackets); depth == 0 || l.openBrackets[depth-1] == '{' {
		l.emit(token{kind: operatorToken, text: ";"})
	}
}

func (l *codeLexer) readVariable() {
	start := l.rest
	l.read(1)
	if l.readName() == "" && l.isAtAny("#'\"`/") {
		l.read(1) // a special variable, such as $" or $/
	}
	l.emit(token{kind: nameToken, text: start[:len(start)-len(l.rest)]})
}

func (l *codeLexer) readWord() {
	name := l.readName()
	isStringPrefix := l.language == Python && len(name) <= 2 && strings.Trim(name, "rbfutRBFUT") == ""
	switch {
	case isStringPrefix && l.isAtAny(l.syntax.quotes):
		l.readString(strings.ToLower(name))
	case l.language == Perl && l.readPerlQuote(name):
	default:
		l.emit(token{kind: nameToken, text: name})
	}
}

func (l *codeLexer) readOperator() {
	text := ""
	for _, operator := range longOperators {
		if l.skipPrefix(operator) {
			text = operator
			break
		}
	}
	switch {
	case text != "":
	case l.language == R && l.skipPrefix("<-"):
		text = "="
	case l.isAtAny("([{"):
		l.openBrackets = append(l.openBrackets, l.peek())
	case l.isAtAny(")]}"):
		l.openBrackets = l.openBrackets[:max(0, len(l.openBrackets)-1)]
	}
	if text == "" {
		text = l.read(1)
	}
	l.emit(token{kind: operatorToken, text: text})
}

// expectsOperand reports whether "/" or "%" here starts a literal and is not an operator.
func (l *codeLexer) expectsOperand() bool {
	if l.previous.kind == nameToken {
		return isOneOf(l.previous.text, "if", "unless", "while", "until", "when", "and", "or", "not", "return", "split", "grep", "print")
	}
	return l.previous.kind != stringToken && !l.previous.isOperator(")", "]", "}")
}

// skipRegexp consumes /…/. One that is not closed ends with its line.
func (l *codeLexer) skipRegexp() {
	l.read(1)
	for l.readEscapedUntil("/[\n"); l.skipPrefix("["); l.readEscapedUntil("/[\n") {
		l.readEscapedUntil("]\n")
	}
	l.skipPrefix("/")
	l.emit(token{kind: nameToken, text: "/"})
}
