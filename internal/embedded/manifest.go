package embedded

import (
	"errors"
	"iter"
	"strings"
)

// ErrExpansionLimit is returned with a partial result when a manifest expands to far more than its own size.
var ErrExpansionLimit = errors.New("manifest expansion exceeds the limit")

const (
	// A manifest may cost this many steps, plus expansionStepsPerByte for each of its bytes.
	minExpansionSteps     = 4 << 20
	expansionStepsPerByte = 8
	// maxExpansionDepth bounds nested variables, includes and prerequisites.
	maxExpansionDepth = 64
)

// A Script is shell text that a manifest runs: a package script, or a line of a recipe.
type Script struct {
	File string // the manifest's name
	Name string // of the script, target or recipe; empty for text that runs when the manifest is loaded
	Line int    // counting from 1
	Text string
}

// A ReadFunc returns the text of the file name that a manifest includes, or "" if there is none.
type ReadFunc func(name string) string

// A stepCounter bounds the work of expanding one manifest.
type stepCounter struct {
	stepCount int
	byteCount int // of the manifest and the files that it includes
}

// consumeSteps charges count steps, and reports whether they may be done.
func (c *stepCounter) consumeSteps(count int) bool {
	c.stepCount += count
	return c.stepCount <= minExpansionSteps+expansionStepsPerByte*c.byteCount
}

// StepCount returns the work done so far, in steps that each cost about as much as reading a byte.
func (c *stepCounter) StepCount() int { return c.stepCount + c.byteCount }

// consumeAtDepth is like consumeSteps, but exceeds the limit at once if depth is too great.
func (c *stepCounter) consumeAtDepth(count, depth int) bool {
	if depth > maxExpansionDepth {
		count += minExpansionSteps + expansionStepsPerByte*c.byteCount
	}
	return c.consumeSteps(count)
}

func (c *stepCounter) getLimitError() error {
	if c.consumeSteps(0) {
		return nil
	}
	return ErrExpansionLimit
}

// NormalizeText returns the text of a file without a byte-order mark, and with LF for each CRLF.
func NormalizeText(text string) string {
	return strings.ReplaceAll(trimByteOrderMark(text), "\r\n", "\n")
}

// SplitLogicalLines yields each line of text with its number. A line that ends with a backslash includes the next.
func SplitLogicalLines(text string) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		number := 1
		for input := (cursor{text}); input.rest != ""; input.read(1) {
			line := input.readEscapedUntil("\n")
			if !yield(number, line) {
				return
			}
			number += 1 + strings.Count(line, "\n")
		}
	}
}

// joinScripts returns lines, which is not empty, as one script.
func joinScripts(lines []Script) Script {
	texts := make([]string, len(lines))
	for index, line := range lines {
		texts[index] = line.Text
	}
	joined := lines[0]
	joined.Text = strings.Join(texts, "\n")
	return joined
}
