package danger

import (
	"github.com/permission/permission/internal/analysis"
	"github.com/permission/permission/internal/argv"
	"github.com/permission/permission/internal/catalog"
	"github.com/permission/permission/internal/rule"
	"github.com/permission/permission/internal/shell"
)

// CountEffectWords returns the number of leading words that a baseline entry needs in order to show every effect of
// c, apart from its redirects. It exceeds the number of c's words if no entry can.
func (f *Finder) CountEffectWords(c *analysis.Command) int {
	return max(c.EffectWordCount, countSubcommandEffectWords(c), countArgEffectWords(c), f.countFileEffectWords(c), f.countFormEffectWords(c))
}

// countSubcommandEffectWords finds a subcommand that may change something beneath one that only reads, such as
// "git remote add".
func countSubcommandEffectWords(c *analysis.Command) int {
	if c.HasUnlistedSubcommand && c.Spec.HasTrait(catalog.ReadOnly) {
		return c.FindSpecWord(c.Spec) + 2
	}
	for spec := c.Spec; spec.Parent != nil; spec = spec.Parent {
		if spec.Parent.HasTrait(catalog.ReadOnly) && !spec.HasTrait(catalog.ReadOnly) {
			return c.FindSpecWord(spec) + 1
		}
	}
	return 0
}

// writingRoles are the roles with which a read-only command does more than read.
const writingRoles = catalog.RoleEffect | catalog.RoleWrite | catalog.RoleDelete | catalog.RoleShell | catalog.RoleCommand | catalog.RoleTaint

// countArgEffectWords finds options that have an effect, options that the entry does not list, and unknown words
// that may be such options.
func countArgEffectWords(c *analysis.Command) (wordCount int) {
	effectRoles := catalog.RoleEffect
	checksUnknownWords := false
	if c.Spec.HasTrait(catalog.ReadOnly) {
		effectRoles |= catalog.RoleShell
		checksUnknownWords = c.HasDynamicArgs && (c.Spec.HasOptionWithRole(writingRoles) || len(c.Spec.Files) > 0)
	}
	for i := range c.Args {
		arg := &c.Args[i]
		isUnlisted := arg.Type == argv.Option && arg.Option == nil && c.Spec.Listing == catalog.AllOptions
		mayBeOption := arg.Value.Has(shell.MayFieldSplit) || arg.Type == argv.Operand && argv.MayBeOption(arg.Value)
		switch {
		case arg.Type == argv.EndOfOptions:
			checksUnknownWords = checksUnknownWords && len(c.Spec.Files) > 0 // an operand may be written
		case arg.HasRole(effectRoles), isUnlisted && !isGenericOption(c, arg):
			wordCount = arg.First + 1
		case checksUnknownWords && mayBeOption:
			return len(c.Words) + 1
		}
	}
	return wordCount
}

// isGenericOption reports whether an unlisted option is a help option, or a digit of a count such as that in head -20.
func isGenericOption(c *analysis.Command, option *argv.Arg) bool {
	isDigit := len(option.Name) == 2 && option.Name[1] >= '0' && option.Name[1] <= '9'
	return isDigit || c.IsHelpOrDryRun && (option.Name == "--help" || option.Name == "--version" || option.Name == "-h")
}

// countFileEffectWords finds writes that the command's name does not imply. Temporary files do not count.
func (f *Finder) countFileEffectWords(c *analysis.Command) (wordCount int) {
	for i := range c.Files {
		file := &c.Files[i]
		isImplied := file.Source == analysis.FromOperand && !c.Spec.HasTrait(catalog.ReadOnly)
		if file.Operation.IsWrite() && file.Source != analysis.FromRedirect && !isImplied && !f.IsTemporary(file) {
			wordCount = max(wordCount, file.CauseIndex+1)
		}
	}
	return wordCount
}

// countFormEffectWords finds the entry's Effects. One that an unknown word could produce counts too.
func (f *Finder) countFormEffectWords(c *analysis.Command) (wordCount int) {
	for spec := c.Spec; len(c.Program.Effects) > 0 && spec != nil; spec = spec.Parent {
		forms := getForms(c.Program).effects[spec]
		for i := range forms {
			switch match, lastIndex := f.matchForm(&forms[i], c); match {
			case rule.CertainMatch:
				wordCount = max(wordCount, lastIndex+1)
			case rule.PossibleMatch:
				return len(c.Words) + 1
			case rule.NoMatch:
			}
		}
	}
	return wordCount
}
