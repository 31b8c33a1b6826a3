package shell

import (
	"strconv"

	"mvdan.cc/sh/v3/syntax"
)

// callCost is charged for each function call, in bytes of text, in addition to the body.
const callCost = 64

// A function is interpreted at each call, with the arguments of that call.
type function struct {
	interpretBody func()
	bodyLength    int
	source        source
	dialect       Dialect
	wasCalled     bool
	activeCalls   int
}

// addFunction records a function of the current source, and returns its index.
func (in *Interpreter) addFunction(bodyLength int, interpretBody func()) int {
	in.functions = append(in.functions, function{interpretBody: interpretBody, bodyLength: bodyLength, source: in.source, dialect: in.dialect})
	return len(in.functions) - 1
}

func (in *Interpreter) bindFunction(name string, index int) {
	in.vars.set(name+functionKeySuffix, Word{Text: strconv.Itoa(index)})
}

// chooseFunction returns the index of the function called name, and reports
// whether one is defined in the current alternative.
func (in *Interpreter) chooseFunction(name string) (index int, isDefined bool) {
	if len(in.functions) == 0 || !in.vars.isSet(name+functionKeySuffix) {
		return 0, false
	}
	index, err := strconv.Atoi(in.chooseValue(name + functionKeySuffix).Text)
	return index, err == nil
}

func (in *Interpreter) interpretFunctionDeclaration(decl *syntax.FuncDecl) {
	index := in.addFunction(len(in.getSpan(decl.Body).Text), func() { in.interpretStmts(decl.Body) })
	names := listNames(decl.Name, decl.Names)
	for _, name := range names {
		in.bindFunction(name, index)
	}
	if len(names) > 0 {
		return
	}
	// Zsh calls an anonymous function immediately.
	if in.dialect != Zsh {
		in.handler.OnUnreadable(DialectDependent, in.getSpan(decl))
	}
	in.forEachAlternative(len(in.getSpan(decl).Text), func() {
		start := len(in.words)
		for _, arg := range decl.Args {
			in.pushFields(arg, asArgument)
		}
		in.callFunction(index, newArray(in.popWords(start)))
	})
}

// resolveFunctionCall returns the body of cmd if it calls a function, and otherwise nil.
func (in *Interpreter) resolveFunctionCall(cmd *Command) func() {
	index, isDefined := in.chooseFunction(cmd.Words[0].Text)
	if !isDefined {
		return nil
	}
	cmd.IsForkBomb = in.functions[index].activeCalls > 0 && in.isForked
	args := newArray(cmd.Words[1:])
	return func() {
		in.checkSubscriptInjection(args, cmd.Span)
		in.callFunction(index, args)
	}
}

// callFunction interprets the body of a function. A recursive call is interpreted
// once, with unknown variables and arguments, which covers every deeper call.
func (in *Interpreter) callFunction(index int, args Word) {
	callee := in.functions[index]
	if callee.activeCalls > 1 || !in.budget.ConsumeText(callCost+callee.bodyLength) {
		return
	}
	if callee.activeCalls == 1 {
		in.vars.invalidateAll()
		args = args.ToUnknown()
	}
	outerFrame := in.frame
	outerSource := in.source
	outerArgs := in.vars.get(argsKey)
	in.functions[index].wasCalled = true
	in.functions[index].activeCalls++
	in.source = callee.source
	in.dialect = callee.dialect
	in.isForked = false
	in.inFunction = true
	in.inLoop = false
	in.vars.set(argsKey, args)

	checkpoint := in.vars.checkpoint()
	in.dirs.joinJumps(callee.interpretBody)
	in.vars.widenSince(checkpoint)

	in.vars.set(argsKey, outerArgs...)
	in.frame = outerFrame
	in.source = outerSource
	in.functions[index].activeCalls--
}

// interpretUncalledFunctions interprets the functions from index first on that the
// text does not call, because code that is not analyzed may call them.
func (in *Interpreter) interpretUncalledFunctions(first int) {
	for i := first; i < len(in.functions); i++ {
		if !in.functions[i].wasCalled {
			in.vars.invalidateAll()
			in.callFunction(i, Unknown)
			in.functions[i].wasCalled = true // even if the budget ran out, so that no outer script interprets it
		}
	}
}
