package userfile

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"iter"
	"os"

	"golang.org/x/text/transform"
)

// A Line is one line of a file, without its terminator.
type Line struct {
	Number int    // counted from 1
	Text   []byte // valid until the next iteration
}

// ReadLines streams the lines of the file at path, decoded as [ReadFrom] does.
// Its memory use depends only on the longest line. An error ends the sequence.
func ReadLines(path string, lineLimitMiB int) iter.Seq2[Line, error] {
	return func(yield func(Line, error) bool) {
		err := scanLines(path, lineLimitMiB, func(line Line) bool { return yield(line, nil) })
		if err != nil {
			yield(Line{}, addPath(path, err))
		}
	}
}

func scanLines(path string, lineLimitMiB int, yield func(Line) bool) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	scanner := bufio.NewScanner(transform.NewReader(file, newDecoder()))
	scanner.Buffer(nil, lineLimitMiB<<20)
	scanner.Split(newLineSplitter())
	number := 1
	for ; scanner.Scan(); number++ {
		if isInvalidText(scanner.Bytes()) {
			return newEncodingError(number)
		}
		if !yield(Line{Number: number, Text: scanner.Bytes()}) {
			return nil
		}
	}
	if errors.Is(scanner.Err(), bufio.ErrTooLong) {
		return fmt.Errorf("line %d: longer than the limit of %d MiB", number, lineLimitMiB)
	}
	return scanner.Err()
}

// newLineSplitter returns a split function for lines that end in LF, CRLF or CR.
func newLineSplitter() bufio.SplitFunc {
	searched := 0 // bytes known to have no terminator; rescanning them would be quadratic
	return func(data []byte, atEOF bool) (advance int, line []byte, err error) {
		end := len(data)
		if index := bytes.IndexAny(data[searched:], "\r\n"); index >= 0 {
			end = searched + index
		}
		terminator := data[end:min(end+2, len(data))]
		isIncomplete := len(terminator) == 0 || string(terminator) == "\r"
		if len(data) == 0 || isIncomplete && !atEOF {
			searched = end
			return 0, nil, nil
		}
		searched = 0
		if string(terminator) == "\r\n" {
			return end + 2, data[:end], nil
		}
		return min(end+1, len(data)), data[:end], nil
	}
}
