package analysis

import (
	"slices"
	"strings"

	"github.com/permission/permission/internal/argv"
	"github.com/permission/permission/internal/catalog"
	"github.com/permission/permission/internal/shell"
)

// maxAlternatives limits the ways in which one command with unlisted options is parsed.
const maxAlternatives = 8

// parse gives c its words, parsed in the most likely way.
func (a *analyzer) parse(c *Command, words []shell.Word) {
	var variant argv.Variant
	if !c.Dialect.IsPOSIX() {
		variant.Program = catalog.LookupInDialect(strings.ToLower(words[0].Text), c.Dialect)
	}
	a.parseVariant(c, words, variant)
}

func (a *analyzer) parseVariant(c *Command, words []shell.Word, variant argv.Variant) {
	c.Parse(words, variant)
	for i := 0; c.HasRole(catalog.RoleDir|catalog.RoleTaint) && i < len(c.Args); i++ {
		arg := &c.Args[i]
		if arg.HasRole(catalog.RoleDir) && a.Budget.ConsumeText(len(c.Dir)) {
			c.Dir = shell.ResolvePath(c.Dir, arg.Value.Text)
		}
		if arg.HasRole(catalog.RoleTaint) {
			c.Taint.WordCount = arg.ValueIndex() + 1
		}
	}
	c.checkProgramWord()
}

// checkProgramWord records what the first word and the subcommands leave unknown.
func (c *Command) checkProgramWord() {
	first := c.Words[0]
	hasUnknownName := !c.Program.IsKnown() && shell.ContainsUnknownSegment(c.Name)
	// Zsh runs =git, a &!git and {git push}.
	hasZshPrefix := len(first.Text) > 1 && (first.Text[0] == '=' || first.Text[0] == '!' || first.Text[0] == '{')
	switch {
	case hasUnknownName || first.Has(shell.MayFieldSplit|shell.Glob):
		c.Unreadable = DynamicProgram
		if c.Mode < Possible {
			c.checkDownloaded(first)
		}
	case c.Mode == Delegated && isWebAddress(first.Text):
		c.addBehavior(catalog.DangerDownloadedCode) // deno run URL
	case hasZshPrefix || c.Program.HasTrait(catalog.ZshOnly) && c.Dialect != shell.Zsh:
		c.Unreadable = shell.DialectDependent
	case c.HasDynamicSubcommand:
		c.Unreadable = DynamicSubcommand
	}
}

// analyzeInvocation analyzes a parsed command in every way that it can be parsed, and returns its output.
func (a *analyzer) analyzeInvocation(c *Command) shell.Word {
	if c.IsAmbiguous {
		a.analyzeAlternatives(c)
	}
	if !c.Dialect.IsPOSIX() {
		// An alias such as rm is defined only on Windows. Elsewhere the program of that name runs.
		if native, _ := catalog.Lookup(c.Name); native.IsKnown() && native != c.Program {
			a.analyzeAlternative(c, argv.Variant{Program: native})
		}
	}
	return a.analyzeParsed(c)
}

// analyzeAlternatives analyzes c with one, two and more of its ambiguous words taken as options' values.
func (a *analyzer) analyzeAlternatives(c *Command) {
	for count := 1; count <= maxAlternatives; count++ {
		if isAmbiguous := a.analyzeAlternative(c, argv.Variant{OptionValueCount: count}); !isAmbiguous {
			return
		}
	}
	c.Unreadable = DynamicProgram
}

func (a *analyzer) analyzeAlternative(c *Command, variant argv.Variant) (isAmbiguous bool) {
	if !a.consumeWords(c.Words) {
		return false
	}
	other := a.addCommand(c.asPossible(), c.Span)
	other.Dialect, other.Dir, other.Stdin, other.stdout = c.Dialect, c.Dir, c.Stdin, c.stdout
	a.parseVariant(other, c.Words, variant)
	a.analyzeParsed(other)
	if inner := other.InnerWords(); len(inner) > 0 && other.innerMode() == Direct && argv.MayBeOption(inner[0]) {
		c.Unreadable = DynamicProgram // as in "nice --unlisted value $program"
	}
	return other.IsAmbiguous
}

// analyzeParsed finds the files of a parsed command and everything that it runs, and returns its output.
func (a *analyzer) analyzeParsed(c *Command) shell.Word {
	a.addArgumentFiles(c)
	a.analyzeAssignmentArgs(c)
	output, runsInner := a.analyzeInner(c)
	a.analyzeEmbeddedCode(c)
	a.analyzeTasks(c)
	a.analyzeProgramWord(c)
	a.analyzeUnknownArgs(c)
	if c.Spec.HasTrait(catalog.StoresSettings) {
		a.analyzeStoredSetting(c)
	}

	if c.HasSplittingArg() {
		c.checkWrapperArgs(runsInner)
	}
	if runsInner && c.Spec.Wrapper.Check == catalog.CheckInner || c.onlyKeepsRedirects() {
		c.IsTransparent = !c.ArgMayContainCommand && !c.Taint.IsSet() && !c.writesArgument() && c.HasTrustedPath()
	}
	if runsInner {
		return output
	}
	a.recordWrittenFiles(c)
	a.recordDiskCopies(c)
	a.recordCreatedLink(c)
	displayTaints := a.trackDisplayedOutput(c)
	output = a.computeOutput(c)
	output.Flags |= displayTaints | c.innerTags
	return output
}

