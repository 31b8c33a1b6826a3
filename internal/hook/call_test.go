package hook_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/permission/permission"
	"github.com/permission/permission/internal/hook"
)

// The start of each host's payload, up to the tool.
const (
	claude        = `{"hook_event_name":"PreToolUse","cwd":"/cwd",`
	codex         = claude + `"turn_id":"1",`
	codexRequest  = `{"hook_event_name":"PermissionRequest","cwd":"/cwd","turn_id":"1",`
	gemini        = `{"hook_event_name":"BeforeTool","cwd":"/cwd",`
	qwen          = claude + `"timestamp":"t","permission_mode":"yolo",`
	copilot       = `{"timestamp":1,"cwd":"/cwd",`
	copilotPascal = claude + `"timestamp":"t",`
	cursor        = `{"hook_event_name":"preToolUse","cwd":"/cwd","workspace_roots":["/other","/cwd"],`
	cursorMCP     = `{"hook_event_name":"beforeMCPExecution","cwd":"/cwd",`
	droid         = claude + `"permission_mode":"auto-high",`
)

type request = permission.Request

var testProcess = hook.Process{
	Dir:    "/process",
	Home:   "/data/user",
	Getenv: func(name string) string { return map[string]string{"CLAUDE_PROJECT_DIR": "/project"}[name] },
}

func parseCall(t *testing.T, payload string) *hook.Call {
	t.Helper()
	call, err := hook.Parse([]byte(payload), testProcess)
	require.NoError(t, err, payload)
	return call
}

func newEvaluator(t *testing.T, settings permission.Settings) func(request) permission.Decision {
	t.Helper()
	lists, err := permission.Compile(settings)
	require.NoError(t, err)
	return func(req request) permission.Decision { return permission.Evaluate(req, lists, nil, permission.Env{}) }
}

func TestParseRecognizesTheHostAndItsWorkspace(t *testing.T) {
	const tool = `"tool_name":"Task"}`
	for payload, expected := range map[string][2]string{
		claude + tool:                          {"claude", "/project"},
		codex + tool:                           {"codex", "/process"},
		codex + `"workspace_cwd":"/w",` + tool: {"codex", "/w"},
		gemini + tool:                          {"gemini", "/cwd"},
		qwen + tool:                            {"qwen", "/cwd"},
		copilot + `"toolName":"task"}`:         {"copilot", "/cwd"},
		copilotPascal + tool:                   {"copilot", "/cwd"},
		cursor + tool:                          {"cursor", "/cwd"},
		cursorMCP + tool:                       {"cursor", "/cwd"},
		droid + tool:                           {"droid", "/cwd"},
	} {
		call := parseCall(t, payload)
		assert.Equal(t, expected, [2]string{call.Host.Name, call.Request.Workspace}, payload)
	}
}

func TestEachTestPayloadIsRecognized(t *testing.T) {
	for _, host := range hook.Hosts {
		payload, err := host.FormatTestPayload(`echo "a"`)
		require.NoError(t, err)
		call := parseCall(t, payload)
		assert.Equal(t, host.Name, call.Host.Name)
		assert.Equal(t, `echo "a"`, call.Request.Command)
	}
}

