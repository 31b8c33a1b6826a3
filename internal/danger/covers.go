package danger

import (
	"slices"
	"strings"

	"github.com/permission/permission/internal/analysis"
	"github.com/permission/permission/internal/argv"
	"github.com/permission/permission/internal/budget"
	"github.com/permission/permission/internal/catalog"
	"github.com/permission/permission/internal/fspath"
	"github.com/permission/permission/internal/protected"
	"github.com/permission/permission/internal/rule"
	"github.com/permission/permission/internal/shell"
	"github.com/permission/permission/internal/toolrule"
)

// ListCovered returns the sorted ids of the dangers that an allow rule covers: those that its own words show, and
// those of the subcommands beneath it.
func ListCovered(allowRule string) []string {
	words, hasEndMarker := rule.SplitWords(allowRule)
	for len(words) > 0 && words[0].IsAssignment() {
		words = words[1:]
	}
	if len(words) == 0 {
		return nil
	}
	input := analysis.Input{Argv: make([]string, len(words))}
	for i, w := range words {
		input.Argv[i] = w.Text
	}
	result := analysis.Analyze(&input)
	defer result.Release()
	var finder Finder
	finder.Reset(&rule.Matcher{Result: result, Budget: &result.Budget}, nil)

	var ids []string
	for _, c := range result.Commands {
		if !c.HasWords() {
			continue
		}
		for _, finding := range finder.AppendFindings(nil, c) {
			if finding.IsCoveredBy(len(c.Words)) {
				ids = append(ids, finding.ID)
			}
		}
		if !hasEndMarker && !c.HasInner && !c.IsHelpOrDryRun && c.Mode < analysis.Heuristic {
			ids = finder.appendCoveredBeneath(ids, c)
		}
	}
	slices.Sort(ids)
	return slices.Compact(ids)
}

// appendCoveredBeneath appends the dangers of the subcommands that further words after c could select.
func (f *Finder) appendCoveredBeneath(ids []string, c *analysis.Command) []string {
	forms := getForms(c.Program).dangers
	if forms == nil {
		return ids
	}
	extended := analysis.Command{Origin: c.Origin}
	anyWords := shell.Word{Text: shell.UnknownSegment, Flags: shell.Unconstrained | shell.MayFieldSplit}
	extended.Parse(append(slices.Clip(c.Words), anyWords), argv.Variant{Program: c.Program})
	for spec, specForms := range forms {
		if !isSameOrBeneath(spec, c.Spec) && !isSameOrBeneath(c.Spec, spec) {
			continue
		}
		for i := range specForms {
			if form := &specForms[i]; f.isCoveredBeneath(form, c, &extended) {
				ids = append(ids, form.Danger)
			}
		}
	}
	return ids
}

func (f *Finder) isCoveredBeneath(form *form, c, extended *analysis.Command) bool {
	if form.danger.Coverage != catalog.CoveredByPrefix || form.requiresArgument() || f.isException(form, c) {
		return false
	}
	if form.When.Subject == catalog.DestructiveVerb && hasVerb(c) || findFirstTask(c) != nil {
		return false
	}
	match, _ := f.matcher.Match(form.pattern, extended)
	return match != rule.NoMatch
}

func isSameOrBeneath(spec, ancestor *catalog.Program) bool {
	for spec != nil && spec != ancestor {
		spec = spec.Parent
	}
	return spec != nil
}

func hasVerb(c *analysis.Command) bool {
	return slices.ContainsFunc(c.Args, func(arg argv.Arg) bool {
		kind, _ := ClassifySubcommand(arg.Value.Text, nil)
		return arg.IsPositional() && kind != catalog.NotAVerb
	})
}

// ListCoveredByPathRule returns the sorted ids of the dangers that an allow rule such as Read(.env) covers.
// An absolute Edit rule is taken to be outside the workspace.
func ListCoveredByPathRule(allowRule string) []string {
	var rules toolrule.AllowRules
	example, hasExample := toolrule.ExampleOf(allowRule)
	kind := toolrule.ParseKind(allowRule)
	if !hasExample || kind == toolrule.Domain || kind == toolrule.Name || rules.Add(allowRule) != nil {
		return nil
	}
	access := fspath.Access{Name: example, Operation: fspath.Read, Path: fspath.Parse("", example)}
	if kind == toolrule.EditPath {
		access.Operation = fspath.Write
	}
	var ids []string
	if rules.FindAccessNamed(&access, new(fspath.AliasedPath), new(budget.Budget)) != "" {
		ids = protected.AppendDangers(nil, &access, &protected.Scope{})
	}
	mayLeaveWorkspace := !access.Path.IsRelative() || strings.HasPrefix(example, "..")
	if kind == toolrule.EditPath && mayLeaveWorkspace && !protected.IsTemporary(&access, &protected.Scope{}) {
		ids = append(ids, catalog.DangerOutsideWorkspace)
	}
	slices.Sort(ids)
	return slices.DeleteFunc(ids, func(id string) bool { return catalog.FindDanger(id).Coverage == catalog.NeverCovered })
}
