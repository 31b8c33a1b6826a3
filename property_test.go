package permission_test

import (
	"maps"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/permission/permission"
)

// A scenario is a request with everything that it is evaluated under.
type scenario struct {
	req    request
	global settings
	board  permission.BoardSettings
	config permission.Config
}

func (s scenario) compileInputs(t require.TestingT) (request, *permission.Lists, *permission.Override, permission.Env) {
	lists, err := permission.Compile(s.global)
	require.NoError(t, err)
	board, err := permission.CompileBoard(s.board)
	require.NoError(t, err)
	env, err := permission.NewEnv(s.config)
	require.NoError(t, err)
	return s.req, lists, board, env
}

func (s scenario) evaluate(t require.TestingT) permission.Decision {
	return permission.Evaluate(s.compileInputs(t))
}

// withRestrictions returns s with rules added to the deny and ask lists that apply.
func (s scenario) withRestrictions(commands, tools rules) scenario {
	add := func(global *rules, override **rules, more rules) {
		if *override != nil {
			*override = new(**override)
			global = *override
		}
		global.Deny, global.Ask = slices.Concat(global.Deny, more.Deny), slices.Concat(global.Ask, more.Ask)
	}
	add(&s.global.Commands, &s.board.Commands, commands)
	add(&s.global.Tools, &s.board.Tools, tools)
	return s
}

var (
	commandRule = rapid.SampledFrom([]string{"git", "git push", "git push -f", "git status", "git commit", "rm", "rm -rf", "rm -rf build", "sudo", "make",
		"make test", "uv run", "echo", "cat", "cat *.env", "curl", "find", "python3", "npm publish", "cp", "docker", "bash", "sudo apt", "psql", "ls"})
	toolName = rapid.SampledFrom([]string{"Read", "Write", "mcp__a__x", "mcp__a__y/z", "mcp__b__x", "mcp__a__b__c", "odd[name]*"})
	toolRule = rapid.SampledFrom([]string{"Read", "write", "Bash", "mcp__a", "mcp__a__x", "mcp__*__x", "mcp__b__*", "*e*"})
)

func newRulesGenerator(rule *rapid.Generator[string]) *rapid.Generator[rules] {
	return rapid.Custom(func(t *rapid.T) rules {
		return rules{Allow: rapid.SliceOfN(rule, 0, 6).Draw(t, "allow"), Ask: rapid.SliceOfN(rule, 0, 1).Draw(t, "ask"), Deny: rapid.SliceOfN(rule, 0, 2).Draw(t, "deny")}
	})
}

// listCommandTexts returns the commands of every case and danger example.
func listCommandTexts(tb testing.TB) []string {
	tb.Helper()
	texts := map[string]bool{}
	for _, c := range readAllCases(tb) {
		texts[c.Command] = true
	}
	for _, d := range permission.Dangers() {
		for _, text := range slices.Concat(d.Hits, d.Misses) {
			texts[text] = true
		}
	}
	delete(texts, "")
	return slices.Sorted(maps.Keys(texts))
}

// checkProperty checks a property on random scenarios, which favor requests that their rules are about.
func checkProperty(t *testing.T, property func(*rapid.T, scenario)) {
	t.Helper()
	command := rapid.OneOf(rapid.SampledFrom(listCommandTexts(t)), commandRule)
	rapid.Check(t, func(t *rapid.T) {
		s := scenario{
			global: settings{Commands: newRulesGenerator(commandRule).Draw(t, "commands"), Tools: newRulesGenerator(toolRule).Draw(t, "tools")},
			board: permission.BoardSettings{
				Commands: rapid.Ptr(newRulesGenerator(commandRule), true).Draw(t, "board commands"), Tools: rapid.Ptr(newRulesGenerator(toolRule), true).Draw(t, "board tools"),
			},
			config: rapid.SampledFrom([]permission.Config{
				{}, {Policy: permission.Allowlist}, {Policy: permission.Allowlist, Baseline: []string{}}, {DisableDanger: true}, {DangerPatterns: []string{`rm -r|push`}},
			}).Draw(t, "config"),
		}
		for range 10 {
			s.req = request{Command: command.Draw(t, "command")}
			if rapid.IntRange(0, 4).Draw(t, "kind") == 4 {
				s.req = request{Tool: toolName.Draw(t, "tool"), Command: rapid.SampledFrom([]string{"", "make"}).Draw(t, "with")}
			}
			property(t, s)
		}
	})
}

