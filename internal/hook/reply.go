package hook

import (
	"encoding/json/jsontext"
	"encoding/json/v2"
	"io"

	"github.com/permission/permission"
)

// A reply has the members of every host's output.
type reply struct {
	Specific specificOutput `json:"hookSpecificOutput,omitzero"`

	// Gemini CLI
	Decision      string `json:"decision,omitzero"`
	Reason        string `json:"reason,omitzero"`
	SystemMessage string `json:"systemMessage,omitzero"`

	// Copilot CLI
	PermissionDecision string `json:"permissionDecision,omitzero"`
	PermissionReason   string `json:"permissionDecisionReason,omitzero"`

	// Cursor
	Permission   string `json:"permission,omitzero"`
	UserMessage  string `json:"user_message,omitzero"`
	AgentMessage string `json:"agent_message,omitzero"`
}

type specificOutput struct {
	Event              string `json:"hookEventName"`
	PermissionDecision string `json:"permissionDecision,omitzero"`
	PermissionReason   string `json:"permissionDecisionReason,omitzero"`
	Decision           struct {
		Behavior string `json:"behavior"`
		Message  string `json:"message,omitzero"`
	} `json:"decision,omitzero"`
}

func buildClaudeReply(decision, reason string) reply {
	return reply{Specific: specificOutput{Event: preToolUse, PermissionDecision: decision, PermissionReason: reason}}
}

func buildGeminiReply(decision, reason string) reply {
	if decision == permission.Ask.String() {
		return reply{Decision: decision, SystemMessage: reason}
	}
	return reply{Decision: decision, Reason: reason}
}

// buildCopilotReply serves both of Copilot CLI's payloads. With its own, it ignores hookSpecificOutput.
func buildCopilotReply(decision, reason string) reply {
	r := buildClaudeReply(decision, reason)
	r.PermissionDecision = decision
	r.PermissionReason = reason
	return r
}

func buildCursorReply(decision, reason string) reply {
	return reply{Permission: decision, UserMessage: reason, AgentMessage: reason}
}

// WriteReply tells the host to block the call, ask about it, or skip its own prompt.
// The reason must not be empty, or Codex runs the call.
func (c *Call) WriteReply(w io.Writer, level permission.Level, reason string) error {
	if !c.IsRepeated {
		return writeJSON(w, c.Host.buildReply(level.String(), reason))
	}
	if level == permission.Ask {
		return nil // the host is about to prompt
	}
	output := specificOutput{Event: permissionRequest}
	output.Decision.Behavior = level.String()
	if level == permission.Deny {
		output.Decision.Message = reason
	}
	return writeJSON(w, reply{Specific: output})
}

// WriteNeutralReply leaves the call to the host's own rules.
func (c *Call) WriteNeutralReply(w io.Writer) error {
	if c.Host.neutralReply == nil {
		return nil
	}
	return writeJSON(w, *c.Host.neutralReply)
}

func writeJSON(w io.Writer, r reply) error {
	return json.MarshalEncode(jsontext.NewEncoder(w, jsontext.AllowInvalidUTF8(true)), r)
}

// IsRestrictiveReply reports whether output, from the hook, blocks a call or asks about it.
func IsRestrictiveReply(output []byte) bool {
	r, err := decodeJSON[reply](output)
	if err != nil {
		return false
	}
	for _, decision := range []string{r.Specific.PermissionDecision, r.Decision, r.Permission} {
		if decision == permission.Deny.String() || decision == permission.Ask.String() {
			return true
		}
	}
	return false
}
