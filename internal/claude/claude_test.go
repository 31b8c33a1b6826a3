package claude_test

import (
	"encoding/json"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/permission/permission"
	"github.com/permission/permission/internal/claude"
)

func readRules(t *testing.T, lists map[string][]string) []claude.Rule {
	t.Helper()
	text, err := json.Marshal(map[string]map[string][]string{"permissions": lists})
	require.NoError(t, err)
	rules, err := claude.Read(text, claude.ProjectScope)
	require.NoError(t, err)
	return rules
}

func TestTranslation(t *testing.T) {
	for _, c := range []struct{ level, source, command, tool, note string }{
		{"allow", "Bash(make *)", "make", "", ""},
		{"allow", "Bash(git log:*)", "git log", "", ""},
		{"allow", "Bash(git status*)", "git status*", "", ""},
		{"allow", "Bash(make test)", "make test $", "", ""},
		{"allow", "Bash(git * dev)", "git * dev $", "", "narrower"},
		{"allow", "Bash(git -C :* diff:*)", "", "", "before its last word"},
		{"allow", "Bash(bash scripts/*)", "bash scripts/*", "", "narrower"},
		{"allow", "Bash(curl*example.com*)", "", "", "cannot reach"},
		{"allow", `Bash(ls \*)`, "", "", "escaped"},
		{"allow", `Bash(dir "C:\src")`, `dir "C:\src" $`, "", ""},
		{"allow", "Bash(CI=1 make:*)", "", "", "variable"},
		{"allow", "Bash(rm #x:*)", "", "", "reads differently"},
		{"allow", "Bash(for f in a:*)", "", "", "keyword"},
		{"allow", "Bash(cd a && make:*)", "", "", "&"},
		{"allow", "Bash", "", "", "every command"},
		{"allow", "Bash(*)", "", "", "every command"},
		{"allow", "mcp__wiki", "", "mcp__wiki", ""},
		{"allow", "mcp__wiki__get_*", "", "mcp__wiki__get_*", ""},
		{"allow", "mcp__*", "", "", "wildcard only after"},
		{"allow", "Edit(*)", "", "Edit", ""},
		{"allow", "Edit(src/**)", "", "Edit(src/**)", ""},
		{"allow", "Edit(/src/**)", "", "Edit(./src/**)", ""},
		{"allow", "Read(//tmp/**)", "", "Read(//tmp/**)", ""},
		{"allow", `Read(C:\src\app/**)`, "", "Read(C:/src/app/**)", ""},
		{"allow", "WebFetch(domain:go.dev)", "", "WebFetch(domain:go.dev)", ""},
		{"allow", "WebFetch(domain:*)", "", "WebFetch", ""},
		{"allow", "Skill(deploy)", "", "", "take an argument"},
		{"deny", "Read(/.env)", "", "Read(./.env)", ""},
		{"deny", "Write(~/.ssh/**)", "", "Write(~/.ssh/**)", ""},
		{"allow", "Edit(src", "", "", "not of the form"},
		{"allow", "Edit()", "", "", "not of the form"},
		{"ask", "Bash(make test)", "make test $", "", ""},
		{"ask", "Bash", "", "Bash", ""},
		{"deny", "Bash(git push:*)", "git push", "", ""},
		{"deny", "Bash(cat *.env*)", "cat *.env*", "", "within one word"},
		{"deny", "Bash(git push*)", "git push*", "", ""},
		{"deny", "Bash(timeout:*)", "timeout", "", ""},
		{"deny", "Bash(sed*-i*)", "sed -i*", "", "narrower"},
		{"deny", "Bash(git push * --force)", "git push --force", "", "narrower"},
		{"deny", "Bash(aws iam *-user *)", "aws iam *-user", "", "narrower"},
		{"deny", "Bash(curl*evil.example*)", "", "", "cannot reach"},
		{"deny", "Bash(*--force*)", "", "", "cannot reach"},
		{"deny", "Bash(* --force)", "", "", "cannot reach"},
		{"deny", "Bash(echo $TOKEN:*)", "echo $TOKEN", "", "expansion"},
		{"deny", "Bash(run_in_background:true)", "", "", "parameters"},
		{"deny", "git push", "", "", "not of the form"},
		{"deny", "Bash(:*)", "", "", "not of the form"},
		{"deny", "mcp__*", "", "mcp__*", ""},
	} {
		r := readRules(t, map[string][]string{c.level: {c.source}})[0]
		assert.Equal(t, []string{c.level, c.command, c.tool}, []string{r.Level.String(), r.Command, r.Tool}, c.source)
		assert.Contains(t, r.Note, c.note, c.source)
		assert.Equal(t, c.note == "", r.Note == "", c.source)
		assert.Equal(t, c.note != "" && c.level != "allow", r.Partial, c.source)
	}
}

