package embedded

import (
	"slices"
	"strings"
)

// evaluatePureCall returns the result of c, which has no known effect.
func (s *codeScanner) evaluatePureCall(c *call) value {
	switch c.role {
	case joinsPath:
		return s.join(c.arguments, "/")
	case joinsText:
		return s.join(c.arguments, "")
	case joinsWords:
		return s.joinWords(c.getArgument(0), c.getArgument(1))
	case splitsWords:
		return s.splitWords(c)
	case formatsText:
		return s.formatText(c.arguments)
	case returnsOperand:
		return c.getArgument(0)
	case returnsList:
		return s.newList(c.arguments)
	case readsEnvironment:
		return readEnvironment(c.getArgument(0).text)
	case returnsHome:
		return homeDirectory
	case returnsCurrentPath:
		return value{kind: textValue, text: "."}
	default:
		return s.evaluateUnknownCall(c.arguments)
	}
}

// joinWords joins a list with a separator. Python's receiver is the separator; elsewhere it is the list.
func (s *codeScanner) joinWords(list, separator value) value {
	if list.kind != listValue {
		list, separator = separator, list
	}
	if list.kind != listValue || separator.kind != textValue || !s.consumeBudget(list.getSize()+len(list.elements)*len(separator.text)) {
		return value{}
	}
	return s.addLiteral(value{kind: textValue, text: strings.Join(list.elements, separator.text)}, []value{list})
}

// evaluateUnknownCall returns the result of a subscript or of a function that is not in the table.
func (s *codeScanner) evaluateUnknownCall(arguments []value) value {
	if len(arguments) == 1 && (arguments[0].text == "HOME" || arguments[0].text == "~") { // a lookup in the environment
		return homeDirectory
	}
	for _, argument := range arguments {
		// The function is selected by name, as in getattr(os, "system").
		if s.roles[argument.text].startsProcess() && !slices.Contains(ambiguousNames[s.language], argument.text) {
			s.hasComputedCommand = true
		}
	}
	if len(arguments) > 1 {
		s.newList(arguments) // the function may pass them to a process
	}
	return value{}
}

// splitWords returns the result of c, a call that splits text at white space. Any other separator gives an unknown value.
func (s *codeScanner) splitWords(c *call) value {
	text := c.getArgument(0)
	hasOtherSeparator := len(c.arguments) > 1 && c.arguments[1].text != " "
	if text.kind != textValue || hasOtherSeparator || !s.consumeBudget(len(text.text)) {
		return value{}
	}
	return s.addLiteral(value{kind: listValue, elements: strings.Fields(text.text)}, []value{text})
}

// formatText returns arguments[0] with the others in place of its "{}" and "%s". Other placeholders become unknown text.
func (s *codeScanner) formatText(arguments []value) value {
	if len(arguments) == 0 || arguments[0].kind != textValue || !s.consumeBudget(len(arguments[0].text)) {
		return value{}
	}
	var parts []value
	remaining := arguments[1:]
	for input := (cursor{arguments[0].text}); input.rest != ""; {
		parts = append(parts, value{kind: textValue, text: input.readUntilAny("{%")})
		switch {
		case len(remaining) > 0 && (input.skipPrefix("{}") || input.skipPrefix("%s")):
			parts = append(parts, value{kind: textValue, text: remaining[0].getText(), secret: remaining[0].secret})
			remaining = remaining[1:]
		case input.skipPrefix("{"):
			input.readThrough("}")
			parts = append(parts, value{})
		case input.skipPrefix("%"):
			input.read(1)
			parts = append(parts, value{})
		}
	}
	parts = append(parts, value{kind: textValue, literal: arguments[0].literal, isFromName: arguments[0].isFromName})
	return s.join(parts, "")
}
