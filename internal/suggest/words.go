package suggest

import (
	"slices"
	"strings"

	"github.com/permission/permission/internal/argv"
	"github.com/permission/permission/internal/catalog"
	"github.com/permission/permission/internal/danger"
	"github.com/permission/permission/internal/shell"
)

// An extent says how many of a command's words a rule keeps.
type extent uint8

const (
	programOnly extent = iota
	throughSubcommands
	throughOperands // all that bounds a danger
)

// selectRuleWords returns the words of a rule for a command, or nil. The rule covers at least minWordCount words.
func selectRuleWords(words []shell.Word, keep extent, minWordCount int) []shell.Word {
	var invocation argv.Invocation
	invocation.Parse(words, argv.Variant{})
	wordCount := max(minWordCount, findLastKeptIndex(&invocation, keep)+1)
	switch {
	case wordCount > len(words):
		return nil
	case invocation.HasInner && wordCount <= invocation.InnerStart && needsInner(&invocation, keep):
		if withInner := selectWordsWithInner(&invocation, keep); withInner != nil || keep != programOnly {
			return withInner
		}
		if runsElsewhere(invocation.Spec) {
			wordCount = invocation.InnerStart // ssh host
		}
	case wordCount == 1 && len(words) > 1 && keep != programOnly && invocation.Program.HasSubcommands():
		return nil // it would be the whole family
	}
	return selectLeadingWords(&invocation, wordCount)
}

// needsInner reports whether a wrapper's rule continues into its inner command. "npx tsc" and "pnpm build" do, and
// "go run" and the family "uv" do not.
func needsInner(wrapper *argv.Invocation, keep extent) bool {
	hasNoSubcommand := wrapper.Spec == wrapper.Program
	if wrapper.Spec.Wrapper.Check == catalog.CommandOrScriptName {
		return keep != programOnly && hasNoSubcommand
	}
	return keep != programOnly || hasNoSubcommand
}

// selectWordsWithInner returns a wrapper's own words followed by a rule's words for its inner command, or nil.
func selectWordsWithInner(wrapper *argv.Invocation, keep extent) []shell.Word {
	innerWords := wrapper.Words[wrapper.InnerStart:]
	switch wrapper.Spec.Wrapper.Source {
	case catalog.InterpretedCode, catalog.ShellScript, catalog.SourcedScript:
		keep = max(keep, throughSubcommands)
		if script, _ := catalog.Lookup(catalog.BaseName(innerWords[0].Text)); !script.IsKnown() && !wrapper.HasRole(catalog.RoleModule) {
			keep = programOnly // a script's operands are not subcommands
		}
	default:
	}
	own := selectLeadingWords(wrapper, wrapper.InnerStart)
	inner := selectRuleWords(innerWords, keep, 0)
	isCode := strings.ContainsAny(innerWords[0].Text, " \n")
	// After its first word, a rule can skip no option.
	if own == nil || inner == nil || isCode || !slices.Equal(inner[1:], innerWords[1:len(inner)]) {
		return nil
	}
	if words := slices.Concat(own, innerWords[:len(inner)]); !RunsAnything(words) {
		return words
	}
	return nil
}

// findLastKeptIndex returns the index of the last of a command's own words that a rule keeps.
func findLastKeptIndex(invocation *argv.Invocation, keep extent) (lastIndex int) {
	for i := 0; keep != programOnly && i < len(invocation.Args); i++ {
		arg := &invocation.Args[i]
		switch {
		case arg.Type == argv.Subcommand || isDryRunOption(invocation, i):
			lastIndex = arg.Last
		case keep == throughOperands:
			if arg.Type == argv.Operand || arg.HasValue && !arg.MayBeOptionValue && isSafeToPersist(invocation, arg) {
				lastIndex = arg.Last
			}
		case arg.Type == argv.Operand && !arg.MayBeOptionValue:
			return max(lastIndex, findLastTaskIndex(invocation, i, lastIndex))
		}
	}
	return lastIndex
}

// isDryRunOption reports whether Args[index] is what makes the command a dry run or a request for help.
func isDryRunOption(invocation *argv.Invocation, index int) bool {
	arg := &invocation.Args[index]
	isLastOption := arg.Type == argv.Option && index == len(invocation.Args)-1
	return invocation.IsHelpOrDryRun && (arg.HasRole(catalog.RoleDryRun|catalog.RoleLookup) || isLastOption)
}

// findLastTaskIndex returns the index of the last of the operands from Args[start] that work like subcommands: a
// target of make, or the plain words up to the first verb of a program whose subcommands are not listed. It returns 0
// if there is none.
func findLastTaskIndex(invocation *argv.Invocation, start, previousIndex int) (lastIndex int) {
	first := &invocation.Args[start]
	if invocation.Spec.HasTrait(catalog.RunsTasks) && previousIndex == 0 && isPlainWord(first.Value.Text) {
		return first.Last
	}
	for i := start; i < len(invocation.Args); i++ {
		arg := &invocation.Args[i]
		if !arg.IsOrdered || arg.Last != previousIndex+1+i-start || !isPlainWord(arg.Value.Text) {
			break
		}
		kind, _ := danger.ClassifySubcommand(arg.Value.Text, nil)
		if kind != catalog.NotAVerb {
			return arg.Last
		}
		if i == start || invocation.Program.IsKnown() {
			lastIndex = arg.Last
		}
	}
	return lastIndex
}

// isPlainWord reports whether text could be a subcommand or a task.
func isPlainWord(text string) bool {
	_, isSubcommandLike := danger.ClassifySubcommand(text, nil)
	return isSubcommandLike && text[0] >= 'a' && text[0] <= 'z' && text == strings.ToLower(text)
}
