package rule

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestAllowRuleWildcardsAndEndMarker(t *testing.T) {
	for _, c := range []struct {
		rule, command string
		expected      bool
	}{
		{"rm -rf /tmp/job-*", "rm -rf /tmp/job-1", true},
		{"rm -rf /tmp/job-*", "rm -rf /tmp/job-1/../..", false},
		{"rm -rf /tmp/job-*", `rm -rf "/tmp/job-$n"`, false},
		{"rm -rf build/*", "rm -rf build/", false},
		{"rm -rf build/*", "rm -rf build/..", false},
		{"cat *.md", "cat -n.md", false},
		{"cat '*.md'", "cat a.md", false},
		{"cat '*.md'", "cat '*.md'", true},
		{"git diff*", "git diff-tree HEAD", true},
		{"make test $", "make -C web test", true},
		{"make test $", "make test all", false},
		{"echo '$'", "echo $ more", true},
		{"CI=1", "CI=1 make", false},
	} {
		var index AllowIndex
		require.Nil(t, index.Add(c.rule))
		m := newMatcher(t, c.command)
		assert.Equal(t, c.expected, len(m.AppendAllowMatches(nil, &index, m.Result.Commands[0])) > 0, "%+v", c)
	}
}

func TestRestrictionWithEndMarker(t *testing.T) {
	for _, c := range []struct {
		rule, command string
		expected      bool
	}{
		{"git push $", "git -C web push", true},
		{"git push $", "git push $options", true},
		{"git push $", "git push origin", false},
		{"rm -rf / $", "rm -f -r /", true},
		{`find / -exec rm {} \; $`, `find / -exec rm {} \;`, true},
	} {
		var index RestrictionIndex
		require.Nil(t, index.Add(c.rule, true))
		m := newMatcher(t, c.command)
		last := m.Result.Commands[len(m.Result.Commands)-1]
		assert.Equal(t, c.expected, m.FindRestriction(&index, last).Text != "", "%+v", c)
	}
}

func TestInvalidRuleNamesItsCause(t *testing.T) {
	for text, expected := range map[string]string{
		"echo 'a": "open quote", "a | b": "shell operator", "Bash(ls)": "Bash(…)", "A=1": "only sets a variable", "'' a": "names no program",
	} {
		var index RestrictionIndex
		err := index.Add(text, true)
		require.NotNil(t, err, text)
		assert.Contains(t, err.Cause, expected)
	}
}

func TestRestrictionIndexMayNameProgram(t *testing.T) {
	var index RestrictionIndex
	for _, text := range []string{"ship now", "deploy-*"} {
		require.Nil(t, index.Add(text, true))
	}
	for name, expected := range map[string]bool{"ship": true, "deploy-web": true, "shipper": false, "shi": false, "deploy": false} {
		assert.Equal(t, expected, index.MayNameProgram(name), name)
	}
}
