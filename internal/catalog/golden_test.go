package catalog_test

import (
	"encoding/json/v2"
	"flag"
	"fmt"
	"hash/crc32"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/diff"
	"github.com/stretchr/testify/require"

	"github.com/permission/permission/internal/catalog"
)

const goldenFile = "testdata/catalog.golden"

var update = flag.Bool("update", false, "rewrite "+goldenFile)

// Probes are generated from the tables, so they cannot notice that a role is gone or that a word is misspelled.
// The golden file can: it turns every change of a table into a diff to review.
func TestGoldenFile(t *testing.T) {
	var lines []string
	for _, command := range listCommands() {
		lines = append(lines, formatCommand(t, command))
	}
	lines = slices.Concat(lines, catalog.FormatTables(), formatPaths("write-protected", catalog.WriteProtectedPaths),
		formatPaths("read-protected", catalog.ReadProtectedPaths), formatPaths("exempt", catalog.ExemptPaths))
	for _, danger := range catalog.AllDangers() {
		lines = append(lines, fmt.Sprintf("danger %s: coverage=%d targets=%d reach=%d displayed=%t",
			danger.ID, danger.Coverage, danger.Targets, danger.Reach, danger.OnlyIfDisplayed))
	}
	for _, prefix := range catalog.Baseline {
		lines = append(lines, "baseline: "+prefix)
	}
	actual := []byte(strings.Join(lines, "\n") + "\n")
	if *update {
		require.NoError(t, os.WriteFile(goldenFile, actual, 0o600))
	}
	expected, err := os.ReadFile(goldenFile)
	require.NoError(t, err)
	if difference := diff.Diff(goldenFile, expected, "tables", actual); difference != nil {
		t.Errorf("%s\nIf the change is intended, run: go test ./internal/catalog -run TestGoldenFile -update", difference)
	}
}

// formatCommand returns what is probed for one command, and a checksum of its whole entry.
func formatCommand(t *testing.T, command *catalog.Program) string {
	t.Helper()
	fields := []string{command.FullName() + strings.TrimPrefix(command.Name, command.CanonicalName)}
	for _, option := range command.OwnOptions() {
		if option.Role != 0 {
			fields = append(fields, option.Names[0]+catalog.FormatRoles(option.Role))
		}
	}
	for _, rule := range command.Files {
		fields = append(fields, fmt.Sprintf("files(%s)", strings.Join(newFileRuleArgs(command, rule), " ")))
	}
	for _, form := range command.Dangers {
		fields = append(fields, fmt.Sprintf("%s(%s)", form.Danger, form.Match))
	}
	spec := command.ProgramSpec
	spec.Subcommands, spec.LeafSubcommands = nil, "" // they have lines of their own
	spec.Options = strings.Join(strings.Fields(spec.Options), " ")
	encoded, err := json.Marshal(spec, json.OmitZeroStructFields(true))
	require.NoError(t, err)
	return fmt.Sprintf("%s #%08x", strings.Join(fields, " "), crc32.ChecksumIEEE(encoded))
}

func formatPaths(label string, pathsByDanger map[string][]string) []string {
	var lines []string
	for _, id := range slices.Sorted(maps.Keys(pathsByDanger)) {
		lines = append(lines, fmt.Sprintf("%s %s: %s", label, id, strings.Join(pathsByDanger[id], ", ")))
	}
	return lines
}
