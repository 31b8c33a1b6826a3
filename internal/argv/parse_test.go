package argv_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/permission/permission/internal/argv"
	"github.com/permission/permission/internal/shell"
)

// splitWords splits text at spaces. The word $x is unknown and unquoted, and the word "$x" is unknown and quoted.
func splitWords(text string) (words []shell.Word) {
	for field := range strings.SplitSeq(text, " ") {
		word := shell.Word{Text: field}
		switch field {
		case `$x`:
			word = shell.Word{Text: shell.UnknownSegment, Flags: shell.Unconstrained | shell.MayFieldSplit}
		case `"$x"`:
			word = shell.Word{Text: shell.UnknownSegment, Flags: shell.Unconstrained}
		}
		words = append(words, word)
	}
	return words
}

func parseText(text string) *argv.Invocation {
	var invocation argv.Invocation
	invocation.Parse(splitWords(text), argv.Variant{})
	return &invocation
}

func joinWords(words []shell.Word) string { return shell.Join(words, " ").Text }

// formatArgs writes a subcommand as <name>, an option as name=value, and an assignment as [name=value].
// A question mark follows an argument with MayBeOptionValue.
func formatArgs(invocation *argv.Invocation) string {
	var fields []string
	for _, arg := range invocation.Args {
		field := arg.Value.Text
		switch {
		case arg.Type == argv.Subcommand:
			field = "<" + field + ">"
		case arg.Type == argv.Assignment:
			field = "[" + field + "]"
		case arg.Type == argv.Option && arg.HasValue:
			field = arg.Name + "=" + field
		case arg.Type == argv.Option:
			field = arg.Name
		}
		if arg.MayBeOptionValue {
			field += "?"
		}
		fields = append(fields, field)
	}
	return strings.Join(fields, " ")
}

func TestParseClassifiesArguments(t *testing.T) {
	for text, expected := range map[string]string{
		"rm -rf a -v":                  "-r -f a -v",
		"cat -":                        "-",
		"sort -ro out in":              "-r -o=out in",
		"sort -roout in":               "-r -o=out in",
		"sort --output=out in":         "--output=out in",
		"sort --out out in":            "--out=out in",
		"git -C dir push origin":       "-C=dir <push> origin",
		"git --git-dir push status":    "--git-dir=push <status>",
		"git stash drop":               "<stash> <drop>",
		"git commit -m --amend":        "<commit> -m=--amend",
		"npm i left-pad":               "<install> left-pad",
		"tar xfC a.tar dir":            "-x -f=a.tar -C=dir",
		"dd if=a of=b":                 "if=a of=b",
		"find . -name a -delete":       ". -name=a -delete",
		"find . -exec rm -r {} + -ls":  ". -exec -ls",
		"env A=1 ls -l":                "[A=1]",
		"unknown-tool --flag a b":      "--flag=a? a? b",
		"unknown-tool --flag=a b":      "--flag=a b",
		"unknown-tool --flag --next=a": "--flag --next=a",
	} {
		assert.Equal(t, expected, formatArgs(parseText(text)), text)
	}
}

func TestEndOfOptionsMakesOperands(t *testing.T) {
	invocation := parseText("rm -- -rf")
	assert.Nil(t, invocation.FindOption("-r"))
	assert.Equal(t, "-rf", invocation.FirstOperand().Value.Text)
}

func TestFindOptionReturnsTheLastUseUnderAnyName(t *testing.T) {
	option := parseText("sort -o a --output b").FindOption("-o")
	assert.Equal(t, "b", option.Value.Text)
	assert.Equal(t, 3, option.First)
	assert.Equal(t, 4, option.ValueIndex())
}

func TestInnerWords(t *testing.T) {
	for text, expected := range map[string]string{
		"timeout -s KILL 5 git push": "git push",
		"sudo -u root -- rm -r a":    "rm -r a",
		"env -u A B=1 ls C=2":        "ls C=2",
		"kubectl exec web -- ls -l":  "ls -l",
		"docker run --rm image ls":   "ls",
		"python3 -m pip install a":   "pip install a",
		"python3 -mpip install a":    "pip install a",
		"timeout 5":                  "",
		"command -v git":             "",
		"echo git push":              "",
	} {
		assert.Equal(t, expected, joinWords(parseText(text).InnerWords()), text)
	}
}

