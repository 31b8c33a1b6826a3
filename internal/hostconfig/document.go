package hostconfig

import (
	"bytes"
	"fmt"
	"slices"
	"strings"

	"github.com/tailscale/hujson"

	"github.com/permission/permission/internal/userfile"
)

// A node is a JSON value that can be edited without changing the text around it.
type node struct {
	*hujson.Value
	depth      int
	indentUnit string
}

// readDocument parses the file at path, which must contain an object. A missing or empty file is an empty one.
func readDocument(path string) (node, error) {
	text, err := readOptionalFile(path)
	if err != nil {
		return node{}, err
	}
	parsed, err := userfile.ParseJSON(text)
	if err != nil {
		return node{}, fmt.Errorf("%s: %w", path, err)
	}
	object, isObject := parsed.Root.Value.(*hujson.Object)
	if !isObject {
		return node{}, fmt.Errorf("%s: expected a JSON object", path)
	}
	root := node{Value: &parsed.Root, indentUnit: "  "}
	if parsed.IsEmpty {
		root.AfterExtra = hujson.Extra("\n")
	}
	if len(object.Members) > 0 {
		_, indent, _ := bytes.CutLast(object.Members[0].Name.BeforeExtra, []byte("\n"))
		if len(indent) > 0 && hujson.Extra(indent).IsStandard() {
			root.indentUnit = string(indent)
		}
	}
	return root, nil
}

func (n node) exists() bool { return n.Value != nil && !userfile.IsNull(*n.Value) }

func (n node) isKind(kind hujson.Kind) bool { return n.exists() && n.Value.Value.Kind() == kind }

func (n node) wrapChild(value *hujson.Value) node {
	return node{Value: value, depth: n.depth + 1, indentUnit: n.indentUnit}
}

// getText returns the text of a string, the JSON text of any other literal, or "".
func (n node) getText() string {
	if !n.exists() {
		return ""
	}
	if literal, isLiteral := n.Value.Value.(hujson.Literal); isLiteral {
		return literal.String()
	}
	return ""
}

// listElements returns nothing unless n is an array.
func (n node) listElements() []node {
	if !n.isKind('[') {
		return nil
	}
	array := n.Value.Value.(*hujson.Array)
	elements := make([]node, len(array.Elements))
	for i := range array.Elements {
		elements[i] = n.wrapChild(&array.Elements[i])
	}
	return elements
}

// findMemberIndex returns the index of the last member named key, which is the one that hosts use, or -1.
func (n node) findMemberIndex(key string) int {
	if !n.isKind('{') {
		return -1
	}
	for index, member := range slices.Backward(n.Value.Value.(*hujson.Object).Members) {
		if userfile.DecodeString(member.Name) == key {
			return index
		}
	}
	return -1
}

// getMember returns a node that does not exist if n has no such member.
func (n node) getMember(key string) node {
	index := n.findMemberIndex(key)
	if index < 0 {
		return node{}
	}
	return n.wrapChild(&n.Value.Value.(*hujson.Object).Members[index].Value)
}

// setMember sets a member of the object n, and returns it.
func (n node) setMember(key string, value hujson.ValueTrimmed) node {
	if member := n.getMember(key); member.Value != nil {
		member.Value.Value = value
		return member
	}
	object := n.Value.Value.(*hujson.Object)
	member := hujson.ObjectMember{
		Name:  hujson.Value{BeforeExtra: n.openLine(&object.AfterExtra), Value: hujson.String(key)},
		Value: hujson.Value{BeforeExtra: hujson.Extra(" "), Value: value},
	}
	object.Members = append(object.Members, member)
	return n.getMember(key)
}

// ensureMember returns the member key of the object n, after setting it to
// empty if it is missing. A member of another kind than empty is an error.
func (n node) ensureMember(key string, empty hujson.ValueTrimmed) (node, error) {
	member := n.getMember(key)
	if !member.exists() {
		return n.setMember(key, empty), nil
	}
	if !member.isKind(empty.Kind()) {
		return node{}, fmt.Errorf("%q has the wrong type; expected a value such as %s", key, hujson.Value{Value: empty})
	}
	return member, nil
}

// appendObject adds an empty object to the array n, and returns it.
func (n node) appendObject() node {
	array := n.Value.Value.(*hujson.Array)
	array.Elements = append(array.Elements, hujson.Value{BeforeExtra: n.openLine(&array.AfterExtra), Value: &hujson.Object{}})
	return n.wrapChild(&array.Elements[len(array.Elements)-1])
}

// openLine returns the text to put before a new last entry of n. It takes the
// comments from tail, the text before the closing bracket, since they belong to the entries above.
func (n node) openLine(tail *hujson.Extra) hujson.Extra {
	comments := trimTrailingSpace(*tail)
	*tail = hujson.Extra("\n" + strings.Repeat(n.indentUnit, n.depth))
	return slices.Concat(comments, *tail, []byte(n.indentUnit))
}

// removeElement removes an element of the array n, and keeps the comments before it.
func (n node) removeElement(index int) {
	array := n.Value.Value.(*hujson.Array)
	next := &array.AfterExtra
	if index+1 < len(array.Elements) {
		next = &array.Elements[index+1].BeforeExtra
	}
	prependComments(array.Elements[index].BeforeExtra, next)
	array.Elements = slices.Delete(array.Elements, index, index+1)
}

// removeMemberIfEmpty removes the member key of n if it is an array or object with neither entries nor comments.
func (n node) removeMemberIfEmpty(key string) {
	member := n.getMember(key)
	if !member.exists() {
		return
	}
	if content := string(bytes.Join(bytes.Fields(member.Pack()), nil)); content != "[]" && content != "{}" {
		return
	}
	object := n.Value.Value.(*hujson.Object)
	index := n.findMemberIndex(key)
	next := &object.AfterExtra
	if index+1 < len(object.Members) {
		next = &object.Members[index+1].Name.BeforeExtra
	}
	prependComments(object.Members[index].Name.BeforeExtra, next)
	object.Members = slices.Delete(object.Members, index, index+1)
}

func prependComments(source hujson.Extra, target *hujson.Extra) {
	if source.IsStandard() {
		return
	}
	if bytes.HasPrefix(*target, []byte("\n")) {
		source = trimTrailingSpace(source) // target ends a line comment
	}
	*target = slices.Concat(source, *target)
}

func trimTrailingSpace(extra hujson.Extra) hujson.Extra { return bytes.TrimRight(extra, " \t\n") }
