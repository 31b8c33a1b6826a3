package embedded

import (
	"cmp"
	"slices"
	"strings"
)

type valueKind uint8

const (
	unknownValue valueKind = iota
	textValue
	listValue
	recordValue // a dictionary or an options object; its elements are those of its "args" or "cmd" member
)

// A value is what is known statically about the result of an expression.
type value struct {
	text     string
	elements []string
	key      string   // the name that it is assigned to or passed as
	literal  *literal // the literal that it came from, or nil
	secret   string   // the name of a secret environment variable whose whole value it contains, or ""
	kind     valueKind

	isLiteral    bool // it involves no variable and no unknown part
	isFromName   bool // it is the value of a variable
	isFalse      bool
	hasRecursive bool // it is a record whose "recursive" member is not false
}

// A literal is a string or list in the code, which a computed command or file name may come from.
type literal struct {
	text     string
	elements []string
	parent   *literal // the list or concatenation that contains it, or nil

	isExplained bool // it is printed or written, or already reported as a command or a file
	isPathPart  bool // it is part of a longer string
}

func (v value) getText() string {
	if v.kind == textValue {
		return v.text
	}
	return unknownText
}

// getWords returns v as command-line arguments.
func (v value) getWords() []string {
	if v.kind == listValue || v.kind == recordValue {
		return v.elements
	}
	return []string{v.getText()}
}

func (v value) getSize() int {
	size := len(v.text) + len(v.elements)
	for _, element := range v.elements {
		size += len(element)
	}
	return size
}

// markExplained excludes the literal that v came from, and its parts, from heuristics.
func (v value) markExplained() {
	if v.literal != nil {
		v.literal.isExplained = true
	}
}

// consumeBudget reports whether size more bytes may be copied from variables and nested values.
func (s *codeScanner) consumeBudget(size int) bool {
	s.copyBudget -= size
	return s.copyBudget >= 0
}

// addLiteral records v, which was built from parts, as a literal.
func (s *codeScanner) addLiteral(v value, parts []value) value {
	v.literal = &literal{text: v.text, elements: v.elements}
	v.isLiteral = !hasUnknownText(v.text)
	for _, part := range parts {
		v.isLiteral = v.isLiteral && part.isLiteral
		if part.literal == nil {
			continue
		}
		part.literal.isPathPart = part.literal.isPathPart || v.kind == textValue
		if !part.isFromName {
			part.literal.parent = v.literal
		}
	}
	s.literals = append(s.literals, v.literal)
	return v
}

func (s *codeScanner) newText(text string) value {
	return s.addLiteral(value{kind: textValue, text: text}, nil)
}

// newList returns the list of items, with the elements of inner lists in place of those lists.
func (s *codeScanner) newList(items []value) value {
	list := value{kind: listValue}
	for _, item := range items {
		if item.kind == listValue && s.consumeBudget(item.getSize()) {
			list.elements = append(list.elements, item.elements...)
		} else {
			list.elements = append(list.elements, item.getText())
		}
	}
	return s.addLiteral(list, items)
}

// newRecord returns the record whose members are items.
func (s *codeScanner) newRecord(items []value) value {
	record := s.addLiteral(value{kind: recordValue}, items)
	record.isLiteral = true
	for _, item := range items {
		if isCommandKey(item.key) {
			record.elements = item.getWords()
			record.isLiteral = item.isLiteral
		}
	}
	record.isLiteral = record.isLiteral && !slices.ContainsFunc(items, isProcessInput)
	record.hasRecursive = hasRecursiveOption(items)
	return record
}

func isCommandKey(key string) bool { return isOneOf(key, "args", "cmd", "command") }

func hasRecursiveOption(items []value) bool {
	return slices.ContainsFunc(items, func(item value) bool { return item.hasRecursive || item.key == "recursive" && !item.isFalse })
}

// join returns parts joined with separator, as a list if any of them is one.
func (s *codeScanner) join(parts []value, separator string) value {
	if len(parts) == 1 {
		return parts[0]
	}
	if slices.ContainsFunc(parts, func(part value) bool { return part.kind == listValue }) {
		return s.newList(parts)
	}
	texts := make([]string, len(parts))
	secret := ""
	for index, part := range parts {
		texts[index] = part.getText()
		secret = cmp.Or(secret, part.secret)
	}
	text := strings.Join(texts, separator)
	if !hasKnownText(text) || !s.consumeBudget(len(text)) {
		return value{secret: secret}
	}
	return s.addLiteral(value{kind: textValue, text: text, secret: secret}, parts)
}

// loadVariable returns the value that was last assigned to name.
func (s *codeScanner) loadVariable(name string) value {
	variable := s.variables[name]
	if s.copyBudget < 0 || !s.consumeBudget(variable.getSize()) {
		return value{}
	}
	variable.isLiteral = false
	variable.isFromName = true
	return variable
}
