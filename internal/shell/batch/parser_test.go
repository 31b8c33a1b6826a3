package batch

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const testMaxDepth = 64

var validScripts = []string{
	"", "@echo off\r\nrem a\r\n:b\r\nc ^& \"d\" %e% !f! %~dp0 >g 2>&1 | h", "if not exist a (\n b\n) else (\n c\n)",
	"for /r . %%f in (*.a *.b) do (c %%~nf)", "for /f \"usebackq\" %a in (`b ^| c`) do d",
}

func TestParseAcceptsValidScripts(t *testing.T) {
	for _, text := range validScripts {
		_, err := Parse(text, testMaxDepth)
		assert.NoError(t, err, text)
	}
}

func TestParseReturnsTree(t *testing.T) {
	block, err := Parse(`a b%c% 2>d && e`, testMaxDepth)
	require.NoError(t, err)
	first := &Command{[]Word{{{Text: "a"}}, {{Text: "b"}, {Text: "C", IsVariable: true}}}}
	assert.Equal(t, Block{
		{End: 10, Statement: first, Redirects: []Redirect{{"2", ">", Word{{Text: "d"}}}}, Operator: And},
		{Start: 14, End: 15, Statement: &Command{[]Word{{{Text: "e"}}}}},
	}, block)
}

func TestParseRejectsInvalidOrUnsupportedSyntax(t *testing.T) {
	for _, text := range []string{"(a", "(a) b", "if", "for a in (b) do c", "for %a in (b) c", `a ^"b^"`, "a\rb", "a %b:c=&d%"} {
		_, err := Parse(text, testMaxDepth)
		assert.ErrorIs(t, err, ErrSyntax, text)
	}
}

func TestParseLimitsDepth(t *testing.T) {
	for _, opener := range []string{"(", "if a==b ", "if a==b (", "for %a in (b) do "} {
		_, err := Parse(strings.Repeat(opener, 1000), testMaxDepth)
		assert.ErrorIs(t, err, ErrTooDeep, opener)
	}
}

func FuzzParse(f *testing.F) {
	for _, text := range validScripts {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		block, _ := Parse(text, testMaxDepth)
		for _, item := range block {
			assert.True(t, item.Start <= item.End && item.End <= len(text), "offsets %d and %d", item.Start, item.End)
		}
	})
}
