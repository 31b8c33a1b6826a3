package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/permission/permission"
	"github.com/permission/permission/internal/claude"
	"github.com/permission/permission/internal/userfile"
	"github.com/permission/permission/store"
)

const maxImportMiB = 16

func (a *app) newImportCommand() *cobra.Command {
	var isDryRun bool
	cmd := &cobra.Command{
		Use:   "import FILE",
		Short: "Add the rules of a Claude Code settings file",
		Long: `Add the rules of a Claude Code settings file. No allow rule is widened, and no rule
of yours is relaxed. Each rule without an exact equivalent is listed with the reason.`,
		Example: "  permission import --dry-run ~/.claude/settings.json\n  permission import .claude/settings.local.json",
		Args:    reportUsage(cobra.ExactArgs(1)),
		RunE:    func(_ *cobra.Command, args []string) error { return a.importFile(args[0], isDryRun) },
	}
	cmd.Flags().BoolVar(&isDryRun, "dry-run", false, "show the result and save nothing")
	return cmd
}

func (a *app) importFile(path string, isDryRun bool) error {
	text, err := userfile.Read(path, maxImportMiB)
	if err != nil {
		return err
	}
	rules, err := claude.Read(text, detectClaudeScope(path))
	if err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	config, err := a.addImportedRules(rules, isDryRun)
	if err != nil {
		return err
	}
	noteShadowedRules(rules, config)
	return printResult(&a.output, ensureNonNil(rules), func() { a.printImport(rules, isDryRun) })
}

func detectClaudeScope(path string) claude.Scope {
	home, err := os.UserHomeDir()
	if err == nil && filepath.Dir(makeAbsolute(path)) == filepath.Join(home, ".claude") {
		return claude.UserScope
	}
	return claude.ProjectScope
}

// addImportedRules returns the config with rules added, and saves them unless isDryRun.
func (a *app) addImportedRules(rules []claude.Rule, isDryRun bool) (config, error) {
	var imported permission.Settings
	for _, rule := range rules {
		rule.AddTo(&imported)
	}
	addRules := func(f *store.File) error {
		return errors.Join(f.Add(a.board, store.Commands, imported.Commands), f.Add(a.board, store.Tools, imported.Tools))
	}
	if isDryRun {
		config, err := a.loadConfigForDisplay()
		if err != nil {
			return config, err
		}
		config.snapshot, err = config.snapshot.Preview(addRules)
		return config, a.addOverrideHint(err)
	}
	if err := a.updateSettings(addRules); err != nil {
		return config{}, err
	}
	config, err := a.loadConfig()
	if err != nil {
		return config, fmt.Errorf("the rules were saved, but the settings have an error:\n%w", err)
	}
	return config, nil
}

// noteShadowedRules adds a note to each rule that a stricter rule in config overrides.
func noteShadowedRules(rules []claude.Rule, config config) {
	for index, rule := range rules {
		if rule.IsOmitted() {
			continue
		}
		group, text := store.Commands, rule.Command
		if rule.Tool != "" {
			group, text = store.Tools, rule.Tool
		}
		if view := config.snapshot.ViewRule(config.board, group, rule.Level, text, config.env); view.ShadowedBy != "" {
			rules[index].Note = fmt.Sprintf("no effect: the %s rule %q wins", view.Effective, view.ShadowedBy)
		}
	}
}

func (a *app) printImport(rules []claude.Rule, isDryRun bool) {
	var omitted []claude.Rule
	partialCount := 0
	for _, rule := range rules {
		if rule.Partial {
			partialCount++
		}
		if rule.IsOmitted() {
			omitted = append(omitted, rule)
		} else {
			a.printLevelLine("", rule.Level, formatImportedRule(rule))
		}
	}
	if len(omitted) > 0 {
		a.printLine("left out:")
	}
	for _, rule := range omitted {
		a.printLevelLine("  ", rule.Level, fmt.Sprintf("%s  [%s]", rule.Source, rule.Note))
	}
	verb := "imported"
	if isDryRun {
		verb = "would import"
	}
	a.printLine("%s %d of %s", verb, len(rules)-len(omitted), formatCount(len(rules), "rule"))
	if partialCount > 0 {
		a.printLine("keep in Claude Code's own settings: %s left out or narrower here", formatCount(partialCount, "deny or ask rule"))
	}
}

func formatImportedRule(rule claude.Rule) string {
	text := rule.Command
	if rule.Tool != "" {
		text = "tool " + rule.Tool
	}
	if rule.Note != "" {
		text += fmt.Sprintf("  [from %s; %s]", rule.Source, rule.Note)
	}
	return text
}
