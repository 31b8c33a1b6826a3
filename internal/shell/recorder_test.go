package shell_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/permission/permission/internal/budget"
	"github.com/permission/permission/internal/shell"
)

const startDir = "/start"

// A recorder is a Handler that records commands, and models a few programs.
type recorder struct {
	interpreter shell.Interpreter
	budget      budget.Budget
	commands    []shell.Command
	events      []string // commands, assignments and diagnostics, as text
}

func interpret(dialect shell.Dialect, text string) *recorder {
	r := &recorder{}
	r.interpreter.Start(r, &r.budget, shell.Script{Text: text, Dir: startDir, Dialect: dialect})
	return r
}

var outputsByProgram = map[string]shell.Word{
	"download": {Text: shell.UnknownSegment, Flags: shell.Unconstrained | shell.NetworkTainted},
	"list":     {Text: shell.UnknownSegment, Flags: shell.Unconstrained | shell.FileListTainted},
	"count":    {Text: shell.UnknownSegment},
}

func (r *recorder) OnCommand(cmd *shell.Command) shell.Word {
	saved := *cmd
	saved.Words = slices.Clone(cmd.Words)
	saved.Redirects = slices.Clone(cmd.Redirects)
	r.commands = append(r.commands, saved)
	if text := formatCommand(cmd); text != "" {
		r.events = append(r.events, text)
	}
	switch {
	case cmd.Body != nil:
		return cmd.Body()
	case len(cmd.Words) == 0:
		return shell.Word{}
	}
	return r.runProgram(cmd)
}

func (r *recorder) runProgram(cmd *shell.Command) shell.Word {
	args := cmd.Words[1:]
	script := shell.Script{Text: shell.Join(args, " ").Text, Dir: cmd.Dir, Dialect: cmd.Dialect}
	switch name := cmd.Words[0].Text; name {
	case "echo":
		return shell.FormatEcho(args)
	case "eval":
		script.Scope = shell.CurrentShell
		return r.interpret(script)
	case "child":
		return r.interpret(script)
	default:
		if output, ok := outputsByProgram[name]; ok {
			return output
		}
		return cmd.Stdin.ToUnknown()
	}
}

func (r *recorder) interpret(script shell.Script) (output shell.Word) {
	r.interpreter.Nest(func() { output = r.interpreter.Interpret(script) })
	return output
}

func (r *recorder) OnAssignment(name string, value shell.Word, _ shell.Span) {
	if name == strings.ToUpper(name) {
		r.events = append(r.events, name+"="+formatWord(value))
	}
}

func (r *recorder) OnProcessSubstitution(_, _ shell.Word) {}

func (r *recorder) OnUnreadable(cause shell.Cause, _ shell.Span) {
	r.events = append(r.events, "!"+string(cause))
}

func (r *recorder) LookupVariable(name string) shell.Word {
	switch name {
	case "HOME", "USERPROFILE":
		return shell.Word{Text: "~"}
	case "TOKEN":
		return shell.Word{Text: shell.UnknownSegment, Flags: shell.Unconstrained | shell.SecretTainted}
	}
	return shell.Unknown
}

// findCommands returns the commands whose first word is program.
func (r *recorder) findCommands(program string) []shell.Command {
	return slices.DeleteFunc(slices.Clone(r.commands), func(cmd shell.Command) bool {
		return len(cmd.Words) == 0 || cmd.Words[0].Text != program
	})
}

// formatWord writes an unknown segment as "?", and encloses a word that is empty or has white space in brackets.
func formatWord(word shell.Word) string {
	text := strings.ReplaceAll(word.Text, shell.UnknownSegment, "?")
	if text == "" || strings.ContainsAny(text, " \n") {
		return "[" + text + "]"
	}
	return text
}

func formatCommand(cmd *shell.Command) string {
	operators := map[shell.RedirectMode]string{shell.RedirectRead: "<", shell.RedirectWrite: ">", shell.RedirectAppend: ">>"}
	var fields []string
	for _, word := range cmd.Words {
		fields = append(fields, formatWord(word))
	}
	for _, redirect := range cmd.Redirects {
		fields = append(fields, operators[redirect.Mode]+formatWord(redirect.File))
	}
	return strings.Join(fields, " ")
}

// assertEvents checks the events of each text, which are joined by "; ".
func assertEvents(t *testing.T, dialect shell.Dialect, expectedByText map[string]string) {
	t.Helper()
	for text, expected := range expectedByText {
		assert.Equal(t, expected, strings.Join(interpret(dialect, text).events, "; "), "%q", text)
	}
}

// assertDirs checks the directories, joined by spaces, in which each text runs the program "probe".
func assertDirs(t *testing.T, dialect shell.Dialect, expectedByText map[string]string) {
	t.Helper()
	for text, expected := range expectedByText {
		var dirs []string
		for _, cmd := range interpret(dialect, text).findCommands("probe") {
			dirs = append(dirs, formatWord(shell.Word{Text: cmd.Dir}))
		}
		slices.Sort(dirs)
		assert.Equal(t, expected, strings.Join(slices.Compact(dirs), " "), "%q", text)
	}
}

// assertFlags checks which of mask the arguments and the input of the program "probe" have in each text.
func assertFlags(t *testing.T, dialect shell.Dialect, mask shell.Flags, expectedByText map[string]shell.Flags) {
	t.Helper()
	for text, expected := range expectedByText {
		var flags shell.Flags
		commands := interpret(dialect, text).findCommands("probe")
		for _, cmd := range commands {
			flags |= shell.Join(cmd.Words, "").Flags | cmd.Stdin.Flags
		}
		assert.NotEmpty(t, commands, "%q", text)
		assert.Equal(t, fmt.Sprintf("%09b", expected), fmt.Sprintf("%09b", flags&mask), "%q", text)
	}
}
