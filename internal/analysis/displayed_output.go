package analysis

import (
	"slices"

	"github.com/permission/permission/internal/argv"
	"github.com/permission/permission/internal/catalog"
	"github.com/permission/permission/internal/redact"
	"github.com/permission/permission/internal/shell"
)

// A pipeline describes what is in the pipe that the next command reads.
type pipeline struct {
	commands       []*Command // whose output is in it
	hasEnvironment bool       // one of them lists every variable with its value
}

// trackDisplayedOutput sets IsOutputDisplayed for c, and for the commands whose output c passes on.
// It returns the taints that say which secrets the output of c may contain.
func (a *analyzer) trackDisplayedOutput(c *Command) (displayTaints shell.Flags) {
	kind := catalog.UnknownOutput
	if c.Stdin.Text != "" || c.stdout == shell.StdoutPiped {
		kind = c.findOutputRule().Kind
	}
	isFilter := c.Stdin.Text != "" && (kind == catalog.CopiedInput || kind == catalog.FilteredInput)
	if isFilter {
		displayTaints = c.Stdin.Flags & shell.DisplayTaints
		a.pipeline.hasEnvironment = a.pipeline.hasEnvironment && !catalog.RemovesValues(shell.Join(c.Words, " ").Text)
	}
	switch {
	case c.stdout == shell.StdoutInherited || c.Spec.HasTrait(catalog.PrintsToTerminal):
		c.IsOutputDisplayed = true
		a.secretSources.displayArguments(c)
		if isFilter {
			a.displayInput(c)
		}
	case c.stdout == shell.StdoutRedirected:
		displayTaints = 0
	case c.mayPrintSecret():
		displayTaints |= a.secretSources.add(c)
	}
	if c.stdout != shell.StdoutSubstituted {
		a.pipeline.advance(c, isFilter, kind)
	}
	return displayTaints
}

// advance updates p after c, whose output is of the given kind.
func (p *pipeline) advance(c *Command, isFilter bool, kind catalog.OutputKind) {
	consumesPipe := c.Stdin.Text != "" && c.Mode < Possible
	if consumesPipe && (!isFilter || c.stdout != shell.StdoutPiped) {
		p.reset()
	}
	if c.stdout == shell.StdoutPiped {
		p.commands = append(p.commands, c)
		p.hasEnvironment = p.hasEnvironment || kind == catalog.Environment && c.OperandCount == 0
	}
}

func (p *pipeline) reset() { *p = pipeline{commands: p.commands[:0]} }

// displayInput handles a filter whose output is displayed.
func (a *analyzer) displayInput(filter *Command) {
	piped := a.pipeline.commands
	if len(piped) == 0 && filter.Stdin.Has(shell.SecretTainted) { // from a here-document
		filter.addBehavior(catalog.DangerSecretOutput)
	}
	a.secretSources.display(filter.Stdin.Flags)
	if !a.pipeline.hasEnvironment || !a.Budget.Consume(len(piped)) {
		return
	}
	for _, search := range piped {
		search.checkSecretSearch()
	}
	filter.checkSecretSearch()
}

// checkSecretSearch records a danger if c, which filters the environment, selects a name such as API_TOKEN.
func (c *Command) checkSecretSearch() {
	if c.Stdin.Text != "" && c.hasPatternOperand() && c.FindOption("--invert-match") == nil && c.hasSecretNameOperand() {
		c.addBehavior(catalog.DangerSecretOutput)
	}
}

// hasSecretNameOperand reports whether an operand is a name such as API_TOKEN.
func (c *Command) hasSecretNameOperand() bool {
	return slices.ContainsFunc(c.Args, func(arg argv.Arg) bool { return arg.Type == argv.Operand && redact.IsSecretName(arg.Value.Text) })
}
