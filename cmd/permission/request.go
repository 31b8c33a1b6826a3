package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/permission/permission"
	"github.com/permission/permission/store"
)

// maxCommandBytes is well past the library's own limit, which then refuses the text.
const maxCommandBytes = 4 << 20

var shellNames = []string{"bash", "zsh", "sh", "powershell", "cmd"}

// addRequestFlags gives cmd the argument and flags that describe a request, and
// makes it call run with that request.
func (a *app) addRequestFlags(cmd *cobra.Command, run func(permission.Request, config) error) *cobra.Command {
	var req permission.Request
	var extraRules permission.Rules
	flags := cmd.Flags()
	flags.StringVar(&req.Tool, "tool", "", "evaluate a call to the tool `NAME`")
	flags.StringVar(&req.Server, "server", "", "the MCP server `NAME` that owns the tool")
	flags.StringArrayVar(&req.Reads, "reads", nil, "a `FILE` that the tool would read (repeatable)")
	flags.StringArrayVar(&req.Writes, "writes", nil, "a `FILE` that the tool would write (repeatable)")
	flags.StringVar(&req.URL, "url", "", "the `URL` that the tool would fetch")
	flags.StringVar(&req.Shell, "shell", "", "the `SHELL` that runs the command: "+strings.Join(shellNames, ", "))
	flags.StringVar(&req.Dir, "dir", "", "the `PATH` where the command starts; its scripts and symbolic links are then read")
	flags.StringVar(&req.Workspace, "workspace", "", "the `PATH` of the tree that the agent owns")
	flags.StringArrayVar(&extraRules.Allow, "allow", nil, "add an allow `RULE` for this run (repeatable)")
	flags.StringArrayVar(&extraRules.Ask, "ask", nil, "add an ask `RULE` for this run (repeatable)")
	flags.StringArrayVar(&extraRules.Deny, "deny", nil, "add a deny `RULE` for this run (repeatable)")
	cobra.CheckErr(cmd.RegisterFlagCompletionFunc("shell", cobra.FixedCompletions(shellNames, cobra.ShellCompDirectiveNoFileComp)))

	cmd.Long = cmd.Short + ".\nCOMMAND is one quoted argument, or - for standard input. It is never run."
	cmd.ValidArgsFunction = cobra.NoFileCompletions
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if err := completeRequest(&req, cmd, args); err != nil {
			return err
		}
		defaultGroup := store.Commands
		if len(args) == 0 {
			defaultGroup = store.Tools
		}
		config, err := a.loadConfig()
		if err != nil {
			return err
		}
		if err := config.addUnsavedRules(extraRules, defaultGroup); err != nil {
			return err
		}
		return run(req, config)
	}
	return cmd
}

// completeRequest validates the fields that flags have set, and sets the others.
func completeRequest(req *permission.Request, cmd *cobra.Command, args []string) error {
	if req.Shell != "" && !slices.Contains(shellNames, req.Shell) {
		return fmt.Errorf("invalid --shell %q: expected one of %s", req.Shell, strings.Join(shellNames, ", "))
	}
	if req.Dir != "" {
		req.FS = os.DirFS("/")
	}
	req.Dir = makeAbsolute(req.Dir)
	req.Workspace = makeAbsolute(req.Workspace)
	if len(args) == 0 && req.Tool != "" {
		return nil
	}
	command, err := readCommand(cmd, args)
	req.Command = command
	return err
}

func readCommand(cmd *cobra.Command, args []string) (string, error) {
	if len(args) == 0 {
		return "", errors.New("give a command in quotes, or --tool NAME")
	}
	if err := requireOneArg(cmd, args); err != nil {
		return "", err
	}
	if args[0] != "-" {
		return args[0], nil
	}
	// The input is not decoded: the decision must be about the bytes that a shell would get.
	text, err := io.ReadAll(io.LimitReader(cmd.InOrStdin(), maxCommandBytes))
	return string(text), err
}

// addUnsavedRules adds rules for this process only. A rule that can only be a
// tool rule goes to store.Tools, and any other to defaultGroup.
func (c *config) addUnsavedRules(rules permission.Rules, defaultGroup store.Group) error {
	var added store.File
	isEmpty := true
	for _, level := range allLevels {
		for _, rule := range *rules.At(level) {
			list := added.Rules(store.Global, inferGroup(rule, defaultGroup)).At(level)
			*list = append(*list, rule)
			isEmpty = false
		}
	}
	if isEmpty {
		return nil
	}
	preview, err := c.snapshot.Preview(func(f *store.File) error {
		return errors.Join(
			f.Add(findGroupOwner(f, c.board, store.Commands), store.Commands, added.Commands),
			f.Add(findGroupOwner(f, c.board, store.Tools), store.Tools, added.Tools))
	})
	if err == nil {
		c.snapshot = preview
	}
	return err
}

func inferGroup(rule string, defaultGroup store.Group) store.Group {
	if store.IsToolRule(rule) {
		return store.Tools
	}
	return defaultGroup
}
