package fspath

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/permission/permission/internal/budget"
)

func TestParse(t *testing.T) {
	for _, row := range []struct{ dir, name, expected string }{
		{"", "", ""},
		{"", ".", "."},
		{"", "a//b/./c/", "a/b/c"},
		{"", "../a", "\x00/a"},
		{"/a/b", "../../../c", "/c"},
		{"/a", "//etc/hosts", "/etc/hosts"},
		{"/a", "~/x", "~/x"},
		{"~", "../bob", "/home/bob"},
		{"/a", "~bob/x", "/home/bob/x"},
		{"/a", "~root", "/root"},
		{"/a", "~-/x", "\x00/x"},
		{"/a", "\x00/x", "\x00/x"},
		{"/a", "\x00.pem", "\x00/\x00.pem"},
		{"\x00", "x", "\x00/x"},
		{"", "/private/etc/hosts", "/etc/hosts"},
		{"", "/private", "/private"},
		{"", "/System/Volumes/Data/Users/dev", "/Users/dev"},
		{"", "/proc/self/root/etc/hosts", "/etc/hosts"},
		{"", "/proc/1/cwd/.env", "\x00/.env"},
		{"/a", "file:///etc/%73hadow", "/etc/shadow"},
		{"/a", "FILE://localhost/etc", "/etc"},
		{"/a", "file:///c:/x", "C:/x"},
		{"/a", `x\..\y`, `/a/x\..\y`},
		{"/a", `c:\Users\dev\..\bob`, "C:/Users/bob"},
		{"/a", `\\?\C:\x`, "C:/x"},
		{"/a", `\\server\share`, "//server/share"},
		{"/a", `~\.ssh`, "~/.ssh"},
		{`C:\app`, `src\..\.env. `, "C:/app/.env"},
		{`C:\app`, `.env::$DATA`, "C:/app/.env"},
		{`C:\app`, `\Windows`, "C:/Windows"},
		{`C:\app`, `/d/data`, "D:/data"},
	} {
		assert.Equal(t, row.expected, Parse(row.dir, row.name).String(), "%q %q", row.dir, row.name)
	}
}

func TestContains(t *testing.T) {
	for _, row := range []struct {
		outer, inner string
		expected     bool
	}{
		{"/a", "/a", true},
		{"/a", "/a/b", true},
		{"/a", "/ab", false},
		{"/a/b", "/a", false},
		{"/a", "/A", false},
		{"/", "~/x", true},
		{"~/x", "/home/dev/x/y", true},
		{"/Users/dev/x", "~/x", true},
		{"/var/home/dev", "~/x", true},
		{"/root", "~", true},
		{"/home/dev", "/home/bob", false},
		{"a", "a/b", true},
		{"a", "/a/b", false},
		{"\x00/a", "\x00/a", false},
		{"", "a", false},
		{`C:\App`, "c:/app/x", true},
		{`C:\app`, `D:\app`, false},
	} {
		assert.Equal(t, row.expected, Parse("", row.outer).Contains(Parse("", row.inner)), "%q %q", row.outer, row.inner)
	}
}

func TestIsStream(t *testing.T) {
	for name, expected := range map[string]bool{
		"/dev/null": true, "/dev/fd/3": true, "/proc/self/fd/1": true, "/dev/tcp/example.com/80": true,
		"/dev/sda": false, "/dev/fd/3/x": false, "dev/null": false, "/dev": false,
	} {
		assert.Equal(t, expected, Parse("", name).IsStream(), name)
	}
}

func TestNormalizeKeepsEarlierPathsAndDoesNotAllocate(t *testing.T) {
	var normalizer Normalizer
	first := Access{Dir: "/home/dev/app", Name: "src/../docs", Entry: "a.md"}
	second := Access{Dir: "/home/dev/app", Name: "../../bob"}
	assert.Zero(t, testing.AllocsPerRun(10, func() {
		normalizer.Reset(nil, nil)
		normalizer.Normalize(&first)
		normalizer.Normalize(&second)
	}))
	assert.Equal(t, "/home/dev/app/docs/a.md", first.Path.String())
	assert.Equal(t, "/home/bob", second.Path.String())
}

func TestLongDirWithManyOperandsExhaustsTheBudget(t *testing.T) {
	var normalizer Normalizer
	var work budget.Budget
	normalizer.Reset(nil, &work)
	access := Access{Dir: strings.Repeat("/a", 50_000), Name: "b"}
	for range 25_000 {
		normalizer.Normalize(&access)
	}
	assert.True(t, work.IsExhausted())
	assert.True(t, access.Path.IsEmpty())
	assert.Less(t, len(normalizer.segments), budget.Limit/unitsPerSegment)
}

func TestManyGlobstarsExhaustTheBudget(t *testing.T) {
	for count, expected := range map[int]bool{10: false, 1000: true} {
		var normalizer Normalizer
		var work budget.Budget
		normalizer.Reset(nil, &work)
		access := Access{Name: strings.Repeat("**/", count) + "a", IsGlob: true}
		normalizer.Normalize(&access)
		assert.Equal(t, expected, work.IsExhausted(), count)
		assert.Equal(t, expected, access.Path.IsEmpty(), count)
	}
}

// An absolute name does not depend on the directory, so the shortcuts for one that is inside it or that an earlier
// request has used must not change the path.
func FuzzAbsoluteNameIsIndependentOfDir(f *testing.F) {
	for _, dir := range []string{"/", "//", "/a/", "/home/dev/app", "/private", "/proc/1", "/proc/1/cwd", "/a/..", "/é/\x00", `/\`} {
		for _, rest := range []string{"", "b", "../../..", "~", "C:/x", "root/etc", "cwd/a", "\x00", "é"} {
			f.Add(dir, rest)
		}
	}
	var reused Normalizer
	f.Fuzz(func(t *testing.T, dir, rest string) {
		dir = "/" + strings.TrimPrefix(dir, "/")
		name := dir + "/" + rest
		expected := Parse("", name)
		for range 2 {
			reused.Reset(nil, nil)
			path := reused.NormalizeName(dir, name)
			path.segments = append([]string{}, path.segments...) // nil and empty are the same
			assert.Equal(t, expected, path)
		}
	})
}
