package powershell

import (
	"regexp"
	"strings"
	"sync"
	"unicode"
)

var getNumberPattern = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^(?i)(0x[0-9a-f]+|[0-9]+(\.[0-9]+)?(e[+-]?[0-9]+)?)[dlu]?([kmgtp]b)?`)
})

// peekNumber returns the number that is next. "7z" is a command, not a number.
func (p *parser) peekNumber() string {
	if !unicode.IsDigit(p.peek()) {
		return ""
	}
	number := getNumberPattern().FindString(p.getRest())
	following := decodeNormalized(p.getRest()[len(number):])
	if !endsToken(following) && !isOneOf(following, "!#%*+-./<=>]") {
		return ""
	}
	return number
}

// startsExpression reports whether the next pipeline element is an expression and not a command.
func (p *parser) startsExpression() bool {
	return isOneOf(p.peek(), `$@({['"!,+-`) || p.peekNumber() != ""
}

// parseExpression parses operands joined by binary operators, and the space after them.
// allowsComma is false where a comma separates expressions.
func (p *parser) parseExpression(allowsComma bool) Expr {
	operands := []Expr{p.parseOperand(allowsComma)}
	isSum := true
	for operator := p.parseBinaryOperator(); operator != ""; operator = p.parseBinaryOperator() {
		isSum = isSum && operator == "+"
		p.skipLines()
		operands = append(operands, p.parseOperand(allowsComma))
	}
	switch {
	case len(operands) == 1:
		return operands[0]
	case isSum:
		return &Sum{operands}
	}
	return &Operation{Operands: operands}
}

// parseBinaryOperator consumes and returns the next binary operator, or returns "".
func (p *parser) parseBinaryOperator() string {
	c := p.peek()
	switch {
	case p.peekSecond() == '=' || p.hasPrefix("??=") || p.startsRedirect():
		return ""
	case c == '-':
		return p.next() + p.consumeWhile(isASCIILetter)
	case p.accept("..") || p.accept("??"):
		return p.text[p.offset-2 : p.offset]
	case isOneOf(c, "+*/%?:"):
		return p.next()
	}
	return ""
}

// parseOperand parses a unary expression or an array of them, and the space after it.
func (p *parser) parseOperand(allowsComma bool) Expr {
	elements := []Expr{p.parseUnary()}
	for p.skipSpace(); allowsComma && p.accept(","); p.skipSpace() {
		p.skipLines()
		elements = append(elements, p.parseUnary())
	}
	if len(elements) == 1 {
		return elements[0]
	}
	return &Array{elements}
}

func (p *parser) parseUnary() Expr {
	switch c := p.peek(); {
	case p.accept("++") || p.accept("--"):
		return &Operation{Operands: []Expr{p.parseUnaryOperand()}, IsMutating: true}
	case isOneOf(c, "!,+-"):
		p.next()
		if c == '-' {
			p.consumeWhile(isASCIILetter) // -not, -join and others
		}
		return &Operation{Operands: []Expr{p.parseUnaryOperand()}}
	case c == '[':
		return p.parseConversion()
	}
	operand := p.parsePostfix(p.parsePrimary())
	if p.accept("++") || p.accept("--") {
		return &Operation{Operands: []Expr{operand}, IsMutating: true}
	}
	return operand
}

func (p *parser) parseUnaryOperand() Expr {
	p.descend()
	defer p.ascend()
	p.skipLines()
	return p.parseUnary()
}

// parseConversion parses a type, with the operand that it converts or with its members.
func (p *parser) parseConversion() Expr {
	typeName := p.parseType()
	if isOneOf(p.peek(), ":.") {
		return p.parsePostfix(typeName)
	}
	p.skipSpace()
	if isOneOf(p.peek(), `$@({['"!`) || p.peekNumber() != "" {
		return &Operation{Operands: []Expr{typeName, p.parseUnaryOperand()}}
	}
	return typeName
}

// parseType parses a type name or an attribute in square brackets.
func (p *parser) parseType() *Type {
	start := p.offset
	depth := 0
	for p.peek() != endOfText && p.peek() != '\n' {
		switch p.next() {
		case "[":
			depth++
		case "]":
			depth--
		}
		if depth == 0 {
			break
		}
	}
	name := strings.ToLower(p.text[start:p.offset])
	if depth != 0 || strings.ContainsAny(name, "{#`") || strings.Count(name, "(") > 1 {
		p.fail() // the arguments of an attribute may contain code
	}
	name = strings.TrimSuffix(strings.TrimPrefix(name, "["), "]")
	return &Type{strings.TrimPrefix(name, "system.")}
}

func (p *parser) parsePrimary() Expr {
	start := p.offset
	switch c := p.peek(); {
	case p.accept("(") || p.accept("$(") || p.accept("@("):
		return &Subexpression{p.parseStatements(')')}
	case p.accept("{"):
		body := p.parseStatements('}')
		return &ScriptBlock{Range{start, p.offset}, body}
	case p.accept("@{"):
		return p.parseHashTable()
	case c == '@' && isOneOf(p.peekSecond(), `'"`):
		return p.parseHereString()
	case c == '\'':
		return &Literal{p.parseSingleQuoted()}
	case c == '"':
		var builder stringBuilder
		p.appendDoubleQuoted(&builder)
		return builder.build()
	case p.startsVariable():
		return p.parseVariable()
	}
	number := p.peekNumber()
	if number == "" {
		p.fail()
	}
	p.offset += len(number)
	return &Literal{number}
}

func (p *parser) parseHashTable() Expr {
	p.descend()
	defer p.ascend()
	table := &Operation{}
	for p.skipSeparators(); !endsStatement(p.peek()); p.skipSeparators() {
		if p.consumeWhile(isNameCharacter) == "" {
			table.Operands = append(table.Operands, p.parseUnary())
		}
		p.skipSpace()
		if !p.accept("=") {
			p.fail()
			return table
		}
		p.skipLines()
		table.Operands = append(table.Operands, &Subexpression{p.parseNestedStatement()})
	}
	p.expect("}")
	return table
}

// parsePostfix parses the member accesses and indexes that directly follow target.
func (p *parser) parsePostfix(target Expr) Expr {
	depth := p.remainingDepth
	defer func() { p.remainingDepth = depth }()
	for {
		switch {
		case p.accept("["):
			p.descend()
			p.skipLines()
			target = &Operation{Operands: []Expr{target, p.parseExpression(true)}}
			p.expect("]")
		case p.accept("::"):
			p.descend()
			target = p.parseMember(&Member{Target: target, IsStatic: true})
		case p.peek() == '.' && (isNameCharacter(p.peekSecond()) || isOneOf(p.peekSecond(), `$('"`)):
			p.next()
			p.descend()
			target = p.parseMember(&Member{Target: target})
		default:
			return target
		}
	}
}

// parseMember parses the name and the arguments of member.
func (p *parser) parseMember(member *Member) Expr {
	if name := p.consumeWhile(isNameCharacter); name != "" {
		member.Name = &Literal{name}
	} else {
		member.Name = p.parsePrimary()
	}
	switch {
	case p.peek() == '{':
		member.IsCall = true
		member.Args = []Expr{p.parsePrimary()}
	case p.accept("("):
		member.IsCall = true
		for p.skipLines(); p.peek() != ')'; p.skipLines() {
			member.Args = append(member.Args, p.parseExpression(false))
			p.skipLines()
			if !p.accept(",") {
				break
			}
		}
		p.expect(")")
	}
	return member
}
