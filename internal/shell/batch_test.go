package shell_test

import (
	"testing"

	"github.com/permission/permission/internal/shell"
)

//nolint:gosec // These are commands, not credentials.
var batchEvents = map[string]string{
	"@a & b && c || d | e\r\nf":                    "a; b; c; d; e; f",
	`g^it "pu"sh "a & b" 'c & d'`:                  "git push [a & b] 'c; d'",
	"git ^\r\n push":                               "git push",
	"rem/ & a & (:b & c)":                          "rem /; a; c",
	",;git,push":                                   "git push",
	`rd/s/q .\out\ & echo.a & cd..`:                `rd /s /q .\out\; echo a; cd ..`,
	">a b 2>>c <d 2>&1 >NUL":                       "b >a >>c <d >/dev/null",
	"(a & b) >c & d (e)":                           ">c; a; b; d (e)",
	"rem a & b\n:: c\n:label\nd":                   "d",
	`a "%UserProfile%\b" %x:~1% %~dp0c 100%`:       `a ~\b ? ?c 100%`,
	"set \"x=push -f\"\ngit %X%":                   "X=[push -f]; git push -f; git ?",
	"set x=a^&b\nc %x%":                            "X=a&b; !hidden-code; c a&b; c ?",
	`if /i not "a"=="b" (c) else d`:                "c; d",
	"if exist a b & if 1 EQU 2 c":                  "b; c",
	"for %%f in (a, b) do git %%f":                 "git a; git b",
	`for /f "tokens=*" %f in ('a ^| b') do c "%f"`: "a; b; c ?",
	"for /f %f in (a) do b":                        "<a; b",
	"call git push & call :label & goto :eof":      "git push",
	`git -C "a\" b" push`:                          `!syntax-error; git -C a\ [b push]`,
	"(a\ngit push":                                 "!syntax-error; a; git push",
}

func TestBatch(t *testing.T) { assertEvents(t, shell.Cmd, batchEvents) }

func TestBatchWorkingDirectory(t *testing.T) {
	assertDirs(t, shell.Cmd, map[string]string{
		`cd /d C:\a b && probe`: "[C:/a b]",
		`cd a & probe`:          "/start /start/a",
		`cd\ & probe`:           "/",
	})
}
