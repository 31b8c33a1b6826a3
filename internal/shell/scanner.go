package shell

import (
	"strings"

	"github.com/permission/permission/internal/doubling"
)

// The scanner is a fast path that avoids the parser for a list of simple commands:
// literal and quoted words, assignments in front of a command, pipes, redirects,
// quoted here-documents, and "$(cat <<'EOF' …)", in which agents write messages.
// It rejects any other text before it reports a command.
// FuzzScannerAgreesWithParser checks that both paths report the same commands.

// A scannedCommand is a simple command whose parts are on the Interpreter's stacks.
type scannedCommand struct {
	start, end                       int // offsets in the text
	firstWord, endWord               int // indexes in Interpreter.words
	firstRedirection, endRedirection int // indexes in Interpreter.redirections
	assignmentCount                  int // how many of the words are assignments
	substitution                     heredocSubstitution
}

type scanner struct {
	*Interpreter
	text    string
	offset  int
	command scannedCommand // the one being scanned; its end is 0 before its first token

	heredocDelimiter   string // of a here-document that starts on the next line
	heredocRedirection int    // the index of the redirection that receives it
}

// interpretWithScanner interprets the source if the scanner accepts it, and reports whether it did.
func (in *Interpreter) interpretWithScanner() bool {
	wordCount := len(in.words)
	redirectionCount := len(in.redirections)
	commandCount := len(in.scanned)
	s := scanner{Interpreter: in, text: in.source.Text}
	isAccepted := s.scanList() && !hasMisparsedBytes(s.text)
	if isAccepted {
		commands := in.scanned[commandCount:]
		in.interpretList(in.operators[commandCount:], func(i int) { in.interpretScanned(&commands[i]) })
	}
	in.words = in.words[:wordCount]
	in.redirections = in.redirections[:redirectionCount]
	in.scanned = in.scanned[:commandCount]
	in.operators = in.operators[:commandCount]
	return isAccepted
}

func (in *Interpreter) interpretScanned(scanned *scannedCommand) {
	programIndex := scanned.firstWord + scanned.assignmentCount
	in.forEachAlternative(scanned.end-scanned.start, func() {
		if scanned.substitution.isPresent() {
			value := in.evaluateHeredocSubstitution(&scanned.substitution)
			in.words[scanned.substitution.wordIndex] = value
		}
		in.executePOSIX(&expandedCommand{
			Span:         in.sliceSource(scanned.start, scanned.end),
			assignments:  in.words[scanned.firstWord:programIndex],
			words:        in.words[programIndex:scanned.endWord:scanned.endWord],
			redirections: in.redirections[scanned.firstRedirection:scanned.endRedirection],
		})
	})
}

// scanList scans the whole text. Like every scan method, it reports false to reject the text.
func (s *scanner) scanList() bool {
	s.beginCommand()
	needsCommand := false // after &&, || or |
	for s.skipBlanks(); s.offset < len(s.text); s.skipBlanks() {
		if s.scanLiteralWords() {
			needsCommand = false
			continue
		}
		op, length := s.peekOperator()
		var ok bool
		switch {
		case s.text[s.offset] == '#':
			ok = s.skipComment()
		case length == 0:
			ok = s.scanToken()
			needsCommand = false
		default:
			ok = s.scanOperator(op, length)
			needsCommand = needsCommand || op.isConditional() || op == opPipe
		}
		if !ok {
			return false
		}
	}
	if needsCommand || s.heredocDelimiter != "" {
		return false
	}
	return s.command.end == 0 || s.endCommand(opSequence)
}

func (s *scanner) hasPrefix(prefix string) bool { return strings.HasPrefix(s.text[s.offset:], prefix) }

// skipBlanks skips spaces, tabs and line continuations.
func (s *scanner) skipBlanks() {
	for s.offset < len(s.text) {
		switch c := s.text[s.offset]; {
		case c == ' ' || c == '\t':
			s.offset++
		case c == '\\' && s.hasPrefix("\\\n") && s.heredocDelimiter == "":
			s.offset += 2
		default:
			return
		}
	}
}

