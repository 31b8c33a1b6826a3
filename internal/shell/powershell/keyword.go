package powershell

import "strings"

// parseKeywordStatement parses a statement that starts with a keyword. It returns
// nil, and consumes nothing, if the next token is not one.
func (p *parser) parseKeywordStatement() Statement {
	start := p.offset
	keyword := p.peekKeyword()
	p.offset += len(keyword)
	switch keyword {
	case "if":
		return p.parseIf()
	case "while", "for":
		return &Control{Parts: []Block{p.parseCondition(), p.parseBody()}, IsLoop: true}
	case "do":
		return p.parseDo()
	case "foreach":
		return p.parseForEach()
	case "switch":
		return p.parseSwitch()
	case "try":
		return p.parseTry()
	case "begin", "process", "end":
		p.skipLines()
		if p.hasPrefix("{") {
			return &Control{Parts: []Block{p.parseBody()}, IsLoop: keyword == "process"}
		}
	case "function", "filter":
		return p.parseFunction()
	case "param":
		return p.parseParameters()
	case "exit", "return", "throw", "break", "continue":
		return p.parseJump(keyword)
	case "class", "enum", "using", "data", "trap", "workflow", "configuration", "dynamicparam", "else", "elseif", "catch", "finally":
		p.fail() // parsing it as a command still finds the commands in its blocks
	}
	p.offset = start
	return nil
}

func (p *parser) parseIf() Statement {
	parts := []Block{p.parseTest(), p.parseBody()}
	for p.acceptKeyword("elseif") {
		parts = append(parts, p.parseTest(), p.parseBody())
	}
	if p.acceptKeyword("else") {
		parts = append(parts, p.parseBody())
	}
	return &Control{Parts: parts}
}

// parseTest parses the condition of an if statement as an assignment to $null, because its value is not printed.
func (p *parser) parseTest() Block {
	start := p.offset
	test := &Assignment{Target: &Variable{Name: "null"}, Operator: "=", Value: p.parseCondition()}
	return Block{{Range: Range{start, p.offset}, Statement: test}}
}

func (p *parser) parseDo() Statement {
	body := p.parseBody()
	if !p.acceptKeyword("while") && !p.acceptKeyword("until") {
		p.fail()
	}
	return &Control{Parts: []Block{body, p.parseCondition()}, IsLoop: true}
}

func (p *parser) parseForEach() Statement {
	p.expect("(")
	p.skipLines()
	loop := &ForEach{Variable: p.parseDeclaredVariable()}
	if !p.acceptKeyword("in") {
		p.fail()
	}
	loop.Collection = p.parseStatements(')')
	loop.Body = p.parseBody()
	return loop
}

// parseSwitch represents a switch as a loop over its patterns and actions.
func (p *parser) parseSwitch() Statement {
	for p.skipSpace(); p.peek() == '-'; p.skipSpace() {
		p.next()
		if strings.HasPrefix(strings.ToLower(p.consumeWhile(isASCIILetter)), "f") {
			p.fail() // -File reads a file
		}
	}
	loop := &Control{Parts: []Block{p.parseCondition()}, IsLoop: true}
	p.expect("{")
	for p.skipSeparators(); !endsStatement(p.peek()); p.skipSeparators() {
		start := p.offset
		pattern := p.parseArgument()
		if block, ok := pattern.(*ScriptBlock); ok {
			loop.Parts = append(loop.Parts, block.Body)
		} else {
			test := Item{Range: Range{start, p.offset}, Statement: &Output{Value: &Operation{Operands: []Expr{pattern}}}}
			loop.Parts = append(loop.Parts, Block{test})
		}
	}
	p.expect("}")
	return loop
}

// skipSeparators is skipLines that also skips semicolons.
func (p *parser) skipSeparators() {
	p.skipLines()
	for p.accept(";") {
		p.skipLines()
	}
}

func (p *parser) parseTry() Statement {
	parts := []Block{p.parseBody()}
	for p.acceptKeyword("catch") {
		for p.skipLines(); p.peek() == '['; p.skipLines() {
			p.parseType()
			p.skipSpace()
			p.accept(",")
		}
		parts = append(parts, p.parseBody())
	}
	if p.acceptKeyword("finally") {
		parts = append(parts, p.parseBody())
	}
	return &Control{Parts: parts}
}

func (p *parser) parseFunction() Statement {
	p.skipSpace()
	name := p.consumeWhile(func(c rune) bool { return !endsToken(c) })
	if strings.ContainsAny(name, "`'\"$") {
		p.fail()
	}
	p.skipLines()
	start := p.offset
	var body Block
	if p.peek() == '(' {
		parameters := p.parseParameters()
		body = Block{{Range: Range{start, p.offset}, Statement: parameters}}
	}
	body = append(body, p.parseBody()...)
	return &Function{Name: name, Body: &ScriptBlock{Range{start, p.offset}, body}}
}

func (p *parser) parseParameters() Statement {
	parameters := &Parameters{}
	p.expect("(")
	for p.skipLines(); isOneOf(p.peek(), "[$"); p.skipLines() {
		for p.peek() == '[' {
			p.parseType()
			p.skipLines()
		}
		parameters.Variables = append(parameters.Variables, p.parseDeclaredVariable())
		p.skipLines()
		if p.accept("=") {
			p.skipLines()
			parameters.Defaults = append(parameters.Defaults, p.parseExpression(false))
			p.skipLines()
		}
		if !p.accept(",") {
			break
		}
	}
	p.expect(")")
	return parameters
}

func (p *parser) parseDeclaredVariable() *Variable {
	if !p.startsVariable() {
		p.fail()
		return &Variable{}
	}
	return p.parseVariable()
}

// skipAttributes skips [CmdletBinding()] and a label, which do not change what runs.
func (p *parser) skipAttributes() {
	const attribute = "[CmdletBinding("
	if rest := p.getRest(); len(rest) > len(attribute) && strings.EqualFold(rest[:len(attribute)], attribute) {
		p.parseType()
		p.skipLines()
	}
	if p.peek() == ':' && isASCIILetter(p.peekSecond()) {
		p.next()
		p.consumeWhile(isNameCharacter)
		p.skipLines()
	}
}

func (p *parser) parseJump(keyword string) Statement {
	jump := &Jump{Keyword: keyword}
	p.skipSpace()
	isLoopJump := keyword == "break" || keyword == "continue"
	if isLoopJump {
		p.consumeWhile(isNameCharacter) // a label
		p.skipSpace()
	}
	if !endsStatement(p.peek()) {
		jump.Value = p.parseNestedStatement()
	}
	return jump
}
