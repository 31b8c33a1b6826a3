package shell

import (
	"strings"

	"mvdan.cc/sh/v3/syntax"
)

// interpretArithmetic interprets the substitutions and assignments in exprs, and
// returns the value of the leftmost operand. It uses an explicit stack, because a
// long sum is a very deep tree.
func (in *Interpreter) interpretArithmetic(exprs ...syntax.ArithmExpr) (leftmost Word) {
	pending := append(make([]syntax.ArithmExpr, 0, 8), exprs...)
	for len(pending) > 0 {
		expr := pending[len(pending)-1]
		pending = pending[:len(pending)-1]
		switch expr := expr.(type) {
		case *syntax.Word:
			leftmost = in.expandOperand(expr)
			in.interpretArithmeticText(leftmost, in.getSpan(expr))
		case *syntax.ParenArithm:
			pending = append(pending, expr.X)
		case *syntax.UnaryArithm:
			if expr.Op == syntax.Inc || expr.Op == syntax.Dec {
				in.assignUnknownNumber(expr.X)
			}
			pending = append(pending, expr.X)
		case *syntax.BinaryArithm:
			if isArithmeticAssignment(expr.Op) {
				in.assignUnknownNumber(expr.X)
			}
			pending = append(pending, expr.X, expr.Y)
		case nil:
		default: // zsh's subscript flags, which can evaluate code
			in.handler.OnUnreadable(DialectDependent, in.getSpan(expr))
		}
	}
	return leftmost
}

func isArithmeticAssignment(op syntax.BinAritOperator) bool {
	switch op {
	case syntax.Eql, syntax.Neq, syntax.Leq, syntax.Geq:
		return false
	default:
		return strings.HasSuffix(op.String(), "=")
	}
}

// interpretArithmeticText handles an expanded word that the shell then evaluates as arithmetic.
func (in *Interpreter) interpretArithmeticText(text Word, at Span) {
	if strings.Contains(text.Text, "=") {
		in.invalidateVariable(text, Unknown, at)
	} else {
		in.checkSubscriptInjection(text, at)
	}
}

func (in *Interpreter) assignUnknownNumber(target syntax.ArithmExpr) {
	if word, ok := target.(*syntax.Word); ok && word.Lit() != "" {
		in.assignVariable(word.Lit(), unknownNumber, in.getSpan(word))
	}
}

// interpretArithmeticCommand interprets ((…)), which dash runs as a command in two subshells.
func (in *Interpreter) interpretArithmeticCommand(cmd *syntax.ArithmCmd) {
	at := in.getSpan(cmd)
	expression := strings.Trim(removeLineContinuations(at.Text), "()"+whitespace)
	in.forEachAlternative(len(at.Text), func() {
		leftmost := in.interpretArithmetic(cmd.X)
		if in.dialect.mayBeDash() && resemblesCommand(expression, leftmost, in.dialect) {
			in.handler.OnUnreadable(DialectDependent, at)
		}
	})
}

// resemblesCommand reports whether dash may run a real program for an arithmetic
// expression whose leftmost operand has the given value.
func resemblesCommand(expression string, leftmost Word, dialect Dialect) bool {
	fields := strings.Fields(expression)
	switch {
	case strings.ContainsAny(strings.TrimSpace(leftmost.Text), whitespace):
		return true
	case strings.HasPrefix(expression, "$(") || strings.HasPrefix(expression, "`"):
		return leftmost.Has(Unconstrained)
	case leftmost.IsUnconstrained() && (dialect == Sh || leftmost.Has(NetworkTainted) || !strings.ContainsAny(expression, "=<>+*/%")):
		// Unless the shell is known to be sh, a variable that is compared or computed with is taken to be a number.
		return true
	case dialect == Sh && isName(expression):
		return true
	case len(fields) > 1 && fields[1][0] == '-' && measureName(strings.TrimLeft(fields[1], "-")) > 0:
		return true // the second word is an option
	}
	hasOnlyPathOperators := !strings.ContainsAny(expression, "=<>+$%*!")
	return hasOnlyPathOperators && strings.ContainsAny(strings.Trim(expression, "-"), "-/")
}

// interpretArithmeticExpansion interprets $((…)). If the parentheses inside are unbalanced,
// bash and zsh run it as $( (…) ). Bash drops the parenthesis that opens a case pattern.
func (in *Interpreter) interpretArithmeticExpansion(part *syntax.ArithmExp) {
	at := in.getSpan(part)
	if !in.budget.ConsumeText(len(at.Text)) {
		return
	}
	expression := strings.TrimSuffix(strings.TrimPrefix(removeLineContinuations(at.Text), "$(("), "))")
	if strings.Contains(expression, "esac") || !hasBalancedParentheses(expression) {
		in.handler.OnUnreadable(DialectDependent, at)
	}
	in.interpretArithmetic(part.X)
}

// hasBalancedParentheses counts as the shells do: it recognizes quotes, but no other syntax.
func hasBalancedParentheses(text string) bool {
	var depth int
	var openQuote byte
	for i := 0; i < len(text) && depth >= 0; i++ {
		switch c := text[i]; {
		case c == '\\' && openQuote != '\'':
			i++
		case c == openQuote:
			openQuote = 0
		case openQuote != 0:
		case c == '\'' || c == '"':
			openQuote = c
		case c == '(':
			depth++
		case c == ')':
			depth--
		}
	}
	return depth == 0 && openQuote == 0
}

// interpretTest expands the words of [[ … ]], some of which bash evaluates as arithmetic.
func (in *Interpreter) interpretTest(clause *syntax.TestClause) {
	type operand struct {
		expr         syntax.TestExpr
		isArithmetic bool
	}
	pending := []operand{{expr: clause.X}}
	for len(pending) > 0 {
		next := pending[len(pending)-1]
		pending = pending[:len(pending)-1]
		switch expr := next.expr.(type) {
		case *syntax.Word:
			value := in.expandWord(expr, asPattern)
			if next.isArithmetic {
				in.interpretArithmeticText(value, in.getSpan(expr))
			}
		case *syntax.ParenTest:
			pending = append(pending, operand{expr: expr.X})
		case *syntax.UnaryTest:
			pending = append(pending, operand{expr.X, expr.Op == syntax.TsVarSet})
		case *syntax.BinaryTest:
			isNumeric := strings.HasPrefix(expr.Op.String(), "-")
			pending = append(pending, operand{expr.X, isNumeric}, operand{expr.Y, isNumeric})
		}
	}
}
