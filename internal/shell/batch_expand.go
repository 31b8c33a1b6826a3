package shell

import (
	"strings"

	"github.com/permission/permission/internal/shell/batch"
)

func (b batchInterpreter) expandWords(words []batch.Word) []Word {
	start := len(b.words)
	for _, word := range words {
		e := expander{Interpreter: b.Interpreter, context: asArgument}
		for _, part := range word {
			if part.IsVariable {
				e.insertValue(b.evaluateVariable(part), part.IsQuoted)
			} else {
				e.isQuoted = e.isQuoted || part.IsQuoted
				e.field.appendText(part.Text)
			}
		}
		e.endField()
	}
	var expanded []Word
	for _, field := range b.popWords(start) {
		// Built-in commands expand wildcards even in quotes. "/?" asks for help.
		if strings.ContainsAny(field.Text, "*?") && field.Text != "/?" {
			field.Flags |= Glob
		}
		expanded = append(expanded, splitSwitches(field)...)
	}
	return expanded
}

// splitSwitches splits "/s/q" into "/s" and "/q", and returns any other word by itself.
func splitSwitches(word Word) []Word {
	var switches []Word
	for rest := word.Text; len(rest) >= 2 && rest[0] == '/' && isLetter(rest[1]); rest = rest[2:] {
		switches = append(switches, word.WithText(rest[:2]))
		if len(rest) == 2 {
			return switches
		}
	}
	return []Word{word}
}

func (b batchInterpreter) evaluateVariable(variable batch.Part) Word {
	var value Word
	switch {
	case variable.Text == "CD" && !b.vars.isSet("CD"):
		value = Word{Text: ResolvePath(b.chooseDir(), ".")}
	case variable.Text == "ERRORLEVEL" || variable.Text == "RANDOM":
		value = unknownNumber
	default:
		value = b.chooseValue(variable.Text)
	}
	// cmd.exe parses a line after it has expanded the variables in it.
	mayBecomeSyntax := strings.ContainsAny(value.Text, `&|<>^"`) && (!variable.IsQuoted || strings.Contains(value.Text, `"`))
	if mayBecomeSyntax {
		b.handler.OnUnreadable(DynamicCode, b.statement)
	}
	if variable.IsModified {
		return value.ToUnknown()
	}
	return value
}

func (b batchInterpreter) expandRedirects(redirects []batch.Redirect) []redirection {
	var redirections []redirection
	for _, redirect := range redirects {
		expanded := redirection{kind: writesFile, descriptor: redirect.Descriptor}
		switch redirect.Operator {
		case "<":
			expanded.kind = readsFile
		case ">>":
			expanded.kind = appendsToFile
		}
		expanded.target = Join(b.expandWords([]batch.Word{redirect.File}), " ")
		if strings.EqualFold(expanded.target.Text, "nul") {
			expanded.target.Text = nullDevice
		}
		redirections = append(redirections, expanded)
	}
	return redirections
}
