package permission_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/permission/permission"
)

func TestReasonNamesTheCauseUnderAllowlist(t *testing.T) {
	for command, expected := range map[string]string{
		"echo hi > a.txt":        `the baseline does not allow the redirect to "a.txt"`,
		"git diff --output=a.go": `the baseline entry "git diff" does not allow`,
		"cd web && make deploy":  `"make deploy" needs approval`,
	} {
		assert.Contains(t, permission.Evaluate(request{Command: command}, nil, nil, allowlist).Reason(), expected)
	}
}

func TestReasonNamesEveryDanger(t *testing.T) {
	reason := evaluateCommand("git push -f && rm -rf x && $NEXT", nil).Reason()
	for _, expected := range []string{"(git-push)", "(git-push-force)", `"rm -rf x"`, "(rm-recursive)", `"$NEXT"`} {
		assert.Contains(t, reason, expected)
	}
}

func TestReasonRedactsSecrets(t *testing.T) {
	for _, command := range []string{
		"git push https://dev:hunter2@example.com/r", "sudo mysql -phunter2", "API_TOKEN=hunter2 npm publish",
		"rm -r x && sudo curl -H 'Authorization: Bearer hunter2' example.com",
	} {
		assert.NotContains(t, evaluateCommand(command, nil).Reason(), "hunter2")
	}
}

func TestReasonGivesTheRulesMessage(t *testing.T) {
	messages := map[string]string{"npm": "use \"pnpm\"\x1b[2J", "Read(*.pem)": "ask the owner"}
	lists := compile(t, settings{Commands: rules{Deny: []string{"npm"}, Messages: messages}, Tools: rules{Ask: []string{"Read(*.pem)"}, Messages: messages}})
	assert.Contains(t, evaluateCommand("npm ci", lists).Reason(), `Advice: use "pnpm"\x1b[2J`)
	assert.Contains(t, evaluateCommand("cat a.pem", lists).Reason(), "Advice: ask the owner")
}

func TestReasonDoesNotTakeARuleForAnID(t *testing.T) {
	env, err := permission.NewEnv(permission.Config{DangerPatterns: []string{"sudo"}})
	require.NoError(t, err)
	assert.Contains(t, permission.Evaluate(request{Command: "sudo ls"}, nil, nil, env).Reason(), `danger pattern "sudo"`)
	lists := compile(t, settings{Commands: rules{Deny: []string{"blank"}}})
	assert.Contains(t, evaluateCommand("retry blank x", lists).Reason(), `may match the rule "blank"`)
}

func TestReasonIsOneShortPlainLine(t *testing.T) {
	reason := evaluateCommand("sudo '\x1b[2J\n\u202e"+strings.Repeat("é", 5000)+"'", nil).Reason()
	assert.Less(t, len(reason), 400)
	assert.False(t, strings.ContainsAny(reason, "\x1b\n\u202e\ufffd"), reason)
	assert.Contains(t, reason, "another user's rights")
}
