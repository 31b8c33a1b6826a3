package store_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/permission/permission"
	"github.com/permission/permission/store"
)

// runBySize runs benchmark on stores of three sizes, whose rules include globs and path rules.
func runBySize(b *testing.B, benchmark func(*testing.B, *store.Store)) {
	b.Helper()
	for _, ruleCount := range []int{100, 1000, 10000} {
		var f store.File
		for i := range ruleCount / 10 {
			f.Commands.Allow = append(f.Commands.Allow, fmt.Sprintf("tool%d run", i), fmt.Sprintf("make check%d $", i), fmt.Sprintf("wc docs%d/*.md", i))
			f.Commands.Ask = append(f.Commands.Ask, fmt.Sprintf("npm run task%d", i), fmt.Sprintf("cat *.log%d", i))
			f.Commands.Deny = append(f.Commands.Deny, fmt.Sprintf("tool%d delete --force", i), fmt.Sprintf("cat *.key%d*", i))
			f.Tools.Allow = append(f.Tools.Allow, fmt.Sprintf("mcp__server%d__*", i), fmt.Sprintf("mcp__wiki__get%d", i))
			f.Tools.Deny = append(f.Tools.Deny, fmt.Sprintf("Read(secrets%d/**)", i))
		}
		s := newStore(b, string(store.Encode(&f)))
		b.Run(fmt.Sprint(ruleCount), func(b *testing.B) { benchmark(b, s) })
	}
}

// BenchmarkOpen reads, decodes and compiles the file, as each hook call does.
func BenchmarkOpen(b *testing.B) {
	runBySize(b, func(b *testing.B, s *store.Store) {
		b.Helper()
		for b.Loop() {
			loadSnapshot(b, store.Open(s.Path()))
		}
	})
}

func BenchmarkSnapshotUnchanged(b *testing.B) {
	runBySize(b, func(b *testing.B, s *store.Store) {
		b.Helper()
		loadSnapshot(b, s)
		for b.Loop() {
			loadSnapshot(b, s)
		}
	})
}

// BenchmarkUpdate moves one rule between two levels, and syncs the file each time.
func BenchmarkUpdate(b *testing.B) {
	runBySize(b, func(b *testing.B, s *store.Store) {
		b.Helper()
		level, nextLevel := permission.Allow, permission.Deny
		for b.Loop() {
			require.NoError(b, s.Update(setLevel("make", level)))
			level, nextLevel = nextLevel, level
		}
	})
}

func BenchmarkLint(b *testing.B) {
	runBySize(b, func(b *testing.B, s *store.Store) {
		b.Helper()
		snapshot := loadSnapshot(b, s)
		for b.Loop() {
			snapshot.Lint()
		}
	})
}

func BenchmarkDecode(b *testing.B) {
	runBySize(b, func(b *testing.B, s *store.Store) {
		b.Helper()
		text := []byte(readFile(b, s))
		for b.Loop() {
			require.NoError(b, new(store.File).UnmarshalJSON(text))
		}
	})
}
