package main

import (
	"encoding/json"
	"fmt"
	"io"
	"os"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/term"

	"github.com/permission/permission"
)

// output prints for people or, with --json, for programs.
type output struct {
	stdout, stderr io.Writer
	isJSON         bool
	useColor       bool
	writeErr       error
}

// printResult prints result as JSON with --json, and otherwise calls printText.
func printResult[T any](o *output, result T, printText func()) error {
	if !o.isJSON {
		printText()
		return nil
	}
	encoder := json.NewEncoder(o.stdout)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(result)
}

// printLine prints one line. Whatever the arguments contain, it stays one line of plain text.
func (o *output) printLine(format string, args ...any) {
	o.writeText(escapeControlChars(fmt.Sprintf(format, args...)) + "\n")
}

// supportsColor reports whether file is a terminal whose user has not disabled colors.
func supportsColor(file *os.File) bool {
	return os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb" && term.IsTerminal(int(file.Fd()))
}

var colorCodes = map[permission.Level]string{permission.Allow: "32", permission.Ask: "33", permission.Deny: "31"}

// printLevelLine prints text after a column that shows a level.
func (o *output) printLevelLine(indent string, level permission.Level, text string) {
	column := fmt.Sprintf("%-5s", level)
	if o.useColor {
		column = "\x1b[" + colorCodes[level] + "m" + column + "\x1b[0m"
	}
	o.writeText(indent + column + "  " + escapeControlChars(text) + "\n")
}

func (o *output) writeText(s string) {
	if o.writeErr == nil {
		_, o.writeErr = io.WriteString(o.stdout, s)
	}
}

func (o *output) printError(message string) {
	for line := range strings.SplitSeq(strings.TrimSpace(message), "\n") {
		if trimmed := strings.TrimSpace(line); trimmed != "" {
			_, _ = fmt.Fprintln(o.stderr, "permission:", escapeControlChars(trimmed))
		}
	}
}

// escapeControlChars escapes what a terminal would act on or hide.
func escapeControlChars(s string) string {
	var b strings.Builder
	for len(s) > 0 {
		r, size := utf8.DecodeRuneInString(s)
		if unicode.IsPrint(r) && r != utf8.RuneError {
			b.WriteRune(r)
		} else {
			b.WriteString(strings.Trim(strconv.Quote(s[:size]), `"`))
		}
		s = s[size:]
	}
	return b.String()
}

// formatCount returns "1 rule" or "2 rules".
func formatCount(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprintf("%d %s", n, noun)
}

// ensureNonNil keeps an empty list from printing as null.
func ensureNonNil[T any](list []T) []T { return append([]T{}, list...) }
