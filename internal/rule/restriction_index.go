package rule

import (
	"slices"
	"strings"

	"github.com/permission/permission/internal/analysis"
	"github.com/permission/permission/internal/argv"
	"github.com/permission/permission/internal/catalog"
	"github.com/permission/permission/internal/ruletext"
	"github.com/permission/permission/internal/shell"
	"github.com/permission/permission/internal/trie"
)

// A RestrictionIndex contains deny and ask rules for commands. The zero value is empty.
//
// The trie only proposes candidates, and their patterns decide. A key consists of the program, the ordered words and
// one operand, up to the first *. That operand is also keyed in reverse, for words of which only the end is known,
// such as "$dir/a.go". An operand that starts with * is keyed by its end, or else by its longest literal part.
type RestrictionIndex struct {
	keys         trie.Node
	entries      []restrictionEntry
	hasDenyRules bool

	// The remaining fields are memory that Add reuses.
	words      []shell.Word
	invocation argv.Invocation
}

type restrictionEntry struct {
	pattern     *Pattern
	restriction ruletext.Restriction
}

// Separators in keys. A word that contains one can only make a rule a candidate.
const (
	wordEnd      = " "
	operandStart = "\x02"
)

// usualKeyLength is the capacity of a buffer in which most keys can be built on the stack.
const usualKeyLength = 64

// The bytes after operandStart, which say how the operand is keyed.
const (
	forwardOperand  = "a"
	reversedOperand = "b"
	suffixOperand   = "c"
	infixOperand    = "d"
)

// Grow reserves memory for ruleCount more rules.
func (x *RestrictionIndex) Grow(ruleCount int) { x.entries = slices.Grow(x.entries, ruleCount) }

// Add adds a deny or ask rule.
func (x *RestrictionIndex) Add(text string, denies bool) *ruletext.SyntaxError {
	parsed, err := parseRule(text, x.words[:0])
	if err != nil {
		return err
	}
	x.words = parsed.words
	programIndex := slices.IndexFunc(parsed.words, func(w shell.Word) bool { return !w.IsAssignment() })
	if programIndex < 0 {
		return &ruletext.SyntaxError{Cause: "the rule only sets a variable", Fix: "name the program to stop"}
	}
	words := parsed.words[programIndex:]
	for i := range words {
		words[i].Flags = 0 // here * is a wildcard even in quotes
	}
	x.hasDenyRules = x.hasDenyRules || denies
	restriction := ruletext.Restriction{Text: text, Denies: denies}
	x.addEquivalents(words, parsed.hasEndMarker, restriction)
	if parsed.hasColonStar { // it is also a glob, as in "npm run deploy:*"
		words = slices.Clone(words)
		words[len(words)-1].Text += ":*"
		x.addEquivalents(words, false, restriction)
	}
	return nil
}

// addEquivalents adds the pattern of words, and those of the commands that are equivalent to them.
func (x *RestrictionIndex) addEquivalents(words []shell.Word, hasEndMarker bool, restriction ruletext.Restriction) {
	add := func(words []shell.Word) {
		var equivalent argv.Invocation
		equivalent.Parse(words, argv.Variant{})
		x.insert(compilePattern(&equivalent, hasEndMarker), restriction)
	}
	invocation := &x.invocation
	invocation.Parse(words, argv.Variant{})
	p := compilePattern(invocation, hasEndMarker)
	x.insert(p, restriction)
	canonical := invocation.Canonicalize()
	isWholeProgram := len(canonical) == 1 && canonical[0].Text == invocation.Name // "yarn run" must not become "yarn"
	if canonical != nil && !isWholeProgram {
		add(canonical)
	}
	inner := invocation.InnerWords()
	switch {
	case inner == nil || p.outer == nil:
	case isNoProgram(inner[0].Text) || invocation.HasRole(catalog.RoleDryRun):
		// The analysis finds no inner command in "go run ." or "python3 -", so the words are compared.
		for p.outer != nil {
			p = p.outer
		}
		literal := *p
		literal.innerPrefix = slices.Clone(inner)
		x.insert(&literal, restriction)
	case invocation.Spec.HasWrapperFlag(catalog.RunsPackage):
		add(slices.Concat([]shell.Word{{Text: catalog.ProgramNameOfPackage(inner[0].Text)}}, inner[1:]))
	case runsScriptFile(invocation):
		add(inner)
	}
}

