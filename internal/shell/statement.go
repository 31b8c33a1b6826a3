package shell

import (
	"slices"

	"mvdan.cc/sh/v3/syntax"
)

// A statementList is a sequence of statements, each with the operator that follows it.
type statementList struct {
	stmts     []*syntax.Stmt
	operators []controlOperator
}

// appendFlattened returns list with the statements that &&, || and | join in stmt,
// the last one followed by terminator. The tree is left-associative and may be very
// deep, so only its right operands are visited recursively.
func appendFlattened(list statementList, stmt *syntax.Stmt, terminator controlOperator) statementList {
	var ancestors []*syntax.BinaryCmd
	for {
		binary, ok := stmt.Cmd.(*syntax.BinaryCmd)
		if !ok || len(stmt.Redirs) > 0 {
			break
		}
		ancestors = append(ancestors, binary)
		stmt = binary.X
	}
	list.stmts = append(list.stmts, stmt)
	list.operators = append(list.operators, terminator)
	for _, binary := range slices.Backward(ancestors) {
		list.operators[len(list.operators)-1] = convertOperator(binary.Op)
		list = appendFlattened(list, binary.Y, terminator)
	}
	return list
}

func convertOperator(op syntax.BinCmdOperator) controlOperator {
	switch op {
	case syntax.AndStmt:
		return opAnd
	case syntax.OrStmt:
		return opOr
	default:
		return opPipe
	}
}

func (in *Interpreter) interpretStmts(stmts ...*syntax.Stmt) {
	list := statementList{make([]*syntax.Stmt, 0, 8), make([]controlOperator, 0, 8)}
	for _, stmt := range stmts {
		terminator := opSequence
		if stmt.Background || stmt.Disown {
			terminator = opBackground
		}
		list = appendFlattened(list, stmt, terminator)
	}
	in.interpretStatementList(list)
}

func (in *Interpreter) interpretStatementList(list statementList) {
	in.interpretList(list.operators, func(i int) {
		stmt := list.stmts[i]
		in.ignoresErrExit = in.ignoresErrExit || stmt.Negated
		in.interpretStmt(stmt)
		if stmt.Negated {
			in.dirs.negateStatus()
		}
	})
}

// interpretStmt interprets one command with its redirects.
func (in *Interpreter) interpretStmt(stmt *syntax.Stmt) {
	if isCompound(stmt.Cmd) && len(stmt.Redirs) == 0 {
		in.interpretCompound(stmt.Cmd)
		return
	}
	at := in.getCommandSpan(stmt)
	in.forEachAlternative(len(in.getSpan(stmt).Text), func() {
		wordCount := len(in.words)
		redirectionCount := len(in.redirections)
		expanded := expandedCommand{Span: at}
		switch cmd := stmt.Cmd.(type) {
		case *syntax.CallExpr:
			in.expandCall(&expanded, cmd)
		case *syntax.DeclClause:
			in.expandDeclaration(&expanded, cmd)
		case nil:
		default:
			expanded.body = func() { in.interpretCompound(cmd) }
		}
		for _, redirect := range stmt.Redirs {
			in.expandRedirect(redirect, stmt, at)
		}
		expanded.redirections = in.redirections[redirectionCount:]
		if len(expanded.words) > 0 || len(stmt.Redirs) > 0 {
			in.executePOSIX(&expanded)
		}
		in.words = in.words[:wordCount]
		in.redirections = in.redirections[:redirectionCount]
	})
}

func isCompound(cmd syntax.Command) bool {
	switch cmd.(type) {
	case *syntax.CallExpr, *syntax.DeclClause, nil:
		return false
	}
	return true
}

// getCommandSpan returns the span of a command and its redirects, without a
// leading "!", a separator or the body of a here-document.
func (in *Interpreter) getCommandSpan(stmt *syntax.Stmt) Span {
	var start, end syntax.Pos
	if stmt.Cmd != nil {
		start, end = stmt.Cmd.Pos(), stmt.Cmd.End()
	}
	for _, redirect := range stmt.Redirs {
		if !start.IsValid() || start.After(redirect.Pos()) {
			start = redirect.Pos()
		}
		if !end.IsValid() || redirect.Word.End().After(end) {
			end = redirect.Word.End()
		}
	}
	return in.getSpanBetween(start, end)
}

func (in *Interpreter) expandCall(expanded *expandedCommand, call *syntax.CallExpr) {
	if in.isMisparsedForZsh(call) {
		in.handler.OnUnreadable(DialectDependent, expanded.Span)
	}
	start := len(in.words)
	for _, word := range call.Args {
		if len(in.words) == start {
			in.pushFields(word, asProgram)
		} else {
			in.pushFields(word, asArgument)
		}
	}
	end := len(in.words)
	for _, assign := range call.Assigns {
		value := in.expandAssignedValue(assign)
		if end == start {
			// Without a program, even one that expanded to nothing, an assignment persists.
			in.assignVariable(assign.Name.Value, value, expanded.Span)
			continue
		}
		in.checkSubscriptInjection(value, expanded.Span)
		in.words = append(in.words, formatAssignment(assign.Name.Value, value))
	}
	expanded.words = in.words[start:end:end]
	expanded.assignments = in.words[end:]
}

// expandDeclaration expands declare, export, local and similar commands.
func (in *Interpreter) expandDeclaration(expanded *expandedCommand, decl *syntax.DeclClause) {
	start := len(in.words)
	in.words = append(in.words, Word{Text: decl.Variant.Value})
	for _, assign := range decl.Args {
		switch {
		case assign.Name == nil:
			in.pushFields(assign.Value, asArgument)
		case assign.Naked:
			in.interpretArithmetic(assign.Index)
			in.words = append(in.words, Word{Text: assign.Name.Value})
		default:
			value := in.expandAssignedValue(assign)
			in.words = append(in.words, formatAssignment(assign.Name.Value, value))
		}
	}
	expanded.words = slices.Clip(in.words[start:])
	for _, assign := range decl.Assigns {
		in.assignVariable(assign.Name.Value, in.expandAssignedValue(assign).ToUnknown(), expanded.Span)
	}
}

func formatAssignment(name string, value Word) Word { return value.WithText(name + "=" + value.Text) }
