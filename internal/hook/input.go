package hook

import (
	"encoding/json/jsontext"
	"fmt"
	"slices"
	"strings"
)

// An input is the arguments of a tool call. Its methods take a list of keys
// separated by spaces, and record a member of the wrong type in err.
type input struct {
	members map[string]jsontext.Value // nil unless the arguments are an object
	err     error
}

// decodeInput reads an object, or a string that contains one. Any other string is
// the text of a free-form tool, and becomes the member "input".
func decodeInput(value jsontext.Value) *input {
	object := value
	if text, err := decodeJSON[string](value); err == nil {
		object = jsontext.Value(text)
		if strings.Contains(text, "*** Begin Patch") && object.Kind() != '{' {
			return &input{members: map[string]jsontext.Value{"input": value}}
		}
	}
	members, err := decodeJSON[map[string]jsontext.Value](object)
	if err != nil {
		return &input{}
	}
	return &input{members: members}
}

// listStrings returns the values of keys, each of which is a string or an array of strings.
func (in *input) listStrings(keys string) []string {
	var all []string
	for key := range strings.FieldsSeq(keys) {
		values, err := decodeStrings(in.members[key])
		if err != nil {
			in.err = fmt.Errorf("tool_input.%s must be a string or an array of strings", key)
		}
		all = append(all, values...)
	}
	return all
}

func decodeStrings(value jsontext.Value) ([]string, error) {
	if len(value) == 0 {
		return nil, nil
	}
	if value.Kind() == '[' {
		return decodeJSON[[]string](value)
	}
	text, err := decodeJSON[string](value)
	if text == "" {
		return nil, err
	}
	return []string{text}, nil
}

// getString returns the first value of keys, or "".
func (in *input) getString(keys string) string {
	if values := in.listStrings(keys); len(values) > 0 {
		return values[0]
	}
	return ""
}

// getCommand returns the value of key: shell text if it is a string, or an argument vector if it is an array.
func (in *input) getCommand(key string) (text string, argv []string) {
	if in.members[key].Kind() == '[' {
		return "", in.listStrings(key)
	}
	return in.getString(key), nil
}

func (in *input) hasText(key string) bool {
	return slices.ContainsFunc(in.listStrings(key), func(value string) bool { return strings.TrimSpace(value) != "" })
}

func (in *input) isTrue(key string) bool {
	value, exists := in.members[key]
	return exists && value.Kind() != 'f' && value.Kind() != 'n'
}
