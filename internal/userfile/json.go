package userfile

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/tailscale/hujson"
)

// maxDepth keeps the parser, which recurses without a limit, from overflowing the stack.
const maxDepth = 64

// JSON is a parsed file that may contain comments and trailing commas.
type JSON struct {
	Root    hujson.Value
	IsEmpty bool // the text has only comments and white space, and Root is an empty object

	text           []byte
	newlineOffsets []int // built on the first call of Line
}

// ParseJSON parses text from [Read].
func ParseJSON(text []byte) (*JSON, error) {
	text = slices.Clip(text)
	if lastLine := text[bytes.LastIndexByte(text, '\n')+1:]; bytes.Contains(lastLine, []byte("//")) {
		text = append(text, '\n') // the parser requires a line comment to end in a newline
	}
	j := &JSON{IsEmpty: hujson.Extra(text).IsValid(), text: text}
	if j.IsEmpty {
		text = append(text, "{}"...)
	}
	if offset := findExcessNesting(text); offset >= 0 {
		return nil, fmt.Errorf("line %d: nested more than %d levels deep", j.findLine(offset), maxDepth)
	}
	root, err := hujson.Parse(text)
	if err != nil {
		return nil, errors.New(strings.TrimPrefix(err.Error(), "hujson: "))
	}
	j.Root = root
	return j, nil
}

// Line returns the line on which v starts, counted from 1.
func (j *JSON) Line(v hujson.Value) int { return j.findLine(v.StartOffset) }

func (j *JSON) findLine(offset int) int {
	if j.newlineOffsets == nil {
		j.newlineOffsets = []int{}
		for index, b := range j.text {
			if b == '\n' {
				j.newlineOffsets = append(j.newlineOffsets, index)
			}
		}
	}
	precedingLines, _ := slices.BinarySearch(j.newlineOffsets, offset)
	return precedingLines + 1
}

// findExcessNesting returns the offset of the first bracket past maxDepth, or -1.
func findExcessNesting(text []byte) int {
	if bytes.Count(text, []byte("["))+bytes.Count(text, []byte("{")) <= maxDepth {
		return -1
	}
	depth := 0
	for offset := 0; offset < len(text); offset += measureToken(text[offset:]) {
		switch text[offset] {
		case ']', '}':
			depth--
		case '[', '{':
			depth++
		}
		if depth > maxDepth {
			return offset
		}
	}
	return -1
}

// measureToken returns the length of the string or comment that starts text, or 1 if there is none.
func measureToken(text []byte) int {
	switch {
	case text[0] == '"':
		end := 1
		for end < len(text) && text[end] != '"' {
			if text[end] == '\\' {
				end++
			}
			end++
		}
		return end + 1
	case bytes.HasPrefix(text, []byte("//")):
		comment, _, _ := bytes.Cut(text, []byte("\n"))
		return len(comment)
	case bytes.HasPrefix(text, []byte("/*")):
		body, _, _ := bytes.Cut(text[2:], []byte("*/"))
		return len(body) + len("/**/")
	}
	return 1
}
