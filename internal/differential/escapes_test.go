//go:build unix

package differential

import (
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/permission/permission/internal/budget"
	"github.com/permission/permission/internal/shell"
)

var escapeFragments = []string{
	`\`, `\`, `\`, `\`, `\\`, `\0`, `\0`, `\x`, `\u00`, `\U0000`, `\c`, "0", "1", "4", "5", "7", "8", "41", "a", "e", "E", "n", "t", "q", "x", "u",
	"'", `"`, "?", " ", "-", "+", "{", "}", "%%",
}

// outputSeparator is printed after each command. No escape in escapeFragments produces it.
const outputSeparator = "<end>"

// A formatCase is an echo or printf command, with its predicted output.
type formatCase struct {
	argv      []string
	predicted shell.Word
}

func newFormatCase(argv ...string) formatCase {
	var args []shell.Word
	for _, arg := range argv[1:] {
		args = append(args, shell.Word{Text: arg})
	}
	if argv[0] == "echo" {
		return formatCase{argv, shell.FormatEcho(args)}
	}
	predicted, _ := shell.FormatPrintf(args, new(budget.Budget)) // it is unknown for an unsupported format
	return formatCase{argv, predicted}
}

// runEach runs commands in one shell process, and returns the output of each.
func (s testShell) runEach(t *testing.T, commands []string) []string {
	t.Helper()
	s.reset(t)
	script := strings.Join(commands, "\nprintf '"+outputSeparator+"'\n")
	outputs := strings.Split(s.runScriptFile(t, time.Minute, script, s.path), outputSeparator)
	require.Len(t, outputs, len(commands))
	return outputs
}

// TestEchoAndPrintf checks that a predicted output is that of bash, and, unless it is Inexact, that of every shell.
func TestEchoAndPrintf(t *testing.T) {
	forEachPOSIXShell(t, func(t *testing.T, realShell testShell) { //nolint:thelper // It is the body of a test.
		var cases []formatCase
		var commands []string
		for range *scriptCount {
			text := "a" + realShell.concatenate(6, escapeFragments)
			cases = append(cases, newFormatCase("echo", text), newFormatCase("echo", "-e", text), newFormatCase("echo", "-eE", text),
				newFormatCase("printf", text), newFormatCase("printf", "%b.", text))
		}
		for _, c := range cases {
			commands = append(commands, strings.Join(c.argv[:len(c.argv)-1], " ")+" "+shell.QuoteText(c.argv[len(c.argv)-1]))
		}
		name := filepath.Base(realShell.path)
		for i, output := range realShell.runEach(t, commands) {
			c := cases[i]
			if name == "dash" && strings.HasPrefix(c.argv[1], "-") {
				output = strings.TrimPrefix(output, c.argv[1]+" ") // its echo prints the option
			}
			followsBash := name == "bash" && (c.argv[0] == "printf" || len(c.argv) > 2) && !strings.Contains(c.predicted.Text, "\ufffd")
			if !c.predicted.IsUnconstrained() && (followsBash || !c.predicted.Has(shell.Inexact)) {
				assert.Equal(t, output, c.predicted.Text, commands[i])
			}
		}
	})
}

// An argumentCollector is a shell.Handler that collects the last word of each command.
type argumentCollector struct {
	arguments []string
	isUnknown bool
}

func (c *argumentCollector) OnCommand(cmd *shell.Command) shell.Word {
	argument := cmd.Words[len(cmd.Words)-1]
	c.arguments = append(c.arguments, argument.Text)
	c.isUnknown = c.isUnknown || argument.HasUnknownSegment() || strings.Contains(argument.Text, "\ufffd")
	return shell.Unknown
}

func (c *argumentCollector) OnAssignment(string, shell.Word, shell.Span)  {}
func (c *argumentCollector) OnProcessSubstitution(shell.Word, shell.Word) {}
func (c *argumentCollector) OnUnreadable(shell.Cause, shell.Span)         { c.isUnknown = true }
func (c *argumentCollector) LookupVariable(string) shell.Word             { return shell.Unknown }

// TestANSICStrings checks that the value of $'…' in bash and zsh is among the predicted ones.
func TestANSICStrings(t *testing.T) {
	for name, dialect := range map[string]shell.Dialect{"bash": shell.Bash, "zsh": shell.Zsh} {
		t.Run(name, func(t *testing.T) {
			realShell := newTestShell(t, name, 0)
			var commands []string
			for range *scriptCount {
				text := strings.ReplaceAll(realShell.concatenate(6, escapeFragments), "'", "")
				commands = append(commands, "printf %s $'"+text+".'")
			}
			for i, output := range realShell.runEach(t, commands) {
				var collector argumentCollector
				new(shell.Interpreter).Start(&collector, new(budget.Budget), shell.Script{Text: commands[i], Dialect: dialect})
				if !collector.isUnknown {
					assert.Equal(t, []string{output}, collector.arguments, commands[i])
				}
			}
		})
	}
}
