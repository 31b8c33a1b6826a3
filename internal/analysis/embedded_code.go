package analysis

import (
	"slices"

	"github.com/permission/permission/internal/argv"
	"github.com/permission/permission/internal/catalog"
	"github.com/permission/permission/internal/embedded"
	"github.com/permission/permission/internal/fspath"
	"github.com/permission/permission/internal/shell"
)

// analyzeEmbeddedCode analyzes the code in another language that c's arguments contain or name. A program that is
// not a wrapper, such as an SQL client, also interprets its standard input.
func (a *analyzer) analyzeEmbeddedCode(c *Command) {
	language := c.Spec.Language
	if language == embedded.None {
		return
	}
	if c.Spec.HasSyntax(catalog.PatternFirst) {
		a.analyzeFilterScript(c)
		return
	}
	readsStdin := c.Spec.Wrapper.Source == catalog.NoCommand
	firstOperand := c.FirstOperand()
	for i := range c.Args {
		arg := &c.Args[i]
		switch {
		case arg.HasRole(catalog.RoleCode) && isStdinPath(arg.Value.Text):
			readsStdin = true
		case c.isCodeArg(arg, firstOperand):
			a.analyzeCode(c, language, arg.Value, arg.ValueIndex())
		}
	}
	if readsStdin {
		a.analyzeCode(c, language, c.Stdin, len(c.Words))
		a.analyzeCodeFiles(c)
	}
}

// isCodeArg reports whether an argument is, or may be, code in the program's language.
func (c *Command) isCodeArg(arg, firstOperand *argv.Arg) bool {
	switch {
	case arg.HasRole(catalog.RoleCode):
		return true
	case c.Spec.Wrapper.Source == catalog.InlineCode:
		return arg == firstOperand
	case arg.Type == argv.Operand && c.Spec.Operands == catalog.Code:
		return true
	}
	// An SQL statement is recognizable wherever it stands.
	return c.Spec.Language == embedded.SQL && !arg.HasRole(catalog.RoleData) && containsBlank(arg.Value.Text)
}

// analyzeCodeFiles analyzes the files that c reads and that the request wrote, as in "psql -f".
func (a *analyzer) analyzeCodeFiles(c *Command) {
	for _, file := range slices.Clip(c.Files) {
		if file.Operation.IsWrite() {
			continue
		}
		if c.Spec.Language == embedded.Patch && file.Source != FromCode {
			a.analyzeDiskPatch(c, &file)
		}
		if file.Source != FromRedirect {
			a.analyzeCode(c, c.Spec.Language, a.readVirtualFile(c.Dir, shell.Word{Text: file.Name}), len(c.Words))
		}
	}
}

// analyzeDiskPatch adds the files that a patch on disk changes.
func (a *analyzer) analyzeDiskPatch(c *Command, file *File) {
	if patch := a.findDiskFile(c, file.Dir, file.Name); patch != nil {
		a.analyzeCode(c, embedded.Patch, shell.Word{Text: a.readText(c, patch)}, len(c.Words))
	}
}

// analyzeFilterScript analyzes the script of a program such as sed or awk: its options' values, or else its first operand.
func (a *analyzer) analyzeFilterScript(c *Command) {
	var script shell.Word
	var parts []shell.Word
	lastIndex := 0
	for i := range c.Args {
		switch arg := &c.Args[i]; {
		case arg.HasRole(catalog.RolePattern) && arg.HasRole(catalog.FileRoles):
			c.EffectWordCount = max(c.EffectWordCount, arg.Last+1) // the script is not known
			a.analyzeCode(c, c.Spec.Language, a.readVirtualFile(c.Dir, arg.Value), arg.Last)
		case arg.HasRole(catalog.RolePattern):
			parts = append(parts, arg.Value)
			lastIndex = arg.Last
		case arg.Type == argv.Operand && c.hasPatternOperand() && script.Text == "":
			script, lastIndex = arg.Value, arg.Last
		}
	}
	if parts != nil {
		script = shell.Join(parts, "\n")
	}
	if isReadOnly := a.analyzeCode(c, c.Spec.Language, script, lastIndex); !isReadOnly {
		c.EffectWordCount = max(c.EffectWordCount, lastIndex+1)
	}
}

