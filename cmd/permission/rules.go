package main

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/permission/permission"
	"github.com/permission/permission/store"
)

var allLevels = []permission.Level{permission.Allow, permission.Ask, permission.Deny}

func (a *app) newRulesCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "rules",
		Short: "List the rules that apply, or change one",
		Example: `  permission rules
  permission rules deny 'git push'
  permission rules deny 'Read(*.pem)'
  permission rules allow --tool WebSearch
  permission rules remove --board web 'git push'`,
		Args: rejectUnknownSubcommand,
		RunE: func(*cobra.Command, []string) error { return a.listRules() },
	}
	for _, level := range allLevels {
		cmd.AddCommand(a.newSetLevelCommand(level))
	}
	cmd.AddCommand(a.newRemoveRuleCommand())
	return cmd
}

func (a *app) listRules() error {
	config, err := a.loadConfigForDisplay()
	if err != nil {
		return err
	}
	result := struct {
		store.View
		Managed store.ManagedView `json:"managed"`
	}{config.snapshot.View(a.board, config.env), config.managed.View()}
	return printResult(&a.output, result, func() {
		a.printManagedGroup(store.Commands, result.Managed.Commands)
		a.printManagedGroup(store.Tools, result.Managed.Tools)
		a.printGroup(store.Commands, result.Commands)
		a.printGroup(store.Tools, result.Tools)
		a.printLine("baseline: %s, %s", result.BaselineSource, formatCount(len(result.Baseline), "rule"))
		if len(result.DisabledDangers) > 0 {
			a.printLine("disabled dangers: %s", strings.Join(result.DisabledDangers, ", "))
		}
		a.printLine("policy: %s", config.env.Policy())
	})
}

func (a *app) printManagedGroup(group store.Group, rules []store.RuleView) {
	if len(rules) > 0 {
		a.printLine("managed %s: %s, read-only, from %s", group, formatCount(len(rules), "rule"), a.managedPath)
		a.printRules(rules)
	}
}

func (a *app) printGroup(group store.Group, view store.GroupView) {
	ruleCount := formatCount(len(view.Rules), "rule")
	globalRuleCount := formatCount(view.GlobalRules, "global rule")
	switch {
	case a.board == store.Global:
		a.printLine("%s: %s", group, ruleCount)
	case view.Overridden:
		a.printLine("%s: overridden, %s instead of %s", group, ruleCount, globalRuleCount)
	default:
		a.printLine("%s: inherited, %s", group, globalRuleCount)
	}
	a.printRules(view.Rules)
}

func (a *app) printRules(rules []store.RuleView) {
	for _, rule := range rules {
		text := rule.Rule
		switch {
		case rule.ShadowedByManaged:
			text += fmt.Sprintf("  [listed as %s, but the managed rule %q wins]", rule.Level, rule.ShadowedBy)
		case rule.ShadowedBy != "":
			text += fmt.Sprintf("  [listed as %s, but %q wins]", rule.Level, rule.ShadowedBy)
		case len(rule.Covers) > 0:
			text += "  [" + formatCoveredDangers(rule.Covers) + "]"
		}
		if rule.Message != "" {
			text += "  [message: " + rule.Message + "]"
		}
		a.printLevelLine("  ", rule.Effective, text)
	}
}
