package shell

import "strings"

// An expandedCommand is a command after expansion, from any front end.
type expandedCommand struct {
	Span
	assignments  []Word
	words        []Word
	redirections []redirection
	body         func() // interprets a compound command
}

// executePOSIX reports a command to the handler, then applies its effect on the shell.
func (in *Interpreter) executePOSIX(expanded *expandedCommand) {
	if in.vars.isSet("HOME") {
		expanded.words = in.expandAssignedHome(expanded.words)
	}
	call := findBuiltin(expanded.words)
	cmd := in.acquireCommand(expanded)
	body := expanded.body
	if len(cmd.Words) > 0 {
		body = in.resolveFunctionCall(cmd)
	}
	if len(cmd.Assignments) > 0 && (body != nil || call.isSpecial) {
		// Whether they outlive the command depends on the shell.
		in.runOptionally(func() { in.applyAssignments(cmd.Assignments) })
	}

	// One cd resolves its operand in every possible directory, so it is reported once.
	if call.effect == changesDir && body == nil && len(expanded.redirections) == 0 {
		cmd.Dir = in.GetDir()
	} else {
		cmd.Dir = in.chooseDir()
	}
	dirsBefore := in.dirs.current
	inputFileCount := len(in.inputFiles)
	in.applyRedirections(cmd, expanded.redirections)
	in.reportCommand(cmd, body)

	if body == nil && call.effect != noEffect {
		in.applyBuiltin(call, cmd)
	}
	if call.effect != keepsRedirects && body == nil {
		in.inputFiles = in.inputFiles[:inputFileCount]
	}
	if len(expanded.redirections) > 0 {
		in.dirs.addFailure(dirsBefore) // the command does not run if a redirect fails
	}
	in.releaseCommand()
}

// execute reports a command of PowerShell or cmd.exe to the handler, unless it is empty.
func (in *Interpreter) execute(expanded *expandedCommand) {
	if len(expanded.words) == 0 && len(expanded.redirections) == 0 && expanded.body == nil {
		return
	}
	cmd := in.acquireCommand(expanded)
	cmd.Dir = in.chooseDir()
	inputFileCount := len(in.inputFiles)
	in.applyRedirections(cmd, expanded.redirections)
	in.reportCommand(cmd, expanded.body)
	in.inputFiles = in.inputFiles[:inputFileCount]
	in.releaseCommand()
}

// acquireCommand returns a pooled Command for expanded, without its directory and
// redirects. The caller must call releaseCommand.
func (in *Interpreter) acquireCommand(expanded *expandedCommand) *Command {
	if in.activeCommands == len(in.commandPool) {
		in.commandPool = append(in.commandPool, new(Command))
	}
	cmd := in.commandPool[in.activeCommands]
	in.activeCommands++
	*cmd = Command{
		Span:               expanded.Span,
		Words:              expanded.words,
		Assignments:        expanded.assignments,
		Redirects:          cmd.Redirects[:0],
		Stdin:              in.stdin,
		Stdout:             in.stdout,
		Dialect:            in.dialect,
		IsNonBashExpansion: in.alternatives.isNonBash(),
	}
	if in.isStdinReplaced && cmd.Stdin.Text == "" {
		cmd.Stdin = Unknown
	}
	return cmd
}

func (in *Interpreter) releaseCommand() { in.activeCommands-- }

// reportCommand passes cmd to the handler and records its output. body may be nil.
func (in *Interpreter) reportCommand(cmd *Command, body func()) {
	if body != nil {
		in.attachBody(cmd, body)
	}
	outer := in.frame
	in.stdout = cmd.Stdout
	for _, redirect := range cmd.Redirects {
		in.isCapturing = in.isCapturing || redirect.Mode != RedirectRead
	}
	output := in.handler.OnCommand(cmd)
	in.frame = outer
	in.appendOutput(output)
}

func (in *Interpreter) attachBody(cmd *Command, body func()) {
	cmd.Body = func() Word {
		return in.captureOutput(in.stdout, func() {
			in.stdin = cmd.Stdin
			body()
		})
	}
}

// applyAssignments sets the variable of each word that has the form NAME=value.
func (in *Interpreter) applyAssignments(assignments []Word) {
	for _, assignment := range assignments {
		if name, value, ok := SplitAssignment(assignment); ok {
			in.vars.set(name, value)
		}
	}
}

// expandAssignedHome returns words with "~" replaced by the HOME that the text has assigned.
func (in *Interpreter) expandAssignedHome(words []Word) []Word {
	expanded := make([]Word, len(words))
	for i, word := range words {
		if word.Text == "~" || strings.HasPrefix(word.Text, "~/") {
			word = Join([]Word{in.chooseValue("HOME"), word.WithText(word.Text[1:])}, "")
			in.budget.ConsumeText(len(word.Text))
		}
		expanded[i] = word
	}
	return expanded
}
