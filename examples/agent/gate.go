package main

import (
	"errors"
	"fmt"
	"io"

	"github.com/permission/permission"
	"github.com/permission/permission/store"
)

var (
	errDeclined   = errors.New("the user did not approve this call")
	errUnattended = errors.New("this run is unattended, so the call cannot be approved; continue without it")
)

// A gate evaluates the requests of one ticket, and prompts the user when the decision is Ask.
type gate struct {
	settings *store.Store
	env      permission.Env
	board    string
	prompter *prompter // nil in an unattended run
	out      io.Writer

	ticketGrants []permission.Grant // never saved; they expire with the gate
	promptCount  int
}

// checkRequest returns nil if request may run, or else an error for the model to read.
func (g *gate) checkRequest(request permission.Request) error {
	snapshot := g.loadSnapshot()
	decision := snapshot.Evaluate(request, g.board, g.env)
	switch decision.Level {
	case permission.Allow:
		fmt.Fprintf(g.out, "  allow: %s\n", decision.Reason())
		return nil
	case permission.Ask:
		fmt.Fprintf(g.out, "  ask: %s\n", decision.Reason())
		if g.prompter == nil {
			return fmt.Errorf("%w: %s", errUnattended, decision.Reason())
		}
		return g.requestApproval(snapshot.Suggest(request, g.board, g.env))
	default:
		fmt.Fprintln(g.out, "  deny")
		return errors.New(decision.Reason())
	}
}

// loadSnapshot returns the current settings with ticketGrants added in memory.
// Calling it for each request lets a new deny rule take effect during a run.
func (g *gate) loadSnapshot() *store.Snapshot {
	snapshot, err := g.settings.Snapshot()
	if err != nil {
		fmt.Fprintf(g.out, "  warning: %v\n", err)
		return snapshot // it allows nothing, and still enforces deny rules
	}
	if len(g.ticketGrants) == 0 {
		return snapshot
	}
	granted, err := snapshot.Preview(g.newGrantEdit(g.ticketGrants...))
	if err != nil {
		fmt.Fprintf(g.out, "  warning: ignoring this ticket's grants: %v\n", err)
		return snapshot
	}
	return granted
}

// requestApproval prompts until the user declines or an approval has taken effect.
func (g *gate) requestApproval(grants []permission.Grant) error {
	g.promptCount++
	for {
		selected := g.prompter.selectChoice(grants)
		switch selected.scope {
		case scopeNone:
			return errDeclined
		case scopeTicket:
			g.ticketGrants = append(g.ticketGrants, selected.grant)
		case scopeAlways:
			if err := g.settings.Update(g.newGrantEdit(selected.grant)); err != nil {
				fmt.Fprintf(g.out, "  not saved: %v\n", err)
				continue
			}
		}
		return nil
	}
}

// newGrantEdit returns the edit that adds grants, for Store.Update or Snapshot.Preview.
func (g *gate) newGrantEdit(grants ...permission.Grant) func(*store.File) error {
	return func(file *store.File) error {
		for _, grant := range grants {
			file.SaveGrant(g.board, grant)
		}
		return nil
	}
}
