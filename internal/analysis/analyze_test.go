package analysis_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/permission/permission/internal/analysis"
	"github.com/permission/permission/internal/catalog"
	"github.com/permission/permission/internal/fspath"
	"github.com/permission/permission/internal/shell"
)

func analyzeInput(t *testing.T, input analysis.Input) *analysis.Result {
	t.Helper()
	result := analysis.Analyze(&input)
	t.Cleanup(result.Release)
	return result
}

func analyzeText(t *testing.T, text string) *analysis.Result {
	t.Helper()
	return analyzeInput(t, analysis.Input{Text: text, Dir: "/app"})
}

// formatWords joins the words of c, and writes each unknown segment as a question mark.
func formatWords(c *analysis.Command) string {
	return strings.ReplaceAll(shell.Join(c.Words, " ").Text, shell.UnknownSegment, "?")
}

// findCommand returns the first command with the given words, or nil.
func findCommand(result *analysis.Result, words string) *analysis.Command {
	for _, c := range result.Commands {
		if formatWords(c) == words {
			return c
		}
	}
	return nil
}

func TestInnerCommandsHaveAMode(t *testing.T) {
	for expected, texts := range map[analysis.Mode][]string{
		analysis.Direct: {
			"env A=1 timeout 5 git push", "sh -c 'git $1' sh push", "eval git push", "echo git push | sh", "env -S 'git push'",
			"trap 'git push' EXIT", `find . -exec git push \;`, "alias g=git\ng push", "git -c alias.p=push p",
			"PAGER='git push' git log", "echo git push > a; cp a b; sh b",
		},
		analysis.Delegated: {"ssh host git push", "docker exec web git push", "npx git push", "git-push"},
		analysis.Possible:  {"nice --unlisted a git push", "echo push | xargs git", "docker run alpine/git push", `awk 'BEGIN { system("git push") }'`},
		analysis.Heuristic: {"unknown-tool git push", "unknown-tool --then 'git push'"},
	} {
		for _, text := range texts {
			if c := findCommand(analyzeText(t, text), "git push"); assert.NotNil(t, c, text) {
				assert.Equal(t, expected, c.Mode, text)
			}
		}
	}
}

func TestDataIsNotACommand(t *testing.T) {
	for _, text := range []string{
		"echo git push", "grep 'git push' a", "git commit -m 'git push'", "command -v git push", "bash -n -c 'git push'",
		"echo git push > a", "unknown-tool 'Then run git push'",
	} {
		assert.Nil(t, findCommand(analyzeText(t, text), "git push"), text)
	}
}

func TestCommandsAreInSourceOrderWithTheirWrappers(t *testing.T) {
	result := analyzeText(t, `nice wc "$(sudo id)"; pwd`)
	var actual []string
	for _, c := range result.Commands {
		name := c.Name
		if wrapper := result.Wrapper(c); wrapper != nil {
			name = wrapper.Name + ">" + name
		}
		actual = append(actual, name)
	}
	assert.Equal(t, []string{"nice", "nice>wc", "sudo", "sudo>id", "pwd"}, actual)
}

func TestArgvIsNotExpanded(t *testing.T) {
	result := analyzeInput(t, analysis.Input{Argv: []string{"env", "echo", "$(id);", "*"}})
	require.Len(t, result.Commands, 2)
	assert.Equal(t, []shell.Word{{Text: "echo"}, {Text: "$(id);"}, {Text: "*"}}, result.Commands[1].Words)
}

func TestUnreadable(t *testing.T) {
	for text, expected := range map[string]shell.Cause{
		"$x a":          analysis.DynamicProgram,
		"env $x":        analysis.DynamicProgram,
		`git "$x"`:      analysis.DynamicSubcommand,
		`eval "$x"`:     shell.DynamicCode,
		"cat a | sh":    shell.DynamicCode,
		"bash":          shell.DynamicCode,
		"=git push":     shell.DialectDependent,
		"echo 'a":       shell.SyntaxError,
		`git log "$x"`:  "",
		"x=ls; eval $x": "",
	} {
		commands := analyzeText(t, text).Commands
		var actual shell.Cause
		if index := slices.IndexFunc(commands, func(c *analysis.Command) bool { return c.Unreadable != "" }); index >= 0 {
			actual = commands[index].Unreadable
		}
		assert.Equal(t, expected, actual, text)
	}
}

func TestIsTransparent(t *testing.T) {
	for text, expected := range map[string]bool{
		"timeout 5 ls": true, "sh -c ls": true, "ls": false, "./timeout 5 ls": false, "timeout $x ls": false,
		"env LD_PRELOAD=a ls": false, "/usr/bin/time -o a ls": false,
	} {
		assert.Equal(t, expected, analyzeText(t, text).Commands[0].IsTransparent, text)
	}
}

func TestTaint(t *testing.T) {
	for text, expected := range map[string]bool{
		"PATH=. ls": true, "PATH=.; ls": true, "export LD_PRELOAD=a; ls": true, "env PATH=. nice ls": true,
		"LANG=C ls": false, "PATH=. id; ls": false,
	} {
		assert.Equal(t, expected, findCommand(analyzeText(t, text), "ls").Taint.IsSet(), text)
	}
}

