package hook

import (
	"cmp"
	"slices"
	"strings"
)

// The events that the hook answers.
const (
	preToolUse        = "PreToolUse"
	permissionRequest = "PermissionRequest"
	geminiBeforeTool  = "BeforeTool"
	lowerPreToolUse   = "preToolUse"
	cursorBeforeMCP   = "beforeMCPExecution"
)

// Hosts lists the supported hosts in the order in which a payload is matched against them.
// Most of them imitate Claude Code's payload, so it is last.
var Hosts = []*Host{&geminiCLI, &codex, &cursor, &qwenCode, &droid, &copilotCLI, &claudeCode}

var blockOnFailure = Member{Key: "onFailure", Value: `"block"`}

var claudeCode = Host{
	Name:  "claude",
	Title: "Claude Code",
	Config: Config{
		Programs: []string{"claude"}, Directory: ".claude", DirectoryVariable: "CLAUDE_CONFIG_DIR",
		Files:  []File{{"settings.json", "hooks"}},
		Events: []string{preToolUse}, HasMatcherGroups: true, FailClosed: blockOnFailure,
		Switches: []Switch{
			{[]string{"settings.json", "./.claude/settings.json", "./.claude/settings.local.json"}, "/disableAllHooks", "true"},
			{claudeManagedFiles, "/disableAllHooks", "true"},
			{claudeManagedFiles, "/allowManagedHooksOnly", "true"},
		},
	},
	isSender: func(*payload) bool { return true },
	// The payload's cwd follows the agent's cd.
	findWorkspace: func(p *payload, process Process) string {
		return cmp.Or(process.Getenv("CLAUDE_PROJECT_DIR"), p.SessionRoot)
	},
	tools: []tool{
		{names: "Bash", command: "command"},
		{names: "PowerShell", command: "command", shell: "powershell"},
		{names: "Monitor", command: "command", isOptional: true},
		{names: "Write Edit MultiEdit", writes: "file_path path"},
		{names: "NotebookEdit", writes: "notebook_path"},
		{names: "Read", reads: "file_path path"},
		{names: "Artifact", reads: "file_path", isOptional: true, hasOtherEffects: true},
		{names: "Grep", searches: "path", glob: "glob"},
		{names: "WebFetch", url: "url"},
	},
	// For a path that it calls sensitive, "bypassPermissions" drops an ask and "auto" gives it to a classifier.
	enforcesAsk: func(mode string) bool {
		return slices.Contains([]string{"", "default", "acceptEdits", "plan", "dontAsk"}, mode)
	},
	approvalEvent: preToolUse,
	buildReply:    buildClaudeReply,
	testPayload:   `{"hook_event_name":"PreToolUse","tool_name":"Bash","tool_input":{"command":%s}}`,
}

var claudeManagedFiles = []string{"/etc/claude-code/managed-settings.json", "/Library/Application Support/ClaudeCode/managed-settings.json"}

var codex = Host{
	Name:  "codex",
	Title: "Codex",
	Config: Config{
		Programs: []string{"codex"}, Directory: ".codex", DirectoryVariable: "CODEX_HOME",
		Files:  []File{{"hooks.json", "hooks"}},
		Events: []string{preToolUse}, ApprovalEvents: []string{permissionRequest},
		HasMatcherGroups: true, FailClosed: blockOnFailure, RequiresTrust: true,
	},
	isSender: func(p *payload) bool { return p.TurnID != nil },
	// The payload's cwd is the call's workdir, which the agent chooses.
	findWorkspace: func(p *payload, process Process) string { return cmp.Or(p.WorkspaceCwd, process.Dir) },
	tools: []tool{
		{names: "Bash", command: "command"},
		{names: "apply_patch", patch: "command"},
		{names: "view_image", reads: "path"},
	},
	enforcesAsk:           isNoMode,
	approvalEvent:         permissionRequest,
	approvalLeavesSandbox: true,
	buildReply:            buildClaudeReply,
	testPayload:           `{"hook_event_name":"PreToolUse","turn_id":"1","tool_name":"Bash","tool_input":{"command":%s}}`,
}

