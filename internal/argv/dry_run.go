package argv

import (
	"slices"
	"strings"

	"github.com/permission/permission/internal/catalog"
	"github.com/permission/permission/internal/shell"
)

// trackDryRun updates IsHelpOrDryRun for an option that is about to be added.
func (p *parser) trackDryRun(a *Arg) {
	switch {
	case a.HasRole(catalog.RoleDryRun | catalog.RoleLookup):
		if !p.isEnabled(a) {
			p.cancelDryRun()
		} else if !p.mayBeValueOfPreviousOption(a) {
			p.IsHelpOrDryRun, p.dryRunOption = true, a.Option
		}
	case a.HasRole(catalog.RoleCancel) || p.negatesDryRun(a.Name):
		p.cancelDryRun()
	case a.Option != nil && a.Option.Arity != catalog.NoValue:
		// It has a meaning of its own, as -h has for a host name.
	case p.isHelpOption(a):
		if p.isEnabled(a) {
			p.IsHelpOrDryRun = true
		} else {
			p.cancelDryRun()
		}
	}
}

// trackSplittingWord cancels a dry run if w may expand to --no-NAME or --NAME=false for the long name of its option.
// PowerShell refuses a parameter that is given twice.
func (p *parser) trackSplittingWord(w shell.Word) {
	mayBeOptions := w.Has(shell.MayFieldSplit) && !w.Has(shell.FileListTainted) && !p.isAfterEndOfOptions
	option := p.dryRunOption
	if !mayBeOptions || option == nil || option.Role&catalog.RoleDryRun == 0 || p.Spec.HasSyntax(catalog.PowerShellParameters) {
		return
	}
	if slices.ContainsFunc(option.Names, func(name string) bool { return len(name) > len("-n") }) {
		p.cancelDryRun()
	}
}

func (p *parser) cancelDryRun() {
	if p.IsHelpOrDryRun {
		p.IsHelpOrDryRun = false
		p.IsDryRunCanceled = true
		p.DryRunCanceledAt = p.index
	}
}

// isEnabled reports whether a switch is on, as it is not in --dry-run=false or --dry-run false.
func (p *parser) isEnabled(a *Arg) bool {
	if !p.isAtLastWord() && p.Words[p.index+1].Text == "false" {
		return false
	}
	if a.MayBeOptionValue {
		return true
	}
	switch strings.ToLower(a.Value.Text) {
	case "true", "1", "client", "server":
		return true
	case "":
		return !a.HasValue
	}
	return a.Option != nil && a.Option.Arity == catalog.RequiredValue
}

// mayBeValueOfPreviousOption reports whether a bundle of letters directly follows an unlisted option, as "-new"
// does in "--suffix -new".
func (p *parser) mayBeValueOfPreviousOption(a *Arg) bool {
	isInBundle := len(a.Name) == 2 && len(p.Words[a.First].Text) > 2
	if !isInBundle || p.bundleStart == 0 {
		return false
	}
	previous := &p.Args[p.bundleStart-1]
	return previous.Type == Option && previous.Option == nil && !previous.HasValue
}

// negatesDryRun reports whether name is --no-NAME, possibly abbreviated, for a dry run option that is in effect.
func (p *parser) negatesDryRun(name string) bool {
	negated, isNegation := strings.CutPrefix(name, "--no-")
	if !isNegation || !p.IsHelpOrDryRun || negated == "" {
		return false
	}
	if helpName := "help"; strings.HasPrefix(helpName, negated) {
		return true
	}
	return p.dryRunOption != nil && slices.ContainsFunc(p.dryRunOption.Names, func(name string) bool {
		return strings.HasPrefix(strings.TrimLeft(name, "-"), negated)
	})
}

// isHelpOption reports whether a is one of the options with which nearly every program only prints help or its
// version. BSD programs take an option after an operand for a file, so there it does not count.
func (p *parser) isHelpOption(a *Arg) bool {
	hasSubcommands := p.Program.HasSubcommands() || p.Program.HasTrait(catalog.RunsTasks) || p.Program.HasSyntax(catalog.OrderedOperands)
	isWholeWord := p.Words[p.index].Text == a.Name
	switch a.Name {
	case "--help", "-help", "-?", "/?":
		return hasSubcommands || p.certainOperandCount == 0
	case "-h":
		return a.Option == nil && isWholeWord && p.isAtLastWord() && (hasSubcommands || len(p.Words) == 2)
	case "--version", "-version", "-V":
		return len(p.Words) == 2 && (isWholeWord || p.Words[1].Text == "-"+a.Name)
	}
	return false
}
