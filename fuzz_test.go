package permission_test

import (
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/require"

	"github.com/permission/permission"
)

func FuzzEvaluate(f *testing.F) {
	for _, text := range listCommandTexts(f) {
		f.Add(text)
	}
	lists := compile(f, settings{Commands: rules{Deny: []string{"git push", "cat *.env"}, Ask: []string{"rm -rf"}, Allow: []string{"make", "sudo apt", "bash -c ls"}}})
	files := fstest.MapFS{"opt/app/a.sh": {Data: []byte("ls\n")}}
	f.Fuzz(func(t *testing.T, text string) {
		req := request{Command: text, Dir: "/opt/app", Workspace: "/opt/app", FS: files}
		safe, strict := permission.Evaluate(req, lists, nil, permission.Env{}), permission.Evaluate(req, lists, nil, allowlist)
		require.NotEqual(t, "internal-error", safe.Rule)
		require.LessOrEqual(t, strict.Level, safe.Level)
		require.Contains(t, text+"Bash", safe.Part)
		require.NotContains(t, safe.Reason(), "\n")
		for _, step := range permission.Explain(req, lists, nil, allowlist) {
			require.LessOrEqual(t, strict.Level, step.Decision.Level)
		}
		for _, grant := range permission.Suggest(req, nil, nil, allowlist) {
			saved, _ := grant.Apply(settings{}, permission.BoardSettings{})
			require.Equal(t, permission.Allow, permission.Evaluate(req, compile(t, saved), nil, allowlist).Level)
		}
		require.Equal(t, permission.Deny, evaluateCommand("git push\n"+text, lists).Level, "no text after a denied command changes the level")
	})
}

func FuzzCompile(f *testing.F) {
	for _, text := range append(listCommandTexts(f), "mcp__a__{b,c}*", "npm run deploy:*") {
		f.Add(text, text)
	}
	f.Fuzz(func(t *testing.T, rule, text string) {
		ruleList := []string{rule}
		for _, s := range []settings{{Commands: rules{Allow: ruleList}}, {Commands: rules{Ask: ruleList}}, {Tools: rules{Allow: ruleList}}, {Tools: rules{Ask: ruleList}}, {Baseline: ruleList}} {
			s.Commands.Deny = []string{"git push"}
			lists, err := permission.Compile(s)
			require.Equal(t, permission.Deny, evaluateCommand("git push", lists).Level)
			for _, req := range []request{{Command: text}, {Tool: text, Server: rule, Writes: ruleList, Dir: text}} {
				decision := permission.Evaluate(req, lists, nil, allowlist)
				require.NotEqual(t, "internal-error", decision.Rule)
				if err != nil {
					require.NotEqual(t, permission.Allow, decision.Level)
				}
			}
		}
		isPlainRule := strings.Trim(rule, "abcdefghijklmnopqrstuvwxyz -") == ""
		if lists, err := permission.Compile(settings{Commands: rules{Deny: ruleList}}); err == nil && isPlainRule {
			require.NotEqual(t, permission.Allow, evaluateCommand("env -- "+rule, lists).Level, "a plain rule matches itself")
		}
		require.NotPanics(t, func() { permission.Covers(rule) })
		require.NotPanics(t, func() { permission.RunsAnything(rule) })
	})
}

func FuzzParseEnv(f *testing.F) {
	for _, c := range readAllCases(f) {
		if c.Env != nil {
			f.Add(c.Env["REV0_CMD_POLICY"], c.Env["REV0_ALLOWED_CMD_PREFIXES"], c.Env["REV0_DANGEROUS_CMD_PATTERNS"], c.Env["REV0_DANGEROUS_CMD_DISABLE"])
		}
	}
	lists := compile(f, settings{Commands: rules{Deny: []string{"git push"}}})
	f.Fuzz(func(t *testing.T, policy, baseline, patterns, disable string) {
		env, err := permission.ParseEnv(func(name string) string {
			return map[string]string{
				"REV0_CMD_POLICY": policy, "REV0_ALLOWED_CMD_PREFIXES": baseline, "REV0_DANGEROUS_CMD_PATTERNS": patterns, "REV0_DANGEROUS_CMD_DISABLE": disable,
			}[name]
		})
		require.Equal(t, permission.Deny, permission.Evaluate(request{Command: "ls; git push"}, lists, nil, env).Level)
		require.Equal(t, err != nil, permission.Evaluate(request{Command: "ls"}, lists, nil, env).Source == permission.SourceInvalid)
	})
}
