package rule

import (
	"slices"
	"strings"

	"github.com/permission/permission/internal/analysis"
	"github.com/permission/permission/internal/argv"
	"github.com/permission/permission/internal/budget"
	"github.com/permission/permission/internal/catalog"
	"github.com/permission/permission/internal/glob"
	"github.com/permission/permission/internal/shell"
	"github.com/permission/permission/internal/trie"
)

// A Matcher matches rules against the commands of one result. It reuses its memory from one lookup to the next.
type Matcher struct {
	Result *analysis.Result
	Budget *budget.Budget

	candidates        []int32
	candidateSubtrees []*trie.Node // the rules that an unknown word could lead to
	view              wordView
}

// A Match says whether a pattern matches.
type Match uint8

// The results of matching, from weakest to strongest.
const (
	NoMatch       Match = iota
	PossibleMatch       // if an unknown word has a suitable value
	CertainMatch
)

func possibleIf(isPossible bool) Match {
	if isPossible {
		return PossibleMatch
	}
	return NoMatch
}

// Match reports whether p matches c, and the index of the last word that the match needs.
func (m *Matcher) Match(p *Pattern, c *analysis.Command) (match Match, lastIndex int) {
	if !p.namesProgram(c) || !m.Budget.Consume(1+len(c.Args)) {
		return NoMatch, 0
	}
	match, lastIndex = p.matchOrdered(c)
	require := func(part Match, index int) { match, lastIndex = min(match, part), max(lastIndex, index) }
	for i := 0; match != NoMatch && i < len(p.options); i++ {
		require(p.options[i].match(c))
	}
	for i := 0; match != NoMatch && i < len(p.operands); i++ {
		require(m.matchOperand(p.operands[i], c))
	}
	if match != NoMatch {
		match = min(match, p.matchEnding(c))
	}
	if match != NoMatch && p.outer != nil {
		match = min(match, m.matchWrappers(p.outer, c))
	}
	return match, lastIndex
}

func (p *Pattern) namesProgram(c *analysis.Command) bool {
	if p.name == "" {
		return true
	}
	for name := range c.Names {
		if glob.MatchStars(p.name, name) {
			return true
		}
	}
	return false
}

// matchEnding checks what p requires after its arguments: --, an inner command, or nothing more.
func (p *Pattern) matchEnding(c *analysis.Command) Match {
	if p.innerPrefix != nil {
		inner := c.InnerWords()
		if !slices.Equal(p.innerPrefix, inner[:min(len(p.innerPrefix), len(inner))]) {
			return NoMatch
		}
	}
	if p.hasEndMarker && countArgs(&c.Invocation) > p.argCount {
		return NoMatch
	}
	if p.endsWithDashes && !slices.ContainsFunc(c.Args, func(a argv.Arg) bool { return a.Type == argv.EndOfOptions }) {
		return possibleIf(c.HasSplittingArg())
	}
	return CertainMatch
}

// matchWrappers returns the strongest match of p with any command that runs c.
func (m *Matcher) matchWrappers(p *Pattern, c *analysis.Command) Match {
	strongest := NoMatch
	for wrapper := m.Result.Wrapper(c); wrapper != nil && strongest != CertainMatch; wrapper = m.Result.Wrapper(wrapper) {
		match, _ := m.Match(p, wrapper)
		strongest = max(strongest, match)
	}
	return strongest
}

// matchOrdered matches the leading positional words, passing over any that may be an option's value. Bit n of
// certain, or of possible, is set if the first n words of the pattern certainly, or possibly, match so far.
func (p *Pattern) matchOrdered(c *analysis.Command) (Match, int) {
	complete := uint64(1) << len(p.ordered)
	certain, possible, lastIndex := uint64(1), uint64(0), 0
	for i := 0; i < len(c.Args) && certain&complete == 0 && (certain|possible)&^complete != 0; i++ {
		arg := &c.Args[i]
		if arg.Value.Has(shell.MayFieldSplit) {
			possible |= complete
		}
		if arg.IsPositional() {
			certain, possible = p.advanceOrdered(certain, possible, arg)
			lastIndex = arg.Last
		}
	}
	if certain&complete != 0 {
		return CertainMatch, lastIndex
	}
	return possibleIf(possible&complete != 0), 0
}

