package analysis

import (
	"slices"

	"github.com/permission/permission/internal/argv"
	"github.com/permission/permission/internal/catalog"
	"github.com/permission/permission/internal/embedded"
	"github.com/permission/permission/internal/shell"
)

// analyzeInner analyzes the commands that a wrapper runs. If there is one that produces the wrapper's output, it
// returns that output and true.
func (a *analyzer) analyzeInner(c *Command) (output shell.Word, runsInner bool) {
	if c.HasRole(commandRoles) {
		output, runsInner = a.analyzeOptionCommands(c)
	}
	if !runsInner && c.Spec.Wrapper.Source != catalog.NoCommand && !c.HasRole(catalog.RoleLookup) {
		output, runsInner = a.analyzeOperandCommand(c)
	}
	if !runsInner && c.startsShell() {
		return a.analyzeStdinScript(c, c.innerOrigin(c.originElsewhere(Direct)), nil)
	}
	return output, runsInner
}

// startsShell reports whether c, which has no inner command, starts a shell that reads standard input.
func (c *Command) startsShell() bool {
	if !c.Spec.HasTrait(catalog.StartsShell) || c.IsHelpOrDryRun || c.HasInner {
		return false
	}
	if c.Spec.HasWrapperFlag(catalog.RunsRemotely) {
		return c.Stdin.Text != "" && c.FirstOperand() != nil // a login alone is how a connection is tested
	}
	return c.Stdin.Text != "" || !c.HasRole(catalog.RoleNoShell)
}

// innerMode returns the mode of the command that the wrapper c runs.
func (c *Command) innerMode() Mode {
	switch c.Spec.Wrapper.Check {
	case catalog.CheckOuter:
		return Delegated
	case catalog.CommandOrScriptName:
		return Possible
	default:
		return Direct
	}
}

// innerOrigin adds what the wrapper's entry says about the mode and location of its command.
func (c *Command) innerOrigin(origin Origin) Origin {
	origin.Mode = max(origin.Mode, c.innerMode())
	if c.Spec.HasWrapperFlag(catalog.RunsInContainer) {
		origin.Location = InContainer
	} else if c.Spec.HasWrapperFlag(catalog.RunsRemotely) {
		origin.Location = OnRemoteHost
	}
	return origin
}

const commandRoles = catalog.RoleShell | catalog.RoleSplit | catalog.RoleCommand | catalog.RoleSetting | catalog.RoleModule

// analyzeOptionCommands analyzes the commands in options' values, and reports whether they replace any command in
// the operands.
func (a *analyzer) analyzeOptionCommands(c *Command) (output shell.Word, replacesOperands bool) {
	for i := range c.Args {
		arg := &c.Args[i]
		inValue := c.innerOrigin(c.originInWords(arg.Last, arg.Last+1, Direct))
		inRest := c.innerOrigin(c.originInWords(arg.Last, len(c.Words), Direct))
		switch {
		case arg.HasRole(catalog.RoleCommand):
			a.analyzeCommandForEachFile(c, arg)
		case !arg.HasValue:
		case arg.HasRole(catalog.RoleSetting):
			a.analyzeSettingOption(c, arg)
		case arg.HasRole(catalog.RoleShell):
			output = a.analyzeText(c, inValue, getOptionText(arg), shell.Script{Stdin: c.Stdin, Dialect: c.Spec.Wrapper.Dialect})
			replacesOperands = !c.HasInner
		case arg.HasRole(catalog.RoleSplit):
			text := arg.Value.WithText(c.Name + " " + embedded.SplitEnvString(arg.Value.Text)) // it may contain more options
			return a.analyzeTextWithArgs(c, inRest, text, c.Words[arg.Last+1:]), true
		case arg.HasRole(catalog.RoleModule):
			return a.analyzeChild(c, inRest, c.InnerWords()), true
		}
	}
	return output, replacesOperands
}

// getOptionText returns the value of an option, or an unknown word if the value only refers to the text.
func getOptionText(arg *argv.Arg) shell.Word {
	if arg.HasRole(catalog.RoleIndirect) {
		return shell.Unknown
	}
	return arg.Value
}