func TestParseReadsTheToolInput(t *testing.T) {
	const patch = `"*** Begin Patch\n*** Update File: a\n@@ -1,9 +1,9 @@\n+*** Add File: no\n \u00a0*** Update File: b c\r\n*** Move to: d\n*** Delete File: /e\n*** End Patch"`
	patched := []string{"a", "b c", "d", "/e"}
	for payload, expected := range map[string]request{
		claude + `"tool_name":"Bash","tool_input":{"command":"a","Command":"b"}}`:           {Tool: "Bash", Command: "a"},
		claude + `"tool_name":"Bash","tool_input":{"command":"a\ud83d"}}`:                   {Tool: "Bash", Command: "a\ufffd"},
		claude + `"tool_name":"PowerShell","tool_input":{"command":"a"}}`:                   {Tool: "PowerShell", Command: "a", Shell: "powershell"},
		claude + `"tool_name":"Monitor","tool_input":{"ws":{}}}`:                            {Tool: "Monitor"},
		claude + `"tool_name":"NotebookEdit","tool_input":{"notebook_path":"/n"}}`:          {Tool: "NotebookEdit", Writes: []string{"/n"}},
		claude + `"tool_name":"Grep","tool_input":{"pattern":"x"}}`:                         {Tool: "Grep", Reads: []string{"."}},
		claude + `"tool_name":"Grep","tool_input":{"path":"a","glob":".env"}}`:              {Tool: "Grep", Reads: []string{"a", "a/.env"}},
		claude + `"tool_name":"Grep","tool_input":{"path":"a","glob":"!.env"}}`:             {Tool: "Grep", Reads: []string{"a"}},
		claude + `"tool_name":"WebFetch","tool_input":{"url":"https://a"}}`:                 {Tool: "WebFetch", URL: "https://a"},
		claude + `"tool_name":"Unknown","tool_input":{"command":"a"}}`:                      {Tool: "Unknown", Command: "a"},
		claude + `"tool_name":"Unknown","tool_input":{"command":{}}}`:                       {Tool: "Unknown"},
		claude + `"tool_name":"Unknown","tool_input":7}`:                                    {Tool: "Unknown"},
		claude + `"tool_name":"mcp__a__b","tool_input":{"command":"a"}}`:                    {Tool: "mcp__a__b"},
		claude + `"tool_name":"mcp__a__b__c","mcp_server":{"name":"a__b"}}`:                 {Tool: "mcp__a__b__c", Server: "a__b"},
		claude + `"tool_name":"mcp__a_b__c","mcp_server":{"name":"a b"}}`:                   {Tool: "mcp__a_b__c"},
		codex + `"tool_name":"Bash","tool_input":{"command":["git","push"]}}`:               {Tool: "Bash", Argv: []string{"git", "push"}},
		codex + `"tool_name":"apply_patch","tool_input":{"command":` + patch + `}}`:         {Tool: "apply_patch", Writes: patched},
		gemini + `"tool_name":"write_file","tool_input":{"file_path":"@/%2Egit/a\u0000b"}}`: {Tool: "write_file", Writes: []string{"@/%2Egit/a\x00b", ".git/ab"}},
		gemini + `"tool_name":"replace","tool_input":{"file_path":"100%.txt"}}`:             {Tool: "replace", Writes: []string{"100%.txt"}},
		gemini + `"tool_name":"read_many_files","tool_input":{"include":["a","@b"]}}`:       {Tool: "read_many_files", Reads: []string{"a", "@b", "b"}},
		gemini + `"tool_name":"x","mcp_context":{"server_name":"a_b","tool_name":"c"}}`:     {Tool: "mcp__a_b__c", Server: "a_b"},
		qwen + `"tool_name":"edit","tool_input":{"file_path":"a"}}`:                         {Tool: "edit", Writes: []string{"a"}},
		copilot + `"toolName":"bash","toolArgs":"{\"command\":\"a\"}"}`:                     {Tool: "bash", Command: "a"},
		copilot + `"toolName":"apply_patch","toolArgs":` + patch + `}`:                      {Tool: "apply_patch", Writes: patched},
		copilot + `"toolName":"rg","toolArgs":{"paths":["a","b"]}}`:                         {Tool: "rg", Reads: []string{"a", "b"}},
		copilotPascal + `"tool_name":"Edit","tool_input":{"path":"a"}}`:                     {Tool: "Edit", Writes: []string{"a"}},
		copilotPascal + `"tool_name":"Edit","tool_input":` + patch + `}`:                    {Tool: "Edit", Writes: patched},
		cursor + `"tool_name":"Delete","tool_input":{"file_path":"a"}}`:                     {Tool: "Delete", Writes: []string{"a"}},
		cursorMCP + `"tool_name":"b","mcp_server_name":"a","tool_input":"{}"}`:              {Tool: "mcp__a__b", Server: "a"},
		droid + `"tool_name":"Create","tool_input":{"file_path":"a"}}`:                      {Tool: "Create", Writes: []string{"a"}},
		droid + `"tool_name":"Read","tool_input":{"file_path":"a"}}`:                        {Tool: "Read", Reads: []string{"a"}},
	} {
		actual := parseCall(t, payload).Request
		actual.Dir = ""
		actual.Workspace = ""
		assert.Equal(t, expected, actual, payload)
	}
}

func TestParseUsesOnlyTheDirectoryThatTheHostUses(t *testing.T) {
	const input = `"tool_input":{"command":"a","dir_path":"../gemini","directory":"/qwen","working_directory":"cursor"}}`
	for payload, expected := range map[string]string{
		claude + `"tool_name":"Bash",` + input:              "/cwd",
		gemini + `"tool_name":"run_shell_command",` + input: "/gemini",
		qwen + `"tool_name":"run_shell_command",` + input:   "/qwen",
		cursor + `"tool_name":"Shell",` + input:             "/cwd/cursor",
	} {
		assert.Equal(t, expected, parseCall(t, payload).Request.Dir, payload)
	}
}

