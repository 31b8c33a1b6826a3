package analysis

import (
	"path"
	"slices"
	"strings"

	"github.com/permission/permission/internal/argv"
	"github.com/permission/permission/internal/catalog"
	"github.com/permission/permission/internal/embedded"
	"github.com/permission/permission/internal/shell"
)

// analyzeMakeTargets analyzes the recipes that the make command c runs.
func (a *analyzer) analyzeMakeTargets(c *Command) {
	var goals []string
	var evaluated []manifestText
	outerOverrides := a.project.makeOverrides
	overrides := slices.Clip(outerOverrides)
	for i := range c.Args {
		switch arg := &c.Args[i]; {
		case arg.HasRole(catalog.RoleCode):
			evaluated = append(evaluated, manifestText{text: arg.Value.Text})
		case arg.Type == argv.Option || arg.Type == argv.EndOfOptions:
		case strings.Contains(arg.Value.Text, "="):
			overrides = append(overrides, arg.Value)
		case !isJobCount(c, i):
			goals = append(goals, arg.Value.Text)
		}
	}
	manifests := a.findRecipeFiles(c, catalog.MakeTargets)
	m := &manifests[0]
	a.project.makeOverrides = overrides
	a.visitTask(c, m.getKey(strings.Join(goals, " ")), slices.Concat(c.Words, c.Assignments, outerOverrides), func() {
		for _, parts := range a.combineContents(c, manifests) {
			makefile := embedded.NewMakefile(a.newIncludeReader(c, m.dir))
			setMakeVariables(c.Assignments, makefile.SetDefault)
			setMakeVariables(overrides, makefile.SetOverride)
			a.analyzeRecipes(c, m, makefile, slices.Concat(evaluated, parts), func() ([]embedded.Script, error) {
				return makefile.ListScripts(goals, c.hasOption(catalog.MakeDryRunOptions))
			})
		}
	})
	a.project.makeOverrides = outerOverrides
}

// isJobCount reports whether Args[index] is the optional value of the option before it, as in "make -j 4".
func isJobCount(c *Command, index int) bool {
	if index == 0 || c.Args[index-1].Option == nil || c.Args[index-1].HasValue {
		return false
	}
	return c.Args[index-1].Option.Arity == catalog.AttachedValue && strings.Trim(c.Args[index].Value.Text, "0123456789."+shell.UnknownSegment) == ""
}

func setMakeVariables(assignments []shell.Word, set func(name, value string)) {
	for _, assignment := range assignments {
		name, value, _ := strings.Cut(assignment.Text, "=")
		set(strings.TrimRight(name, ":?+"), value)
	}
}

// analyzeJustRecipes analyzes the recipes that the just command c runs.
func (a *analyzer) analyzeJustRecipes(c *Command) {
	var arguments []string
	for i := range c.Args {
		arg := &c.Args[i]
		if isOptionNamed(arg, catalog.JustQueryOptions) {
			return
		}
		if isOptionNamed(arg, catalog.JustSetOptions) {
			arguments = append(arguments, arg.Value.Text+"="+c.Words[arg.Last].Text)
		} else if arg.IsPositional() { // the options after a recipe's name are its arguments
			for _, word := range c.Words[arg.First:] {
				arguments = append(arguments, word.Text)
			}
			break
		}
	}
	manifests := a.findRecipeFiles(c, catalog.JustRecipes)
	m := &manifests[0]
	if m.file != nil && !c.HasRole(catalog.RoleDir) {
		m.dir = path.Dir(m.file.path)
	}
	a.visitTask(c, m.getKey(strings.Join(arguments[:min(1, len(arguments))], "")), c.Words, func() {
		for _, parts := range a.combineContents(c, manifests) {
			justfile := embedded.NewJustfile(a.newIncludeReader(c, a.input.Dir))
			a.analyzeRecipes(c, m, justfile, parts, func() ([]embedded.Script, error) { return justfile.ListScripts(arguments) })
		}
	})
}

// findRecipeFiles returns the files that the options of c name, or else the default one.
func (a *analyzer) findRecipeFiles(c *Command, source catalog.TaskSource) []manifest {
	var manifests []manifest
	for i := range c.Args {
		switch arg := &c.Args[i]; {
		case !arg.HasRole(catalog.RoleManifest):
		case isStdinPath(arg.Value.Text):
			c.checkDownloaded(c.Stdin)
			manifests = append(manifests, manifest{source: source, dir: c.Dir, written: []string{c.Stdin.Text}})
		default:
			manifests = append(manifests, a.findManifest(c, source, []string{arg.Value.Text}, false))
		}
	}
	if manifests == nil {
		manifests = append(manifests, a.findManifest(c, source, catalog.ManifestNames[source], source == catalog.JustRecipes))
	}
	return manifests
}

// combineContents returns the possible contents of manifests that are read together, each as its parts.
func (a *analyzer) combineContents(c *Command, manifests []manifest) [][]manifestText {
	if contents := a.listManifestContents(c, &manifests[0]); len(manifests) == 1 && len(contents) > 0 {
		return contents
	}
	var parts []manifestText
	for i := range manifests {
		parts = append(parts, slices.Concat(a.listManifestContents(c, &manifests[i])...)...)
	}
	return [][]manifestText{parts}
}

// newIncludeReader returns a function that reads the files that a manifest of c includes, relative to dir.
func (a *analyzer) newIncludeReader(c *Command, dir string) embedded.ReadFunc {
	return func(name string) string {
		texts := a.listWrittenTexts(name)
		if file := a.findDiskFile(c, dir, name); file != nil {
			texts = append(texts, a.readText(c, file))
		}
		return strings.Join(texts, "\n")
	}
}

// A recipeFile is an [embedded.Makefile] or an [embedded.Justfile].
type recipeFile interface {
	Parse(fileName, text string)
	StepCount() int
}

// analyzeRecipes parses parts into file, and analyzes the scripts that listScripts then returns.
func (a *analyzer) analyzeRecipes(c *Command, m *manifest, file recipeFile, parts []manifestText, listScripts func() ([]embedded.Script, error)) {
	if a.Budget.IsExhausted() || len(parts) == 0 || m.file != nil && !a.consumeManifestWork(c, 1) {
		return
	}
	for _, part := range parts {
		file.Parse(part.name, part.text)
	}
	scripts, err := listScripts()
	if m.file == nil {
		a.Budget.Consume(file.StepCount())
	} else {
		a.consumeManifestWork(c, file.StepCount())
	}
	if err != nil {
		a.markPastLimit(c)
	}
	for _, script := range scripts {
		if interpreter := findShebangInterpreter(script.Text); interpreter == nil || isShell(interpreter) {
			a.analyzeTaskScript(c, m, script, nil)
		}
	}
}