var geminiCLI = Host{
	Name:  "gemini",
	Title: "Gemini CLI",
	Config: Config{
		Programs: []string{"gemini"}, Directory: ".gemini", HomeVariable: "GEMINI_CLI_HOME",
		Files:  []File{{"settings.json", "hooks"}},
		Events: []string{geminiBeforeTool}, HasMatcherGroups: true, AcceptsComments: true,
		Switches: []Switch{
			{[]string{"settings.json", "./.gemini/settings.json"}, "/hooksConfig/enabled", "false"},
			{[]string{"settings.json", "./.gemini/settings.json"}, "/hooksConfig/disabled", ""},
		},
	},
	isSender:      func(p *payload) bool { return p.Event == geminiBeforeTool },
	findWorkspace: func(p *payload, _ Process) string { return p.Cwd },
	tools: []tool{
		{names: "run_shell_command", command: "command", dir: "dir_path", windowsShell: "powershell"},
		{names: "write_file replace", writes: "file_path"},
		{names: "read_file", reads: "file_path absolute_path"},
		{names: "read_many_files", reads: "include paths"},
		{names: "grep_search search_file_content", searches: "dir_path", glob: "include_pattern include"},
		{names: "web_fetch", urlsInText: "prompt url"},
	},
	listMCPNames: listGeminiMCPNames,
	rewritePath:  rewriteGeminiPath,
	enforcesAsk:  isAnyMode,
	buildReply:   buildGeminiReply,
	testPayload:  `{"hook_event_name":"BeforeTool","tool_name":"run_shell_command","tool_input":{"command":%s}}`,
}

var qwenCode = Host{
	Name:  "qwen",
	Title: "Qwen Code",
	Config: Config{
		Programs: []string{"qwen"}, Directory: ".qwen", DirectoryVariable: "QWEN_HOME",
		Files:  []File{{"settings.json", "hooks"}},
		Events: []string{preToolUse}, ApprovalEvents: []string{permissionRequest},
		HasMatcherGroups: true, AcceptsComments: true, FailClosed: blockOnFailure,
		Switches: []Switch{
			{[]string{"settings.json", "./.qwen/settings.json"}, "/disableAllHooks", "true"},
			{[]string{"settings.json"}, "/hooks/disabled", ""},
		},
	},
	isSender: func(p *payload) bool {
		isQwenMode := slices.Contains([]string{"default", "plan", "auto-edit", "auto_edit", "auto", "yolo"}, p.Mode)
		return p.Timestamp != nil && isQwenMode || p.ToolName == "run_shell_command"
	},
	findWorkspace: findWorkspaceIn("QWEN_PROJECT_DIR"),
	tools: []tool{
		{names: "run_shell_command monitor", command: "command", dir: "directory", windowsShell: "cmd"},
		{names: "write_file edit", writes: "file_path"},
		{names: "notebook_edit", writes: "notebook_path"},
		{names: "read_file", reads: "file_path absolute_path"},
		{names: "grep_search", searches: "path", glob: "glob"},
		{names: "web_fetch", url: "url"},
	},
	enforcesAsk:   isAnyMode,
	approvalEvent: permissionRequest,
	buildReply:    buildClaudeReply,
	testPayload:   `{"hook_event_name":"PreToolUse","tool_name":"run_shell_command","tool_input":{"command":%s}}`,
}

