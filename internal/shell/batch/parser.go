package batch

import (
	"errors"
	"strings"
)

// The errors of [Parse].
var (
	ErrSyntax  = errors.New("invalid or unsupported cmd.exe syntax")
	ErrTooDeep = errors.New("cmd.exe nesting depth exceeds the limit")
)

// Parse parses a script in which constructs nest at most maxDepth levels deep.
// With ErrSyntax, it also returns the statements before and after the error.
func Parse(text string, maxDepth int) (Block, error) {
	p := parser{text: text, remainingDepth: maxDepth}
	hasBareCR := strings.Count(text, "\r") != strings.Count(text, "\r\n")
	if hasBareCR || strings.ContainsAny(text, "\x00\x1a") {
		p.fail() // cmd.exe drops these characters, or ends a line at them
	}
	p.accept("\ufeff")
	block := p.parseLines()
	return block, p.err
}

const (
	blanks = " \t\r\v\f"
	// delimiters may precede a command, and separate the words of "if" and "for".
	delimiters = blanks + ",;="
)

// A parser does not stop at an error. Each of its loops consumes at least one byte per iteration.
type parser struct {
	text           string
	offset         int
	openGroups     int
	remainingDepth int
	isLoopSource   bool // the text is the command of a "for /f"
	err            error
}

func (p *parser) fail() {
	if p.err == nil {
		p.err = ErrSyntax
	}
}

func (p *parser) getRest() string { return p.text[p.offset:] }

func (p *parser) isAtEnd() bool { return p.offset == len(p.text) }

// isAt reports whether the next byte is in chars.
func (p *parser) isAt(chars string) bool {
	return !p.isAtEnd() && strings.IndexByte(chars, p.text[p.offset]) >= 0
}

func (p *parser) isAtGroupEnd() bool { return p.openGroups > 0 && p.isAt(")") }

func (p *parser) isAtCommandEnd() bool { return p.isAtEnd() || p.isAt("\n&|") || p.isAtGroupEnd() }

func (p *parser) skip(chars string) {
	for p.isAt(chars) {
		p.offset++
	}
}

func (p *parser) skipLine() {
	line, _, _ := strings.Cut(p.getRest(), "\n")
	p.offset += len(line)
}

// accept consumes token, in any letter case, if it is next, and reports whether it was.
func (p *parser) accept(token string) bool {
	rest := p.getRest()
	if len(rest) < len(token) || !strings.EqualFold(rest[:len(token)], token) {
		return false
	}
	p.offset += len(token)
	return true
}

// acceptKeyword is accept for a whole word, which delimiters may precede.
func (p *parser) acceptKeyword(keyword string) bool {
	start := p.offset
	p.skip(delimiters)
	if p.accept(keyword) && (p.isAtEnd() || p.isAt(delimiters+"\n(/")) {
		return true
	}
	p.offset = start
	return false
}

// parseLines parses up to the end of the text or of the enclosing group.
func (p *parser) parseLines() Block {
	var block Block
	for p.skip(delimiters + "\n"); !p.isAtEnd() && !p.isAtGroupEnd(); p.skip(delimiters + "\n") {
		start := p.offset
		block = append(block, p.parseLine()...)
		if p.offset == start {
			p.fail()
			p.offset++
		}
	}
	return block
}

// parseLine parses statements joined by operators, up to the end of the line or of the enclosing group.
func (p *parser) parseLine() Block {
	p.remainingDepth--
	defer func() { p.remainingDepth++ }()
	if p.remainingDepth < 0 {
		p.err = ErrTooDeep
		p.offset = len(p.text)
	}
	var block Block
	for hasOperator := true; hasOperator; {
		item := p.parseItem()
		item.Operator, hasOperator = p.parseOperator()
		block = append(block, item)
	}
	return block
}

