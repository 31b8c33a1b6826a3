package embedded

import "strings"

// evaluateString returns the value of a string token, and records it if it is a command.
func (s *codeScanner) evaluateString(quoted token) value {
	switch quoted.style {
	case rawString:
		return s.newText(quoted.text)
	case escapedString:
		return s.newText(decodeEscapes(quoted.text))
	case wordList:
		return s.addLiteral(value{kind: listValue, elements: strings.Fields(quoted.text)}, nil)
	case commandString:
		s.addCommand([]value{s.interpolate(quoted.text)})
		return value{}
	default:
		return s.interpolate(quoted.text)
	}
}

// interpolate returns the value of text, which contains escapes, variables and expressions.
func (s *codeScanner) interpolate(text string) value {
	var parts []value
	var pending []byte
	for input := (cursor{text}); input.rest != ""; {
		switch {
		case input.peek() == '\\':
			pending = appendEscape(pending, &input)
		case s.language == Python && (input.hasPrefix("{{") || input.hasPrefix("}}")):
			pending = append(pending, input.read(2)[0])
		default:
			part, isPresent := s.parseInterpolation(&input)
			if isPresent {
				parts = append(parts, value{kind: textValue, text: string(pending), isLiteral: true}, part)
				pending = pending[:0]
			} else {
				pending = append(pending, input.read(1)...)
			}
		}
	}
	if len(parts) == 0 {
		return s.newText(string(pending))
	}
	return s.join(append(parts, value{kind: textValue, text: string(pending), isLiteral: true}), "")
}

// parseInterpolation consumes the variable or expression at the start of input, if there is one.
func (s *codeScanner) parseInterpolation(input *cursor) (part value, isPresent bool) {
	start := s.syntax.interpolation
	switch {
	case input.skipPrefix(start):
		part = s.parseCode(input.readDelimited(start[len(start)-1]))
	case !s.syntax.interpolatesDollar || len(input.rest) < 2 || input.peek() != '$' || !isNameByte(input.rest[1]):
		return value{}, false
	case input.skipPrefix("$ENV{HOME}"):
		part = homeDirectory
	case s.syntax.hasSigils:
		part = s.loadVariable(input.read(1) + input.readName())
	default:
		input.read(1)
		part = s.loadVariable(input.readName())
	}
	if part.kind != textValue {
		part = value{secret: part.secret}
	}
	return part, true
}
