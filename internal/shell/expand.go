package shell

import (
	"strings"

	"mvdan.cc/sh/v3/expand"
	"mvdan.cc/sh/v3/syntax"
)

const (
	// maxSequenceWords limits the expansion of a numeric sequence such as {1..100000}.
	// The remaining numbers are represented by one unknown word.
	maxSequenceWords = 1024
	// maxFreeValueLength is the length up to which inserting a value is not charged to the budget.
	maxFreeValueLength = 8
)

// A wordContext is the syntactic position of a word, which decides how it is expanded.
type wordContext uint8

const (
	asArgument wordContext = iota // it is split into fields and matched against files
	asProgram                     // like asArgument, as the first word of a command
	asValue                       // it remains one word
	asPattern                     // like asValue, and it may be matched against text
)

func (c wordContext) splitsFields() bool { return c == asArgument || c == asProgram }

// An expander expands one word of the source.
type expander struct {
	*Interpreter
	context  wordContext
	field    wordBuilder
	isQuoted bool // the current field exists even if it is empty
}

// pushFields pushes the fields that word expands to onto in.words. word may be nil.
func (in *Interpreter) pushFields(word *syntax.Word, context wordContext) {
	if word == nil {
		return
	}
	e := expander{Interpreter: in, context: context}
	text := in.getSpan(word).Text
	if strings.Contains(text, "{") {
		braced := new(*word) // SplitBraces modifies its argument, and word may be expanded again
		if syntax.SplitBraces(braced) && !in.choosesDash(choiceOfNoBraces) {
			e.expandBraces(braced, text)
			return
		}
	}
	e.expandParts(word.Parts)
	e.endField()
}

// popWords removes and returns the words from index start on. They are valid until the next push.
func (in *Interpreter) popWords(start int) []Word {
	words := in.words[start:]
	in.words = in.words[:start]
	return words
}

// expandWord returns the value of word in a context without field splitting. word may be nil.
func (in *Interpreter) expandWord(word *syntax.Word, context wordContext) Word {
	if word == nil {
		return Word{}
	}
	e := expander{Interpreter: in, context: context}
	e.expandParts(word.Parts)
	return in.unmaskCR(e.field.takeWord())
}

// interpretSubstitutionsIn interprets the commands inside a word whose value is not needed.
func (in *Interpreter) interpretSubstitutionsIn(word *syntax.Word) {
	if word != nil {
		in.forEachAlternative(len(in.getSpan(word).Text), func() { in.expandWord(word, asPattern) })
	}
}

// choosesDash reports whether the current alternative follows dash in the given difference.
func (in *Interpreter) choosesDash(difference choiceKind) bool {
	return in.dialect.mayBeDash() && in.alternatives.chooseBool(difference, "")
}

// choosesZsh reports whether the current alternative follows zsh in the given difference.
func (in *Interpreter) choosesZsh(difference choiceKind) bool {
	return in.dialect == Zsh || in.dialect.mayBeZsh() && in.alternatives.chooseBool(difference, "")
}

// expandBraces pushes the fields of a word with brace expansions, whose source is text.
func (e *expander) expandBraces(braced *syntax.Word, text string) {
	isSequence := !strings.Contains(text, ",") && strings.Count(text, "{") == 1
	wordCount := 0
	for word, err := range expand.BracesSeq(nil, braced) {
		wordCount++
		if isSequence && wordCount > maxSequenceWords {
			e.words = append(e.words, Unknown)
			return
		}
		if err != nil {
			e.budget.Exhaust()
		}
		if !e.budget.ConsumeText(len(text)) {
			return
		}
		e.expandParts(word.Parts)
		if e.field.isEmpty() && e.choosesZsh(choiceOfEmptyBraceWord) {
			e.isQuoted = true
		}
		e.endField()
	}
}

// endField pushes the current field, if there is one.
func (e *expander) endField() {
	field := e.unmaskCR(e.field.takeWord())
	if field.Text != "" || e.isQuoted {
		e.words = append(e.words, field)
	}
	e.isQuoted = false
}

