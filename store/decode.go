package store

import (
	"errors"
	"fmt"
	"iter"
	"slices"
	"strings"

	"github.com/tailscale/hujson"

	"github.com/permission/permission"
	"github.com/permission/permission/internal/userfile"
)

// formatVersion is the newest format that this package reads, and the one that it writes.
const formatVersion = 1

// errEmpty is the error for text without a JSON value, which is what a reader
// sees while an editor rewrites the file in place.
var errEmpty = errors.New("the file is empty or has only comments; write {} for no rules")

// decode reads a File from text. It is stricter than encoding/json, which would
// skip a misspelled key or keep only the last of two, and so lose a deny rule.
// With an error, the File contains what could be read.
func decode(text []byte) (*File, *userfile.JSON, error) {
	tree, err := userfile.ParseJSON(text)
	if err != nil {
		return &File{}, nil, err
	}
	if tree.IsEmpty {
		return &File{}, tree, errEmpty
	}
	d := decoder{userfile.Walker{JSON: tree}}
	if !d.RequireKind('{', tree.Root, "the file") || !d.checkVersion() {
		return &File{}, tree, d.Err()
	}
	file := d.decodeFile()
	return file, tree, d.Err()
}

type decoder struct{ userfile.Walker }

// checkVersion runs first, so that the keys of a newer format are not reported as errors.
func (d *decoder) checkVersion() bool {
	value := d.Root.Find("/version")
	if value == nil {
		return true
	}
	if !d.RequireKind('0', *value, "version") {
		return false
	}
	switch number := value.Value.(hujson.Literal); {
	case number.Float() == formatVersion:
		return true
	case number.Float() > formatVersion:
		d.Report(*value, fmt.Sprintf("version %s is newer than this program reads (%d); upgrade the program", number, formatVersion))
	default:
		d.Report(*value, fmt.Sprintf("there is no version %s; use %d", number, formatVersion))
	}
	return false
}

func (d *decoder) decodeFile() *File {
	var file File
	for key, value := range d.iterateFields(d.Root, "the file", "version", "commands", "tools", "baseline", "disabledDangers", "boards") {
		switch key {
		case "commands":
			file.Commands = d.decodeRules(value, Global, key)
		case "tools":
			file.Tools = d.decodeRules(value, Global, key)
		case "baseline":
			file.Baseline = d.DecodeStrings(value, key)
		case "disabledDangers":
			file.DisabledDangers = d.DecodeStrings(value, key)
		case "boards":
			file.Boards = d.decodeBoards(value)
		}
	}
	return &file
}

func (d *decoder) decodeBoards(object hujson.Value) map[string]permission.BoardSettings {
	boards := map[string]permission.BoardSettings{}
	for name, value := range d.Members(object, "boards") {
		if err := validateBoardName(name); err != nil {
			d.Report(value, err.Error())
			continue
		}
		var board permission.BoardSettings
		for key, rules := range d.iterateFields(value, fmt.Sprintf("board %q", name), "commands", "tools") {
			if !userfile.IsNull(rules) {
				*Group(key).selectRules(&board) = new(d.decodeRules(rules, name, key))
			}
		}
		boards[name] = board
	}
	return boards
}

func (d *decoder) decodeRules(object hujson.Value, board, group string) permission.Rules {
	var rules permission.Rules
	for key, value := range d.iterateFields(object, formatListName(board, group), "allow", "ask", "deny", "messages") {
		name := formatListName(board, group+"."+key)
		var level permission.Level
		if isLevel := level.UnmarshalText([]byte(key)) == nil; isLevel {
			*rules.At(level) = d.DecodeStrings(value, name)
		} else {
			rules.Messages = d.DecodeStringMap(value, name)
		}
	}
	return rules
}

// iterateFields yields the members of object, and reports any whose key is not in keys.
func (d *decoder) iterateFields(object hujson.Value, name string, keys ...string) iter.Seq2[string, hujson.Value] {
	return func(yield func(string, hujson.Value) bool) {
		for key, value := range d.Members(object, name) {
			if !slices.Contains(keys, key) {
				d.Report(value, fmt.Sprintf("unknown key %q in %s; the keys are %s", key, name, strings.Join(keys, ", ")))
			} else if !yield(key, value) {
				return
			}
		}
	}
}
