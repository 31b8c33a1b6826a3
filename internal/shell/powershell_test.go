package shell_test

import (
	"testing"

	"github.com/permission/permission/internal/shell"
)

//nolint:gosec // These are commands, not credentials.
var powerShellEvents = map[string]string{
	"git status; git push && a || b | c &":                                   "git status; git push; a; b; c",
	"a\r\n  | b `\r\n c # d\r\n<# e #> f":                                    "a; b c; f",
	`& "C:\Program Files\git.exe" push .\a\`:                                 `[C:\Program Files\git.exe] push .\a\`,
	"g`it p'us'\"h\" 'a''b' \"c\"\"`\"\" 'd'e a#b a>b":                       `git push a'b c"" d e a#b a>b`,
	"git ‘a b’ “it’s” –f":                                                    "git [a b] it’s -f",
	`. .\a.ps1 b; 7z x`:                                                      `.\a.ps1 b; 7z x`,
	"Remove-Item a, b -Force:$false -Path: c":                                "Remove-Item a b -Force:False -Path:c",
	"git -C a,b push":                                                        "git -C a b push; git -C a,b push",
	"a >b 2>>c 2>&1 *>$null":                                                 "a >b >>c >/dev/null",
	"'text' > a":                                                             "Write-Output text >a",
	`$x = 'pu'; $X += 'sh'; git $x "${x}ed" $x/a`:                            "git push pushed push/a",
	"$a = @('push', '-f'); git @a $null":                                     "git push -f",
	"git ('pu' + 'sh') $y.Name":                                              "git push ?",
	`a $HOME\b $env:UserProfile\c`:                                           `a ~\b ~\c`,
	`$env:Path = "a;$env:Path"`:                                              "PATH=a;?",
	"$env:TOKEN; $env:TOKEN.Length":                                          "Write-Output ?",
	`a (b) "$(c; d)" @(e)`:                                                   "b; c; d; e; a ? ? ?",
	"a @'\n$(b)\n'@ @\"\n$(c) '@\n\"@":                                       "c; a $(b) [? '@]",
	"$h = @{ k = a; 'l' = { b } }":                                           "a; b",
	"if (a) { b } elseif (c) { d }\nelse { e }":                              "a; b; c; d; e",
	"try { a } catch [IO.IOException] { b } finally { c }":                   "a; b; c",
	"foreach ($x in 'a', 'b') { git $x }":                                    "git a; git b",
	"do { a } until (b); while (c) { break }":                                "a; b; c",
	"switch -Regex (a) { 'x' { b } default { c } }":                          "a; b; c",
	"function Do-It([string]$p = (a)) { git $args }; do-it b":                "do-it b; a; git b",
	"function rm { a }; rm b":                                                "rm b; a; rm b",
	"a | Where-Object { $_.Length -gt 1KB -and -not $_.Name.EndsWith('x') }": "a; Where-Object {}",
	"a | % { b $_ } | ? { $_ }":                                              "a; b ?; % {}; ? {}",
	"& { a }; $b = { c }; & $b":                                              "a; c",
	"$x = 'a'; Set-Variable x b; git $x":                                     "Set-Variable x b; git a; git ?",
	"[math]::Round([int]'1' / 2, 1); [DateTime]::Now":                        "",
	"[IO.File]::Delete('a')":                                                 "!hidden-code",
	"[IO.File]::ReadAllText('a')":                                            "Get-Content a",
	"(a).Delete()":                                                           "a; !hidden-code",
	"$a.ForEach('Delete')":                                                   "!hidden-code",
	"[IO.StreamWriter]'a'":                                                   "!hidden-code",
	`${C:\a} = 'b'`:                                                          "!hidden-code",
	"Set-Alias g git":                                                        "Set-Alias g git; !hidden-code",
	"a ); git push":                                                          "!syntax-error; a; git push",
	"$x = 'a'; while (1) { git $x; sv x }":                                   "git a; sv x; git a; git ?; sv x",
	"& 'git ' push":                                                          "git push",
	"a -b`\nc":                                                               "!syntax-error; a [-b\nc]",
	"git --% push":                                                           "!syntax-error; git --% push",
	`a "$('(')"`:                                                             "!syntax-error; a (",
}

func TestPowerShell(t *testing.T) { assertEvents(t, shell.PowerShell, powerShellEvents) }

func TestPowerShellWorkingDirectory(t *testing.T) {
	assertDirs(t, shell.PowerShell, map[string]string{
		`cd C:\a; probe`:                                "/start C:/a",
		`Set-Location -Path a\b && probe`:               "/start/a/b",
		`sl -EA Ignore -LiteralPath:/a && probe`:        "/a",
		"$ErrorActionPreference = 'Stop'; cd /a; probe": "/a",
		"cd /a | Out-Null; probe":                       "/a /start",
		"pushd /a && popd && probe":                     "/start",
	})
}

func TestPowerShellTaints(t *testing.T) {
	assertFlags(t, shell.PowerShell, shell.Taints, map[string]shell.Flags{
		"probe ([Environment]::GetEnvironmentVariable('token'))": shell.SecretTainted,
		"download | probe":                            shell.NetworkTainted,
		"probe (download).Content":                    shell.NetworkTainted,
		`$x = download; probe "& { $x }"`:             shell.NetworkTainted,
		"list | % { probe $_.FullName }":              shell.FileListTainted,
		"foreach ($f in list) { probe $f }":           shell.FileListTainted,
		"function f($a) { probe $a }; f $env:TOKEN":   shell.SecretTainted,
		"probe $env:TOKEN.Substring(0, 4) $env:OTHER": 0,
	})
}