// checkWrapperArgs handles an unquoted expansion in front of a wrapper's command, as in "timeout $T make".
// It may contain the command that really runs.
func (c *Command) checkWrapperArgs(runsInner bool) {
	switch c.Spec.Wrapper.Source {
	case catalog.NoCommand, catalog.InlineCode, catalog.DeferredText:
		return
	default:
	}
	if c.innerMode() == Direct && !c.HasRole(catalog.RoleLookup) {
		c.ArgMayContainCommand = true
		if !runsInner {
			c.Unreadable = DynamicProgram
		}
	}
}

func (c *Command) onlyKeepsRedirects() bool {
	return len(c.Words) == 1 && c.Spec.HasTrait(catalog.KeepsRedirects)
}

func (c *Command) writesArgument() bool {
	return slices.ContainsFunc(c.Files, func(f File) bool { return f.Source != FromRedirect && f.Operation.IsWrite() })
}

// analyzeProgramWord analyzes what the first word leads to: an alias, a script or a canonical form.
func (a *analyzer) analyzeProgramWord(c *Command) {
	if len(a.aliases) > 0 {
		a.analyzeAliasUse(c)
	}
	if !c.isScript {
		a.analyzeProgramFile(c)
	}
	isCanonical := c.Relation == CanonicalForm && a.Parent(c).Spec == c.Spec
	if words := c.Canonicalize(); words != nil && !isCanonical && a.consumeWords(words) {
		origin := c.originElsewhere(Delegated)
		origin.Relation, origin.Location = CanonicalForm, c.Location
		a.analyzeChild(c, origin, words)
	}
}

// analyzeChild analyzes words as a command that parent runs, and returns its output.
func (a *analyzer) analyzeChild(parent *Command, origin Origin, words []shell.Word) shell.Word {
	output := shell.Unknown
	// Where a word is only possibly a program, "." is the directory and not the builtin.
	if len(words) == 0 || origin.Mode >= Possible && words[0].Text == "." {
		return output
	}
	if origin.Depth > 1 && !a.Budget.ConsumeText(len(words)) {
		return output
	}
	a.interpreter.Nest(func() {
		c := a.addCommand(origin, parent.Span)
		c.Stdin, c.Dir, c.stdout = parent.Stdin, parent.innerDir(origin), parent.stdout
		a.parse(c, words)
		output = a.analyzeInvocation(c)
		a.finishCommand(c)
	})
	return output
}

// originInWords returns the origin of a command that c runs from Words[first:end].
func (c *Command) originInWords(first, end int, mode Mode) Origin {
	origin := c.originElsewhere(mode)
	origin.Relation, origin.FirstWord, origin.EndWord = FromWords, first, end
	return origin
}

// originElsewhere returns the origin of a command that c runs, and that is not in its words.
func (c *Command) originElsewhere(mode Mode) Origin {
	return Origin{ParentIndex: c.index, Relation: FromElsewhere, Depth: c.Depth + 1, Mode: max(mode, c.Mode), Location: c.Location, Project: c.Project}
}

// asPossible returns o for a command that is only one way to parse its parent.
func (o Origin) asPossible() Origin {
	o.Mode = max(o.Mode, Possible)
	return o
}

// innerDir returns the working directory of a command that c runs, or "" if it is not known.
func (c *Command) innerDir(origin Origin) string {
	if origin.Location == c.Location {
		return c.Dir
	}
	if option := c.FindRole(catalog.RoleInnerDir); option != nil {
		return option.Value.Text
	}
	return ""
}

// addBehavior records a danger that the command's words do not show.
func (c *Command) addBehavior(dangerID string) {
	c.addBehaviorInWords(dangerID, len(c.Words)+1)
}

func (c *Command) addBehaviorInWords(dangerID string, wordCount int) {
	for i := range c.Behaviors {
		if behavior := &c.Behaviors[i]; behavior.DangerID == dangerID {
			behavior.WordCount = max(behavior.WordCount, wordCount)
			return
		}
	}
	c.Behaviors = append(c.Behaviors, Behavior{dangerID, wordCount})
}

// checkDownloaded records a danger if code that c runs came from the network.
func (c *Command) checkDownloaded(code shell.Word) {
	if code.Has(shell.NetworkTainted) {
		c.addBehavior(catalog.DangerDownloadedCode)
	}
}
