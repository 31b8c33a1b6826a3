package embedded

import "strings"

// readString consumes a quoted string. The prefix is Python's, such as "r" or "f".
func (l *codeLexer) readString(prefix string) {
	quote := l.rest[:1]
	style := l.getQuoteStyle(quote, prefix)
	if l.syntax.hasTripleQuotes && len(l.rest) >= 3 && strings.Count(l.rest[:3], quote) == 3 {
		quote = l.rest[:3]
	}
	l.read(len(quote))
	if quote == "`" && style == rawString {
		l.emit(token{kind: stringToken, text: l.readThrough(quote)})
		return
	}
	interpolation := ""
	if style >= interpolatedString && l.language != Python {
		interpolation = l.syntax.interpolation
	}
	endsWithLine := len(quote) == 1 && quote != "`" && !l.syntax.hasMultilineStrings
	start := l.rest
	// A name contains no quote, escape or interpolation, so it is skipped whole.
	for l.readName(); l.rest != "" && !l.hasPrefix(quote) && (!endsWithLine || l.peek() != '\n'); l.readName() {
		if l.skipPrefix(interpolation) {
			l.readDelimited(interpolation[len(interpolation)-1])
		} else if l.read(1) == `\` {
			l.read(1)
		}
	}
	l.emit(token{kind: stringToken, style: style, text: start[:len(start)-len(l.rest)]})
	l.skipPrefix(quote)
}

func (l *codeLexer) getQuoteStyle(quote, prefix string) stringStyle {
	switch {
	case quote == "`":
		return l.syntax.backtick
	case strings.ContainsAny(prefix, "ft"):
		return interpolatedString
	case strings.Contains(prefix, "r"), quote == "'" && l.syntax.hasRawSingleQuotes:
		return rawString
	case l.language == Ruby || l.syntax.interpolatesDollar:
		return interpolatedString
	}
	return escapedString
}

// readLanguageQuote consumes a string form that only some languages have, and reports whether there was one.
func (l *codeLexer) readLanguageQuote() bool {
	switch {
	case l.language == Lua && l.skipPrefix("[["):
		l.emit(token{kind: stringToken, text: l.readThrough("]]")})
		return true
	case l.language == Ruby && l.peek() == '%':
		return l.readRubyQuote()
	}
	return l.hasPrefix(l.syntax.heredocOperator) && l.readHeredocStart()
}

const quoteDelimiters = "([{</|!'\"#~%@:^"

// readRubyQuote consumes %w(…) and the like.
func (l *codeLexer) readRubyQuote() bool {
	input := cursor{l.rest[1:]}
	letter := input.readName()
	style, isString := rubyQuoteStyles[letter]
	isQuoteLetter := isString || letter == "r"
	isModuloOperator := letter == "" && !l.expectsOperand()
	if !isQuoteLetter || isModuloOperator || !input.isAtAny(quoteDelimiters) {
		return false
	}
	text := input.readDelimited(input.read(1)[0])
	l.cursor = input
	if isString {
		l.emit(token{kind: stringToken, style: style, text: text})
	} else {
		l.emit(token{kind: nameToken, text: "/"})
	}
	return true
}

// readPerlQuote consumes the operands of name if that is a quoting or pattern operator, such as qw or s.
func (l *codeLexer) readPerlQuote(name string) bool {
	style, isString := perlQuoteStyles[name]
	hasReplacement := isOneOf(name, "s", "tr", "y")
	isQuoteOperator := isString || hasReplacement || isOneOf(name, "m", "qr")
	if !isQuoteOperator || l.previous.isOperator("->", "-") {
		return false
	}
	l.readAny(blanks)
	if !l.isAtAny(quoteDelimiters + ",") {
		return false
	}
	delimiter := l.read(1)[0]
	text := l.readDelimited(delimiter)
	if isString {
		l.emit(token{kind: stringToken, style: style, text: text})
		return true
	}
	l.emit(token{kind: nameToken, text: "/"})
	if hasReplacement {
		l.readPerlReplacement(delimiter)
	}
	return true
}

// readPerlReplacement consumes the second part of s/…/…/. With the flag "e", it is code.
func (l *codeLexer) readPerlReplacement(delimiter byte) {
	if strings.IndexByte("([{<", delimiter) >= 0 {
		l.readAny(whiteSpace)
		delimiter = l.peek()
		l.read(1)
	}
	replacement := l.readDelimited(delimiter)
	if strings.Contains(l.readName(), "e") {
		l.emit(token{kind: nameToken, text: "eval"})
		l.emit(token{kind: stringToken, text: replacement})
	}
}

// readHeredocStart consumes <<TAG. The token's text is the tag until readHeredocBodies replaces it.
func (l *codeLexer) readHeredocStart() bool {
	input := cursor{l.rest[len(l.syntax.heredocOperator):]}
	input.readAny("~-")
	quote := ""
	if input.isAtAny("\"'`") {
		quote = input.read(1)
	}
	tag := input.readName()
	if tag == "" {
		return false
	}
	isUpperCaseTag := quote == "" && 'A' <= tag[0] && tag[0] <= 'Z'
	if !isUpperCaseTag && !input.skipPrefix(quote) {
		return false
	}
	l.cursor = input
	l.heredocs = append(l.heredocs, len(l.tokens))
	l.emit(token{kind: stringToken, style: l.getQuoteStyle(quote, ""), text: tag})
	return true
}

func (l *codeLexer) readHeredocBodies() {
	for _, index := range l.heredocs {
		heredoc := &l.tokens[index]
		body := l.rest
		length := 0
		for l.readAny(blanks); l.rest != "" && l.readName() != heredoc.text; l.readAny(blanks) {
			l.readThrough("\n")
			length = len(body) - len(l.rest)
		}
		heredoc.text = body[:length]
	}
	l.heredocs = l.heredocs[:0]
}
