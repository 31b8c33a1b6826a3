package shell

import "mvdan.cc/sh/v3/syntax"

// interpretControlFlow interprets conditionals and loops. Every branch is taken.
func (in *Interpreter) interpretControlFlow(cmd syntax.Command) {
	in.isForked = false
	in.markOutputConditional()
	switch cmd := cmd.(type) {
	case *syntax.IfClause:
		in.interpretIf(cmd)
	case *syntax.CaseClause:
		in.interpretCase(cmd)
	case *syntax.WhileClause:
		in.interpretWhile(cmd)
	case *syntax.ForClause:
		in.interpretFor(cmd)
	case *syntax.RepeatClause:
		in.forEachAlternative(len(in.getSpan(cmd.Count).Text), func() { in.interpretArithmetic(cmd.Count) })
		in.interpretLoop(in.getSpan(cmd), func() { in.interpretStmts(cmd.Do...) })
	case *syntax.TryClause:
		in.runOptionally(func() { in.interpretStmts(cmd.Try.Stmts...) })
		in.interpretStmts(cmd.Always.Stmts...)
		in.dirs.clearStatus()
	default:
		in.handler.OnUnreadable(DialectDependent, in.getSpan(cmd))
	}
}

func (in *Interpreter) interpretCondition(stmts []*syntax.Stmt) {
	outer := in.frame
	in.ignoresErrExit = true
	in.interpretStmts(stmts...)
	in.frame = outer
}

func (in *Interpreter) interpretIf(first *syntax.IfClause) {
	var states branchStates
	var status exitStatus
	var untakenDirs *dirSet // where every condition so far has failed
	hasElse := false
	for clause := first; clause != nil; clause = clause.Else {
		checkpoint := in.vars.checkpoint()
		in.dirs.enter(untakenDirs)
		in.interpretCondition(clause.Cond)
		if clause != first {
			in.vars.mergeSince(checkpoint)
		}
		untakenDirs = in.dirs.enterBranch(in.dirs.status, opAnd).onFailure

		checkpoint = in.vars.checkpoint()
		in.interpretStmts(clause.Then...)
		in.vars.endBranch(&states, checkpoint)
		status = in.dirs.joinStatuses(status, in.dirs.status)
		hasElse = len(clause.Cond) == 0
	}
	if !hasElse {
		states.branchCount++
		status.onSuccess = in.dirs.union(status.onSuccess, untakenDirs)
	}
	in.vars.joinBranches(&states)
	in.dirs.setStatus(status)
}

func (in *Interpreter) interpretCase(clause *syntax.CaseClause) {
	in.interpretSubstitutionsIn(clause.Word)
	for _, item := range clause.Items {
		in.runOptionally(func() {
			for _, pattern := range item.Patterns {
				in.interpretSubstitutionsIn(pattern)
			}
			in.interpretStmts(item.Stmts...)
		})
	}
}

func (in *Interpreter) interpretWhile(clause *syntax.WhileClause) {
	in.interpretLoop(in.getSpan(clause), func() {
		in.interpretCondition(clause.Cond)
		in.dirs.recordJump()
		if clause.Until {
			in.dirs.negateStatus()
		}
		in.dirs.enter(in.dirs.status.onSuccess)
		in.interpretStmts(clause.Do...)
	})
}

// interpretLoop calls iterate for the first iteration of a loop. If that changes the
// state, it widens the state and calls iterate again for all later iterations.
func (in *Interpreter) interpretLoop(loop Span, iterate func()) {
	outer := in.frame
	in.inLoop = true
	if in.interpretIteration(iterate) && in.budget.ConsumeText(len(loop.Text)) {
		in.interpretIteration(iterate)
	}
	in.frame = outer
}

func (in *Interpreter) interpretIteration(iterate func()) (hasStateGrown bool) {
	checkpoint := in.vars.checkpoint()
	dirsBefore := in.dirs.current
	minValidEpoch := in.vars.minValidEpoch
	in.dirs.joinJumps(iterate)
	hasInvalidatedAll := in.vars.minValidEpoch != minValidEpoch
	dirsAfter := in.dirs.current
	hasNewDirs := !dirsBefore.containsAll(dirsAfter)
	if hasNewDirs {
		dirsAfter = in.dirs.union(dirsAfter, in.dirs.newSet(UnknownSegment))
	}
	in.dirs.enter(in.dirs.union(dirsAfter, dirsBefore))
	return in.vars.widenSince(checkpoint) || hasNewDirs || hasInvalidatedAll
}

func (in *Interpreter) interpretFor(clause *syntax.ForClause) {
	header := in.getSpan(clause.Loop)
	switch loop := clause.Loop.(type) {
	case *syntax.CStyleLoop:
		in.interpretLoop(in.getSpan(clause), func() {
			in.forEachAlternative(len(header.Text), func() { in.interpretArithmetic(loop.Init, loop.Cond, loop.Post) })
			in.interpretStmts(clause.Do...)
		})
	case *syntax.WordIter:
		values := in.expandLoopItems(loop, clause.Select)
		for _, name := range listNames(loop.Name, loop.Names) {
			for _, value := range values {
				in.assignVariable(name, value, header)
			}
			in.vars.set(name, values...)
		}
		in.interpretLoop(in.getSpan(clause), func() { in.interpretStmts(clause.Do...) })
	}
}

// listNames returns the names of a node that has one name or, in zsh, several.
func listNames(single *syntax.Lit, several []*syntax.Lit) []string {
	if single != nil {
		return []string{single.Value}
	}
	names := make([]string, len(several))
	for i, name := range several {
		names[i] = name.Value
	}
	return names
}

// expandLoopItems returns the possible values of the variable of a for or select loop.
func (in *Interpreter) expandLoopItems(loop *syntax.WordIter, isSelect bool) []Word {
	var values []Word
	in.forEachAlternative(len(in.getSpan(loop).Text), func() {
		start := len(in.words)
		for _, item := range loop.Items {
			in.pushFields(item, asArgument)
		}
		items := in.popWords(start)
		if len(items) == 0 || isSelect {
			values = append(values, deriveUnknown(in.vars.get(argsKey)...))
		}
		for _, item := range items {
			if item.Has(MayFieldSplit) {
				item = item.ToUnknown()
			}
			values = append(values, item)
		}
	})
	return values
}
