package main

import (
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/permission/permission"
	"github.com/permission/permission/store"
)

// A ruleChange is an edit to one rule, as --json prints it.
type ruleChange struct {
	Action   string          `json:"action"`
	Board    string          `json:"board,omitempty"`
	Group    store.Group     `json:"group"`
	Rule     string          `json:"rule"`
	Message  string          `json:"message,omitempty"`
	Findings []store.Finding `json:"findings"`
}

func (a *app) newSetLevelCommand(level permission.Level) *cobra.Command {
	var message string
	var cmd *cobra.Command
	short := fmt.Sprintf("Put a rule on the %s list, and remove it from the others", level)
	cmd = a.newRuleEditCommand(level.String(), short, func(f *store.File, change *ruleChange) error {
		change.Group = inferGroup(change.Rule, change.Group)
		if err := f.SetLevel(a.board, change.Group, change.Rule, level); err != nil {
			return err
		}
		if !cmd.Flags().Changed("message") {
			return nil
		}
		change.Message = message
		return f.SetMessage(a.board, change.Group, change.Rule, message)
	})
	if level != permission.Allow {
		cmd.Flags().StringVar(&message, "message", "", "advice `TEXT` to add to the reason; empty removes it")
		cmd.Example += fmt.Sprintf("\n  permission rules %s npm --message 'Use pnpm.'", level)
	}
	return cmd
}

func (a *app) newRemoveRuleCommand() *cobra.Command {
	cmd := a.newRuleEditCommand("remove", "Remove a rule and its message", func(f *store.File, change *ruleChange) error {
		// The command lists are tried first, so that a tool rule misfiled there can be removed.
		err := a.removeRule(f, change.Group, change.Rule)
		if err != nil && inferGroup(change.Rule, change.Group) != change.Group {
			change.Group = store.Tools
			return a.removeRule(f, change.Group, change.Rule)
		}
		return err
	})
	cmd.ValidArgsFunction = a.completeRule
	return cmd
}

// removeRule also removes a message whose rule is no longer listed.
func (a *app) removeRule(f *store.File, group store.Group, rule string) error {
	err := f.Remove(a.board, group, rule)
	if rules := f.Rules(a.board, group); rules != nil && rules.Messages[rule] != "" {
		return f.SetMessage(a.board, group, rule, "")
	}
	return err
}

func (a *app) completeRule(cmd *cobra.Command, args []string, _ string) ([]cobra.Completion, cobra.ShellCompDirective) {
	config, err := a.loadConfigForDisplay()
	if err != nil || len(args) > 0 {
		return nil, cobra.ShellCompDirectiveNoFileComp
	}
	view := config.snapshot.View(a.board, config.env)
	rules := view.Commands.Rules
	if cmd.Flags().Changed("tool") {
		rules = view.Tools.Rules
	}
	var completions []cobra.Completion
	for _, rule := range rules {
		completions = append(completions, escapeControlChars(rule.Rule))
	}
	return completions, cobra.ShellCompDirectiveNoFileComp
}

func (a *app) newRuleEditCommand(action, short string, edit func(*store.File, *ruleChange) error) *cobra.Command {
	var isTool bool
	cmd := &cobra.Command{
		Use:               action + " RULE",
		Short:             short,
		Example:           fmt.Sprintf("  permission rules %[1]s 'git push'\n  permission rules %[1]s 'mcp__github__*'\n  permission rules %[1]s --tool WebSearch", action),
		Args:              requireOneArg,
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(_ *cobra.Command, args []string) error {
			change := ruleChange{Action: action, Board: a.board, Group: store.Commands, Rule: strings.TrimSpace(args[0])}
			if isTool {
				change.Group = store.Tools
			}
			if err := a.updateSettings(func(f *store.File) error { return edit(f, &change) }); err != nil {
				return err
			}
			return a.reportChange(change)
		},
	}
	cmd.Flags().BoolVar(&isTool, "tool", false, "RULE is a tool name or pattern; implied for MCP, path and domain rules")
	return cmd
}

// reportChange confirms a saved change, with the lint findings for its rule.
func (a *app) reportChange(change ruleChange) error {
	if config, err := a.loadConfig(); err != nil {
		a.printError(err.Error())
	} else {
		change.Findings = slices.DeleteFunc(config.snapshot.LintWith(config.env), func(f store.Finding) bool {
			isOtherBoard := f.Board != change.Board && f.Kind != store.DroppedBan
			return f.Rule != change.Rule || isOtherBoard
		})
	}
	change.Findings = ensureNonNil(change.Findings)
	return printResult(&a.output, change, func() {
		a.printLine("%s: %s %s", change.Group, change.Action, change.Rule)
		for _, finding := range change.Findings {
			a.printLine("note: %s", finding)
		}
	})
}
