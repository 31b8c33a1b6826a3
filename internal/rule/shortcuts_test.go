package rule

import (
	"fmt"
	"path"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/permission/permission/internal/analysis"
	"github.com/permission/permission/internal/budget"
	"github.com/permission/permission/internal/catalog"
)

func FuzzPlainWordsAgreeWithGeneralParser(f *testing.F) {
	for _, text := range []string{"", " ", "git", "git push -f", "git  push", "git push ", " git", "a:*", "a $", "$HOME/a", "A=1 @b/c+d,e_f.g"} {
		f.Add(text)
	}
	for c := range 256 {
		f.Add(string([]byte{'a', ' ', byte(c)}))
	}
	f.Fuzz(func(t *testing.T, text string) {
		expected, expectedErr := parseAnyRule(text)
		parsed, err := parseRule(text, nil)
		assert.Equal(t, expected, parsed)
		assert.Equal(t, expectedErr, err)
	})
}

func TestLazyBaselineAgreesWithAllowIndex(t *testing.T) {
	lazy := LazyAllowIndex{Rules: catalog.Baseline}
	var index AllowIndex
	for _, text := range catalog.Baseline {
		require.Nil(t, index.Add(text), text)
	}
	for _, text := range catalog.Baseline {
		for _, prefix := range []string{"", "/usr/bin/", "timeout 5 ", "npx ", "A=1 ", "'' "} {
			result := analysis.Analyze(&analysis.Input{Text: prefix + text})
			m := Matcher{Result: result, Budget: &result.Budget}
			for _, c := range result.Commands {
				assert.Equal(t, m.AppendAllowMatches(nil, &index, c), m.AppendAllowMatches(nil, &lazy, c), prefix+text)
			}
			result.Release()
		}
	}
}

func FuzzCleanPathAgreesWithPathClean(f *testing.F) {
	for _, word := range []string{"/", "a/b", "a/", "a//b", "./a", ".//a", "./", "a/./b", "a/..", "../a", "a/.b", "/a/b.c"} {
		f.Add(word)
	}
	f.Fuzz(func(t *testing.T, word string) {
		expected := word
		if strings.Contains(word, "/") && !strings.Contains(word, "://") {
			expected = path.Clean(word)
		}
		assert.Equal(t, expected, cleanPath(word))
	})
}

func TestWorkDoesNotGrowWithTheRuleCount(t *testing.T) {
	measureWork := func(ruleCount int, text string) int {
		var index RestrictionIndex
		for i := range ruleCount {
			for _, format := range []string{"cat file%d", "git task%d", "make target%d", "tool%d run"} {
				require.Nil(t, index.Add(fmt.Sprintf(format, i), true))
			}
		}
		result := analysis.Analyze(&analysis.Input{Text: text})
		defer result.Release()
		m := Matcher{Result: result, Budget: new(budget.Budget)}
		m.FindRestriction(&index, result.Commands[0])
		return m.Budget.Used()
	}
	for _, text := range []string{"cat a.go", "cat *.go", `cat "$dir/a.go"`, "cat $files", "git status", "git $command", "make test"} {
		assert.LessOrEqual(t, measureWork(2000, text), 2*measureWork(20, text), text)
	}
}
