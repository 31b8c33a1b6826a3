package main

import (
	"errors"

	"github.com/spf13/cobra"

	"github.com/permission/permission/store"
)

// A boardState says whether a board overrides or inherits each group.
type boardState struct {
	Name     string `json:"name"`
	Commands string `json:"commands"`
	Tools    string `json:"tools"`
}

func getBoardState(f *store.File, name string) boardState {
	describeGroup := func(group store.Group) string {
		if f.Overrides(name, group) {
			return "overridden"
		}
		return "inherited"
	}
	return boardState{Name: name, Commands: describeGroup(store.Commands), Tools: describeGroup(store.Tools)}
}

func (a *app) printBoard(board boardState) {
	a.printLine("%s: commands %s, tools %s", board.Name, board.Commands, board.Tools)
}

func (a *app) newBoardCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "board",
		Short: "List the boards, add one, or change which groups one overrides",
		Example: `  permission board override web commands
  permission rules allow --board web 'pnpm dev'
  permission board inherit web commands`,
		Args: rejectUnknownSubcommand,
		RunE: func(*cobra.Command, []string) error { return a.listBoards() },
	}
	inheritGroup := func(f *store.File, name string, group store.Group) error {
		return errors.Join(checkBoardExists(f, name), f.Inherit(name, group))
	}
	cmd.AddCommand(
		a.newAddBoardCommand(),
		a.newBoardGroupCommand("override", "Give a board its own copy of the global commands or tools", (*store.File).Override),
		a.newBoardGroupCommand("inherit", "Remove a board's own commands or tools", inheritGroup),
	)
	return cmd
}

func (a *app) listBoards() error {
	config, err := a.loadConfigForDisplay()
	if err != nil {
		return err
	}
	file := config.snapshot.File()
	boards := []boardState{}
	for _, name := range file.BoardNames() {
		boards = append(boards, getBoardState(file, name))
	}
	return printResult(&a.output, boards, func() {
		if len(boards) == 0 {
			a.printLine("no boards")
		}
		for _, board := range boards {
			a.printBoard(board)
		}
	})
}

func (a *app) newAddBoardCommand() *cobra.Command {
	return &cobra.Command{
		Use:               "add NAME",
		Short:             "Add a board that inherits both groups",
		Example:           "  permission board add web",
		Args:              reportUsage(cobra.ExactArgs(1)),
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(_ *cobra.Command, args []string) error {
			return a.editBoard(args[0], func(f *store.File) error { return f.AddBoard(args[0]) })
		},
	}
}

func (a *app) newBoardGroupCommand(action, short string, edit func(*store.File, string, store.Group) error) *cobra.Command {
	return &cobra.Command{
		Use:     action + " NAME commands|tools",
		Short:   short,
		Example: "  permission board " + action + " web commands",
		Args:    reportUsage(cobra.ExactArgs(2)),
		ValidArgsFunction: func(cmd *cobra.Command, args []string, prefix string) ([]cobra.Completion, cobra.ShellCompDirective) {
			switch len(args) {
			case 0:
				return a.completeBoard(cmd, args, prefix)
			case 1:
				return []cobra.Completion{string(store.Commands), string(store.Tools)}, cobra.ShellCompDirectiveNoFileComp
			}
			return nil, cobra.ShellCompDirectiveNoFileComp
		},
		RunE: func(_ *cobra.Command, args []string) error {
			return a.editBoard(args[0], func(f *store.File) error { return edit(f, args[0], store.Group(args[1])) })
		},
	}
}

// editBoard saves edit and prints the resulting state of the board name.
func (a *app) editBoard(name string, edit func(*store.File) error) error {
	var state boardState
	err := a.updateSettings(func(f *store.File) error {
		err := edit(f)
		state = getBoardState(f, name)
		return err
	})
	if err != nil {
		return err
	}
	return printResult(&a.output, state, func() { a.printBoard(state) })
}

func (a *app) completeBoard(*cobra.Command, []string, string) ([]cobra.Completion, cobra.ShellCompDirective) {
	config, err := a.loadConfigForDisplay()
	if err != nil {
		return nil, cobra.ShellCompDirectiveError
	}
	return config.snapshot.File().BoardNames(), cobra.ShellCompDirectiveNoFileComp
}
