package rule

import (
	"slices"

	"github.com/permission/permission/internal/analysis"
	"github.com/permission/permission/internal/glob"
	"github.com/permission/permission/internal/shell"
	"github.com/permission/permission/internal/trie"
)

// collectCandidates sets m.candidates and m.candidateSubtrees to the restrictions in keys that may match c.
func (m *Matcher) collectCandidates(keys *trie.Node, c *analysis.Command) {
	m.candidates = append(m.candidates[:0], keys.Values()...)
	m.candidateSubtrees = m.candidateSubtrees[:0]
	for name := range c.Names {
		if next := m.followWord(keys.Start(), name); next.IsValid() {
			m.collectAfter(next, c, 0)
		}
	}
	if len(m.candidates) > 1 {
		slices.Sort(m.candidates)
		m.candidates = slices.Compact(m.candidates)
	}
}

// follow advances a cursor over text, and collects the rules whose keys end on the way.
func (m *Matcher) follow(cursor trie.Cursor, text string) trie.Cursor {
	before := len(m.candidates)
	cursor, m.candidates = cursor.Follow(text, m.candidates)
	if !m.Budget.Consume(len(m.candidates) - before) {
		return trie.Cursor{}
	}
	return cursor
}

// followWord is follow for a whole word of a key.
func (m *Matcher) followWord(cursor trie.Cursor, word string) trie.Cursor {
	before := len(m.candidates)
	cursor, candidates := cursor.Follow(word, m.candidates)
	if cursor.IsValid() {
		cursor = cursor.Advance(wordEnd[0])
		candidates = append(candidates, cursor.Values()...)
	}
	if len(candidates) > before {
		m.candidates = candidates
		if !m.Budget.Consume(len(candidates) - before) {
			return trie.Cursor{}
		}
	}
	return cursor
}

// collectAfter collects the rules whose keys continue from cursor with the arguments from c.Args[start].
func (m *Matcher) collectAfter(cursor trie.Cursor, c *analysis.Command, start int) {
	if operandKeys := cursor.Advance(operandStart[0]); operandKeys.IsValid() {
		m.collectByOperand(operandKeys, c)
	}
	for i := start; i < len(c.Args) && m.Budget.Consume(1); i++ {
		arg := &c.Args[i]
		maySplit := arg.Value.Has(shell.MayFieldSplit)
		if maySplit {
			m.addOrderedSubtrees(cursor)
		}
		if !arg.IsPositional() {
			continue
		}
		word := cleanPath(arg.Value.Text)
		if !maySplit && !arg.Value.IsLiteral() {
			prefix, _ := glob.SplitEnds(word, getWildcardBytes(arg.Value))
			m.addOrderedSubtrees(m.follow(cursor, prefix))
		}
		if next := m.followWord(cursor, word); next.IsValid() {
			m.collectAfter(next, c, i+1)
		}
		if !arg.MayBeOptionValue && !maySplit {
			return
		}
	}
}

// addOrderedSubtrees adds the rules whose keys continue from cursor with an ordered word.
func (m *Matcher) addOrderedSubtrees(cursor trie.Cursor) {
	if !cursor.IsValid() {
		return
	}
	operandKeys := cursor.Advance(operandStart[0]).Node()
	if !cursor.IsAtNode() {
		if operandKeys == nil {
			m.addSubtrees(cursor)
		}
		return
	}
	for child := range cursor.Node().Children {
		if m.Budget.Consume(1) && child != operandKeys {
			m.candidateSubtrees = append(m.candidateSubtrees, child)
		}
	}
}

// operandCursors are the positions after each of the separators that an operand's key may start with.
type operandCursors struct{ forward, reversed, suffix, infix trie.Cursor }

// collectByOperand collects the rules whose keys have an operand. cursor is after operandStart.
func (m *Matcher) collectByOperand(cursor trie.Cursor, c *analysis.Command) {
	if !m.Budget.Consume(1 + len(c.Args)) {
		return
	}
	keys := operandCursors{
		forward: m.follow(cursor, forwardOperand), reversed: m.follow(cursor, reversedOperand),
		suffix: m.follow(cursor, suffixOperand), infix: m.follow(cursor, infixOperand),
	}
	if c.HasSplittingArg() {
		m.addSubtrees(keys.forward, keys.suffix, keys.infix)
	}
	includeAbsolute := m.follow(keys.forward, "/").IsValid() || m.follow(keys.forward, "~").IsValid()
	m.forEachOperandForm(c, includeAbsolute, func(form shell.Word, _ int) { m.collectByForm(&keys, form) })
}

func (m *Matcher) collectByForm(keys *operandCursors, form shell.Word) {
	m.followWord(keys.forward, form.Text)
	if keys.suffix.IsValid() {
		_, m.candidates = keys.suffix.FollowReversed(form.Text, nil, m.candidates)
	}
	for i := 0; keys.infix.IsValid() && i < len(form.Text) && m.Budget.Consume(4); i++ {
		m.follow(keys.infix, form.Text[i:])
	}
	if form.IsLiteral() {
		return
	}
	prefix, suffix := glob.SplitEnds(form.Text, getWildcardBytes(form))
	m.addSubtrees(m.follow(keys.suffix, trie.Reverse(suffix)), keys.infix)
	if prefix != "" {
		m.addSubtrees(m.follow(keys.forward, prefix))
	} else {
		m.addSubtrees(m.follow(keys.reversed, trie.Reverse(suffix)))
	}
}

func (m *Matcher) addSubtrees(cursors ...trie.Cursor) {
	for _, cursor := range cursors {
		if cursor.IsValid() {
			m.candidateSubtrees = append(m.candidateSubtrees, cursor.Node())
		}
	}
}
