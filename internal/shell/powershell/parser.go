package powershell

import (
	"errors"
	"strings"
	"unicode"
	"unicode/utf8"
)

// The errors of [Parse].
var (
	ErrSyntax  = errors.New("invalid or unsupported PowerShell syntax")
	ErrTooDeep = errors.New("PowerShell nesting depth exceeds the limit")
)

// Parse parses a script in which constructs nest at most maxDepth levels deep.
// With ErrSyntax, it also returns the statements before and after the error.
func Parse(text string, maxDepth int) (Block, error) {
	p := parser{text: text, remainingDepth: maxDepth}
	if strings.IndexByte(text, 0) >= 0 || !utf8.ValidString(text) {
		p.fail()
	}
	p.accept("\ufeff")
	block := p.parseStatements(endOfText)
	return block, p.err
}

// endOfText is what peek returns at the end of the text.
const endOfText rune = -1

// A parser does not stop at an error. Each of its loops consumes at least one character per iteration.
type parser struct {
	text           string
	offset         int
	remainingDepth int
	err            error
}

func (p *parser) fail() {
	if p.err == nil {
		p.err = ErrSyntax
	}
}

// descend enters a nested construct; the caller must defer ascend. Past the depth
// limit, it skips the rest of the text, which ends every loop.
func (p *parser) descend() {
	p.remainingDepth--
	if p.remainingDepth < 0 {
		p.err = ErrTooDeep
		p.offset = len(p.text)
	}
}

func (p *parser) ascend() { p.remainingDepth++ }

func (p *parser) getRest() string { return p.text[p.offset:] }

// peek returns the next character, with typographic quotes and dashes, Unicode
// spaces and carriage returns replaced by the ASCII characters that they stand for.
func (p *parser) peek() rune { return decodeNormalized(p.getRest()) }

// peekSecond is peek for the character after the next.
func (p *parser) peekSecond() rune {
	_, size := utf8.DecodeRuneInString(p.getRest())
	return decodeNormalized(p.getRest()[size:])
}

func decodeNormalized(text string) rune {
	if text == "" {
		return endOfText
	}
	c, _ := utf8.DecodeRuneInString(text)
	switch c {
	case '\n', '\r':
		return '\n'
	case '‘', '’', '‚', '‛':
		return '\''
	case '“', '”', '„':
		return '"'
	case '–', '—', '―':
		return '-'
	}
	if unicode.IsSpace(c) {
		return ' '
	}
	return c
}

// next consumes the next character, and returns it as written.
func (p *parser) next() string {
	_, size := utf8.DecodeRuneInString(p.getRest())
	p.offset += size
	return p.text[p.offset-size : p.offset]
}

func (p *parser) hasPrefix(prefix string) bool { return strings.HasPrefix(p.getRest(), prefix) }

// accept consumes token if it is next, and reports whether it was.
func (p *parser) accept(token string) bool {
	if !p.hasPrefix(token) {
		return false
	}
	p.offset += len(token)
	return true
}

// expect consumes token, which may be on a later line.
func (p *parser) expect(token string) {
	p.skipLines()
	if !p.accept(token) {
		p.fail()
	}
}

// consumeWhile consumes and returns the characters that satisfy matches.
func (p *parser) consumeWhile(matches func(rune) bool) string {
	start := p.offset
	for p.peek() != endOfText && matches(p.peek()) {
		p.next()
	}
	return p.text[start:p.offset]
}

// skipSpace skips spaces, comments and line continuations.
func (p *parser) skipSpace() {
	for {
		switch c := p.peek(); {
		case c == ' ':
			p.next()
		case c == '`' && (p.peekSecond() == '\n' || p.peekSecond() == ' '):
			p.next()
			if !p.accept("\r\n") {
				p.next()
			}
		case c == '#':
			p.consumeWhile(func(c rune) bool { return c != '\n' })
		case p.accept("<#"):
			_, rest, isClosed := strings.Cut(p.getRest(), "#>")
			p.offset = len(p.text) - len(rest)
			if !isClosed {
				p.fail()
			}
		default:
			return
		}
	}
}

// skipLines is skipSpace that also skips newlines.
func (p *parser) skipLines() {
	for p.skipSpace(); p.peek() == '\n'; p.skipSpace() {
		p.next()
	}
}

// peekKeyword returns the next token in lower case, if it consists of ASCII letters.
func (p *parser) peekKeyword() string {
	rest := p.getRest()
	afterLetters := strings.TrimLeftFunc(rest, isASCIILetter)
	if !endsToken(decodeNormalized(afterLetters)) {
		return ""
	}
	return strings.ToLower(rest[:len(rest)-len(afterLetters)])
}

// acceptKeyword consumes keyword if it is the next token, which may be on a later line.
func (p *parser) acceptKeyword(keyword string) bool {
	start := p.offset
	p.skipLines()
	if p.peekKeyword() != keyword {
		p.offset = start
		return false
	}
	p.offset += len(keyword)
	return true
}

func isOneOf(c rune, chars string) bool { return c != endOfText && strings.ContainsRune(chars, c) }

// endsToken reports whether c ends an unquoted argument.
func endsToken(c rune) bool { return c == endOfText || isOneOf(c, " \n&(),;{|}") }

// endsStatement reports whether c ends a command or an expression.
func endsStatement(c rune) bool { return c == endOfText || isOneOf(c, "\n&);|}") }

func isASCIILetter(c rune) bool { return c >= 'a' && c <= 'z' || c >= 'A' && c <= 'Z' }

func isNameCharacter(c rune) bool { return c == '_' || unicode.IsLetter(c) || unicode.IsDigit(c) }
