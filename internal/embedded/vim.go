package embedded

import "strings"

// A vimScanner reads Ex commands.
type vimScanner struct {
	cursor
	effects Effects
	depth   int // of nested :execute commands
}

func scanVim(code string) Effects {
	s := vimScanner{rest: code}
	s.scanCommands()
	return s.effects
}

func (s *vimScanner) scanCommands() {
	for s.rest != "" {
		s.readAny(whiteSpace + digits + ":|%$.,;+-")
		s.scanCommand(s.readName())
	}
}

// isAbbreviation reports whether name is a prefix of command that is at least as long as minLength.
func isAbbreviation(name, command string, minLength int) bool {
	return len(name) >= minLength && strings.HasPrefix(command, name)
}

func (s *vimScanner) scanCommand(name string) {
	isForced := s.skipPrefix("!")
	s.readAny(blanks)
	isRead := isAbbreviation(name, "read", 1)
	isWrite := isAbbreviation(name, "write", 1) || isAbbreviation(name, "saveas", 3) || isOneOf(name, "wq", "x")
	hasShellOperand := isForced && (name == "" || isRead) // :!COMMAND or :read!COMMAND
	switch {
	case isAbbreviation(name, "silent", 3), isAbbreviation(name, "vertical", 4):
	case hasShellOperand, (isRead || isWrite) && s.skipPrefix("!"), isAbbreviation(name, "terminal", 3):
		s.effects.addText(s.readUntilAny("\n"), Likely)
	case isWrite:
		s.readAny("> ")
		s.effects.addFile(strings.TrimSpace(s.readUntilAny("|\n")), Write, false)
	case isRead:
		s.effects.addFile(strings.TrimSpace(s.readUntilAny("|\n")), Read, false)
	case isAbbreviation(name, "edit", 1), isAbbreviation(name, "split", 2), isAbbreviation(name, "tabedit", 4):
		s.effects.addFile(strings.TrimSpace(s.readUntilAny("|\n")), Unknown, false)
	case isAbbreviation(name, "execute", 3) && s.isAtAny(`"'`) && s.depth < maxEvaluationDepth:
		inner := vimScanner{rest: s.readEscapedUntil(s.read(1)), effects: s.effects, depth: s.depth + 1}
		inner.scanCommands()
		s.effects = inner.effects
		s.read(1)
	case isOneOf(name, "call", "echo", "echom", "let", "if", "put"):
		s.addEffects(scanCode(Vim, s.readUntilAny("\n")))
	case name == "lua":
		s.addEffects(scanCode(Lua, s.readUntilAny("\n")))
	case isOneOf(name, "py", "py3", "python", "python3"):
		s.addEffects(scanCode(Python, s.readUntilAny("\n")))
	default:
		s.readEscapedUntil("|\n")
	}
}

func (s *vimScanner) addEffects(effects Effects) {
	s.effects.Commands = append(s.effects.Commands, effects.Commands...)
	s.effects.Files = append(s.effects.Files, effects.Files...)
	s.effects.DeletesTree = s.effects.DeletesTree || effects.DeletesTree
	s.effects.EvaluatesInput = s.effects.EvaluatesInput || effects.EvaluatesInput
	s.effects.RunsDownload = s.effects.RunsDownload || effects.RunsDownload
}
