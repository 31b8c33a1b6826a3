package analysis

import (
	"slices"
	"strings"

	"github.com/permission/permission/internal/budget"
	"github.com/permission/permission/internal/catalog"
	"github.com/permission/permission/internal/embedded"
	"github.com/permission/permission/internal/shell"
)

// analyzeProjectLines analyzes each line of origin.Project by itself. The lines that name a program of a deny or ask
// rule must all be analyzed; the others are as far as their account allows.
func (a *analyzer) analyzeProjectLines(c *Command, origin Origin, script shell.Script) {
	const minAllowance, allowancePerByte = 32 << 10, 256
	const stepsPerByte = 4
	whole := *origin.Project
	if !a.consumeManifestWork(c, stepsPerByte*len(whole.text)) {
		return
	}
	for number, text := range embedded.SplitLogicalLines(whole.text) {
		text = strings.TrimSpace(text)
		if text == "" || text[0] == '#' {
			continue
		}
		account, total := &a.project.otherLineWork, budget.Limit/8
		isRestricted := a.namesExtraProgram(text)
		if isRestricted {
			account, total = &a.project.restrictedLineWork, budget.Limit
		}
		isComplete := a.runWithAllowance(account, total, minAllowance+allowancePerByte*len(text), func() {
			line := whole
			line.firstLine += number - 1
			line.text = text
			a.analyzeProjectLine(c, origin, line, script)
		})
		if isRestricted && !isComplete {
			a.markPastLimit(c)
		}
	}
}

// analyzeProjectLine analyzes one line, and its simple commands by themselves if it is part of a compound command.
func (a *analyzer) analyzeProjectLine(c *Command, origin Origin, line ProjectScript, script shell.Script) {
	firstIndex := len(a.Commands)
	origin.Project = &line
	a.analyzeText(c, origin, shell.Word{Text: line.text}, script)
	if !a.hasSyntaxError(c, firstIndex) {
		return
	}
	for _, text := range splitSimpleCommands(line.text) {
		fragment := line
		fragment.text = text
		origin.Project = &fragment
		a.analyzeText(c, origin, shell.Word{Text: text}, script)
	}
}

func (a *analyzer) namesExtraProgram(line string) bool {
	for word := range strings.FieldsFuncSeq(line, func(c rune) bool { return strings.ContainsRune(" \t\n;&|(){}`\"'\\=", c) }) {
		name := catalog.BaseName(word)
		if p, isAlias := catalog.Lookup(name); a.isExtraProgram(name) || isAlias && a.isExtraProgram(p.CanonicalName) {
			return true
		}
	}
	return false
}

// splitSimpleCommands splits line at its unquoted control operators, and removes the reserved words that start each part.
func splitSimpleCommands(line string) []string {
	var commands []string
	var quote byte
	start := 0
	for index := 0; index < len(line); index++ {
		switch c := line[index]; {
		case c == '\\' && quote != '\'':
			index++
		case c == quote:
			quote = 0
		case quote != 0:
		case c == '"' || c == '\'':
			quote = c
		case c == '&' && index > 0 && (line[index-1] == '>' || line[index-1] == '<'):
		case strings.IndexByte(";&|()", c) >= 0:
			commands = append(commands, trimReservedWords(line[start:index]))
			start = index + 1
		}
	}
	commands = append(commands, trimReservedWords(line[start:]))
	return slices.DeleteFunc(commands, func(text string) bool { return text == "" })
}

var reservedWords = []string{"if", "then", "elif", "else", "fi", "while", "until", "do", "done", "esac", "{", "}", "!"}

func trimReservedWords(text string) string {
	for {
		text = strings.TrimSpace(text)
		word := text
		if end := strings.IndexAny(text, " \t"); end >= 0 {
			word = text[:end]
		}
		if !slices.Contains(reservedWords, word) {
			return text
		}
		text = text[len(word):]
	}
}
