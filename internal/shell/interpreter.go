package shell

import (
	"mvdan.cc/sh/v3/syntax"

	"github.com/permission/permission/internal/budget"
)

// Limits on one request. Exceeding one exhausts the budget.
const (
	MaxTextLength = 1 << 20 // in bytes
	MaxDepth      = 64      // levels of nested syntax and wrappers
)

// An Interpreter interprets one request at a time, and reuses its memory for the
// next. The zero value is ready for Start or Reset.
type Interpreter struct {
	handler Handler
	budget  *budget.Budget
	parser  *syntax.Parser
	source  source
	depth   int
	frame

	// The state of the shell.
	vars            variables
	dirs            directories
	functions       []function
	inputFiles      []inputFile
	isStdinReplaced bool // by exec

	alternatives alternatives

	// Stacks: each command pushes its parts, and pops them when it is done.
	words        []Word
	redirections []redirection
	outputs      []Word
	scanned      []scannedCommand
	operators    []controlOperator

	commandPool    []*Command
	activeCommands int // how many of commandPool are in use
}

// A frame is the context that a command inherits from the constructs around it.
type frame struct {
	scriptFile            string // see Script.File
	dialect               Dialect
	stdin                 Word
	stdout                Stdout
	isCapturing           bool // an enclosing construct uses the output
	isForked              bool // the command is in a pipeline or in the background
	ignoresErrExit        bool // "set -e" does not apply, as in a condition
	inFunction            bool
	inLoop                bool
	inCommandSubstitution bool
}

// A source is the text that the positions in a syntax tree refer to.
type source struct {
	Span
	substitution Span // the innermost enclosing substitution, if any
	hasMaskedCR  bool // see maskedCR
	isZshSyntax  bool // the tree is from the parser's zsh variant
}

// Reset prepares for a request that starts in dir, without interpreting any text.
func (in *Interpreter) Reset(h Handler, b *budget.Budget, dir string) {
	in.handler = h
	in.budget = b
	in.frame = frame{}
	in.depth = 0
	in.activeCommands = 0
	in.vars.reset(h)
	in.dirs.reset(dir)
	in.functions = nil
	in.inputFiles = in.inputFiles[:0]
	in.isStdinReplaced = false
	in.alternatives = alternatives{choices: in.alternatives.choices[:0]}
}

// Start interprets a request. It uses the Text, Dir and Dialect of s.
func (in *Interpreter) Start(h Handler, b *budget.Budget, s Script) {
	in.Reset(h, b, s.Dir)
	if len(s.Text) > MaxTextLength {
		b.Exhaust()
	}
	in.dialect = s.Dialect
	in.interpretText(s.Span)
	in.interpretUncalledFunctions(0)
	in.functions = nil
}

// Interpret interprets a script that the command being handled passes to a shell.
// It returns what the script prints, under the same condition as [Command.Body].
func (in *Interpreter) Interpret(s Script) Word {
	if !in.budget.ConsumeText(len(s.Text)) {
		return Unknown
	}
	outer := in.frame
	in.dialect = s.Dialect
	in.stdin = s.Stdin
	in.inFunction = false
	in.inLoop = false
	output := in.captureOutput(in.stdout, func() {
		if s.Scope == CurrentShell {
			in.interpretInCurrentShell(&s)
		} else {
			in.interpretIsolated(&s)
		}
	})
	in.frame = outer
	return output
}

func (in *Interpreter) interpretInCurrentShell(s *Script) {
	checkpoint := in.vars.checkpoint()
	if s.HasArgs {
		in.vars.set(argsKey, newArray(s.Args))
	}
	in.dirs.joinJumps(func() { in.interpretText(s.Span) })
	if s.HasArgs {
		in.vars.mergeSince(checkpoint)
	}
}

// interpretIsolated interprets a script that runs in another process or at another time.
func (in *Interpreter) interpretIsolated(s *Script) {
	in.scriptFile = s.File
	functionCount := len(in.functions)
	minValidEpoch := in.vars.minValidEpoch
	in.runInSubshell(func() {
		in.vars.invalidateAll()
		in.dirs.enter(in.dirs.newSet(s.Dir))
		in.applyAssignments(s.Env)
		args := Unknown
		if s.HasArgs {
			args = newArray(s.Args)
		}
		in.vars.set(argsKey, args)

		checkpoint := in.vars.checkpoint()
		in.interpretText(s.Span)
		in.interpretUncalledFunctions(functionCount)
		if s.Scope == Deferred && in.vars.checkpoint() > checkpoint {
			in.vars.allVolatile = true
		}
	})
	in.vars.minValidEpoch = minValidEpoch
}

func (in *Interpreter) interpretText(text Span) {
	if in.budget.IsExhausted() {
		return
	}
	outer := in.source
	in.source = source{Span: text}
	switch in.dialect {
	case PowerShell:
		in.interpretPowerShell()
	case Cmd:
		in.interpretBatch()
	default:
		if !in.interpretWithScanner() {
			in.interpretWithParser()
		}
	}
	in.source = outer
}

// runInSubshell calls run, then discards its changes to the state of the shell.
func (in *Interpreter) runInSubshell(run func()) {
	outer := in.frame
	checkpoint := in.vars.checkpoint()
	dirState := in.dirs.dirState
	in.inFunction = false
	in.inLoop = false
	run()
	in.frame = outer
	in.vars.rollback(checkpoint)
	in.dirs.dirState = dirState
}

// GetDir returns the most recently entered of the possible working directories.
func (in *Interpreter) GetDir() string { return in.dirs.current.names[0] }

// Nest calls inside one level deeper, unless that exceeds a limit.
func (in *Interpreter) Nest(inside func()) {
	in.depth++
	if in.depth > MaxDepth {
		in.budget.Exhaust()
	}
	if !in.budget.IsExhausted() {
		inside()
	}
	in.depth--
}

// sliceSource returns the part of the source between two offsets.
func (in *Interpreter) sliceSource(start, end int) Span {
	end = min(end, len(in.source.Text))
	start = min(start, end)
	return Span{in.source.Text[start:end], in.source.Pos + start}
}
