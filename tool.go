package permission

import (
	"slices"

	"github.com/permission/permission/internal/analysis"
	"github.com/permission/permission/internal/toolrule"
)

// A toolCall is a tool with the files and the address that the request gives for it.
type toolCall struct {
	name, server string
	analysis.Resources
}

// findToolAllowRule returns the decision of an allow rule for a tool's name, or for everything that it uses.
func (e *evaluator) findToolAllowRule(tool *toolCall) (Decision, bool) {
	text := e.findInToolAllowRules(func(rules *toolrule.AllowRules) string { return rules.FindName(tool.name, tool.server) })
	if text == "" && !toolrule.IsMCP(tool.name, tool.server) {
		text = e.findResourceAllowRule(&tool.Resources)
	}
	return Decision{Level: Allow, Source: SourceAllowList, Rule: text, Part: tool.name, Board: e.tools.isBoard}, text != ""
}

// findResourceAllowRule returns a path or domain rule if every file and address matches one, and otherwise "".
func (e *evaluator) findResourceAllowRule(resources *analysis.Resources) (text string) {
	for i := range resources.Files {
		file := &resources.Files[i]
		if e.isAlsoWritten(file, resources.Files) {
			continue
		}
		text = e.findPathAllowRule(file)
		if text == "" {
			return ""
		}
	}
	for _, url := range resources.URLs {
		text = e.findInToolAllowRules(func(rules *toolrule.AllowRules) string { return rules.FindURL(url.Address) })
		if text == "" {
			return ""
		}
	}
	return text
}

// isAlsoWritten reports whether a file is read by a tool that edits it, so that the rule for writing it is enough.
func (e *evaluator) isAlsoWritten(file *analysis.File, files []analysis.File) bool {
	writesFile := func(other analysis.File) bool { return other.Operation.IsWrite() && other.Name == file.Name }
	return !file.Operation.IsWrite() && len(e.request.Writes) > 0 && e.result.Budget.Consume(len(files)) && slices.ContainsFunc(files, writesFile)
}

// findPathAllowRule returns a path rule that allows an access, or "".
func (e *evaluator) findPathAllowRule(file *analysis.File) string {
	return e.findInToolAllowRules(func(rules *toolrule.AllowRules) string {
		return rules.FindAccess(&file.Access, e.getPathRuleBase(), &e.result.Budget)
	})
}

// findInToolAllowRules returns the rule that find returns for the allow rules of the tools group, or "".
func (e *evaluator) findInToolAllowRules(find func(*toolrule.AllowRules) string) string {
	text := find(&e.tools.allow)
	if text == "" && e.candidateRules != nil {
		return find(&e.candidateRules.tools.allow)
	}
	return text
}
