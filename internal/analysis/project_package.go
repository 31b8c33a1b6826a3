package analysis

import (
	"maps"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"

	"github.com/permission/permission/internal/argv"
	"github.com/permission/permission/internal/catalog"
	"github.com/permission/permission/internal/embedded"
	"github.com/permission/permission/internal/shell"
)

// A scriptSelection is the package scripts that a command names.
type scriptSelection struct {
	names       []string
	args        []shell.Word // appended to each named script
	isLifecycle bool         // a "pre" or "post" script runs even if the named one does not exist
	hasPatterns bool         // the names are glob patterns
}

// analyzePackageScripts analyzes the package.json scripts that c runs, if it runs any.
func (a *analyzer) analyzePackageScripts(c *Command) {
	selection := c.selectPackageScripts()
	if len(selection.names) == 0 {
		return
	}
	for _, m := range a.selectPackages(c) {
		for _, parts := range a.listManifestContents(c, &m) {
			a.analyzePackage(c, &m, a.parsePackage(c, parts[0]), selection)
		}
	}
}

// parsePackage returns the scripts in content. If it is invalid, those before the error count, since package
// managers differ in what they accept.
func (a *analyzer) parsePackage(c *Command, content manifestText) embedded.Package {
	if content.name != "" && !a.consumeManifestWork(c, len(content.text)) {
		return embedded.Package{}
	}
	parsed, _ := embedded.ParsePackage(content.name, formatAsShellText(content.text))
	return parsed
}

func (a *analyzer) analyzePackage(c *Command, m *manifest, parsed embedded.Package, selection scriptSelection) {
	names := selection.names
	if selection.hasPatterns && a.consumeManifestWork(c, len(names)*len(parsed.Scripts)) {
		names = slices.DeleteFunc(slices.Sorted(maps.Keys(parsed.Scripts)), func(name string) bool {
			return !slices.ContainsFunc(selection.names, func(pattern string) bool { return matchScriptName(pattern, name) })
		})
	}
	ignoresHooks := c.hasOption(catalog.IgnoreScriptsOptions)
	for _, name := range names {
		if _, isDefined := parsed.Scripts[name]; !isDefined && !selection.isLifecycle {
			continue
		}
		for _, script := range parsed.ListScripts(name) {
			args := selection.args
			if script.Name != name {
				args = nil
			}
			if script.Name == name || !ignoresHooks {
				a.visitTask(c, m.getKey(script.Name+"\n"+script.Text), args, func() { a.analyzeTaskScript(c, m, script, args) })
			}
		}
	}
}

// matchScriptName reports whether a pattern such as "build:*" matches name. ":" separates segments, as "/" does in a path.
func matchScriptName(pattern, name string) bool {
	const maxPatternLength = 256
	pattern, _, _ = strings.Cut(pattern, " ") // arguments follow
	return len(pattern) <= maxPatternLength && doublestar.MatchUnvalidated(strings.ReplaceAll(pattern, ":", "/"), strings.ReplaceAll(name, ":", "/"))
}

func (c *Command) selectPackageScripts() scriptSelection {
	if catalog.RunsScriptPatterns(c.Name) {
		selection := scriptSelection{hasPatterns: true}
		for _, arg := range c.listPositionals() {
			selection.names = append(selection.names, arg.Value.Text)
		}
		return selection
	}
	if name := catalog.FindScriptOption(c.CanonicalName); name != "" {
		if option := c.FindOption(name); option != nil {
			return scriptSelection{names: []string{option.Value.Text}, args: c.InnerWords()}
		}
	}
	if c.HasRole(catalog.RoleCode) || !isPackageManager(c.Program) {
		return scriptSelection{}
	}
	return c.selectPackageManagerScripts()
}

func isPackageManager(p *catalog.Program) bool {
	run := p.FindSubcommand("run")
	return p.Tasks == catalog.PackageScripts || run != nil && run.Tasks == catalog.PackageScripts
}

func (c *Command) selectPackageManagerScripts() scriptSelection {
	positionals, inner := c.listPositionals(), c.InnerWords()
	switch {
	case len(positionals) == 0 && len(inner) > 0: // yarn NAME
		return scriptSelection{names: []string{inner[0].Text}, args: trimEndOfOptions(inner[1:])}
	case len(positionals) == 0:
		return scriptSelection{}
	case c.Spec == c.Program || c.Spec.Tasks != catalog.PackageScripts:
		return c.selectLifecycleScripts(positionals)
	case len(positionals) == 1 && len(inner) > 0:
		return scriptSelection{names: []string{inner[0].Text}, args: trimEndOfOptions(inner[1:])}
	case len(positionals) == 1:
		return scriptSelection{}
	}
	return scriptSelection{names: []string{positionals[1].Value.Text}, args: c.listScriptArgs(positionals[1:])}
}

func (c *Command) selectLifecycleScripts(positionals []*argv.Arg) scriptSelection {
	subcommand := positionals[0].Value.Text
	selection := scriptSelection{names: catalog.ListLifecycleScripts(c.Program, subcommand, len(positionals) > 1), isLifecycle: true}
	switch {
	case c.IsHelpOrDryRun:
		selection.names = nil
	case slices.Equal(selection.names, []string{subcommand}):
		selection.args = c.listScriptArgs(positionals)
	case c.hasOption(catalog.IgnoreScriptsOptions):
		selection.names = nil
	}
	return selection
}

// listScriptArgs returns the arguments for the script that positionals[0] names. A package manager that runs scripts
// without "run" passes on every later word; npm keeps the options before "--".
func (c *Command) listScriptArgs(positionals []*argv.Arg) []shell.Word {
	if c.Program.Wrapper.Check == catalog.CommandOrScriptName {
		return trimEndOfOptions(c.Words[positionals[0].Last+1:])
	}
	var args []shell.Word
	for _, arg := range positionals[1:] {
		args = append(args, c.Words[arg.Last])
	}
	return args
}

func (c *Command) listPositionals() []*argv.Arg {
	var positionals []*argv.Arg
	for i := range c.Args {
		if c.Args[i].IsPositional() {
			positionals = append(positionals, &c.Args[i])
		}
	}
	return positionals
}

func trimEndOfOptions(words []shell.Word) []shell.Word {
	if len(words) > 0 && words[0].Text == "--" {
		return words[1:]
	}
	return words
}
