package danger_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/permission/permission/internal/analysis"
	"github.com/permission/permission/internal/catalog"
	"github.com/permission/permission/internal/danger"
	"github.com/permission/permission/internal/rule"
)

// analyzeLastCommand returns the last command in text, and a finder for it.
func analyzeLastCommand(t *testing.T, text string) (*danger.Finder, *analysis.Command) {
	t.Helper()
	result := analysis.Analyze(&analysis.Input{Text: text, Dir: "/home/user/app", Workspace: "/home/user/app"})
	t.Cleanup(result.Release)
	var finder danger.Finder
	finder.Reset(&rule.Matcher{Result: result, Budget: &result.Budget}, []string{"/home/user/app/gate.json"})
	return &finder, result.Commands[len(result.Commands)-1]
}

func TestAppendFindings(t *testing.T) {
	for text, expected := range map[string]string{
		"git -C a push":                 "git-push",
		"git push origin +main":         "git-push git-push-force",
		"git push --dry-run":            "",
		"git $x":                        "",
		"git checkout -- a":             "git-discard",
		"git checkout main":             "",
		"rm a -fR":                      "rm-recursive",
		"rm -- -r":                      "",
		"chmod 777 a":                   "world-writable",
		"chmod 644 777":                 "",
		"psql -c 'drop table a'":        "sql-drop",
		"echo $API_TOKEN":               "secret-output",
		"echo $API_TOKEN > /dev/null":   "",
		"cat .env":                      "dotenv-file",
		"cat .env.example":              "",
		"touch ../a":                    "outside-workspace",
		"ssh host touch /srv/a":         "",
		"echo a > gate.json":            "gate-settings",
		"unknown-tool cluster destroy":  "destructive-subcommand",
		"unknown-tool db:drop":          "destructive-subcommand",
		"unknown-tool list destroy":     "",
		"unknown-tool --action destroy": "",
		"unknown-tool -- destroy":       "",
		"yarn shutdown":                 "",
	} {
		finder, c := analyzeLastCommand(t, text)
		var ids []string
		for _, finding := range finder.AppendFindings(nil, c) {
			ids = append(ids, finding.ID)
		}
		slices.Sort(ids)
		assert.Equal(t, expected, strings.Join(slices.Compact(ids), " "), text)
	}
}

func TestIsCoveredBy(t *testing.T) {
	for text, expectedWordCounts := range map[string][]int{
		"git push":                        {1, 2},
		"git reset --hard":                {3},
		"git push --dry-run --no-dry-run": {1, 2, 4}, // a rule for the dry run does not cover its cancellation
		"rm -r a b":                       {2, 4},    // a rule that states one target must state all
		"cd /srv && git checkout -- a":    {3},
		"psql -c 'drop table a'":          {3},
		"echo 'drop table a' | psql":      nil,
		"echo a > gate.json":              nil,
	} {
		finder, c := analyzeLastCommand(t, text)
		findings := finder.AppendFindings(nil, c)
		require.NotEmpty(t, findings, text)
		for wordCount := 1; wordCount <= len(c.Words); wordCount++ {
			assert.Equal(t, slices.Contains(expectedWordCounts, wordCount), findings[0].IsCoveredBy(wordCount), "%s: wordCount %d", text, wordCount)
		}
	}
}

func TestBaselineEntryMustStateADangerousSubcommand(t *testing.T) {
	finder, c := analyzeLastCommand(t, "git push")
	finding := finder.AppendFindings(nil, c)[0]
	assert.False(t, finding.IsShownBy(1))
	assert.True(t, finding.IsShownBy(2))
}

func TestCountEffectWords(t *testing.T) {
	for text, expected := range map[string]int{
		"sed -n 1p a":        0,
		"head -20 a":         0,
		"cp a b":             0,
		"sort -o /tmp/b a":   0,
		"git branch --list":  0,
		"sed -i s/a/b/ a":    2,
		"sed -n 'w b' a":     3,
		"sort a -o b":        3,
		"sort --unlisted a":  2,
		"uniq a b":           3,
		"git remote add a b": 3,
		"git branch a":       3,
		"sort $x":            3, // more than its words, since $x may be -o
	} {
		finder, c := analyzeLastCommand(t, text)
		assert.Equal(t, expected, finder.CountEffectWords(c), text)
	}
}

func TestListCovered(t *testing.T) {
	for allowRule, expected := range map[string][]string{
		"git push":             {"git-push"},
		"A=1 git push --force": {"git-push", "git-push-force"},
		"git reset --hard":     {"git-reset-hard"},
		"git stash":            {"git-stash-drop"},
		"sudo git push":        {"git-push", "sudo"},
		"git stash $":          nil,
		"git reset":            nil,
		"git push --dry-run":   nil,
		"find":                 nil,
		"A=1":                  nil,
	} {
		assert.Equal(t, expected, danger.ListCovered(allowRule), allowRule)
	}
}

func TestListCoveredByPathRule(t *testing.T) {
	for allowRule, expected := range map[string][]string{
		"Read(.env)":                   {"dotenv-file"},
		"Edit(/srv/**)":                {"outside-workspace"},
		"Read(**)":                     nil,
		"Edit(docs/**)":                nil,
		"Edit(/tmp/**)":                nil,
		"WebFetch(domain:example.com)": nil,
	} {
		assert.ElementsMatch(t, expected, danger.ListCoveredByPathRule(allowRule), allowRule)
	}
}

func TestClassifySubcommand(t *testing.T) {
	for expected, words := range map[catalog.VerbKind][]string{
		catalog.VerbDestructive: {"destroy", "DROP", "db:drop", "delete-cluster", "dropAll"},
		catalog.VerbOther:       {"list", "list-delete-markers"},
		catalog.NotAVerb:        {"", "cluster", "dropdown", "delete.txt", "a/delete"},
	} {
		for _, word := range words {
			actual, _ := danger.ClassifySubcommand(word, nil)
			assert.Equal(t, expected, actual, word)
		}
	}
}
