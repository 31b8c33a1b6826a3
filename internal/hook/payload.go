package hook

import (
	"encoding/json/jsontext"
	"encoding/json/v2"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/permission/permission/internal/toolrule"
)

// A payload has the members that the hook needs from any host's input.
type payload struct {
	Event     string         `json:"hook_event_name"`
	Cwd       string         `json:"cwd"`
	Mode      string         `json:"permission_mode"`
	Timestamp jsontext.Value `json:"timestamp"`
	ToolName  string         `json:"tool_name"`
	ToolInput jsontext.Value `json:"tool_input"`

	// Claude Code
	SessionRoot string `json:"session_root_dir"`
	MCPServer   struct {
		Name string `json:"name"`
	} `json:"mcp_server"`

	// Codex
	TurnID       jsontext.Value `json:"turn_id"`
	WorkspaceCwd string         `json:"workspace_cwd"`

	// Gemini CLI
	MCPContext struct {
		Server string `json:"server_name"`
		Tool   string `json:"tool_name"`
	} `json:"mcp_context"`

	// Copilot CLI
	CopilotToolName string         `json:"toolName"`
	CopilotToolArgs jsontext.Value `json:"toolArgs"`

	// Cursor
	CursorVersion  string   `json:"cursor_version"`
	WorkspaceRoots []string `json:"workspace_roots"`
	MCPServerName  string   `json:"mcp_server_name"`
}

// decodeJSON accepts unpaired surrogates, which JavaScript hosts write for truncated text.
func decodeJSON[T any](data []byte) (T, error) {
	var value T
	err := json.Unmarshal(data, &value, jsontext.AllowInvalidUTF8(true))
	return value, err
}

func decodePayload(data []byte) (*payload, error) {
	p, err := decodeJSON[payload](data)
	if err != nil {
		return nil, fmt.Errorf("the hook payload is not the JSON object that a host sends: %w", err)
	}
	if p.CopilotToolName != "" {
		p.Event = preToolUse
		p.ToolName = p.CopilotToolName
		p.ToolInput = p.CopilotToolArgs
	}
	events := []string{preToolUse, permissionRequest, geminiBeforeTool, lowerPreToolUse, cursorBeforeMCP}
	if !slices.Contains(events, p.Event) {
		return nil, fmt.Errorf("hook_event_name is %q; expected one of %s", p.Event, strings.Join(events, ", "))
	}
	if p.ToolName == "" {
		return nil, errors.New("the hook payload has no tool_name")
	}
	return &p, nil
}

// resolveToolName returns the tool's name, as mcp__server__tool if the payload names its MCP server, and that server.
func (p *payload) resolveToolName() (name, server string) {
	switch {
	case p.MCPContext.Server != "":
		return formatMCPName(p.MCPContext.Server, p.MCPContext.Tool), p.MCPContext.Server
	case p.MCPServerName != "":
		return formatMCPName(p.MCPServerName, p.ToolName), p.MCPServerName
	case strings.HasPrefix(p.ToolName, formatMCPName(p.MCPServer.Name, "")):
		return p.ToolName, p.MCPServer.Name
	}
	return p.ToolName, "" // Claude Code may have rewritten the server's name inside it
}

// isMCP reports whether the payload marks its tool as an MCP server's.
func (p *payload) isMCP() bool {
	hasServer := p.MCPContext.Server != "" || p.Event == cursorBeforeMCP
	return hasServer || strings.HasPrefix(p.ToolName, toolrule.MCPPrefix) || strings.HasPrefix(p.ToolName, "MCP:")
}

// FormatTestPayload returns the payload that the host would send for a shell command.
func (h *Host) FormatTestPayload(command string) (string, error) {
	quoted, err := jsontext.AppendQuote(nil, command)
	return fmt.Sprintf(h.testPayload, quoted), err
}
