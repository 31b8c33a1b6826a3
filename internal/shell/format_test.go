package shell_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/permission/permission/internal/budget"
	"github.com/permission/permission/internal/shell"
)

type formatCase struct {
	args      []string
	expected  string
	isInexact bool
}

func toWords(texts []string) []shell.Word {
	words := make([]shell.Word, len(texts))
	for i, text := range texts {
		words[i].Text = text
	}
	return words
}

func TestFormatEcho(t *testing.T) {
	for _, c := range []formatCase{
		{[]string{"-n", "a", "-n"}, "a -n", false},
		{[]string{`a\.b`}, "a\\.b\n", false},
		{[]string{`a\nb`}, "a\nb\n", true},
		{[]string{"-e", `\0147it\0040\t\\`}, "git \t\\\n", false},
		{[]string{"-e", `\' \"`}, `\' \"` + "\n", false},
		{[]string{"-e", `a\cb`}, "a", false},
		{[]string{"-e", `\147`}, `\147` + "\n", true},
		{[]string{"-e", `\x67\u00e9`}, "gé\n", true},
		{[]string{"-e", "-E", `a\cb`}, `a\cb` + "\n", true},
		{[]string{"-", "a"}, "- a\n", true},
	} {
		output := shell.FormatEcho(toWords(c.args))
		assert.Equal(t, c.expected, output.Text, c.args)
		assert.Equal(t, c.isInexact, output.Has(shell.Inexact), c.args)
	}
}

func TestFormatPrintf(t *testing.T) {
	for _, c := range []formatCase{
		{[]string{"--", `%s=%d%%\n`, `a\n`, "1", "b"}, "a\\n=1%\nb=0%\n", false},
		{[]string{`\147\0401`}, "g 1", false},
		{[]string{`\"\x67`}, `"g`, true},
		{[]string{`a\cb`}, `a\cb`, true},
		{[]string{"%b", `\0147\'`}, `g\'`, false},
		{[]string{"%b", `\147`}, "g", true},
		{[]string{"%b;", `a\cb`, "c"}, "a", false},
		{[]string{"%d", "0x10"}, shell.UnknownSegment, false},
	} {
		output, ok := shell.FormatPrintf(toWords(c.args), new(budget.Budget))
		assert.True(t, ok, c.args)
		assert.Equal(t, c.expected, output.Text, c.args)
		assert.Equal(t, c.isInexact, output.Has(shell.Inexact), c.args)
	}
}

func TestFormatPrintfRejectsUnsupportedFormats(t *testing.T) {
	for _, args := range [][]string{nil, {"%9s"}, {"%q", "a"}, {"%"}, {"-v", "x", "a"}, {shell.UnknownSegment}} {
		output, ok := shell.FormatPrintf(toWords(args), new(budget.Budget))
		assert.False(t, ok, args)
		assert.Equal(t, shell.Unknown, output, args)
	}
}
