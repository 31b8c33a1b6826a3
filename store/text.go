package store

import (
	"bytes"
	"errors"
	"fmt"
	"reflect"

	"github.com/permission/permission/internal/userfile"
)

const maxFileMiB = 16

// Parse decodes and compiles the text of a settings file, for a host that stores
// the text itself. The snapshot is never nil. With an error it allows nothing:
// the deny rules that could be read apply, and every other request asks.
func Parse(data []byte) (*Snapshot, error) {
	text, err := normalizeText(data)
	if err != nil {
		return (&Snapshot{file: &File{}}).newFailClosed(), err
	}
	snapshot, err := parseSnapshot(text)
	if err != nil {
		return snapshot.newFailClosed(), err
	}
	return snapshot, nil
}

// Edit is [Store.Update] without a file: it returns data with edit applied,
// keeping comments and key order. Empty data starts from no rules.
func Edit(data []byte, edit func(*File) error) ([]byte, error) {
	text, err := normalizeText(data)
	if err != nil {
		return nil, err
	}
	return editText(text, edit, func(err error) error { return err })
}

// Encode returns f as the text of a settings file.
func Encode(f *File) []byte {
	tree := encode(f)
	tree.Format()
	return tree.Pack()
}

// UnmarshalJSON decodes f strictly: an unknown or repeated key is an error, and
// leaves f unchanged. Rules are validated by [NewSnapshot].
func (f *File) UnmarshalJSON(data []byte) error {
	decoded, err := decodeValue(data)
	if err != nil {
		return err
	}
	*f = *decoded
	return nil
}

func normalizeText(data []byte) ([]byte, error) {
	return userfile.ReadFrom(bytes.NewReader(data), maxFileMiB)
}

// editText returns text with edit applied, or text itself if edit changes
// nothing. wrapDecodeError adds the source of text to an error in it.
func editText(text []byte, edit func(*File) error, wrapDecodeError func(error) error) ([]byte, error) {
	// The tree aliases the decoded bytes, and formatting may overwrite them.
	previous, tree, err := decode(bytes.Clone(text))
	if err != nil && !errors.Is(err, errEmpty) {
		return nil, wrapDecodeError(err)
	}
	edited := previous.clone()
	if err := edit(edited); err != nil {
		return nil, err
	}
	if !tree.IsEmpty && reflect.DeepEqual(previous, edited) {
		return text, nil
	}
	_, invalid := compileFile(edited)
	if err := invalid.rejectNew(previous); err != nil {
		return nil, err
	}
	result := rewrite(tree.Root, edited)
	if len(result) > maxFileMiB<<20 {
		return nil, fmt.Errorf("the settings would be larger than the limit of %d MiB", maxFileMiB)
	}
	// A caller can set fields that the decoder rejects, such as a blank board name.
	if _, err := decodeValue(result); err != nil {
		return nil, err
	}
	return result, nil
}
