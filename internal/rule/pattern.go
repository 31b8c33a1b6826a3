package rule

import (
	"slices"
	"strings"

	"github.com/permission/permission/internal/argv"
	"github.com/permission/permission/internal/catalog"
	"github.com/permission/permission/internal/shell"
)

// A Pattern matches what a command does, in any syntactic variant. Deny and ask rules are patterns, and so are the
// forms of dangers.
//
// "sudo git -C x push origin -f" is the program git with the ordered word push, the operand origin and two options,
// inside the pattern "sudo".
type Pattern struct {
	name     string // empty in a form, which is only matched against its own program
	spec     *catalog.Program
	ordered  []string
	operands []string
	options  []optionPattern
	outer    *Pattern

	endsWithDashes bool // as "git checkout --" does
	// argCount is the number of arguments, if hasEndMarker forbids further ones.
	argCount     int
	hasEndMarker bool
	innerPrefix  []shell.Word // the words that the inner command must start with
}

type optionPattern struct {
	*catalog.Option
	value    string // empty matches any value
	isGlobal bool   // it stands in front of any subcommand
	isListed bool
}

// maxOrderedWords keeps the states of matchOrdered in one machine word.
const maxOrderedWords = 62

// NewFormPattern returns the pattern for a parsed form of a program in the catalog.
func NewFormPattern(form *argv.Invocation) *Pattern { return newPattern(form, nil) }

// compilePattern returns the pattern for a parsed rule. If the rule names a wrapper, it is the innermost pattern.
func compilePattern(invocation *argv.Invocation, hasEndMarker bool) *Pattern {
	var p *Pattern
	for {
		p = newPattern(invocation, p)
		p.name = invocation.CanonicalName
		words := getInnerWords(invocation)
		if len(words) == 0 {
			p.hasEndMarker = hasEndMarker
			return p
		}
		invocation = new(argv.Invocation)
		invocation.Parse(words, argv.Variant{})
	}
}

// getInnerWords returns the words of the command that a rule names inside a wrapper, or nil.
func getInnerWords(wrapper *argv.Invocation) []shell.Word {
	words := wrapper.InnerWords()
	if option := wrapper.FindRole(catalog.RoleCommand); option != nil && option.Last > option.First {
		words = slices.DeleteFunc(slices.Clone(wrapper.Words[option.First+1:option.Last+1]), isPlaceholder)
	}
	if len(words) > 0 && (wrapper.HasRole(catalog.RoleText) || strings.Contains(words[0].Text, " ")) {
		words, _ = SplitWords(words[0].Text) // sh -c 'git push'
	}
	return words
}

func isPlaceholder(w shell.Word) bool { return w.Text == "{}" || w.Text == ";" || w.Text == "+" }

func newPattern(invocation *argv.Invocation, outer *Pattern) *Pattern {
	p := &Pattern{spec: invocation.Spec, outer: outer, argCount: countArgs(invocation)}
	for i := range invocation.Args {
		switch arg := &invocation.Args[i]; {
		case arg.Type == argv.Option:
			p.options = append(p.options, newOptionPattern(arg))
		case arg.Type == argv.EndOfOptions:
			p.endsWithDashes = i == len(invocation.Args)-1 && invocation.Spec.Wrapper.Source == catalog.NoCommand
		case arg.Type == argv.Assignment && invocation.Spec.Wrapper.Source != catalog.NoCommand:
		case arg.Type == argv.Subcommand || arg.IsOrdered && !arg.MayBeOptionValue && len(p.ordered) < maxOrderedWords:
			p.ordered = append(p.ordered, cleanPath(arg.Value.Text))
		case invocation.HasOperandForms():
			p.operands = append(p.operands, invocation.ListOperandForms(arg.Value.Text)...)
		default:
			p.operands = append(p.operands, abbreviateHome(cleanPath(arg.Value.Text)))
		}
	}
	return p
}

func newOptionPattern(arg *argv.Arg) optionPattern {
	o := optionPattern{Option: arg.Option, isGlobal: arg.IsGlobal, isListed: arg.Option != nil}
	if !o.isListed {
		o.Option = &catalog.Option{Names: []string{arg.Name}}
	}
	if !arg.MayBeOptionValue && !arg.HasRole(catalog.RoleModule) {
		o.value = arg.Value.Text
	}
	return o
}

// countArgs counts the arguments that an end marker forbids more of.
func countArgs(invocation *argv.Invocation) int {
	count := len(invocation.InnerWords())
	for i := range invocation.Args {
		arg := &invocation.Args[i]
		isSupplied := arg.Value.Has(shell.MayFieldSplit | shell.FileListTainted) // it may be nothing, or stands for {}
		if arg.Type != argv.EndOfOptions && !isSkippable(arg) && !isSupplied {
			count++
		}
	}
	return count
}

// Spec returns the last listed subcommand that p names, or else its program.
func (p *Pattern) Spec() *catalog.Program { return p.spec }

// RequiresArgument reports whether p requires an option or an operand, and not only a subcommand or a task.
func (p *Pattern) RequiresArgument() bool {
	return len(p.options) > 0 || p.endsWithDashes || len(p.operands) > 0 && !p.spec.HasTrait(catalog.RunsTasks)
}
