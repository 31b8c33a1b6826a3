package permission

import (
	"strings"

	"github.com/permission/permission/internal/analysis"
	"github.com/permission/permission/internal/catalog"
	"github.com/permission/permission/internal/rule"
)

// requiresAllowRule reports whether c itself must pass the allow rules, the baseline or the policy.
func (e *evaluator) requiresAllowRule(c *analysis.Command) bool {
	if c.Mode != analysis.Direct {
		return false
	}
	if c.HasWords() && !c.IsTransparent {
		return true
	}
	return c.EffectWordCount > 0 || !c.HasCheckedInner && e.findOwnRedirect(c) != nil
}

// findAllowRule returns the decision of the allow rule that matches c, if there is one.
func (e *evaluator) findAllowRule(c *analysis.Command) (Decision, bool) {
	text := rule.FindPreferred(e.matchAllowRules(c))
	return Decision{Level: Allow, Source: SourceAllowList, Rule: text, Board: e.commands.isBoard}, text != ""
}

// matchAllowRules returns the allow rules that match c, in e.allowMatches.
func (e *evaluator) matchAllowRules(c *analysis.Command) []rule.AllowMatch {
	e.allowMatches = e.matcher.AppendAllowMatches(e.allowMatches[:0], &e.commands.allow, c)
	if e.candidateRules != nil {
		e.allowMatches = e.matcher.AppendAllowMatches(e.allowMatches, &e.candidateRules.commands.allow, c)
	}
	return e.allowMatches
}

// findRedirect returns a redirect of c's output into a file that matters, or nil. It may be on a wrapper of c.
func (e *evaluator) findRedirect(c *analysis.Command) *analysis.File {
	for {
		if file := e.findOwnRedirect(c); file != nil {
			return file
		}
		c = e.result.Parent(c)
		if c == nil || !c.IsTransparent && c.Spec.Wrapper.Check != catalog.CheckInner {
			return nil
		}
	}
}

// findOwnRedirect returns a redirect of c that writes a file other than a temporary one or opens a socket, or nil.
func (e *evaluator) findOwnRedirect(c *analysis.Command) *analysis.File {
	for i := 0; i < len(c.Files) && c.Files[i].Source == analysis.FromRedirect; i++ { // redirects come first
		file := &c.Files[i]
		if !e.result.Budget.ConsumeText(0) {
			return file
		}
		isSocket := strings.HasPrefix(file.Name, "/dev/tcp/") || strings.HasPrefix(file.Name, "/dev/udp/")
		if isSocket || file.Operation.IsWrite() && !e.dangers.IsTemporary(file) {
			return file
		}
	}
	return nil
}
