package danger

import (
	"slices"
	"strings"

	"github.com/permission/permission/internal/analysis"
	"github.com/permission/permission/internal/argv"
	"github.com/permission/permission/internal/catalog"
	"github.com/permission/permission/internal/fspath"
)

// A Finding is one danger in one command.
type Finding struct {
	*catalog.DangerSpec
	// WordCount is the number of leading words that show the danger. It exceeds the command's if the words do not.
	WordCount int
	// MustBeStated is set if an option or an argument is dangerous, and not the subcommand itself.
	MustBeStated bool
	// File is the access that is dangerous, or nil.
	File *analysis.File

	// The indexes of the first and the last word that the command acts on, if hasTargets.
	firstTarget, lastTarget int
	hasTargets              bool
	hasDisplacedTarget      bool // a relative target is resolved outside the project
}

// IsCoveredBy reports whether an allow rule for the command's first wordCount words covers the danger.
func (f *Finding) IsCoveredBy(wordCount int) bool {
	if f.Coverage == catalog.NeverCovered {
		return false
	}
	if (f.MustBeStated || f.Coverage == catalog.CoveredIfStated) && wordCount < f.WordCount {
		return false
	}
	statesTarget := f.hasTargets && wordCount > f.firstTarget
	return !statesTarget || wordCount > f.lastTarget && !f.hasDisplacedTarget
}

// IsShownBy is [Finding.IsCoveredBy] for a baseline entry, which must always state the danger.
func (f *Finding) IsShownBy(wordCount int) bool {
	return wordCount >= f.WordCount && f.IsCoveredBy(wordCount)
}

// newFinding returns the finding for a form that matches c up to the word at lastIndex.
func (f *Finder) newFinding(spec *catalog.DangerSpec, c *analysis.Command, lastIndex int, mustBeStated bool) Finding {
	finding := Finding{DangerSpec: spec, WordCount: lastIndex + 1, MustBeStated: mustBeStated}
	if c.IsDryRunCanceled { // a rule that may state the dry run must state its cancellation too
		firstOptionIndex := max(slices.IndexFunc(c.Args, isOption), 0)
		finding.WordCount = max(finding.WordCount, c.DryRunCanceledAt+1)
		finding.addTarget(c.Args[firstOptionIndex].First)
		finding.addTarget(c.DryRunCanceledAt)
	}
	if task := findFirstTask(c); task != nil && task.Last < lastIndex { // "mvn test" must not cover "mvn test deploy"
		finding.addTarget(task.Last)
		finding.addTarget(lastIndex)
	}
	operandCount := 0
	for i := 0; spec.Targets != catalog.NoTargets && i < len(c.Args); i++ {
		arg := &c.Args[i]
		isTarget := arg.HasRole(catalog.RoleSelect)
		if arg.Type == argv.Operand {
			operandCount++
			isTarget = spec.Targets != catalog.OperandsAfterFirst || operandCount > 1 || strings.Contains(arg.Value.Text, "/") // pod/web
		}
		if isTarget && (spec.Targets != catalog.OperandsAfterVerb || arg.Last > lastIndex) {
			finding.addTarget(arg.Last)
			finding.hasDisplacedTarget = finding.hasDisplacedTarget || spec.Reach == catalog.Local && f.isDisplaced(c, arg)
		}
	}
	return finding
}

// findFirstTask returns the first operand of a task runner, or nil.
func findFirstTask(c *analysis.Command) *argv.Arg {
	if !c.Spec.HasTrait(catalog.RunsTasks) {
		return nil
	}
	return c.FirstOperand()
}

func isOption(arg argv.Arg) bool { return arg.Type == argv.Option }

func (f *Finding) addTarget(wordIndex int) {
	if !f.hasTargets || wordIndex < f.firstTarget {
		f.hasTargets, f.firstTarget = true, wordIndex
	}
	f.lastTarget = max(f.lastTarget, wordIndex)
}

// isDisplaced reports whether a target is a relative path in a directory outside the project, as in
// "cd ~ && rm -rf docs". A rule that states the path was not meant for that directory.
func (f *Finder) isDisplaced(c *analysis.Command, target *argv.Arg) bool {
	result := f.matcher.Result
	if c.Location != analysis.OnThisHost || result.IsStartDir(c.Dir) || !f.matcher.Budget.Consume(len(c.Dir)) {
		return false
	}
	if !fspath.Parse("", target.Value.Text).IsRelative() {
		return false
	}
	dir := fspath.Parse("", c.Dir)
	if dir.IsRelative() {
		return dir.HasUnknown() || strings.HasPrefix(c.Dir, "..")
	}
	return !result.GetDir().Contains(dir) && !result.GetWorkspace().Contains(dir)
}
