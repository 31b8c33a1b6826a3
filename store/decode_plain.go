package store

import (
	"bytes"
	"encoding/json/v2"

	"github.com/permission/permission"
)

// minPlainDecodeBytes is the size below which the reflection setup of
// decodePlain costs a new process more time than it saves.
const minPlainDecodeBytes = 16 << 10

// decodeValue is decode for a caller that needs no syntax tree.
func decodeValue(text []byte) (*File, error) {
	if len(text) >= minPlainDecodeBytes {
		if file := decodePlain(text); file != nil {
			return file, nil
		}
	}
	file, _, err := decode(text)
	return file, err
}

// decodePlain is a fast path of decode, for valid settings in standard JSON. It
// returns nil for any other text, which decode then accepts or diagnoses.
func decodePlain(text []byte) *File {
	plain := struct {
		Version float64 `json:"version"`
		permission.Settings
		Boards map[string]permission.BoardSettings `json:"boards"`
	}{Version: formatVersion}
	if hasNull(text) {
		return nil
	}
	err := json.Unmarshal(text, &plain, json.RejectUnknownMembers(true))
	if err != nil || plain.Version != formatVersion {
		return nil
	}
	for name := range plain.Boards {
		if validateBoardName(name) != nil {
			return nil
		}
	}
	return &File{Settings: plain.Settings, Boards: plain.Boards}
}

// hasNull reports whether text may have a null, which json.Unmarshal would
// accept as a string. The one in a rule with /dev/null does not count.
func hasNull(text []byte) bool {
	return bytes.Count(text, []byte("null")) > bytes.Count(text, []byte("/null"))
}
