package analysis

import (
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/permission/permission/internal/catalog"
)

// selectPackages returns the packages whose scripts c runs: the nearest one, or members of its workspace.
func (a *analyzer) selectPackages(c *Command) []manifest {
	nearest := a.findManifest(c, catalog.PackageScripts, catalog.ManifestNames[catalog.PackageScripts], true)
	selectors := a.listWorkspaceSelectors(c)
	includesRoot := c.hasOption(catalog.WorkspaceRootOptions)
	if nearest.file == nil || len(selectors) == 0 && !includesRoot {
		return []manifest{nearest}
	}
	root, patterns := a.findWorkspaceRoot(c, nearest)
	packages := a.selectMembers(c, root, patterns, selectors)
	if includesRoot || len(patterns) == 0 {
		packages = append(packages, root)
	} else if len(nearest.written) > 0 {
		nearest.file = nil
		packages = append(packages, nearest)
	}
	return packages
}

// listWorkspaceSelectors returns the patterns for the names or directories of the members that c selects.
func (a *analyzer) listWorkspaceSelectors(c *Command) []string {
	var selectors []string
	for i := range c.Args {
		if arg := &c.Args[i]; isOptionNamed(arg, catalog.WorkspaceOptions) {
			selectors = append(selectors, arg.Value.Text)
		}
	}
	parent := a.Parent(a.findWrittenForm(c))
	isReinvoked := parent != nil && parent.Program == c.Program && parent.Spec.HasWrapperFlag(catalog.ReinvokesProgram)
	switch {
	case isReinvoked && parent.FirstOperand() != nil: // yarn workspace NAME …
		return []string{parent.FirstOperand().Value.Text}
	case selectors == nil && (isReinvoked || c.hasOption(catalog.AllWorkspacesOptions)):
		return []string{"*"}
	}
	return selectors
}

// findWorkspaceRoot returns the package at or above nearest that has members, and the patterns for their directories.
func (a *analyzer) findWorkspaceRoot(c *Command, nearest manifest) (root manifest, patterns []string) {
	for root = nearest; root.file != nil; {
		patterns = a.parsePackage(c, manifestText{root.file.path, a.readText(c, root.file)}).Workspaces
		if list := a.findDiskFile(c, root.dir, catalog.WorkspaceListName); list != nil {
			patterns = append(patterns, parseYAMLListItems(a.readText(c, list))...)
		}
		dir := a.resolveDiskPath(root.dir, ".")
		if len(patterns) > 0 || dir == "/" {
			return root, patterns
		}
		root.dir, root.file = a.searchDisk(c, path.Dir(dir), catalog.ManifestNames[catalog.PackageScripts], true)
	}
	return nearest, nil
}

// parseYAMLListItems returns the items of the block lists in text.
func parseYAMLListItems(text string) []string {
	var items []string
	for line := range strings.Lines(text) {
		if item, isItem := strings.CutPrefix(strings.TrimSpace(line), "- "); isItem {
			item, _, _ = strings.Cut(item, " #")
			items = append(items, strings.Trim(item, `"' `))
		}
	}
	return items
}

// selectMembers returns the members of root that selectors match. It stops at the member that has an exact name,
// and tries the likeliest first, so that a large workspace stays within the limit on files.
func (a *analyzer) selectMembers(c *Command, root manifest, patterns, selectors []string) []manifest {
	var dirs []string
	for _, pattern := range patterns {
		dirs = append(dirs, a.expandDirPattern(c, root.dir, pattern)...)
	}
	var members []manifest
	for _, selector := range selectors {
		selector = path.Clean(strings.Trim(strings.ReplaceAll(selector, "...", ""), "^{}"))
		likelyDirs := slices.DeleteFunc(slices.Clone(dirs), func(dir string) bool { return path.Base(dir) != path.Base(selector) })
		for _, dir := range append(likelyDirs, dirs...) {
			file := a.findDiskFile(c, dir, catalog.ManifestNames[catalog.PackageScripts][0])
			if file == nil || !a.consumeManifestWork(c, len(dirs)) {
				continue
			}
			name := a.parsePackage(c, manifestText{file.path, a.readText(c, file)}).Name
			relativeDir := strings.TrimPrefix(dir, root.dir+"/")
			if matchMember(selector, name, relativeDir) {
				members = append(members, manifest{source: root.source, file: file, dir: dir, mode: root.mode})
			}
			if selector == name || selector == relativeDir {
				break
			}
		}
	}
	return members
}

// matchMember reports whether selector may select a member. One that excludes, or that compares commits, may select any.
func matchMember(selector, name, relativeDir string) bool {
	if strings.ContainsAny(selector, "![\x00") || strings.HasPrefix(relativeDir, selector+"/") {
		return true
	}
	return slices.ContainsFunc([]string{name, path.Base(name), relativeDir}, func(candidate string) bool {
		isMatch, _ := path.Match(strings.ReplaceAll(selector, "**", "*"), candidate) // an invalid pattern matches nothing
		return isMatch
	})
}

// expandDirPattern returns the directories beneath rootDir that pattern may match. "**" stands for one or two levels.
func (a *analyzer) expandDirPattern(c *Command, rootDir, pattern string) []string {
	dirs := []string{rootDir}
	for segment := range strings.SplitSeq(path.Clean(pattern), "/") {
		if !a.consumeManifestWork(c, len(dirs)*len(pattern)) {
			return nil
		}
		switch {
		case segment == "**":
			dirs = a.listSubdirs(c, dirs)
			dirs = append(dirs, a.listSubdirs(c, dirs)...)
		case strings.ContainsAny(segment, "*?{["):
			dirs = a.listSubdirs(c, dirs)
		default:
			for i := range dirs {
				dirs[i] = path.Join(dirs[i], segment)
			}
		}
	}
	return dirs
}

func (a *analyzer) listSubdirs(c *Command, dirs []string) []string {
	const stepsPerEntry = 1024
	var subdirs []string
	for _, dir := range dirs {
		name := path.Join(".", a.resolveDiskPath(dir, "."))
		if info, err := fs.Stat(a.input.FS, name); err != nil || !info.IsDir() || !a.consumeManifestWork(c, stepsPerEntry) {
			continue
		}
		entries, _ := fs.ReadDir(a.input.FS, name) // the entries before an error still count
		a.consumeManifestWork(c, stepsPerEntry*len(entries))
		for _, entry := range entries {
			if !entry.Type().IsRegular() && entry.Name() != "node_modules" && entry.Name()[0] != '.' {
				subdirs = append(subdirs, path.Join(dir, entry.Name()))
			}
		}
	}
	return subdirs
}