// analyzeCode analyzes code that c interprets, and reports whether it certainly only reads. The code ends in the word
// at wordIndex, which is len(c.Words) if it is not in the words.
func (a *analyzer) analyzeCode(c *Command, language embedded.Language, code shell.Word, wordIndex int) (isReadOnly bool) {
	if language != embedded.SQL && language != embedded.Patch {
		c.checkDownloaded(code)
	}
	if code.Text == "" {
		return true
	}
	if code.Text == shell.UnknownSegment || !a.Budget.ConsumeText(len(code.Text)) {
		return false
	}
	effects := embedded.Scan(language, code.Text)
	for _, command := range effects.Commands {
		a.analyzeEmbeddedCommand(c, command)
	}
	for _, file := range effects.Files {
		access := File{Operation: embeddedOperations[file.Operation], IsPossible: !file.IsCertain, Source: FromCode, CauseIndex: wordIndex}
		a.addFile(c, shell.Word{Text: file.Name}, access)
	}
	if effects.ChangesDatabase && c.OperandCount > 0 && c.Spec.HasTrait(catalog.OpensDatabaseFile) {
		database := c.FirstOperand()
		a.addFile(c, database.Value, File{Operation: fspath.Write, WordIndex: database.Last, HasWord: true, CauseIndex: wordIndex})
	}
	if c.Spec.Wrapper.Source == catalog.InterpretedCode || c.HasRole(catalog.RoleCode) {
		c.addCodeAddresses(code.Text)
	}
	if effects.RunsDynamicCommand {
		c.Unreadable = shell.DynamicCode
	}
	if effects.EvaluatesInput {
		c.checkDownloaded(c.Stdin)
	}
	c.addCodeBehaviors(&effects, wordIndex+1)
	return effects.IsReadOnly
}

var embeddedOperations = [...]fspath.Operation{
	embedded.Read: fspath.Read, embedded.Write: fspath.Write, embedded.Delete: fspath.Delete, embedded.Unknown: fspath.Unknown,
}

func (c *Command) addCodeBehaviors(effects *embedded.Effects, wordCount int) {
	for _, behavior := range [...]struct {
		isFound  bool
		dangerID string
	}{
		{effects.RunsDownload, catalog.DangerDownloadedCode},
		{effects.DeletesTree, catalog.DangerDeleteInCode},
		{effects.DropsData, catalog.DangerSQLDrop},
		{effects.DeletesAllRows, catalog.DangerSQLDeleteAll},
		{effects.UpdatesAllRows, catalog.DangerSQLUpdateAll},
	} {
		if behavior.isFound && !c.IsHelpOrDryRun {
			c.addBehaviorInWords(behavior.dangerID, wordCount)
		}
	}
}

var embeddedModes = [...]Mode{embedded.Certain: Direct, embedded.Likely: Possible, embedded.Heuristic: Heuristic}

func (a *analyzer) analyzeEmbeddedCommand(c *Command, command embedded.Command) {
	origin := c.originElsewhere(embeddedModes[command.Certainty])
	switch {
	case command.Argv != nil:
		words := make([]shell.Word, len(command.Argv))
		for i, text := range command.Argv {
			words[i].Text = text
			if text == shell.UnknownSegment {
				words[i] = shell.Unknown
			}
		}
		if a.consumeWords(words) {
			c.innerTags |= a.analyzeChild(c, origin, words).Flags & shell.Tags
		}
	case command.Certainty == embedded.Heuristic:
		a.analyzePossibleText(c, origin, shell.Word{Text: command.Text})
	default:
		a.analyzeText(c, origin, shell.Word{Text: command.Text}, shell.Script{})
	}
}
