package hook

import (
	"slices"

	"github.com/permission/permission"
)

// An approval says which allow decisions may skip the host's prompt. A smaller one permits less.
type approval uint8

const (
	approveNothing approval = iota
	approveAllowRules
	approveAllowRulesAndBaseline
)

func (h *Host) findApproval(p *payload) approval {
	isPlanning := p.Mode == "plan" || p.Mode == "spec" // the user has asked for no changes
	switch {
	case p.Event != h.approvalEvent || isPlanning:
		return approveNothing
	case h.approvalLeavesSandbox:
		return approveAllowRules
	}
	return approveAllowRulesAndBaseline
}

// IsApprovable reports whether decision, which is for c.Request, may skip the host's prompt.
// What only the policy allows never does.
func (c *Call) IsApprovable(decision permission.Decision, explain func(permission.Request) []permission.Step) bool {
	if decision.Level != permission.Allow {
		return false
	}
	switch c.approval {
	case approveAllowRulesAndBaseline:
		return decision.Source == permission.SourceAllowList || decision.Source == permission.SourceBaseline
	case approveAllowRules:
		// The decision names an allow rule even if the baseline allows another of the commands.
		return decision.Source == permission.SourceAllowList && !slices.ContainsFunc(explain(c.Request), isAllowedByBaseline)
	}
	return false
}

func isAllowedByBaseline(step permission.Step) bool {
	return step.Decision.Source == permission.SourceBaseline
}
