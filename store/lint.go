package store

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/permission/permission"
)

// A Kind is a kind of lint finding.
type Kind string

// The kinds of finding.
const (
	Shadowed       Kind = "shadowed"        // a stricter rule matches everything that this one does
	Repeated       Kind = "repeated"        // the list already has this rule
	NeverMatches   Kind = "never-matches"   // it compiles, but cannot match what it appears to
	CoversDanger   Kind = "covers-danger"   // an allow rule that stops dangers from asking
	RunsAnything   Kind = "runs-anything"   // an allowed shell, interpreter or wrapper
	DroppedBan     Kind = "dropped-ban"     // a global deny rule that a board's override lacks
	NarrowWildcard Kind = "narrow-wildcard" // a ** that matches only one path segment
	AbsolutePath   Kind = "absolute-path"   // a path rule that was probably meant to be relative
	UnusedMessage  Kind = "unused-message"  // a message without a deny or ask rule
	IgnoredDanger  Kind = "ignored-danger"  // an id in disabledDangers that cannot be disabled
)

// A Finding is an entry that probably does not do what its author meant.
type Finding struct {
	Kind    Kind     `json:"kind"`
	Board   string   `json:"board,omitempty"`
	List    string   `json:"list"` // such as "commands.allow", "tools.messages" or "baseline"
	Rule    string   `json:"rule"`
	Message string   `json:"message"`           // a clause that follows the rule
	Dangers []string `json:"dangers,omitempty"` // their ids, for CoversDanger
}

// String returns the finding as one line.
func (f Finding) String() string {
	return fmt.Sprintf("%s: %q %s", formatListName(f.Board, f.List), f.Rule, f.Message)
}

// Lint returns the findings for the global lists, the saved baseline, the disabled
// dangers and each board's overrides, in that order. Invalid rules are errors, not findings.
func (s *Snapshot) Lint() []Finding { return s.LintWith(permission.Env{}) }

// LintWith is [Snapshot.Lint], and also reports the rules that a managed rule in env shadows.
func (s *Snapshot) LintWith(env permission.Env) []Finding {
	findings := slices.Concat(s.lintBoard(Global, env), s.lintBaseline(), s.lintDisabledDangers())
	for _, board := range s.file.BoardNames() {
		findings = append(findings, s.lintBoard(board, env)...)
	}
	return findings
}

func (s *Snapshot) lintBoard(board string, env permission.Env) []Finding {
	var findings []Finding
	for _, group := range groups {
		rules := s.file.Rules(board, group)
		if rules == nil {
			continue
		}
		findings = slices.Concat(findings,
			lintRules(group, s.buildGroupView(board, group, env).Rules),
			lintMessages(group, rules),
			s.lintDroppedDenyRules(board, group))
	}
	for index := range findings {
		findings[index].Board = board
	}
	return findings
}

func (s *Snapshot) lintBaseline() []Finding {
	findings := lintRules(Commands, listRuleViews(&permission.Rules{Allow: s.file.Baseline}))
	for index := range findings {
		findings[index].List = "baseline"
	}
	return findings
}

// lintRules returns at most one finding for each rule.
func lintRules(group Group, rules []RuleView) []Finding {
	type identity struct {
		level permission.Level
		key   string
	}
	firstRules := map[identity]string{}
	var findings []Finding
	for _, rule := range rules {
		var finding Finding
		id := identity{rule.Level, group.getRuleKey(rule.Rule, rule.Level)}
		if first, isRepeated := firstRules[id]; isRepeated {
			finding = Finding{Kind: Repeated, Message: fmt.Sprintf("repeats %q", first)}
		} else {
			firstRules[id] = rule.Rule
			finding = lintRule(group, rule)
		}
		if finding.Kind != "" {
			finding.List = group.formatListKey(rule.Level)
			finding.Rule = rule.Rule
			findings = append(findings, finding)
		}
	}
	return findings
}

// lintRule returns the first problem of rule, or the zero Finding.
func lintRule(group Group, rule RuleView) Finding {
	if problem := findMatchProblem(group, rule.Level, rule.Rule); problem != nil {
		return Finding{Kind: NeverMatches, Message: problem.cause + "; " + problem.fix}
	}
	isAllow := rule.Level == permission.Allow
	switch {
	case rule.ShadowedByManaged:
		return Finding{Kind: Shadowed, Message: fmt.Sprintf("has no effect: the managed %s rule %q wins", rule.Effective, rule.ShadowedBy)}
	case rule.ShadowedBy != "":
		return Finding{Kind: Shadowed, Message: fmt.Sprintf("has no effect: the %s rule %q wins", rule.Effective, rule.ShadowedBy)}
	case isAllow && group == Tools && rule.Rule == "Bash":
		return Finding{Kind: NeverMatches, Message: "allows no command: only the command lists do"}
	case isAllow && group == Commands && permission.RunsAnything(rule.Rule):
		return Finding{Kind: RunsAnything, Message: "can run any code; add the script or subcommand that you mean"}
	case len(rule.Covers) > 0:
		return Finding{Kind: CoversDanger, Message: "stops these dangers from asking: " + strings.Join(rule.Covers, ", "), Dangers: rule.Covers}
	case group == Tools:
		return lintAbsolutePath(rule.Rule)
	case isAllow && strings.Contains(rule.Rule, "**"):
		return Finding{Kind: NarrowWildcard, Message: "matches one path segment for **, as it does for *; add a rule for each depth"}
	}
	return Finding{}
}

func lintMessages(group Group, rules *permission.Rules) []Finding {
	unused := maps.Clone(rules.Messages)
	for _, rule := range listRestrictions(rules) {
		delete(unused, rule)
	}
	var findings []Finding
	for _, rule := range slices.Sorted(maps.Keys(unused)) {
		findings = append(findings, Finding{
			Kind: UnusedMessage, List: string(group) + ".messages", Rule: rule,
			Message: "has a message, but no deny or ask rule is written exactly like it",
		})
	}
	return findings
}

func (s *Snapshot) lintDroppedDenyRules(board string, group Group) []Finding {
	if board == Global {
		return nil
	}
	isKept := map[string]bool{}
	for _, rule := range s.file.Rules(board, group).Deny {
		isKept[group.getRuleKey(rule, permission.Deny)] = true
	}
	var findings []Finding
	for _, rule := range s.file.Rules(Global, group).Deny {
		if isKept[group.getRuleKey(rule, permission.Deny)] {
			continue
		}
		decision, found := s.findShadowingRule(board, group, rule, permission.Deny, permission.Env{})
		if !found || decision.Level != permission.Deny {
			findings = append(findings, Finding{
				Kind: DroppedBan, List: group.formatListKey(permission.Deny), Rule: rule,
				Message: "is denied globally, but not by this board's override",
			})
		}
	}
	return findings
}

func (s *Snapshot) lintDisabledDangers() []Finding {
	var findings []Finding
	for _, id := range s.file.DisabledDangers {
		if err := ValidateDisabledDanger(id); err != nil {
			findings = append(findings, Finding{Kind: IgnoredDanger, List: "disabledDangers", Rule: id, Message: "is ignored: " + err.Error()})
		}
	}
	return findings
}
