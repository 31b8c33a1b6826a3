package main

import (
	"fmt"
	"slices"
	"strings"

	"github.com/permission/permission"
	"github.com/permission/permission/internal/catalog"
	"github.com/permission/permission/internal/helptext"
)

// A command is a program or a subcommand, as the program describes it.
type command struct {
	name    string   // as in "gh pr create"
	aliases []string // as in "gh pr new"
	options []helptext.Option
}

// compareAliases returns an error for each alias that passes a deny rule for c.
func compareAliases(c command) []error {
	if len(c.aliases) == 0 {
		return nil
	}
	lists, err := permission.Compile(permission.Settings{Commands: permission.Rules{Deny: []string{c.name}}})
	if err != nil {
		return []error{err}
	}
	var errs []error
	for _, alias := range c.aliases {
		if permission.Evaluate(permission.Request{Command: alias}, lists, nil, permission.Env{}).Level != permission.Deny {
			errs = append(errs, fmt.Errorf("%s: the catalog lacks the alias %q", c.name, alias))
		}
	}
	return errs
}

// compareOptions returns an error for each option after which the catalog would misread the next word.
func compareOptions(c command) []error {
	entry, unlistedWords := catalog.FindCommand(strings.Fields(c.name))
	if len(unlistedWords) > 0 || entry.HasSyntax(catalog.NoOptions) {
		return nil
	}
	var errs []error
	for _, option := range c.options {
		listed, takesNext := entry.FindOption(option.Name), takesNextWord(option.Arity)
		switch {
		case isException(c.name, option.Name):
		case listed == nil && takesNext && entry.Listing != catalog.SomeOptions:
			errs = append(errs, fmt.Errorf("%s: %s takes a value, and the entry claims to list all such options", c.name, option.Name))
		case listed != nil && takesNext && !takesNextWord(listed.Arity):
			errs = append(errs, fmt.Errorf("%s: %s takes the next word in the program, but not in the catalog", c.name, option.Name))
		case listed != nil && !takesNext && takesNextWord(listed.Arity):
			errs = append(errs, fmt.Errorf("%s: %s takes the next word in the catalog, but not in the program", c.name, option.Name))
		}
	}
	return errs
}

func takesNextWord(arity catalog.Arity) bool {
	return arity == catalog.RequiredValue || arity == catalog.TwoValues
}

func isException(commandName, optionName string) bool {
	return slices.ContainsFunc(exceptions, func(e exception) bool {
		return strings.HasPrefix(commandName+" ", e.command+" ") && slices.Contains(strings.Fields(e.options), optionName)
	})
}
