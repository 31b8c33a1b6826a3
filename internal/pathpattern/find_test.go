package pathpattern

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/permission/permission/internal/budget"
	"github.com/permission/permission/internal/fspath"
)

type bitSet uint64

func (b bitSet) Merge(other bitSet) bitSet { return b | other }

func buildIndex(t *testing.T, texts ...string) *Index[bitSet] {
	t.Helper()
	index := &Index[bitSet]{IgnoresCase: true}
	for i, text := range texts {
		pattern, err := Parse(text)
		require.NoError(t, err)
		pattern.MatchesDescendants = true
		pattern.MatchesAncestors = true
		index.Add(pattern, 1<<(i%64))
	}
	return index
}

func TestParseGivesCanonicalText(t *testing.T) {
	for text, expected := range map[string]string{
		"a": "**/a", "a/": "**/a", "./a": "./a", "a/**/**/b/**": "./a/**/b", "a/../../b": "./../b", "//a": "/a", "~/a": "~/a",
		"~*": "**/~*", `C:\a/**`: "C:/a", "/private/etc": "/etc",
	} {
		pattern, err := Parse(text)
		require.NoError(t, err)
		assert.Equal(t, expected, pattern.String())
	}
	for _, text := range []string{"", "a[", `a\`, "[[:alpha:]]"} {
		_, err := Parse(text)
		assert.Error(t, err, text)
	}
}

func TestFindMergesTheValuesOfEachMatch(t *testing.T) {
	index := buildIndex(t, "/srv/**", "/srv/*/key", "/srv/app/key/x", "/other")
	result := index.Find(&Query{Path: fspath.Parse("", "/srv/app/key"), IncludesAncestors: true})
	assert.Equal(t, bitSet(0b011), result.Certain)
	assert.Equal(t, bitSet(0b100), result.Possible&^result.Certain)
}

func TestWorkDoesNotGrowWithThePatternCount(t *testing.T) {
	measureWork := func(count int) int {
		var texts []string
		for i := range count {
			texts = append(texts, fmt.Sprintf("dir%d/**", i), fmt.Sprintf("**/*.ext%d", i), fmt.Sprintf("/srv/app%d/key", i))
		}
		index := buildIndex(t, texts...)
		var work budget.Budget
		for _, name := range []string{"src/main.go", "dir1/a", "*.go", "src/*", "**/*.go", "v5@*/a.go", "tmp.\x00/a", "\x00.go", "/srv/app1/log"} {
			index.Find(&Query{Path: fspath.Parse("/app", name), Base: &fspath.AliasedPath{Path: fspath.Parse("", "/app")}, IsGlob: true, Budget: &work})
		}
		return work.Used()
	}
	assert.LessOrEqual(t, measureWork(5000), 2*measureWork(10))
}

// A path with a non-ASCII segment takes no shortcut, and no pattern here matches that segment.
func TestEndByteShortcutChangesNoResult(t *testing.T) {
	patterns := []string{"/**/*.pem", "/**/Key*", "/**/a*z", "/**/*x*", "/**/[kq]ey", "/**/src/b", "/**/\u212aey"}
	for _, pattern := range patterns {
		index := buildIndex(t, pattern)
		for _, name := range []string{"a.pem", "A.PEM", "key", "KEYS/b", "az", "aZ", "axb", "src/b", "SRC/B", "src/c", "m", "pem"} {
			expected := index.Find(&Query{Path: fspath.Parse("/é", name)})
			assert.Equal(t, expected, index.Find(&Query{Path: fspath.Parse("/e", name)}), "%s %s", pattern, name)
		}
	}
}
