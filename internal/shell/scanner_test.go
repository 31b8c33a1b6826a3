package shell

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/permission/permission/internal/budget"
)

// An eventLog is a Handler that records every call in full.
type eventLog []string

func (l *eventLog) OnCommand(cmd *Command) Word {
	*l = append(*l, fmt.Sprintf("%#v words %v assignments %v redirects %v stdin %#v dir %q stdout %d",
		cmd.Span, cmd.Words, cmd.Assignments, cmd.Redirects, cmd.Stdin, cmd.Dir, cmd.Stdout))
	if len(cmd.Words) == 1 && cmd.Words[0].Text == "cat" && cmd.Stdin.Text != "" {
		return cmd.Stdin
	}
	return Word{Text: cmd.Text}
}

func (l *eventLog) OnAssignment(name string, value Word, at Span) {
	*l = append(*l, fmt.Sprintf("%q=%v at %v", name, value, at))
}

func (l *eventLog) OnProcessSubstitution(file, content Word) {
	*l = append(*l, fmt.Sprint(file, content))
}

func (l *eventLog) OnUnreadable(cause Cause, at Span) { *l = append(*l, fmt.Sprint(cause, at)) }

func (l *eventLog) LookupVariable(string) Word { return Unknown }

func newInterpreterWithSource(text string, log *eventLog) *Interpreter {
	in := &Interpreter{source: source{Span: Span{Text: text}}}
	in.Reset(log, new(budget.Budget), "")
	return in
}

// compareWithParser reports whether the scanner accepts text, and fails if its events differ from the parser's.
func compareWithParser(t *testing.T, text string) (isAccepted bool) {
	t.Helper()
	var scanned, parsed eventLog
	if !newInterpreterWithSource(text, &scanned).interpretWithScanner() {
		require.Empty(t, scanned, "the scanner reported commands before rejecting %q", text)
		return false
	}
	newInterpreterWithSource(text, &parsed).interpretWithParser()
	require.Equal(t, parsed, scanned, "%q", text)
	return true
}

var scannableTexts = []string{
	"ls", "git -C 'a b' log \"x\\\"y\" \\; | head -3 && cd x; ls *.go &", "A=1 B='2 3' make 2>&1 >>log </dev/null # note",
	"cat <<'EOF' > f\n$(x)\nEOF\nls", "find . -exec rm {} +", "a \\\n b ||\n c", "grep \"a$\" [ab] ~/x", "[ -f x ]",
	"git commit -m \"$(cat <<'EOF'\nSay $(why)\nEOF\n  )\" && ls",
}

func TestScannerAcceptsSimpleCommandLists(t *testing.T) {
	for _, text := range scannableTexts {
		assert.True(t, compareWithParser(t, text), text)
	}
}

var scannerTokens = []string{
	"a", "cd", "x=", "+=", "1", "2", "-", "cat", "if", "!", "time", "export", "read", " ", " ", " ", " ", "\t", "\n", "\\\n", "\\", "'", "'", "\"", "\"",
	";", "&", "&&", "|", "||", "<", ">", ">>", ">&", "<<", "<<'E'", "\nE\n", "#", "*", "[", "]", "{", "}", "{}", ",", "$", "~", "=", "@", "(", ")", "é",
	"\"$(cat <<'E'\n", "\nE\n)\"",
}

func TestScannerAgreesWithParser(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1)) //nolint:gosec // The test must be reproducible.
	acceptedCount := 0
	for range 100_000 {
		var text strings.Builder
		for range 1 + random.IntN(10) {
			text.WriteString(scannerTokens[random.IntN(len(scannerTokens))])
		}
		if compareWithParser(t, text.String()) {
			acceptedCount++
		}
	}
	assert.Greater(t, acceptedCount, 5_000)
}

func FuzzScannerAgreesWithParser(f *testing.F) {
	for _, text := range append(scannableTexts, strings.Join(scannerTokens, "")) {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) { compareWithParser(t, text) })
}
