package catalog_test

import (
	"cmp"
	"slices"
	"strings"
	"testing"

	"github.com/permission/permission"
	"github.com/permission/permission/internal/analysis"
	"github.com/permission/permission/internal/catalog"
	"github.com/permission/permission/internal/fspath"
)

const probeURL = "https://example.com/"

// A roleProbe says how to show the effect of a role.
type roleProbe struct {
	role          catalog.Role
	unless        catalog.Role // roles of the same option that take precedence
	value         string       // of the option; empty means probeWord
	before, after []string     // the arguments around the option
	hasEffect     func(probe) bool
}

var roleProbes = []roleProbe{
	{role: catalog.RoleDryRun | catalog.RoleLookup, value: "true", hasEffect: func(p probe) bool { return p.IsHelpOrDryRun }},
	{role: catalog.RoleCancel, before: []string{"--help"}, hasEffect: func(p probe) bool { return p.IsDryRunCanceled }},
	{role: catalog.RoleTaint, hasEffect: func(p probe) bool { return p.Taint.IsSet() }},
	{role: catalog.RoleEffect, hasEffect: func(p probe) bool {
		return p.newFinder().CountEffectWords(p.Command) > len(strings.Fields(p.Spec.FullName()))
	}},
	{role: catalog.RoleSkip, hasEffect: isSkipped},
	{role: catalog.RoleData, value: "git probe", hasEffect: func(p probe) bool {
		return !slices.ContainsFunc(p.result.Commands, func(c *analysis.Command) bool { return c.Name == "git" && c.Mode == analysis.Heuristic })
	}},

	{role: catalog.RoleDelete, hasEffect: expectFile(fspath.Delete)},
	{role: catalog.RoleWrite, unless: catalog.RoleDelete, hasEffect: expectFile(fspath.Write)},
	{role: catalog.RoleRead, unless: catalog.RoleWrite, hasEffect: expectFile(fspath.Read)},
	{role: catalog.RoleLoad | catalog.RoleManifest, unless: catalog.RoleWrite | catalog.RoleRead, hasEffect: expectFile(fspath.Load)},
	{role: catalog.RoleFields, value: "type=local,dest=" + probeWord, hasEffect: func(p probe) bool {
		return p.hasFile(probeWord, fspath.Write) || p.hasFile(probeWord, fspath.Load)
	}},
	{role: catalog.RoleSummary, after: []string{"pattern", probeWord}, hasEffect: func(p probe) bool {
		return slices.ContainsFunc(p.Files, func(file analysis.File) bool { return file.IsSummarized })
	}},
	{role: catalog.RoleUpload, value: "@" + probeWord, hasEffect: expectFile(fspath.Read)},
	{role: catalog.RoleTarget, after: []string{"source"}, hasEffect: func(p probe) bool { return p.writesFile(probeWord) }},
	{role: catalog.RoleURL, value: probeURL, hasEffect: func(p probe) bool { return slices.Contains(p.URLs, analysis.URL{Address: probeURL}) }},
	{role: catalog.RoleDir, hasEffect: func(p probe) bool { return p.Dir == probeDir+"/"+probeWord }},
	{role: catalog.RoleOperand, hasEffect: func(p probe) bool { return p.FirstOperand() != nil && p.FirstOperand().Value.Text == probeWord }},

	{role: catalog.RoleShell | catalog.RoleSplit | catalog.RoleModule, unless: catalog.RoleIndirect, hasEffect: runsProbeWord},
	{role: catalog.RoleEntry, after: []string{"image"}, hasEffect: runsProbeWord},
	{role: catalog.RoleCommand, after: []string{probeWord, ";"}, hasEffect: runsProbeWord},
	{role: catalog.RoleSetting, unless: catalog.RoleIndirect, value: "core.pager=" + probeWord, hasEffect: runsProbeWord},
	{role: catalog.RoleText, after: []string{"true && " + probeWord}, hasEffect: runsProbeWord},
	{role: catalog.RoleExec, after: []string{probeWord}, hasEffect: func(p probe) bool { return p.HasInner }},
	{role: catalog.RoleIndirect, value: "core.pager=NAME", hasEffect: func(p probe) bool {
		return slices.ContainsFunc(p.result.Commands, func(c *analysis.Command) bool { return c.Unreadable != "" })
	}},
	{role: catalog.RoleNoShell, hasEffect: func(p probe) bool { return p.Unreadable == "" }},
}

// contextualRoles have an effect only together with input, a language or other commands, which the case files supply.
// Their probes show that the parser reports the role.
const contextualRoles = catalog.RolePattern | catalog.RoleMount | catalog.RoleAppend | catalog.RoleCode | catalog.RoleReplace |
	catalog.RoleStdin | catalog.RoleSelect | catalog.RoleInnerDir

func expectFile(operation fspath.Operation) func(probe) bool {
	return func(p probe) bool { return p.hasFile(probeWord, operation) }
}

func runsProbeWord(p probe) bool { return p.runsProgram(probeWord) }

// isSkipped reports whether an allow rule matches although the probe's option is in front of its last word.
func isSkipped(p probe) bool {
	subcommands := p.Spec.ListSubcommands()
	if len(subcommands) == 0 {
		return p.HasRole(catalog.RoleSkip)
	}
	var words []string
	for _, word := range p.Words {
		words = append(words, word.Text)
	}
	allowRule := subcommands[0].FullName()
	lists, err := permission.Compile(permission.Settings{Commands: permission.Rules{Allow: []string{allowRule}}})
	steps := permission.Explain(permission.Request{Argv: append(words, subcommands[0].CanonicalName)}, lists, nil, permission.Env{})
	return err == nil && slices.ContainsFunc(steps, func(step permission.Step) bool {
		return step.Decision.Rule == allowRule || step.Decision.Source == permission.SourceDanger
	})
}

func TestProbeRoles(t *testing.T) {
	for _, command := range listCommands() {
		for _, option := range command.OwnOptions() {
			for _, name := range option.Names {
				if option.Role != 0 && command.FindOption(name).Role == option.Role { // Extends may have overridden it
					checkRoles(t, command, name)
				}
			}
		}
	}
}

func checkRoles(t *testing.T, command *catalog.Program, name string) {
	t.Helper()
	roles := command.FindOption(name).Role
	parserProbe := roleProbe{role: contextualRoles, hasEffect: func(p probe) bool { return p.HasRole(roles & contextualRoles) }}
	unprobedRoles := roles
	for _, spec := range append(slices.Clip(roleProbes), parserProbe) {
		unprobedRoles &^= spec.role
		if roles&spec.role == 0 || roles&spec.unless != 0 {
			continue
		}
		args := slices.Concat(spec.before, formatOption(command, name, cmp.Or(spec.value, probeWord)), spec.after)
		p := analyzeArgs(command, args...)
		if !spec.hasEffect(p) {
			t.Errorf("%s %q: the role %s has no effect", command.FullName(), args, catalog.FormatRoles(roles&spec.role))
		}
		p.result.Release()
	}
	if unprobedRoles != 0 {
		t.Errorf("%s %s: roleProbes lacks the role %s", command.FullName(), name, catalog.FormatRoles(unprobedRoles))
	}
}
