package shell

import (
	"errors"
	"slices"
	"strings"

	"github.com/permission/permission/internal/shell/batch"
)

var batchOperators = [...]controlOperator{batch.Sequence: opSequence, batch.And: opAnd, batch.Or: opOr, batch.Pipe: opPipe}

// A batchInterpreter interprets one statement of a cmd.exe script.
type batchInterpreter struct {
	*Interpreter
	statement Span
}

func (in *Interpreter) interpretBatch() {
	block, err := batch.Parse(in.source.Text, MaxDepth)
	if errors.Is(err, batch.ErrTooDeep) {
		in.budget.Exhaust()
	} else if err != nil {
		in.handler.OnUnreadable(SyntaxError, in.source.Span)
	}
	batchInterpreter{Interpreter: in}.interpretBlock(block)
}

func (b batchInterpreter) interpretBlock(block batch.Block) {
	operators := make([]controlOperator, len(block))
	for i, item := range block {
		operators[i] = batchOperators[item.Operator]
	}
	b.interpretList(operators, func(i int) {
		item := &block[i]
		at := b.sliceSource(item.Start, item.End)
		b.forEachAlternative(len(at.Text), func() { batchInterpreter{b.Interpreter, at}.interpretItem(item) })
	})
}

func (b batchInterpreter) interpretItem(item *batch.Item) {
	expanded := expandedCommand{Span: b.statement, redirections: b.expandRedirects(item.Redirects)}
	if command, ok := item.Statement.(*batch.Command); ok {
		expanded.words = b.expandWords(command.Words)
		b.interpretCommand(&expanded)
		return
	}
	expanded.body = func() {
		b.Nest(func() { b.interpretCompoundStatement(item.Statement) })
	}
	if len(expanded.redirections) == 0 {
		expanded.body()
	} else {
		b.execute(&expanded)
	}
}

func (b batchInterpreter) interpretCompoundStatement(statement batch.Statement) {
	switch statement := statement.(type) {
	case *batch.Group:
		b.interpretBlock(statement.Body)
	case *batch.If:
		b.expandWords(statement.Condition)
		for _, branch := range statement.Branches {
			b.runOptionally(func() { b.interpretBlock(branch) })
		}
	case *batch.For:
		b.vars.set(statement.Variable, b.expandLoopSet(statement)...)
		b.interpretLoop(b.statement, func() { b.interpretBlock(statement.Body) })
	}
}

// expandLoopSet returns the possible values of the variable of loop.
func (b batchInterpreter) expandLoopSet(loop *batch.For) []Word {
	values := b.expandWords(loop.Set)
	options := b.expandWords(loop.Options)
	if len(options) == 0 && len(values) > 0 {
		return values
	}
	output := b.substituteCommand(b.statement, func() { b.interpretBlock(loop.Source) })
	if slices.ContainsFunc(options, func(option Word) bool { return strings.EqualFold(option.Text, "/f") }) {
		expanded := expandedCommand{Span: b.statement}
		for _, file := range values {
			expanded.redirections = append(expanded.redirections, redirection{kind: readsFile, target: file})
		}
		b.execute(&expanded)
	}
	return []Word{deriveUnknown(values...).withTaintsOf(output)}
}

func (b batchInterpreter) interpretCommand(expanded *expandedCommand) {
	expanded.words = b.removeCallPrefix(expanded.words)
	if len(expanded.words) == 0 {
		b.execute(expanded)
		return
	}
	name := strings.ToLower(expanded.words[0].Text)
	args := expanded.words[1:]
	isAssignment := name == "set" && b.applySetCommand(args)
	if isAssignment || isBatchControlCommand(name) {
		expanded.words = nil
	}
	b.execute(expanded)

	switch name {
	case "pushd":
		b.pushDirs()
		b.changeToOperand(args)
	case "cd", "chdir":
		b.changeToOperand(args)
	case "popd":
		b.changeDir(b.chooseValue(dirStackKey).Text)
	case "exit":
		if len(args) == 0 { // "exit /b" may return to a caller
			b.dirs.setStatus(exitStatus{})
		}
	case "goto":
		b.vars.allVolatile = true
	}
}

// removeCallPrefix returns the command that "call" runs, or words if they have no such prefix.
func (b batchInterpreter) removeCallPrefix(words []Word) []Word {
	command := words
	for len(command) > 0 && strings.EqualFold(command[0].Text, "call") {
		command = command[1:]
	}
	if len(command) < len(words) && strings.ContainsAny(Join(command, "").Text, "%^") {
		b.handler.OnUnreadable(DynamicCode, b.statement) // call expands its arguments a second time
	}
	return command
}

// isBatchControlCommand reports whether name only changes the flow or the options of the script.
func isBatchControlCommand(name string) bool {
	return name == "goto" || name == "setlocal" || name == "endlocal" || strings.HasPrefix(name, ":")
}

// changeToOperand applies cd, whose operand may contain unquoted spaces.
func (b batchInterpreter) changeToOperand(args []Word) {
	if len(args) > 0 && strings.EqualFold(args[0].Text, "/d") {
		args = args[1:]
	}
	if len(args) > 0 {
		b.changeDir(convertWindowsDir(Join(args, " ").Text))
	}
}

// applySetCommand applies "set NAME=value", and reports whether args are an assignment.
// The variable also keeps its previous values: cmd.exe expands a whole line or
// group before it runs any command in it.
func (b batchInterpreter) applySetCommand(args []Word) bool {
	isComputed := len(args) > 0 && strings.HasPrefix(args[0].Text, "/") // /a or /p
	if isComputed {
		args = args[1:]
	}
	assignment := Join(args, " ").withoutFlags(Glob | MayFieldSplit)
	name, text, isAssignment := strings.Cut(assignment.Text, "=")
	if !isAssignment {
		return false
	}
	value := assignment.WithText(text)
	if isComputed {
		value = deriveUnknown(value, b.stdin)
	}
	if ContainsUnknownSegment(name) {
		name = UnknownSegment
	}
	name = strings.ToUpper(name)
	b.handler.OnAssignment(name, value, b.statement)
	b.runOptionally(func() { b.vars.set(name, value) })
	return true
}
