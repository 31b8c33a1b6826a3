package shell

import "strings"

// beginHeredoc records a here-document whose delimiter is written as quotedDelimiter.
func (s *scanner) beginHeredoc(quotedDelimiter string) bool {
	delimiter, isOpened := strings.CutPrefix(quotedDelimiter, "'")
	delimiter, isClosed := strings.CutSuffix(delimiter, "'")
	if !isOpened || !isClosed || !isName(delimiter) || s.heredocDelimiter != "" {
		return false
	}
	s.heredocDelimiter = delimiter
	s.heredocRedirection = len(s.redirections)
	s.redirections = append(s.redirections, redirection{kind: providesText})
	return true
}

// scanPendingHeredoc scans the body of the here-document that starts on this line, if any.
func (s *scanner) scanPendingHeredoc() bool {
	if s.heredocDelimiter == "" {
		return true
	}
	body, ok := s.scanHeredocBody(s.heredocDelimiter)
	s.redirections[s.heredocRedirection].target = Word{Text: body}
	s.heredocDelimiter = ""
	return ok
}

// scanHeredocBody scans past the first line that starts with delimiter, and returns
// the lines before it. That line must consist of the delimiter alone.
func (s *scanner) scanHeredocBody(delimiter string) (body string, ok bool) {
	start := s.offset
	for line := range strings.Lines(s.text[start:]) {
		body = s.text[start:s.offset]
		s.offset += len(line)
		if suffix, found := strings.CutPrefix(line, delimiter); found {
			return body, suffix == "" || suffix == "\n"
		}
	}
	return "", false
}

// A heredocSubstitution is a word of the form "$(cat <<'EOF' …)".
type heredocSubstitution struct {
	wordIndex  int // in Interpreter.words
	start, end int // the offsets of the cat command
	body       string
}

const heredocSubstitutionPrefix = `"$(cat <<'`

var catCommand = []Word{{Text: "cat"}}

func (h *heredocSubstitution) isPresent() bool { return h.end > 0 }

func (s *scanner) scanHeredocSubstitution() bool {
	if !s.hasProgram() || s.command.substitution.isPresent() || s.heredocDelimiter != "" {
		return false
	}
	start := s.offset + len(`"$(`)
	s.offset += len(heredocSubstitutionPrefix)
	delimiter := s.text[s.offset : s.offset+measureName(s.text[s.offset:])]
	s.offset += len(delimiter)
	if delimiter == "" || !s.hasPrefix("'\n") {
		return false
	}
	end := s.offset + len("'")
	s.offset += len("'\n")
	body, ok := s.scanHeredocBody(delimiter)
	s.skipBlanks()
	if !ok || !s.hasPrefix(`)"`) {
		return false
	}
	s.offset += len(`)"`)
	s.command.substitution = heredocSubstitution{len(s.words), start, end, body}
	s.words = append(s.words, Word{})
	return s.offset == len(s.text) || startsWithAny(s.text[s.offset:], whitespace+";&|")
}

func (in *Interpreter) evaluateHeredocSubstitution(h *heredocSubstitution) Word {
	at := in.sliceSource(h.start, h.end)
	return in.substituteCommand(at, func() {
		start := len(in.redirections)
		in.redirections = append(in.redirections, redirection{kind: providesText, target: Word{Text: h.body}})
		in.forEachAlternative(len(at.Text), func() {
			in.executePOSIX(&expandedCommand{Span: at, words: catCommand, redirections: in.redirections[start:]})
		})
		in.redirections = in.redirections[:start]
	})
}
