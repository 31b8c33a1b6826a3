package rule

import (
	"slices"
	"strings"

	"github.com/permission/permission/internal/analysis"
	"github.com/permission/permission/internal/argv"
	"github.com/permission/permission/internal/catalog"
	"github.com/permission/permission/internal/shell"
)

// A wordView is a command's words as an allow rule may state them. Its methods reuse its memory.
type wordView struct {
	words []shell.Word
	// commandWordCounts[i] is the number of the command's words up to words[i]. If it is nil, that is i+1.
	commandWordCounts []int
}

func (v *wordView) reset() { v.words, v.commandWordCounts = v.words[:0], v.commandWordCounts[:0] }

func (v *wordView) add(w shell.Word, commandWordCount int) {
	v.words = append(v.words, w)
	v.commandWordCounts = append(v.commandWordCounts, commandWordCount)
}

// countCommandWords returns how many of the command's words the first count words of the view cover.
func (v *wordView) countCommandWords(count int) int {
	if v.commandWordCounts == nil {
		return count
	}
	return v.commandWordCounts[count-1]
}

// hasShorterView reports whether a rule may leave out the program's directory, or an option.
func hasShorterView(invocation *argv.Invocation) bool {
	hasDirectory := len(invocation.Name) != len(invocation.Words[0].Text)
	return (hasDirectory || invocation.HasRole(catalog.RoleSkip|catalog.RoleSetting)) && invocation.HasTrustedPath()
}

func (v *wordView) withTrustedName(invocation *argv.Invocation) *wordView {
	v.reset()
	for i, w := range invocation.Words {
		v.add(w, i+1)
	}
	v.words[0] = shell.Word{Text: invocation.Name}
	return v
}

// withoutSkippable leaves out the program's directory, and the harmless options in front of the first operand.
func (v *wordView) withoutSkippable(invocation *argv.Invocation) *wordView {
	v.reset()
	v.add(shell.Word{Text: invocation.Name}, 1)
	next := 1 // the index of the first word that is neither added nor skipped
	for args := invocation.Args; len(args) > 0 && args[0].Type != argv.Operand; {
		count := 1 // of the arguments that start in one word
		for count < len(args) && args[count].First == args[0].First {
			count++
		}
		isSkipped := !slices.ContainsFunc(args[:count], func(arg argv.Arg) bool { return !isSkippable(&arg) })
		for ; next <= args[count-1].Last; next++ {
			if !isSkipped {
				v.add(invocation.Words[next], next+1)
			}
		}
		args = args[count:]
	}
	for ; next < len(invocation.Words); next++ {
		v.add(invocation.Words[next], next+1)
	}
	return v
}

func (v *wordView) withAssignments(c *analysis.Command) *wordView {
	v.reset()
	for _, assignment := range c.Assignments {
		v.add(assignment, 0)
	}
	for i, w := range c.Words {
		v.add(w, i+1)
	}
	return v
}

// isSkippable reports whether an allow rule need not state an option.
func isSkippable(arg *argv.Arg) bool {
	if !arg.HasRole(catalog.RoleSetting) {
		return arg.HasRole(catalog.RoleSkip) && !arg.Value.Has(shell.MayFieldSplit|shell.Glob)
	}
	key, _, _ := strings.Cut(arg.Value.Text, "=")
	effect := catalog.KeyEffect(key)
	isHarmless := effect == catalog.NoEffect || effect.IsShellText() // the text is a command of its own
	return isHarmless && arg.Value.IsLiteral() && !arg.HasRole(catalog.RoleIndirect)
}

// ListStatedWords returns the indexes of the words that the shortest allow rule for Words[:wordCount] states.
func ListStatedWords(invocation *argv.Invocation, wordCount int) []int {
	var view wordView
	if invocation.HasTrustedPath() {
		view.withoutSkippable(invocation)
	} else {
		view.withTrustedName(invocation)
	}
	var indexes []int
	for _, count := range view.commandWordCounts {
		if count <= wordCount {
			indexes = append(indexes, count-1)
		}
	}
	return indexes
}
