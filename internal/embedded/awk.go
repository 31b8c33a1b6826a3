package embedded

import "strings"

// An awkScanner finds the redirections, pipes and system calls among an awk program's tokens.
type awkScanner struct {
	tokens  []awkToken
	effects Effects

	depth           int // of brackets
	printDepth      int // of the current print statement, or -1
	getlineDepth    int // of the current getline expression, or -1
	expressionStart int // the index of the first token of the current concatenation

	hasComputedCommand bool
	hasComputedInput   bool
	hasComputedOutput  bool
}

func scanAwk(program string) Effects {
	tokens, isUnderstood := tokenizeAwk(program)
	s := awkScanner{tokens: tokens, printDepth: -1, getlineDepth: -1}
	s.effects.IsReadOnly = isUnderstood
	for index, token := range tokens {
		switch token.kind {
		case awkName:
			s.scanName(index)
		case awkOperator:
			s.scanOperator(index)
		case awkString:
		}
	}
	s.addHeuristics()
	return s.effects
}

// getToken returns the token at index, or the end of a statement if index is out of range.
func (s *awkScanner) getToken(index int) awkToken {
	if index < 0 || index >= len(s.tokens) {
		return awkToken{awkOperator, ";"}
	}
	return s.tokens[index]
}

func (s *awkScanner) scanName(index int) {
	switch s.tokens[index].text {
	case "print", "printf":
		s.printDepth = s.depth
	case "getline":
		s.getlineDepth = s.depth
	case "system":
		s.addCommand(s.concatenateFrom(index + 1))
	case "ARGV", "SYMTAB": // assigning to an element selects another input file
		if !s.getToken(index-1).isOperator("==", "!=") {
			s.effects.IsReadOnly = false
			s.hasComputedInput = true
		}
	}
}

func (s *awkScanner) scanOperator(index int) {
	switch s.tokens[index].text {
	case "(", "[":
		s.depth++
	case ")", "]":
		s.depth--
		if s.depth < s.getlineDepth {
			s.getlineDepth = -1
		}
	case ";", "{", "}":
		s.printDepth = -1
		s.getlineDepth = -1
		s.expressionStart = index + 1
	case ">", ">>":
		if s.depth == s.printDepth || s.tokens[index].text == ">>" {
			s.addOutputFile(s.concatenateFrom(index + 1))
		}
	case "<":
		if s.depth == s.getlineDepth {
			s.addInputFile(s.concatenateFrom(index + 1))
		}
	case "|", "|&":
		s.scanPipe(index)
	case "=", ",", "&&", "||":
		s.expressionStart = index + 1
	}
}

func (s *awkScanner) scanPipe(index int) {
	if s.getToken(index + 1).isName("getline") {
		s.addCommand(concatenateAwkTokens(s.tokens[s.expressionStart:index]))
	} else {
		s.addCommand(s.concatenateFrom(index + 1))
		s.hasComputedCommand = true // the command may be a shell that runs the printed text
	}
	s.expressionStart = index + 1
}

// concatenateFrom returns the value of the expression whose first token is at start.
func (s *awkScanner) concatenateFrom(start int) string {
	end := start
	for depth := 0; ; end++ {
		token := s.getToken(end)
		closesOuterBracket := depth == 0 && token.isOperator(")")
		if closesOuterBracket || token.isOperator(";", "{", "}", "<", ">", ">>", "|", "|&") || token.isName("system") {
			return concatenateAwkTokens(s.tokens[start:end])
		}
		if token.isOperator("(") {
			depth++
		} else if token.isOperator(")") {
			depth--
		}
	}
}

// concatenateAwkTokens joins the strings among tokens, with unknown text for the other operands.
func concatenateAwkTokens(tokens []awkToken) string {
	var text []byte
	for _, token := range tokens {
		switch {
		case token.kind == awkString:
			text = append(text, token.text...)
		case token.isOperator("(", ")"), token.isName("if", "while"):
		case len(text) == 0 || text[len(text)-1] != 0:
			text = append(text, unknownText...)
		}
	}
	return string(text)
}

func (s *awkScanner) addCommand(text string) {
	s.effects.IsReadOnly = false
	s.effects.addText(text, Likely)
	s.hasComputedCommand = s.hasComputedCommand || hasUnknownText(text)
	s.effects.EvaluatesInput = s.effects.EvaluatesInput || !hasKnownText(text)
}

func (s *awkScanner) addOutputFile(name string) {
	if isStandardStream(name) {
		return
	}
	s.effects.IsReadOnly = false
	s.effects.addFile(name, Write, true)
	s.hasComputedOutput = s.hasComputedOutput || hasUnknownText(name)
}

func (s *awkScanner) addInputFile(name string) {
	s.effects.addFile(name, Read, true)
	s.hasComputedInput = s.hasComputedInput || hasUnknownText(name)
	if hasUnknownText(name) || strings.HasPrefix(name, "/inet") { // gawk opens /inet/… as a socket
		s.effects.IsReadOnly = false
	}
}

// addHeuristics records the string literals that a computed command or file name may come from.
func (s *awkScanner) addHeuristics() {
	for _, token := range s.tokens {
		if token.kind != awkString {
			continue
		}
		if s.hasComputedCommand {
			s.effects.addText(token.text, Heuristic)
		}
		if s.hasComputedOutput && isPathLike(token.text) {
			s.effects.addFile(token.text, Unknown, false)
		} else if s.hasComputedInput && isPathLike(token.text) {
			s.effects.addFile(token.text, Read, false)
		}
	}
}
