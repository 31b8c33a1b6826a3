package main

import (
	"bufio"
	"cmp"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/permission/permission"
)

// An approvalScope is how long an approval lasts.
type approvalScope int

const (
	scopeNone   approvalScope = iota // the call is declined
	scopeOnce                        // this call only
	scopeTicket                      // the grant stays in memory until the ticket ends
	scopeAlways                      // the grant is saved in the settings file
)

const declineKey = "d"

// A choice is one line of the approval prompt.
type choice struct {
	key   string
	label string
	scope approvalScope
	grant permission.Grant // set for scopeTicket and scopeAlways
}

// A prompter asks for approval on a terminal.
type prompter struct {
	in  *bufio.Scanner
	out io.Writer
}

// selectChoice prints the choices for grants and returns the one that the user enters.
func (p *prompter) selectChoice(grants []permission.Grant) choice {
	choices := listChoices(grants)
	for _, c := range choices {
		fmt.Fprintf(p.out, "    %2s) %s\n", c.key, c.label)
	}
	for {
		key := p.readKey()
		index := slices.IndexFunc(choices, func(c choice) bool { return c.key == key })
		if index >= 0 {
			return choices[index]
		}
		fmt.Fprintf(p.out, "  invalid choice %q\n", key)
	}
}

// readKey returns declineKey for an empty line and at the end of the input.
func (p *prompter) readKey() string {
	fmt.Fprintf(p.out, "  Choice [%s]: ", declineKey)
	if !p.in.Scan() {
		fmt.Fprintln(p.out)
		return declineKey
	}
	return cmp.Or(strings.ToLower(strings.TrimSpace(p.in.Text())), declineKey)
}

func listChoices(grants []permission.Grant) []choice {
	choices := []choice{{key: "o", label: "Allow once", scope: scopeOnce}}
	for index, grant := range grants {
		key := strconv.Itoa(index + 1)
		coverage := formatCoverage(grant)
		choices = append(choices,
			choice{key: key, label: grant.Label + coverage, scope: scopeAlways, grant: grant},
			choice{key: "t" + key, label: "The same, for this ticket only" + coverage, scope: scopeTicket, grant: grant},
		)
	}
	return append(choices, choice{key: declineKey, label: "Deny", scope: scopeNone})
}

// formatCoverage names the dangers that would no longer ask under grant.
func formatCoverage(grant permission.Grant) string {
	if len(grant.Covers) == 0 {
		return ""
	}
	return " (covers " + strings.Join(grant.Covers, ", ") + ")"
}
