package embedded

import (
	"slices"
	"strings"
)

// A tclScanner reads Tcl and Expect. It takes the contents of all braces and brackets for commands.
type tclScanner struct {
	cursor
	effects            Effects
	commands           [][]string
	hasComputedCommand bool
}

func scanTcl(code string) Effects {
	s := tclScanner{rest: code}
	for s.rest != "" {
		if words := s.readCommand(); len(words) > 0 {
			s.scanCommand(words)
		}
	}
	if s.hasComputedCommand {
		for _, words := range s.commands {
			s.effects.addArgv(words, Heuristic)
			for _, word := range words[1:] {
				s.effects.addText(word, Heuristic)
			}
		}
	}
	return s.effects
}

func (s *tclScanner) readCommand() []string {
	var words []string
	for {
		s.readAny(blanks)
		switch {
		case s.skipPrefix("\\\n"):
		case s.isAtAny("[{") && len(words) > 0:
			return append(words, unknownText)
		case s.rest == "" || s.isAtAny(";\n[]{}"):
			s.read(1)
			return words
		case s.peek() == '#' && len(words) == 0:
			s.readUntilAny("\n")
		case s.skipPrefix(`"`):
			words = append(words, decodeTclWord(s.readEscapedUntil(`"`)))
			s.read(1)
		default:
			words = append(words, decodeTclWord(s.readEscapedUntil(whiteSpace+";[]{}")))
		}
	}
}

// decodeTclWord decodes the escapes in word, and replaces its variables with unknown text.
func decodeTclWord(word string) string {
	var decoded strings.Builder
	for input := (cursor{word}); input.rest != ""; {
		decoded.WriteString(decodeEscapes(input.readEscapedUntil("$")))
		if input.skipPrefix("$") {
			input.readName()
			decoded.WriteString(unknownText)
		}
	}
	return decoded.String()
}

func (s *tclScanner) scanCommand(words []string) {
	if words[0] == "eval" && len(words) > 1 {
		s.effects.EvaluatesInput = s.effects.EvaluatesInput || hasUnknownText(words[1])
		words = words[1:]
	}
	operands := words[1:]
	for len(operands) > 0 && strings.HasPrefix(operands[0], "-") {
		operands = operands[1:]
	}
	switch words[0] {
	case "spawn", "exec":
		s.effects.addArgv(operands, Likely)
		// Text that is sent to a spawned shell is a command too.
		s.hasComputedCommand = s.hasComputedCommand || words[0] == "spawn" || slices.ContainsFunc(operands, hasUnknownText)
	case "system":
		s.effects.addText(strings.Join(operands, " "), Likely)
		s.hasComputedCommand = s.hasComputedCommand || slices.ContainsFunc(operands, hasUnknownText)
	case "open":
		s.scanOpen(operands)
	case "file":
		s.scanFileCommand(operands)
	case "send":
		s.commands = append(s.commands, []string{unknownText, strings.ReplaceAll(strings.Join(operands, " "), "\r", "\n")})
	case "puts", "send_user", "expect":
	default:
		s.commands = append(s.commands, words)
	}
}

func (s *tclScanner) scanOpen(operands []string) {
	switch {
	case len(operands) == 0:
	case strings.HasPrefix(operands[0], "|"):
		s.effects.addText(operands[0][1:], Likely)
	case len(operands) == 1:
		s.effects.addFile(operands[0], Read, false)
	default:
		s.effects.addFile(operands[0], parseOpenMode(operands[1]), false)
	}
}

func (s *tclScanner) scanFileCommand(operands []string) {
	if len(operands) == 0 || !isOneOf(operands[0], "delete", "copy", "rename") {
		return
	}
	operation := Unknown
	if operands[0] == "delete" {
		operation = Delete
	}
	for _, operand := range operands[1:] {
		if strings.HasPrefix(operand, "-") {
			s.effects.DeletesTree = s.effects.DeletesTree || operation == Delete && operand == "-force"
		} else {
			s.effects.addFile(operand, operation, false)
		}
	}
}
