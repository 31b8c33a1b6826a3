package hosttest

import (
	"path/filepath"
	"strings"
)

// A host describes how to run one agent against the mock model. In env and
// files, {url} is the model's address, {mcp} the MCP server's program and
// {project} the project's directory.
type host struct {
	name       string // the argument of "permission install"
	program    string // relative to node_modules
	api        modelAPI
	args       []string
	bypassArgs []string // select the mode in which the host itself never prompts
	promptArgs []string // select the mode in which it prompts, and so blocks when headless
	env        []string
	files      map[string]string // by path in the home directory

	hookFile     string // in the home directory
	installFlags []string
	trustHooks   func(*machine) // nil unless the host makes its user review a new hook

	newShellCall func(command string) toolCall
	newReadCall  func(path string) toolCall
	newWriteCall func(path string) toolCall
	newMCPCall   func(tool string) toolCall
}

func (h host) getProgramPath() string {
	return filepath.Join(installDirectory, "node_modules", h.program)
}

const mcpServers = `"mcpServers": {"` + mcpServerName + `": {"command": "{mcp}", "args": ["` + mcpServerArgument + `", "{project}"]}}`

var claudeCode = host{
	name:       "claude",
	hookFile:   ".claude/settings.json",
	program:    "@anthropic-ai/claude-code-linux-x64/claude",
	api:        messagesAPI,
	args:       []string{"-p", "go"},
	bypassArgs: []string{"--permission-mode", "bypassPermissions"},
	promptArgs: []string{"--permission-mode", "default"},
	env:        []string{"ANTHROPIC_BASE_URL={url}", "ANTHROPIC_API_KEY=made-up", "CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC=1", "DISABLE_AUTOUPDATER=1"},
	files:      map[string]string{".claude.json": "{" + mcpServers + "}"},

	newShellCall: func(command string) toolCall { return toolCall{name: "Bash", input: object{"command": command}} },
	newReadCall:  func(path string) toolCall { return toolCall{name: "Read", input: object{"file_path": path}} },
	newWriteCall: func(path string) toolCall {
		return toolCall{name: "Write", input: object{"file_path": path, "content": "marker"}}
	},
	newMCPCall: func(tool string) toolCall { return toolCall{name: "mcp__team-wiki__" + tool, input: object{}} },
}

var codex = host{
	name:       "codex",
	hookFile:   ".codex/hooks.json",
	program:    ".bin/codex",
	api:        responsesAPI,
	args:       []string{"exec", "go"},
	bypassArgs: []string{"--dangerously-bypass-approvals-and-sandbox"},
	promptArgs: []string{"-s", "read-only", "-c", "approval_policy=on-request"},
	trustHooks: trustCodexHooks,
	env:        []string{"MOCK_API_KEY=made-up"},
	files: map[string]string{".codex/config.toml": `
model = "gpt-5.5"
model_provider = "mock"
check_for_update_on_startup = false
analytics.enabled = false

[model_providers.mock]
name = "mock"
base_url = "{url}/v1"
env_key = "MOCK_API_KEY"
wire_api = "responses"

[mcp_servers.` + mcpServerName + `]
command = "{mcp}"
args = ["` + mcpServerArgument + `", "{project}"]
required = true
startup_timeout_sec = 120
`},

	newShellCall: func(command string) toolCall { return toolCall{name: "exec_command", input: object{"cmd": command}} },
	newReadCall:  func(path string) toolCall { return toolCall{name: "view_image", input: object{"path": path}} },
	newWriteCall: func(path string) toolCall {
		return toolCall{name: "apply_patch", text: "*** Begin Patch\n*** Add File: " + path + "\n+marker\n*** End Patch\n"}
	},
	newMCPCall: func(tool string) toolCall {
		return toolCall{namespace: "mcp__team_wiki", name: strings.ReplaceAll(tool, "-", "_"), input: object{}}
	},
}

