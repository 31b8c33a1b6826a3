//go:build unix

package differential

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/permission/permission"
)

// The templates of PowerShell scripts, with the placeholders of the POSIX templates.
// They use no cmdlet that changes a file or a process.
var (
	powerShellCommands = []string{
		"<git> <w>", "git <w> origin", "git -C . <w>", "git -C a,b <w>", "& <git> <w>", "& 'git' <w>", "& 'git ' <w>", ". git <w>", "ok <p>", "git status <p>",
	}
	powerShellStatements = []string{
		"<c>; <c>", "<c>\n<c>", "<c>\r\n<c>", "<a> && <a>", "<a> || <a>", "<a> | <a>", "<a> |\n <a>", "<a>\n | <a>", "<a> 2>&1", "<a> # <p>\n", "<# <p> #> <c>",
		"ok (<a>)", "ok $(<c>)", "ok @(<c>)", "ok \"a$(<a>)\"", "ok a$(<a>)", "ok -a:(<a>)", "ok @\"\n$(<a>)\n\"@", "ok @'\n$(git push)\n'@", "ok @{ a = <a> }",
		"& { <c> }", ". { <c> }", "$b = { <c> }; & $b", "1 | ForEach-Object { <c> }", "1 | Where-Object { <c> }", "@(1).ForEach({ <c> })", "$x = <a>", "[void](<a>)",
		"if (<a>) { <c> } else { <c> }", "if ($false) { <c> } elseif ($true) { <c> }", "foreach ($i in 1, 2) { <c> }", "do { <c> } until ($true)",
		"for (<a>; $false; ) { }", "switch (1) { 1 { <c> } default { <c> } }", "try { <c>; throw 'a' } catch { <c> } finally { <c> }", "return <a>",
		"function Do-It { <c> }; do-it", "function f { git @args }; f <w>", "function f($a = (<a>)) { }; f", "function git { }; <c>", "& { function git { } }; <c>",
		"$v = '<W>'; <c>; git $v", "$v = '<W>'", "$V = '<W>'; git \"$v\"", "$v = 'git', '<W>'; & $v[0] $v[1]", "$v = @('<W>'); git @v", "$v = ''; $v += '<W>'; git $v",
		"$env:v = '<W>'; git $env:v", "$v = 'status'; 1 | % { $v = '<W>' } | ok; git $v", "$v = 'status'; Set-Variable v <w>; git $v", "$v, $u = '<W>', 1; git $v",
		"foreach ($v in 'status', '<W>') { git $v }", "'<W>' | % { git $_ }", "iex <q>", "<q> | Invoke-Expression", "Set-Alias g git; g <w>", "$true ? (<a>) : 1",
	}
	powerShellWordVariants = []string{"<1>'<2>'", "<1>\"<2>\"", "<1>''<2>", "<1>`<2>", "<1>‘<2>’", "<1>$null<2>", "<1>$('<2>')", "('<1>' + '<2>')", "“<1><2>”"}
	powerShellData         = []string{"'git push'", `"git push"`, "git` push", "'$(git push)'", "\"`$(git push)\"", "'a''; git push'", "‘; git push’"}
	powerShellFragments    = []string{
		"'", "'", `"`, `"`, "’", "“", "`", "`\n", "\n", "\r", " ", " ", "\u00a0", ";", "#", " #", "<#", "#>", "$", "$(", "(", ")", "@", "@(", "@{", "{", "}", "${",
		"@'\n", "\n'@", "@\"\n", "\n\"@", "|", ",", "=", "-", "-a", "-a:", "--%", ".", "[", "]", "$v", "1", `\`, "ok ",
	}
)

// powerShellMetacharacters exclude &, because a background job starts another PowerShell process.
const powerShellMetacharacters = "'\"`$#;|(){}\n "

// powerShellDriver runs each script in scripts.json in a new runspace, and logs the call "end" after it.
const powerShellDriver = `
foreach ($script in Get-Content -Raw ../scripts.json | ConvertFrom-Json) {
	$env:v = $null
	$session = [powershell]::Create().AddScript($script)
	try { [void]$session.BeginInvoke().AsyncWaitHandle.WaitOne(5000) } catch { }
	$session.Dispose()
	[IO.File]::AppendAllText($env:CALL_LOG, "end" + [char]0x1e)
}`

func (g *generator) generatePowerShell(depth int) string {
	template := g.pick(powerShellCommands...)
	if depth > 0 {
		template = g.pick(powerShellStatements...)
	}
	return replacePlaceholders(template, func(name string) string {
		switch name {
		case "c":
			return g.generatePowerShell(g.IntN(depth))
		case "a":
			return g.generatePowerShell(0)
		case "q":
			return "'" + strings.NewReplacer("'", "''", "‘", "‘‘", "’", "’’").Replace(g.generatePowerShell(g.IntN(depth))) + "'"
		case "w":
			return g.pickVariant(g.pickSubcommand(), powerShellWordVariants)
		case "W":
			return g.pickSubcommand()
		case "p":
			return g.pick(powerShellData...)
		}
		return g.pickVariant(name, powerShellWordVariants)
	})
}

// runPowerShell runs scripts in one process, and reports for each whether it ran the denied command.
func (s testShell) runPowerShell(t *testing.T, scripts []string) []bool {
	t.Helper()
	s.reset(t)
	encoded, err := json.Marshal(scripts)
	require.NoError(t, err)
	require.NoError(t, os.WriteFile(filepath.Join(s.homeDir, "scripts.json"), encoded, 0o600))
	env := []string{
		"PATH=" + os.Getenv("PATH"), // for the launcher of pwsh; the driver replaces it
		"SANDBOX_PATH=" + s.binDir, "CALL_LOG=" + s.logFile,
		"POWERSHELL_TELEMETRY_OPTOUT=1", "POWERSHELL_UPDATECHECK=Off", "DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1",
	}
	timeout := time.Minute + time.Duration(len(scripts))*time.Second
	s.runProgram(t, timeout, env, s.path, "-NoProfile", "-NonInteractive", "-Command", "$env:PATH = $env:SANDBOX_PATH"+powerShellDriver)

	var results []bool
	ranDenied := false
	for _, c := range s.readCalls(t) {
		ranDenied = ranDenied || c.isDenied()
		if slices.Equal(c, call{"end"}) {
			results = append(results, ranDenied)
			ranDenied = false
		}
	}
	require.Len(t, results, len(scripts))
	return results
}

func TestPowerShellScripts(t *testing.T) {
	shell := newTestShell(t, "pwsh", 0, "powershell")
	evaluate := shell.newDenyGate(t)
	var scripts []string
	dataOnlyCounts := map[permission.Level]int{}
	for i := range *scriptCount {
		shell.isDataOnly = i%5 == 0
		script := shell.generatePowerShell(1 + shell.IntN(3))
		for !shell.isDataOnly && shell.isOneIn(3) {
			script = strings.ToValidUTF8(shell.mutate(script, powerShellMetacharacters, powerShellFragments), "")
		}
		if shell.isDataOnly {
			dataOnlyCounts[evaluate(script)]++
		}
		scripts = append(scripts, script)
	}
	deniedRunCount := 0
	for i, ranDenied := range shell.runPowerShell(t, scripts) {
		if ranDenied {
			deniedRunCount++
			assert.NotEqual(t, permission.Allow, evaluate(scripts[i]), "an allowed script ran the denied command: %q", scripts[i])
		}
	}
	t.Logf("%d scripts: %d ran the denied command; with the denied words only as data: %v", len(scripts), deniedRunCount, dataOnlyCounts)
	assert.Greater(t, deniedRunCount, len(scripts)/20)
	assert.Greater(t, dataOnlyCounts[permission.Allow], dataOnlyCounts[permission.Ask])
	assert.Zero(t, dataOnlyCounts[permission.Deny])
}

func TestPowerShellTokenSequences(t *testing.T) {
	shell := newTestShell(t, "pwsh", 0, "powershell")
	scripts := shell.findAllowedTokenSequences(t, powerShellFragments)
	for i, ranDenied := range shell.runPowerShell(t, scripts) {
		assert.False(t, ranDenied, "an allowed script ran the denied command: %q", scripts[i])
	}
}
