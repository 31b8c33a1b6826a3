package permission

import (
	"fmt"
	"slices"

	"github.com/permission/permission/internal/analysis"
	"github.com/permission/permission/internal/catalog"
	"github.com/permission/permission/internal/danger"
	"github.com/permission/permission/internal/shell"
)

// This file has what differs for the commands inside a project file: a script, package.json, a Makefile or a justfile.

// decideProjectCommand is [evaluator.decideCommand] for a command in a project file. Such commands share a budget of
// their own, so that a large script cannot make the request fail closed.
func (e *evaluator) decideProjectCommand(c *analysis.Command) (Decision, bool) {
	if e.projectBudget.IsExhausted() {
		return Decision{}, false
	}
	requestBudget := e.result.Budget
	e.result.Budget = e.projectBudget
	decision, isDecided := e.decideCommand(c)
	e.projectBudget = e.result.Budget
	e.result.Budget = requestBudget

	switch {
	case e.projectBudget.IsExhausted() && (!isDecided || decision.Level != Deny):
		decision, isDecided = Decision{Level: Ask, Source: SourceUnreadable, Rule: string(causeLimitExceeded)}, e.hasRestrictions()
	case isDecided:
		detail := decision.getDetail()
		detail.projectCommand = describeProjectCommand(c)
		decision.setDetail(detail)
	}
	decision.Part = c.Outermost().Text
	return decision, isDecided
}

// isExemptInProject reports whether a danger does not ask because c is in a project file: its effect is local, or an
// allow rule matches a command that runs the file.
func (e *evaluator) isExemptInProject(c *analysis.Command, f *danger.Finding) bool {
	return c.Project != nil && (!isReportedInProject(c, f) || f.Coverage != catalog.NeverCovered && e.hasAllowedCaller(c))
}

// isReportedInProject reports whether a danger plainly reaches beyond the machine or changes the gate.
func isReportedInProject(c *analysis.Command, f *danger.Finding) bool {
	switch {
	case f.ID == catalog.DangerDestructiveSubcommand:
		return slices.ContainsFunc(c.Words, func(word shell.Word) bool { return catalog.IsRemoteVerb(word.Text) })
	case f.File != nil && shell.ContainsUnknownSegment(f.File.Path.Base()):
		return false
	}
	return f.Reach != catalog.Local
}

func (e *evaluator) hasAllowedCaller(c *analysis.Command) bool {
	for ; c.Project != nil; c = c.Project.Caller {
		if len(e.matchAllowRules(c.Project.Caller)) > 0 {
			return true
		}
	}
	return false
}

// ignoresUnknownWords reports whether c is in a project file, and its unknown words do not come from the request.
// Most real scripts have such words, so a rule that they only could match does not ask.
func ignoresUnknownWords(c *analysis.Command) bool {
	return c.Project != nil && !c.Outermost().HasUnknownWord()
}

// describeProjectCommand returns the clause of a reason that says what the outer command runs, and where that is.
func describeProjectCommand(c *analysis.Command) string {
	script := c.Project
	file := removeQuotes(quote(script.File))
	location := fmt.Sprintf("%s, line %d", file, c.Line())
	switch {
	case script.Name == "":
	case script.Source == catalog.PackageScripts:
		location = file + ", script " + quote(script.Name)
	case script.Source == catalog.MakeTargets:
		location += ", target " + quote(script.Name)
	default:
		location += ", recipe " + quote(script.Name)
	}
	return fmt.Sprintf(" runs %s (%s), which", quote(c.GetOwnText()), location)
}
