package permission

import (
	"errors"
	"fmt"
	"maps"

	"github.com/permission/permission/internal/catalog"
	"github.com/permission/permission/internal/rule"
	"github.com/permission/permission/internal/ruletext"
	"github.com/permission/permission/internal/toolrule"
)

// Rules are one group's three lists. Deny beats ask, and ask beats allow.
type Rules struct {
	Allow []string `json:"allow,omitempty"`
	Ask   []string `json:"ask,omitempty"`
	Deny  []string `json:"deny,omitempty"`
	// Messages maps a deny or ask rule, as written, to advice that [Decision.Reason] appends.
	Messages map[string]string `json:"messages,omitempty"`
}

// At returns the list for a level, to read or to change.
func (r *Rules) At(level Level) *[]string {
	switch level {
	case Allow:
		return &r.Allow
	case Ask:
		return &r.Ask
	default:
		return &r.Deny
	}
}

// Settings are the global lists as they are stored.
type Settings struct {
	Commands Rules `json:"commands"`
	Tools    Rules `json:"tools"`
	// Baseline replaces the environment's and the built-in one. Nil means "not saved", and empty means "saved as empty".
	Baseline []string `json:"baseline,omitzero"`
	// DisabledDangers lists the ids of built-in dangers that do not ask. Those that protect the gate cannot be disabled.
	DisabledDangers []string `json:"disabledDangers,omitempty"`
}

// Lists are compiled [Settings]. They are immutable and safe for concurrent use.
type Lists struct {
	commands        commandRules
	tools           toolRules
	baseline        *rule.AllowIndex // nil if not saved
	disabledDangers []string
	isInvalid       bool
}

// groupInfo is what a decision says about the group that its rule is in.
type groupInfo struct {
	messages  map[string]string
	isBoard   bool
	isManaged bool
}

type commandRules struct {
	groupInfo
	restrictions rule.RestrictionIndex
	allow        rule.AllowIndex
}

type toolRules struct {
	groupInfo
	restrictions toolrule.Restrictions
	allow        toolrule.AllowRules
}

// restrictsResources reports whether there is a deny or ask rule for a path or a domain.
func (r *toolRules) restrictsResources() bool {
	return r.restrictions.HasPathRules() || r.restrictions.HasDomainRules()
}

// Compile prepares settings for [Evaluate]. Its error joins a [RuleError] for every invalid rule. If it returns an
// error, the returned lists still enforce the valid deny and ask rules, and every other request asks.
func Compile(s Settings) (*Lists, error) {
	var c compiler
	return c.compileLists(s), errors.Join(c.errs...)
}

// BansOnly returns lists that enforce only the deny and ask rules of l, and under which every other request asks.
// Use it on the last valid lists when newer ones cannot be read.
func (l *Lists) BansOnly() *Lists {
	var restricted Lists
	if l != nil {
		restricted = *l
	}
	restricted.isInvalid = true
	return &restricted
}

// A RuleError reports a rule or a variable that cannot be used.
type RuleError struct {
	List  string // such as "commands.deny", "baseline" or "REV0_CMD_POLICY"
	Index int    // in the list, from 0; -1 if a variable's whole value is invalid
	Rule  string
	Cause string
	Fix   string
}

func (e *RuleError) Error() string {
	location := e.List
	if e.Index >= 0 {
		location = fmt.Sprintf("%s[%d]", e.List, e.Index)
	}
	return fmt.Sprintf("%s: %s: %s; %s", location, quote(e.Rule), e.Cause, e.Fix)
}

// A compiler collects every error, so that one pass reports them all.
type compiler struct {
	listPrefix string // of each error's List
	errs       []error
}

func (c *compiler) compileLists(s Settings) *Lists {
	lists := new(Lists)
	c.compileCommands(&lists.commands, s.Commands)
	c.compileTools(&lists.tools, s.Tools)
	lists.baseline = c.compileBaseline("baseline", s.Baseline)
	c.addRules("disabledDangers", s.DisabledDangers, lists.disableDanger)
	lists.isInvalid = len(c.errs) > 0
	return lists
}

func (c *compiler) compileCommands(compiled *commandRules, rules Rules) {
	compiled.messages = maps.Clone(rules.Messages)
	compiled.allow.Grow(len(rules.Allow))
	compiled.restrictions.Grow(len(rules.Ask) + len(rules.Deny))
	c.addRules("commands.allow", rules.Allow, compiled.allow.Add)
	c.addRestrictions("commands", rules, compiled.restrictions.Add)
}

func (c *compiler) compileTools(compiled *toolRules, rules Rules) {
	compiled.messages = maps.Clone(rules.Messages)
	c.addRules("tools.allow", rules.Allow, compiled.allow.Add)
	c.addRestrictions("tools", rules, compiled.restrictions.Add)
}

func (c *compiler) addRestrictions(group string, rules Rules, add func(text string, denies bool) *ruletext.SyntaxError) {
	c.addRules(group+".ask", rules.Ask, func(text string) *ruletext.SyntaxError { return add(text, false) })
	c.addRules(group+".deny", rules.Deny, func(text string) *ruletext.SyntaxError { return add(text, true) })
}

func (c *compiler) addRules(listName string, rules []string, add func(text string) *ruletext.SyntaxError) {
	for i, text := range rules {
		c.report(listName, i, text, add(text))
	}
}

func (c *compiler) report(listName string, index int, text string, err *ruletext.SyntaxError) {
	if err != nil {
		c.errs = append(c.errs, &RuleError{List: c.listPrefix + listName, Index: index, Rule: text, Cause: err.Cause, Fix: err.Fix})
	}
}

func (l *Lists) disableDanger(id string) *ruletext.SyntaxError {
	switch spec := catalog.FindDanger(id); {
	case spec == nil:
		return &ruletext.SyntaxError{Cause: "no danger has this id", Fix: `use an id that "permission dangers" lists`}
	case spec.Reach == catalog.Gate:
		return &ruletext.SyntaxError{Cause: "this danger protects the gate itself and cannot be disabled", Fix: "remove it"}
	}
	l.disabledDangers = append(l.disabledDangers, id)
	return nil
}
