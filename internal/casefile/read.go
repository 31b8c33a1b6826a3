package casefile

import (
	"bytes"
	"cmp"
	"encoding/json/jsontext"
	"encoding/json/v2"
	"errors"
	"fmt"
	"iter"
	"path"
	"strings"

	"github.com/permission/permission"
	"github.com/permission/permission/internal/userfile"
)

const maxLineMiB = 16

// Stream yields the cases of a file one at a time, in constant memory. It skips
// blank lines, and lines that start with "#" or "//". An error ends the sequence.
func Stream(path string) iter.Seq2[Case, error] {
	return func(yield func(Case, error) bool) {
		for line, err := range userfile.ReadLines(path, maxLineMiB) {
			if err != nil {
				yield(Case{}, err)
				return
			}
			text := bytes.TrimSpace(line.Text)
			if len(text) == 0 || text[0] == '#' || bytes.HasPrefix(text, []byte("//")) {
				continue
			}
			c, err := parseRow(text)
			if err != nil {
				yield(Case{}, fmt.Errorf("%s: line %d: %w", path, line.Number, err))
				return
			}
			c.Line = line.Number
			if !yield(c, nil) {
				return
			}
		}
	}
}

// Read returns all the cases that [Stream] yields.
func Read(path string) ([]Case, error) {
	var cases []Case
	for c, err := range Stream(path) {
		if err != nil {
			return nil, err
		}
		cases = append(cases, c)
	}
	return cases, nil
}

// A row is the JSON form of a Case. Its own fields shadow those of the Case.
type row struct {
	Case
	Command       *string        `json:"command"` // a blank command is a valid request
	Global        jsontext.Value `json:"global"`
	Board         jsontext.Value `json:"board"`
	ExpectedAlias string         `json:"expected"`
}

var (
	rowOptions = json.JoinOptions(json.MatchCaseInsensitiveNames(true), jsontext.AllowInvalidUTF8(true))
	// A row may have extra keys, but an unknown key in its settings would be a lost rule.
	settingsOptions = json.JoinOptions(rowOptions, json.RejectUnknownMembers(true))
)

func parseRow(text []byte) (Case, error) {
	var r row
	if err := json.Unmarshal(text, &r, rowOptions); err != nil {
		return Case{}, fmt.Errorf("expected one JSON object with the fields of a case: %w", err)
	}
	if r.Command == nil && r.Argv == nil && r.Tool == "" {
		return Case{}, errors.New(`a case needs "command", "argv" or "tool"`)
	}
	if r.Expected != "" && r.ExpectedAlias != "" {
		return Case{}, errors.New(`a case has either "want" or "expected", not both`)
	}
	c := r.Case
	c.Command = *cmp.Or(r.Command, new(""))
	c.Expected = cmp.Or(r.Expected, r.ExpectedAlias)
	return c, errors.Join(
		decodeSettings("global", r.Global, &c.Global),
		decodeSettings("board", r.Board, &c.Board),
		validateExpected(c.Expected),
		validateFiles(c),
	)
}

func decodeSettings[T permission.Settings | permission.BoardSettings](key string, value jsontext.Value, target **T) error {
	if value == nil {
		return nil
	}
	if err := json.Unmarshal(value, target, settingsOptions); err != nil {
		return fmt.Errorf("invalid %q: %w", key, err)
	}
	return nil
}

func validateExpected(expected string) error {
	if expected == "" || expected == expectError {
		return nil
	}
	for name := range strings.SplitSeq(expected, "|") {
		if new(permission.Level).UnmarshalText([]byte(name)) != nil {
			return fmt.Errorf(`invalid "want" %q: expected allow, ask or deny, several of them joined by "|", or error`, expected)
		}
	}
	return nil
}

func validateFiles(c Case) error {
	for name := range c.Files {
		if !path.IsAbs(name) && !path.IsAbs(c.Dir) {
			return fmt.Errorf(`the relative path %q in "files" needs an absolute "dir"`, name)
		}
	}
	return nil
}
