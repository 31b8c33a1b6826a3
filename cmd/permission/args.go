package main

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/permission/permission/internal/shell"
)

// reportUsage replaces the error of a check on arguments with the usage line.
func reportUsage(check cobra.PositionalArgs) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		if check(cmd, args) != nil {
			return fmt.Errorf("usage: %s", cmd.UseLine())
		}
		return nil
	}
}

// requireOneArg shows the quoting, since the usual mistake is a command or rule left unquoted.
func requireOneArg(cmd *cobra.Command, args []string) error {
	if len(args) > 1 {
		return fmt.Errorf("%s takes one argument; quote it: %s", cmd.CommandPath(), shell.QuoteText(strings.Join(args, " ")))
	}
	return reportUsage(cobra.ExactArgs(1))(cmd, args)
}

// rejectUnknownSubcommand rejects any argument, and lists the subcommands that it may have meant.
func rejectUnknownSubcommand(cmd *cobra.Command, args []string) error {
	if len(args) == 0 {
		return nil
	}
	var names []string
	for _, sub := range cmd.Commands() {
		names = append(names, sub.Name())
	}
	return fmt.Errorf("unknown command %q for %q; use %s", args[0], cmd.CommandPath(), strings.Join(names, ", "))
}

// explainFlagError adds the likely cause: in "check rm -rf x", -rf reads as our own flag.
func explainFlagError(cmd *cobra.Command, err error) error {
	if cmd.Flags().NArg() > 0 {
		return fmt.Errorf("%w; if it belongs to a command or a rule, put all of that in quotes", err)
	}
	return fmt.Errorf("%w; see \"%s --help\"", err, cmd.CommandPath())
}
