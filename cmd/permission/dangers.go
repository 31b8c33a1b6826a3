package main

import (
	"errors"
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"github.com/permission/permission"
	"github.com/permission/permission/store"
)

// A dangerOutput is a built-in danger and its state in the settings.
type dangerOutput struct {
	permission.Danger
	Disabled bool `json:"disabled,omitempty"`
}

func (d dangerOutput) formatDescription() string {
	if d.Disabled {
		return d.Reason + "  [disabled]"
	}
	return d.Reason
}

func (a *app) newDangersCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:               "dangers [ID]",
		Short:             "List the built-in dangers, show one with its examples, or disable one",
		Example:           "  permission dangers\n  permission dangers git-push\n  permission dangers disable git-push",
		Args:              reportUsage(cobra.MaximumNArgs(1)),
		ValidArgsFunction: completeDanger,
		RunE: func(_ *cobra.Command, args []string) error {
			dangers := a.listDangers()
			if len(args) == 0 {
				return printResult(&a.output, dangers, func() { a.printDangers(dangers) })
			}
			index := slices.IndexFunc(dangers, func(d dangerOutput) bool { return d.ID == args[0] })
			if index < 0 {
				return fmt.Errorf("unknown danger %q; \"permission dangers\" lists them", args[0])
			}
			return printResult(&a.output, dangers[index], func() { a.printDanger(dangers[index]) })
		},
	}
	cmd.AddCommand(
		a.newDangerEditCommand("disable", "Stop a built-in danger from asking, on every board", (*store.File).DisableDanger),
		a.newDangerEditCommand("enable", "Make a disabled danger ask again", (*store.File).EnableDanger),
	)
	return cmd
}

// listDangers only warns about invalid settings, since the catalog does not depend on them.
func (a *app) listDangers() []dangerOutput {
	var disabledIDs []string
	if config, err := a.loadConfigForDisplay(); err != nil {
		a.printError(err.Error())
	} else {
		disabledIDs = config.snapshot.File().DisabledDangers
	}
	var dangers []dangerOutput
	for _, danger := range permission.Dangers() {
		isDisabled := slices.Contains(disabledIDs, danger.ID) && store.ValidateDisabledDanger(danger.ID) == nil
		dangers = append(dangers, dangerOutput{danger, isDisabled})
	}
	return dangers
}

func (a *app) newDangerEditCommand(action, short string, edit func(*store.File, string) error) *cobra.Command {
	return &cobra.Command{
		Use:               action + " ID",
		Short:             short,
		Example:           "  permission dangers " + action + " git-push",
		Args:              reportUsage(cobra.ExactArgs(1)),
		ValidArgsFunction: completeDanger,
		RunE: func(_ *cobra.Command, args []string) error {
			if a.board != store.Global {
				return errors.New("disabled dangers are global only; omit --board")
			}
			if err := a.updateSettings(func(f *store.File) error { return edit(f, args[0]) }); err != nil {
				return err
			}
			result := struct {
				Action string `json:"action"`
				ID     string `json:"id"`
			}{action, args[0]}
			return printResult(&a.output, result, func() { a.printLine("dangers: %s %s", action, result.ID) })
		},
	}
}

func completeDanger(_ *cobra.Command, args []string, _ string) ([]cobra.Completion, cobra.ShellCompDirective) {
	var ids []cobra.Completion
	if len(args) == 0 {
		for _, danger := range permission.Dangers() {
			ids = append(ids, danger.ID)
		}
	}
	return ids, cobra.ShellCompDirectiveNoFileComp
}

func (a *app) printDangers(dangers []dangerOutput) {
	idWidth := 0
	for _, danger := range dangers {
		idWidth = max(idWidth, len(danger.ID))
	}
	for index, danger := range dangers {
		if index == 0 || danger.Family != dangers[index-1].Family {
			a.printLine("%s", danger.Family)
		}
		a.printLine("  %-*s  %s", idWidth, danger.ID, danger.formatDescription())
	}
}

func (a *app) printDanger(danger dangerOutput) {
	a.printLine("%s (%s): %s", danger.ID, danger.Family, danger.formatDescription())
	for _, hit := range danger.Hits {
		a.printLine("  hit   %s", hit)
	}
	for _, miss := range danger.Misses {
		a.printLine("  miss  %s", miss)
	}
}
