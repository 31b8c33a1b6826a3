package permission

import (
	"slices"

	"github.com/permission/permission/internal/analysis"
	"github.com/permission/permission/internal/catalog"
	"github.com/permission/permission/internal/rule"
)

// BuiltinBaseline returns the prefixes of the everyday commands that need no allow rule.
func BuiltinBaseline() []string { return slices.Clone(catalog.Baseline) }

// A BaselineSource says where the baseline that applies comes from.
type BaselineSource string

// The sources of a baseline. A later one wins.
const (
	BaselineBuiltin BaselineSource = "built-in"
	BaselineEnv     BaselineSource = "environment"
	BaselineSaved   BaselineSource = "saved"
)

// BaselineInForce returns a copy of the baseline that applies, given [Settings].Baseline.
func BaselineInForce(saved []string, env Env) ([]string, BaselineSource) {
	if saved != nil {
		return slices.Clone(saved), BaselineSaved
	}
	if baseline := env.getConfig().baseline; baseline != nil {
		return baseline.ListRules(), BaselineEnv
	}
	return BuiltinBaseline(), BaselineBuiltin
}

var builtinBaseline = rule.LazyAllowIndex{Rules: catalog.Baseline}

// compileBaseline returns nil if prefixes is nil.
func (c *compiler) compileBaseline(listName string, prefixes []string) *rule.AllowIndex {
	if prefixes == nil {
		return nil
	}
	baseline := new(rule.AllowIndex)
	baseline.Grow(len(prefixes))
	c.addRules(listName, prefixes, baseline.Add)
	return baseline
}

// matchBaseline returns the baseline entries that match c, in e.allowMatches.
func (e *evaluator) matchBaseline(c *analysis.Command) []rule.AllowMatch {
	var baseline rule.AllowRules = &builtinBaseline
	if e.baseline != nil {
		baseline = e.baseline
	}
	e.allowMatches = e.matcher.AppendAllowMatches(e.allowMatches[:0], baseline, c)
	return e.allowMatches
}

// applyBaselineOrPolicy allows c if a baseline entry shows all its effects. Otherwise the policy decides.
func (e *evaluator) applyBaselineOrPolicy(c *analysis.Command) Decision {
	byPolicy := Decision{Level: e.policy.getLevel(), Source: SourcePolicy}
	entries := e.matchBaseline(c)
	if len(entries) == 0 {
		return byPolicy
	}
	if redirect := e.findRedirect(c); redirect != nil {
		return byPolicy.withCause(causeRedirect, redirect.Name)
	}
	longestEntry := rule.FindPreferred(entries)
	entries = slices.DeleteFunc(entries, func(entry rule.AllowMatch) bool { return !e.showsEffects(c, entry.WordCount) })
	if len(entries) == 0 {
		return byPolicy.withCause(causeEffectNotShown, longestEntry)
	}
	return Decision{Level: Allow, Source: SourceBaseline, Rule: rule.FindPreferred(entries)}
}

// showsEffects reports whether the first wordCount words of c show all its effects, and those of a command that they
// reach into, as "npx eslint" does.
func (e *evaluator) showsEffects(c *analysis.Command, wordCount int) bool {
	if wordCount < e.dangers.CountEffectWords(c) {
		return false
	}
	delegate := e.result.FindDelegate(c)
	if delegate == nil {
		return true
	}
	reachedCount := e.result.CountMatchedWords(delegate, wordCount)
	return reachedCount == 0 || reachedCount >= delegate.Taint.WordCount && e.showsEffects(delegate, reachedCount)
}