// Copilot CLI has two payloads: its own, and one with Claude Code's tool names for a hook on PreToolUse.
var copilotCLI = Host{
	Name:  "copilot",
	Title: "Copilot CLI",
	Config: Config{
		Programs: []string{"copilot"}, Directory: ".copilot", DirectoryVariable: "COPILOT_HOME",
		Files:  []File{{"hooks/permission.json", "hooks"}},
		Events: []string{lowerPreToolUse}, HasVersion: true,
		Switches: []Switch{{
			[]string{"hooks/permission.json", "settings.json", "config.json", "./.github/copilot/settings.json", "./.github/copilot/settings.local.json"},
			"/disableAllHooks", "true",
		}},
	},
	isSender:      func(p *payload) bool { return p.CopilotToolName != "" || p.Timestamp != nil && p.Mode == "" },
	findWorkspace: findWorkspaceIn("COPILOT_PROJECT_DIR"),
	tools: []tool{
		{names: "bash", command: "command"},
		{names: "Bash", command: "command", windowsShell: "powershell"},
		{names: "powershell", command: "command", shell: "powershell"},
		{names: "write_bash", command: "input", isOptional: true, hasOtherEffects: true},
		{names: "write_powershell", command: "input", shell: "powershell", isOptional: true, hasOtherEffects: true},
		{names: "create edit Write", writes: "path"},
		{names: "str_replace_editor", reads: "path", writes: "path"},
		{names: "apply_patch Edit", writes: "path", patch: "input patch"},
		{names: "view Read", reads: "path"},
		{names: "grep rg Grep", searches: "paths path", glob: "glob"},
		{names: "web_fetch WebFetch", url: "url"},
	},
	listMCPNames:  func(toolName string) []string { return splitMCPName(toolName, '-') },
	enforcesAsk:   isAnyMode,
	approvalEvent: preToolUse,
	buildReply:    buildCopilotReply,
	testPayload:   `{"toolName":"bash","toolArgs":{"command":%s}}`,
}

var cursor = Host{
	Name:  "cursor",
	Title: "Cursor",
	Config: Config{
		Programs: []string{"cursor", "cursor-agent"}, Directory: ".cursor",
		Files: []File{{"hooks.json", "hooks"}},
		// Only the second event names the server of an MCP tool.
		Events: []string{lowerPreToolUse, cursorBeforeMCP}, HasVersion: true, FailClosed: Member{Key: "failClosed", Value: "true"},
	},
	isSender: func(p *payload) bool {
		// decodePayload has already renamed the event in Copilot CLI's own payload.
		return p.CursorVersion != "" || p.Event == cursorBeforeMCP || p.Event == lowerPreToolUse
	},
	findWorkspace: findCursorWorkspace,
	tools: []tool{
		{names: "Shell", command: "command", dir: "working_directory cwd", windowsShell: "powershell"},
		{names: "Write StrReplace Delete", writes: "file_path path"},
		{names: "ApplyPatch", patch: "patch input"},
		{names: "Grep", searches: "file_path path", glob: "glob"},
	},
	enforcesAsk:  isNoMode,
	buildReply:   buildCursorReply,
	neutralReply: &reply{Permission: "allow"}, // with failClosed, no output is a failure
	testPayload:  `{"hook_event_name":"preToolUse","tool_name":"Shell","tool_input":{"command":%s}}`,
}

var droid = Host{
	Name:  "droid",
	Title: "Droid",
	Config: Config{
		Programs: []string{"droid"}, Directory: ".factory", HomeVariable: "FACTORY_HOME_OVERRIDE",
		Files:  []File{{"hooks.json", ""}, {"settings.json", "hooks"}},
		Events: []string{preToolUse}, HasMatcherGroups: true, AcceptsComments: true, CommandSuffix: " || exit 2",
		Switches: []Switch{{[]string{"settings.json", "./.factory/settings.json"}, "/hooksDisabled", "true"}},
	},
	isSender: func(p *payload) bool {
		isDroidMode := p.Mode == "off" || p.Mode == "spec" || strings.HasPrefix(p.Mode, "auto-")
		return isDroidMode || p.ToolName == "Execute"
	},
	findWorkspace: findWorkspaceIn("FACTORY_PROJECT_DIR"),
	tools: []tool{
		{names: "Execute", command: "command", windowsShell: "powershell"},
		{names: "Create", writes: "file_path"},
		{names: "ApplyPatch", patch: "input patch", writes: "file_path"},
		{names: "Grep", searches: "path", glob: "glob_pattern"},
		{names: "FetchUrl", url: "url"},
	},
	listMCPNames:  listDroidMCPNames,
	enforcesAsk:   isAnyMode,
	approvalEvent: preToolUse,
	buildReply:    buildClaudeReply,
	testPayload:   `{"hook_event_name":"PreToolUse","tool_name":"Execute","tool_input":{"command":%s}}`,
}

func isAnyMode(string) bool { return true }
func isNoMode(string) bool  { return false }
