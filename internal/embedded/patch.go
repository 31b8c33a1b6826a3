package embedded

import (
	"strconv"
	"strings"
)

const nullDevice = "/dev/null"

// patchHeaders are the lines of git's and Codex's patch formats that name a file by themselves.
var patchHeaders = []struct {
	prefix    string
	operation FileOperation
}{
	{"rename from ", Delete}, {"rename to ", Write}, {"rename old ", Delete}, {"rename new ", Write},
	{"copy from ", Read}, {"copy to ", Write},
	{"*** Add File:", Write}, {"*** Update File:", Write}, {"*** Delete File:", Delete}, {"*** Move to:", Write},
}

// A patchScanner finds the files that a unified diff, a context diff or a Codex patch changes.
type patchScanner struct {
	effects Effects
	// The names in the headers since the last hunk. They count once a hunk follows, because
	// a removed line that starts with "-- " looks like a header.
	oldName, newName, indexName string
	gitName                     string // from the last "diff --git" line
	remainingLineCount          int    // of the current hunk, counting an unchanged line twice
}

func scanPatch(patch string) Effects {
	var s patchScanner
	for line := range strings.Lines(trimByteOrderMark(patch)) {
		s.scanLine(strings.TrimRight(line, "\r\n"))
	}
	return s.effects
}

func (s *patchScanner) scanLine(line string) {
	if s.remainingLineCount > 0 && (line == "" || line[0] == ' ') {
		s.remainingLineCount -= 2
		s.oldName, s.newName = "", ""
		return
	}
	s.remainingLineCount--
	input := cursor{strings.TrimLeft(line, blanks)}
	for _, header := range patchHeaders {
		if input.skipPrefix(header.prefix) {
			s.effects.addFile(parsePatchName(input.rest), header.operation, true)
			return
		}
	}
	switch {
	case input.skipPrefix("@@ -"):
		s.addHeaderNames()
		s.remainingLineCount = countHunkLines(input.rest)
	case input.hasPrefix("********"):
		s.addHeaderNames()
	case input.skipPrefix("diff --git "):
		s.gitName = parseGitHeaderName(input.rest)
	case input.hasPrefix("deleted file mode "):
		s.addDiffName(s.gitName, Delete)
	case input.hasPrefix("new file mode "), input.hasPrefix("new mode "), input.hasPrefix("GIT binary patch"):
		s.addDiffName(s.gitName, Write)
	case input.skipPrefix("Index: "):
		s.indexName = parsePatchName(input.rest)
	case input.skipPrefix("--- "), input.skipPrefix("+++ "), input.skipPrefix("*** "):
		s.oldName = s.newName
		s.newName = parsePatchName(input.rest)
		return
	}
	if s.remainingLineCount >= 0 {
		s.oldName, s.newName = "", ""
	}
}

// addHeaderNames records the files that the headers before a hunk name.
func (s *patchScanner) addHeaderNames() {
	operation := Write
	if s.newName == nullDevice {
		operation = Delete
	}
	for _, name := range []string{s.oldName, s.newName, s.indexName} {
		s.addDiffName(name, operation)
	}
	s.oldName, s.newName, s.indexName = "", "", ""
}

// addDiffName records name without its "a/" or "b/" prefix. Any other first directory may be a prefix too.
func (s *patchScanner) addDiffName(name string, operation FileOperation) {
	s.gitName = ""
	prefix, rest, _ := strings.Cut(name, "/")
	switch {
	case name == nullDevice:
	case rest != "" && isOneOf(prefix, "a", "b"):
		s.effects.addFile(rest, operation, true)
	default:
		s.effects.addFile(name, operation, true)
		s.effects.addFile(rest, operation, false)
	}
}

// parsePatchName returns the file name in a header, without quotes or a time stamp.
func parsePatchName(text string) string {
	text = strings.TrimSpace(text)
	if quoted, err := strconv.QuotedPrefix(text); err == nil && text[0] == '"' {
		return decodeEscapes(quoted[1 : len(quoted)-1])
	}
	name, _, _ := strings.Cut(text, "\t")
	return name
}

// parseGitHeaderName returns the second name in "a/NAME b/NAME". The names may contain spaces.
func parseGitHeaderName(names string) string {
	if strings.Count(names, " ") == 1 {
		_, name, _ := strings.Cut(names, " ")
		return parsePatchName(name)
	}
	return parsePatchName(names[len(names)/2:])
}

// countHunkLines returns the sum of the old and new line counts in "1,2 +3,4 @@".
func countHunkLines(ranges string) int {
	total := 0
	ranges, _, _ = strings.Cut(ranges, "@")
	for lineRange := range strings.FieldsSeq(ranges) {
		_, countText, _ := strings.Cut(lineRange, ",")
		count, err := strconv.Atoi(countText)
		if err != nil {
			count = 1
		}
		total += count
	}
	return total
}
