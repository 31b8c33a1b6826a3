// Package userfile reads text and JSON in the forms that text editors save.
package userfile

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"slices"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Read returns the text of the file at path, as [ReadFrom] does.
// Its errors name the file.
func Read(path string, limitMiB int64) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	var size int64
	if info, err := file.Stat(); err == nil {
		size = info.Size()
	}
	text, err := readText(file, size, limitMiB)
	return text, addPath(path, err)
}

// ReadFrom returns the text in r as UTF-8 with "\n" line ends. It accepts
// UTF-8, and UTF-16 with a byte-order mark. Any other encoding is an error,
// because a wrong guess could change a rule.
func ReadFrom(r io.Reader, limitMiB int64) ([]byte, error) { return readText(r, 0, limitMiB) }

func readText(r io.Reader, sizeHint, limitMiB int64) ([]byte, error) {
	limit := limitMiB << 20
	data := bytes.NewBuffer(make([]byte, 0, min(sizeHint, limit)+bytes.MinRead))
	size, err := data.ReadFrom(io.LimitReader(r, limit+1))
	if err != nil {
		return nil, err
	}
	if size > limit {
		return nil, fmt.Errorf("larger than the limit of %d MiB", limitMiB)
	}
	text, _, err := transform.Bytes(newDecoder(), data.Bytes())
	if err != nil {
		return nil, err
	}
	if bytes.IndexByte(text, '\r') >= 0 {
		text = bytes.ReplaceAll(text, []byte("\r\n"), []byte("\n"))
		text = bytes.ReplaceAll(text, []byte("\r"), []byte("\n"))
	}
	if isInvalidText(text) {
		return nil, newEncodingError(slices.IndexFunc(bytes.Split(text, []byte("\n")), isInvalidText) + 1)
	}
	return text, nil
}

func newDecoder() transform.Transformer { return unicode.BOMOverride(transform.Nop) }

func isInvalidText(text []byte) bool { return !utf8.Valid(text) || bytes.IndexByte(text, 0) >= 0 }

func newEncodingError(lineNumber int) error {
	return fmt.Errorf("line %d: not UTF-8 text; save the file with the encoding UTF-8", lineNumber)
}

// addPath prefixes err with path, unless err is nil or already names a path.
func addPath(path string, err error) error {
	if _, hasPath := errors.AsType[*fs.PathError](err); err == nil || hasPath {
		return err
	}
	return fmt.Errorf("%s: %w", path, err)
}
