package embedded

import "strings"

// A sqlToken is a word in lower case, a punctuation character, or a quoted string or name with its quotes.
type sqlToken struct {
	text       string
	startsLine bool
}

// A sqlLexer splits SQL into statements, and handles the client's own commands between them.
type sqlLexer struct {
	cursor
	isMySQL    bool // a backslash escapes in strings, and "#" starts a comment anywhere
	scanner    sqlScanner
	statement  []sqlToken
	startsLine bool
	blockTag   string // the dollar quote that closes the current DO block
}

func scanSQL(code string) Effects {
	code = trimByteOrderMark(code)
	lexer := sqlLexer{rest: code}
	lexer.scanStatements()
	// The client is not known here, so text that MySQL tokenizes differently is read both ways.
	if strings.ContainsAny(code, `\#`) || strings.Contains(strings.ToLower(code), "delimiter") {
		lexer = sqlLexer{rest: code, isMySQL: true, scanner: sqlScanner{effects: lexer.scanner.effects}}
		lexer.scanStatements()
	}
	return lexer.scanner.effects
}

func (l *sqlLexer) scanStatements() {
	l.startsLine = true
	for l.readAny(blanks); l.rest != ""; l.readAny(blanks) {
		if !l.skipComment() && !l.scanClientCommand() {
			l.readToken()
		}
	}
	l.endStatement()
}

func (l *sqlLexer) emit(text string) {
	l.statement = append(l.statement, sqlToken{text, l.startsLine})
	l.startsLine = false
}

func (l *sqlLexer) endStatement() {
	l.scanner.scanStatement(l.statement)
	l.statement = l.statement[:0]
}

func (l *sqlLexer) skipComment() bool {
	switch {
	case l.skipPrefix("/*!"), l.skipPrefix("/*M!"): // MySQL and MariaDB run these
		l.readAny(digits)
	case l.skipPrefix("*/"):
	case l.skipPrefix("/*"):
		l.readThrough("*/")
	case l.hasPrefix("--"), l.peek() == '#' && (l.isMySQL || l.startsLine):
		l.readUntilAny("\n")
	default:
		return false
	}
	return true
}

func (l *sqlLexer) readToken() {
	switch {
	case l.skipPrefix("\n"):
		l.startsLine = true
	case l.skipPrefix(";"), l.skipPrefix(l.blockTag), l.isMySQL && l.skipPrefix("$$"):
		l.endStatement()
	case l.isAtAny("'\"`"):
		l.readQuoted()
	case l.peek() == '$' && !l.isMySQL:
		l.readDollarQuoted()
	case isNameByte(l.peek()):
		word := strings.ToLower(l.readName())
		if word == "go" && l.startsLine { // the batch separator of SQL Server's clients
			l.endStatement()
		} else {
			l.emit(word)
		}
	default:
		l.emit(l.read(1))
	}
}

func (l *sqlLexer) readQuoted() {
	start := l.rest
	quote := l.read(1)
	if l.isMySQL {
		l.readEscapedUntil(quote)
	} else {
		l.readUntilAny(quote)
	}
	l.read(1)
	l.emit(start[:len(start)-len(l.rest)])
}

// readDollarQuoted consumes PostgreSQL's $tag$…$tag$. It is a string, except as the body of DO.
func (l *sqlLexer) readDollarQuoted() {
	tag := l.read(1) + l.readName()
	switch {
	case !l.skipPrefix("$"):
		l.emit(tag)
	case len(l.statement) > 0 && l.statement[0].text == "do" && len(tag) < maxDollarTagLength:
		l.blockTag = tag + "$"
		l.endStatement()
	default:
		l.readThrough(tag + "$")
		l.emit("$")
	}
}

// maxDollarTagLength is PostgreSQL's limit on the length of an identifier.
const maxDollarTagLength = 64

// scanClientCommand consumes a command of psql, mysql or sqlite3 itself, and reports whether there was one.
func (l *sqlLexer) scanClientCommand() bool {
	startsStatement := len(l.statement) == 0
	switch {
	case l.skipPrefix(`\!`), startsStatement && l.skipWord("system"):
		l.scanner.effects.addText(strings.TrimSpace(l.readUntilAny("\n")), Likely)
	case l.skipPrefix(`\G`), l.skipPrefix(`\\`), l.isMySQL && l.skipPrefix(`\g`):
		l.endStatement()
	case l.skipPrefix(`\`):
		l.endStatement()
		name := l.readName()
		l.scanner.scanClientCommand(name, strings.TrimSpace(l.readUntilAny("\n\\")))
	case startsStatement && l.skipPrefix("."):
		name := l.readName()
		l.scanner.scanClientCommand(name, strings.TrimSpace(l.readUntilAny("\n")))
	default:
		return false
	}
	return true
}

// skipWord consumes word in any letter case if a space follows it, and reports whether it did.
func (l *sqlLexer) skipWord(word string) bool {
	hasWord := len(l.rest) > len(word) && l.rest[len(word)] == ' ' && strings.EqualFold(l.rest[:len(word)], word)
	if hasWord {
		l.read(len(word))
	}
	return hasWord
}
