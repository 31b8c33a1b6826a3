package protected

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/permission/permission/internal/catalog"
	"github.com/permission/permission/internal/fspath"
	"github.com/permission/permission/internal/pathpattern"
)

func TestFilterPassesEachPathWithADanger(t *testing.T) {
	tables := map[*lazyTable]map[string][]string{&readTable: catalog.ReadProtectedPaths, &writeTable: catalog.WriteProtectedPaths}
	for table, entries := range tables {
		for _, entry := range slices.Concat(slices.Collect(maps.Values(entries))...) {
			name := strings.ToUpper(strings.ReplaceAll(entry, "*", "x"))
			for _, variant := range []string{name, strings.TrimPrefix(name, "~/"), strings.Replace(name, "~", "/data/home/dev", 1)} {
				for path := fspath.Parse("", variant); len(path.Segments()) > 1; path = path.Parent() {
					query := pathpattern.Query{Path: path, IncludesAncestors: true}
					result := table.getTable().Find(&query)
					hasDanger := result.Certain.dangers|result.Possible.dangers != 0
					assert.True(t, !hasDanger || table.getFilter().mayMatch(&query), path.String())
				}
			}
		}
	}
}

func TestFilterRejectsProjectFiles(t *testing.T) {
	query := pathpattern.Query{Path: fspath.Parse("/home/dev/app", "src/main.go")}
	assert.False(t, readTable.getFilter().mayMatch(&query))
	assert.False(t, writeTable.getFilter().mayMatch(&query))
}
