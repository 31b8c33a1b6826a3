package permission

import (
	"github.com/permission/permission/internal/rule"
	"github.com/permission/permission/internal/shell"
)

// effectiveRules is everything that applies to one request.
type effectiveRules struct {
	*config
	commands        *commandRules
	tools           *toolRules
	managed         *Lists
	candidateRules  *Lists           // the allow rules of a grant that [Suggest] is checking, or nil
	baseline        *rule.AllowIndex // nil for the built-in one
	disabledDangers []string
	gatePaths       []string
	isInvalid       bool
}

var (
	emptyLists    Lists
	emptyOverride Override
)

// resolve selects each group from the board or the global lists, and the baseline from the lists or env.
func (r *effectiveRules) resolve(global *Lists, board *Override, env *Env) {
	global, board = getOr(global, &emptyLists), getOr(board, &emptyOverride)
	r.config = env.getConfig()
	r.commands = getOr(board.commands, &global.commands)
	r.tools = getOr(board.tools, &global.tools)
	r.managed = getOr(env.managed, &emptyLists)
	r.baseline = getOr(global.baseline, r.config.baseline)
	r.disabledDangers = global.disabledDangers
	r.gatePaths = env.gatePaths
	r.isInvalid = global.isInvalid || board.isInvalid || r.config.isInvalid || r.managed.isInvalid
}

// getOr is [cmp.Or] for two pointers, without its cost of building a slice.
func getOr[T any](pointer, fallback *T) *T {
	if pointer == nil {
		return fallback
	}
	return pointer
}

// hasRestrictions reports whether a deny or ask rule could match a command.
func (r *effectiveRules) hasRestrictions() bool {
	return !r.commands.restrictions.IsEmpty() || !r.managed.commands.restrictions.IsEmpty() ||
		r.tools.restrictsResources() || r.managed.tools.restrictsResources()
}

// newFailClosedDecision returns the decision for a request whose evaluation did not finish: Deny if there is a deny
// rule, so that oversized input cannot turn Deny into Ask; otherwise Ask.
func (r *effectiveRules) newFailClosedDecision(cause shell.Cause, part string) Decision {
	decision := Decision{Level: Ask, Source: SourceUnreadable, Rule: string(cause), Part: part}
	if r.commands.restrictions.HasDenyRules() || r.managed.commands.restrictions.HasDenyRules() ||
		r.tools.restrictions.HasDenyRules() || r.managed.tools.restrictions.HasDenyRules() {
		decision.Level = Deny
	}
	return decision
}

// applyFailClosed changes decision if the settings have an error. Then only deny and ask rules still apply, and
// everything else asks.
func (r *effectiveRules) applyFailClosed(decision *Decision) {
	if r.isInvalid && decision.Level != Deny && decision.Source != SourceAskList {
		*decision = Decision{Level: Ask, Source: SourceInvalid, Part: decision.Part}
	}
}
