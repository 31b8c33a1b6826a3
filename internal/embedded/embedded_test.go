package embedded

import (
	"fmt"
	"runtime"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

// formatEffects returns effects as one line, with "?" for unknown text.
func formatEffects(effects Effects) string {
	var parts []string
	for _, command := range effects.Commands {
		text := command.Text
		if command.Argv != nil {
			text = "[" + strings.Join(command.Argv, ",") + "]"
		}
		parts = append(parts, []string{"certain", "likely", "heuristic"}[command.Certainty]+" "+text)
	}
	for _, file := range effects.Files {
		parts = append(parts, []string{"read", "write", "delete", "open"}[file.Operation]+" "+file.Name)
	}
	names := strings.Fields("DeletesTree EvaluatesInput RunsDownload RunsDynamicCommand IsReadOnly DropsData DeletesAllRows UpdatesAllRows")
	for index, isSet := range []bool{
		effects.DeletesTree, effects.EvaluatesInput, effects.RunsDownload, effects.RunsDynamicCommand,
		effects.IsReadOnly, effects.DropsData, effects.DeletesAllRows, effects.UpdatesAllRows,
	} {
		if isSet {
			parts = append(parts, names[index])
		}
	}
	return strings.ReplaceAll(strings.Join(parts, "; "), unknownText, "?")
}

// assertEffects checks each code against its expected effects, as formatEffects writes them.
func assertEffects(t *testing.T, language Language, cases map[string]string) {
	t.Helper()
	for code, expected := range cases {
		assert.Equal(t, expected, formatEffects(Scan(language, code)), "%q", code)
	}
}

// assertSameEffects checks several codes against the same expected effects.
func assertSameEffects(t *testing.T, language Language, expected string, codes ...string) {
	t.Helper()
	for _, code := range codes {
		assert.Equal(t, expected, formatEffects(Scan(language, code)), "%q", code)
	}
}

func measureOutputSize(effects Effects) int {
	size := 0
	for _, command := range effects.Commands {
		size += len(command.Text) + len(strings.Join(command.Argv, " "))
	}
	for _, file := range effects.Files {
		size += len(file.Name)
	}
	return size
}

func measureAllocatedBytes(run func()) uint64 {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	run()
	runtime.ReadMemStats(&after)
	return after.TotalAlloc - before.TotalAlloc
}

// repeatedFragments are worst cases when they are repeated.
var repeatedFragments = []string{
	"run ['a', ", "system('a',", "x=x+x+'a';system(x);", "x=['a',x,x];", "(", "[['a',", "`${", `f"{`, "eval('", "/[", "s/[", "a.b(",
	"<<A ", `"a" | getline `, `print > "a" `, "system(", "delete from a where (", "$a$ ", `\copy `, "exe '", "--- a/b\n@@ -1\n",
	"x.append('a');", "'a' + ", "a ", "1 or ", "[[:", "%w(", "q(", "x='{}{}'.format(x,x);",
}

func TestScanMemoryIsLinear(t *testing.T) {
	const repeatCount = 400
	for language := Sed; language <= Patch; language++ {
		for _, fragment := range repeatedFragments {
			small := measureAllocatedBytes(func() { Scan(language, strings.Repeat(fragment, repeatCount)) })
			large := measureAllocatedBytes(func() { Scan(language, strings.Repeat(fragment, 4*repeatCount)) })
			assert.Less(t, large, 8*small+1<<16, "language %d, %q", language, fragment)
		}
	}
}

func BenchmarkScanWorstCase(b *testing.B) {
	for language := Sed; language <= Patch; language++ {
		for _, fragment := range repeatedFragments {
			code := strings.Repeat(fragment, 1<<20/len(fragment))
			b.Run(fmt.Sprintf("%d/%q", language, fragment), func(b *testing.B) {
				for b.Loop() {
					Scan(language, code)
				}
			})
		}
	}
}

func FuzzScan(f *testing.F) {
	for language := range Patch + 1 {
		for _, fragment := range repeatedFragments {
			f.Add(uint8(language), fragment+fragment)
		}
	}
	f.Fuzz(func(t *testing.T, language uint8, code string) {
		effects := Scan(Language(language)%(Patch+1), code)
		assert.LessOrEqual(t, measureOutputSize(effects), 4*minCopyBudget+32*len(code))
		if effects.IsReadOnly {
			assert.Empty(t, effects.Commands)
			assert.NotContains(t, code, unknownText)
		}
	})
}
