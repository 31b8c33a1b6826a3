package main

import (
	"context"
	"fmt"
	"io"
	"maps"
	"os"
	"slices"
	"strconv"
	"strings"
)

// An agent works on one ticket, in that ticket's worktree.
type agent struct {
	worktree string
	gate     *gate
	out      io.Writer
}

// runCalls is the agent loop. A real one would send each result back to the model.
func (a *agent) runCalls(ctx context.Context, calls []call) error {
	notes, err := startNotesServer(ctx)
	if err != nil {
		return err
	}
	defer notes.Close()
	tools, err := listMCPTools(ctx, notesServer, notes)
	if err != nil {
		return err
	}
	maps.Copy(tools, newLocalTools(a.worktree))

	for _, c := range calls {
		fmt.Fprintf(a.out, "\n%s\n", c)
		result, err := a.runCall(ctx, c, tools)
		if err != nil {
			result += "error: " + err.Error()
		}
		for line := range strings.Lines(result) {
			fmt.Fprintf(a.out, "  | %s\n", strings.TrimSpace(line))
		}
	}
	return nil
}

// runCall is the only caller of tool.run, so every call passes the gate.
func (a *agent) runCall(ctx context.Context, c call, tools map[string]tool) (string, error) {
	t, found := tools[c.tool]
	if !found {
		return "", fmt.Errorf("unknown tool %q", c.tool)
	}
	request := t.newRequest(c)
	request.Tool = c.tool
	request.Dir = a.worktree
	request.Workspace = a.worktree // a write outside it is the danger outside-workspace
	request.FS = os.DirFS("/")     // lets the gate read scripts and resolve symbolic links
	if err := a.gate.checkRequest(request); err != nil {
		return "", err
	}
	return t.run(ctx, c)
}

// A call is a model's request to run a tool.
type call struct {
	tool string
	args map[string]string
}

// String quotes the arguments, so that control characters in them cannot redraw the prompt.
func (c call) String() string {
	words := []string{c.tool}
	for _, name := range slices.Sorted(maps.Keys(c.args)) {
		words = append(words, strconv.Quote(name)+"="+strconv.Quote(c.args[name]))
	}
	return strings.Join(words, " ")
}