// A deny rule with a wildcard must still match what it matches in Claude Code.
func TestImportedDenyRulesStillMatch(t *testing.T) {
	for source, commands := range map[string][]string{
		"Bash(git push*)":             {"git push", "git push origin main"},
		"Bash(git push --force*)":     {"git push --force", "git push --force-with-lease"},
		"Bash(git clean -f*)":         {"git clean -f", "git clean -fdx"},
		"Bash(find*-delete*)":         {"find . -name x -delete"},
		"Bash(git push*--force*)":     {"git push origin --force-with-lease"},
		`Bash(find / -exec rm {} \;)`: {`find / -exec rm {} \;`},
		"Bash(chmod 777*)":            {"chmod 777 a"},
		"Bash(mkfs*)":                 {"mkfs /dev/x", "mkfs.ext4 /dev/x"},
		"Bash(cat *.env*)":            {"cat .env", "cat a b/.env.local"},
	} {
		var settings permission.Settings
		readRules(t, map[string][]string{"deny": {source}})[0].AddTo(&settings)
		lists, err := permission.Compile(settings)
		require.NoError(t, err)
		for _, command := range commands {
			assert.Equal(t, permission.Deny, permission.Evaluate(permission.Request{Command: command}, lists, nil, permission.Env{}).Level, "%s: %s", source, command)
		}
	}
}

func TestAllowRuleIsOmittedWithItsException(t *testing.T) {
	allow := []string{"Read", "Grep", "Write", "Bash(sed:*)", "Bash(ls:*)", "mcp__db"}
	for denyRule, expected := range map[string][]string{
		"Read(.env)":              nil,
		"Read(!a)":                {"Read", "Grep"},
		"NotebookEdit(a.ipynb)":   {"Write"},
		"Bash(sed*-i*)":           {"Bash(sed:*)"},
		"Bash(*>.env*)":           {"Bash(sed:*)", "Bash(ls:*)"},
		"Bash(sed -i:*)":          nil,
		"Bash(s*-i*)":             {"Bash(sed:*)"},
		"Bash(ls * secret)":       {"Bash(ls:*)"},
		"Bash(ls /secret*)":       nil,
		"mcp__db__run(sql:DROP*)": {"mcp__db"},
	} {
		var omitted []string
		for _, r := range readRules(t, map[string][]string{"allow": allow, "deny": {denyRule}}) {
			if r.Level == permission.Allow && r.IsOmitted() {
				assert.Contains(t, r.Note, denyRule)
				omitted = append(omitted, r.Source)
			}
		}
		assert.Equal(t, expected, omitted, denyRule)
	}
}

func TestReadRejectsInvalidFiles(t *testing.T) {
	for text, cause := range map[string]string{
		`{"model":"x"}`:                         `no "permissions" object`,
		`{"permissions":{"denny":[]}}`:          `unknown list "denny"`,
		`{"permissions":{"deny":[],"deny":[]}}`: `repeats line 1`,
		`{"permissions":{"deny":"Bash"}}`:       `permissions.deny must be a list`,
		`[]`:                                    `must be an object`,
	} {
		_, err := claude.Read([]byte(text), claude.ProjectScope)
		assert.ErrorContains(t, err, cause)
	}
}

func TestRootedPathInUserSettingsIsNotInTheProject(t *testing.T) {
	rules, err := claude.Read([]byte(`{"permissions":{"allow":["Edit(/plans/**)"]}}`), claude.UserScope)
	require.NoError(t, err)
	assert.Equal(t, "Edit(~/.claude/plans/**)", rules[0].Tool)
}

// Claude Code matches an allow pattern as a glob over the whole command text.
func TestImportedAllowRulesAreNeverWider(t *testing.T) {
	env, err := permission.NewEnv(permission.Config{Policy: permission.Allowlist, Baseline: []string{}})
	require.NoError(t, err)
	for source, c := range map[string]struct{ allowed, others []string }{
		"Bash(make test)":      {[]string{"make test"}, []string{"make", "make test deploy", "make tests"}},
		"Bash(make test*)":     {[]string{"make test", "make tests", "make test -j2"}, []string{"make", "make lint"}},
		"Bash(ls*)":            {[]string{"ls", "ls -l", "lsof"}, []string{"als"}},
		"Bash(just * dev)":     {[]string{"just run dev"}, []string{"just run dev prod", "just dev"}},
		"Bash(wc scripts/*)":   {[]string{"wc scripts/a.sh"}, []string{"wc a.sh", "wc scripts/../a.sh"}},
		"Bash(CI=1 make:*)":    {nil, []string{"make"}},
		"Bash(make test $X:*)": {nil, []string{"make test", "make test a"}},
	} {
		var settings permission.Settings
		readRules(t, map[string][]string{"allow": {source}})[0].AddTo(&settings)
		lists, err := permission.Compile(settings)
		require.NoError(t, err)
		for _, command := range slices.Concat(c.allowed, c.others) {
			isAllowed := permission.Evaluate(permission.Request{Command: command}, lists, nil, env).Level == permission.Allow
			assert.Equal(t, slices.Contains(c.allowed, command), isAllowed, "%s: %s", source, command)
		}
	}
}
