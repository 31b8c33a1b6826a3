package catalog_test

// A probe is a command that is generated from one table entry, to show that the entry has its effect.
// Probes are only analyzed, never run.

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/permission/permission"
	"github.com/permission/permission/internal/analysis"
	"github.com/permission/permission/internal/catalog"
	"github.com/permission/permission/internal/danger"
	"github.com/permission/permission/internal/fspath"
	"github.com/permission/permission/internal/rule"
	"github.com/permission/permission/internal/shell"
)

const (
	probeDir  = "/home/dev/project"
	probeWord = "probe" // the name of a file, a directory or a program
)

// listCommands returns every program and subcommand, sorted by name.
func listCommands() []*catalog.Program {
	commands := catalog.ListPrograms()
	for i := 0; i < len(commands); i++ {
		commands = append(commands, commands[i].ListSubcommands()...)
	}
	slices.SortFunc(commands, func(a, b *catalog.Program) int { return strings.Compare(a.FullName(), b.FullName()) })
	return commands
}

// A probe is the analysis of a generated command.
type probe struct {
	*analysis.Command // the first command
	result            *analysis.Result
}

func analyzeProbe(input analysis.Input) probe {
	input.Dir = probeDir
	result := analysis.Analyze(&input)
	return probe{result.Commands[0], result}
}

// analyzeArgs analyzes command with args after it.
func analyzeArgs(command *catalog.Program, args ...string) probe {
	return analyzeProbe(analysis.Input{Argv: append(strings.Fields(command.FullName()), args...)})
}

func (p probe) hasFile(name string, operation fspath.Operation) bool {
	return slices.ContainsFunc(p.Files, func(f analysis.File) bool { return f.Name == name && f.Operation == operation })
}

// runsProgram reports whether the catalog, and not a heuristic, says that the probe runs a program.
func (p probe) runsProgram(name string) bool {
	return slices.ContainsFunc(p.result.Commands, func(c *analysis.Command) bool { return c.Name == name && c.Mode != analysis.Heuristic })
}

func (p probe) newFinder() *danger.Finder {
	finder := new(danger.Finder)
	finder.Reset(&rule.Matcher{Result: p.result, Budget: &p.result.Budget}, nil)
	return finder
}

// formatOption returns the words that give an option, with value if it takes one.
func formatOption(command *catalog.Program, name, value string) []string {
	switch arity := command.FindOption(name).Arity; {
	case arity == catalog.NoValue:
		return []string{name}
	case name == "+", arity == catalog.AttachedValue && len(name) == 2 && name[0] == '-':
		return []string{name + value}
	case name[0] == '/':
		return []string{name + ":" + value}
	case name[0] != '-', arity == catalog.AttachedValue:
		return []string{name + "=" + value}
	case arity == catalog.TwoValues:
		return []string{name, value, "second"}
	default:
		return []string{name, value}
	}
}

// findOptionWithRole returns the name of one of command's own options, or "".
func findOptionWithRole(command *catalog.Program, role catalog.Role) string {
	for _, option := range command.OwnOptions() {
		if option.Role&role != 0 {
			return option.Names[0]
		}
	}
	return ""
}

func assertDenied(t *testing.T, denyRule string, request permission.Request) {
	t.Helper()
	lists, err := permission.Compile(permission.Settings{Commands: permission.Rules{Deny: []string{denyRule}}})
	require.NoError(t, err)
	level := permission.Evaluate(request, lists, nil, permission.Env{}).Level
	assert.Equal(t, permission.Deny, level, "the deny rule %q does not match %s%q", denyRule, request.Command, request.Argv)
}

func TestProbeNames(t *testing.T) {
	for _, command := range listCommands() {
		parentWords := strings.Fields(strings.TrimSuffix(command.FullName(), command.CanonicalName))
		for name := range strings.SplitSeq(strings.ReplaceAll(command.Name, "*", probeWord), "|") {
			words := append(slices.Clip(parentWords), name)
			p := analyzeProbe(analysis.Input{Argv: words})
			assert.Equal(t, command.FullName(), p.Spec.FullName(), "the entry of %q", words)
			p.result.Release()
			if name != command.CanonicalName {
				assertDenied(t, command.FullName(), permission.Request{Argv: words})
			}
		}
	}
}

func TestProbePackagesAndDialectNames(t *testing.T) {
	for _, program := range catalog.ListPrograms() {
		for name := range strings.FieldsSeq(program.Packages) {
			assertDenied(t, program.CanonicalName, permission.Request{Argv: []string{"npx", name}})
		}
		for dialect, names := range map[shell.Dialect]string{shell.PowerShell: program.PowerShellAliases, shell.Cmd: program.CmdNames} {
			for name := range strings.FieldsSeq(names) {
				p := analyzeProbe(analysis.Input{Text: "echo | " + name, Dialect: dialect})
				isProgram := func(c *analysis.Command) bool { return c.Program == program }
				assert.True(t, slices.ContainsFunc(p.result.Commands, isProgram), "%q is not %s", name, program.CanonicalName)
			}
		}
	}
}

func TestProbeDefaultSubcommands(t *testing.T) {
	for _, command := range listCommands() {
		if command.DefaultSubcommand != "" {
			assertDenied(t, command.FullName()+" "+command.DefaultSubcommand, permission.Request{Argv: strings.Fields(command.FullName())})
		}
	}
}

func TestProbeEquivalents(t *testing.T) {
	for _, command := range listCommands() {
		if command.Equivalent == "" {
			continue
		}
		words := strings.Fields(command.FullName())
		if command.EquivalentWhen != "" {
			words = append(words, formatOption(command, command.EquivalentWhen, probeWord)...)
		}
		assertDenied(t, strings.ReplaceAll(command.Equivalent, "*", words[0]), permission.Request{Argv: words})
	}
}
