// Command permission answers allow, ask or deny for an agent's shell commands
// and tool calls, edits the settings file, and serves as an agent host's hook.
// It never runs a command that it is given.
package main

import (
	"errors"
	"fmt"
	"os"
	"runtime/debug"

	"github.com/spf13/cobra"

	"github.com/permission/permission/store"
)

// Exit statuses. Agent hosts block a call on 2, and let it run on 1.
const (
	exitFindings = 1
	exitError    = 2
	exitAsk      = 3
	exitDeny     = 4
)

func main() { os.Exit(runMain(store.DefaultManagedPath())) }

// runMain runs the command line with the managed rules at managedPath, and returns the exit status.
func runMain(managedPath string) int {
	a := &app{stdout: os.Stdout, stderr: os.Stderr, useColor: supportsColor(os.Stdout), managedPath: managedPath}
	return a.run(a.newRootCommand(os.Args[1:]))
}

// run executes root and returns the exit status.
func (a *app) run(root *cobra.Command) (status int) {
	defer func() {
		if cause := recover(); cause != nil {
			a.printError(fmt.Sprintf("internal error: %v", cause))
			status = exitError
		}
	}()
	if err := errors.Join(root.Execute(), a.writeErr); err != nil {
		a.printError(err.Error())
		return exitError
	}
	return a.exitStatus
}

// newRootCommand returns the command that runs with args.
func (a *app) newRootCommand(args []string) *cobra.Command {
	root := &cobra.Command{
		Use:   "permission",
		Short: "Decide whether an agent's command or tool call is allowed, asks or is denied",
		Long: `Decide whether an agent's command or tool call is allowed, asks or is denied.
Commands are only read, never run.

Settings come from --settings, else $PERMISSION_SETTINGS, else
permission/settings.json in your configuration directory.`,
		Example: `  permission explain 'cd build && rm -rf *'
  permission rules deny 'git push'
  permission check 'git -C repo push'`,
		Version:       getVersion(),
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	root.SetFlagErrorFunc(explainFlagError)
	flags := root.PersistentFlags()
	flags.StringVar(&a.settingsFlag, "settings", "", "use this settings `FILE`")
	flags.StringVar(&a.board, "board", "", "use the lists that apply on the board `NAME`")
	flags.BoolVar(&a.isJSON, "json", false, "print JSON")
	cobra.CheckErr(root.RegisterFlagCompletionFunc("board", a.completeBoard))
	root.SetArgs(args)
	root.AddCommand(a.newHookCommand())
	if len(args) > 0 && args[0] == "hook" {
		return root // it starts for every tool call, and building the other subcommands would delay that
	}
	root.AddCommand(
		a.newCheckCommand(), a.newExplainCommand(), a.newTestCommand(),
		a.newRulesCommand(), a.newBoardCommand(), a.newBaselineCommand(), a.newDangersCommand(),
		a.newLintCommand(), a.newImportCommand(),
		a.newInstallCommand(), a.newUninstallCommand(), a.newDoctorCommand(),
	)
	return root
}

func getVersion() string {
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		return info.Main.Version
	}
	return "(devel)"
}