// analyzeOperandCommand analyzes the command in a wrapper's operands, and reports whether there is one.
func (a *analyzer) analyzeOperandCommand(c *Command) (shell.Word, bool) {
	words := c.InnerWords()
	origin := c.innerOrigin(c.originInWords(c.InnerStart, len(c.Words), Direct))
	if c.Spec.HasWrapperFlag(catalog.RunsImage | catalog.RunsPackage) {
		a.analyzeNamedProgram(c, origin, words)
	}
	if entry := c.FindRole(catalog.RoleEntry); entry != nil {
		words = slices.Concat([]shell.Word{entry.Value}, words)
	}

	switch source := c.Spec.Wrapper.Source; source {
	case catalog.ShellScript, catalog.SourcedScript:
		return a.analyzeShell(c, words)
	case catalog.InterpretedCode:
		a.analyzeInterpreter(c, words)
		return shell.Unknown, false
	case catalog.InlineCode:
		return shell.Unknown, false // see analyzeEmbeddedCode
	case catalog.DeferredText, catalog.AliasDefinitions, catalog.TextOperands:
		return shell.Unknown, a.analyzeTextOperands(c)
	case catalog.TemplateText:
		return a.analyzeTemplate(c, origin, words), true
	default:
	}
	if len(words) == 0 {
		return shell.Unknown, false
	}
	if c.innerMode() != Direct && isStdinPath(words[0].Text) { // uv run -
		a.analyzeCode(c, c.Spec.Language, c.Stdin, len(c.Words))
		return shell.Unknown, false
	}
	return a.analyzeInnerWords(c, origin, words), true
}

// analyzeInnerWords analyzes the words after a wrapper's own, in the way that the wrapper runs them.
func (a *analyzer) analyzeInnerWords(c *Command, origin Origin, words []shell.Word) shell.Word {
	switch source := c.Spec.Wrapper.Source; {
	case source == catalog.ArgvWithInput:
		return a.analyzeArgvWithInput(c, origin, words)
	case source == catalog.TextWithArgs:
		return a.analyzeTextWithArgs(c, origin, words[0], words[1:])
	case source == catalog.EvaluatedText:
		script := shell.Script{Scope: shell.CurrentShell, Stdin: c.Stdin, Dialect: c.evaluatedDialect()}
		return a.analyzeText(c, origin, shell.Join(words, " "), script)
	case source == catalog.JoinedText && !c.HasRole(catalog.RoleExec):
		return a.analyzeText(c, origin, shell.Join(words, " "), shell.Script{Stdin: c.Stdin, Dialect: c.Spec.Wrapper.Dialect})
	}
	return a.analyzeChild(c, origin, words)
}

// analyzeNamedProgram analyzes the program that a package or an image is named after, as in "npx aws-cdk destroy"
// or "docker run hashicorp/terraform destroy".
func (a *analyzer) analyzeNamedProgram(c *Command, origin Origin, words []shell.Word) {
	var reference shell.Word
	if image := c.FirstOperand(); image != nil && c.Spec.HasWrapperFlag(catalog.RunsImage) {
		reference = image.Value
		origin.FirstWord = image.Last
	} else if len(words) > 0 && c.Spec.HasWrapperFlag(catalog.RunsPackage) {
		reference, words = words[0], words[1:]
	}
	name := catalog.ProgramNameOfPackage(reference.Text)
	isAnalyzedAlready := c.Spec.HasWrapperFlag(catalog.RunsPackage) && name == catalog.BaseName(reference.Text)
	// In "docker run alpine rm a", rm is a program and not a subcommand.
	isBaseImage := len(words) > 0 && c.Spec.HasWrapperFlag(catalog.RunsImage) && a.isKnownProgram(words[0].Text) && !a.isProgramWord(name)
	if name == "" || isAnalyzedAlready || isBaseImage || c.HasRole(catalog.RoleEntry) || !a.consumeWords(words) {
		return
	}
	a.analyzeChild(c, origin.asPossible(), slices.Concat([]shell.Word{{Text: name}}, words))
}
