package embedded

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

var includedFiles = map[string]string{
	"rules.mk": "included:\n\tfrom-include\n", "loop.mk": "include loop.mk\n",
	"common.just": "imported:\n  from-import\n", "tools/mod.just": "run:\n  from-module\n",
}

func readIncludedFile(name string) string { return includedFiles[name] }

func formatScripts(scripts []Script) string {
	var texts []string
	for _, script := range scripts {
		texts = append(texts, strings.ReplaceAll(script.Text, unknownText, "?"))
	}
	return strings.Join(texts, "; ")
}

// listSavedForms returns text as it is, and as an editor on Windows may save it.
func listSavedForms(text string) []string {
	return []string{text, "\uFEFF" + strings.ReplaceAll(text, "\n", "\r\n")}
}

func listMakeScripts(text string, goals ...string) ([]Script, error) {
	makefile := NewMakefile(readIncludedFile)
	makefile.SetOverride("OVERRIDE", "outer")
	makefile.Parse("Makefile", text)
	return makefile.ListScripts(goals, false)
}

func listJustScripts(text string, arguments ...string) ([]Script, error) {
	justfile := NewJustfile(readIncludedFile)
	justfile.Parse("justfile", text)
	return justfile.ListScripts(arguments)
}

func TestParsePackage(t *testing.T) {
	const text = `{"name": "app", "config": {"scripts": {"a": "no"}}, "workspaces": {"packages": ["lib/*", 1]},
"scripts": {"posta": "3", "a": "old", "b": null, // comment
"a": "2", "prea": "1",}}`
	for _, form := range listSavedForms(text) {
		manifest, err := ParsePackage("package.json", form)
		require.NoError(t, err)
		assert.Equal(t, "app", manifest.Name)
		assert.Equal(t, []string{"lib/*"}, manifest.Workspaces)
		assert.Equal(t, "1; 2; 3", formatScripts(manifest.ListScripts("a")))
		assert.Equal(t, Script{File: "package.json", Name: "a", Line: 3, Text: "2"}, manifest.Scripts["a"])
		assert.Empty(t, manifest.ListScripts("b"))
	}
}

func TestParsePackageReturnsScriptsBeforeError(t *testing.T) {
	manifest, err := ParsePackage("package.json", `{"scripts": {"a": "1"; }}`)
	require.ErrorContains(t, err, "package.json")
	assert.Equal(t, "1", formatScripts(manifest.ListScripts("a")))
}

func TestMakefileScripts(t *testing.T) {
	for _, test := range []struct{ text, goals, expected string }{
		{".PHONY: b\na: b | c\n\t@-one\nb:\n\t+two\n\n# comment\n\tthree\nc: ; four\nd:\n\tno\n", "", "two; three; four; one"},
		{"a:\n\tno\nb:\n\tyes\n.DEFAULT_GOAL := b\n", "", "yes"},
		{"A = git\nB := $(A) pu\nA = no\nC ?= sh\nC ?= no\na:\n\t$(B)${C} $$x $(UNSET)$@\n", "", "git push $x a"},
		{"A = 1 # comment\nA += 2\nOVERRIDE = inner\na:\n\t$(MAKE) $(A) $(OVERRIDE)\n", "", "make 1 2 outer"},
		{"ifdef V\nQ =\nA = one\nelse\nQ = @\nA = two\nendif\na:\nifdef X\n\t$(Q)$(A)\nendif\n\tend\n", "", "two; one; end"},
		{"define run\n@one $(1)\ntwo\nendef\na:\n\t$(call run,x)\n", "", "one x; two"},
		{"A := $(shell one)\nB != two\nC = $(shell no)\na:\n\techo $(A) $(wildcard *)\n", "", "one; two; echo ? ?"},
		{"run-%: %.txt\n\tone $* $<\n%.txt:\n\ttwo $@\n", "run-x", "two x.txt; one x x.txt"},
		{"T = a b\n$(T:%=do-%): do-%:\n\tone $*\n", "do-b", "one b"},
		{"define rule\n$(1):\n\tone $$@\nendef\n$(foreach t,a b,$(eval $(call rule,$(t))))\n", "b", "one b"},
		{"a:: \n\tone\na:: a\n\ttwo \\\n\tx\n", "", "one; two \\\nx"},
		{"a: A = one\na:\n\t$(A)\n", "", "one"},
		{".RECIPEPREFIX = >\n.ONESHELL:\na:\n>cd x\n>@one\n", "", "cd x\none"},
		{".DEFAULT:\n\tone $@\n", "x", "one x"},
		{"-include missing.mk rules.mk\n", "included", "from-include"},
		{"A = $(A) x\na:\n\tone $(A)\n", "", "one ? x"},
	} {
		for _, form := range listSavedForms(test.text) {
			scripts, err := listMakeScripts(form, strings.Fields(test.goals)...)
			require.NoError(t, err)
			assert.Equal(t, test.expected, formatScripts(scripts), "%q", form)
		}
	}
}

