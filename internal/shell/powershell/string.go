package powershell

import (
	"strconv"
	"strings"
	"unicode"
)

// A stringBuilder collects the literal text and the expansions of a string.
type stringBuilder struct {
	parts []Expr
	text  strings.Builder // the literal text after parts
}

func (b *stringBuilder) appendExpansion(expansion Expr) {
	b.parts = append(b.parts, &Literal{b.text.String()}, expansion)
	b.text.Reset()
}

func (b *stringBuilder) build() Expr {
	suffix := &Literal{b.text.String()}
	if len(b.parts) == 0 {
		return suffix
	}
	return &Interpolation{append(b.parts, suffix)}
}

// acceptClosingQuote consumes a quote, and reports whether it closes the string.
// If it is doubled, the second one is left to be consumed as text.
func (p *parser) acceptClosingQuote(quote rune) bool {
	switch p.peek() {
	case endOfText:
		p.fail()
		return true
	case quote:
		p.next()
		return p.peek() != quote
	}
	return false
}

func (p *parser) parseSingleQuoted() string {
	var text strings.Builder
	p.next()
	for !p.acceptClosingQuote('\'') {
		text.WriteString(p.next())
	}
	return text.String()
}

func (p *parser) appendDoubleQuoted(builder *stringBuilder) {
	p.next()
	for !p.acceptClosingQuote('"') {
		p.appendExpandable(builder)
	}
}

// parseHereString parses @'…'@ or @"…"@, whose delimiters are on lines of their own.
func (p *parser) parseHereString() Expr {
	p.next()
	quote := p.peek()
	p.next()
	p.consumeWhile(func(c rune) bool { return c == ' ' })
	if p.peek() != '\n' {
		p.fail()
	}
	var builder stringBuilder
	for isFirstLine := true; p.peek() != endOfText; isFirstLine = false {
		newline := p.consumeNewline()
		if p.peek() == quote && p.peekSecond() == '@' {
			p.next()
			p.next()
			return builder.build()
		}
		if !isFirstLine {
			builder.text.WriteString(newline)
		}
		p.appendHereStringLine(&builder, quote == '"')
	}
	p.fail()
	return builder.build()
}

func (p *parser) consumeNewline() string {
	if p.accept("\r\n") {
		return "\r\n"
	}
	return p.next()
}

func (p *parser) appendHereStringLine(builder *stringBuilder, isExpandable bool) {
	for p.peek() != '\n' && p.peek() != endOfText {
		if p.peek() == '`' && p.peekSecond() == '\n' && isExpandable {
			p.fail() // it may escape the newline in front of the closing delimiter
		}
		if isExpandable {
			p.appendExpandable(builder)
		} else {
			builder.text.WriteString(p.next())
		}
	}
}

// appendExpandable parses one escape, variable, subexpression or character of an expandable string.
func (p *parser) appendExpandable(builder *stringBuilder) {
	switch {
	case p.accept("`"):
		builder.text.WriteString(p.parseEscape())
	case p.hasPrefix("$("):
		builder.appendExpansion(p.parseEmbeddedSubexpression())
	case p.startsVariable():
		builder.appendExpansion(p.parseVariable())
	default:
		builder.text.WriteString(p.next())
	}
}

// parseEscape returns the value of the escape whose backtick has just been consumed.
func (p *parser) parseEscape() string {
	const letters, values = "abefnrtv", "\a\b\x1b\f\n\r\t\v"
	if p.accept("u{") {
		digits := p.consumeWhile(func(c rune) bool { return unicode.Is(unicode.ASCII_Hex_Digit, c) })
		code, err := strconv.ParseInt(digits, 16, 32)
		if err != nil || code == 0 || !p.accept("}") {
			p.fail()
		}
		return string(rune(code))
	}
	if p.peek() == '0' || p.peek() == endOfText {
		p.fail() // a NUL truncates the argument of a program
	}
	if index := strings.IndexRune(letters, p.peek()); index >= 0 {
		p.next()
		return values[index : index+1]
	}
	return p.next()
}

// parseEmbeddedSubexpression parses $(…) in a string. PowerShell finds its end by counting
// parentheses, even quoted ones, and removes the escapes of double quotes inside it.
func (p *parser) parseEmbeddedSubexpression() Expr {
	start := p.offset + len("$")
	subexpression := p.parsePrimary()
	depth := 0
	text := p.text[start:p.offset]
	previous := endOfText
	for i := range text {
		c := decodeNormalized(text[i:])
		switch {
		case depth == 0 && i > 0, c == '"' && isOneOf(previous, "`\""):
			p.fail()
		case c == '(':
			depth++
		case c == ')':
			depth--
		}
		previous = c
	}
	if depth != 0 {
		p.fail()
	}
	return subexpression
}

func (p *parser) startsVariable() bool {
	return p.peek() == '$' && (isNameCharacter(p.peekSecond()) || isOneOf(p.peekSecond(), "{$?^:"))
}

// parseVariable parses a variable, starting at its $ or @.
func (p *parser) parseVariable() *Variable {
	p.next()
	path := strings.ToLower(p.parseVariablePath())
	if qualifier, name, isQualified := strings.Cut(path, ":"); isQualified {
		return &Variable{Qualifier: qualifier, Name: name}
	}
	return &Variable{Name: path}
}

func (p *parser) parseVariablePath() string {
	if isOneOf(p.peek(), "$?^") {
		return p.next()
	}
	if p.accept("{") {
		path := p.consumeWhile(func(c rune) bool { return !isOneOf(c, "{}`\"\n") })
		if !p.accept("}") {
			p.fail()
		}
		return path
	}
	return p.consumeWhile(func(c rune) bool {
		return isNameCharacter(c) || c == '?' || c == ':' && p.peekSecond() != ':'
	})
}
