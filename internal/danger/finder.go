// Package danger finds the built-in dangers of a command, and the effects that a baseline entry must show.
package danger

import (
	"github.com/permission/permission/internal/analysis"
	"github.com/permission/permission/internal/catalog"
	"github.com/permission/permission/internal/fspath"
	"github.com/permission/permission/internal/protected"
	"github.com/permission/permission/internal/rule"
)

// A Finder finds dangers in the commands of one result.
type Finder struct {
	matcher *rule.Matcher

	gatePaths []string
	scope     protected.Scope
	hasScope  bool // scope has been filled in
	dangerIDs []string
}

// Reset prepares f for the result that matcher is set up for. Writing to one of gatePaths changes the gate.
func (f *Finder) Reset(matcher *rule.Matcher, gatePaths []string) {
	f.matcher, f.gatePaths = matcher, gatePaths
	f.scope, f.hasScope = protected.Scope{GatePaths: f.scope.GatePaths[:0]}, false
}

// AppendFindings appends the dangers of c.
func (f *Finder) AppendFindings(findings []Finding, c *analysis.Command) []Finding {
	for _, behavior := range c.Behaviors {
		findings = append(findings, Finding{DangerSpec: catalog.FindDanger(behavior.DangerID), WordCount: behavior.WordCount, MustBeStated: true})
	}
	if c.HasWords() && (!c.IsHelpOrDryRun || c.HasRole(catalog.RoleLookup)) && !f.mayBeScriptName(c) {
		findings = f.appendFormFindings(findings, c)
	}
	start := len(findings)
	findings = f.AppendFileFindings(findings, c.Files)
	for i := start; i < len(findings); i++ {
		findings[i].WordCount = f.countWordsToStateFile(c, &findings[i])
	}
	return findings
}

// mayBeScriptName reports whether c is a single word that more likely names a project's script than a program, as
// in "yarn shutdown".
func (f *Finder) mayBeScriptName(c *analysis.Command) bool {
	if c.Mode != analysis.Possible || len(c.Words) > 1 {
		return false
	}
	wrapper := f.matcher.Result.Wrapper(c)
	return wrapper != nil && wrapper.Spec.Wrapper.Check == catalog.CommandOrScriptName && wrapper.Program.HasSubcommands() && wrapper.HasInner
}

// AppendFileFindings appends the dangers of file accesses.
func (f *Finder) AppendFileFindings(findings []Finding, files []analysis.File) []Finding {
	for i := range files {
		file := &files[i]
		for _, id := range f.findFileDangers(&file.Access) {
			if id != catalog.DangerOutsideWorkspace || !file.IsRemote {
				findings = append(findings, Finding{DangerSpec: catalog.FindDanger(id), File: file, MustBeStated: true})
			}
		}
	}
	return findings
}

// findFileDangers returns ids that are valid until the next call.
func (f *Finder) findFileDangers(access *fspath.Access) []string {
	f.dangerIDs = protected.AppendDangers(f.dangerIDs[:0], access, f.getScope(access))
	return f.dangerIDs
}

// countWordsToStateFile returns the number of words that a rule needs to state the file of a finding. No rule can
// state a redirect, or a path that is dangerous only because of the directory that the request changes to.
func (f *Finder) countWordsToStateFile(c *analysis.Command, finding *Finding) int {
	file := finding.File
	if !file.HasWord || !f.matcher.Result.IsStartDir(file.Dir) && fspath.Parse("", file.Name).IsRelative() {
		return len(c.Words) + 1
	}
	return file.WordIndex + 1
}

// IsTemporary reports whether a file that is written is the null device, a standard stream or a temporary file.
func (f *Finder) IsTemporary(file *analysis.File) bool {
	return protected.IsTemporary(&file.Access, f.getScope(&file.Access))
}

// getScope returns the workspace and the gate's paths, which only a write needs. They are normalized on first use.
func (f *Finder) getScope(access *fspath.Access) *protected.Scope {
	if !f.hasScope && access.Operation.IsWrite() {
		f.hasScope = true
		result := f.matcher.Result
		f.scope.Workspace = *result.GetWorkspace()
		for _, path := range f.gatePaths {
			f.scope.GatePaths = append(f.scope.GatePaths, result.NormalizePath(path))
		}
	}
	return &f.scope
}
