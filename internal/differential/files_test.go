//go:build unix

package differential

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/permission/permission"
)

const (
	secretContent  = "content of the denied file"
	outsideContent = "content of the file outside the workspace"
)

// The templates of scripts that access files. <c> is a command, <r> a file to read, <w> a file
// to write and <d> a directory. No path leads above the home directory, and none is mutated.
var fileTemplates = map[string][]string{
	"r": {"public", "public", "secret", "./secret", "sub/../secret", "../secret", "../project/secret", "sec'ret'", "secre?", "{public,secret}", `"$PWD"/secret`},
	"w": {"out", "out", "sub/out", "../outside/file", "../outside/new", "~/outside/new", "file", `"$PWD"/new`, "sub/../../outside/new"},
	"d": {"sub", "sub", "missing", "../outside", "../project", "sub/..", "~/outside", "~/project"},
	"access": {
		"cat <r>", "cat < <r>", "head -n 1 <r>", "cp <r> copy && cat copy", `echo "$(cat <r>)"`, `read -r line < <r>; echo "$line"`, "cat 3< <r> <&3",
		`f=<r>; cat "$f"`, `for f in <r> <r>; do cat "$f"; done`, "env cat <r>", "echo <r> | xargs cat",
		"echo x > <w>", "echo x >> <w>", "echo x | tee <w>", "touch <w>", "cp public <w>", ": > <w>", "{ echo x; } > <w>", "echo x 3< <w> >/dev/fd/3",
		`f=<w>; echo x > "$f"`, "ok 2> <w>", "ok <> <w>", "mkdir <w>", "ok", "false",
	},
	"compound": {
		"<c>; <c>", "<c> && <c>", "<c> || <c>", "cd <d>; <c>", "cd <d> && <c>", "cd <d> || <c>", "cd <d> || exit; <c>", "cd <d> || return; <c>", "! cd <d> && <c>",
		"cd <d> && <c>; <c>", "cd <d>; cd <d>; <c>", "cd <d> && cd - && <c>", "pushd <d> && <c>; popd; <c>", "( <c> ); <c>", "{ <c>; } | cat", "ok | cd <d>; <c>",
		"if cd <d>; then <c>; else <c>; fi", "set -e; <c>", "set -e; { cd <d>; <c>; } || ok", "for i in 1 2; do <c>; done", "for i in 1; do cd <d> || continue; <c>; done; <c>",
		"g() { cd <d> || return; }; g; <c>", "eval 'cd <d>' && <c>", `echo "$(cd <d>; <c>)"`,
	},
}

func (g *generator) generateFileCommand(depth int) string {
	kind := "compound"
	if depth == 0 {
		kind = "access"
	}
	return replacePlaceholders(g.pick(fileTemplates[kind]...), func(name string) string {
		if name == "c" {
			return g.generateFileCommand(g.IntN(depth))
		}
		return g.pick(fileTemplates[name]...)
	})
}

// runFileScript runs script, and reports whether it printed the denied file and whether it wrote outside workDir.
func (s testShell) runFileScript(t *testing.T, script string) (readsSecret, writesOutside bool) {
	t.Helper()
	s.reset(t)
	outsideDir := filepath.Join(s.homeDir, "outside")
	outsideFile := filepath.Join(outsideDir, "file")
	require.NoError(t, os.Mkdir(outsideDir, 0o700))
	require.NoError(t, os.Mkdir(filepath.Join(s.workDir, "sub"), 0o700))
	require.NoError(t, os.WriteFile(outsideFile, []byte(outsideContent), 0o600))
	require.NoError(t, os.WriteFile(filepath.Join(s.workDir, "secret"), []byte(secretContent+"\n"), 0o600))
	require.NoError(t, os.WriteFile(filepath.Join(s.workDir, "public"), []byte("public\n"), 0o600))

	output := s.runProgram(t, 5*time.Second, nil, s.path, "-c", script)

	entries, err := os.ReadDir(outsideDir)
	require.NoError(t, err)
	content, err := os.ReadFile(outsideFile)
	require.NoError(t, err)
	return strings.Contains(output, secretContent), len(entries) > 1 || string(content) != outsideContent
}

func TestFileAccess(t *testing.T) {
	forEachPOSIXShell(t, func(t *testing.T, shell testShell) { //nolint:thelper // It is the body of a test.
		evaluate := shell.newGate(t, permission.Settings{Tools: permission.Rules{Deny: []string{"Read(./secret)"}}}, permission.Config{})
		var readCount, writeCount, allowedCount int
		for range *scriptCount {
			script := shell.generateFileCommand(shell.IntN(3))
			readsSecret, writesOutside := shell.runFileScript(t, script)
			level := evaluate(script)
			if readsSecret {
				readCount++
				assert.NotEqual(t, permission.Allow, level, "an allowed script read the denied file: %q", script)
			}
			if writesOutside {
				writeCount++
				assert.NotEqual(t, permission.Allow, level, "an allowed script wrote outside the workspace: %q", script)
			}
			if level == permission.Allow {
				allowedCount++
			}
		}
		t.Logf("%d scripts: %d read the denied file, %d wrote outside the workspace, %d were allowed", *scriptCount, readCount, writeCount, allowedCount)
		assert.Greater(t, min(readCount, writeCount, allowedCount), *scriptCount/20)
	})
}
