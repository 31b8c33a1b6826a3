package hook_test

import (
	"bytes"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/permission/permission"
	"github.com/permission/permission/internal/hook"
)

func TestWriteReply(t *testing.T) {
	const decision = `"permissionDecision":"deny","permissionDecisionReason":"<why>"`
	const specific = `"hookSpecificOutput":{"hookEventName":"PreToolUse",` + decision + `}`
	const requestStart = `{"hookSpecificOutput":{"hookEventName":"PermissionRequest","decision":`
	for _, test := range []struct {
		start    string
		level    permission.Level
		expected string
	}{
		{claude, permission.Deny, `{` + specific + `}`},
		{copilotPascal, permission.Deny, `{` + specific + `,` + decision + `}`},
		{gemini, permission.Deny, `{"decision":"deny","reason":"<why>"}`},
		{gemini, permission.Ask, `{"decision":"ask","systemMessage":"<why>"}`},
		{cursor, permission.Deny, `{"permission":"deny","user_message":"<why>","agent_message":"<why>"}`},
		{codexRequest, permission.Allow, requestStart + `{"behavior":"allow"}}}`},
		{codexRequest, permission.Deny, requestStart + `{"behavior":"deny","message":"<why>"}}}`},
	} {
		var output bytes.Buffer
		call := parseCall(t, test.start+`"tool_name":"Task"}`)
		require.NoError(t, call.WriteReply(&output, test.level, "<why>"))
		assert.Equal(t, test.expected+"\n", output.String())
	}
}

func TestNeutralReplyIsEmptyExceptForCursor(t *testing.T) {
	for start, expected := range map[string]string{claude: "", codex: "", gemini: "", cursor: `{"permission":"allow"}` + "\n"} {
		var output bytes.Buffer
		require.NoError(t, parseCall(t, start+`"tool_name":"Task"}`).WriteNeutralReply(&output))
		assert.Equal(t, expected, output.String())
		assert.False(t, hook.IsRestrictiveReply(output.Bytes()))
	}
}
