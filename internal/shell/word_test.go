package shell_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/permission/permission/internal/shell"
)

func TestQuoteTextExpandsToOneLiteralWord(t *testing.T) {
	for _, text := range []string{"", "a-b/c.d", "a b", "it's", "$(a)", "*", "{a,b}", "=a", "#a", "a\nb", `a\`, "é"} {
		commands := interpret(shell.AnyPOSIX, "probe "+shell.QuoteText(text)).commands
		require.Len(t, commands, 1, text)
		assert.Equal(t, []shell.Word{{Text: "probe"}, {Text: text}}, commands[0].Words)
	}
	assert.Equal(t, "a-b/c.d", shell.QuoteText("a-b/c.d"))
}

func TestQuoteWords(t *testing.T) {
	words := []shell.Word{{Text: "~/a"}, {Text: "b c"}, {Text: "*"}, {Text: "*.go", Flags: shell.Glob}, {}}
	assert.Equal(t, "~/a 'b c' '*' *.go ''", shell.QuoteWords(words))
}

func TestSplitAssignment(t *testing.T) {
	name, value, ok := shell.SplitAssignment(shell.Word{Text: "a_1=b=c", Flags: shell.SecretTainted})
	assert.True(t, ok)
	assert.Equal(t, "a_1", name)
	assert.Equal(t, shell.Word{Text: "b=c", Flags: shell.SecretTainted}, value)
	for _, text := range []string{"", "a", "=a", "1a=b", "a-b=c"} {
		_, _, ok := shell.SplitAssignment(shell.Word{Text: text})
		assert.False(t, ok, text)
	}
}

func TestResolvePath(t *testing.T) {
	for _, c := range []struct{ dir, name, expected string }{
		{"", "./a", "./a"},
		{"/a/b", "../c", "/a/c"},
		{"/a", "~/b", "~/b"},
		{"/a", `C:\b`, `C:\b`},
		{"~/a", "..", "~"},
		{"~/a", "../../b", "~/../b"},
		{shell.UnknownSegment, "../b", shell.UnknownSegment + "/../b"},
	} {
		assert.Equal(t, c.expected, shell.ResolvePath(c.dir, c.name), c)
	}
}

func TestParseDialect(t *testing.T) {
	for name, expected := range map[string]shell.Dialect{
		"": shell.AnyPOSIX, "Bash": shell.Bash, "zsh": shell.Zsh, "dash": shell.Sh, "PWSH": shell.PowerShell, "cmd": shell.Cmd,
	} {
		dialect, ok := shell.ParseDialect(name)
		assert.True(t, ok, name)
		assert.Equal(t, expected, dialect, name)
	}
	_, ok := shell.ParseDialect("fish")
	assert.False(t, ok)
}
