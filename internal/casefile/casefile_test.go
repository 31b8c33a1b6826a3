package casefile

import (
	"io/fs"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/permission/permission"
)

func writeCaseFile(t *testing.T, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "cases.jsonl")
	require.NoError(t, os.WriteFile(path, []byte(text), 0o600))
	return path
}

func TestReadKeepsRequestsAndLineNumbers(t *testing.T) {
	cases, err := Read(writeCaseFile(t, "\ufeff# notes\r\n\r\n"+
		`{"tool":"T","command":"c","shell":"sh","server":"s","reads":["r"],"writes":["w"],"url":"u","dir":"/d","workspace":"/w","why":"a note"}`+"\r\n"+
		`{"argv":["ls"],"expected":"allow","global":null}`+"\r"+
		`{"command":""}`))
	require.NoError(t, err)
	require.Len(t, cases, 3)
	assert.Equal(t, permission.Request{
		Tool: "T", Command: "c", Shell: "sh", Server: "s", Reads: []string{"r"}, Writes: []string{"w"}, URL: "u", Dir: "/d", Workspace: "/w",
	}, cases[0].Request())
	assert.Equal(t, Case{Argv: []string{"ls"}, Expected: "allow", Line: 4}, cases[1])
	assert.Equal(t, Case{Line: 5}, cases[2])
}

func TestFilesBecomeTheFileSystem(t *testing.T) {
	request := Case{Dir: "/src", Files: map[string]string{"./a.sh": "relative", "/etc/b": "absolute"}}.Request()
	for name, expected := range map[string]string{"src/a.sh": "relative", "etc/b": "absolute"} {
		content, err := fs.ReadFile(request.FS, name)
		require.NoError(t, err)
		assert.Equal(t, expected, string(content))
	}
}

func TestReadRejectsInvalidRows(t *testing.T) {
	for row, cause := range map[string]string{
		`{"command":"ls"`:                 "one JSON object",
		`["ls"]`:                          "one JSON object",
		`{"cmd":"ls"}`:                    `needs "command", "argv" or "tool"`,
		`{"command":7}`:                   "/command",
		`{"command":"a","command":"b"}`:   "duplicate",
		`{"command":"ls","want":"alow"}`:  `invalid "want" "alow"`,
		`{"argv":["a"],"files":{"a":""}}`: `needs an absolute "dir"`,

		`{"command":"ls","want":"ask","expected":"deny"}`:         "not both",
		`{"command":"ls","global":{"commands":{"denny":["ls"]}}}`: `"denny"`,
		`{"command":"ls","board":{"baseline":[]}}`:                `"baseline"`,
	} {
		_, err := Read(writeCaseFile(t, "\n"+row))
		require.ErrorContains(t, err, "cases.jsonl: line 2: ", row)
		require.ErrorContains(t, err, cause, row)
	}
}

func TestStreamYieldsRowsBeforeALaterError(t *testing.T) {
	var failed []bool
	for _, err := range Stream(writeCaseFile(t, "{\"command\":\"ls\"}\nbroken\n{\"command\":\"ls\"}")) {
		failed = append(failed, err != nil)
	}
	assert.Equal(t, []bool{false, true}, failed)
}

func TestMismatch(t *testing.T) {
	const denied = `{"command":"git push","global":{"commands":{"deny":["git push"]}},`
	const actual = `, got deny (deny-list, rule "git push")`
	for row, expected := range map[string]string{
		denied + `"want":"deny","source":"deny-list","rule":"git push"}`: "",
		denied + `"want":"ask|deny"}`:                                    "",
		denied + `"board":{"commands":{}},"want":"ask"}`:                 "",
		denied + `"want":"allow"}`:                                       "expected allow" + actual,
		denied + `"want":"error"}`:                                       "expected error" + actual,
		denied + `"source":"danger"}`:                                    "expected source danger" + actual,
		denied + `"rule":"git"}`:                                         `expected rule "git"` + actual,
		`{"command":"ls","env":{"REV0_CMD_POLICY":"x"},"want":"error"}`:  "",
	} {
		c, err := parseRow([]byte(row))
		require.NoError(t, err)
		assert.Equal(t, expected, c.Mismatch(c.Evaluate()), row)
	}

	invalid := Case{Command: "ls", Env: map[string]string{"REV0_CMD_POLICY": "x"}}
	assert.Contains(t, invalid.Mismatch(invalid.Evaluate()), "REV0_CMD_POLICY")
}

func TestRowSettingsReplaceDefaults(t *testing.T) {
	board, err := permission.CompileBoard(permission.BoardSettings{Commands: &permission.Rules{Deny: []string{"ls"}}})
	require.NoError(t, err)
	for expected, c := range map[permission.Level]Case{
		permission.Deny:  {Command: "ls"},
		permission.Allow: {Command: "ls", Global: &permission.Settings{}},
	} {
		decision, err := (&Evaluator{Board: board}).Evaluate(c)
		require.NoError(t, err)
		assert.Equal(t, expected, decision.Level)
	}
}

func TestCompileCacheCompilesOnlyOnChange(t *testing.T) {
	var cache compileCache[[]string, string]
	compileCount := 0
	for _, rule := range []string{"a", "a", "b", "b", "a"} {
		compiled, err := cache.get([]string{rule}, func(source []string) (string, error) {
			compileCount++
			return source[0], nil
		})
		require.NoError(t, err)
		assert.Equal(t, rule, compiled)
	}
	assert.Equal(t, 3, compileCount)
}
