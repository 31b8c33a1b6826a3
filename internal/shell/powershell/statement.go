package powershell

// parseStatements parses statements up to closer, and consumes it.
func (p *parser) parseStatements(closer rune) Block {
	p.descend()
	defer p.ascend()
	var block Block
	for {
		p.skipLines()
		switch c := p.peek(); c {
		case closer:
			p.next()
			return block
		case endOfText:
			p.fail()
			return block
		case ';':
			p.next()
		case ')', '}', '|':
			p.fail()
			p.next()
		default:
			start := p.offset
			block = p.appendStatement(block)
			if p.offset == start {
				p.fail()
				p.next()
			}
		}
	}
}

// parseEnclosed parses statements between opener and closer.
func (p *parser) parseEnclosed(opener string, closer rune) Block {
	p.skipLines()
	if !p.accept(opener) {
		p.fail()
		return nil
	}
	return p.parseStatements(closer)
}

func (p *parser) parseCondition() Block { return p.parseEnclosed("(", ')') }

func (p *parser) parseBody() Block { return p.parseEnclosed("{", '}') }

// parseNestedStatement parses the statement that is the value of an assignment, a hash table entry or a jump.
func (p *parser) parseNestedStatement() Block {
	p.descend()
	defer p.ascend()
	return p.appendStatement(nil)
}

// appendStatement parses a keyword statement or a chain of pipelines, and appends it to block.
func (p *parser) appendStatement(block Block) Block {
	p.skipAttributes()
	start := p.offset
	if statement := p.parseKeywordStatement(); statement != nil {
		return append(block, Item{Range: Range{start, p.offset}, Statement: statement})
	}
	for {
		item := p.parsePipelineElement()
		item.Operator = p.parseOperator()
		block = append(block, item)
		if item.Operator == Sequence || item.Operator == Background {
			return block
		}
		p.skipLines()
	}
}

// parseOperator parses the operator after a pipeline element. It leaves ";" and a newline unconsumed.
func (p *parser) parseOperator() Operator {
	p.skipSpace()
	switch {
	case p.accept("&&"):
		return And
	case p.accept("||"):
		return Or
	case p.accept("&"):
		return Background
	case !endsStatement(p.peek()):
		p.fail()
		return Sequence
	}
	start := p.offset
	p.skipLines() // a pipeline may continue with a | at the start of a line
	if p.accept("|") {
		return Pipe
	}
	p.offset = start
	return Sequence
}

func (p *parser) parsePipelineElement() Item {
	start := p.offset
	var statement Statement
	if p.startsExpression() {
		statement = p.parseExpressionStatement()
	} else {
		statement = p.parseCommand()
	}
	return Item{Range: Range{start, p.offset}, Statement: statement}
}

var assignmentOperators = []string{"=", "+=", "-=", "*=", "/=", "%=", "??="}

func (p *parser) parseExpressionStatement() Statement {
	output := &Output{Value: p.parseExpression(true)}
	for _, operator := range assignmentOperators {
		if p.accept(operator) {
			p.skipLines()
			return &Assignment{Target: output.Value, Operator: operator, Value: p.parseNestedStatement()}
		}
	}
	for p.startsRedirect() {
		output.Redirects = p.appendRedirect(output.Redirects)
		p.skipSpace()
	}
	return output
}
