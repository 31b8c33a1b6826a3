package shell

import (
	"errors"
	"slices"
	"strings"

	"github.com/permission/permission/internal/shell/powershell"
)

var powerShellOperators = [...]controlOperator{
	powershell.Sequence: opSequence, powershell.Background: opBackground, powershell.And: opAnd, powershell.Or: opOr, powershell.Pipe: opPipe,
}

// A powerShellInterpreter interprets one statement of a PowerShell script.
type powerShellInterpreter struct {
	*Interpreter
	statement Span
}

func (in *Interpreter) interpretPowerShell() {
	block, err := powershell.Parse(in.source.Text, MaxDepth)
	if errors.Is(err, powershell.ErrTooDeep) {
		in.budget.Exhaust()
	} else if err != nil {
		in.handler.OnUnreadable(SyntaxError, in.source.Span)
	}
	powerShellInterpreter{Interpreter: in}.interpretBlock(block)
}

func (ps powerShellInterpreter) interpretBlock(block powershell.Block) {
	operators := make([]controlOperator, len(block))
	for i, item := range block {
		operators[i] = powerShellOperators[item.Operator]
	}
	ps.interpretList(operators, func(i int) {
		item := block[i]
		powerShellInterpreter{ps.Interpreter, ps.sliceSource(item.Start, item.End)}.interpretStatement(item.Statement)
	})
}

func (ps powerShellInterpreter) interpretNestedBlock(block powershell.Block) {
	ps.Nest(func() { ps.interpretBlock(block) })
}

func (ps powerShellInterpreter) interpretStatement(statement powershell.Statement) {
	switch statement := statement.(type) {
	case *powershell.Command:
		ps.forEachAlternative(len(ps.statement.Text), func() { ps.interpretCommand(statement) })
	case *powershell.Output:
		ps.forEachAlternative(len(ps.statement.Text), func() { ps.interpretOutput(statement) })
	case *powershell.Assignment:
		ps.forEachAlternative(len(ps.statement.Text), func() { ps.interpretAssignment(statement) })
	case *powershell.Parameters:
		ps.forEachAlternative(len(ps.statement.Text), func() { ps.bindParameters(statement) })
	case *powershell.Control:
		ps.interpretControl(statement)
	case *powershell.ForEach:
		ps.interpretForEach(statement)
	case *powershell.Function:
		ps.declareFunction(statement)
	case *powershell.Jump:
		ps.interpretNestedBlock(statement.Value)
		ps.dirs.recordJump()
		if statement.Keyword == "exit" {
			ps.dirs.setStatus(exitStatus{})
		}
	}
}

func (ps powerShellInterpreter) interpretControl(control *powershell.Control) {
	interpretParts := func() {
		for _, part := range control.Parts {
			ps.runOptionally(func() { ps.dirs.joinJumps(func() { ps.interpretNestedBlock(part) }) })
		}
	}
	outer := ps.frame
	ps.ignoresErrExit = true // a try statement may catch the error
	ps.markOutputConditional()
	if control.IsLoop {
		ps.interpretLoop(ps.statement, interpretParts)
	} else {
		interpretParts()
	}
	ps.frame = outer
}

func (ps powerShellInterpreter) interpretForEach(loop *powershell.ForEach) {
	var values []Word
	ps.forEachAlternative(len(ps.statement.Text), func() {
		values = append(values, listElements(ps.evaluateBlock(loop.Collection))...)
	})
	if len(values) == 0 {
		values = onlyUnknown
	}
	ps.markOutputConditional()
	checkpoint := ps.vars.checkpoint()
	ps.setVariable(loop.Variable, values...)
	ps.interpretLoop(ps.statement, func() { ps.interpretNestedBlock(loop.Body) })
	ps.vars.mergeSince(checkpoint) // the collection may be empty
}

func (ps powerShellInterpreter) declareFunction(declaration *powershell.Function) {
	name := strings.ToLower(declaration.Name)
	index := ps.addFunction(declaration.Body.End-declaration.Body.Start, func() {
		ps.setPipelineVariable()
		ps.interpretNestedBlock(declaration.Body.Body)
	})
	if isCmdletName(declaration.Name) {
		ps.bindFunction(name, index)
		return
	}
	// An alias takes precedence over a function, and a function with a scope may not be visible.
	unscopedName := name[strings.IndexByte(name, ':')+1:]
	ps.runOptionally(func() { ps.bindFunction(unscopedName, index) })
}

// bindParameters makes each parameter unknown, with the taints of all arguments and defaults.
func (ps powerShellInterpreter) bindParameters(parameters *powershell.Parameters) {
	value := ps.evaluateOperands(parameters.Defaults).withTaintsOf(ps.chooseValue(argsKey))
	for _, variable := range parameters.Variables {
		ps.setVariable(variable, value)
	}
}

// invokeScriptBlock interprets a script block that runs here, any number of times, and returns its output.
func (ps powerShellInterpreter) invokeScriptBlock(block *powershell.ScriptBlock) Word {
	return ps.captureOutput(ps.stdout, func() {
		ps.setPipelineVariable()
		ps.stdin = Word{}
		ps.ignoresErrExit = true
		if args := ps.vars.get(argsKey); !slices.Contains(args, Unknown) {
			ps.vars.set(argsKey, slices.Concat(args, onlyUnknown)...) // the block may have arguments of its own
		}
		ps.interpretLoop(ps.sliceSource(block.Start, block.End), func() { ps.interpretNestedBlock(block.Body) })
	})
}

// interpretStoredScriptBlock interprets a script block that may run at any later time.
func (ps powerShellInterpreter) interpretStoredScriptBlock(block *powershell.ScriptBlock) Word {
	ps.vars.invalidateAll()
	return ps.invokeScriptBlock(block)
}

func (ps powerShellInterpreter) setPipelineVariable() {
	if ps.stdin.Has(Taints) {
		ps.vars.set(pipelineVariableKey, ps.stdin.ToUnknown())
	}
}
