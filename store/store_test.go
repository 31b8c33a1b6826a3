package store_test

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/permission/permission"
	"github.com/permission/permission/store"
)

const denyPushFile = `{"commands":{"deny":["git push"]}}`

func newStore(tb testing.TB, text string) *store.Store {
	tb.Helper()
	s := store.Open(filepath.Join(tb.TempDir(), "settings.json"))
	writeFile(tb, s, text)
	return s
}

func writeFile(tb testing.TB, s *store.Store, text string) {
	tb.Helper()
	require.NoError(tb, os.WriteFile(s.Path(), []byte(text), 0o600))
}

func readFile(tb testing.TB, s *store.Store) string {
	tb.Helper()
	data, err := os.ReadFile(s.Path())
	require.NoError(tb, err)
	return string(data)
}

// assertFileUnchanged compares bytes. It prints no difference, since expected may have 16 MiB.
func assertFileUnchanged(t *testing.T, s *store.Store, expected string) {
	t.Helper()
	if readFile(t, s) != expected {
		t.Errorf("%s was changed", s.Path())
	}
}

func loadSnapshot(tb testing.TB, s *store.Store) *store.Snapshot {
	tb.Helper()
	snapshot, err := s.Snapshot()
	require.NoError(tb, err)
	return snapshot
}

func evaluateCommand(snapshot *store.Snapshot, board, command string) string {
	d := snapshot.Evaluate(permission.Request{Command: command}, board, permission.Env{})
	return fmt.Sprint(d.Level, " ", d.Source)
}

func setLevel(rule string, level permission.Level) func(*store.File) error {
	return func(f *store.File) error { return f.SetLevel(store.Global, store.Commands, rule, level) }
}

func skipOnWindows(t *testing.T) {
	t.Helper()
	if runtime.GOOS == "windows" {
		t.Skip("needs Unix modes, links and limits")
	}
}

func TestVersion1StillOpens(t *testing.T) {
	snapshot := loadSnapshot(t, store.Open("testdata/version1.json"))
	assert.Equal(t, &store.File{
		Commands: permission.Rules{Allow: []string{"go test", "make"}, Ask: []string{"make deploy"}, Deny: []string{"git push", "cat *.env"}},
		Tools:    permission.Rules{Allow: []string{"mcp__wiki__*"}, Ask: []string{"WebFetch"}, Deny: []string{"mcp__wiki__delete"}},
		Baseline: []string{"uv", "git status"},
		Boards: map[string]permission.BoardSettings{
			"release": {Commands: &permission.Rules{Allow: []string{"git push"}}},
			"locked":  {Tools: &permission.Rules{}},
			"plain":   {},
		},
	}, snapshot.File())
	assert.Equal(t, "allow allow-list", evaluateCommand(snapshot, "release", "git push"))
	for _, board := range []string{store.Global, "locked", "plain", "not in the file"} {
		assert.Equal(t, "deny deny-list", evaluateCommand(snapshot, board, "git push"), board)
	}
}

// encodingVariants all say what denyPushFile says.
var encodingVariants = map[string]string{
	"byte-order mark":      "\ufeff" + denyPushFile,
	"UTF-16":               "\xff\xfe" + strings.Join(strings.Split(denyPushFile, ""), "\x00") + "\x00",
	"CRLF":                 "// mine\r\n" + denyPushFile + "\r\n",
	"CR":                   "// mine\r" + denyPushFile + "\r",
	"comment on last line": denyPushFile + " // the end",
	"trailing commas":      `{"commands":{/* mine */"deny":["git push",],},}`,
	"nulls":                `{"commands":{"ask":null,"deny":["git push"]},"tools":null,"baseline":null,"boards":{"b":{"commands":null}}}`,
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	for name, text := range encodingVariants {
		t.Run(name, func(t *testing.T) {
			s := newStore(t, text)
			assert.Equal(t, "deny deny-list", evaluateCommand(loadSnapshot(t, s), "b", "git push"))
			require.NoError(t, s.Update(setLevel("make", permission.Ask)))
			assert.Equal(t, permission.Rules{Allow: []string{}, Ask: []string{"make"}, Deny: []string{"git push"}},
				loadSnapshot(t, store.Open(s.Path())).File().Commands)
		})
	}
}

