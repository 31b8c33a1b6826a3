package permission_test

import (
	"flag"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/permission/permission"
)

var update = flag.Bool("update", false, "rewrite docs/dangers.md")

func TestCovers(t *testing.T) {
	for rule, expected := range map[string][]string{
		"git push":            {"git-push"},
		"git push --force":    {"git-push", "git-push-force"},
		"git status":          nil,
		"git --version":       nil,
		"git stash":           {"git-stash-drop"},
		"git stash $":         nil,
		"git reset":           nil,
		"git reset --hard":    {"git-reset-hard"},
		"git restore -S":      nil,
		"find":                nil,
		"rm":                  nil,
		"Read(.env)":          {"dotenv-file"},
		"Read(**)":            nil,
		"sudo rm -r /opt":     {"rm-recursive", "sudo", "system-directory"},
		"docker-compose push": {"image-push"},
		"permission":          nil,
		"a | b":               nil,
	} {
		assert.Equal(t, expected, permission.Covers(rule), rule)
	}
}

func TestDangerReferenceIsCurrent(t *testing.T) {
	var page strings.Builder
	page.WriteString(`# Built-in dangers

A command that shows one of these asks, unless [an allow rule covers it](rules.md#what-covers-a-danger).
The examples stand for every syntactic variant of the same command. Help, version and dry-run forms do not ask.
` + "`go test . -update` generates this page from the tables in `internal/catalog`.\n")
	formatCell := func(commands []string) string {
		return "`" + strings.ReplaceAll(strings.Join(commands, "`<br>`"), "|", `\|`) + "`"
	}
	var families []string
	for _, d := range permission.Dangers() {
		if !slices.Contains(families, d.Family) {
			families = append(families, d.Family)
			fmt.Fprintf(&page, "\n## %s%s\n\n| Id | The command… | Examples | Near misses |\n|---|---|---|---|\n", strings.ToUpper(d.Family[:1]), d.Family[1:])
		}
		fmt.Fprintf(&page, "| `%s` | %s | %s | %s |\n", d.ID, d.Reason, formatCell(d.Hits), formatCell(d.Misses))
	}
	if *update {
		require.NoError(t, os.WriteFile("docs/dangers.md", []byte(page.String()), 0o600))
	}
	current, err := os.ReadFile("docs/dangers.md")
	require.NoError(t, err)
	assert.Equal(t, page.String(), strings.ReplaceAll(string(current), "\r\n", "\n"), "run: go test . -update")
}

func newProjectRequest(command string) request {
	return request{Command: command, Dir: "/home/dev/project", Workspace: "/home/dev/project"}
}

func TestEachHitShowsItsDangerAndNoMissDoes(t *testing.T) {
	dangers := permission.Dangers()
	for _, danger := range dangers {
		var others []string
		for _, other := range dangers {
			if other.ID != danger.ID && other.Family != "the gate itself" {
				others = append(others, other.ID)
			}
		}
		onlyThis := compile(t, settings{DisabledDangers: others})
		require.NotEmpty(t, danger.Hits, danger.ID)
		require.NotEmpty(t, danger.Misses, danger.ID)
		for _, hit := range danger.Hits {
			assert.Equal(t, danger.ID, permission.Evaluate(newProjectRequest(hit), onlyThis, nil, permission.Env{}).Rule, hit)
		}
		for _, miss := range danger.Misses {
			assert.Equal(t, permission.Allow, permission.Evaluate(newProjectRequest(miss), onlyThis, nil, permission.Env{}).Level, "%s: %s", danger.ID, miss)
		}
	}
}

func TestOnlyExistingDangersOutsideTheGateCanBeDisabled(t *testing.T) {
	lists := compile(t, settings{DisabledDangers: []string{"git-push"}})
	assert.Equal(t, permission.Allow, evaluateCommand("git push", lists).Level)
	assert.Equal(t, "git-push-force", evaluateCommand("git push -f", lists).Rule)
	for _, id := range []string{"gate-rules", "gate-settings", "git-psuh"} {
		lists, err := permission.Compile(settings{DisabledDangers: []string{id}})
		require.ErrorContains(t, err, id)
		assert.Equal(t, permission.Ask, evaluateCommand("permission rules allow rm", lists).Level)
	}
}

func TestEnvDisablesDangersOutsideTheGate(t *testing.T) {
	lists := compile(t, settings{DisabledDangers: []string{"sudo"}})
	env := permission.Env{}.DisableDangers("git-push").DisableDangers("rm-recursive", "gate-rules", "git-psuh")
	assert.Equal(t, permission.Allow, permission.Evaluate(request{Command: "git push; sudo rm -r a"}, lists, nil, env).Level)
	assert.Equal(t, "gate-rules", permission.Evaluate(request{Command: "permission rules allow rm"}, lists, nil, env).Rule)
	assert.Equal(t, "git-push", evaluateCommand("git push", lists).Rule, "the zero Env is unchanged")
}

func TestProtectAppliesWhateverTheDetectionSettingsSay(t *testing.T) {
	lists := compile(t, settings{Commands: rules{Allow: []string{"tee"}}, Tools: rules{Allow: []string{"Write", "Edit(/srv/gate.json)"}}})
	for _, config := range []permission.Config{{}, {DisableDanger: true}, {DangerPatterns: []string{"deploy"}}} {
		env, err := permission.NewEnv(config)
		require.NoError(t, err)
		for _, req := range []request{{Command: "tee /srv/gate.json"}, {Tool: "Write", Writes: []string{"/srv/gate.json"}}} {
			assert.Equal(t, "gate-settings", permission.Evaluate(req, lists, nil, env.Protect("/srv/gate.json")).Rule, config)
		}
	}
}

func TestRelativeTargetIsCoveredOnlyInsideTheProject(t *testing.T) {
	lists := compile(t, settings{Commands: rules{Allow: []string{"rm -rf docs"}}})
	for command, expected := range map[string]permission.Level{
		"rm -rf docs":               permission.Allow,
		"cd web && rm -rf docs":     permission.Allow,
		"cd ~ && rm -rf docs":       permission.Ask,
		"cd .. && rm -rf docs":      permission.Ask,
		`cd "$dir" && rm -rf docs`:  permission.Ask,
		"env -C /srv/a rm -rf docs": permission.Ask,
	} {
		assert.Equal(t, expected, evaluateCommand(command, lists).Level, command)
		assert.Equal(t, expected, permission.Evaluate(newProjectRequest(command), lists, nil, permission.Env{}).Level, command)
	}
}

func TestRuleForADryRunDoesNotCoverTheRealRun(t *testing.T) {
	lists := compile(t, settings{Commands: rules{Allow: []string{"git push --dry-run"}}})
	assert.Equal(t, "git-push", evaluateCommand("git push --dry-run --no-dry-run", lists).Rule)
}
