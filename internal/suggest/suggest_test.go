package suggest_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/permission/permission/internal/analysis"
	"github.com/permission/permission/internal/danger"
	"github.com/permission/permission/internal/rule"
	"github.com/permission/permission/internal/suggest"
)

func analyzeText(t *testing.T, text string) *analysis.Result {
	t.Helper()
	result := analysis.Analyze(&analysis.Input{Text: text, Dir: "/app"})
	t.Cleanup(result.Release)
	return result
}

func TestForHarmlessCommand(t *testing.T) {
	for text, expected := range map[string]suggest.Proposal{
		"git commit -m 'a b'":        {Narrow: "git commit", Wide: "git"},
		"/usr/bin/git -C a fetch b":  {Narrow: "git fetch", Wide: "git"},
		"git stash":                  {Narrow: "git stash $", Wide: "git"}, // without $ it would cover "git stash drop"
		"git push --dry-run":         {Narrow: "git push --dry-run", Wide: "git"},
		"make test -j4":              {Narrow: "make test", Wide: "make"},
		"npx -y prettier --write .":  {Narrow: "npx prettier", Wide: "npx prettier"},
		"python3 scripts/a.py b":     {Narrow: "python3 scripts/a.py", Wide: "python3 scripts/*.py"},
		"python3 -m pip install a":   {Narrow: "python3 -m pip install", Wide: "python3 -m pip install"},
		"ssh host uptime":            {Narrow: "ssh host uptime", Wide: "ssh host uptime"},
		"unknown-tool --token=a run": {Narrow: "unknown-tool", Wide: "unknown-tool"},
		"python3 -c 'print(1)'":      {},
		`bash "$x"`:                  {},
		"> a":                        {},
	} {
		result := analyzeText(t, text)
		assert.Equal(t, expected, suggest.ForHarmlessCommand(result, result.Commands[0], nil), text)
	}
}

func TestForDangerousCommand(t *testing.T) {
	for text, expected := range map[string]suggest.Proposal{
		"git push origin main":          {Narrow: "git push origin main", Wide: "git push"},
		"git push --force origin main":  {Narrow: "git push --force origin main", Wide: "git push --force"},
		"git push origin main --force":  {Narrow: "git push origin main --force"},
		"rm -rf 'a b'":                  {Narrow: "rm -rf 'a b'"},
		"ssh host git push origin main": {Narrow: "ssh host git push origin main", Wide: "ssh host git push"},
		"ssh host 'git push'":           {}, // a rule without the wrapper would allow it on this host
		`rm -rf "$x"`:                   {},
		"rm -rf /":                      {},
		"psql -c 'drop table a'":        {},
	} {
		result := analyzeText(t, text)
		c := result.Commands[len(result.Commands)-1]
		var finder danger.Finder
		finder.Reset(&rule.Matcher{Result: result, Budget: &result.Budget}, nil)
		findings := finder.AppendFindings(nil, c)
		require.NotEmpty(t, findings, text)
		assert.Equal(t, expected, suggest.ForDangerousCommand(result, c, findings), text)
	}
}

func TestRunsAnything(t *testing.T) {
	for text, expected := range map[string]bool{
		"bash": true, "python3": true, "sudo env": true, "xargs": true, "npx": true, "*": true,
		"git": false, "sudo apt": false, "bash a.sh": false, "python3 --version": false, "ssh host": false,
	} {
		words, _ := rule.SplitWords(text)
		assert.Equal(t, expected, suggest.RunsAnything(words), text)
	}
}

func TestForTool(t *testing.T) {
	for _, test := range []struct {
		tool, server string
		expected     suggest.Proposal
	}{
		{"Write", "", suggest.Proposal{Narrow: "Write"}},
		{"mcp__db__query", "", suggest.Proposal{Narrow: "mcp__db__query", Wide: "mcp__db__*"}},
		{"query", "db", suggest.Proposal{Narrow: "mcp__db__query", Wide: "mcp__db__*"}},
		{"query", "a__b", suggest.Proposal{Narrow: "mcp__a__b__query", Wide: "mcp__a__b__*"}},
		{"mcp__*__*", "", suggest.Proposal{Narrow: `mcp__\*__\*`, Wide: `mcp__\*__*`}},
		{"mcp__db", "", suggest.Proposal{}},
	} {
		assert.Equal(t, test.expected, suggest.ForTool(test.tool, test.server), test.tool)
	}
}
