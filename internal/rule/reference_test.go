package rule

import (
	"math/rand/v2"
	"path"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/permission/permission/internal/analysis"
	"github.com/permission/permission/internal/ruletext"
)

// These tests compare the indexes with slow, obvious references on random rules and commands.

var (
	programs     = []string{"git", "cat", "rm", "tool", "make", "sudo git", "kubectl delete"}
	plainWords   = []string{"push", "origin", "a", "ab", "a.env", "x/a.env", "x/b", "-f", "-r", "--force", "pod", "/srv/app/a"}
	starWords    = []string{"a*", "*.env", "*b*", "x/*", "*/a*", "*"}
	dynamicWords = []string{`"$v"`, `$v`, `"$v"/a.env`, `a"$v"`, `x/*`, `*.e*`, "--unknown", "../app/a", "./a"}
)

func generateWords(random *rand.Rand, pools ...[]string) []string {
	words := strings.Fields(programs[random.IntN(len(programs))])
	pool := slices.Concat(pools...)
	for range random.IntN(4) {
		words = append(words, pool[random.IntN(len(pool))])
	}
	return words
}

func newMatcher(t *testing.T, text string) *Matcher {
	t.Helper()
	result := analysis.Analyze(&analysis.Input{Text: text, Dir: "/srv/app"})
	t.Cleanup(result.Release)
	return &Matcher{Result: result, Budget: &result.Budget}
}

func TestRestrictionIndexFindsWhatALinearSearchFinds(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1)) //nolint:gosec // Seeded on purpose.
	matchCount := 0
	for range 5000 {
		var index RestrictionIndex
		for range 1 + random.IntN(6) {
			require.Nil(t, index.Add(strings.Join(generateWords(random, plainWords, starWords), " "), random.IntN(2) == 0))
		}
		text := strings.Join(generateWords(random, plainWords, plainWords, dynamicWords), " ")
		m := newMatcher(t, text)
		for _, c := range m.Result.Commands {
			var expected ruletext.Restriction
			for _, entry := range index.entries {
				match, _ := m.Match(entry.pattern, c)
				entry.restriction.IsPossible = match == PossibleMatch
				if match != NoMatch && entry.restriction.Outranks(expected) {
					expected = entry.restriction
					matchCount++
				}
			}
			if actual := m.FindRestriction(&index, c); expected.IsPossible {
				require.True(t, actual.IsPossible, "%q may match %q", text, expected.Text) // any such rule will do
			} else {
				require.Equal(t, expected, actual, text)
			}
		}
	}
	assert.Greater(t, matchCount, 500)
}

func TestAllowIndexMatchesLeadingWords(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2)) //nolint:gosec // Seeded on purpose.
	matchesWord := func(pattern, word string) bool {
		isMatch, _ := path.Match(pattern, word)
		return isMatch && (pattern == word || word[0] != '-') && (word[0] != '/' || pattern[0] == '/')
	}
	matchCount := 0
	for range 20_000 {
		ruleWords, words := generateWords(random, plainWords, starWords[:5]), generateWords(random, plainWords)
		text, isExact := strings.Join(ruleWords, " "), random.IntN(3) == 0
		compared := words[:min(len(words), len(ruleWords))]
		if isExact {
			text, compared = text+" $", words
		}
		var index AllowIndex
		require.Nil(t, index.Add(text))
		m := newMatcher(t, strings.Join(words, " "))
		matches := m.AppendAllowMatches(nil, &index, m.Result.Commands[0])
		require.Equal(t, slices.EqualFunc(ruleWords, compared, matchesWord), len(matches) > 0, "rule %q, command %q", text, words)
		matchCount += len(matches)
	}
	assert.Greater(t, matchCount, 500)
}
