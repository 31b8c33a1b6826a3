package batch

import "strings"

func (p *parser) parseIf() *If {
	statement := &If{}
	p.acceptKeyword("/i")
	p.acceptKeyword("not")
	isUnary := p.acceptKeyword("exist") || p.acceptKeyword("defined") || p.acceptKeyword("errorlevel") || p.acceptKeyword("cmdextversion")
	if !isUnary {
		statement.Condition = append(statement.Condition, p.parseOperand())
		p.skip(blanks)
		if !p.accept("==") {
			p.parseOperand() // EQU, LSS or another comparison
		}
	}
	statement.Condition = append(statement.Condition, p.parseOperand())

	p.skip(delimiters)
	if !p.isAt("(") {
		statement.Branches = []Block{p.parseLine()}
		return statement
	}
	group := p.parseGroupItem()
	statement.Branches = []Block{{group}}
	if p.acceptKeyword("else") {
		statement.Branches = append(statement.Branches, p.parseLine())
	}
	return statement
}

func (p *parser) parseGroupItem() Item {
	item := Item{Start: p.offset}
	item.Statement = &Group{p.parseGroup()}
	p.parseRedirects(&item)
	item.End = p.offset
	return item
}

// parseOperand parses a word in the header of "if" or "for".
func (p *parser) parseOperand() Word {
	p.skip(delimiters)
	word := p.parseWord(delimiters)
	if len(word) == 0 {
		p.fail()
	}
	return word
}

func (p *parser) parseFor() *For {
	loop := &For{}
	for p.skip(delimiters); !p.isAtCommandEnd() && !p.isAt("<>"); p.skip(delimiters) {
		if p.acceptKeyword("in") {
			break
		}
		loop.Options = append(loop.Options, p.parseOperand())
	}
	if count := len(loop.Options); count > 0 && len(loop.Options[count-1]) == 1 {
		loop.Variable = loop.Options[count-1][0].Text
		loop.Options = loop.Options[:count-1]
	}
	p.skip(delimiters)
	if !strings.HasPrefix(loop.Variable, "%") || !p.accept("(") {
		p.fail()
		return loop
	}
	p.parseSet(loop)
	if !p.accept(")") || !p.acceptKeyword("do") {
		p.fail()
	}
	loop.Body = p.parseLine()
	return loop
}

// parseSet parses the text in the parentheses of a for loop.
func (p *parser) parseSet(loop *For) {
	p.skip(delimiters + "\n")
	start := p.offset
	p.openGroups++
	for ; !p.isAtCommandEnd() && !p.isAt("<>"); p.skip(delimiters + "\n") {
		loop.Set = append(loop.Set, p.parseWord(delimiters))
	}
	p.openGroups--

	set := strings.TrimRight(p.text[start:p.offset], delimiters+"\n")
	if len(set) < 2 || !strings.ContainsAny(set[:1], "'`") {
		return
	}
	// Another cmd.exe parses the command, after this one has removed its carets.
	command := strings.ReplaceAll(strings.TrimSuffix(set[1:], set[:1]), "^", "")
	if p.isLoopSource {
		p.fail() // each level of nesting would parse the text again
		return
	}
	inner := parser{text: command, remainingDepth: p.remainingDepth, isLoopSource: true}
	source := inner.parseLines()
	if p.err == nil {
		p.err = inner.err
	}
	setOffsets(source, start, p.offset)
	loop.Set = nil
	loop.Source = source
}

// setOffsets gives every item in block the same offsets.
func setOffsets(block Block, start, end int) {
	for i := range block {
		item := &block[i]
		item.Start, item.End = start, end
		switch statement := item.Statement.(type) {
		case *Group:
			setOffsets(statement.Body, start, end)
		case *For:
			setOffsets(statement.Source, start, end)
			setOffsets(statement.Body, start, end)
		case *If:
			for _, branch := range statement.Branches {
				setOffsets(branch, start, end)
			}
		}
	}
}
