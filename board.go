package permission

import "errors"

// BoardSettings are one board's overrides as they are stored. A board is a named context, such as a project, that
// may have its own rules. A nil group is inherited. Any other, even an empty one, replaces the global group.
type BoardSettings struct {
	Commands *Rules `json:"commands,omitempty"`
	Tools    *Rules `json:"tools,omitempty"`
}

// An Override is compiled [BoardSettings]. It is immutable and safe for concurrent use.
type Override struct {
	commands  *commandRules
	tools     *toolRules
	isInvalid bool
}

// CompileBoard prepares a board's settings for [Evaluate]. It handles errors as [Compile] does.
func CompileBoard(s BoardSettings) (*Override, error) {
	var c compiler
	override := new(Override)
	if s.Commands != nil {
		override.commands = new(commandRules)
		c.compileCommands(override.commands, *s.Commands)
		override.commands.isBoard = true
	}
	if s.Tools != nil {
		override.tools = new(toolRules)
		c.compileTools(override.tools, *s.Tools)
		override.tools.isBoard = true
	}
	override.isInvalid = len(c.errs) > 0
	return override, errors.Join(c.errs...)
}