func TestMakefileDryRunAndLocation(t *testing.T) {
	makefile := NewMakefile(readIncludedFile)
	makefile.Parse("Makefile", "A = 1 \\\n 2\na:\n\tone\n\t+two\n")
	scripts, err := makefile.ListScripts(nil, true)
	require.NoError(t, err)
	assert.Equal(t, []Script{{File: "Makefile", Name: "a", Line: 5, Text: "two"}}, scripts)
}

func TestJustfileScripts(t *testing.T) {
	for _, test := range []struct{ text, arguments, expected string }{
		{"set shell := ['sh', '-c']\n# comment\n@a: b && c\n  @one\n\n  -two\nb:\n\tthree\nc:\n  four\nd:\n  no\n", "", "three; four; one; two"},
		{"a:\n  no\n[default]\nb:\n  yes\n", "", "yes"},
		{"x := y + 'sh'\nexport y := \"pu\"\na:\n  git {{ x }} {{env('A')}} {{{{\n", "", "git push ? {{"},
		{"x := 'no'\na p q='d:' *r:\n  one {{x}} {{p}} {{q}} {{r}}\n", "x=0 a 1 2 3 4", "one 0 1 2 3 4"},
		{"alias b := a\na p='d':\n  one {{p}}\nc: (a 'e') a\n", "b 1 c", "one 1; one e; one d"},
		{"x := `one`\na:\n  #!/bin/sh\n  cd x\n  two\n", "", "one; #!/bin/sh\ncd x\ntwo"},
		{"[linux]\na:\n  one\n[macos]\na:\n  two\n", "a", "one; two"},
		{"import 'common.just'\nmod tools\n", "imported tools::run", "from-import; from-module"},
		{"a: a\n  one\n", "", "one"},
	} {
		for _, form := range listSavedForms(test.text) {
			scripts, err := listJustScripts(form, strings.Fields(test.arguments)...)
			require.NoError(t, err)
			assert.Equal(t, test.expected, formatScripts(scripts), "%q", form)
		}
	}
}

func TestJustfileLocation(t *testing.T) {
	scripts, err := listJustScripts("x := '''\n'''\na:\n  one\n")
	require.NoError(t, err)
	assert.Equal(t, []Script{{File: "justfile", Name: "a", Line: 4, Text: "one"}}, scripts)
}

func TestManifestExpansionLimit(t *testing.T) {
	makefile, justfile := "a:\n\t$(V40)\nV0 = x\n", "v0 := 'x'\n"
	for index := range 40 {
		makefile += fmt.Sprintf("V%d = $(V%[2]d)$(V%[2]d)\n", index+1, index)
		justfile += fmt.Sprintf("v%d := v%[2]d + v%[2]d\n", index+1, index)
	}
	_, err := listMakeScripts(makefile)
	require.ErrorIs(t, err, ErrExpansionLimit)
	_, err = listMakeScripts("include loop.mk\n")
	require.ErrorIs(t, err, ErrExpansionLimit)
	_, err = listJustScripts(justfile)
	require.ErrorIs(t, err, ErrExpansionLimit)
}

func assertValidLines(t *testing.T, text string, scripts []Script) {
	t.Helper()
	for _, script := range scripts {
		assert.LessOrEqual(t, script.Line, len(text))
	}
}

func FuzzParsePackage(f *testing.F) {
	f.Add(`{"name": "a", "workspaces": ["b"], "scripts": {"a": "b"}}`)
	f.Fuzz(func(t *testing.T, text string) {
		manifest, _ := ParsePackage("package.json", text)
		assertValidLines(t, text, manifest.ListScripts("a"))
	})
}

func FuzzMakefile(f *testing.F) {
	f.Add("A := $(if a,b)\ndefine B\nb\nendef\na: %: b ; $(call B,$(A:a=b))\n\t$(foreach a,b,$(eval c))\n")
	f.Fuzz(func(t *testing.T, text string) {
		scripts, _ := listMakeScripts(text)
		assertValidLines(t, text, scripts)
	})
}

func FuzzJustfile(f *testing.F) {
	f.Add("mod? tools\nx := `a` + 'b'\n[default]\n@a p=('b') *q: (b x)\n  {{x}}\nb r:\n  #!c\n")
	f.Fuzz(func(t *testing.T, text string) {
		scripts, _ := listJustScripts(text)
		assertValidLines(t, text, scripts)
	})
}
