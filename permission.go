package permission

import (
	"io/fs"
	"unique"

	"github.com/permission/permission/internal/analysis"
)

// A Request is one action that an agent wants to take.
type Request struct {
	Tool   string `json:"tool,omitempty"`   // "Bash", "Write", "mcp__github__create_issue"; empty means "Bash"
	Server string `json:"server,omitempty"` // optional: the MCP server that owns Tool

	Command string   `json:"command,omitempty"` // shell text
	Argv    []string `json:"argv,omitempty"`    // a program run without a shell, in place of Command
	Shell   string   `json:"shell,omitempty"`   // bash, zsh, sh, powershell or cmd; empty means any of the first three

	Reads  []string `json:"reads,omitempty"`  // optional: the files that Tool would read
	Writes []string `json:"writes,omitempty"` // optional: the files that Tool would write
	URL    string   `json:"url,omitempty"`    // optional: the address that Tool would fetch

	Dir       string `json:"dir,omitempty"`       // optional: the working directory
	Workspace string `json:"workspace,omitempty"` // optional: the directory tree that the agent owns
	FS        fs.FS  `json:"-"`                   // optional: the file system from "/", for scripts and symbolic links
}

// A Decision is a level and what led to it. The zero value denies.
type Decision struct {
	Level  Level  `json:"level"`
	Source Source `json:"source"`
	// Rule is the rule as its author wrote it, a danger's id, or why the text is unreadable.
	Rule string `json:"rule,omitempty"`
	// Part is the command that decided, as it stands in the text; or the tool, or the file or address that it uses.
	Part    string `json:"part,omitempty"`
	Board   bool   `json:"board,omitempty"`   // the rule is in the board's override
	Managed bool   `json:"managed,omitempty"` // the rule is a managed one

	detail unique.Handle[reasonDetail] // a handle keeps Decision small and comparable; it is zero in the usual case
}

// Evaluate decides a request. Nil lists contain no rules, a nil override inherits everything, and the zero Env is
// the default. It is safe for concurrent use.
func Evaluate(req Request, global *Lists, board *Override, env Env) Decision {
	if req.hasOnlyToolName() {
		return evaluateToolName(&req, global, board, &env)
	}
	return evaluate(&req, global, board, &env, nil)
}

// decideCommand is the evaluation order for one command. It reports false if nothing stops the command and another
// command is decided in its place, as the inner command of a wrapper is.
func (e *evaluator) decideCommand(c *analysis.Command) (Decision, bool) {
	restriction := e.findCommandRestriction(c)
	if restriction.isCertain() || restriction.isFound() && c.HasSplittingArg() { // any danger may be as uncertain
		return restriction.toDecision(), true
	}
	if decision, found := e.findUncoveredDanger(c); found {
		return decision, true
	}
	if decision, found := e.findUnreadable(c); found {
		return decision, true
	}
	if restriction.isFound() {
		return restriction.toDecision(), true
	}
	if !e.requiresAllowRule(c) {
		return Decision{}, false
	}
	if decision, found := e.findAllowRule(c); found {
		return decision, true
	}
	return e.applyBaselineOrPolicy(c), true
}

// decideTool is the evaluation order for a tool, with the files and the address that it uses.
func (e *evaluator) decideTool(tool *toolCall) Decision {
	restriction := e.findToolRestriction(tool)
	if restriction.isCertain() {
		return restriction.toDecision()
	}
	if decision, found := e.findUncoveredToolDanger(tool); found {
		return decision
	}
	if restriction.isFound() {
		return restriction.toDecision()
	}
	if decision, found := e.findToolAllowRule(tool); found {
		return decision
	}
	return Decision{Level: Ask, Source: SourceUnlisted, Part: tool.name}
}
