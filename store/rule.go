package store

import (
	"strings"

	"github.com/permission/permission"
	"github.com/permission/permission/internal/rule"
	"github.com/permission/permission/internal/shell"
	"github.com/permission/permission/internal/toolrule"
)

// A commandRule is a command rule split into its parts.
type commandRule struct {
	text  string
	words []shell.Word // nil if the rule is invalid

	isExact         bool // it ends in the word "$"
	endsInColonGlob bool // it is a deny or ask rule that ends in ":*", which is both a prefix mark and a glob
}

func parseCommandRule(text string, level permission.Level) commandRule {
	text = strings.TrimSpace(text)
	words, isExact := rule.SplitWords(text)
	return commandRule{
		text:            text,
		words:           words,
		isExact:         isExact,
		endsInColonGlob: level != permission.Allow && strings.HasSuffix(text, ":*"),
	}
}

// getRuleKey returns equal keys for syntactic variants of one rule at level,
// such as "git push" and "git  'push' *".
func (g Group) getRuleKey(text string, level permission.Level) string {
	if g == Tools {
		return toolrule.Canonicalize(text)
	}
	parsed := parseCommandRule(text, level)
	switch {
	case parsed.words == nil:
		return parsed.text // an invalid rule still needs a key, so that it can be removed
	case parsed.isExact:
		return shell.QuoteWords(parsed.words) + " $"
	case parsed.endsInColonGlob:
		return shell.QuoteWords(parsed.words) + ":*"
	}
	return shell.QuoteWords(parsed.words)
}

func (g Group) newRuleMatcher(text string, level permission.Level) func(string) bool {
	key := g.getRuleKey(text, level)
	return func(other string) bool { return g.getRuleKey(other, level) == key }
}
