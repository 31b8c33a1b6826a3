// Command agent is an agent loop in which every shell command and tool call
// passes the permission gate. A script of harmless calls replaces the model.
package main

import (
	"bufio"
	"cmp"
	"context"
	"flag"
	"fmt"
	"io"
	"log"
	"os"
	"path/filepath"

	"github.com/permission/permission"
	"github.com/permission/permission/store"
)

type options struct {
	settingsPath string // empty for a temporary file
	runCount     int
	unattended   bool
	env          permission.Env
}

func main() {
	log.SetFlags(0)
	var opts options
	flag.StringVar(&opts.settingsPath, "settings", "", "keep the rules in this `file` instead of a temporary one")
	flag.IntVar(&opts.runCount, "runs", 2, "run the script on this `number` of tickets")
	flag.BoolVar(&opts.unattended, "unattended", false, "refuse every call that needs approval, without a prompt")
	flag.Parse()
	if flag.NArg() > 0 || opts.runCount < 1 {
		log.Fatal("usage: agent [-settings FILE] [-runs N] [-unattended], where N is at least 1")
	}
	env, err := permission.ParseEnv(os.Getenv)
	if err != nil {
		log.Fatal(err)
	}
	opts.env = env
	if err := runTickets(context.Background(), opts, os.Stdin, os.Stdout); err != nil {
		log.Fatal(err)
	}
}

// runTickets runs the script once for each ticket. Tickets share the settings file;
// each has its own worktree and gate.
func runTickets(ctx context.Context, opts options, in io.Reader, out io.Writer) error {
	env, err := opts.env.WithManaged(managedPolicy)
	if err != nil {
		return err
	}
	tempDirectory, err := os.MkdirTemp("", "permission-agent-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(tempDirectory)

	settings := store.Open(cmp.Or(opts.settingsPath, filepath.Join(tempDirectory, "settings.json")))
	if err := seedSettings(settings); err != nil {
		return err
	}
	var terminal *prompter
	if !opts.unattended {
		terminal = &prompter{in: bufio.NewScanner(in), out: out}
	}
	for index := range opts.runCount {
		ticket := fmt.Sprintf("T-%d", index+1)
		ticketGate := &gate{settings: settings, env: env, board: ticketBoard, prompter: terminal, out: out}
		ticketAgent := &agent{worktree: filepath.Join(tempDirectory, ticket), gate: ticketGate, out: out}
		if err := os.Mkdir(ticketAgent.worktree, 0o700); err != nil {
			return err
		}
		fmt.Fprintf(out, "== Ticket %s\n", ticket)
		if err := ticketAgent.runCalls(ctx, script); err != nil {
			return err
		}
		fmt.Fprintf(out, "\n%s prompted for %d of %d calls.\n\n", ticket, ticketGate.promptCount, len(script))
	}
	return nil
}
