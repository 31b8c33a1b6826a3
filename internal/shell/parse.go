package shell

import (
	"errors"
	"io"
	"strings"
	"unicode/utf8"

	"mvdan.cc/sh/v3/syntax"
)

// maskedCR replaces each carriage return before parsing. To bash a carriage return
// is an ordinary character, but the parser drops it or treats it as white space.
const maskedCR = "\x01"

var errParserPanic = errors.New("the shell parser panicked")

// hasMisparsedBytes reports whether text has bytes that the parser and bash treat differently.
func hasMisparsedBytes(text string) bool {
	return strings.IndexByte(text, 0) >= 0 || strings.IndexByte(text, '\r') >= 0 || !utf8.ValidString(text)
}

// interpretWithParser parses and interprets the source. It uses the bash grammar for
// every POSIX dialect, because the parser's zsh variant is experimental, and falls
// back to that variant for text that only zsh accepts.
func (in *Interpreter) interpretWithParser() {
	text := in.sanitizeSource()
	if in.parser == nil {
		in.parser = syntax.NewParser()
	}
	stmts, err := parseStmts(in.parser, strings.NewReader(text))
	if err == nil {
		in.interpretStmts(stmts...)
		return
	}
	if strings.Contains(err.Error(), "nesting is deeper") {
		in.budget.Exhaust()
		return
	}
	if in.dialect.mayBeZsh() {
		stmts, err = parseStmts(syntax.NewParser(syntax.Variant(syntax.LangZsh)), strings.NewReader(text))
	}
	hasBracketArithmetic := strings.Contains(text, "$[") // the zsh variant takes it for ordinary text
	if err != nil || in.dialect != Zsh || hasBracketArithmetic {
		in.handler.OnUnreadable(SyntaxError, in.source.Span)
	}
	if err != nil {
		in.interpretWithRecovery(text)
		return
	}
	in.source.isZshSyntax = true
	in.interpretStmts(stmts...)
}

// sanitizeSource removes or masks the bytes that would be misparsed, and returns the text to parse.
func (in *Interpreter) sanitizeSource() string {
	text := in.source.Text
	if !hasMisparsedBytes(text) {
		return text
	}
	if !utf8.ValidString(text) || strings.ContainsAny(text, UnknownSegment+maskedCR) || strings.Contains(text, "\\\r") {
		in.handler.OnUnreadable(DialectDependent, in.source.Span)
	}
	in.source.Text = strings.ToValidUTF8(strings.ReplaceAll(text, UnknownSegment, ""), "_")
	in.source.hasMaskedCR = true
	return strings.ReplaceAll(in.source.Text, "\r", maskedCR)
}

// parseStmts parses input. It returns an error where the parser panics, as on "a b=$((c".
func parseStmts(parser *syntax.Parser, input io.Reader) (stmts []*syntax.Stmt, err error) {
	defer func() {
		if recover() != nil {
			err = errParserPanic
		}
	}()
	file, err := parser.Parse(input, "")
	return file.Stmts, err
}

// unmaskCR restores the carriage returns in word. One at the end is dropped, as shells on Windows do.
func (in *Interpreter) unmaskCR(word Word) Word {
	if in.source.hasMaskedCR {
		word.Text = strings.ReplaceAll(strings.TrimSuffix(word.Text, maskedCR), maskedCR, "\r")
	}
	return word
}

// getSpan returns the source text of node.
func (in *Interpreter) getSpan(node syntax.Node) Span {
	return in.getSpanBetween(node.Pos(), node.End())
}

// getSpanBetween returns the source text between two positions. An end that the
// parser inserted during error recovery is the end of the source.
func (in *Interpreter) getSpanBetween(start, end syntax.Pos) Span {
	if !end.IsValid() {
		return in.sliceSource(int(start.Offset()), len(in.source.Text))
	}
	return in.sliceSource(int(start.Offset()), int(end.Offset()))
}

// getTextAfter returns the source text that follows node.
func (in *Interpreter) getTextAfter(node syntax.Node) string {
	return in.sliceSource(int(node.End().Offset()), len(in.source.Text)).Text
}
