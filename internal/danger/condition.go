package danger

import (
	"github.com/permission/permission/internal/analysis"
	"github.com/permission/permission/internal/argv"
	"github.com/permission/permission/internal/catalog"
	"github.com/permission/permission/internal/redact"
	"github.com/permission/permission/internal/shell"
)

// regexpUnitsPerByte is the work that a regular expression is charged for each byte that it searches.
const regexpUnitsPerByte = 4

// checkCondition reports whether c meets a form's condition, and the index of the last word that does.
// That index is len(c.Words) for standard input.
func (f *Finder) checkCondition(form *form, c *analysis.Command) (lastIndex int, isMet bool) {
	subject := form.When.Subject
	matches := func(text string) bool {
		isMatch := form.When.Regexp == "" || f.matcher.Budget.Consume(regexpUnitsPerByte*len(text)) && form.getRegexp().MatchString(text)
		if subject == catalog.NonMatchingOperand {
			return !isMatch
		}
		return isMatch
	}
	switch subject {
	case catalog.DestructiveVerb:
		return findDestructiveVerb(c, 0, maxKnownVerbPosition, func(word string) bool { return form.When.Regexp != "" && matches(word) })
	case catalog.FileMode:
		mode := findFileMode(c)
		if mode == nil {
			return 0, false
		}
		return mode.Last, matches(mode.Value.Text)
	case catalog.SoleOperand:
		if c.OperandCount != 1 {
			return 0, false
		}
		operand := c.FirstOperand()
		return operand.Last, matches(operand.Value.Text)
	case catalog.StoredKey:
		key := c.FirstOperand()
		for operand := range c.Operands {
			if operand != key {
				return key.Last, matches(key.Value.Text)
			}
		}
		return 0, false
	case catalog.FoundProcess:
		if c.Stdin.Has(shell.ProcessListTainted) && !c.Dialect.IsPOSIX() { // a cmdlet takes its operands from the pipeline
			return len(c.Words), true
		}
	case catalog.Stdin, catalog.ArgumentOrStdin:
		if c.Stdin.Text != "" && matches(c.Stdin.Text) {
			return len(c.Words), true
		}
	default:
	}
	return findMatchingArg(c, subject, matches)
}

// findMatchingArg reports whether an argument of c is the subject and matches, and the index of the last that does.
func findMatchingArg(c *analysis.Command, subject catalog.Subject, matches func(string) bool) (lastIndex int, isMet bool) {
	var position argPosition
	for i := range c.Args {
		arg := &c.Args[i]
		if isSubject(subject, arg, position) && matches(arg.Value.Text) {
			lastIndex, isMet = arg.Last, true
			if subject == catalog.OperandAfterDashes {
				return arg.Last - 1, true // "git checkout --" states the danger
			}
		}
		position.isAfterOperand = position.isAfterOperand || arg.Type == argv.Operand
		position.isAfterDashes = position.isAfterDashes || arg.Type == argv.EndOfOptions
	}
	return lastIndex, isMet
}

type argPosition struct{ isAfterOperand, isAfterDashes bool }

// isSubject reports whether a condition on subject examines an argument.
func isSubject(subject catalog.Subject, arg *argv.Arg, position argPosition) bool {
	isOperand, value := arg.Type == argv.Operand, arg.Value
	switch subject {
	case catalog.AnyOperand, catalog.NonMatchingOperand:
		return isOperand
	case catalog.LaterOperand:
		return isOperand && position.isAfterOperand
	case catalog.OperandAfterDashes:
		return isOperand && position.isAfterDashes
	case catalog.GlobOperand:
		return isOperand && value.Has(shell.Glob)
	case catalog.SplittingOperand:
		return value.Has(shell.MayFieldSplit) && !value.Has(shell.FileListTainted) && !position.isAfterDashes
	case catalog.FoundFile:
		return isOperand && value.Has(shell.FileListTainted)
	case catalog.FoundProcess:
		return value.Has(shell.ProcessListTainted)
	case catalog.SecretValue:
		return value.Has(shell.SecretTainted)
	case catalog.SecretName:
		return isOperand && redact.IsSecretName(value.Text)
	case catalog.ArgumentOrStdin:
		return true
	default:
		return false
	}
}

// findFileMode returns the value of -m, or else the first operand, or nil.
func findFileMode(c *analysis.Command) *argv.Arg {
	if option := c.FindOption("-m"); option != nil {
		return option
	}
	return c.FirstOperand()
}