// listInvalidFiles maps a file to the start of its error. As a variable, it would be
// built again by every writer process.
func listInvalidFiles() map[string]string {
	return map[string]string{
		"{\n\"comands\":{}}":                            `line 2: unknown key "comands" in the file; the keys are version, commands,`,
		`{"commands":{"Deny":["ls"]}}`:                  `line 1: unknown key "Deny" in commands`,
		`{"boards":{"b":{"baseline":[]}}}`:              `line 1: unknown key "baseline" in board "b"`,
		"{\"tools\":{\"deny\":[],\n\"d\\u0065ny\":[]}}": `line 2: key "deny" in tools repeats line 1`,
		`{"boards":{"b":{},"b":{}}}`:                    `line 1: key "b" in boards repeats line 1`,
		`{"boards":{"":{}}}`:                            `line 1: a board needs a name`,
		`{"commands":{"deny":"ls"}}`:                    `line 1: commands.deny must be a list, not a string`,
		`{"boards":{"b":{"tools":{"ask":[null]}}}}`:     `line 1: each entry of tools.ask of board "b" must be a string, not null`,
		`{"commands":{"messages":{"a":1}}}`:             `line 1: each value of commands.messages must be a string`,
		`{"commands":[]}`:                               `line 1: commands must be an object, not a list`,
		`null`:                                          `line 1: the file must be an object, not null`,
		`{"new":1,"version":2}`:                         `line 1: version 2 is newer`,
		`{"version":0}`:                                 `line 1: there is no version 0`,
		`{"version":"1"}`:                               `line 1: version must be a number`,
		"{\"baseline\":[\"a\"\n\"b\"]}":                 `line 2, column 1: invalid character`,
		"{\"baseline\":[\"caf\xe9\"]}":                  `line 1: not UTF-8`,
		strings.Repeat("[", 1<<20):                      `line 1: nested more than 64 levels`,
		strings.Repeat(" ", 16<<20+1):                   `larger than the limit of 16 MiB`,
	}
}

func TestBrokenFileIsReportedAndNeverOverwritten(t *testing.T) {
	for text, cause := range listInvalidFiles() {
		t.Run(cause, func(t *testing.T) {
			t.Parallel()
			s := newStore(t, text)
			snapshot, err := s.Snapshot()
			require.ErrorContains(t, err, "settings.json: "+cause)
			assert.Equal(t, "ask invalid", evaluateCommand(snapshot, store.Global, "pwd"))
			require.ErrorContains(t, s.Update(setLevel("ls", permission.Allow)), cause)
			assertFileUnchanged(t, s, text)
		})
	}
}

func TestInvalidRulesHaveLinesAndCanBeRemoved(t *testing.T) {
	s := newStore(t, `{"commands":{"deny":["git push",
		"a && b"]},
		"boards":{"a/b":{"commands":{"allow":[
		"git 'log"]}}}}`)
	snapshot, err := s.Snapshot()
	require.ErrorContains(t, err, "settings.json: line 2: ")
	require.ErrorContains(t, err, `settings.json: line 4: board "a/b": `)
	var ruleErr *permission.RuleError
	require.ErrorAs(t, err, &ruleErr)
	assert.Equal(t, "a && b", ruleErr.Rule)
	assert.Equal(t, "deny deny-list", evaluateCommand(snapshot, store.Global, "git push"))
	assert.Equal(t, "ask invalid", evaluateCommand(snapshot, store.Global, "ls"))

	require.ErrorContains(t, s.Update(setLevel("c | d", permission.Deny)), "c | d")
	require.NoError(t, s.Update(func(f *store.File) error { return f.Remove(store.Global, store.Commands, "a && b") }))
	require.NoError(t, s.Update(func(f *store.File) error { return f.Remove("a/b", store.Commands, "git 'log") }))
	assert.Equal(t, []string{"git push"}, loadSnapshot(t, s).File().Commands.Deny)
}

func TestLastValidDenyRulesApplyWhileTheFileIsInvalid(t *testing.T) {
	s := newStore(t, `{"boards":{"b":{"commands":{"allow":["make"],"deny":["make deploy"]}}}}`)
	require.NoError(t, s.Update(setLevel("git push", permission.Deny)))
	for _, broken := range []string{`{`, `{"commands":{"denny":["git push"]}}`, `{"commands":{"deny":["git 'push"]}}`} {
		writeFile(t, s, broken)
		snapshot, err := s.Snapshot()
		require.Error(t, err)
		assert.Equal(t, "deny deny-list", evaluateCommand(snapshot, store.Global, "git push"))
		assert.Equal(t, "deny deny-list", evaluateCommand(snapshot, "b", "make deploy"))
		assert.Equal(t, "ask invalid", evaluateCommand(snapshot, "b", "make"))

		preview, err := snapshot.Preview(setLevel("ls", permission.Allow))
		require.NoError(t, err)
		assert.Equal(t, "ask invalid", evaluateCommand(preview, store.Global, "ls"))
	}
	writeFile(t, s, `{}`)
	assert.Equal(t, "allow policy", evaluateCommand(loadSnapshot(t, s), "b", "make deploy"))
}

