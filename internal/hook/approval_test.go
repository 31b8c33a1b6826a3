package hook_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/permission/permission"
)

func TestIsApprovable(t *testing.T) {
	lists, err := permission.Compile(permission.Settings{
		Commands: permission.Rules{Allow: []string{"deploy"}},
		Tools:    permission.Rules{Allow: []string{"Bash", "Edit(docs/**)", "mcp__wiki"}},
	})
	require.NoError(t, err)
	evaluate := func(req request) permission.Decision { return permission.Evaluate(req, lists, nil, permission.Env{}) }
	explain := func(req request) []permission.Step { return permission.Explain(req, lists, nil, permission.Env{}) }
	formatBash := func(command string) string { return `"tool_name":"Bash","tool_input":{"command":"` + command + `"}}` }

	for payload, expected := range map[string]bool{
		claude + formatBash("deploy && ls | wc -l"):                                                   true,
		claude + formatBash("ls"):                                                                     true,
		claude + formatBash("deploy && mytool"):                                                       false,
		claude + formatBash("ls > file"):                                                              false,
		claude + formatBash("deploy; git push"):                                                       false,
		claude + `"permission_mode":"plan",` + formatBash("deploy"):                                   false,
		claude + `"tool_name":"Bash","tool_input":{"command":"ls","dangerouslyDisableSandbox":true}}`: false,
		claude + `"tool_name":"Unknown","tool_input":{"command":"ls"}}`:                               false,
		claude + `"tool_name":"Write","tool_input":{"file_path":"/project/docs/a"}}`:                  true,
		claude + `"tool_name":"Write","tool_input":{"file_path":"/project/src/a"}}`:                   false,
		claude + `"tool_name":"mcp__wiki__read"}`:                                                     true,
		claude + `"tool_name":"mcp__db__read"}`:                                                       false,
		codex + formatBash("deploy"):                                                                  false,
		codexRequest + formatBash("deploy && deploy"):                                                 true,
		codexRequest + formatBash("deploy && ls"):                                                     false,
		codexRequest + formatBash("ls"):                                                               false,
		gemini + formatBash("deploy"):                                                                 false,
		cursor + formatBash("deploy"):                                                                 false,
	} {
		call := parseCall(t, payload)
		assert.Equal(t, expected, call.IsApprovable(call.Decide(evaluate).Decision, explain), payload)
	}
}