var geminiCLI = host{
	name:         "gemini",
	hookFile:     ".gemini/settings.json",
	program:      ".bin/gemini",
	api:          geminiAPI,
	args:         []string{"-m", "gemini-2.5-pro", "-p", "go"},
	bypassArgs:   []string{"--yolo"},
	installFlags: []string{"--unattended"}, // a headless session hangs on an ask
	env:          []string{"GOOGLE_GEMINI_BASE_URL={url}", "GEMINI_API_KEY=made-up", "GEMINI_CLI_TRUST_WORKSPACE=true"},
	files: map[string]string{".gemini/settings.json": `{
  // Installing must keep this comment and these settings.
  "security": {"auth": {"selectedType": "gemini-api-key"}},
  "privacy": {"usageStatisticsEnabled": false},
  "general": {"enableAutoUpdate": false, "enableAutoUpdateNotification": false},
  ` + mcpServers + `
}`},

	newShellCall: newGeminiShellCall,
	newReadCall:  newGeminiReadCall,
	newWriteCall: newGeminiWriteCall,
	newMCPCall:   func(tool string) toolCall { return toolCall{name: "mcp_team-wiki_" + tool, input: object{}} },
}

var qwenCode = host{
	name:       "qwen",
	hookFile:   ".qwen/settings.json",
	program:    ".bin/qwen",
	api:        chatAPI,
	args:       []string{"-p", "go"},
	bypassArgs: []string{"--yolo"},
	promptArgs: []string{"--approval-mode", "default"},
	env:        []string{"OPENAI_BASE_URL={url}/v1", "OPENAI_API_KEY=made-up", "OPENAI_MODEL=mock"},
	files: map[string]string{".qwen/settings.json": `{
  // Installing must keep this comment and these settings.
  "security": {"auth": {"selectedType": "openai"}},
  "privacy": {"usageStatisticsEnabled": false},
  "general": {"enableAutoUpdate": false},
  "memory": {"enableManagedAutoMemory": false},
  ` + mcpServers + `
}`},

	newShellCall: newGeminiShellCall,
	newReadCall:  newGeminiReadCall,
	newWriteCall: newGeminiWriteCall,
	newMCPCall:   func(tool string) toolCall { return toolCall{name: "mcp__team-wiki__" + tool, input: object{}} },
}

var copilotCLI = host{
	name:       "copilot",
	hookFile:   ".copilot/hooks/permission.json",
	program:    "@github/copilot-linux-x64/copilot",
	api:        chatAPI,
	args:       []string{"--disable-builtin-mcps", "-p", "go"},
	bypassArgs: []string{"--allow-all"},
	env: []string{
		"COPILOT_OFFLINE=true", "COPILOT_AUTO_UPDATE=false", "COPILOT_MODEL=mock",
		"COPILOT_PROVIDER_BASE_URL={url}/v1", "COPILOT_PROVIDER_API_KEY=made-up",
	},
	files: map[string]string{".copilot/mcp-config.json": "{" + mcpServers + "}"},

	newShellCall: func(command string) toolCall {
		return toolCall{name: "bash", input: object{"command": command, "description": "marker"}}
	},
	newReadCall: func(path string) toolCall { return toolCall{name: "view", input: object{"path": path}} },
	newWriteCall: func(path string) toolCall {
		return toolCall{name: "create", input: object{"path": path, "file_text": "marker"}}
	},
	newMCPCall: func(tool string) toolCall { return toolCall{name: "team-wiki-" + tool, input: object{}} },
}

var hosts = []host{claudeCode, codex, geminiCLI, qwenCode, copilotCLI}

func newGeminiShellCall(command string) toolCall {
	return toolCall{name: "run_shell_command", input: object{"command": command}}
}

func newGeminiReadCall(path string) toolCall {
	return toolCall{name: "read_file", input: object{"file_path": path}}
}

func newGeminiWriteCall(path string) toolCall {
	return toolCall{name: "write_file", input: object{"file_path": path, "content": "marker"}}
}
