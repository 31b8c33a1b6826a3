package main

import (
	"errors"

	"github.com/spf13/cobra"

	"github.com/permission/permission"
	"github.com/permission/permission/store"
)

func (a *app) newBaselineCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "baseline",
		Short: "Show the baseline of everyday commands and where it comes from, or change it",
		Example: `  permission baseline
  permission baseline set ls cat 'git status'
  permission baseline reset`,
		Args: rejectUnknownSubcommand,
		RunE: func(*cobra.Command, []string) error { return a.printBaseline() },
	}
	var isEmpty bool
	set := &cobra.Command{
		Use:               "set PREFIX...",
		Short:             "Save a baseline, which replaces the built-in one and REV0_ALLOWED_CMD_PREFIXES",
		Example:           "  permission baseline set ls cat 'git status'\n  permission baseline set --empty",
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(_ *cobra.Command, prefixes []string) error {
			if isEmpty == (len(prefixes) > 0) {
				return errors.New("give either the prefixes, each in quotes, or --empty")
			}
			if err := validateBaseline(prefixes); err != nil {
				return err
			}
			return a.editBaseline(func(f *store.File) { f.SetBaseline(prefixes) })
		},
	}
	set.Flags().BoolVar(&isEmpty, "empty", false, "save a baseline that allows nothing")
	cmd.AddCommand(set, &cobra.Command{
		Use:     "reset",
		Short:   "Remove the saved baseline",
		Example: "  permission baseline reset",
		Args:    cobra.NoArgs,
		RunE:    func(*cobra.Command, []string) error { return a.editBaseline((*store.File).ResetBaseline) },
	})
	return cmd
}

func validateBaseline(prefixes []string) error {
	var errs []error
	for _, prefix := range prefixes {
		err := store.ValidateRule(store.Commands, permission.Allow, prefix)
		if ruleErr, ok := errors.AsType[*permission.RuleError](err); ok {
			ruleErr.List = "baseline"
		}
		errs = append(errs, err)
	}
	return errors.Join(errs...)
}

func (a *app) editBaseline(edit func(*store.File)) error {
	if a.board != store.Global {
		return errors.New("the baseline is global only; omit --board")
	}
	if err := a.updateSettings(func(f *store.File) error { edit(f); return nil }); err != nil {
		return err
	}
	return a.printBaseline()
}

func (a *app) printBaseline() error {
	config, err := a.loadConfigForDisplay()
	if err != nil {
		return err
	}
	prefixes, source := permission.BaselineInForce(config.snapshot.File().Baseline, config.env)
	result := struct {
		Source   string   `json:"source"`
		Prefixes []string `json:"prefixes"`
	}{string(source), ensureNonNil(prefixes)}
	return printResult(&a.output, result, func() {
		a.printLine("baseline: %s, %s", source, formatCount(len(prefixes), "rule"))
		for _, prefix := range prefixes {
			a.printLine("  %s", prefix)
		}
	})
}
