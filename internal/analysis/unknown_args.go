package analysis

import (
	"slices"
	"strings"

	"github.com/permission/permission/internal/argv"
	"github.com/permission/permission/internal/catalog"
)

// analyzeUnknownArgs treats c as a possible wrapper. Each argument that the catalog does not describe may start a
// command, or be one as shell text.
func (a *analyzer) analyzeUnknownArgs(c *Command) {
	if c.Mode == Heuristic || c.Relation == CanonicalForm || c.HasRole(catalog.RoleLookup) {
		return
	}
	source := c.Spec.Wrapper.Source
	hasUnknownOperands := c.getOperandKind() == catalog.UnknownOperands && (source == catalog.NoCommand || source == catalog.ArgvAfterDashes)
	isAfterDashes, isAfterVerb := false, false
	followsWrapperArgs := hasUnknownOperands && !c.isScript
	for i := range c.Args {
		arg := &c.Args[i]
		switch {
		case arg.Type == argv.EndOfOptions:
			isAfterDashes = true
			hasUnknownOperands = hasUnknownOperands || c.mayRunWordsAfterDashes()
		case arg.Type == argv.Option && arg.HasValue && !arg.HasRole(describedRoles):
			a.analyzeUnknownOptionValue(c, arg)
		case arg.Type != argv.Operand || !hasUnknownOperands || c.getConventionalRole(i) == catalog.RoleData:
		case mayHaveSeveralWords(arg.Value.Text):
			a.analyzePossibleText(c, c.originInWords(arg.Last, arg.Last+1, Heuristic), arg.Value)
		case c.Program.IsKnown() && arg.IsOrdered && !isAfterDashes && !isAfterVerb:
			isAfterVerb = catalog.ClassifyVerb(arg.Value.Text) == catalog.VerbOther // so far, these are its own subcommands
		default:
			a.analyzePossibleArgv(c, arg.Last, isAfterDashes || followsWrapperArgs && !arg.MayBeOptionValue)
			if arg.Last == 1 && catalog.ClassifyVerb(arg.Value.Text) == catalog.VerbQuery {
				return
			}
		}
		followsWrapperArgs = followsWrapperArgs && isWrapperArg(arg)
	}
	mayRunStdin := !c.Program.IsKnown() && !c.isScript
	if mayRunStdin && a.Budget.Consume(len(c.Stdin.Text)) && containsBlank(c.Stdin.Text) {
		a.analyzePossibleText(c, c.originElsewhere(Heuristic), c.Stdin)
	}
}

// mayRunWordsAfterDashes reports whether a command could follow --, although the entry says that operands are names.
func (c *Command) mayRunWordsAfterDashes() bool {
	takesNames := c.Spec.Operands == catalog.Data || c.Spec.Operands == catalog.Loaded
	return takesNames && !c.Spec.HasTrait(catalog.ReadOnly) && c.Spec.Wrapper.Source == catalog.NoCommand
}

// describedRoles are the roles that say what an option's value is.
const describedRoles = ^(catalog.RoleSkip | catalog.RoleTaint | catalog.RoleEffect | catalog.RoleNoShell)

func (a *analyzer) analyzeUnknownOptionValue(c *Command, option *argv.Arg) {
	switch {
	case !mayHaveSeveralWords(option.Value.Text):
		if c.HasInner && option.Last > option.First {
			a.analyzePossibleArgv(c, option.Last, false) // the entry may be wrong that the option takes a value
		}
	case option.MayBeOptionValue && c.getOperandKind() == catalog.UnknownOperands:
		// The value is analyzed as the next argument.
	case catalog.ConventionalRole(option.Name) != catalog.RoleData:
		a.analyzePossibleText(c, c.originInWords(option.ValueIndex(), option.ValueIndex()+1, Heuristic), option.Value)
	}
}

// getConventionalRole returns the usual role of the unlisted option whose value Args[index] may be, or 0.
func (c *Command) getConventionalRole(index int) catalog.Role {
	if !c.Args[index].MayBeOptionValue || index == 0 {
		return 0
	}
	return catalog.ConventionalRole(c.Args[index-1].Name)
}

// isWrapperArg reports whether an argument is what wrappers take in front of a command: an option, its value or a number.
func isWrapperArg(arg *argv.Arg) bool {
	return !arg.IsPositional() || arg.MayBeOptionValue || !strings.ContainsFunc(arg.Value.Text, isNotDigit)
}

// analyzePossibleArgv analyzes c.Words[start:] as a command, if the first names a program. A last word alone is more
// often a name than a command, so it counts only if isLikelyCommand or if it is one of the extra programs.
func (a *analyzer) analyzePossibleArgv(c *Command, start int, isLikelyCommand bool) {
	words := c.Words[start:]
	first, isAlone := words[0].Text, len(words) == 1
	hasDirectory := strings.Contains(first, "/")
	if hasDirectory && !strings.Contains(first, "bin/") && !strings.HasPrefix(first, "./") {
		return
	}
	name := catalog.BaseName(first)
	isCandidate := a.isExtraProgram(name)
	if !isAlone || isLikelyCommand && !hasDirectory {
		isCandidate = isCandidate || a.isKnownProgram(name)
	}
	// A script that the request wrote or downloaded runs under any name.
	isCandidate = isCandidate || hasDirectory && isLikelyCommand && len(a.virtualFiles.findRevisions(words[0])) > 0
	if isCandidate && a.consumeWords(words) {
		a.analyzeChild(c, c.originInWords(start, len(c.Words), Heuristic), words)
	}
}

func (a *analyzer) isKnownProgram(name string) bool {
	p, _ := catalog.Lookup(name)
	return p.IsKnown() || catalog.IsPluginName(name)
}

func (a *analyzer) isExtraProgram(name string) bool {
	return slices.ContainsFunc(a.input.ExtraPrograms, func(set ProgramSet) bool { return set.MayNameProgram(name) })
}

func isNotDigit(c rune) bool { return c < '0' || c > '9' }