func (s *scanner) skipComment() bool {
	comment, _, _ := strings.Cut(s.text[s.offset:], "\n")
	s.offset += len(comment)
	return !strings.HasSuffix(comment, `\`)
}

// peekOperator returns the control operator at the offset. Its length is 0 if there is none.
func (s *scanner) peekOperator() (op controlOperator, length int) {
	switch c := s.text[s.offset]; {
	case c == '\n' || c == ';':
		return opSequence, 1
	case c != '&' && c != '|' || s.hasPrefix("&>"):
		return opSequence, 0
	case s.hasPrefix("&&"):
		return opAnd, 2
	case s.hasPrefix("||"):
		return opOr, 2
	case c == '|':
		return opPipe, 1
	}
	return opBackground, 1
}

func (s *scanner) scanOperator(op controlOperator, length int) bool {
	isNewline := s.text[s.offset] == '\n'
	s.offset += length
	if !isNewline {
		return s.endCommand(op)
	}
	return (s.command.end == 0 || s.endCommand(op)) && s.scanPendingHeredoc()
}

func (s *scanner) beginCommand() {
	s.command = scannedCommand{firstWord: len(s.words), firstRedirection: len(s.redirections)}
}

// hasProgram reports whether the current command has a word that is not an assignment.
func (s *scanner) hasProgram() bool {
	return len(s.words) > s.command.firstWord+s.command.assignmentCount
}

func (s *scanner) endCommand(op controlOperator) bool {
	if !s.hasProgram() || isReservedByParser(s.words[s.command.firstWord+s.command.assignmentCount].Text) {
		return false
	}
	s.command.endWord = len(s.words)
	s.command.endRedirection = len(s.redirections)
	s.scanned = doubling.Append(s.scanned, s.command)
	s.operators = append(s.operators, op)
	s.beginCommand()
	return true
}

// isReservedByParser reports whether the parser may treat word specially as the first word of a command.
func isReservedByParser(word string) bool {
	switch word {
	case "if", "then", "elif", "else", "fi", "for", "select", "while", "until", "do", "done", "case", "esac", "in",
		"function", "time", "coproc", "!", "[[", "]]", "{}", "let", "declare", "typeset", "local", "export", "readonly", "nameref":
		return true
	}
	for _, c := range []byte(word) {
		if c == '=' || c == '[' {
			return word != "["
		}
	}
	return false
}

// scanToken scans one word or redirect.
func (s *scanner) scanToken() (ok bool) {
	if s.command.end == 0 {
		s.command.start = s.offset
	}
	switch rest := s.text[s.offset:]; {
	case isDigit(rest[0]) && startsWithAny(rest[1:], "<>"):
		s.offset++
		ok = s.scanRedirect(rest[:1])
	case byteClasses[rest[0]] == classDelimiter:
		ok = s.scanRedirect("")
	case s.hasPrefix(heredocSubstitutionPrefix):
		ok = s.scanHeredocSubstitution()
	default:
		ok = s.scanArgument()
	}
	s.command.end = s.offset
	return ok
}

// scanArgument scans a word of the command, or an assignment in front of it.
func (s *scanner) scanArgument() bool {
	start := s.offset
	word, ok := s.scanWord()
	if !s.hasProgram() {
		if _, _, isAssignment := SplitAssignment(Word{Text: s.text[start:s.offset]}); isAssignment {
			s.command.assignmentCount++
			word.Flags &^= Glob
		}
	}
	s.words = doubling.Append(s.words, word)
	return ok
}

func (s *scanner) scanRedirect(descriptor string) bool {
	start := s.offset
	for startsWithAny(s.text[s.offset:], "<>&") {
		s.offset++
	}
	operator := s.text[start:s.offset]
	s.skipBlanks()
	start = s.offset
	target, ok := s.scanWord()
	rawTarget := s.text[start:s.offset]
	if !ok || rawTarget == "" || rawTarget[0] == '#' || !s.hasProgram() {
		return false
	}
	var kind redirectionKind
	switch operator {
	case "<":
		kind = readsFile
	case ">":
		kind = writesFile
	case ">>":
		kind = appendsToFile
	case ">&":
		kind = duplicatesOutput
	case "<<":
		return descriptor == "" && s.beginHeredoc(rawTarget)
	default:
		return false
	}
	s.redirections = append(s.redirections, redirection{kind, descriptor, target})
	return true
}
