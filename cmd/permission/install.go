package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/permission/permission/internal/hook"
	"github.com/permission/permission/internal/hostconfig"
	"github.com/permission/permission/store"
)

// An installResult is the output of "install" and "uninstall".
type installResult struct {
	Host string `json:"host"`
	File string `json:"file"`
	hostconfig.Change
	Problems []string `json:"problems,omitempty"`
}

func (a *app) newInstallCommand() *cobra.Command {
	var options hookOptions
	cmd := &cobra.Command{
		Use:   "install HOST",
		Short: "Register the hook in an agent host's configuration",
		Long: `Register "permission hook" in an agent host's user configuration, keeping everything
else in it. The hook gets the flags given here, and replaces an earlier one.
The hosts are: ` + strings.Join(hook.ListNames(), ", ") + ".",
		Example:   "  permission install claude\n  permission install gemini --unattended --log ~/decisions.jsonl",
		Args:      requireOneHost,
		ValidArgs: hook.ListNames(),
		RunE:      func(_ *cobra.Command, args []string) error { return a.installHook(args[0], options) },
	}
	options.addFlags(cmd)
	return cmd
}

func (a *app) newUninstallCommand() *cobra.Command {
	return &cobra.Command{
		Use:       "uninstall HOST",
		Short:     "Remove the hook from an agent host's configuration",
		Example:   "  permission uninstall claude",
		Args:      requireOneHost,
		ValidArgs: hook.ListNames(),
		RunE:      func(_ *cobra.Command, args []string) error { return a.uninstallHook(args[0]) },
	}
}

func requireOneHost(cmd *cobra.Command, args []string) error {
	if len(args) != 1 {
		return fmt.Errorf("usage: %s; the hosts are: %s", cmd.UseLine(), strings.Join(hook.ListNames(), ", "))
	}
	return nil
}

func locateHost(name string) (*hostconfig.Installation, error) {
	host, err := hook.Find(name)
	if err != nil {
		return nil, err
	}
	return hostconfig.Locate(host, os.Getenv)
}

func (a *app) installHook(hostName string, options hookOptions) error {
	installation, err := locateHost(hostName)
	if err != nil {
		return err
	}
	host := installation.Host
	if options.approves && !host.CanApprove() {
		return fmt.Errorf("%s does not let a hook skip its prompt; omit --approve", host.Title)
	}
	program, err := findOwnProgram()
	if err != nil {
		return err
	}
	settingsPath, err := a.prepareSettings()
	if err != nil {
		return err
	}
	change, err := installation.Install(a.buildHookArgv(program, settingsPath, options))
	if err != nil {
		return err
	}
	result := installResult{Host: host.Name, File: installation.Path, Change: change}
	result.Problems = installation.Inspect(makeAbsolute(".")).Problems
	return printResult(&a.output, result, func() { a.printInstallResult(host, result) })
}

func (a *app) printInstallResult(host *hook.Host, result installResult) {
	if result.IsChanged {
		a.printLine("Installed the hook for %s in %s. It applies to new sessions.", host.Title, result.File)
	} else {
		a.printLine("The hook for %s is already in %s.", host.Title, result.File)
	}
	a.printLine("  command:  %s", result.Command)
	for _, command := range result.Removed {
		a.printLine("  replaces: %s", command)
	}
	for _, problem := range result.Problems {
		a.printLine("Not protected yet: %s", problem)
	}
}

// findOwnProgram returns the absolute path by which this program was started. It
// keeps a symbolic link, whose target a package manager removes on an upgrade.
func findOwnProgram() (string, error) {
	program, err := exec.LookPath(os.Args[0])
	if err != nil {
		return "", fmt.Errorf("cannot find this program's own path: %w", err)
	}
	program = makeAbsolute(program)
	if strings.Contains(filepath.ToSlash(program), "/go-build") {
		return "", fmt.Errorf(`%s is a temporary file of "go run"; install the program with "go install" first`, program)
	}
	return program, nil
}

// prepareSettings returns the absolute path of the settings file, after
// creating it if it is missing. It fails if the hook could not load the settings.
func (a *app) prepareSettings() (string, error) {
	location, err := a.locateSettings()
	if err != nil {
		return "", err
	}
	if _, err := os.Lstat(location.path); errors.Is(err, fs.ErrNotExist) {
		if err := a.updateSettings(func(*store.File) error { return nil }); err != nil {
			return "", err
		}
		a.printError(fmt.Sprintf("created the settings file %s, with no rules", location.path))
	}
	_, err = a.loadConfig()
	return makeAbsolute(location.path), err
}

func (a *app) buildHookArgv(program, settingsPath string, options hookOptions) []string {
	argv := []string{filepath.ToSlash(program), "hook", "--settings", filepath.ToSlash(settingsPath)}
	addIf := func(isSet bool, args ...string) {
		if isSet {
			argv = append(argv, args...)
		}
	}
	addIf(a.board != store.Global, "--board", a.board)
	addIf(options.approves, "--approve")
	addIf(options.isConfined, "--confine")
	addIf(options.isUnattended, "--unattended")
	addIf(options.trustsEnv, "--trust-env")
	addIf(options.logPath != "", "--log", filepath.ToSlash(makeAbsolute(options.logPath)))
	return argv
}

func (a *app) uninstallHook(hostName string) error {
	installation, err := locateHost(hostName)
	if err != nil {
		return err
	}
	change, err := installation.Uninstall()
	if err != nil {
		return err
	}
	host := installation.Host
	return printResult(&a.output, installResult{Host: host.Name, File: installation.Path, Change: change}, func() {
		if change.IsChanged {
			a.printLine("Removed the hook for %s from %s.", host.Title, installation.Path)
		} else {
			a.printLine("The hook for %s is not in %s.", host.Title, installation.Path)
		}
	})
}
