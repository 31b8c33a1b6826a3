package store

import (
	"bytes"
	"slices"

	"github.com/tailscale/hujson"

	"github.com/permission/permission/internal/userfile"
)

// rewrite edits a parsed file to have the content of f, and returns its text.
// Every comment is kept, even that of a removed rule: it may be the
// heading of the rules below it. (hujson's Patch would drop that one.)
func rewrite(tree hujson.Value, f *File) []byte {
	mergeValue(&tree, encode(f))
	tree.Format()
	return tree.Pack()
}

// An entry is an object's member, or a list's string, stored in Name.
type entry = hujson.ObjectMember

func mergeValue(old *hujson.Value, desired hujson.Value) {
	if old.Value.Kind() != desired.Value.Kind() {
		old.Value = desired.Value // old was null
		return
	}
	switch container := old.Value.(type) {
	case hujson.Literal:
		old.Value = desired.Value
	case *hujson.Object:
		members := sortByOldOrder(container.Members, desired.Value.(*hujson.Object).Members)
		container.Members = mergeEntries(container.Members, members, &container.AfterExtra)
	case *hujson.Array:
		merged := mergeEntries(listEntries(container), listEntries(desired.Value.(*hujson.Array)), &container.AfterExtra)
		container.Elements = nil
		for _, e := range merged {
			container.Elements = append(container.Elements, e.Name)
		}
	}
}

// mergeEntries returns the desired entries, reusing the old ones that are in the
// same order. tail is the text before the closing bracket.
//
// The text before an entry begins on the line of the one above, so it contains
// that one's comment:
//
//	"a", // on a      <- the BeforeExtra of "b" starts after the comma
//	// on b
//	"b",
func mergeEntries(old, desired []entry, tail *hujson.Extra) []entry {
	remaining := map[string]int{} // how often each key occurs in what is left of old
	for _, e := range old {
		remaining[getKey(e)]++
	}
	var merged []entry
	var pendingComments hujson.Extra // comments of dropped entries, waiting for the next line
	popOld := func() entry {
		e := old[0]
		old = old[1:]
		remaining[getKey(e)]--
		return e
	}
	for _, e := range desired {
		for remaining[getKey(e)] > 0 && getKey(old[0]) != getKey(e) {
			pendingComments = appendComments(pendingComments, popOld())
		}
		switch {
		case remaining[getKey(e)] > 0:
			kept := popOld()
			if kept.Value.Value != nil {
				mergeValue(&kept.Value, e.Value)
			}
			e = kept
		case len(old) == 0:
			pendingComments = appendComment(pendingComments, *tail)
			*tail = nil
		default:
			pendingComments = appendComment(pendingComments, old[0].Name.BeforeExtra)
			old[0].Name.BeforeExtra = nil
		}
		e.Name.BeforeExtra = prependComments(pendingComments, e.Name.BeforeExtra)
		pendingComments = nil
		merged = append(merged, e)
	}
	for _, e := range old {
		pendingComments = appendComments(pendingComments, e)
	}
	*tail = prependComments(pendingComments, *tail)
	return merged
}

// sortByOldOrder sorts desired members into the order that the file's author chose.
// New ones go last, except the version, which goes first.
func sortByOldOrder(old, desired []entry) []entry {
	indexByKey := map[string]int{"version": -1}
	for i, e := range old {
		indexByKey[getKey(e)] = i
	}
	getRank := func(e entry) int {
		if i, ok := indexByKey[getKey(e)]; ok {
			return i
		}
		return len(old)
	}
	slices.SortStableFunc(desired, func(a, b entry) int { return getRank(a) - getRank(b) })
	return desired
}

func getKey(e entry) string { return userfile.DecodeString(e.Name) }

func listEntries(list *hujson.Array) []entry {
	all := make([]entry, len(list.Elements))
	for i, element := range list.Elements {
		all[i].Name = element
	}
	return all
}

// appendComments appends every comment in and around e.
func appendComments(comments hujson.Extra, e entry) hujson.Extra {
	for _, v := range []hujson.Value{e.Name, e.Value} {
		comments = appendComment(comments, v.BeforeExtra)
		var inner []entry
		var tail hujson.Extra
		switch container := v.Value.(type) {
		case *hujson.Object:
			inner, tail = container.Members, container.AfterExtra
		case *hujson.Array:
			inner, tail = listEntries(container), container.AfterExtra
		}
		for _, e := range inner {
			comments = appendComments(comments, e)
		}
		comments = appendComment(appendComment(comments, tail), v.AfterExtra)
	}
	return comments
}

// appendComment appends extra unless it is only white space.
func appendComment(comments, extra hujson.Extra) hujson.Extra {
	if extra.IsStandard() {
		return comments
	}
	return append(comments, extra...)
}

// prependComments puts comments in front of extra, without a blank line between them.
func prependComments(comments, extra hujson.Extra) hujson.Extra {
	if len(comments) == 0 {
		return extra
	}
	return slices.Concat(bytes.TrimRight(comments, " \t\n"), []byte("\n"), bytes.TrimLeft(extra, " \t\n"))
}
