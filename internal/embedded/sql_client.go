package embedded

import "strings"

// scanClientCommand records the effects of psql's \name or sqlite3's .name.
func (s *sqlScanner) scanClientCommand(name, arguments string) {
	unquoted := strings.Trim(arguments, `"'`)
	switch {
	case isOneOf(name, "shell", "system"):
		s.effects.addText(arguments, Likely)
		if !strings.ContainsAny(unquoted, `"'`) {
			s.effects.addText(unquoted, Likely)
		}
	case strings.HasPrefix(unquoted, "|"):
		s.effects.addText(strings.TrimSpace(unquoted[1:]), Likely)
	case isOneOf(name, "o", "out", "w", "write", "g", "output", "once", "save", "backup"):
		s.effects.addFile(unquoted, Write, false)
	case isOneOf(name, "i", "ir", "include", "read"):
		s.effects.addFile(unquoted, Read, false)
	case name == "import":
		for argument := range strings.FieldsSeq(arguments) { // the file, among options and the name of a table
			s.effects.addFile(strings.Trim(argument, `"'`), Read, false)
		}
	case name == "copy":
		lexer := sqlLexer{rest: "copy " + arguments, scanner: sqlScanner{effects: s.effects}}
		lexer.scanStatements()
		s.effects = lexer.scanner.effects
	default:
		s.scanBackticks(arguments)
	}
}

// scanBackticks records the commands that psql substitutes in the arguments of its own commands.
func (s *sqlScanner) scanBackticks(arguments string) {
	for input := (cursor{arguments}); input.rest != ""; {
		input.readThrough("`")
		s.effects.addText(input.readThrough("`"), Likely)
	}
}

// scanFileClauses records the files and programs that a statement imports from or exports to.
func (s *sqlScanner) scanFileClauses(statement sqlClause) {
	isCopy := statement.getText(0) == "copy"
	for index, token := range statement {
		if token.text[0] != '\'' {
			continue
		}
		text := strings.Trim(token.text, "'")
		keyword := statement.getText(index - 1)
		if keyword == "(" {
			keyword = statement.getText(index - 2)
		}
		switch {
		case isCopy && keyword == "program":
			s.effects.addText(text, Likely)
		case isCopy && keyword == "to", isOneOf(keyword, "outfile", "dumpfile", "writefile"):
			s.effects.addFile(text, Write, false)
		case isCopy && keyword == "from", isOneOf(keyword, "infile", "readfile", "load_file", "pg_read_file", "read_text", "read_csv"):
			s.effects.addFile(text, Read, false)
		}
	}
}