func (p *parser) parseOperator() (operator Operator, found bool) {
	p.skip(blanks)
	switch {
	case p.accept("&&"):
		return And, true
	case p.accept("||"):
		return Or, true
	case p.accept("|"):
		return Pipe, true
	case p.accept("&"):
		return Sequence, true
	case !p.isAtCommandEnd():
		p.fail()
	}
	return Sequence, false
}

func (p *parser) parseItem() Item {
	p.skip(delimiters + "@")
	item := Item{Start: p.offset}
	p.parseRedirects(&item)
	switch {
	case p.isAtComment():
		p.skipLine()
		item.Statement = &Command{}
	case p.isAt("("):
		item.Statement = &Group{p.parseGroup()}
		p.parseRedirects(&item)
	case p.acceptKeyword("if"):
		item.Statement = p.parseIf()
	case p.acceptKeyword("for"):
		item.Statement = p.parseFor()
	default:
		item.Statement = p.parseCommand(&item)
	}
	item.End = item.Start + len(strings.TrimRight(p.text[item.Start:p.offset], blanks))
	return item
}

// isAtComment reports whether the rest of the line is a comment or a label.
// Operators still apply after "rem/", and after a label in a group.
func (p *parser) isAtComment() bool {
	lookahead := *p
	isRemark := lookahead.accept("rem") && (lookahead.isAtEnd() || lookahead.isAt(blanks+"\n"))
	return isRemark || p.isAt(":") && p.openGroups == 0
}

func (p *parser) parseGroup() Block {
	p.offset++
	p.openGroups++
	body := p.parseLines()
	p.openGroups--
	if !p.accept(")") {
		p.fail()
	}
	return body
}

// parseCommand parses the words of a command, and adds its redirects to item.
func (p *parser) parseCommand(item *Item) *Command {
	command := &Command{}
	start := p.offset
	for p.parseRedirects(item); !p.isAtCommandEnd(); p.parseRedirects(item) {
		if len(command.Words) > 0 {
			command.Words = append(command.Words, p.parseWord(blanks))
			continue
		}
		p.skip(delimiters + "@")
		if name := p.parseCommandName(); len(name) > 0 {
			command.Words = append(command.Words, name)
		}
	}
	// To a program \" is a literal quote, so it may split its arguments differently from cmd.exe.
	_, afterEscapedQuote, _ := strings.Cut(p.text[start:p.offset], `\"`)
	if strings.Contains(afterEscapedQuote, `"`) {
		p.fail()
	}
	return command
}

// parseCommandName parses the first word of a command, which needs no space after it in "rd/s", "cd.." and "echo.".
func (p *parser) parseCommandName() Word {
	start := p.offset
	p.skip(letters)
	name := p.text[start:p.offset]
	switch {
	case strings.EqualFold(name, "echo") && p.isAt(".:("):
		p.offset++
	case strings.EqualFold(name, "cd") && p.isAt(`.\`), name != "" && p.isAt("/"):
	default:
		p.offset = start
		word := p.parseWord(delimiters)
		p.skip(delimiters)
		return word
	}
	return Word{{Text: name}}
}

// parseRedirects adds the redirects that are next to item, and skips the blanks around them.
func (p *parser) parseRedirects(item *Item) {
	for p.skip(blanks); ; p.skip(blanks) {
		var redirect Redirect
		start := p.offset
		if p.isAt(digits) {
			p.offset++
			redirect.Descriptor = p.text[start:p.offset]
		}
		if !p.isAt("<>") {
			p.offset = start
			return
		}
		redirect.Operator = p.text[p.offset : p.offset+1]
		p.offset++
		if redirect.Operator == ">" && p.accept(">") {
			redirect.Operator = ">>"
		}
		if p.accept("&") { // a duplicated descriptor
			p.skip(blanks)
			p.skip(digits)
			continue
		}
		p.skip(delimiters)
		redirect.File = p.parseWord(delimiters)
		item.Redirects = append(item.Redirects, redirect)
	}
}
