package permission

import (
	"github.com/permission/permission/internal/analysis"
	"github.com/permission/permission/internal/fspath"
	"github.com/permission/permission/internal/ruletext"
	"github.com/permission/permission/internal/shell"
)

// A restriction is the deny or ask rule that ranks highest among those found so far. The zero value is none.
type restriction struct {
	ruletext.Restriction
	group *groupInfo // of the rule
	part  string     // the tool, file or address that it matches
}

func (r *restriction) isFound() bool { return r.Text != "" }

func (r *restriction) isCertain() bool { return r.isFound() && !r.IsPossible }

// consider replaces r with found if that ranks higher. At the same level, a managed rule ranks higher.
func (r *restriction) consider(found ruletext.Restriction, group *groupInfo, part string) {
	if found.Text == "" {
		return
	}
	ranksHigher := found.Outranks(r.Restriction)
	if r.isFound() && found.Denies == r.Denies && found.IsPossible == r.IsPossible && group.isManaged != r.group.isManaged {
		ranksHigher = group.isManaged
	}
	if ranksHigher {
		*r = restriction{found, group, part}
	}
}

func (r *restriction) toDecision() Decision {
	d := Decision{Level: Ask, Source: SourceAskList, Rule: r.Text, Part: r.part, Board: r.group.isBoard, Managed: r.group.isManaged}
	detail := reasonDetail{message: r.group.messages[r.Text]}
	switch {
	case r.IsPossible:
		d.Source = SourceUnreadable
		detail.cause = causePossibleMatch
	case r.Denies:
		d.Level, d.Source = Deny, SourceDenyList
	}
	d.setDetail(detail)
	return d
}

// findCommandRestriction returns the deny or ask rule for a command, its files and its addresses.
func (e *evaluator) findCommandRestriction(c *analysis.Command) restriction {
	var r restriction
	for _, rules := range [...]*commandRules{e.commands, &e.managed.commands} {
		if rules.restrictions.IsEmpty() {
			continue
		}
		found := e.matcher.FindRestriction(&rules.restrictions, c)
		if found.IsPossible && (c.Mode >= analysis.Possible || ignoresUnknownWords(c)) {
			continue // neither the command nor the match is certain
		}
		found.IsPossible = found.IsPossible || found.Denies && c.Mode == analysis.Heuristic
		r.consider(found, &rules.groupInfo, "")
	}
	if len(c.Files)+len(c.URLs) > 0 {
		e.considerResources(&r, &c.Resources)
	}
	return r
}

// findToolRestriction returns the deny or ask rule for a tool's name, its files and its address.
func (e *evaluator) findToolRestriction(tool *toolCall) restriction {
	var r restriction
	e.considerToolName(&r, tool.name, tool.server)
	e.considerResources(&r, &tool.Resources)
	return r
}

// considerToolName matches a tool's name against the deny and ask rules.
func (r *effectiveRules) considerToolName(found *restriction, name, server string) {
	for _, group := range [...]*toolRules{r.tools, &r.managed.tools} {
		if group.restrictions.HasNameRules() {
			found.consider(group.restrictions.FindName(name, server), &group.groupInfo, name)
		}
	}
}

// considerResources matches files and addresses against the path and domain rules.
func (e *evaluator) considerResources(r *restriction, resources *analysis.Resources) {
	for _, rules := range [...]*toolRules{e.tools, &e.managed.tools} {
		for i := 0; i < len(resources.Files) && rules.restrictions.HasPathRules(); i++ {
			file := &resources.Files[i]
			r.consider(rules.restrictions.FindAccess(&file.Access, e.getPathRuleBase(), &e.result.Budget), &rules.groupInfo, file.Name)
		}
		for _, url := range resources.URLs {
			found := rules.restrictions.FindURL(url.Address)
			found.IsPossible = found.IsPossible || url.IsPossible
			r.consider(found, &rules.groupInfo, url.Address)
		}
	}
}

// getPathRuleBase returns the directory that relative path rules start from.
func (e *evaluator) getPathRuleBase() *fspath.AliasedPath {
	if e.request.Workspace == "" {
		return e.result.GetDir()
	}
	return e.result.GetWorkspace()
}

// findUnreadable returns a decision to ask if the text does not show what c runs, and that could matter.
func (e *evaluator) findUnreadable(c *analysis.Command) (Decision, bool) {
	var cause shell.Cause
	switch {
	case c.IsPastProjectLimit && e.hasRestrictions():
		cause = causeLimitExceeded
	case c.Mode >= analysis.Possible, c.Project != nil:
	case c.Unreadable != "" && (e.hasRestrictions() || !e.skipsBuiltinDangers || e.policy == Allowlist):
		cause = c.Unreadable
	case c.ArgMayContainCommand && e.hasRestrictions():
		cause = analysis.DynamicProgram
	}
	return Decision{Level: Ask, Source: SourceUnreadable, Rule: string(cause)}, cause != ""
}
