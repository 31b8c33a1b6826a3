package store

import "github.com/permission/permission"

// A View is what a settings screen shows for the global lists or for one board.
// [Managed.View] lists the managed rules that apply in addition.
type View struct {
	Commands        GroupView                 `json:"commands"`
	Tools           GroupView                 `json:"tools"`
	Baseline        []string                  `json:"baseline"`
	BaselineSource  permission.BaselineSource `json:"baseline_source"`
	DisabledDangers []string                  `json:"disabled_dangers,omitempty"` // the saved ids that take effect
}

// A GroupView is one group as it applies on a board.
type GroupView struct {
	Overridden  bool       `json:"overridden"`   // false for an inherited group, and in the global view
	GlobalRules int        `json:"global_rules"` // the number of rules in the global group
	Rules       []RuleView `json:"rules"`        // the rules that apply: deny, ask, then allow
}

// A RuleView is one rule with its effective level.
type RuleView struct {
	Rule              string           `json:"rule"`
	Level             permission.Level `json:"level"`                         // the list that it is on
	Effective         permission.Level `json:"effective"`                     // stricter than Level if it is shadowed
	ShadowedBy        string           `json:"shadowed_by,omitempty"`         // the stricter rule
	ShadowedByManaged bool             `json:"shadowed_by_managed,omitempty"` // that rule is a managed one
	Message           string           `json:"message,omitempty"`             // the advice of a deny or ask rule
	Covers            []string         `json:"covers,omitempty"`              // ids of the dangers that an allow rule stops from asking
}

// View describes the settings that apply on a board. A managed rule in env can shadow a saved rule.
func (s *Snapshot) View(board string, env permission.Env) View {
	view := View{
		Commands:        s.buildGroupView(board, Commands, env),
		Tools:           s.buildGroupView(board, Tools, env),
		DisabledDangers: s.file.listEffectiveDisabledDangers(),
	}
	view.Baseline, view.BaselineSource = permission.BaselineInForce(s.file.Baseline, env)
	return view
}

func (s *Snapshot) buildGroupView(board string, group Group, env permission.Env) GroupView {
	rules := listRuleViews(s.file.getEffectiveRules(board, group))
	for index, rule := range rules {
		rules[index] = s.ViewRule(board, group, rule.Level, rule.Rule, env)
	}
	return GroupView{
		Overridden:  s.file.Overrides(board, group),
		GlobalRules: countRules(*s.file.Rules(Global, group)),
		Rules:       rules,
	}
}

// ViewRule describes one rule at level on a board, whether or not it is listed.
func (s *Snapshot) ViewRule(board string, group Group, level permission.Level, rule string, env permission.Env) RuleView {
	view := newRuleView(s.file.getEffectiveRules(board, group), level, rule)
	if level == permission.Deny {
		return view // nothing is stricter
	}
	decision, found := s.findShadowingRule(board, group, rule, level, env)
	switch {
	case found && decision.Level < level:
		view.Effective = decision.Level
		view.ShadowedBy = decision.Rule
		view.ShadowedByManaged = decision.Managed
	case level == permission.Allow && (group == Commands || IsToolRule(rule)):
		view.Covers = permission.Covers(rule)
	}
	return view
}

func newRuleView(rules *permission.Rules, level permission.Level, rule string) RuleView {
	view := RuleView{Rule: rule, Level: level, Effective: level}
	if level != permission.Allow {
		view.Message = rules.Messages[rule]
	}
	return view
}

// listRuleViews lists rules at their own levels, strictest first.
func listRuleViews(rules *permission.Rules) []RuleView {
	views := make([]RuleView, 0, countRules(*rules))
	for _, level := range levels {
		for _, rule := range *rules.At(level) {
			views = append(views, newRuleView(rules, level, rule))
		}
	}
	return views
}
