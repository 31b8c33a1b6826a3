package main

import "github.com/permission/permission"

func (r *hookRun) writeReply(verdict hookVerdict) error {
	canAsk := r.call.EnforcesAsk && !r.isUnattended
	switch {
	case verdict.isApprovable && !r.leavesWorkspace(): // the prompt is how a host enforces the workspace boundary
		return r.call.WriteReply(r.stdout, permission.Allow, verdict.Reason())
	case !verdict.IsRestrictive():
		return r.call.WriteNeutralReply(r.stdout)
	case verdict.Level == permission.Ask && !canAsk:
		return r.call.WriteReply(r.stdout, permission.Deny, verdict.Reason()+" "+r.explainBlock()+" "+r.formatRemedy(verdict))
	}
	return r.call.WriteReply(r.stdout, verdict.Level, verdict.Reason())
}

func (r *hookRun) explainBlock() string {
	if r.isUnattended {
		return "The session is unattended, so the call is blocked."
	}
	return r.call.Host.Title + " cannot ask reliably in this session, so the call is blocked."
}

func (r *hookRun) formatRemedy(verdict hookVerdict) string {
	grants := verdict.config.suggest(verdict.Request)
	if len(grants) == 0 {
		return "No allow rule would let it through; the user can do it by hand."
	}
	settingsPath := ""
	if r.location.isNamed {
		settingsPath = r.location.path // the user's shell may lack the host's variables
	}
	remedy := "To allow it"
	if dangers := formatCoveredDangers(grants[0].Covers); dangers != "" {
		remedy += " with a rule that " + dangers
	}
	return remedy + ", the user can run: " + verdict.config.formatGrantCommand(grants[0], settingsPath)
}
