package analysis

import (
	"fmt"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
)

func TestProjectCommandsAreLocated(t *testing.T) {
	fsys := fstest.MapFS{
		"app/Makefile": {Data: []byte("all:\n\t./a.sh\n")},
		"app/a.sh":     {Data: []byte("f() {\n  one\n}\n\nf\nsh -c 'two'\n")},
	}
	result := Analyze(&Input{Text: "make", Dir: "/app", FS: fsys})
	defer result.Release()
	var locations []string
	for _, c := range result.Commands[1:] {
		assert.Same(t, result.Commands[0], c.Outermost())
		assert.Equal(t, Delegated, c.Mode)
		locations = append(locations, fmt.Sprintf("%s %s:%d", c.Name, c.Project.File, c.Line()))
	}
	assert.ElementsMatch(t, []string{"a.sh Makefile:2", "f a.sh:5", "one a.sh:2", "sh a.sh:6", "two a.sh:6"}, locations)
}

func TestSplitSimpleCommands(t *testing.T) {
	assert.Equal(t, []string{"x", `a "b;c" 2>&1`, `d\;`, "e"}, splitSimpleCommands(`x) if ! a "b;c" 2>&1; then { d\; && e; } fi ;;`))
}

func TestMatchScriptName(t *testing.T) {
	assert.True(t, matchScriptName("build:* -- --watch", "build:css"))
	assert.True(t, matchScriptName("build:**", "build:css:min"))
	assert.False(t, matchScriptName("build:*", "build:css:min"))
}