func TestSnapshotSeesAnEditThatNoTimestampShows(t *testing.T) {
	s := newStore(t, denyPushFile)
	first := loadSnapshot(t, s)
	assert.Same(t, first, loadSnapshot(t, s), "an unchanged file is not compiled again")

	info, err := os.Stat(s.Path())
	require.NoError(t, err)
	writeFile(t, s, strings.Replace(denyPushFile, "push", "pull", 1))
	require.NoError(t, os.Chtimes(s.Path(), info.ModTime(), info.ModTime()))
	assert.Equal(t, "deny deny-list", evaluateCommand(loadSnapshot(t, s), store.Global, "git pull"))
	assert.Equal(t, "allow policy", evaluateCommand(first, store.Global, "git pull"))
}

func TestSnapshotSharesNothing(t *testing.T) {
	snapshot := loadSnapshot(t, store.Open("testdata/version1.json"))
	f := snapshot.File()
	f.Commands.Deny[0], f.Boards["release"].Commands.Allow[0], f.Baseline[0] = "x", "x", "x"
	_, err := snapshot.Preview(setLevel("git push", permission.Allow))
	require.NoError(t, err)
	assert.Equal(t, loadSnapshot(t, store.Open("testdata/version1.json")).File(), snapshot.File())
}

func TestUpdateKeepsModeAndLinkAndProtectsBoth(t *testing.T) {
	skipOnWindows(t)
	dir, err := filepath.EvalSymlinks(t.TempDir())
	require.NoError(t, err)
	target, link := filepath.Join(dir, "new", "real.json"), filepath.Join(dir, "link.json")
	getMode := func(path string) os.FileMode {
		info, err := os.Lstat(path)
		require.NoError(t, err)
		return info.Mode()
	}
	require.NoError(t, os.Symlink(target, link))
	s := store.Open(link)
	_, err = s.Snapshot()
	require.ErrorContains(t, err, "restore that file or remove the link")

	require.NoError(t, store.Open(target).Update(setLevel("tee", permission.Allow)))
	assert.Equal(t, os.FileMode(0o600), getMode(target))
	assert.Equal(t, os.FileMode(0o700), getMode(filepath.Dir(target)).Perm())

	require.NoError(t, os.Chmod(target, 0o400))
	require.NoError(t, s.Update(setLevel("make", permission.Deny)))
	assert.Equal(t, os.FileMode(0o400), getMode(target))
	assert.Equal(t, os.ModeSymlink, getMode(link).Type())
	assert.Equal(t, "deny deny-list", evaluateCommand(loadSnapshot(t, store.Open(target)), store.Global, "make"))
	for _, path := range []string{link, target} {
		assert.Equal(t, "ask danger", evaluateCommand(loadSnapshot(t, s), store.Global, "tee "+path))
	}
}

func TestFileIsProtectedUnderATilde(t *testing.T) {
	skipOnWindows(t)
	s := newStore(t, "{}")
	t.Setenv("HOME", filepath.Dir(s.Path()))
	snapshot := loadSnapshot(t, s)
	assert.Equal(t, "ask danger", evaluateCommand(snapshot, store.Global, "echo > ~/settings.json"))
	assert.Equal(t, "ask danger", evaluateCommand(snapshot, store.Global, `rm "$HOME/settings.json"`))
	assert.Equal(t, "allow policy", evaluateCommand(snapshot, store.Global, "rm ~/other.json"))
}

func TestUpdateThatFailsOrChangesNothingLeavesTheFile(t *testing.T) {
	s := newStore(t, denyPushFile)
	editErr := errors.New("no")
	require.ErrorIs(t, s.Update(func(f *store.File) error { f.Commands.Deny = nil; return editErr }), editErr)
	require.NoError(t, s.Update(setLevel("git  push", permission.Deny)))
	assertFileUnchanged(t, s, denyPushFile)
}

func TestConcurrentUpdatesLoseNoRule(t *testing.T) {
	s := newStore(t, denyPushFile)
	var wg sync.WaitGroup
	errs := make([]error, 16)
	for i := range errs {
		wg.Go(func() {
			updateErr := s.Update(setLevel(fmt.Sprint("tool", i), permission.Allow))
			snapshot, err := s.Snapshot()
			errs[i] = errors.Join(updateErr, err)
			assert.Equal(t, "allow allow-list", evaluateCommand(snapshot, store.Global, fmt.Sprint("tool", i)))
		})
	}
	wg.Wait()
	require.NoError(t, errors.Join(errs...))
	assert.Len(t, loadSnapshot(t, s).File().Commands.Allow, 16)
}

func TestUpdateRefusesToExceedTheSizeLimit(t *testing.T) {
	t.Parallel()
	full := "//" + strings.Repeat("x", 16<<20-3) + "\n"
	s := newStore(t, full)
	require.ErrorContains(t, s.Update(setLevel("make", permission.Allow)), "would be larger than the limit of 16 MiB")
	assertFileUnchanged(t, s, full)
}
