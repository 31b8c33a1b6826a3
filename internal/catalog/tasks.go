package catalog

import (
	"slices"
	"strings"
)

// This file describes how task runners select what to run from their project files.

// ManifestNames lists, for each [TaskSource], the names of its file in the order in which they are tried.
var ManifestNames = [...][]string{
	PackageScripts: {"package.json"},
	MakeTargets:    {"GNUmakefile", "makefile", "Makefile"},
	JustRecipes:    {"justfile", "Justfile", ".justfile", "JUSTFILE"},
}

// WorkspaceListName is the file that lists a workspace's packages, if its package.json does not.
const WorkspaceListName = "pnpm-workspace.yaml"

// Options of task runners, by what they do to the tasks.
var (
	// WorkspaceOptions select a member package by name or directory.
	WorkspaceOptions = []string{"--workspace", "--filter"}
	// AllWorkspacesOptions select every member package.
	AllWorkspacesOptions = []string{"--workspaces", "--recursive"}
	// WorkspaceRootOptions select the package that contains the members.
	WorkspaceRootOptions = []string{"--workspace-root", "--include-workspace-root"}
	// IgnoreScriptsOptions skip lifecycle scripts, and "pre" and "post" scripts.
	IgnoreScriptsOptions = []string{"--ignore-scripts"}
	// MakeDryRunOptions make recipes be printed or skipped.
	MakeDryRunOptions = []string{"-n", "--dry-run", "--just-print", "--recon", "-q", "--question", "-t", "--touch"}
	// JustQueryOptions make just run no recipe.
	JustQueryOptions = []string{
		"-n", "--dry-run", "-l", "--list", "-s", "--show", "--summary", "--dump", "--json", "--evaluate", "--variables", "--groups",
		"--fmt", "--init", "-e", "--edit", "--usage", "--completions", "--man", "--changelog", "-c", "--command",
	}
	// JustSetOptions take a variable's name and its value.
	JustSetOptions = []string{"--set"}
)

// lifecycleScripts lists the scripts of its own package that a package manager's subcommand runs, each with its
// "pre" and "post" scripts.
var lifecycleScripts = []struct {
	subcommands, scripts string
	except               string // a program whose subcommand of that name runs no script
	needsNoOperand       bool
}{
	{subcommands: "test", scripts: "test", except: "bun"},
	{subcommands: "start", scripts: "start"},
	{subcommands: "stop", scripts: "stop"},
	{subcommands: "restart", scripts: "restart stop start"},
	{subcommands: "install ci", scripts: "install prepare", needsNoOperand: true},
	{subcommands: "install-test install-ci-test", scripts: "install prepare test"},
	{subcommands: "version", scripts: "version"},
	{subcommands: "pack", scripts: "pack prepare"},
	{subcommands: "publish", scripts: "prepublishOnly pack prepare publish"},
}

// ListLifecycleScripts returns the package scripts that the subcommand of the package manager p runs.
func ListLifecycleScripts(p *Program, subcommand string, hasOperand bool) []string {
	for _, row := range lifecycleScripts {
		isExcluded := row.except == p.CanonicalName || row.needsNoOperand && hasOperand
		if !isExcluded && slices.Contains(strings.Fields(row.subcommands), subcommand) {
			return strings.Fields(row.scripts)
		}
	}
	return nil
}

// RunsScriptPatterns reports whether each operand of the program name is a glob pattern for package scripts.
func RunsScriptPatterns(name string) bool {
	return name == "npm-run-all" || name == "npm-run-all2" || name == "run-s" || name == "run-p"
}

// ExpandScriptShortcut returns the shell text that a shortcut such as concurrently's "npm:build" or "npm:watch:*" stands
// for. It returns any other text unchanged.
func ExpandScriptShortcut(text string) string {
	manager, script, isShortcut := strings.Cut(text, ":")
	switch {
	case !isShortcut || !slices.Contains([]string{"npm", "pnpm", "yarn", "bun"}, manager):
		return text
	case strings.Contains(script, "*"):
		return "run-p " + script
	}
	return manager + " run " + script
}

// FindScriptOption returns the option with which the program name, which is no package manager, runs a package script.
func FindScriptOption(name string) string {
	if name == "node" {
		return "--run"
	}
	return ""
}

// IsRemoteVerb reports whether a destructive subcommand of an unknown program suggests an effect beyond the machine.
// The others, such as "rm" and "purge", are what build scripts clean up with.
func IsRemoteVerb(word string) bool {
	return slices.Contains([]string{"destroy", "drop", "terminate", "publish", "unpublish"}, word)
}
