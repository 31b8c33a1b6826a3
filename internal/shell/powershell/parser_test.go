package powershell

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const testMaxDepth = 64

var validScripts = []string{
	"", "a 'b' \"c $d $(e)\" -f:1 g,h @i >j 2>&1 | k && l &", "$a, $b = 1..3 + 2kb; $a++; [int[]]$c = @(); $d ??= $a ? 1 : 2",
	"[CmdletBinding()] param([Parameter(Mandatory = $true)][string]$a = 'b', $c)", "function f { begin { a } process { return $_ } }",
	":outer for ($i = 0; $i -lt 3; $i++) { continue outer }", "$a.b[0].c('d', 1).Where{ $_ }; [math]::PI", "@{ a = 1; 'b' = @'\nc\n'@ }",
	"switch ($a) { 1 { b }; { $_ } { c } }", "try { throw 'a' } catch [A], [B] { exit 1 }",
}

func TestParseAcceptsValidScripts(t *testing.T) {
	for _, text := range validScripts {
		_, err := Parse(text, testMaxDepth)
		assert.NoError(t, err, text)
	}
}

func TestParseReturnsTree(t *testing.T) {
	block, err := Parse(`a "b$Env:C" | d`, testMaxDepth)
	require.NoError(t, err)
	argument := &Interpolation{[]Expr{&Literal{"b"}, &Variable{Qualifier: "env", Name: "c"}, &Literal{}}}
	assert.Equal(t, Block{
		{Range{0, 11}, &Command{Words: []Expr{&Literal{"a"}, argument}}, Pipe},
		{Range{14, 15}, &Command{Words: []Expr{&Literal{"d"}}}, Sequence},
	}, block)
}

func TestParseRejectsInvalidOrUnsupportedSyntax(t *testing.T) {
	for _, text := range []string{"a 'b", "a |", "a < b", "(a", "a }", "$a b", "if a { b }", "class A {}", "a <# b", "a @'b'@", "a\x00"} {
		_, err := Parse(text, testMaxDepth)
		assert.ErrorIs(t, err, ErrSyntax, text)
	}
}

func TestParseLimitsDepth(t *testing.T) {
	for _, opener := range []string{"(", "{", "@{a=", `"$(`, "!", "[a]", "$a=", "$a[", "$a.b(", "$a.b.", "return ", "if(a){", "switch(a){"} {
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
			assert.True(t, item.Start <= item.End && item.End <= len(text), "range %v", item.Range)
		}
	})
}
