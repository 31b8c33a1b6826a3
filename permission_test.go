package permission_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/permission/permission"
	"github.com/permission/permission/internal/casefile"
)

type (
	settings = permission.Settings
	rules    = permission.Rules
	request  = permission.Request
)

var allowlist, _ = permission.NewEnv(permission.Config{Policy: permission.Allowlist})

func compile(tb testing.TB, s settings) *permission.Lists {
	tb.Helper()
	lists, err := permission.Compile(s)
	require.NoError(tb, err)
	return lists
}

func evaluateCommand(command string, lists *permission.Lists) permission.Decision {
	return permission.Evaluate(request{Command: command}, lists, nil, permission.Env{})
}

// readAllCases returns the rows of every file in testdata, by "file:line".
func readAllCases(tb testing.TB) map[string]casefile.Case {
	tb.Helper()
	paths, err := filepath.Glob("testdata/*.jsonl")
	require.NoError(tb, err)
	all := map[string]casefile.Case{}
	for _, path := range paths {
		cases, err := casefile.Read(path)
		require.NoError(tb, err)
		for _, c := range cases {
			all[fmt.Sprintf("%s:%d", path, c.Line)] = c
		}
	}
	require.NotEmpty(tb, all)
	return all
}

func TestCases(t *testing.T) {
	for location, c := range readAllCases(t) {
		d, err := c.Evaluate()
		assert.NotEmpty(t, c.Expected, location)
		assert.Empty(t, c.Mismatch(d, err), "%s: %q", location, c.Command)
		if err != nil {
			assert.NotEqual(t, permission.Allow, d.Level, "%s: allowed although the settings are invalid", location)
		}
	}
}

func TestDecisionNamesWhatDecided(t *testing.T) {
	lists := compile(t, settings{Commands: rules{
		Allow: []string{"go", "go test"}, Ask: []string{"make"}, Deny: []string{"git", "git push", "curl"},
	}})
	for _, c := range []struct{ command, rule, part string }{
		{"ls && git  -C . push -u >log; true", "git push", "git  -C . push -u >log"},
		{"make; curl x; git push", "curl", "curl x"},
		{"sudo ls; make all", "make", "make all"},
		{"$X; rm -r a; rm -r b", "rm-recursive", "rm -r a"},
		{"sudo rm -r a", "sudo", "sudo rm -r a"},
		{"ls; go test ./...", "go test", "go test ./..."},
		{"ls -l; gzip a; go test", "", "gzip a"},
		{"bash -c 'ls; git push'", "git push", "git push"},
		{`bash -c "git p"'ush'`, "git push", `bash -c "git p"'ush'`},
		{"cat <<E | git push\ntext\nE", "git push", "git push"},
	} {
		d := evaluateCommand(c.command, lists)
		assert.Equal(t, c.rule, d.Rule, c.command)
		assert.Equal(t, c.part, d.Part, c.command)
	}
}

func TestDecisionSaysWhenTheBoardDecided(t *testing.T) {
	global := compile(t, settings{Tools: rules{Deny: []string{"WebFetch"}}})
	board, err := permission.CompileBoard(permission.BoardSettings{Commands: &rules{Allow: []string{"go"}, Ask: []string{"cp"}, Deny: []string{"make"}}})
	require.NoError(t, err)
	for req, expected := range map[*request]bool{
		{Command: "make"}: true, {Command: "cp a b"}: true, {Command: "go vet"}: true, {Command: "ls"}: false, {Tool: "WebFetch"}: false,
	} {
		d := permission.Evaluate(*req, global, board, permission.Env{})
		assert.Equal(t, expected, d.Board, req)
		assert.Equal(t, expected, strings.Contains(d.Reason(), "board"), req)
	}
}

func TestEveryInvalidRuleIsReported(t *testing.T) {
	_, err := permission.Compile(settings{
		Commands: rules{Allow: []string{"ls", "a | b"}, Deny: []string{" ", "git push", "echo 'x"}},
		Tools:    rules{Ask: []string{"mcp__a__["}},
		Baseline: []string{"“ls”"},
	})
	var locations []string
	for _, err := range err.(interface{ Unwrap() []error }).Unwrap() {
		ruleErr, ok := errors.AsType[*permission.RuleError](err)
		require.True(t, ok)
		assert.NotEmpty(t, ruleErr.Cause)
		assert.NotEmpty(t, ruleErr.Fix)
		locations = append(locations, fmt.Sprintf("%s[%d]", ruleErr.List, ruleErr.Index))
	}
	assert.Equal(t, []string{"commands.allow[1]", "commands.deny[0]", "commands.deny[2]", "tools.ask[0]", "baseline[0]"}, locations)
}

func TestEveryInvalidVariableIsReported(t *testing.T) {
	_, err := permission.ParseEnv(func(string) string { return "?" })
	for _, name := range []string{"REV0_CMD_POLICY", "REV0_ALLOWED_CMD_PREFIXES", "REV0_DANGEROUS_CMD_PATTERNS", "REV0_DANGEROUS_CMD_DISABLE"} {
		assert.ErrorContains(t, err, name)
	}
}

