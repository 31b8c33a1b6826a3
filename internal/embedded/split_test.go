package embedded

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"mvdan.cc/sh/v3/shell"
)

func splitShellText(t *testing.T, text string) []string {
	t.Helper()
	words, err := shell.Fields(text, func(name string) string { return "<" + name + ">" })
	require.NoError(t, err)
	return words
}

func TestSplitEnvString(t *testing.T) {
	for input, expected := range map[string][]string{
		"a;b\fc>d":      {"a;b", "c>d"},
		`a "" 'b\'c'`:   {"a", "", "b'c"},
		`a\_b "c\_d\n"`: {"a", "b", "c d\n"},
		"a#b #c":        {"a#b"},
		`a\c b`:         {"a"},
		"${v} '${v}'":   {"<v>", "${v}"},
	} {
		assert.Equal(t, expected, splitShellText(t, SplitEnvString(input)), input)
	}
}

func TestSplitGitAlias(t *testing.T) {
	assert.Equal(t, []string{"-C", "#", "push", `a\b`, "${v}"}, splitShellText(t, SplitGitAlias("-C #\npu\\sh 'a\\b' ${v}")))
}

func FuzzSplit(f *testing.F) {
	f.Add(`a "b\_c" '${d}' \`)
	f.Fuzz(func(t *testing.T, input string) {
		assert.LessOrEqual(t, len(SplitEnvString(input)), 3*len(input))
		assert.LessOrEqual(t, len(SplitGitAlias(input)), 3*len(input))
	})
}
