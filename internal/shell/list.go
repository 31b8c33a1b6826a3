package shell

// A controlOperator follows a command in a list.
type controlOperator uint8

const (
	opSequence   controlOperator = iota // ; or a newline
	opBackground                        // &
	opAnd                               // &&
	opOr                                // ||
	opPipe                              // |
)

func (op controlOperator) isConditional() bool { return op == opAnd || op == opOr }

// interpretList calls run with the index of each command of a list, in the state
// that the command may see. operators has the operator after each command.
func (in *Interpreter) interpretList(operators []controlOperator, run func(index int)) {
	in.dirs.clearStatus()
	start := 0
	for i, op := range operators {
		switch {
		case in.budget.IsExhausted():
			return
		case op == opSequence:
			in.interpretAndOrList(operators[:i+1], start, run)
			start = i + 1
		case op == opBackground:
			in.runInSubshell(func() { in.interpretAndOrList(operators[:i+1], start, run) })
			in.dirs.clearStatus()
			start = i + 1
		}
	}
}

// interpretAndOrList interprets the commands from index start on, which &&, || and | join.
func (in *Interpreter) interpretAndOrList(operators []controlOperator, start int, run func(int)) {
	outer := in.frame
	var status exitStatus
	var conditionalStart int // the checkpoint before the commands that may be skipped
	previous := opSequence
	for end := start; end < len(operators) && !in.budget.IsExhausted(); end++ {
		next := operators[end]
		if next == opPipe {
			continue
		}
		in.isForked = outer.isForked || next == opBackground
		in.ignoresErrExit = outer.ignoresErrExit || next.isConditional()
		if previous.isConditional() {
			in.markOutputConditional()
		}
		skipped := in.dirs.enterBranch(status, previous)
		in.interpretPipeline(start, end, run)
		status = in.dirs.joinStatuses(in.dirs.status, skipped)

		// In a && b && c, c runs only if b did. Any other command after b may run without it.
		if previous != opAnd || next != opAnd {
			if previous.isConditional() {
				in.vars.mergeSince(conditionalStart)
			}
			conditionalStart = in.vars.checkpoint()
		}
		previous = next
		start = end + 1
	}
	in.dirs.setStatus(status)
	in.frame = outer
}

// interpretPipeline interprets the commands from index first to index last, inclusive.
func (in *Interpreter) interpretPipeline(first, last int, run func(int)) {
	if first == last {
		run(first)
		return
	}
	outer := in.frame
	in.isForked = true
	in.ignoresErrExit = true
	for i := first; i < last && !in.budget.IsExhausted(); i++ {
		in.stdin = in.captureOutput(StdoutPiped, func() {
			if in.dialect == PowerShell { // it runs a whole pipeline in one process
				in.runOptionally(func() { run(i) })
			} else {
				in.runInSubshell(func() { run(i) })
			}
		})
	}
	// Zsh runs the last command in the current shell, and bash in a subshell.
	in.inFunction = false
	in.inLoop = false
	in.runOptionally(func() { run(last) })
	in.frame = outer
}

// runOptionally calls run for code whose effects on the shell may or may not occur.
func (in *Interpreter) runOptionally(run func()) {
	checkpoint := in.vars.checkpoint()
	dirsBefore := in.dirs.current
	run()
	in.vars.mergeSince(checkpoint)
	in.dirs.enter(in.dirs.union(in.dirs.current, dirsBefore))
}
