package permission

import (
	"slices"

	"github.com/permission/permission/internal/analysis"
	"github.com/permission/permission/internal/catalog"
	"github.com/permission/permission/internal/danger"
	"github.com/permission/permission/internal/rule"
	"github.com/permission/permission/internal/toolrule"
)

// A Danger is a kind of action that asks for approval unless a rule covers it.
type Danger struct {
	ID     string   `json:"id"` // stable; a [Decision] gives it as its Rule
	Family string   `json:"family"`
	Reason string   `json:"reason"` // completes "This command …"
	Hits   []string `json:"hits"`   // commands that show it
	Misses []string `json:"misses"` // similar ones that do not
}

// Dangers returns the built-in dangers.
func Dangers() []Danger {
	var dangers []Danger
	for family, spec := range catalog.AllDangers() {
		dangers = append(dangers, Danger{spec.ID, family, spec.Reason, slices.Clone(spec.Hits), slices.Clone(spec.Misses)})
	}
	return dangers
}

// Covers returns the sorted ids of the built-in dangers that an allow rule would stop from asking. The rule may be a
// command rule or a path rule.
func Covers(allowRule string) []string {
	if kind := toolrule.ParseKind(allowRule); kind != toolrule.Name {
		return danger.ListCoveredByPathRule(allowRule)
	}
	return danger.ListCovered(allowRule)
}

// findUncoveredDanger returns a decision to ask if c has a danger that no rule covers.
func (e *evaluator) findUncoveredDanger(c *analysis.Command) (Decision, bool) {
	findings := e.listUncoveredFindings(c)
	if len(findings) == 0 {
		return e.findUncoveredPattern(c)
	}
	decision := Decision{Level: Ask, Source: SourceDanger, Rule: findings[0].ID}
	decision.setDetail(reasonDetail{otherCauses: describeOtherFindings(findings)})
	return decision, true
}

// listUncoveredFindings returns the dangers of c that ask, in e.findings.
func (e *evaluator) listUncoveredFindings(c *analysis.Command) []danger.Finding {
	e.findings = e.dangers.AppendFindings(e.findings[:0], c)
	if len(e.findings) == 0 {
		return nil
	}
	allowRules := slices.Clone(e.matchAllowRules(c))
	baselineEntries := e.matchBaseline(c)
	return slices.DeleteFunc(e.findings, func(f danger.Finding) bool {
		return !e.isEnabled(f.DangerSpec) || e.isCoveredByPathRule(&f) || e.isExemptInProject(c, &f) ||
			slices.ContainsFunc(allowRules, func(m rule.AllowMatch) bool { return f.IsCoveredBy(m.WordCount) }) ||
			slices.ContainsFunc(baselineEntries, func(m rule.AllowMatch) bool { return f.IsShownBy(m.WordCount) })
	})
}

// findUncoveredToolDanger returns a decision to ask if a tool uses a protected file that no rule covers.
func (e *evaluator) findUncoveredToolDanger(tool *toolCall) (Decision, bool) {
	findings := e.listUncoveredToolFindings(tool.Files)
	if len(findings) == 0 {
		return Decision{}, false
	}
	return Decision{Level: Ask, Source: SourceDanger, Rule: findings[0].ID, Part: findings[0].File.Name}, true
}

// listUncoveredToolFindings returns the dangers of a tool's files that ask, in e.findings.
func (e *evaluator) listUncoveredToolFindings(files []analysis.File) []danger.Finding {
	e.findings = e.dangers.AppendFileFindings(e.findings[:0], files)
	return slices.DeleteFunc(e.findings, func(f danger.Finding) bool { return !e.isEnabled(f.DangerSpec) || e.isCoveredByPathRule(&f) })
}

// isEnabled reports whether a danger is detected. Those that protect the gate itself always are.
func (e *evaluator) isEnabled(spec *catalog.DangerSpec) bool {
	isDisabled := slices.Contains(e.disabledDangers, spec.ID) || slices.Contains(e.envDisabledDangers, spec.ID)
	return spec.Reach == catalog.Gate || !e.skipsBuiltinDangers && !isDisabled
}

// isCoveredByPathRule reports whether an allow rule such as Read(.env) covers a dangerous file access.
func (e *evaluator) isCoveredByPathRule(f *danger.Finding) bool {
	if f.File == nil || f.Coverage == catalog.NeverCovered {
		return false
	}
	if f.ID == catalog.DangerOutsideWorkspace {
		return e.findPathAllowRule(f.File) != ""
	}
	text := e.findInToolAllowRules(func(rules *toolrule.AllowRules) string {
		return rules.FindAccessNamed(&f.File.Access, e.getPathRuleBase(), &e.result.Budget)
	})
	return text != ""
}
