package protected

import (
	"fmt"
	"slices"
	"sync"

	"github.com/permission/permission/internal/catalog"
	"github.com/permission/permission/internal/pathpattern"
)

// A dangerSet has one bit for each of dangerIDs, in that order.
type dangerSet uint16

const (
	rootOrHome dangerSet = 1 << iota
	gateSettings
	sshDirectory
	startupFile
	gitInternals
	hostSettings
	systemDirectory
	privateKey
	credentialFile
	dotenvFile
	outsideWorkspace
)

// dangerIDs lists the dangers from the most specific to the least.
var dangerIDs = [...]string{
	"root-or-home", "gate-settings", "ssh-directory", "startup-file", "git-internals", "host-settings", "system-directory",
	"private-key", "credential-file", "dotenv-file", "outside-workspace",
}

// properties is what the tables say about a path.
type properties struct {
	dangers, exemptions  dangerSet
	isGeneralDirectory   bool
	isTemporary          bool // it is a temporary directory or is beneath one
	isTemporaryDirectory bool
}

// Merge returns the union of p and other.
func (p properties) Merge(other properties) properties {
	return properties{
		dangers:              p.dangers | other.dangers,
		exemptions:           p.exemptions | other.exemptions,
		isGeneralDirectory:   p.isGeneralDirectory || other.isGeneralDirectory,
		isTemporary:          p.isTemporary || other.isTemporary,
		isTemporaryDirectory: p.isTemporaryDirectory || other.isTemporaryDirectory,
	}
}

// A table is a compiled set of the catalog's path lists.
type table struct {
	pathpattern.Index[properties]
	errors []error // each names an invalid entry; a test checks that there are none
}

// A lazyTable compiles its table only for a path that passes its filter, since the hook is a short-lived process.
type lazyTable struct {
	getFilter func() *filter
	getTable  func() *table
}

var (
	readTable = lazyTable{
		getFilter: sync.OnceValue(func() *filter { return newFilter(catalog.ReadProtectedPaths, catalog.GeneralDirectories) }),
		getTable:  sync.OnceValue(func() *table { return compileTable(catalog.ReadProtectedPaths) }),
	}
	writeTable = lazyTable{
		getFilter: sync.OnceValue(func() *filter {
			return newFilter(catalog.WriteProtectedPaths, catalog.GeneralDirectories, catalog.GatePrograms, catalog.TemporaryDirectories)
		}),
		getTable: sync.OnceValue(compileWriteTable),
	}
)

// find returns the properties of q.Path. A danger counts if it is possible, and the rest only if certain.
func (t *lazyTable) find(q *pathpattern.Query) properties {
	if !t.getFilter().mayMatch(q) {
		return properties{}
	}
	result := t.getTable().Find(q)
	found := result.Certain
	found.dangers = (found.dangers | result.Possible.dangers) &^ found.exemptions
	isExact := !q.IsGlob && !q.Path.HasUnknown()
	found.isGeneralDirectory = found.isGeneralDirectory || isExact && result.Possible.isGeneralDirectory
	return found
}

func compileTable(protectedPaths map[string][]string) *table {
	t := &table{IgnoresCase: true, FindsAll: true, RequiresPlausibleGlobs: true}
	for id, paths := range protectedPaths {
		danger := t.parseDanger(id)
		t.addPaths(paths, properties{dangers: danger})
		t.addPaths(catalog.ExemptPaths[id], properties{exemptions: danger})
	}
	t.addPaths(catalog.GeneralDirectories, properties{isGeneralDirectory: true})
	return t
}

func compileWriteTable() *table {
	t := compileTable(catalog.WriteProtectedPaths)
	for _, path := range catalog.GatePrograms {
		t.Add(t.parsePattern(path), properties{dangers: gateSettings})
	}
	for _, path := range catalog.TemporaryDirectories {
		t.Add(t.parsePattern(path), properties{isTemporaryDirectory: true})
		t.Add(t.parsePattern(path+"/"), properties{isTemporary: true})
	}
	return t
}

func (t *table) addPaths(paths []string, value properties) {
	for _, path := range paths {
		pattern := t.parsePattern(path)
		pattern.MatchesAncestors = value.dangers&^rootOrHome != 0
		t.Add(pattern, value)
	}
}

func (t *table) parsePattern(path string) pathpattern.Pattern {
	pattern, err := pathpattern.Parse(path)
	if err != nil {
		t.errors = append(t.errors, fmt.Errorf("protected path %q: %w", path, err))
	}
	if pattern.ParentCount > 0 || slices.Contains(pattern.Segments, pathpattern.Globstar) {
		t.errors = append(t.errors, fmt.Errorf(`protected path %q: ".." and "**" are not supported`, path))
	}
	if pattern.Start == pathpattern.InBase {
		pattern.Start = pathpattern.Anywhere
	}
	pattern.MatchesDescendants = pattern.IsDirectory && path != "/"
	return pattern
}

func (t *table) parseDanger(id string) dangerSet {
	index := slices.Index(dangerIDs[:], id)
	if index < 0 {
		t.errors = append(t.errors, fmt.Errorf("protected paths of %q: unknown danger id", id))
		return 0
	}
	return 1 << index
}
