package store

import (
	"maps"
	"slices"

	"github.com/tailscale/hujson"

	"github.com/permission/permission"
)

// encode returns f as a JSON tree with one entry per line. Every group includes
// all three levels, to show people where a rule goes.
func encode(f *File) hujson.Value {
	root := &hujson.Object{}
	addMember(root, "version", hujson.Int(formatVersion))
	addGroups(root, f, Global)
	if f.Baseline != nil {
		addMember(root, "baseline", encodeList(f.Baseline))
	}
	if len(f.DisabledDangers) > 0 {
		addMember(root, "disabledDangers", encodeList(f.DisabledDangers))
	}
	if len(f.Boards) > 0 {
		boards := &hujson.Object{}
		for _, name := range f.BoardNames() {
			board := &hujson.Object{}
			addGroups(board, f, name)
			addMember(boards, name, board)
		}
		addMember(root, "boards", boards)
	}
	return hujson.Value{Value: root}
}

func addGroups(parent *hujson.Object, f *File, board string) {
	for _, group := range groups {
		if rules := f.Rules(board, group); rules != nil {
			addMember(parent, string(group), encodeRules(*rules))
		}
	}
}

func encodeRules(rules permission.Rules) *hujson.Object {
	object := &hujson.Object{}
	addMember(object, "allow", encodeList(rules.Allow))
	addMember(object, "ask", encodeList(rules.Ask))
	addMember(object, "deny", encodeList(rules.Deny))
	if len(rules.Messages) > 0 {
		messages := &hujson.Object{}
		for _, rule := range slices.Sorted(maps.Keys(rules.Messages)) {
			addMember(messages, rule, hujson.String(rules.Messages[rule]))
		}
		addMember(object, "messages", messages)
	}
	return object
}

func encodeList(list []string) *hujson.Array {
	array := &hujson.Array{}
	for _, rule := range list {
		array.Elements = append(array.Elements, newStringLine(rule))
	}
	return array
}

func addMember(object *hujson.Object, key string, value hujson.ValueTrimmed) {
	object.Members = append(object.Members, hujson.ObjectMember{Name: newStringLine(key), Value: hujson.Value{Value: value}})
}

func newStringLine(s string) hujson.Value {
	return hujson.Value{BeforeExtra: hujson.Extra("\n"), Value: hujson.String(s)}
}