func TestParseSelectsTheShellOnWindows(t *testing.T) {
	process := testProcess
	process.IsWindows = true
	call, err := hook.Parse([]byte(gemini+`"tool_name":"run_shell_command","tool_input":{"command":"a"}}`), process)
	require.NoError(t, err)
	assert.Equal(t, "powershell", call.Request.Shell)
}

func TestParseRefusesInputThatItCannotEvaluate(t *testing.T) {
	for payload, expected := range map[string]string{
		claude + `"tool_name":"Bash","tool_input":{"command":" "}}`:               "tool_input.command must be a string",
		claude + `"tool_name":"Bash","tool_input":{"command":["a",1]}}`:           "tool_input.command must be a string",
		claude + `"tool_name":"Bash","tool_input":{"command":"a","command":"b"}}`: "duplicate",
		claude + `"tool_name":"Monitor","tool_input":{"command":{}}}`:             "tool_input.command must be a string",
		claude + `"tool_name":"Read","tool_input":{}}`:                            "tool_input.file_path must be a string",
		claude + `"tool_name":"Grep"}`:                                            "tool_input must be an object",
		`null`:                                                                    "hook_event_name",
	} {
		_, err := hook.Parse([]byte(payload), testProcess)
		assert.ErrorContains(t, err, expected, payload)
	}
}

func TestParseLimitsTheNumberOfAddresses(t *testing.T) {
	payload := gemini + `"tool_name":"web_fetch","tool_input":{"prompt":"` + strings.Repeat("https://a ", 101) + `"}}`
	_, err := hook.Parse([]byte(payload), testProcess)
	assert.ErrorContains(t, err, "the limit is 100")
}

func TestDecideAppliesRulesToEveryFormOfACall(t *testing.T) {
	evaluate := newEvaluator(t, permission.Settings{Tools: permission.Rules{
		Ask:  []string{"Bash", "mcp__wiki__edit_page"},
		Deny: []string{"mcp__my_db", "WebFetch(domain:b.example)", "Read(~/notes/**)"},
	}})
	for payload, expected := range map[string]permission.Source{
		gemini + `"tool_name":"run_shell_command","tool_input":{"command":"ls"}}`:                           permission.SourceAskList,
		gemini + `"tool_name":"mcp_my_db_drop"}`:                                                            permission.SourceDenyList,
		gemini + `"tool_name":"mcp_wiki_edit_page"}`:                                                        permission.SourceAskList,
		gemini + `"tool_name":"mcp_wiki_read_page","tool_input":{"command":"ls"}}`:                          permission.SourceUnlisted,
		gemini + `"tool_name":"web_fetch","tool_input":{"prompt":"https://a.example (https://b.example)"}}`: permission.SourceDenyList,
		copilot + `"toolName":"my-db-drop"}`:                                                                permission.SourceDenyList,
		droid + `"tool_name":"my_db___drop"}`:                                                               permission.SourceDenyList,
		claude + `"tool_name":"Read","tool_input":{"file_path":"/data/user/notes/a"}}`:                      permission.SourceDenyList,
		claude + `"tool_name":"Read","tool_input":{"file_path":"/data/user/.ssh/work"}}`:                    permission.SourceDanger,
		claude + `"tool_name":"Read","tool_input":{"file_path":"/data/other/notes/a"}}`:                     permission.SourceUnlisted,
	} {
		assert.Equal(t, expected, parseCall(t, payload).Decide(evaluate).Source, payload)
	}
}

func TestEnforcesAsk(t *testing.T) {
	for start, expected := range map[string]bool{
		claude + `"permission_mode":"default",`:           true,
		claude + `"permission_mode":"acceptEdits",`:       true,
		claude + `"permission_mode":"bypassPermissions",`: false,
		claude + `"permission_mode":"auto",`:              false,
		claude + `"permission_mode":"aFutureMode",`:       false,
		codex: false, cursor: false, gemini: true, qwen: true, droid: true, copilotPascal: true,
	} {
		assert.Equal(t, expected, parseCall(t, start+`"tool_name":"Task"}`).EnforcesAsk, start)
	}
}