func isNoProgram(word string) bool {
	return word == "-" || word == "." || strings.HasPrefix(word, "/dev/")
}

// runsScriptFile reports whether a rule names one script, which can also be run without that interpreter.
func runsScriptFile(invocation *argv.Invocation) bool {
	source := invocation.Spec.Wrapper.Source
	isInterpreter := source == catalog.InterpretedCode || source == catalog.ShellScript
	return isInterpreter && !invocation.HasRole(catalog.RoleModule|catalog.RoleText) && !strings.Contains(invocation.InnerWords()[0].Text, "*")
}

func (x *RestrictionIndex) insert(p *Pattern, restriction ruletext.Restriction) {
	insertKey := func(key string) {
		key, _, _ = strings.Cut(key, "*")
		x.keys.Insert(key, len(x.entries))
	}
	keyBytes := append(append(make([]byte, 0, usualKeyLength), p.name...), wordEnd...)
	for _, word := range p.ordered {
		keyBytes = append(append(keyBytes, word...), wordEnd...)
	}
	key := string(keyBytes)
	operand := ""
	if len(p.operands) > 0 {
		operand = p.operands[len(p.operands)-1]
	}
	switch {
	case operand == "" || strings.Contains(key, "*"):
		insertKey(key)
	case operand[0] != '*':
		insertKey(key + operandStart + forwardOperand + operand + wordEnd)
		insertKey(key + operandStart + reversedOperand + trie.Reverse(operand) + wordEnd)
	case !strings.HasSuffix(operand, "*"):
		insertKey(key + operandStart + suffixOperand + trie.Reverse(operand))
	default:
		insertKey(key + operandStart + infixOperand + slices.MaxFunc(strings.Split(operand, "*"), func(a, b string) int { return len(a) - len(b) }))
	}
	x.entries = append(x.entries, restrictionEntry{p, restriction})
}

// IsEmpty reports whether there are no rules.
func (x *RestrictionIndex) IsEmpty() bool { return len(x.entries) == 0 }

// HasDenyRules reports whether there is a deny rule.
func (x *RestrictionIndex) HasDenyRules() bool { return x.hasDenyRules }

// MayNameProgram reports whether a rule names the program, or has a wildcard after a prefix of its name.
func (x *RestrictionIndex) MayNameProgram(name string) bool {
	var buffer [4]int32
	cursor, wildcardRules := x.keys.Start().Follow(name, buffer[:0])
	return len(wildcardRules)+len(x.keys.Values()) > 0 || cursor.IsValid() && cursor.Advance(wordEnd[0]).IsValid()
}

// FindRestriction returns the rule in x that decides c. If none certainly matches, it returns one that an unknown word
// could make match, or else the zero value.
func (m *Matcher) FindRestriction(x *RestrictionIndex, c *analysis.Command) ruletext.Restriction {
	var best ruletext.Restriction
	if x.IsEmpty() || !c.HasWords() {
		return best
	}
	m.collectCandidates(&x.keys, c)
	matchEntries := func(indexes []int32) (isDone bool) {
		for _, i := range indexes {
			match, _ := m.Match(x.entries[i].pattern, c)
			found := x.entries[i].restriction
			found.IsPossible = match == PossibleMatch
			if match != NoMatch && found.Outranks(best) {
				best = found
			}
		}
		return best.Text != "" || m.Budget.IsExhausted()
	}
	isDone := matchEntries(m.candidates)
	for i := 0; !isDone && i < len(m.candidateSubtrees); i++ {
		isDone = m.candidateSubtrees[i].VisitUntil(matchEntries)
	}
	return best
}
