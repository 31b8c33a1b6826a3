package embedded

import "strings"

type awkTokenKind uint8

const (
	awkOperator awkTokenKind = iota // also a bracket or the end of a statement
	awkName                         // also a number or a regular expression
	awkString
)

type awkToken struct {
	kind awkTokenKind
	text string
}

func (t awkToken) isOperator(operators ...string) bool {
	return t.kind == awkOperator && isOneOf(t.text, operators...)
}

func (t awkToken) isName(names ...string) bool { return t.kind == awkName && isOneOf(t.text, names...) }

// endsOperand reports whether "/" after t is a division, and a newline after it ends a statement.
func (t awkToken) endsOperand() bool {
	if t.kind == awkOperator {
		return t.isOperator(")", "]", "++", "--")
	}
	return !t.isName("print", "printf", "return", "else", "do", "case", "exit", "in")
}

var awkLongOperators = []string{"||", "&&", "|&", ">>", ">=", "<=", "==", "!=", "++", "--"}

// An awkLexer splits an awk program into tokens.
type awkLexer struct {
	cursor
	tokens   []awkToken
	previous awkToken
	// isUnderstood is cleared for text that is invalid, or that implementations may read differently.
	isUnderstood bool
	hasAmbiguity bool
	// conditionStack says for each open parenthesis whether it follows if, while or for.
	conditionStack   []bool
	followsCondition bool
}

func tokenizeAwk(program string) (tokens []awkToken, isUnderstood bool) {
	l := awkLexer{rest: program, isUnderstood: !hasUnknownText(program)}
	for l.readAny(blanks); l.rest != ""; l.readAny(blanks) {
		l.readToken()
	}
	return l.tokens, l.isUnderstood && len(l.conditionStack) == 0
}

func (l *awkLexer) emit(kind awkTokenKind, text string) {
	l.previous = awkToken{kind, text}
	l.tokens = append(l.tokens, l.previous)
}

func (l *awkLexer) readToken() {
	switch c := l.peek(); {
	case c == '#':
		l.readUntilAny("\n")
	case l.skipPrefix("\\\n"), l.skipPrefix("\\\r\n"):
	case l.skipPrefix("\n"):
		if l.previous.endsOperand() || l.previous.isName("print", "printf") {
			l.emit(awkOperator, ";")
		}
	case l.skipPrefix(`"`):
		l.emit(awkString, decodeEscapes(l.readEscapedUntil("\"\n")))
		l.isUnderstood = l.skipPrefix(`"`) && l.isUnderstood
	case c == '/':
		l.readSlash()
	case isDigit(c):
		l.emit(awkName, l.readAny(digits+"."))
		if isNameByte(l.peek()) {
			l.recordAmbiguity() // an exponent, a hexadecimal number or a concatenation
		}
	case isNameByte(c):
		l.emit(awkName, l.readName())
	default:
		l.readOperator()
	}
}

func (l *awkLexer) readOperator() {
	for _, operator := range awkLongOperators {
		if l.skipPrefix(operator) {
			l.emit(awkOperator, operator)
			return
		}
	}
	switch depth := len(l.conditionStack); {
	case l.peek() == '(':
		l.conditionStack = append(l.conditionStack, l.previous.isName("if", "while", "for", "switch"))
	case l.peek() == ')' && depth > 0:
		l.followsCondition = l.conditionStack[depth-1]
		l.conditionStack = l.conditionStack[:depth-1]
	case !l.isAtAny("{}[];,+-*%^!<>=?:~$|."):
		l.isUnderstood = false // includes gawk's @load, @include and indirect calls
	}
	l.emit(awkOperator, l.read(1))
}

// readSlash consumes a division operator or a regular expression.
func (l *awkLexer) readSlash() {
	followsCondition := l.previous.isOperator(")") && l.followsCondition
	isExtensionKeyword := l.previous.isName("case", "length", "getline")
	mayBeAssignment := l.hasPrefix("/=") && l.previous.endsOperand()
	if followsCondition || isExtensionKeyword || mayBeAssignment || l.previous.isOperator("++", "--", "}", "$") {
		l.recordAmbiguity()
	}
	l.read(1)
	if l.previous.endsOperand() && !followsCondition {
		l.emit(awkOperator, "/")
		return
	}
	for l.readEscapedUntil("/[\n"); l.skipPrefix("["); l.readEscapedUntil("/[\n") {
		l.skipBracketExpression()
	}
	l.isUnderstood = l.skipPrefix("/") && l.isUnderstood
	l.emit(awkName, "/")
}

// skipBracketExpression consumes what follows "[" in a regular expression.
func (l *awkLexer) skipBracketExpression() {
	l.skipPrefix("^")
	l.skipPrefix("]")
	for l.readEscapedUntil("][/\n"); l.isAtAny("[/"); l.readEscapedUntil("][/\n") {
		if l.skipPrefix("[:") && l.readName() != "" && l.skipPrefix(":]") {
			continue
		}
		l.recordAmbiguity()
		if l.isAtAny("[/") {
			l.read(1)
		}
	}
}

// recordAmbiguity notes that implementations may tokenize the remaining text differently.
// That is harmless only if no tokenization of it can have an effect.
func (l *awkLexer) recordAmbiguity() {
	if l.hasAmbiguity {
		return
	}
	l.hasAmbiguity = true
	for _, text := range []string{"system", "getline", "ARGV", "SYMTAB", "|", ">", "@"} {
		if strings.Contains(l.rest, text) {
			l.isUnderstood = false
		}
	}
}