func TestInvalidSettingsEnforceOnlyRestrictions(t *testing.T) {
	valid := settings{Commands: rules{Allow: []string{"make"}, Deny: []string{"git push"}}, Tools: rules{Allow: []string{"Read"}, Ask: []string{"Edit"}, Deny: []string{"Write"}}}
	validLists := compile(t, valid)
	invalid := valid
	invalid.Commands.Ask = []string{""}
	invalidLists, listsErr := permission.Compile(invalid)
	invalidBoard, boardErr := permission.CompileBoard(permission.BoardSettings{Commands: &invalid.Commands})
	invalidEnv, envErr := permission.NewEnv(permission.Config{Policy: 7})
	for _, err := range []error{listsErr, boardErr, envErr} {
		require.Error(t, err)
	}
	for _, in := range []struct {
		lists *permission.Lists
		board *permission.Override
		env   permission.Env
	}{
		{lists: invalidLists},
		{lists: validLists, board: invalidBoard},
		{lists: validLists, env: invalidEnv},
		{lists: validLists.BansOnly()},
		{lists: validLists, env: permission.Env{}.BansOnly()},
	} {
		for req, expected := range map[*request]permission.Source{
			{Command: "git push"}: permission.SourceDenyList, {Tool: "Write"}: permission.SourceDenyList, {Tool: "Edit"}: permission.SourceAskList,
			{Command: "make"}: permission.SourceInvalid, {Tool: "Read"}: permission.SourceInvalid,
		} {
			d := permission.Evaluate(*req, in.lists, in.board, in.env)
			assert.Equal(t, expected, d.Source)
			assert.Equal(t, expected != permission.SourceDenyList, d.Level == permission.Ask)
			assert.Empty(t, permission.Suggest(*req, in.lists, in.board, in.env))
		}
	}
}

func TestCompiledValuesShareNothing(t *testing.T) {
	deny, paths := []string{"make"}, []string{"/srv/gate.json"}
	lists, env := compile(t, settings{Commands: rules{Deny: deny}}), permission.Env{}.Protect(paths...)
	deny[0], paths[0], permission.BuiltinBaseline()[0], permission.Dangers()[0].Hits[0] = "x", "x", "x", "x"
	assert.Equal(t, permission.Deny, evaluateCommand("make", lists).Level)
	assert.Equal(t, permission.Ask, permission.Evaluate(request{Command: "touch /srv/gate.json"}, nil, nil, env).Level)
	assert.NotContains(t, permission.BuiltinBaseline(), "x")
	assert.NotContains(t, permission.Dangers()[0].Hits, "x")
}

func TestProtectedPathsAreNeverCovered(t *testing.T) {
	env := permission.Env{}.Protect("/home/dev/gate/rules.json").Protect("/srv/keys")
	lists := compile(t, settings{Commands: rules{Allow: []string{"rm", "cp x /srv/keys/a", "cp"}}, Tools: rules{Allow: []string{"Write"}}})
	for req, expected := range map[*request]permission.Level{
		{Command: "cp x /srv/keys/a"}:                                          permission.Ask,
		{Command: "rm ~/gate/rules.json"}:                                      permission.Ask,
		{Command: "rm -r ~/gate"}:                                              permission.Ask,
		{Command: "cp /tmp/rules.json .", Dir: "/home/dev/gate"}:               permission.Ask,
		{Tool: "Write", Writes: []string{"a", "rules.json"}, Dir: "~/gate"}:    permission.Ask,
		{Command: "cat ~/gate/rules.json"}:                                     permission.Allow,
		{Tool: "Write", Writes: []string{"notes.json"}, Dir: "/home/dev/gate"}: permission.Allow,
	} {
		assert.Equal(t, expected, permission.Evaluate(*req, lists, nil, env).Level, req)
	}
}

func TestJSONRoundTrips(t *testing.T) {
	for _, baseline := range [][]string{nil, {}, {"uv"}} {
		assert.Equal(t, baseline, roundTrip(t, settings{Baseline: baseline}).Baseline)
	}
	board := permission.BoardSettings{Commands: &rules{}}
	assert.Equal(t, board, roundTrip(t, board))
	d := evaluateCommand("sudo ls", nil)
	assert.Equal(t, d, roundTrip(t, d))
	assert.ErrorContains(t, json.Unmarshal([]byte(`{"level":"yes"}`), &d), "deny, ask, allow")
}

func roundTrip[T settings | permission.BoardSettings | permission.Decision](t *testing.T, value T) (decoded T) {
	t.Helper()
	text, err := json.Marshal(value)
	require.NoError(t, err)
	require.NoError(t, json.Unmarshal(text, &decoded))
	return decoded
}

func TestBaselineInForce(t *testing.T) {
	env, err := permission.NewEnv(permission.Config{Baseline: []string{"make"}})
	require.NoError(t, err)
	check := func(saved []string, env permission.Env, expected []string, expectedSource permission.BaselineSource) {
		actual, source := permission.BaselineInForce(saved, env)
		assert.Equal(t, expected, actual)
		assert.Equal(t, expectedSource, source)
	}
	check(nil, permission.Env{}, permission.BuiltinBaseline(), permission.BaselineBuiltin)
	check(nil, env, []string{"make"}, permission.BaselineEnv)
	check([]string{}, env, []string{}, permission.BaselineSaved)
}
