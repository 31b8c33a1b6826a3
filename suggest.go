package permission

import (
	"cmp"
	"slices"
	"strings"

	"github.com/permission/permission/internal/analysis"
	"github.com/permission/permission/internal/catalog"
	"github.com/permission/permission/internal/danger"
	"github.com/permission/permission/internal/suggest"
	"github.com/permission/permission/internal/toolrule"
)

// maxGrantRules is more than a person can check before pressing a button.
const maxGrantRules = 32

// Suggest returns the "Always allow" choices for a request that asks, narrowest first. Once one is saved, the same
// request is allowed. If no rule that is safe to save can do that, there are none, and the host approves once.
func Suggest(req Request, global *Lists, board *Override, env Env) []Grant {
	var grants []Grant
	evaluate(&req, global, board, &env, func(e *evaluator, decision Decision) {
		if decision.Level == Ask {
			grants = e.suggestGrants()
		}
	})
	return grants
}

// proposals are the rules that could allow the parts of a request that ask.
type proposals struct {
	commands, tools []suggest.Proposal
	toolName        string // a rule for a whole tool that path or domain rules are also proposed for
	dangerIDs       []string
	asking          []*outcome
}

func (e *evaluator) suggestGrants() []Grant {
	p, canAllow := e.collectProposals()
	if !canAllow {
		return nil
	}
	candidates := []Grant{{}, {Family: true}}
	for i := range candidates {
		candidate := &candidates[i]
		candidate.Commands = selectRules(p.commands, candidate.Family)
		candidate.Tools = selectRules(p.tools, candidate.Family)
	}
	if p.toolName != "" {
		candidates = append(candidates, Grant{Commands: candidates[1].Commands, Tools: []string{p.toolName}, Family: true})
	}

	var grants []Grant
	for _, grant := range candidates {
		isRepeated := func(other Grant) bool { return slices.Equal(other.listRules(), grant.listRules()) }
		if slices.ContainsFunc(grants, isRepeated) || !e.allowsAll(grant, p.asking) {
			continue
		}
		grant.Commands = e.dropRedundantRules(grant, p.asking)
		if !slices.ContainsFunc(grants, isRepeated) {
			grant.Label, grant.Covers = grant.formatLabel(), listCoveredDangers(grant, p.dangerIDs)
			grants = append(grants, grant)
		}
	}
	return grants
}

func selectRules(proposals []suggest.Proposal, isWide bool) (rules []string) {
	for _, proposal := range proposals {
		if isWide {
			rules = appendMissing(rules, cmp.Or(proposal.Wide, proposal.Narrow))
		} else {
			rules = appendMissing(rules, proposal.Narrow)
		}
	}
	return rules
}

// collectProposals reports false if something asks that no allow rule can change, or if too many rules are needed.
func (e *evaluator) collectProposals() (p proposals, canAllow bool) {
	for i := range e.outcomes {
		outcome := &e.outcomes[i]
		if outcome.Level == Ask {
			p.asking = append(p.asking, outcome)
		}
		if outcome.Source == SourceDanger {
			p.dangerIDs = appendMissing(p.dangerIDs, outcome.Rule)
		}
	}
	var previous *analysis.Command
	for _, outcome := range p.asking {
		switch c := outcome.command; {
		case outcome.Source != SourceDanger && outcome.Source != SourcePolicy && outcome.Source != SourceUnlisted:
			return p, false
		case c == nil && outcome.getDetail().cause == causeDangerPattern:
			return p, false
		case c == nil:
			e.proposeForTool(&p)
		case previous == nil || !isSameInvocation(c, previous):
			e.proposeForCommand(&p, c, outcome.Decision)
			previous = c
		}
		if len(p.commands)+len(p.tools) > maxGrantRules {
			return p, false
		}
	}
	return p, true
}

func isSameInvocation(a, b *analysis.Command) bool {
	return a.Relation == analysis.TopLevel && b.Relation == analysis.TopLevel && a.Dir == b.Dir && a.Text == b.Text && slices.Equal(a.Words, b.Words)
}

func (e *evaluator) proposeForCommand(p *proposals, c *analysis.Command, decision Decision) {
	findings := e.proposePathRules(p, e.listUncoveredFindings(c))
	var proposal suggest.Proposal
	switch {
	case c.Project != nil:
		proposal.Narrow = suggest.ForDangerousCommand(e.result, c.Outermost(), nil).Narrow
	case len(findings) > 0 || decision.getDetail().cause == causeDangerPattern:
		proposal = suggest.ForDangerousCommand(e.result, c, findings)
	case decision.Source == SourcePolicy || e.needsCommandRule(c):
		proposal = suggest.ForHarmlessCommand(e.result, c, p.dangerIDs)
	}
	if !slices.Contains(p.commands, proposal) {
		p.commands = append(p.commands, proposal)
	}
}

