package rule

import (
	"slices"
	"strings"

	"github.com/permission/permission/internal/analysis"
	"github.com/permission/permission/internal/glob"
	"github.com/permission/permission/internal/ruletext"
	"github.com/permission/permission/internal/shell"
	"github.com/permission/permission/internal/trie"
)

// An AllowIndex contains allow rules, or the entries of a baseline. They match only what they state: a command's
// leading words. The zero value is empty.
//
// A key is a rule's words up to the first wildcard.
type AllowIndex struct {
	keys           trie.Node
	rules          []allowRule
	hasAssignments bool // some rule starts with NAME=value
}

type allowRule struct {
	text string
	parsedRule
}

// An AllowMatch is an allow rule that matches a command.
type AllowMatch struct {
	Text      string
	WordCount int // how many of the command's words it covers
}

// Grow reserves memory for ruleCount more rules.
func (x *AllowIndex) Grow(ruleCount int) { x.rules = slices.Grow(x.rules, ruleCount) }

// Add adds a rule.
func (x *AllowIndex) Add(text string) *ruletext.SyntaxError {
	parsed, err := parseRule(text, nil)
	if err != nil {
		return err
	}
	key := make([]byte, 0, usualKeyLength)
	for _, w := range parsed.words {
		if w.Has(shell.Glob) {
			key = append(key, w.Text[:strings.IndexByte(w.Text, '*')]...)
			break
		}
		key = append(append(key, w.Text...), wordEnd...)
	}
	x.keys.Insert(string(key), len(x.rules))
	x.rules = append(x.rules, allowRule{text, parsed})
	x.hasAssignments = x.hasAssignments || parsed.words[0].IsAssignment()
	return nil
}

// ListRules returns the rules as they were written. It never returns nil.
func (x *AllowIndex) ListRules() []string {
	texts := make([]string, len(x.rules))
	for i := range x.rules {
		texts[i] = x.rules[i].text
	}
	return texts
}

// AppendAllowMatches appends the rules in x that c starts with, and those for its wrapper that reach into it, as
// "sudo apt" does. No rule matches a command that is tainted by something that the rule does not state.
func (m *Matcher) AppendAllowMatches(matches []AllowMatch, x AllowRules, c *analysis.Command) []AllowMatch {
	if !c.HasWords() || c.ArgMayContainCommand {
		return matches
	}
	start := len(matches)
	matches = m.appendWrapperMatches(matches, x, c)
	if !c.Taint.IsInherited && !c.Taint.IsByAssignment {
		matches = m.appendViewMatches(matches, x, &wordView{words: c.Words})
		if hasShorterView(&c.Invocation) && m.Budget.Consume(len(c.Words)) {
			matches = m.appendViewMatches(matches, x, m.view.withTrustedName(&c.Invocation))
			matches = m.appendViewMatches(matches, x, m.view.withoutSkippable(&c.Invocation))
		}
	}
	if !c.Taint.IsInherited && len(c.Assignments) > 0 && x.selectIndex(c.Assignments[0].Text).hasAssignments {
		matches = m.appendViewMatches(matches, x, m.view.withAssignments(c))
	}
	if c.Taint.WordCount > 0 {
		stating := slices.DeleteFunc(matches[start:], func(match AllowMatch) bool { return match.WordCount < c.Taint.WordCount })
		matches = matches[:start+len(stating)]
	}
	return matches
}

func (m *Matcher) appendWrapperMatches(matches []AllowMatch, x AllowRules, c *analysis.Command) []AllowMatch {
	wrapper := m.Result.Wrapper(c)
	if wrapper == nil || c.Taint.IsSet() != wrapper.Taint.IsSet() || !m.Budget.Consume(1) {
		return matches
	}
	start := len(matches)
	withWrapper := m.AppendAllowMatches(matches, x, wrapper)
	matches = withWrapper[:start]
	for _, match := range withWrapper[start:] {
		match.WordCount = m.Result.CountMatchedWords(c, match.WordCount)
		if match.WordCount > 0 {
			matches = append(matches, match)
		}
	}
	return matches
}

func (m *Matcher) appendViewMatches(matches []AllowMatch, rules AllowRules, view *wordView) []AllowMatch {
	x := rules.selectIndex(view.words[0].Text)
	m.candidates = append(m.candidates[:0], x.keys.Values()...)
	cursor := x.keys.Start()
	for i := 0; i < len(view.words) && cursor.IsValid(); i++ {
		cursor = m.followWord(cursor, view.words[i].Text)
	}
	for _, i := range m.candidates {
		if r := &x.rules[i]; m.Budget.Consume(len(r.words)) && r.matches(view.words) {
			if wordCount := view.countCommandWords(len(r.words)); wordCount > 0 { // not only assignments
				matches = append(matches, AllowMatch{r.text, wordCount})
			}
		}
	}
	return matches
}

func (r *allowRule) matches(words []shell.Word) bool {
	if len(words) < len(r.words) || r.hasEndMarker && len(words) > len(r.words) {
		return false
	}
	for i, pattern := range r.words {
		if pattern.Text != words[i].Text && !matchWildcardWord(pattern, words[i]) {
			return false
		}
	}
	return true
}

// matchWildcardWord matches a word of an allow rule that contains *. The wildcard stays within one path segment of a
// literal word, and never produces an option, a home directory, or the segment "", "." or "..".
func matchWildcardWord(pattern, w shell.Word) bool {
	if !pattern.Has(shell.Glob) || !w.IsLiteral() {
		return false
	}
	if strings.HasPrefix(pattern.Text, "*") && strings.IndexAny(w.Text, "-+~") == 0 {
		return false
	}
	if strings.Count(pattern.Text, "/") != strings.Count(w.Text, "/") || strings.Contains(w.Text, `\`) {
		return false
	}
	rest := w.Text
	for segmentPattern := range strings.SplitSeq(pattern.Text, "/") {
		var segment string
		segment, rest, _ = strings.Cut(rest, "/")
		isSpecial := segment == "" || segment == "." || segment == ".."
		if segment != segmentPattern && (isSpecial || !glob.MatchStars(segmentPattern, segment)) {
			return false
		}
	}
	return true
}

// FindPreferred returns the text of the match that a decision names, or "" if there is none.
func FindPreferred(matches []AllowMatch) string {
	preferred := ""
	for _, match := range matches {
		if ruletext.IsPreferred(match.Text, preferred) {
			preferred = match.Text
		}
	}
	return preferred
}
