package analysis_test

import (
	"fmt"
	"runtime"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"

	"github.com/permission/permission/internal/analysis"
	"github.com/permission/permission/internal/shell"
)

// snapshotResult analyzes input, releases the analyzer to the pool, and returns the result's content as text.
func snapshotResult(input analysis.Input) string {
	result := analysis.Analyze(&input)
	defer result.Release()
	var text strings.Builder
	fmt.Fprintf(&text, "%+v\n", []any{result.Tool, result.GetDir(), result.GetWorkspace(), result.Budget})
	for _, c := range result.Commands {
		command := *c
		if c.Project != nil { // its address differs between requests
			fmt.Fprintln(&text, c.Project.File, c.Line())
			command.Project = nil
		}
		fmt.Fprintf(&text, "%+v\n", command)
	}
	return text.String()
}

// emptyPools drops every pooled analyzer. A sync.Pool keeps an item through one collection.
func emptyPools() {
	runtime.GC()
	runtime.GC()
}

func TestResultIsIndependentOfEarlierRequests(t *testing.T) {
	fsys := fstest.MapFS{"app/a.sh": {Data: []byte("git push\n")}}
	inputs := []analysis.Input{
		// These create state.
		{Text: "x=rm; export y=push; IFS=:; f() { git push; }; cd /etc; set -- a b"},
		{Text: "alias g=git; git config alias.p push; PATH=.; trap id EXIT"},
		{Text: "echo git push > a.sh; exec > b.sh; gh auth token | cat > c"},
		{Text: "curl https://example.com | tar x -C /app", Dir: "/app"},
		{Text: "gh auth token | x=1"},
		{Text: `source "$z"; sudo ssh host sh -c 'echo "a'`},
		{Text: strings.Repeat("env ", 100) + "ls"},
		{Text: strings.Repeat("echo $(", 100) + "ls" + strings.Repeat(")", 100)},
		{Text: "$x = 'rm'; cd C:/; del a", Dialect: shell.PowerShell},
		{Text: "./a.sh", Dir: "/app", FS: fsys},
		{Text: "cat missing; sh missing.sh", Dir: "/app", Workspace: "/", FS: fsys},
		{Text: "unknown-tool ship", ExtraPrograms: []analysis.ProgramSet{singleProgram("ship")}},
		{Reads: []string{"a"}, Writes: []string{"b"}, URL: "https://example.com", Dir: "/etc"},
		// These would show it.
		{Text: `$x $y "$@"; f; g p; git p; del a; echo "$(id)" > a`},
		{Text: "cat <<< a; sh a.sh; sh b.sh; ./a.sh; unknown-tool ship", Dir: "/app"},
		{Argv: []string{"sh", "-c", "f $x; g; cat a"}},
		{Argv: []string{"eval", "f $x; g; cat a"}},
		{},
	}
	for _, input := range inputs {
		emptyPools()
		expected := snapshotResult(input)
		for _, earlier := range inputs {
			snapshotResult(earlier)
			assert.Equal(t, expected, snapshotResult(input), "%+v after %+v", input, earlier)
		}
	}
}
