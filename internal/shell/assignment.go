package shell

import (
	"strings"

	"mvdan.cc/sh/v3/syntax"
)

// assignVariable reports and applies an assignment.
func (in *Interpreter) assignVariable(name string, value Word, at Span) {
	in.checkSubscriptInjection(value, at)
	in.handler.OnAssignment(name, value, at)
	if value.HasUnknownSegment() { // as in TOKEN=$(…)
		value.Flags |= in.handler.LookupVariable(name).Flags & SecretTainted
	}
	in.vars.set(name, value)
}

// invalidateVariable assigns unknownValue to the variable that target names.
// target may continue with a subscript or an arithmetic operator.
func (in *Interpreter) invalidateVariable(target, unknownValue Word, at Span) {
	in.checkSubscriptInjection(target, at)
	length := measureName(target.Text)
	suffix := target.Text[length:]
	switch {
	case strings.HasPrefix(suffix, UnknownSegment) || target.Has(MayFieldSplit):
		in.handler.OnAssignment(UnknownSegment, unknownValue, at)
		in.vars.invalidateAll()
		in.vars.set(UnknownSegment, Unknown) // the journal entry shows that a trap assigns a variable
	case length > 0 && (suffix == "" || startsWithAny(suffix, "[=+-")):
		in.assignVariable(target.Text[:length], unknownValue, at)
	}
}

// checkSubscriptInjection reports a value such as 'a[$(cmd)]'. Bash runs cmd
// wherever that value is later used as a number or as a variable name.
func (in *Interpreter) checkSubscriptInjection(value Word, at Span) {
	for rest := value.Text; ; {
		prefix, afterBracket, found := strings.Cut(rest, "[")
		if !found {
			return
		}
		var subscript string
		subscript, rest, _ = strings.Cut(afterBracket, "]")
		followsName := prefix != "" && isNameByte(prefix[len(prefix)-1])
		if followsName && containsCommandSubstitution(subscript) {
			in.handler.OnUnreadable(DynamicCode, at)
			return
		}
	}
}

// expandAssignedValue returns the value that a variable has after assign.
func (in *Interpreter) expandAssignedValue(assign *syntax.Assign) Word {
	value := in.expandWord(assign.Value, asValue)
	isTracked := assign.Index == nil
	in.interpretArithmetic(assign.Index)
	if assign.Array != nil {
		start := len(in.words)
		for _, element := range assign.Array.Elems {
			in.interpretArithmetic(element.Index)
			in.pushFields(element.Value, asArgument)
			isTracked = isTracked && element.Index == nil
		}
		value = newArray(in.popWords(start))
	}
	if assign.Append {
		previous := in.chooseValue(assign.Name.Value)
		isTracked = isTracked && previous.Has(arrayValue) == value.Has(arrayValue) && in.budget.ConsumeText(len(previous.Text))
		value = Join([]Word{previous, value}, "")
	}
	if !isTracked {
		in.checkSubscriptInjection(value, in.getSpan(assign))
		return value.ToUnknown()
	}
	return value
}

// applyRead applies read or mapfile, whose variables inherit the taints of standard input.
func (in *Interpreter) applyRead(call builtinCall, cmd *Command) {
	value := cmd.Stdin.ToUnknown()
	in.invalidateOperands(call.args, value, cmd.Span)
	if value == Unknown {
		return
	}
	if call.name == "read" {
		in.vars.set("REPLY", value)
	} else {
		in.vars.set("MAPFILE", value)
	}
}

// invalidateOperands assigns unknownValue to every variable that one of args may name.
func (in *Interpreter) invalidateOperands(args []Word, unknownValue Word, at Span) {
	for _, arg := range args {
		in.invalidateVariable(trimShortOption(arg), unknownValue, at)
	}
}

// invalidateOptionValue handles "printf -v NAME", "printf -vNAME" and "wait -p NAME".
func (in *Interpreter) invalidateOptionValue(args []Word, at Span) {
	if len(args) == 0 || !strings.HasPrefix(args[0].Text, "-") && !args[0].Has(MayFieldSplit) {
		return
	}
	option := args[0]
	value := deriveUnknown(args...)
	in.invalidateVariable(trimShortOption(option), value, at)
	if len(option.Text) == len("-v") && option.Text != "--" && len(args) > 1 {
		in.invalidateVariable(args[1], value, at)
	}
}

// trimShortOption returns NAME for "-vNAME", and any other word unchanged.
func trimShortOption(word Word) Word {
	if len(word.Text) >= 2 && word.Text[0] == '-' {
		return word.WithText(word.Text[2:])
	}
	return word
}

// applyDeclaration applies export, readonly, declare, typeset or local.
func (in *Interpreter) applyDeclaration(call builtinCall, at Span) {
	isReadOnly := call.name == "readonly"
	for _, arg := range call.args {
		name, value, isAssignment := SplitAssignment(arg)
		switch {
		case strings.HasPrefix(arg.Text, "-"):
			isReadOnly = isReadOnly || strings.Contains(arg.Text, "r")
			// Name references, case conversion and arithmetic change what an assignment stores.
			if !call.isSpecial && strings.ContainsAny(arg.Text, "nluci") {
				in.vars.allVolatile = true
			}
			continue
		case arg.IsLiteral() && isName(arg.Text):
			name = arg.Text
			in.vars.set(name, in.vars.get(name)...)
			if !call.isSpecial {
				in.vars.addValues(name, onlyUnknown) // "local NAME" shadows the value
			}
		case !isAssignment || arg.Has(MayFieldSplit):
			in.invalidateVariable(arg, arg.ToUnknown(), at)
			continue
		default:
			in.declareVariable(call, name, value, at)
		}
		if isReadOnly {
			in.vars.markReadOnly(name)
		}
	}
}

func (in *Interpreter) declareVariable(call builtinCall, name string, value Word, at Span) {
	checkpoint := in.vars.checkpoint()
	wasSet := in.vars.isSet(name)
	in.assignVariable(name, value, at)
	if wasSet && !call.isSpecial {
		in.vars.mergeSince(checkpoint) // dash has no declare, and local fails outside a function
	}
	if in.vars.allVolatile {
		in.invalidateVariable(value, Unknown, at) // value may be the target of a name reference
	}
	if strings.HasPrefix(value.Text, "(") && containsCommandSubstitution(value.Text) {
		in.handler.OnUnreadable(DynamicCode, at) // "declare -a" evaluates a quoted array
	}
}

func (in *Interpreter) applyUnset(args []Word, at Span) {
	for _, arg := range args {
		if !arg.IsLiteral() || !isName(arg.Text) {
			in.invalidateVariable(arg, Unknown, at)
			continue
		}
		// It removes either the variable or the function.
		in.runOptionally(func() {
			in.assignVariable(arg.Text, Word{}, at)
			in.vars.set(arg.Text+functionKeySuffix, Unknown)
		})
	}
}
