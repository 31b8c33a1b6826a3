package catalog_test

import (
	"cmp"
	"slices"
	"strconv"
	"testing"

	"github.com/permission/permission/internal/analysis"
	"github.com/permission/permission/internal/catalog"
	"github.com/permission/permission/internal/fspath"
)

var operationsByKind = map[catalog.OperandKind]fspath.Operation{
	catalog.Read: fspath.Read, catalog.Revisions: fspath.Read, catalog.Searched: fspath.Search, catalog.Archived: fspath.ReadTree,
	catalog.Loaded: fspath.Load, catalog.Written: fspath.Write, catalog.WrittenFromStdin: fspath.Write,
	catalog.WrittenInto: fspath.WriteInto, catalog.Deleted: fspath.Delete, catalog.UnknownOperands: fspath.Unknown,
}

func TestProbeFileRules(t *testing.T) {
	for _, command := range listCommands() {
		for _, rule := range command.Files {
			args := newFileRuleArgs(command, rule)
			name := probeWord
			if !slices.Contains(args, probeWord) && rule.Option == "" {
				name = rule.Path
			}
			if !analyzeArgs(command, args...).treatsAs(name, rule.Kind) {
				t.Errorf("%s %q: the file rule %+v has no effect on %q", command.FullName(), args, rule, name)
			}
		}
	}
}

// newFileRuleArgs returns arguments to which rule applies. Unless it has a default path, the file is probeWord.
func newFileRuleArgs(command *catalog.Program, rule catalog.FileRule) []string {
	var args []string
	if rule.When != "" && rule.When != rule.Option {
		args = formatOption(command, rule.When, cmp.Or(rule.WhenValue, "value"))
	}
	if rule.Option != "" {
		args = append(args, formatOption(command, rule.Option, probeWord)...)
	}
	if command.HasSyntax(catalog.PatternFirst) && (rule.When == "" || command.FindOption(rule.When).Role&catalog.RolePattern == 0) {
		args = append(args, "p")
	}
	if command.Wrapper.Source == catalog.InterpretedCode {
		args = append(args, findOptionWithRole(command, catalog.RoleCode), "1")
	}
	position, count := 0, rule.MinOperands
	if rule.Option == "" && rule.Path == "" {
		position = cmp.Or(rule.Operand, max(count, 3)) // later than those that other rules are likely to name
		count = max(count, position)
	}
	for i := 1; i <= count; i++ {
		if i == position {
			args = append(args, probeWord)
		} else {
			args = append(args, "operand"+strconv.Itoa(i))
		}
	}
	return args
}

// treatsAs reports whether the argument name is used as kind says.
func (p probe) treatsAs(name string, kind catalog.OperandKind) bool {
	switch kind {
	case catalog.Data, catalog.Code:
		return !slices.ContainsFunc(p.Files, func(f analysis.File) bool { return f.Name == name })
	case catalog.Copied, catalog.Moved, catalog.Linked:
		return p.writesFile(name)
	case catalog.Fetched:
		return slices.Contains(p.URLs, analysis.URL{Address: name})
	default:
		return p.hasFile(name, operationsByKind[kind])
	}
}

func (p probe) writesFile(name string) bool {
	return slices.ContainsFunc(p.Files, func(f analysis.File) bool { return f.Name == name && f.Operation.IsWrite() })
}
