package permission

import (
	"cmp"

	"github.com/permission/permission/internal/ruletext"
)

// This file has shortcuts for the most frequent requests. None changes a decision, which shortcuts_test.go checks.

func (r *Request) needsAnalysis() bool { return r.Command != "" || len(r.Argv) > 0 || r.hasResources() }

func (r *Request) hasResources() bool { return len(r.Reads)+len(r.Writes) > 0 || r.URL != "" }

// hasOnlyToolName reports whether the request can be decided by its tool's name alone.
func (r *Request) hasOnlyToolName() bool {
	return r.Tool != "" && r.Tool != shellTool && len(r.Tool)+len(r.Server) <= ruletext.MaxLength && !r.needsAnalysis()
}

// evaluateToolName is [evaluator.decideTool] for a request that has no command, file or address.
func evaluateToolName(req *Request, global *Lists, board *Override, env *Env) (decision Decision) {
	var rules effectiveRules
	rules.resolve(global, board, env)
	var r restriction
	rules.considerToolName(&r, req.Tool, req.Server)
	if r.isFound() {
		decision = r.toDecision()
	} else if text := rules.tools.allow.FindName(req.Tool, req.Server); text != "" {
		decision = Decision{Level: Allow, Source: SourceAllowList, Rule: text, Part: req.Tool, Board: rules.tools.isBoard}
	} else {
		decision = Decision{Level: Ask, Source: SourceUnlisted, Part: req.Tool}
	}
	rules.applyFailClosed(&decision)
	return decision
}

// isUnrestrictedShell reports whether the request's tool is the shell tool, and no rule could stop that.
func (e *evaluator) isUnrestrictedShell() bool {
	req := &e.request
	return cmp.Or(req.Tool, shellTool) == shellTool && req.Server == "" && !req.hasResources() &&
		!e.tools.restrictions.HasNameRules() && !e.managed.tools.restrictions.HasNameRules()
}
