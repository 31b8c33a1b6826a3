package shell

import (
	"slices"

	"mvdan.cc/sh/v3/syntax"
)

// interpretCompound interprets any command other than a simple command or a declaration.
func (in *Interpreter) interpretCompound(cmd syntax.Command) {
	outer := in.frame
	if in.stdin.Text != "" {
		in.stdin.Flags |= Inexact // each command inside may consume any part of the input
	}
	in.Nest(func() { in.dispatchCompound(cmd) })
	in.frame = outer
}

func (in *Interpreter) dispatchCompound(cmd syntax.Command) {
	switch cmd := cmd.(type) {
	case *syntax.Block:
		in.interpretStmts(cmd.Stmts...)
	case *syntax.Subshell:
		in.runInSubshell(func() { in.interpretStmts(cmd.Stmts...) })
	case *syntax.BinaryCmd:
		in.interpretStmts(&syntax.Stmt{Cmd: cmd})
	case *syntax.TimeClause:
		in.interpretTime(cmd)
	case *syntax.CoprocClause:
		in.interpretCoproc(cmd)
	case *syntax.FuncDecl:
		in.interpretFunctionDeclaration(cmd)
	case *syntax.ArithmCmd:
		in.interpretArithmeticCommand(cmd)
	case *syntax.LetClause:
		for _, expr := range cmd.Exprs {
			in.forEachAlternative(0, func() { in.interpretArithmetic(expr) })
		}
	case *syntax.TestClause:
		in.forEachAlternative(len(in.getSpan(cmd).Text), func() { in.interpretTest(cmd) })
	default:
		in.interpretControlFlow(cmd)
	}
}

func (in *Interpreter) interpretCoproc(clause *syntax.CoprocClause) {
	in.stdin = Unknown
	_, isBlock := clause.Stmt.Cmd.(*syntax.Block)
	if clause.Name != nil && !isBlock {
		// In "coproc a b | c", the parser takes a for a name, and bash runs it.
		in.handler.OnUnreadable(DialectDependent, in.getSpan(clause))
	}
	in.interpretSubstitutionsIn(clause.Name)
	in.runInSubshell(func() { in.interpretStmts(clause.Stmt) })
}

// interpretTime reports a timed program as a call of the program time, so that a rule
// can match both. That is also what dash runs for "time -v cmd", where bash runs -v.
func (in *Interpreter) interpretTime(clause *syntax.TimeClause) {
	if clause.Stmt == nil {
		return
	}
	list := appendFlattened(statementList{}, clause.Stmt, opSequence)
	call, ok := list.stmts[0].Cmd.(*syntax.CallExpr)
	if ok && in.isExternalCall(call) {
		timeWord := &syntax.Word{Parts: []syntax.WordPart{&syntax.Lit{ValuePos: clause.Time, Value: "time"}}}
		timed := *list.stmts[0]
		timed.Cmd = &syntax.CallExpr{Args: slices.Concat([]*syntax.Word{timeWord}, call.Args)}
		list.stmts[0] = &timed
	}
	// Where time is a program, the command runs in a child process.
	in.runOptionally(func() { in.interpretStatementList(list) })
}

// isExternalCall reports whether call starts with an option, or with a literal
// program name that cannot change the state of the shell.
func (in *Interpreter) isExternalCall(call *syntax.CallExpr) bool {
	if len(call.Args) == 0 || len(call.Assigns) > 0 {
		return false
	}
	name := call.Args[0].Lit()
	return startsWithAny(name, "-") || in.isExternalProgram(name)
}
