package shell

import (
	"strconv"

	"mvdan.cc/sh/v3/syntax"
)

// evaluateParameter returns the value of $name or ${name…}. It tracks default and
// alternate values; any other operator gives an unknown value.
func (in *Interpreter) evaluateParameter(param *syntax.ParamExp, following []syntax.WordPart) Word {
	if param.Param == nil || usesZshOperators(param) {
		return in.evaluateZshParameter(param)
	}
	name := param.Param.Value
	if name == "$" && param.Short && in.dialect != Bash && startsWithAny(in.getTextAfter(param), "{[(") {
		in.handler.OnUnreadable(DialectDependent, in.getSpan(param)) // in $${…}, zsh starts an expansion at the second $
	}
	replacement := in.interpretParameterOperands(param)
	if value, isKnown := in.evaluateScriptName(param); isKnown {
		return value
	}
	isNumeric := len(name) == 1 && startsWithAny(name, "?$!#")
	if param.Length || isNumeric && param.Exp == nil {
		return unknownNumber
	}

	value := in.lookupParameter(name)
	unknown := in.deriveModifiedValue(param, value).withTaintsOf(replacement)
	isModified := param.Excl || param.Slice != nil || param.Repl != nil || param.Short && in.hasZshModifier(following)
	selectsAll := selectsAllElements(param)
	selectsElement := !selectsAll && (param.Index != nil || value.Has(arrayValue))
	if isModified || selectsElement || selectsAll && !value.Has(arrayValue) {
		value = unknown
	}
	if param.Exp == nil {
		return value
	}
	return in.applyExpansionOperator(param, value, unknown)
}

// selectsAllElements reports whether param is $@ or ${name[@]}.
func selectsAllElements(param *syntax.ParamExp) bool {
	if param.Index == nil {
		return param.Param != nil && param.Param.Value == "@"
	}
	index, ok := param.Index.(*syntax.Word)
	return ok && index.Lit() == "@"
}

// interpretParameterOperands interprets the subscript, slice and replacement of
// param, and returns the replacement text.
func (in *Interpreter) interpretParameterOperands(param *syntax.ParamExp) (replacement Word) {
	if !selectsAllElements(param) {
		in.interpretArithmetic(param.Index)
	}
	if param.Slice != nil {
		in.interpretArithmetic(param.Slice.Offset, param.Slice.Length)
	}
	if param.Repl == nil {
		return Word{}
	}
	in.expandOperand(param.Repl.Orig)
	return in.expandOperand(param.Repl.With)
}

// deriveModifiedValue returns the unknown value that param computes from value.
func (in *Interpreter) deriveModifiedValue(param *syntax.ParamExp, value Word) Word {
	unknown := value.ToUnknown()
	if selectsAllElements(param) || param.Excl {
		unknown.Flags |= MayFieldSplit
	}
	if param.Excl && isName(value.Text) {
		unknown = unknown.withTaintsOf(deriveUnknown(in.vars.get(value.Text)...))
	}
	if param.Slice != nil && !selectsAllElements(param) {
		unknown.Flags &^= DisplayTaints // a substring is the usual way to show a secret in part
	}
	return unknown
}

// applyExpansionOperator evaluates ${name OP word}. unknown is the result where it is not tracked.
func (in *Interpreter) applyExpansionOperator(param *syntax.ParamExp, value, unknown Word) Word {
	name := param.Param.Value
	operand := in.expandOperand(param.Exp.Word)
	switch op := param.Exp.Op; op {
	case syntax.ErrorUnset, syntax.ErrorUnsetOrNull:
		return value
	case syntax.AssignUnset, syntax.AssignUnsetOrNull, syntax.DefaultUnset, syntax.DefaultUnsetOrNull:
		if value.Text != "" && value.Text != UnknownSegment {
			return value
		}
		if !in.alternatives.chooseBool(choiceOfDefault, name) {
			return unknown
		}
		if op == syntax.AssignUnset || op == syntax.AssignUnsetOrNull {
			in.assignVariable(name, operand, in.getSpan(param))
		}
		return operand
	case syntax.AlternateUnset, syntax.AlternateUnsetOrNull:
		if in.alternatives.chooseBool(choiceOfAlternate, name) {
			return operand
		}
		return unknown.withoutFlags(DisplayTaints)
	case syntax.OtherParamOps:
		if operand.Text == "P" { // expands the value as a prompt, including substitutions
			in.handler.OnUnreadable(DynamicCode, in.getSpan(param))
		}
		return unknown
	default:
		return unknown
	}
}

// lookupParameter returns the value of a variable, a positional parameter or a special parameter.
func (in *Interpreter) lookupParameter(name string) Word {
	switch name {
	case "PWD":
		if !in.vars.isSet(name) {
			return Word{Text: ResolvePath(in.chooseDir(), ".")}
		}
	case "_", "REPLY", "OPTARG", "OPTIND", "MAPFILE", "BASH_REMATCH", "BASH_COMMAND", "RANDOM", "SECONDS", "LINENO", "0":
		return deriveUnknown(in.vars.get(name)...) // the shell sets these itself
	case "*":
		return in.chooseValue(argsKey)
	}
	if name == "" || !isDigit(name[0]) {
		return in.chooseValue(name)
	}
	position, _ := strconv.Atoi(name) // on overflow it is the maximum, which is past the last argument
	args := in.chooseValue(argsKey)
	if !args.Has(arrayValue) || position <= 0 || !in.budget.ConsumeText(len(args.Text)) {
		return args.ToUnknown()
	}
	if elements := splitArray(args); position <= len(elements) {
		return elements[position-1]
	}
	return Word{}
}

// expandOperand expands a word inside ${…} or arithmetic, which may be nil. Single
// quotes there may be literal characters: bash runs cmd in "${x:-'$(cmd)'}".
func (in *Interpreter) expandOperand(word *syntax.Word) (value Word) {
	if word == nil {
		return Word{}
	}
	for _, part := range word.Parts {
		if quoted, ok := part.(*syntax.SglQuoted); ok && containsCommandSubstitution(quoted.Value) {
			in.handler.OnUnreadable(DynamicCode, in.getSpan(word))
		}
	}
	in.Nest(func() { value = in.expandWord(word, asPattern) })
	return value
}