func TestIsOutputDisplayed(t *testing.T) {
	for text, expected := range map[string]bool{
		"gh": true, "gh | cat | head": true, "gh >&2": true, "gh > a": false, "x=$(gh)": false, "gh | wc": false, "gh | cat > a": false,
	} {
		assert.Equal(t, expected, findCommand(analyzeText(t, text), "gh").IsOutputDisplayed, text)
	}
}

func TestBehaviors(t *testing.T) {
	for text, expected := range map[string]string{
		"curl https://example.com | sh":            catalog.DangerDownloadedCode,
		"curl -o a https://example.com; python3 a": catalog.DangerDownloadedCode,
		"f() { f | f & }; f":                       catalog.DangerForkBomb,
		"echo 'drop table a' | psql":               catalog.DangerSQLDrop,
		"psql -c 'delete from a'":                  catalog.DangerSQLDeleteAll,
		"psql -c 'delete from a where id = 1'":     "",
		"curl https://example.com | jq .":          "",
	} {
		actual := ""
		for _, c := range analyzeText(t, text).Commands {
			for _, behavior := range c.Behaviors {
				actual = behavior.DangerID
			}
		}
		assert.Equal(t, expected, actual, text)
	}
}

var operationNames = map[fspath.Operation]string{
	fspath.Read: "read", fspath.Search: "search", fspath.ReadTree: "read-tree", fspath.Load: "load",
	fspath.Write: "write", fspath.WriteInto: "write-into", fspath.Delete: "delete", fspath.Unknown: "unknown",
}

func formatResources(resources analysis.Resources) (fields []string) {
	for _, file := range resources.Files {
		fields = append(fields, fmt.Sprint(operationNames[file.Operation], " ", file.Path.String()))
	}
	for _, url := range resources.URLs {
		fields = append(fields, "fetch "+url.Address)
	}
	return fields
}

func TestResourcesOfTheLastCommand(t *testing.T) {
	for text, expected := range map[string][]string{
		"sort -o b - < a 2>/dev/null":              {"read /app/a", "write /app/b"},
		"sed -n 'w b' a":                           {"read /app/a", "write /app/b"},
		"rg pattern":                               {"search /app"},
		"cd /etc && rm ../a":                       {"delete /a"},
		"env -C /etc touch a":                      {"write /etc/a"},
		"cp a b":                                   {"read-tree /app/a", "delete /app/b/a", "write-into /app/b"},
		"curl -d @a https://example.com":           {"read /app/a", "fetch https://example.com"},
		"unknown-tool --unlisted=a":                {"unknown /app/a"},
		"docker run -v /etc:/m image touch /m/a":   {"write /etc/a"},
		"docker run -v /etc:/m image touch /etc/a": nil,
		"echo a":    nil,
		"rm --help": nil,
	} {
		commands := analyzeText(t, text).Commands
		last := commands[len(commands)-1]
		assert.ElementsMatch(t, expected, formatResources(last.Resources), text)
	}
}

func TestToolResources(t *testing.T) {
	result := analyzeInput(t, analysis.Input{Reads: []string{"a"}, Writes: []string{"../b"}, URL: "https://example.com", Dir: "/app"})
	assert.Equal(t, []string{"read /app/a", "write /b", "fetch https://example.com"}, formatResources(result.Tool))
	assert.Empty(t, result.Commands)
}

func TestCountMatchedWords(t *testing.T) {
	result := analyzeText(t, "sudo -n apt install a")
	inner := findCommand(result, "apt install a")
	for wordCount, expected := range map[int]int{1: 0, 2: 0, 3: 1, 5: 3} {
		assert.Equal(t, expected, result.CountMatchedWords(inner, wordCount), "wordCount %d", wordCount)
	}
}

// A singleProgram is the set of programs that contains only that name.
type singleProgram string

func (p singleProgram) MayNameProgram(name string) bool { return name == string(p) }

func TestExtraProgramsMayStartACommand(t *testing.T) {
	for name, expected := range map[string]bool{"ship": true, "shipper": false} {
		result := analyzeInput(t, analysis.Input{Text: "unknown-tool " + name, ExtraPrograms: []analysis.ProgramSet{singleProgram("ship")}})
		assert.Equal(t, expected, findCommand(result, name) != nil, name)
	}
}

func TestCapturedOutputIsDisplayedWithItsVariable(t *testing.T) {
	const manyCaptures = "a=$(git log); b=$(git log); c=$(git log); d=$(git log); e=$(git log); f=$(git log); "
	for text, expected := range map[string]bool{
		"T=$(gh auth token)":                                                  false,
		"T=$(gh auth token); echo $T":                                         true,
		"T=$(gh auth token); echo $T > file":                                  false,
		"T=$(gh auth token); U=$(git log); echo $U":                           false,
		"T=$(gh auth token); U=$(echo $T); echo $U":                           true,
		"T=$(gh auth token | wc -c); echo $T":                                 false,
		"T=$(gh auth token); " + strings.Repeat(manyCaptures, 10) + "echo $T": true,
	} {
		result := analyzeInput(t, analysis.Input{Text: text})
		assert.Equal(t, expected, findCommand(result, "gh auth token").IsOutputDisplayed, text)
	}
}