func TestPropertyADenyRuleWinsOverEverything(t *testing.T) {
	checkProperty(t, func(t *rapid.T, s scenario) {
		denyRule := commandRule.Draw(t, "deny rule")
		tool := toolName.Filter(func(name string) bool { return !strings.Contains(name, "[") }).Draw(t, "denied tool")
		denied := s.withRestrictions(rules{Deny: []string{denyRule}}, rules{Deny: []string{tool}})
		denied.req.Command = denyRule + " more\n" + s.req.Command
		require.Equal(t, permission.Deny, denied.evaluate(t).Level)
		denied.req = request{Tool: tool, Command: s.req.Command}
		require.Equal(t, permission.Deny, denied.evaluate(t).Level)
	})
}

func TestPropertyAddingARestrictionNeverLoosens(t *testing.T) {
	checkProperty(t, func(t *rapid.T, s scenario) {
		stricter := s.withRestrictions(newRulesGenerator(commandRule).Draw(t, "more commands"), newRulesGenerator(toolRule).Draw(t, "more tools"))
		require.LessOrEqual(t, stricter.evaluate(t).Level, s.evaluate(t).Level)
	})
}

func TestPropertyOrderAndRepeatsDoNotMatter(t *testing.T) {
	checkProperty(t, func(t *rapid.T, s scenario) {
		shuffle := func(list []string) []string { return rapid.Permutation(slices.Concat(list, list)).Draw(t, "order") }
		shuffled := s
		for _, r := range []*rules{&shuffled.global.Commands, &shuffled.global.Tools} {
			*r = rules{Allow: shuffle(r.Allow), Ask: shuffle(r.Ask), Deny: shuffle(r.Deny)}
		}
		require.Equal(t, s.evaluate(t), shuffled.evaluate(t))
	})
}

func TestPropertyAnOverriddenGroupIgnoresItsGlobalRules(t *testing.T) {
	checkProperty(t, func(t *rapid.T, s scenario) {
		emptied := s
		if s.board.Commands != nil {
			emptied.global.Commands = rules{}
		}
		if s.board.Tools != nil {
			emptied.global.Tools = rules{}
		}
		require.Equal(t, s.evaluate(t), emptied.evaluate(t))
	})
}

func TestPropertyJoiningIsAtLeastAsStrictAsEither(t *testing.T) {
	// Text with a syntax error would swallow what is joined to it.
	isComplete := func(text string) bool {
		return evaluateCommand("( "+text+"\n)", nil).Source != permission.SourceUnreadable
	}
	other := rapid.SampledFrom(listCommandTexts(t)).Filter(isComplete)
	checkProperty(t, func(t *rapid.T, s scenario) {
		if s.req.Command == "" || !isComplete(s.req.Command) {
			return
		}
		second, joined := s, s
		second.req.Command = other.Draw(t, "second")
		operator := rapid.SampledFrom([]string{";", "&&", "||", "&", "\n"}).Draw(t, "operator")
		joined.req.Command = "( " + s.req.Command + "\n) " + operator + " " + second.req.Command
		require.LessOrEqual(t, joined.evaluate(t).Level, min(s.evaluate(t).Level, second.evaluate(t).Level), joined.req.Command)
	})
}

func TestPropertyASavedGrantAllowsItsRequest(t *testing.T) {
	grantCount := 0
	checkProperty(t, func(t *rapid.T, s scenario) {
		for _, grant := range permission.Suggest(s.compileInputs(t)) {
			saved := s
			saved.global, saved.board = grant.Apply(s.global, s.board)
			require.Equal(t, permission.Allow, saved.evaluate(t).Level, grant)
			require.Equal(t, permission.Ask, s.evaluate(t).Level, "Apply changed its arguments")
			grantCount++
		}
	})
	assert.Positive(t, grantCount)
}

func TestPropertyEvaluationIsDeterministicAndRaceFree(t *testing.T) {
	checkProperty(t, func(t *rapid.T, s scenario) {
		req, lists, board, env := s.compileInputs(t)
		var actual [4]permission.Decision
		var wg sync.WaitGroup
		for i := range actual {
			wg.Go(func() { actual[i] = permission.Evaluate(req, lists, board, env) })
		}
		wg.Wait()
		expected := s.evaluate(t)
		require.Equal(t, [...]permission.Decision{expected, expected, expected, expected}, actual)
	})
}