// needsCommandRule reports whether c would still ask if it had no danger.
func (e *evaluator) needsCommandRule(c *analysis.Command) bool {
	_, isAllowed := e.findAllowRule(c)
	return e.requiresAllowRule(c) && !isAllowed && e.applyBaselineOrPolicy(c).Level == Ask
}

// proposePathRules proposes a path rule for each finding whose danger is an everyday one, and returns the others.
func (e *evaluator) proposePathRules(p *proposals, findings []danger.Finding) []danger.Finding {
	hasCommandDanger := slices.ContainsFunc(findings, func(f danger.Finding) bool { return f.File == nil })
	return slices.DeleteFunc(findings, func(f danger.Finding) bool {
		p.dangerIDs = appendMissing(p.dangerIDs, f.ID)
		if f.File == nil || f.ID != catalog.DangerOutsideWorkspace && f.ID != catalog.DangerDotenvFile {
			return false
		}
		if hasCommandDanger && f.File.HasWord {
			return false // the command rule states the file
		}
		e.proposePathRule(p, f.File, f.ID == catalog.DangerOutsideWorkspace)
		return true
	})
}

func (e *evaluator) proposePathRule(p *proposals, file *analysis.File, offersDirectory bool) {
	var proposal suggest.Proposal
	proposal.Narrow, proposal.Wide = toolrule.SuggestPathRules(&file.Access, e.getPathRuleBase().Path)
	if !offersDirectory {
		proposal.Wide = ""
	}
	if len(p.tools) <= maxGrantRules && !slices.Contains(p.tools, proposal) {
		p.tools = append(p.tools, proposal)
	}
}

func (e *evaluator) proposeForTool(p *proposals) {
	tool := e.getToolCall()
	if others := e.proposePathRules(p, e.listUncoveredToolFindings(tool.Files)); len(others) > 0 {
		return // a protected path is approved once
	}
	if _, isAllowed := e.findToolAllowRule(&tool); isAllowed || e.runsCommands() && !toolrule.IsMCP(tool.name, tool.server) {
		return
	}
	byName := suggest.ForTool(tool.name, tool.server)
	if toolrule.IsMCP(tool.name, tool.server) || len(tool.Files)+len(tool.URLs) == 0 || len(tool.Files) > maxGrantRules {
		p.tools = append(p.tools, byName)
		return
	}
	p.toolName = byName.Narrow
	for i := range tool.Files {
		if file := &tool.Files[i]; !e.isAlsoWritten(file, tool.Files) {
			e.proposePathRule(p, file, len(p.dangerIDs) == 0)
		}
	}
	for _, url := range tool.URLs {
		p.tools = append(p.tools, suggest.Proposal{Narrow: toolrule.SuggestDomainRule(url.Address)})
	}
}

// allowsAll decides the outcomes again with a grant's rules added, and reports whether none asks any more.
func (e *evaluator) allowsAll(grant Grant, asking []*outcome) bool {
	candidateRules, err := Compile(Settings{Commands: Rules{Allow: grant.Commands}, Tools: Rules{Allow: grant.Tools}})
	if err != nil || len(grant.listRules()) == 0 {
		return false
	}
	e.candidateRules = candidateRules
	defer func() { e.candidateRules = nil }()
	for _, outcome := range asking {
		var decision Decision
		isDecided := false
		if outcome.command == nil {
			decision, isDecided = e.decideRequestTool()
		} else {
			decision, isDecided = e.decideCommand(outcome.command)
		}
		if isDecided && decision.Level != Allow {
			return false
		}
	}
	return !e.isOverBudget()
}

// dropRedundantRules returns the grant's command rules without those that another one makes unnecessary.
// Only a rule that is part of another, or contains one, can be. The shorter is the wider, so it is dropped first.
func (e *evaluator) dropRedundantRules(grant Grant, asking []*outcome) []string {
	for _, text := range slices.SortedStableFunc(slices.Values(grant.Commands), func(a, b string) int { return len(a) - len(b) }) {
		without := grant
		without.Commands = slices.DeleteFunc(slices.Clone(grant.Commands), func(other string) bool { return other == text })
		overlaps := func(other string) bool { return strings.Contains(other, text) || strings.Contains(text, other) }
		if slices.ContainsFunc(without.Commands, overlaps) && e.allowsAll(without, asking) {
			grant = without
		}
	}
	return grant.Commands
}

// listCoveredDangers returns the dangers that asked, and the others that the grant's rules cover.
func listCoveredDangers(grant Grant, askedIDs []string) []string {
	ids := slices.Clone(askedIDs)
	for _, text := range grant.Commands {
		ids = append(ids, danger.ListCovered(text)...)
	}
	for _, text := range grant.Tools {
		ids = append(ids, danger.ListCoveredByPathRule(text)...)
	}
	slices.Sort(ids)
	return slices.Compact(ids)
}
