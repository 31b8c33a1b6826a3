package main

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

// benchmarkFileCommand runs the subcommand args on files of three sizes. Each
// has a header, then entryFormat repeated with an index, then a footer.
func benchmarkFileCommand(b *testing.B, args []string, header, entryFormat, footer string) {
	b.Helper()
	dir := b.TempDir()
	settings := filepath.Join(dir, "settings.json")
	require.NoError(b, os.WriteFile(settings, []byte("{}"), 0o600))
	for _, entryCount := range []int{25, 250, 2500} {
		var entries strings.Builder
		for index := range entryCount {
			fmt.Fprintf(&entries, entryFormat, index)
		}
		input := filepath.Join(dir, "input")
		require.NoError(b, os.WriteFile(input, []byte(header+entries.String()+footer), 0o600))
		b.Run(fmt.Sprint(entryCount), func(b *testing.B) {
			for b.Loop() {
				a := &app{stdout: io.Discard, stderr: os.Stderr, managedPath: filepath.Join(dir, "etc", "managed.json")}
				root := a.newRootCommand(append([]string{"--settings", settings}, append(args, input)...))
				require.Zero(b, a.run(root))
			}
		})
	}
}

// BenchmarkImport imports four rules per entry.
func BenchmarkImport(b *testing.B) {
	benchmarkFileCommand(b, []string{"import", "--dry-run"}, `{"permissions":{"deny":["Bash(sed*-i*)"],"ask":[`,
		`"Bash(tool%[1]d run:*)", "Bash(make check%[1]d)", "Bash(cat *.key%[1]d*)", "Read(secrets%[1]d/**)",`, "]}}")
}

func BenchmarkTest(b *testing.B) {
	benchmarkFileCommand(b, []string{"test"}, "",
		`{"command":"go test ./p%d && git push","global":{"commands":{"deny":["git push"]}},"want":"deny"}`+"\n", "")
}
