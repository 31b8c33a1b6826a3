package toolrule

import (
	"math/rand/v2"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/permission/permission/internal/fspath"
	"github.com/permission/permission/internal/ruletext"
)

var (
	patternSegments = []string{"a", "b", "ab", "a.x", ".a", "*", "a*", "*.x", "*b*", "?", "[ab]", "a?x", "**"}
	pathSegments    = []string{"a", "b", "ab", "abb", "a.x", "b.x", ".a"}
	globSegments    = []string{"a", "b", "ab", ".a", "a*", "*b", "*.x", "?", "[!b]", ".*", "*"}
)

func newRandom() *rand.Rand { return rand.New(rand.NewPCG(1, 1)) } //nolint:gosec // A seeded test.

func generatePath(random *rand.Rand, alphabet []string) string {
	segments := make([]string, 1+random.IntN(3))
	for i := range segments {
		segments[i] = alphabet[random.IntN(len(alphabet))]
	}
	return strings.Join(segments, "/")
}

// matchReference is the slow definition of a match of a relative pattern with a path in the base directory.
func matchReference(pattern, name string) bool {
	if !strings.Contains(pattern, "/") {
		pattern = "**/" + pattern
	}
	return matchReferenceSegments(strings.Split(pattern, "/"), strings.Split(name, "/"))
}

func matchReferenceSegments(pattern, name []string) bool {
	switch {
	case len(pattern) == 0:
		return true
	case len(name) == 0:
		return false
	case pattern[0] == "**":
		return matchReferenceSegments(pattern[1:], name) || matchReferenceSegments(pattern, name[1:])
	}
	isMatch, _ := path.Match(strings.ReplaceAll(pattern[0], "[!", "[^"), name[0])
	return isMatch && matchReferenceSegments(pattern[1:], name[1:])
}

// matchFileOrDirectory adds what gitignore cannot say without the file system: "a/**" matches the directory a itself.
func matchFileOrDirectory(pattern, name string) bool {
	directory := strings.TrimRight(pattern, "*/")
	isLiteralDirectory := strings.HasSuffix(pattern, "/**") && strings.ReplaceAll(pattern[len(directory):], "/**", "") == "" &&
		!strings.ContainsAny(path.Base(directory), "*?[")
	return matchReference(pattern, name) || isLiteralDirectory && matchReferenceSegments(strings.Split(directory, "/"), strings.Split(name, "/"))
}

func TestIndexAgreesWithReference(t *testing.T) {
	random := newRandom()
	for range 300 {
		patterns := make([]string, 1+random.IntN(6))
		rules := make([]string, len(patterns))
		for i := range patterns {
			patterns[i] = generatePath(random, patternSegments)
			rules[i] = "Read(" + patterns[i] + ")"
		}
		deny, allow := buildDenyRules(t, rules...), buildAllowRules(t, rules...)
		for range 30 {
			name := generatePath(random, pathSegments)
			var expected string
			for i, pattern := range patterns {
				if matchFileOrDirectory(pattern, name) && ruletext.IsPreferred(rules[i], expected) {
					expected = rules[i]
				}
			}
			home := &fspath.AliasedPath{Path: fspath.Parse("", "/home/dev")}
			access := fspath.Access{Path: fspath.Parse("/home/dev", name)}
			require.Equal(t, expected, deny.FindAccess(&access, home, nil).Text, "deny %q %q", rules, name)
			require.Equal(t, expected, allow.FindAccess(&access, home, nil), "allow %q %q", rules, name)
		}
	}
}

// isExpansion reports whether a shell expands glob to name.
func isExpansion(glob, name string) bool {
	return slices.EqualFunc(strings.Split(glob, "/"), strings.Split(name, "/"), func(glob, name string) bool {
		return matchReference(glob, name) && (name[0] != '.' || glob[0] == '.')
	})
}

func TestGlobMatchesEachAnchoredRuleThatAnExpansionMatches(t *testing.T) {
	random := newRandom()
	checkedCount := 0
	for range 100_000 {
		glob, name := generatePath(random, globSegments), generatePath(random, pathSegments)
		pattern := generatePath(random, patternSegments[:len(patternSegments)-1])
		if !isExpansion(glob, name) {
			continue
		}
		rule := "Read(./" + pattern + ")"
		isMatch := matchReferenceSegments(strings.Split(pattern, "/"), strings.Split(name, "/"))
		found := buildDenyRules(t, rule).FindAccess(newAccess(glob, fspath.Read), base, nil)
		if isMatch {
			checkedCount++
			require.NotEmpty(t, found.Text, "%s %q %q", rule, glob, name)
		} else {
			require.NotEqual(t, "certain", describeMatch(found), "%s %q %q", rule, glob, name)
		}
	}
	require.Greater(t, checkedCount, 100)
}

func TestReferenceAgreesWithGit(t *testing.T) {
	if _, err := exec.LookPath("git"); err != nil {
		t.Skip("git is not installed")
	}
	dir := t.TempDir()
	runGit := func(input string, arguments ...string) string {
		command := exec.CommandContext(t.Context(), "git", arguments...)
		command.Dir = dir
		command.Env = []string{"HOME=" + dir, "GIT_CONFIG_NOSYSTEM=1"}
		command.Stdin = strings.NewReader(input)
		output, err := command.Output()
		require.NoError(t, err)
		return string(output)
	}
	runGit("", "init", "--quiet")

	// Each pattern has a directory of its own, so one call checks them all.
	random := newRandom()
	var names, expected []string
	for i := range 200 {
		pattern, subdirectory := generatePath(random, patternSegments), strings.Repeat("d", i+1)
		require.NoError(t, os.Mkdir(filepath.Join(dir, subdirectory), 0o700))
		require.NoError(t, os.WriteFile(filepath.Join(dir, subdirectory, ".gitignore"), []byte(pattern), 0o600))
		for range 20 {
			name := generatePath(random, pathSegments)
			names = append(names, subdirectory+"/"+name)
			if matchReference(pattern, name) {
				expected = append(expected, subdirectory+"/"+name)
			}
		}
	}
	require.Equal(t, expected, strings.Fields(runGit(strings.Join(names, "\n"), "check-ignore", "--no-index", "--stdin")))
}
