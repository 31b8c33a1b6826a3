package main

import (
	"slices"

	"github.com/spf13/cobra"

	"github.com/permission/permission/store"
)

func (a *app) newLintCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "lint",
		Short:   "Find rules that do less, or more, than they seem to; exit 1 if there are any",
		Example: "  permission lint\n  permission lint --board web --json",
		Args:    cobra.NoArgs,
		RunE: func(*cobra.Command, []string) error {
			config, err := a.loadConfig()
			if err != nil {
				return err
			}
			findings := slices.DeleteFunc(config.snapshot.LintWith(config.env), func(f store.Finding) bool {
				return a.board != store.Global && f.Board != store.Global && f.Board != a.board
			})
			if len(findings) > 0 {
				a.exitStatus = exitFindings
			}
			return printResult(&a.output, ensureNonNil(findings), func() {
				for _, f := range findings {
					a.printLine("%s [%s]", f, f.Kind)
				}
				a.printLine("%s", formatCount(len(findings), "finding"))
			})
		},
	}
}
