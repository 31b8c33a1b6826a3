package userfile

import (
	"bytes"
	"errors"
	"fmt"
	"iter"

	"github.com/tailscale/hujson"
)

// MaxProblems is the most errors to report for one file, so that the report stays readable.
const MaxProblems = 20

var kindNames = map[hujson.Kind]string{
	'n': "null", 'f': "false", 't': "true", '"': "a string", '0': "a number", '{': "an object", '[': "a list",
}

// A Walker reads values out of a [JSON] file and collects type errors, so
// that one pass reports them all, each with its line. It treats null as an absent
// object or list. A method's name parameter identifies the value in messages.
type Walker struct {
	*JSON
	problems []error
}

// Err returns the problems found so far, one a line.
func (w *Walker) Err() error { return errors.Join(w.problems...) }

// Report records a problem with v.
func (w *Walker) Report(v hujson.Value, problem string) {
	if len(w.problems) < MaxProblems {
		w.problems = append(w.problems, fmt.Errorf("line %d: %s", w.Line(v), problem))
	}
}

// RequireKind reports whether v is of the given kind, and records a problem if not.
func (w *Walker) RequireKind(kind hujson.Kind, v hujson.Value, name string) bool {
	actual := v.Value.Kind()
	if actual != kind {
		w.Report(v, fmt.Sprintf("%s must be %s, not %s", name, kindNames[kind], kindNames[actual]))
	}
	return actual == kind
}

// Members yields the keys and values of the object v. A repeated key is a
// problem, because keeping either value would lose the other.
func (w *Walker) Members(v hujson.Value, name string) iter.Seq2[string, hujson.Value] {
	return func(yield func(string, hujson.Value) bool) {
		if IsNull(v) || !w.RequireKind('{', v, name) {
			return
		}
		firstName := map[string]hujson.Value{}
		for _, member := range v.Value.(*hujson.Object).Members {
			key := DecodeString(member.Name)
			if first, repeated := firstName[key]; repeated {
				w.Report(member.Name, fmt.Sprintf("key %q in %s repeats line %d; merge the two", key, name, w.Line(first)))
				continue
			}
			firstName[key] = member.Name
			if !yield(key, member.Value) {
				return
			}
		}
	}
}

// DecodeStrings returns the list of strings v, which is nil only if v is not a list.
func (w *Walker) DecodeStrings(v hujson.Value, name string) []string {
	if IsNull(v) || !w.RequireKind('[', v, name) {
		return nil
	}
	elements := v.Value.(*hujson.Array).Elements
	list := make([]string, 0, len(elements))
	entryName := "each entry of " + name
	for _, element := range elements {
		if w.RequireKind('"', element, entryName) {
			list = append(list, DecodeString(element))
		}
	}
	return list
}

// DecodeStringMap returns the object of strings v, which is nil if v has no members.
func (w *Walker) DecodeStringMap(v hujson.Value, name string) map[string]string {
	values := map[string]string{}
	for key, value := range w.Members(v, name) {
		if w.RequireKind('"', value, "each value of "+name) {
			values[key] = DecodeString(value)
		}
	}
	if len(values) == 0 {
		return nil
	}
	return values
}

// IsNull reports whether v is null.
func IsNull(v hujson.Value) bool { return v.Value.Kind() == 'n' }

// DecodeString returns the text of the string v.
func DecodeString(v hujson.Value) string {
	literal := v.Value.(hujson.Literal)
	if bytes.IndexByte(literal, '\\') < 0 {
		return string(literal[1 : len(literal)-1]) // many times faster than decoding it
	}
	return literal.String()
}
