package shell

import (
	"strings"

	"mvdan.cc/sh/v3/syntax"
)

// processSubstitutionFile is the file name that every process substitution expands to.
const processSubstitutionFile = "/dev/fd/63"

func (e *expander) expandProcessSubstitution(part *syntax.ProcSubst) {
	stdin := e.stdin
	if part.Op == syntax.CmdOut {
		e.stdin = stdin.ToUnknown()
	}
	content := e.captureSubstitution(e.getSpan(part), StdoutPiped, func() { e.interpretStmts(part.Stmts...) })
	e.stdin = stdin
	file := Word{Text: processSubstitutionFile}
	e.handler.OnProcessSubstitution(file, content)
	e.field.appendWord(file.withTaintsOf(content))
}

// evaluateSubstitution returns the value of a part that starts with $ or a backquote.
// following has the parts after it in the same word.
func (in *Interpreter) evaluateSubstitution(part syntax.WordPart, following []syntax.WordPart) Word {
	switch part := part.(type) {
	case *syntax.ParamExp:
		return in.evaluateParameter(part, following)
	case *syntax.CmdSubst:
		if part.TempFile || part.ReplyVar {
			in.vars.invalidateAll() // ${ cmd;} runs in the current shell
		}
		if part.Backquotes {
			in.checkQuotedContinuations(in.getSpan(part))
		}
		return in.substituteCommand(in.getSpan(part), func() { in.interpretStmts(part.Stmts...) })
	case *syntax.ArithmExp:
		in.interpretArithmeticExpansion(part)
		return unknownNumber
	}
	in.handler.OnUnreadable(DialectDependent, in.getSpan(part))
	return Unknown
}

// checkQuotedContinuations reports a substitution that may have a line continuation inside single quotes or a
// here-document. In backquotes and in an unquoted here-document, the shells remove that, and the parser keeps it.
func (in *Interpreter) checkQuotedContinuations(substitution Span) {
	if !in.budget.Consume(len(substitution.Text)) {
		return
	}
	before := substitution.Text[:max(strings.LastIndex(substitution.Text, "\\\n"), 0)]
	if strings.Contains(before, "'") || strings.Contains(before, "<<") {
		in.handler.OnUnreadable(DialectDependent, substitution)
	}
}

// insertValue appends the value of a variable or a substitution to the current field.
func (e *expander) insertValue(value Word, isQuoted bool) {
	if len(value.Text) > maxFreeValueLength && !e.budget.ConsumeText(len(value.Text)) {
		return
	}
	switch {
	case value.Has(arrayValue):
		e.insertElements(splitArray(value), isQuoted)
	case isQuoted || !e.context.splitsFields():
		e.isQuoted = e.isQuoted || isQuoted
		e.field.appendWord(value)
	default:
		e.insertUnquoted(value)
	}
}

func (e *expander) insertElements(elements []Word, isQuoted bool) {
	for i, element := range elements {
		if i > 0 && e.context.splitsFields() {
			e.endField()
		} else if i > 0 {
			e.field.appendText(" ")
		}
		e.insertValue(element, isQuoted)
	}
}

// insertUnquoted inserts a value that is subject to field splitting and globbing.
func (e *expander) insertUnquoted(value Word) {
	if e.vars.isSet("IFS") {
		value = value.ToUnknown()
	}
	e.field.flags |= value.Flags
	if value.IsUnconstrained() {
		e.field.flags |= MayFieldSplit
	}
	// Zsh splits a value only if an option is set. An unsplit value is not a program's name.
	if e.context != asProgram && e.dialect.mayBeZsh() && strings.ContainsAny(value.Text, whitespace) {
		index, ok := e.alternatives.choose(choiceOfNoSplitting, "", 2)
		if !ok {
			e.field.flags |= MayFieldSplit
		}
		if !ok || index == 1 {
			e.appendPattern(value.Text)
			return
		}
	}
	e.splitFields(value.Text)
}

func (e *expander) splitFields(text string) {
	for {
		end := strings.IndexAny(text, whitespace)
		if end < 0 {
			e.appendPattern(text)
			return
		}
		e.appendPattern(text[:end])
		if !e.budget.ConsumeText(0) {
			return
		}
		flags := e.field.flags
		e.endField()
		e.field.flags = flags &^ Glob
		text = strings.TrimLeft(text[end:], whitespace)
	}
}

// appendPattern appends unquoted text, whose wildcards are active.
func (e *expander) appendPattern(text string) {
	e.field.appendText(text)
	if strings.ContainsAny(text, "*?[") {
		e.field.flags |= Glob
	}
}
