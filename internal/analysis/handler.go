package analysis

import (
	"slices"

	"github.com/permission/permission/internal/catalog"
	"github.com/permission/permission/internal/redact"
	"github.com/permission/permission/internal/shell"
)

// This file implements [shell.Handler].

// OnCommand analyzes a simple command, or the redirects and body of a compound one, and returns its output.
func (a *analyzer) OnCommand(found *shell.Command) shell.Word {
	c := a.addCommand(a.origin, found.Span)
	if found.IsNonBashExpansion {
		c.Mode = max(c.Mode, Possible)
	}
	c.Dialect, c.Dir, c.stdout = found.Dialect, found.Dir, found.Stdout
	c.Stdin = found.Stdin
	if c.Stdin.Has(shell.NamesFile) {
		c.Stdin = a.readVirtualFile(c.Dir, c.Stdin)
	}
	a.addRedirectFiles(c, found.Redirects)
	if len(found.Words) > 0 {
		a.parse(c, a.copyWords(found.Words))
	}
	if len(found.Assignments) > 0 {
		c.Assignments = slices.Clone(found.Assignments)
		for _, assignment := range c.Assignments {
			c.Taint.IsByAssignment = a.analyzeAssignment(c, assignment) || c.Taint.IsByAssignment
		}
	}

	var output shell.Word
	if found.Body != nil {
		output = a.analyzeBody(c, found)
	} else if c.HasWords() {
		output = a.analyzeInvocation(c)
	}
	a.recordRedirectedOutput(c, found.Redirects, output)
	a.recordOverwrites(c, found.Redirects, output)
	a.finishCommand(c)
	return output
}

// analyzeBody analyzes the commands inside a compound command or a function.
func (a *analyzer) analyzeBody(c *Command, found *shell.Command) shell.Word {
	c.IsTransparent = true
	if found.IsForkBomb {
		c.addBehavior(catalog.DangerForkBomb)
	}
	outer := a.origin
	a.origin = c.originElsewhere(Direct)
	if !c.HasWords() {
		a.origin.Relation, a.origin.Depth = InGroup, c.Depth
	}
	output := found.Body()
	a.origin = outer
	return output
}

// finishCommand tells the parent of c whether a command inside it requires an allow rule.
func (a *analyzer) finishCommand(c *Command) {
	isChecked := c.HasCheckedInner || c.HasWords() && !c.IsTransparent
	if parent := a.Parent(c); parent != nil && c.Mode == Direct && isChecked {
		parent.HasCheckedInner = true
	}
}

// OnAssignment analyzes an assignment that outlasts its command.
func (a *analyzer) OnAssignment(name string, value shell.Word, at shell.Span) {
	if name != shell.UnknownSegment && catalog.VariableEffect(name, value.Text) == catalog.NoEffect {
		return
	}
	c := a.findBuiltinAt(at)
	if c == nil {
		c = a.addCommand(a.origin, at)
		c.IsTransparent, c.Dir = true, a.interpreter.GetDir()
	}
	if a.analyzeVariable(c, name, value) {
		c.EffectWordCount = max(len(c.Words), 1)
		a.isTainted = a.isTainted || !c.Taint.IsInherited
	}
}

// findBuiltinAt returns the last command if it is the one, such as export, that makes the assignment at a span.
func (a *analyzer) findBuiltinAt(at shell.Span) *Command {
	if last := len(a.Commands) - 1; last >= 0 && a.Commands[last].Span == at && a.Commands[last].HasWords() {
		return a.Commands[last]
	}
	return nil
}

// OnProcessSubstitution records the content of the file that <(…) stands for.
func (a *analyzer) OnProcessSubstitution(file, content shell.Word) {
	a.writeVirtualFile("", file, content, false)
}

// OnUnreadable records text that the interpreter could not analyze.
func (a *analyzer) OnUnreadable(cause shell.Cause, at shell.Span) {
	c := a.addCommand(a.origin, at)
	c.IsTransparent, c.Unreadable = true, cause
}

// LookupVariable returns the value of a variable that the request has not set.
func (a *analyzer) LookupVariable(name string) shell.Word {
	if value, ok := catalog.AssumedValue(name); ok {
		return shell.Word{Text: value}
	}
	value := shell.Unknown
	if redact.IsSecretName(name) {
		value.Flags |= shell.SecretTainted
	}
	return value
}
