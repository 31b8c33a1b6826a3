package userfile_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/permission/permission/internal/userfile"
)

func TestReadFromDecodes(t *testing.T) {
	for name, saved := range map[string]string{
		"UTF-8":             "é\nb",
		"UTF-8 with a mark": "\ufeffé\nb",
		"UTF-16LE":          "\xff\xfe\xe9\x00\n\x00b\x00",
		"UTF-16BE":          "\xfe\xff\x00\xe9\x00\n\x00b",
		"CRLF":              "é\r\nb",
		"CR":                "é\rb",
	} {
		text, err := userfile.ReadFrom(strings.NewReader(saved), 1)
		require.NoError(t, err, name)
		assert.Equal(t, "é\nb", string(text), name)
	}
}

func TestReadFromRejectsInvalidText(t *testing.T) {
	for saved, cause := range map[string]string{
		"a\ncaf\xe9":                 "line 2: not UTF-8",
		"\ufeffcaf\xe9":              "line 1: not UTF-8",
		"a\x00b\x00":                 "line 1: not UTF-8",
		strings.Repeat(" ", 1<<20+1): "larger than the limit of 1 MiB",
	} {
		_, err := userfile.ReadFrom(strings.NewReader(saved), 1)
		assert.ErrorContains(t, err, cause)
	}
}

func TestParseJSONLimitsDepth(t *testing.T) {
	brackets := strings.Repeat("[", 100)
	for text, refused := range map[string]bool{
		strings.Repeat("[", 8<<20):    true,
		`["\\",` + brackets:           true,
		`[/*"*/` + brackets:           true,
		"[//\"\n" + brackets:          true,
		strings.Repeat(`["]",`, 100):  true,
		`"\"` + brackets + `"`:        false,
		"/*/" + brackets + "*/ 1":     false,
		"1 //" + brackets:             false,
		"// only comments" + brackets: false,
	} {
		_, err := userfile.ParseJSON([]byte(text))
		if refused {
			assert.ErrorContains(t, err, "nested more than 64 levels")
		} else {
			assert.NoError(t, err)
		}
	}
}

func readAllLines(t *testing.T, content string) ([]string, error) {
	t.Helper()
	path := filepath.Join(t.TempDir(), "lines.txt")
	require.NoError(t, os.WriteFile(path, []byte(content), 0o600))
	var lines []string
	for line, err := range userfile.ReadLines(path, 1) {
		if err != nil {
			return lines, err
		}
		lines = append(lines, string(line.Text))
		assert.Len(t, lines, line.Number)
	}
	return lines, nil
}

func TestReadLinesSplitsAtEveryLineEnd(t *testing.T) {
	long := strings.Repeat("x", 4095) // its CRLF spans two reads
	for content, expected := range map[string][]string{
		"":                            nil,
		"a\nb\r\n\nc\r\rd\r":          {"a", "b", "", "c", "", "d"},
		"\xff\xfe\xe9\x00\n\x00b\x00": {"é", "b"},
		long + "\r\n" + long + long:   {long, long + long},
	} {
		lines, err := readAllLines(t, content)
		require.NoError(t, err)
		assert.Equal(t, expected, lines)
	}
}

func TestReadLinesRejectsInvalidLines(t *testing.T) {
	for content, cause := range map[string]string{
		"a\ncaf\xe9":                         "lines.txt: line 2: not UTF-8",
		"a\n" + strings.Repeat("x", 1<<20+1): "lines.txt: line 2: longer than the limit of 1 MiB",
	} {
		lines, err := readAllLines(t, content)
		require.ErrorContains(t, err, cause)
		assert.Equal(t, []string{"a"}, lines)
	}
}
