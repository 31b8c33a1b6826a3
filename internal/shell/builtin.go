package shell

import (
	"slices"
	"strings"
)

// A builtinEffect is what a builtin does to the state of the shell.
type builtinEffect uint8

const (
	noEffect          builtinEffect = iota
	changesDir                      // cd
	declaresVariables               // its operands have the form NAME=value
	readsIntoOperands               // sets the variables that its operands name from standard input
	assignsOperands                 // sets the variables that its operands name
	assignsOption                   // sets the variable that follows -v or -p
	testsVariable                   // evaluates the subscript of the name that follows -v
	unsetsOperands
	shiftsArgs
	setsArgsAndOptions
	changesOptions
	sourcesFile    // may set any variable
	keepsRedirects // exec
	exitsShell
	leavesFunction
	leavesIteration
)

// A builtinCall is a command as the shell that runs it classifies it.
type builtinCall struct {
	name      string
	args      []Word
	effect    builtinEffect
	isSpecial bool // a POSIX special builtin: assignments in front of it may persist
}

// findBuiltin classifies a command, skipping the prefixes "command" and "builtin".
func findBuiltin(words []Word) builtinCall {
	for i, word := range words {
		switch word.Text {
		case "command", "builtin", "-p", "--":
			continue
		}
		effect, isSpecial := classifyBuiltin(word.Text)
		return builtinCall{word.Text, words[i+1:], effect, isSpecial}
	}
	return builtinCall{}
}

func classifyBuiltin(name string) (effect builtinEffect, isSpecial bool) {
	switch name {
	case "cd", "chdir", "pushd", "popd":
		return changesDir, false
	case "export", "readonly":
		return declaresVariables, true
	case "declare", "typeset", "local":
		return declaresVariables, false
	case "read", "mapfile", "readarray":
		return readsIntoOperands, false
	case "getopts", "let":
		return assignsOperands, false
	case "printf", "print", "wait":
		return assignsOption, false
	case "test", "[":
		return testsVariable, false
	case "unset":
		return unsetsOperands, true
	case "shift":
		return shiftsArgs, true
	case "set":
		return setsArgsAndOptions, true
	case "shopt", "setopt", "unsetopt", "emulate":
		return changesOptions, false
	case "source", ".":
		return sourcesFile, true
	case "exec":
		return keepsRedirects, true
	case "exit":
		return exitsShell, false
	case "return":
		return leavesFunction, true
	case "break", "continue":
		return leavesIteration, true
	case ":", "eval", "trap", "times":
		return noEffect, true
	}
	return noEffect, false
}

// isExternalProgram reports whether a command that starts with the unexpanded word
// name leaves the state of the shell unchanged.
func (in *Interpreter) isExternalProgram(name string) bool {
	call := findBuiltin([]Word{{Text: name}})
	isBuiltin := call.name == "" || call.effect != noEffect || call.isSpecial
	return !isBuiltin && !in.vars.isSet(name+functionKeySuffix) && !strings.ContainsAny(name, `\{`)
}

func (in *Interpreter) applyBuiltin(call builtinCall, cmd *Command) {
	switch call.effect {
	case changesDir:
		in.applyCd(call)
	case declaresVariables:
		in.applyDeclaration(call, cmd.Span)
	case readsIntoOperands:
		in.applyRead(call, cmd)
	case assignsOperands:
		in.invalidateOperands(call.args, Unknown, cmd.Span)
	case assignsOption:
		in.invalidateOptionValue(call.args, cmd.Span)
	case testsVariable:
		if i := slices.Index(call.args, Word{Text: "-v"}); i >= 0 {
			in.checkSubscriptInjection(Join(call.args[i:], " "), cmd.Span)
		}
	case unsetsOperands:
		in.applyUnset(call.args, cmd.Span)
	case shiftsArgs:
		in.applyShift(call.args)
	case setsArgsAndOptions:
		in.applySet(call.args)
	case changesOptions:
		in.vars.set(errExitKey, Unknown)
	case sourcesFile:
		in.vars.invalidateAll()
		in.vars.set(argsKey, Unknown)
	case keepsRedirects:
		in.isStdinReplaced = in.isStdinReplaced || cmd.Stdin != in.stdin
	case exitsShell, leavesFunction, leavesIteration:
		in.applyJump(call)
	case noEffect:
	}
}

// applyJump applies exit, return, break or continue. Bash continues with the next
// command after a return outside a function, or a break outside a loop.
func (in *Interpreter) applyJump(call builtinCall) {
	if call.effect != exitsShell {
		in.dirs.recordJump()
	}
	lacksTarget := call.effect == leavesFunction && !in.inFunction || call.effect == leavesIteration && !in.inLoop
	if !lacksTarget && len(call.args) <= 1 {
		in.dirs.setStatus(exitStatus{})
	}
}

func (in *Interpreter) applyShift(operands []Word) {
	args := in.chooseValue(argsKey)
	switch {
	case len(operands) == 0 && args.Has(arrayValue):
		_, rest := cutFirstElement(args)
		in.vars.set(argsKey, rest)
	case in.vars.isSet(argsKey):
		in.vars.set(argsKey, args.ToUnknown())
	}
}

// applySet tracks the errexit option and the positional parameters.
func (in *Interpreter) applySet(args []Word) {
	for len(args) > 0 && isSetOption(args[0]) {
		option := args[0].Text
		args = args[1:]
		longName := ""
		if strings.Contains(option, "o") && len(args) > 0 && isName(args[0].Text) {
			longName = args[0].Text
			args = args[1:]
		}
		in.applySetOption(option, longName)
	}
	switch {
	case len(args) == 0:
	case args[0].Text == "--":
		in.vars.set(argsKey, newArray(args[1:]))
	default:
		in.vars.set(errExitKey, Unknown)
		in.vars.set(argsKey, deriveUnknown(args...))
	}
}

// applySetOption applies options such as "-eu" or "+o". longName is the value of -o, if any.
func (in *Interpreter) applySetOption(option, longName string) {
	namesErrExit := strings.Contains(option, "e") || longName == "errexit"
	switch {
	case namesErrExit && option[0] == '-':
		in.vars.set(errExitKey, optionEnabled)
	case namesErrExit || strings.Contains(strings.ToLower(longName), "exit"): // zsh accepts NO_ERR_EXIT
		in.vars.set(errExitKey, Unknown)
	}
}

func isSetOption(word Word) bool {
	return word.IsLiteral() && startsWithAny(word.Text, "-+") && isName(word.Text[1:])
}