func TestVariantTakesAnAmbiguousWordAsAnOptionValue(t *testing.T) {
	invocation := parseText("nice --unlisted a git push")
	assert.True(t, invocation.IsAmbiguous)
	assert.Equal(t, "a git push", joinWords(invocation.InnerWords()))

	invocation.Parse(invocation.Words, argv.Variant{OptionValueCount: 1})
	assert.False(t, invocation.IsAmbiguous)
	assert.Equal(t, "git push", joinWords(invocation.InnerWords()))
}

func TestUnknownWords(t *testing.T) {
	for text, expected := range map[string]struct{ isDynamic, isSubcommand, maySplit bool }{
		`git push a`:    {},
		`git push "$x"`: {isDynamic: true},
		`git push $x`:   {isDynamic: true, maySplit: true},
		`git "$x"`:      {isDynamic: true, isSubcommand: true},
		`make "$x"`:     {isDynamic: true},
	} {
		invocation := parseText(text)
		assert.Equal(t, expected.isDynamic, invocation.HasDynamicArgs, text)
		assert.Equal(t, expected.isSubcommand, invocation.HasDynamicSubcommand, text)
		assert.Equal(t, expected.maySplit, invocation.HasSplittingArg(), text)
	}
}

func TestIsHelpOrDryRun(t *testing.T) {
	for text, expected := range map[string]bool{
		"git push --dry-run":                    true,
		"git clean -fdn":                        true,
		"git push origin --help":                true,
		"kubectl delete pod a --dry-run=client": true,
		"rm --version":                          true,
		"command -v git":                        true,
		"git push --dry-run --no-dry-run":       false,
		"git push --dry-run --no-dry":           false,
		"git clean -fd -e -n":                   false,
		"git clean -fd -- -n":                   false,
		"git reset --hard --dry-run":            false,
		"kubectl delete pod a --dry-run=none":   false,
		"npm publish --dry-run false":           false,
		"npm publish --dry-run --dry-run=false": false,
		"rm -r a --help":                        false,
		"psql -h localhost":                     false,
		"timeout --help 5 git push":             false,
	} {
		assert.Equal(t, expected, parseText(text).IsHelpOrDryRun, text)
	}
}

func TestCanceledDryRunHasAnIndex(t *testing.T) {
	invocation := parseText("git push --dry-run origin --no-dry-run main")
	assert.True(t, invocation.IsDryRunCanceled)
	assert.Equal(t, 4, invocation.DryRunCanceledAt)
}

func TestNames(t *testing.T) {
	for text, expected := range map[string][]string{
		"/usr/bin/git": {"git"},
		"GIT.EXE":      {"git"},
		"python3.12":   {"python3.12", "python3", "python"},
		"unknown2":     {"unknown2"},
	} {
		assert.Equal(t, expected, slices.Collect(parseText(text).Names), text)
	}
}

func TestHasTrustedPath(t *testing.T) {
	for text, expected := range map[string]bool{
		"git": true, "/usr/bin/git": true, "./git": false, "/tmp/git": false, "/usr/bin/../../tmp/git": false, "Git": false,
	} {
		assert.Equal(t, expected, parseText(text).HasTrustedPath(), text)
	}
}

func TestCanonicalize(t *testing.T) {
	for text, expected := range map[string]string{
		"docker-compose up -d": "docker compose up -d",
		"git-push origin":      "git push origin",
		"git push":             "",
		"unknown-tool a":       "",
	} {
		assert.Equal(t, expected, joinWords(parseText(text).Canonicalize()), text)
	}
}

func TestListOperandForms(t *testing.T) {
	for _, test := range []struct {
		text, operand string
		expected      []string
	}{
		{"git push", "+HEAD:refs/heads/main", []string{"main"}},
		{"kubectl delete", "po/web", []string{"pod", "web"}},
		{"kubectl delete", "deployments.apps,po", []string{"deployment", "pod"}},
		{"rm", "a:b/c", []string{"a:b/c"}},
	} {
		assert.Equal(t, test.expected, parseText(test.text).ListOperandForms(test.operand), test.operand)
	}
}
