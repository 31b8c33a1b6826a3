package powershell

import "strings"

func (p *parser) parseCommand() *Command {
	command := &Command{}
	if p.peek() == '.' && (endsToken(p.peekSecond()) || isOneOf(p.peekSecond(), `$'"`)) {
		command.IsDotSourced = true
		p.next()
	} else {
		p.accept("&")
	}
	end := p.offset
	for p.skipSpace(); !endsStatement(p.peek()); p.skipSpace() {
		if p.startsRedirect() {
			command.Redirects = p.appendRedirect(command.Redirects)
		} else {
			command.Words = append(command.Words, p.parseArgumentList())
		}
		end = p.offset
	}
	p.offset = end
	if len(command.Words) == 0 {
		p.fail()
	}
	return command
}

func (p *parser) startsRedirect() bool {
	return p.peek() == '>' || isOneOf(p.peek(), "123456*") && p.peekSecond() == '>'
}

// appendRedirect parses a redirect, and appends it unless it merges two streams.
func (p *parser) appendRedirect(redirects []Redirect) []Redirect {
	var redirect Redirect
	if p.peek() != '>' {
		redirect.Stream = p.next()
	}
	p.next()
	if p.accept("&1") || p.accept("&2") {
		return redirects
	}
	redirect.IsAppend = p.accept(">")
	p.skipSpace()
	redirect.File = p.parseArgument()
	return append(redirects, redirect)
}

// parseArgumentList parses an argument, or an array of arguments separated by commas.
func (p *parser) parseArgumentList() Expr {
	elements := []Expr{p.parseArgument()}
	for {
		end := p.offset
		p.skipSpace()
		if !p.accept(",") {
			p.offset = end
			break
		}
		p.skipLines()
		elements = append(elements, p.parseArgument())
	}
	if len(elements) == 1 {
		return elements[0]
	}
	return &Array{elements}
}

// parseArgument parses one argument. It consumes at least one character unless the statement ends.
func (p *parser) parseArgument() Expr {
	switch c := p.peek(); {
	case endsStatement(c):
		p.fail()
		return &Literal{}
	case c == ',' || c == '<':
		p.fail()
		return &Literal{p.next()}
	case c == '-':
		return p.parseParameter()
	case c == '@' && isNameCharacter(p.peekSecond()):
		return p.parseSplat()
	case isOneOf(c, `({'"`) || c == '@' && isOneOf(p.peekSecond(), `({'"`) || p.hasPrefix("$(") || p.startsVariableArgument():
		return p.parsePostfix(p.parsePrimary())
	}
	return p.parseUnquoted()
}

// startsVariableArgument reports whether the next argument is a variable with optional
// member accesses, as opposed to a string that starts with one, such as $HOME\notes.
func (p *parser) startsVariableArgument() bool {
	if !p.startsVariable() {
		return false
	}
	lookahead := *p
	lookahead.parseVariable()
	return endsToken(lookahead.peek()) || isOneOf(lookahead.peek(), ".[") || lookahead.hasPrefix("::")
}

func (p *parser) parseSplat() Expr {
	variable := p.parseVariable()
	variable.IsSplatted = true
	if !endsToken(p.peek()) {
		p.fail()
	}
	return variable
}

// parseParameter parses an argument that starts with a dash. -Name:value is one argument.
func (p *parser) parseParameter() Expr {
	start := p.offset
	p.next()
	name := p.consumeWhile(isNameCharacter)
	switch {
	case name != "" && endsToken(p.peek()):
		return &Literal{"-" + name}
	case name != "" && p.accept(":"):
		p.descend()
		defer p.ascend()
		p.skipSpace()
		return &Interpolation{[]Expr{&Literal{"-" + name + ":"}, p.parseArgument()}}
	}
	p.offset = start
	isParameter := p.peekSecond() != '-'
	argument := p.parseUnquoted()
	// In a parameter name a backtick escapes nothing, and --% changes how the rest of the line is parsed.
	if text := p.text[start:p.offset]; isParameter && strings.Contains(text, "`") || strings.HasSuffix(text, "-%") {
		p.fail()
	}
	return argument
}

// parseUnquoted parses an argument that does not start with a quote, but may contain quotes.
func (p *parser) parseUnquoted() Expr {
	var builder stringBuilder
	for !endsToken(p.peek()) {
		switch p.peek() {
		case '\'':
			builder.text.WriteString(p.parseSingleQuoted())
		case '"':
			p.appendDoubleQuoted(&builder)
		default:
			p.appendExpandable(&builder)
		}
	}
	return builder.build()
}
