package embedded

import "strings"

// A sedScanner reads a sed script by GNU sed's grammar, which includes that of BSD sed.
type sedScanner struct {
	cursor
	effects Effects
	// hasInlineLabel is set when more text follows a label on its line. BSD sed takes that text for part of the label.
	hasInlineLabel bool
}

func scanSed(script string) Effects {
	s := sedScanner{rest: script}
	s.effects.IsReadOnly = !hasUnknownText(script)
	for s.readAny(blanks + "\n;"); s.rest != ""; s.readAny(blanks + "\n;") {
		if !s.skipAddresses() || !s.scanCommand() {
			s.effects.IsReadOnly = false
			s.readUntilAny(";\n")
		}
	}
	if s.hasInlineLabel && strings.Contains(script, "\\\n") {
		s.effects.IsReadOnly = false // GNU and BSD sed disagree on which lines are commands
	}
	return s.effects
}

// skipAddresses consumes what precedes a command, and reports whether it is valid.
func (s *sedScanner) skipAddresses() bool {
	for {
		s.readAny(digits + blanks + unknownText + "$,~+!")
		if !s.skipPrefix(`\`) && s.peek() != '/' {
			return true
		}
		if !s.skipRegexp(s.read(1)) {
			return false
		}
		s.readAny(blanks + "IM")
	}
}

// scanCommand consumes one command, and reports whether it is valid.
func (s *sedScanner) scanCommand() bool {
	switch s.read(1) {
	case "{":
	case "}", "=", "d", "D", "F", "g", "G", "h", "H", "n", "N", "p", "P", "x", "z":
		return s.isAtCommandEnd()
	case "l", "q", "Q":
		s.readAny(blanks + digits)
		return s.isAtCommandEnd()
	case "#":
		s.readUntilAny("\n")
	case ":", "b", "t", "T", "v":
		s.readAny(blanks)
		s.readUntilAny(blanks + "\n;}#")
		s.hasInlineLabel = s.hasInlineLabel || s.rest != "" && s.peek() != '\n'
	case "a", "i", "c":
		s.readEscapedUntil("\n")
	case "r", "R":
		s.effects.addFile(s.readFileName(), Read, true)
	case "w", "W":
		s.scanOutputFile()
	case "e":
		s.scanShellCommand()
	case "s":
		delimiter := s.read(1)
		return s.skipRegexp(delimiter) && s.skipReplacement(delimiter) && s.scanSubstitutionFlags()
	case "y":
		delimiter := s.read(1)
		hasSource := s.skipReplacement(delimiter)
		return hasSource && s.skipReplacement(delimiter) && s.isAtCommandEnd()
	default:
		return false
	}
	return true
}

func (s *sedScanner) isAtCommandEnd() bool {
	s.readAny(blanks)
	return s.rest == "" || s.isAtAny("\n;}#")
}

func (s *sedScanner) readFileName() string {
	s.readAny(blanks)
	return s.readUntilAny("\n")
}

func (s *sedScanner) scanOutputFile() {
	if name := s.readFileName(); !isStandardStream(name) {
		s.effects.IsReadOnly = false
		s.effects.addFile(name, Write, true)
	}
}

// scanShellCommand consumes the operand of "e". Without one, sed runs the pattern space.
func (s *sedScanner) scanShellCommand() {
	s.effects.IsReadOnly = false
	if s.isAtCommandEnd() {
		s.effects.RunsDynamicCommand = true
		return
	}
	s.skipPrefix(`\`)
	s.skipPrefix("\n")
	text := decodeEscapes(strings.ReplaceAll(s.readEscapedUntil("\n"), "\\\n", "\n"))
	s.effects.RunsDynamicCommand = s.effects.RunsDynamicCommand || !hasKnownText(text)
	s.effects.addText(text, Certain)
}

func (s *sedScanner) scanSubstitutionFlags() bool {
	if strings.Contains(s.readAny("egpiImM"+digits+blanks), "e") {
		s.effects.IsReadOnly = false
		s.effects.RunsDynamicCommand = true
	}
	if s.skipPrefix("w") {
		s.scanOutputFile()
	}
	return s.isAtCommandEnd()
}

// isValidDelimiter reports whether every sed reads text that ends with delimiter in the same way.
func isValidDelimiter(delimiter string) bool {
	return delimiter != "" && delimiter[0] < 0x80 && !strings.ContainsAny(delimiter, "\\\n[]")
}

// skipReplacement consumes text through delimiter, and reports whether that was found.
func (s *sedScanner) skipReplacement(delimiter string) bool {
	if !isValidDelimiter(delimiter) {
		return false
	}
	s.readEscapedUntil(delimiter)
	return s.skipPrefix(delimiter)
}

// skipRegexp consumes a regular expression through delimiter, and reports whether that was found.
func (s *sedScanner) skipRegexp(delimiter string) bool {
	if !isValidDelimiter(delimiter) {
		return false
	}
	for s.rest != "" && s.peek() != '\n' {
		switch s.read(1) {
		case delimiter:
			return true
		case `\`:
			s.read(1)
		case "[":
			s.skipBracketExpression()
		}
	}
	return false
}

// skipBracketExpression consumes what follows "[". A backslash or a delimiter in it is an ordinary character.
func (s *sedScanner) skipBracketExpression() {
	s.skipPrefix("^")
	s.skipPrefix("]")
	for s.rest != "" && s.peek() != '\n' && !s.skipPrefix("]") {
		if s.read(1) == "[" && s.isAtAny(":.=") {
			s.skipCharacterClass(s.read(1))
		}
	}
}

// skipCharacterClass consumes the rest of [:name:], [.name.] or [=name=].
func (s *sedScanner) skipCharacterClass(marker string) {
	s.readName()
	if !s.skipPrefix(marker) || !s.skipPrefix("]") {
		s.effects.IsReadOnly = false // implementations disagree on where such a class ends
	}
}
