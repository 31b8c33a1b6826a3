package analysis

import (
	"path"
	"slices"
	"strings"

	"github.com/permission/permission/internal/argv"
	"github.com/permission/permission/internal/budget"
	"github.com/permission/permission/internal/catalog"
	"github.com/permission/permission/internal/embedded"
	"github.com/permission/permission/internal/shell"
)

// analyzeTasks analyzes the package scripts, targets or recipes that c runs.
func (a *analyzer) analyzeTasks(c *Command) {
	source := max(c.Program.Tasks, c.Spec.Tasks)
	hasManifest := a.input.FS != nil || len(a.virtualFiles.revisions) > 0 || source != catalog.NoTaskSource && c.HasRole(catalog.RoleManifest|catalog.RoleCode)
	if !hasManifest || c.HasRole(catalog.RoleLookup) || c.IsHelpOrDryRun && !c.HasRole(catalog.RoleDryRun) {
		return
	}
	switch source {
	case catalog.MakeTargets:
		a.analyzeMakeTargets(c)
	case catalog.JustRecipes:
		a.analyzeJustRecipes(c)
	default:
		a.analyzePackageScripts(c)
	}
}

// hasOption reports whether c has an option with one of names, whether or not the catalog lists it.
func (c *Command) hasOption(names []string) bool {
	return slices.ContainsFunc(c.Args, func(arg argv.Arg) bool { return isOptionNamed(&arg, names) })
}

func isOptionNamed(arg *argv.Arg, names []string) bool {
	if arg.Type != argv.Option || arg.HasValue && arg.Value.Text == "false" {
		return false
	}
	return slices.Contains(names, arg.Name) || arg.Option != nil && slices.ContainsFunc(names, arg.Option.HasName)
}

// A manifest is a file that defines tasks: what is on disk, and what the request writes to a file of that name.
type manifest struct {
	source  catalog.TaskSource
	file    *diskFile // nil if there is none, or if the request replaces it
	written []string
	dir     string
	mode    Mode // of its commands
}

// A manifestText is one possible content of a manifest. Its name is empty if the request wrote it.
type manifestText struct{ name, text string }

// findManifest returns the first of the files names in the directory of c, or with searchesParents, in the nearest
// directory that has one.
func (a *analyzer) findManifest(c *Command, source catalog.TaskSource, names []string, searchesParents bool) manifest {
	m := manifest{source: source, dir: c.Dir, mode: Delegated}
	for _, name := range names {
		m.written = append(m.written, a.listWrittenTexts(name)...)
	}
	for _, startDir := range a.listPossibleDirs(c, c.Dir) {
		dir, file := a.searchDisk(c, startDir, names, searchesParents)
		if file == nil {
			continue
		}
		m.dir = dir
		if startDir != c.Dir {
			m.mode = Heuristic // the directory is a guess
		}
		if !a.isOverwritten(c, file) {
			m.file = file
		}
		break
	}
	return m
}

func (a *analyzer) searchDisk(c *Command, dir string, names []string, searchesParents bool) (string, *diskFile) {
	for a.input.FS != nil && !a.Budget.IsExhausted() {
		for _, name := range names {
			if file := a.findDiskFile(c, dir, name); file != nil {
				return dir, file
			}
		}
		dir = a.resolveDiskPath(dir, ".")
		if !searchesParents || dir == "" || dir == "/" {
			break
		}
		dir = path.Dir(dir)
	}
	return "", nil
}

func (a *analyzer) listWrittenTexts(name string) []string {
	var texts []string
	for _, revision := range a.virtualFiles.findRevisions(shell.Word{Text: name}) {
		if text := a.joinRevision(revision).Text; a.Budget.ConsumeText(len(text)) {
			texts = append(texts, text)
		}
	}
	return texts
}

// listManifestContents returns each possible content of m, as its parts. What the request writes may be appended.
func (a *analyzer) listManifestContents(c *Command, m *manifest) [][]manifestText {
	var contents [][]manifestText
	var onDisk manifestText
	if m.file != nil {
		onDisk = manifestText{a.formatDiskPath(m.file.path), a.readText(c, m.file)}
		contents = append(contents, []manifestText{onDisk})
	}
	for _, text := range m.written {
		contents = append(contents, []manifestText{{text: text}})
		if m.file != nil && m.source != catalog.PackageScripts {
			contents = append(contents, []manifestText{onDisk, {text: text}})
		}
	}
	return contents
}

// getKey returns a name for the task of m, for [analyzer.visitTask].
func (m *manifest) getKey(task string) string {
	if m.file == nil {
		return "\n" + task
	}
	return m.file.path + "\n" + task
}

// consumeManifestWork charges for parsing or searching a project file that c runs, and reports whether that may be done.
func (a *analyzer) consumeManifestWork(c *Command, stepCount int) bool {
	a.project.manifestWork += stepCount
	if a.project.manifestWork > budget.Limit {
		a.markPastLimit(c)
	}
	return a.project.manifestWork <= budget.Limit
}

// analyzeTaskScript analyzes one script of m that c runs, with args appended.
func (a *analyzer) analyzeTaskScript(c *Command, m *manifest, task embedded.Script, args []shell.Word) {
	if strings.Trim(task.Text, shell.UnknownSegment) == "" {
		return
	}
	script := shell.Script{Dir: m.dir, Args: args, HasArgs: true}
	if len(args) > 0 {
		task.Text += ` "$@"`
	}
	if task.File == "" {
		a.analyzeText(c, c.originElsewhere(Delegated), shell.Word{Text: task.Text}, script)
		return
	}
	project := ProjectScript{File: task.File, Source: m.source, Name: task.Name, text: task.Text, firstLine: task.Line}
	a.analyzeProjectScript(c, project, m.mode, script)
}