// advanceOrdered returns the states of matchOrdered after one more positional argument.
func (p *Pattern) advanceOrdered(certain, possible uint64, arg *argv.Arg) (nextCertain, nextPossible uint64) {
	nextPossible = possible & (1 << len(p.ordered))
	if arg.MayBeOptionValue || arg.Value.Has(shell.MayFieldSplit) { // the latter may expand to nothing
		nextCertain, nextPossible = certain, possible
	} else if argv.MayBeOption(arg.Value) {
		nextPossible |= certain | possible
	}
	value := arg.Value.WithText(cleanPath(arg.Value.Text))
	for n, word := range p.ordered {
		state := uint64(1) << n
		if (certain|possible)&state == 0 {
			continue
		}
		switch match := matchWord(word, value); {
		case match == CertainMatch && certain&state != 0:
			nextCertain |= state << 1
		case match != NoMatch:
			nextPossible |= state << 1
		}
	}
	return nextCertain, nextPossible
}

func (o *optionPattern) match(c *analysis.Command) (strongest Match, lastIndex int) {
	for i := range c.Args {
		arg := &c.Args[i]
		if arg.Type == argv.EndOfOptions && c.Spec.Wrapper.Source == catalog.NoCommand && !c.Spec.HasSubcommands() {
			break
		}
		match := o.matchName(arg, c.Spec)
		if match == NoMatch {
			match = possibleIf(c.HasDynamicArgs && mayHideOption(c, arg))
		} else if o.value != "" && !strings.EqualFold(o.value, arg.Value.Text) {
			match = min(match, matchWord(o.value, arg.Value))
		}
		if match == CertainMatch {
			lastIndex = arg.Last
		}
		strongest = max(strongest, match)
	}
	return strongest, lastIndex
}

func (o *optionPattern) matchName(arg *argv.Arg, spec *catalog.Program) Match {
	isInScope := arg.IsGlobal == o.isGlobal || o.isGlobal && !o.isListed
	if arg.Type != argv.Option || !isInScope {
		return NoMatch
	}
	matchesName := func(name string) bool { return glob.MatchStars(o.Names[0], name) }
	if arg.Option == o.Option || matchesName(arg.Name) || arg.Option != nil && slices.ContainsFunc(arg.Option.Names, matchesName) {
		return CertainMatch
	}
	if arg.Option != nil && !arg.MayBeOptionValue {
		return NoMatch
	}
	isAbbreviation, isCertain := o.MatchAbbreviation(arg.Name, spec)
	if isCertain {
		return CertainMatch
	}
	return possibleIf(isAbbreviation)
}

// mayHideOption reports whether an argument may turn out to be any option. The only operand of rm "$f" cannot be,
// since rm would then have nothing to delete. Nor can "$dir/a", since no option of rm can contain a slash.
func mayHideOption(c *analysis.Command, arg *argv.Arg) bool {
	switch {
	case arg.Value.Has(shell.MayFieldSplit):
		return true
	case arg.Type == argv.Option:
		word := c.Words[arg.First]
		return shell.ContainsUnknownSegment(arg.Name) || arg.Option == nil && word.Has(shell.Glob) && !strings.Contains(word.Text, "=")
	case !argv.MayBeOption(arg.Value), strings.ContainsAny(arg.Value.Text, "/.") && c.Spec.HasOnlyShortSwitches():
		return false
	case c.Program.HasSubcommands() || !c.Program.IsKnown():
		return true
	}
	isOnlyOperand := c.OperandCount == 0 || c.OperandCount == 1 && arg.Type == argv.Operand
	return !isOnlyOperand
}
