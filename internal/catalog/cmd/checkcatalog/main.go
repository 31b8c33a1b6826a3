// Checkcatalog compares the aliases and option arities in the catalog with what installed programs say about
// themselves. It runs only their help commands, in a temporary home directory.
//
// Usage:
//
//	checkcatalog [-require] [PROGRAM...]
//
// It prints each difference and exits with status 1 if there is one. What the catalog lists and the installed
// version lacks is no difference.
package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"os/exec"
	"slices"
)

func main() {
	isRequired := flag.Bool("require", false, "fail if a program is not installed")
	flag.Parse()
	if err := run(os.Stdout, flag.Args(), *isRequired); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

// run checks the sources with the given names, or all of them if names is empty.
func run(output io.Writer, names []string, isRequired bool) error {
	selected, err := selectSources(names)
	if err != nil {
		return err
	}
	homeDir, err := os.MkdirTemp("", "checkcatalog")
	if err != nil {
		return err
	}
	defer os.RemoveAll(homeDir)

	var errs []error
	for _, source := range selected {
		commands, err := source.describe(runner{homeDir}, source.name)
		switch {
		case errors.Is(err, exec.ErrNotFound) && !isRequired:
			fmt.Fprintf(output, "%s: skipped: %v\n", source.name, err)
		case err != nil:
			errs = append(errs, fmt.Errorf("%s: %w", source.name, err))
		default:
			errs = append(errs, checkCommands(output, source.name, commands))
		}
	}
	return errors.Join(errs...)
}

func selectSources(names []string) ([]source, error) {
	if len(names) == 0 {
		return sources, nil
	}
	var selected []source
	for _, name := range names {
		index := slices.IndexFunc(sources, func(s source) bool { return s.name == name })
		if index < 0 {
			return nil, fmt.Errorf("no check is defined for the program %q", name)
		}
		selected = append(selected, sources[index])
	}
	return selected, nil
}

// checkCommands prints a summary of one source and returns its differences.
func checkCommands(output io.Writer, sourceName string, commands []command) error {
	var differences []error
	var optionCount, aliasCount int
	for _, c := range commands {
		optionCount += len(c.options)
		aliasCount += len(c.aliases)
		differences = slices.Concat(differences, compareAliases(c), compareOptions(c))
	}
	if optionCount == 0 {
		return fmt.Errorf("%s: no option was recognized in the help text", sourceName)
	}
	fmt.Fprintf(output, "%s: %d commands, %d options, %d aliases, %d differences\n",
		sourceName, len(commands), optionCount, aliasCount, len(differences))
	return errors.Join(differences...)
}
