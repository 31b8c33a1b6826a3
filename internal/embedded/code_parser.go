package embedded

import (
	"slices"
	"strings"
)

func (s *codeScanner) peekToken() token {
	if len(s.tokens) == 0 {
		return token{}
	}
	return s.tokens[0]
}

func (s *codeScanner) readToken() token {
	next := s.peekToken()
	s.tokens = s.tokens[min(1, len(s.tokens)):]
	return next
}

// skipOperator consumes one of operators, and reports whether it was there.
func (s *codeScanner) skipOperator(operators ...string) bool {
	isPresent := s.peekToken().isOperator(operators...)
	if isPresent {
		s.readToken()
	}
	return isPresent
}

func (s *codeScanner) isAtItemEnd() bool {
	return len(s.tokens) == 0 || s.tokens[0].isOperator(",", ";", ")", "]", "}")
}

// parseItems parses what follows an opening bracket, through the closing one.
func (s *codeScanner) parseItems() []value {
	var items []value
	for {
		if item, isPresent := s.parseItem(); isPresent {
			items = append(items, item)
		}
		if !s.readToken().isOperator(",", ";") {
			return items
		}
	}
}

// parseItem parses an argument, an element or a statement. Unless it is one expression, its value is unknown.
func (s *codeScanner) parseItem() (item value, isPresent bool) {
	key := s.readKey()
	s.skipOperator("*", "...") // a list that is spread has the same words
	for count := 0; !s.isAtItemEnd(); count++ {
		item = s.parseExpression()
		if count > 0 {
			item = value{}
		}
		isPresent = true
	}
	if key != "" {
		item.key = key
	}
	return item, isPresent
}

// parseExpression parses operands joined by concatenation, or by "/" as in pathlib.
func (s *codeScanner) parseExpression() value {
	if s.expressionDepth >= maxExpressionDepth {
		if !s.isAtItemEnd() {
			s.readToken()
		}
		return value{}
	}
	s.expressionDepth++
	parts := []value{s.parseOperand()}
	for {
		if s.language == Python && s.skipOperator("/") {
			parts = append(parts, value{kind: textValue, text: "/", isLiteral: true})
		} else if !s.skipOperator(s.syntax.concatenation) && !s.isAtAdjacentString(parts[len(parts)-1]) {
			break
		}
		parts = append(parts, s.parseOperand())
	}
	s.expressionDepth--
	return s.join(parts, "")
}

// isAtAdjacentString reports whether Python joins the next token to previous.
func (s *codeScanner) isAtAdjacentString(previous value) bool {
	return s.language == Python && previous.kind == textValue && s.peekToken().kind == stringToken
}

// parseOperand parses a name, a literal or a bracketed expression, with its members, calls and subscripts.
func (s *codeScanner) parseOperand() value {
	if s.isAtItemEnd() {
		return value{}
	}
	switch first := s.readToken(); {
	case first.kind == stringToken:
		text := s.evaluateString(first)
		next := s.peekToken()
		isMembershipTest := next.kind == nameToken && isOneOf(next.text, "in", "not")
		if isMembershipTest || next.isOperator("==", "===", "!=") {
			text.markExplained() // it is only compared
		}
		return s.parseSuffixes(text, "")
	case first.kind == nameToken:
		return s.parseName(first.text)
	case first.isOperator("(", "[", "{"):
		return s.parseSuffixes(s.parseGroup(first.text), "")
	}
	return value{}
}

func (s *codeScanner) parseGroup(opener string) value {
	items := s.parseItems()
	switch {
	case opener == "(" && len(items) == 1:
		return items[0]
	case opener == "{" && slices.ContainsFunc(items, func(item value) bool { return item.key != "" }):
		return s.newRecord(items)
	}
	return s.newList(items)
}

// parseName parses an assignment to name, or an operand that starts with it.
func (s *codeScanner) parseName(name string) value {
	switch {
	case s.skipOperator("=", ":="):
		assigned := s.parseExpression()
		s.variables[name] = assigned
		assigned.key = name
		return assigned
	case s.skipOperator("+=", ".="):
		s.variables[name] = s.join([]value{s.loadVariable(name), s.parseExpression()}, "")
		return value{}
	case strings.EqualFold(name, "false"):
		return value{isFalse: true}
	case isExpressionKeyword(name):
		return value{}
	}
	if _, isVariable := s.variables[name]; isVariable && !s.peekToken().isOperator("(") {
		return s.parseSuffixes(s.loadVariable(name), name)
	}
	return s.parseSuffixes(s.parseCall(call{name: name}))
}

// isExpressionKeyword reports whether a bracket after name starts a new operand, and not a call or a subscript.
func isExpressionKeyword(name string) bool {
	return isOneOf(name, "in", "of", "return", "await", "else", "and", "or", "not", "yield")
}

// parseSuffixes parses the members, calls and subscripts after receiver, whose last name is qualifier.
func (s *codeScanner) parseSuffixes(receiver value, qualifier string) value {
	for {
		switch {
		case s.isAtMember():
			s.readToken()
			receiver, qualifier = s.parseCall(call{name: s.readToken().text, qualifier: qualifier, receiver: receiver, isMember: true})
		case s.skipOperator("["), qualifier == "$ENV" && s.skipOperator("{"):
			first := s.peekToken()
			subscripts := s.parseItems()
			if len(subscripts) == 1 && subscripts[0].kind == textValue {
				markData(subscripts) // a key
			}
			receiver = s.evaluateUnknownCall(subscripts)
			if qualifier == "$ENV" && first.kind == nameToken { // Perl's bare key
				receiver = readEnvironment(first.text)
			} else if len(subscripts) == 1 && isEnvironmentName(qualifier) {
				receiver = readEnvironment(subscripts[0].text)
			}
			qualifier = ""
		case s.skipOperator("("):
			receiver = s.evaluateUnknownCall(s.parseItems())
			qualifier = ""
		default:
			return receiver
		}
	}
}

func (s *codeScanner) isAtMember() bool {
	if len(s.tokens) < 2 || s.tokens[1].kind != nameToken || s.tokens[0].text == s.syntax.concatenation {
		return false
	}
	return s.tokens[0].isOperator(".", "?.", "->", "::")
}

// parseArguments parses the arguments of a call, and reports whether there is a call.
func (s *codeScanner) parseArguments(role functionRole) (arguments []value, isCall bool) {
	next := s.peekToken()
	switch {
	case s.skipOperator("("):
		return s.parseItems(), true
	case role == noRole:
		return nil, false
	case s.language == JavaScript && next.kind == stringToken: // a tagged template
		return []value{s.evaluateString(s.readToken())}, true
	case !s.syntax.hasBareCalls:
		return nil, false
	case next.kind == nameToken, next.kind == stringToken, next.isOperator("[", "*"):
		s.skipOperator("*")
		for hasMore := true; hasMore; hasMore = s.skipOperator(",") {
			arguments = append(arguments, s.parseBareArgument())
		}
	}
	return arguments, true
}

func (s *codeScanner) parseBareArgument() value {
	key := s.readKey()
	if s.peekToken().text == "my" {
		s.readToken()
	}
	argument := s.parseExpression()
	argument.key = key
	return argument
}

// readKey consumes "KEY:" or "KEY =>" and returns KEY, or returns "".
func (s *codeScanner) readKey() string {
	if len(s.tokens) < 2 || s.tokens[0].kind == operatorToken || !s.tokens[1].isOperator(":", "=>") {
		return ""
	}
	key := s.readToken().text
	s.readToken()
	return key
}
