package shell

import (
	"errors"
	"strings"

	"mvdan.cc/sh/v3/syntax"
)

// interpretWithRecovery interprets the parsable fragments of text, which is the source
// and has a syntax error, so that deny rules still apply to the commands in them.
func (in *Interpreter) interpretWithRecovery(text string) {
	whole := in.source
	recovery := recoveringParser{parser: syntax.NewParser(syntax.RecoverErrors(MaxDepth))}
	for offset := 0; offset < len(text); {
		stmts, length := recovery.parsePrefix(text[offset:])
		if offset > 0 && !in.budget.ConsumeText(recovery.bytesParsed) {
			break
		}
		in.source.Span = Span{whole.Text[offset:], whole.Pos + offset}
		in.interpretStmts(stmts...)
		offset += length
		offset += measureInvalidSyntax(text[offset:])
	}
	in.source = whole
}

// A recoveringParser parses text with syntax errors. It supplies missing closing tokens.
type recoveringParser struct {
	parser      *syntax.Parser
	bytesParsed int // by the last call of parsePrefix, over all attempts
}

// parsePrefix returns the statements in a prefix of text that parses, and the length of that prefix.
func (p *recoveringParser) parsePrefix(text string) (stmts []*syntax.Stmt, length int) {
	const maxAttempts = 5
	const readAhead = 1024 // the size of the parser's buffer
	p.bytesParsed = 0
	for attempt := 1; attempt <= maxAttempts; attempt++ {
		input := strings.NewReader(text)
		stmts, err := parseStmts(p.parser, input)
		if err == nil {
			p.bytesParsed += len(text)
			return stmts, len(text)
		}
		position := getErrorPosition(err)
		end := int(position.Offset())
		// The position is invalid after a panic, and at a token that the parser supplied.
		if !position.IsValid() || attempt == maxAttempts-1 {
			end = findLastCompleteStmtEnd(text)
		}
		p.bytesParsed += max(end, len(text)-input.Len()-readAhead)
		text = text[:max(0, min(end, len(text)-1))]
	}
	return nil, 0
}

func getErrorPosition(err error) syntax.Pos {
	if parseErr, ok := errors.AsType[syntax.ParseError](err); ok {
		return parseErr.Pos
	}
	langErr, _ := errors.AsType[syntax.LangError](err)
	return langErr.Pos
}

// findLastCompleteStmtEnd returns the offset after the top-level statements that
// precede the first syntax error in text.
func findLastCompleteStmtEnd(text string) (end int) {
	defer func() { _ = recover() }() // as in parseStmts
	for stmt, err := range syntax.NewParser().StmtsSeq(strings.NewReader(text)) {
		if err == nil {
			end = min(int(stmt.End().Offset()), len(text))
		}
	}
	return end
}

// measureInvalidSyntax returns how much to skip of text, which starts at a syntax error:
// a keyword or a bracket that a command may follow, or else the rest of the command.
func measureInvalidSyntax(text string) int {
	if startsWithAny(text, ";&|){}"+whitespace) {
		return 1
	}
	switch keyword := text[:measureName(text)]; keyword {
	case "if", "then", "elif", "else", "while", "until", "do":
		return len(keyword)
	}
	separators := ";&|\n"
	if startsWithAny(text, `'"`) {
		separators = "\n" // the rest of the line is an unclosed string
	}
	if end := strings.IndexAny(text, separators); end >= 0 {
		return end + 1
	}
	return len(text)
}