func (e *expander) expandParts(parts []syntax.WordPart) {
	for i, part := range parts {
		switch part := part.(type) {
		case *syntax.Lit:
			if i > 0 && e.isZshExpansionPrefix(parts[i-1], part) {
				e.insertValue(Unknown, false)
			}
			e.expandLiteral(part)
		case *syntax.SglQuoted:
			e.expandSingleQuoted(part, i == len(parts)-1)
		case *syntax.DblQuoted:
			e.isQuoted = e.isQuoted || len(part.Parts) == 0
			e.expandQuotedParts(part.Parts, escapableInDoubleQuotes)
		case *syntax.ExtGlob:
			e.expandExtendedGlob(part)
		case *syntax.ProcSubst:
			e.expandProcessSubstitution(part)
		default:
			e.insertValue(e.evaluateSubstitution(part, parts[i+1:]), false)
		}
	}
}

func (e *expander) expandQuotedParts(parts []syntax.WordPart, escapable string) {
	for i, part := range parts {
		if literal, ok := part.(*syntax.Lit); ok {
			e.field.appendUnescaped(literal.Value, escapable)
		} else {
			e.insertValue(e.evaluateSubstitution(part, parts[i+1:]), true)
		}
	}
}

func (e *expander) expandLiteral(literal *syntax.Lit) {
	text := literal.Value
	if e.source.isZshSyntax {
		e.checkZshLiteral(literal)
	}
	for i := 0; e.context.splitsFields() && i < len(text); i++ {
		switch {
		case text[i] == '\\' && i == len(text)-1 && e.dialect != Bash:
			e.handler.OnUnreadable(DialectDependent, e.source.Span) // zsh drops a backslash that ends the text
		case text[i] == '\\':
			i++
		case byteClasses[text[i]] == classWildcard:
			e.field.flags |= Glob
		}
	}
	e.field.appendUnescaped(text, escapableUnquoted)
}

// expandSingleQuoted expands '…' or $'…'.
func (e *expander) expandSingleQuoted(part *syntax.SglQuoted, endsWord bool) {
	e.isQuoted = true
	if !part.Dollar {
		e.field.appendText(part.Value)
		return
	}
	if e.dialect.mayBeDash() && e.endsEarlierInDash(part) {
		e.handler.OnUnreadable(DialectDependent, e.getSpan(part))
	}
	if e.context.splitsFields() && e.choosesDash(choiceOfNoDollarQuotes) {
		e.field.appendText("$" + part.Value)
		return
	}
	decoded := decodeEscapes(part.Value, ansiCEscapes)
	// At a NUL, bash ends only this string, but a program that zsh runs loses the rest of the argument.
	differsInZsh := decoded.isDialectDependent || decoded.isTruncated && !endsWord
	if !differsInZsh || !e.dialect.mayBeZsh() {
		e.field.appendText(decoded.text)
		return
	}
	inZsh := decodeZshString(part.Value)
	if inZsh == Unknown && e.dialect != Zsh {
		// The handler takes an expansion that is not bash's as only possible, and ignores what is unknown in it.
		e.handler.OnUnreadable(DialectDependent, e.getSpan(part))
	}
	if e.choosesZsh(choiceOfZshEscapes) {
		e.field.appendWord(inZsh)
	} else {
		e.field.appendText(decoded.text)
	}
}

// endsEarlierInDash reports whether dash may run part of a $'…' string. Dash has no such
// strings, so \' ends the quote, and a later quote or comment can make the rest parse.
func (e *expander) endsEarlierInDash(part *syntax.SglQuoted) bool {
	_, rest, found := strings.Cut(part.Value, `\'`)
	return found && (strings.ContainsAny(rest, "'#\n") || strings.ContainsAny(e.getTextAfter(part), "'#"))
}

// expandExtendedGlob expands @(a|b). The parser does not parse the pattern, zsh runs
// code for qualifiers such as *(e:cmd:), and without extglob bash runs !(cmd).
func (e *expander) expandExtendedGlob(part *syntax.ExtGlob) {
	pattern := part.Pattern.Value
	mayBeQualifier := e.context != asPattern && e.dialect.mayBeZsh() && !e.isInertZshGroup(pattern)
	if strings.ContainsAny(pattern, "$`<>") || e.context == asProgram || mayBeQualifier {
		e.handler.OnUnreadable(DialectDependent, e.getSpan(part))
	}
	e.field.appendWord(Word{"*", Glob})
}
