package glob

import (
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func generateText(random *rand.Rand, alphabet string, maxLength int) string {
	text := make([]byte, random.IntN(maxLength+1))
	for i := range text {
		text[i] = alphabet[random.IntN(len(alphabet))]
	}
	return string(text)
}

func TestMatchStarsAgreesWithRegexp(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1)) //nolint:gosec // A seeded test.
	for range 3000 {
		pattern, text := generateText(random, "abA/**", 6), generateText(random, "abA/", 7)
		expression := "^" + strings.ReplaceAll(pattern, "*", ".*") + "$"
		require.Equal(t, regexp.MustCompile(expression).MatchString(text), MatchStars(pattern, text), "%q %q", pattern, text)
		require.Equal(t, regexp.MustCompile("(?i)"+expression).MatchString(text), matchIgnoringCase(pattern, text), "%q %q", pattern, text)
	}
}

func TestMatchIgnoringCaseHandlesLongAndNonASCIIText(t *testing.T) {
	assert.True(t, matchIgnoringCase("*KEY*", strings.Repeat("x", 2*maxScannedLength)+"keY"))
	assert.True(t, matchIgnoringCase("RÉSUMÉ*", "re\u0301sume\u0301.pdf"))
	assert.True(t, matchIgnoringCase(".ssh", ".\u017fsh"))
}

func TestMayOverlapIsTrueForEachCommonMatch(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2)) //nolint:gosec // A seeded test.
	for range 20000 {
		first, second, text := generateText(random, "ab*", 4), generateText(random, "ab*", 4), generateText(random, "ab", 5)
		if MatchStars(first, text) && MatchStars(second, text) {
			require.True(t, MayOverlap(first, second, "*"), "%q %q", first, second)
		}
	}
	assert.False(t, MayOverlap("*.pem", "*.go", "*"))
	assert.False(t, MayOverlap("aba", "ab\x00ba", "\x00"))
	assert.False(t, MayOverlap("ab*c", "abd", "\x00"))
}

func TestMatchShell(t *testing.T) {
	for _, row := range []struct {
		glob, name string
		expected   bool
	}{
		{"cred*", "credentials", true},
		{"*", ".env", false},
		{"a/*", "a/.env", false},
		{".e?v", ".env", true},
		{"*", "a/b", false},
		{"[a-c]", "d", false},
		{"cred[[:alpha:]]ntials", "credentials", true},
		{"cred[[=e=]]ntials", "credentials", true},
		{"cred[[.e.]]ntials", "credentials", true},
		{"cred[x[=e=]]ntials", "credentials", true},
		{"cred[[=e=]]ntials", "config", false},
		{"{a,b}*", "a", false},
		{`\{a}*`, "{a}x", true},
		{"a[", "a[", true},
		{"a[", "b", false},
	} {
		assert.Equal(t, row.expected, MatchShell(row.glob, row.name), "%q %q", row.glob, row.name)
	}
}

func TestEscapeMatchesOnlyItsText(t *testing.T) {
	const text = `a*[b]{c,d}?\/e`
	assert.True(t, IsValid(Escape(text)))
	assert.True(t, Match(Escape(text), text))
	assert.False(t, Match(Escape("a*"), "ab"))
	unescaped, isLiteral := Unescape(Escape(text))
	assert.True(t, isLiteral)
	assert.Equal(t, text, unescaped)
	_, isLiteral = Unescape(`a\**`)
	assert.False(t, isLiteral)
}

func TestWidenBrackets(t *testing.T) {
	for glob, expected := range map[string]string{
		"a*": "a*", ".[!E]nv": ".?nv", "a[b]c[d]e": "a*e", "a[[:alpha:]]b": "a*b", `a\[b]`: "a*", "a]b[": "a]b[",
	} {
		assert.Equal(t, expected, WidenBrackets(glob), glob)
	}
}

// matchIgnoringCase is MatchStars that ignores letter case.
func matchIgnoringCase(pattern, text string) bool {
	return MatchStarsMapped(FoldNonASCII(pattern), FoldNonASCII(text), LowerCase)
}
