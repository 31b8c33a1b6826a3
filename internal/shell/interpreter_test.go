package shell_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/permission/permission/internal/budget"
	"github.com/permission/permission/internal/shell"
)

func TestExpansion(t *testing.T) {
	assertEvents(t, shell.Bash, map[string]string{
		`x=push; git "$x" $HOME/a "$y/b"`:            "git push ~/a ?/b",
		`x='a b'; git $x "$x"`:                       "git a b [a b]",
		`git {a,b}c`:                                 "git ac bc",
		`for x in a b; do git $x; done`:              "git a; git b",
		`if t; then x=a; else x=b; fi; git $x`:       "t; git a; git b",
		`x=a; (x=b); x=c | t; git $x`:                "t; git a",
		`x=a; t && x=b; git $x`:                      "t; git b; git a",
		`x=a; source f; git "$x"`:                    "source f; git a; git ?",
		`x=a; eval x=b; child x=c; git $x`:           "eval x=b; child x=c; git b",
		`f() { git "$@"; }; f a b`:                   "f a b; git a b",
		`f() { git "$1"; }`:                          "git ?",
		`set -- a b; set -eu; shift; git $1`:         "set -- a b; set -eu; shift; git b",
		`l=(a 'b c'); l+=(d); git "${l[@]}"`:         "git a [b c] d",
		`git "${x:-a}"`:                              "git ?; git a",
		`git $(echo a)`:                              "echo a; git a",
		`git $([[ a ]] && echo a)`:                   "echo a; git ?",
		`git $(for i in 1 2; do echo a; done)`:       "echo a; git ?",
		`git $'\x70\165\u0073h' $'\560ush' $'a\0b'c`: "git push push ac",
		`x='a[$(b)]'`:                                "!hidden-code",
		`export PATH=/x`:                             "export PATH=/x; PATH=/x",
	})
}

func TestWorkingDirectory(t *testing.T) {
	assertDirs(t, shell.AnyPOSIX, map[string]string{
		"cd /a; probe":                                  "/a /start",
		"cd /a || true; probe":                          "/a /start",
		"cd /a && t; probe":                             "/a /start",
		"cd /a && t || probe":                           "/a /start",
		"cd /a; cd b; probe":                            "/a /a/b /start /start/b",
		"cd /a && probe":                                "/a",
		"cd /a 2>/dev/null && cd b && t | probe":        "/a/b",
		"cd /a || probe":                                "/start",
		"! cd /a && probe":                              "/start",
		"cd /a || exit 1; probe":                        "/a",
		"cd /a || { echo failed; exit 1; }; probe":      "/a",
		"cd /a || (exit 1); probe":                      "/a /start",
		"cd /a || t | exit; probe":                      "/a /start",
		"cd /a || exit >/no/file; probe":                "/a /start",
		"die() { exit 1; }; cd /a || die; probe":        "/a",
		"exit() { :; }; cd /a || exit; probe":           "/a /start",
		"f() { cd /a || return; probe; }; f":            "/a",
		"f() { cd /a || return; }; f; probe":            "/a /start",
		"cd /a || return; probe":                        "/a /start",
		"for d in x; do cd /a || continue; probe; done": "/a",
		"while t; do cd /a && break; cd /; done; probe": "/ /a /start ?",
		"if cd /a; then probe; fi":                      "/a",
		"if cd /a; then t; else probe; fi":              "/start",
		"if ! cd /a; then exit; fi; probe":              "/a",
		"case x in y) cd /a || exit;; esac; probe":      "/a /start",
		"set -euo pipefail; cd /a; probe":               "/a",
		"set -o errexit; cd /a; probe":                  "/a",
		"set -e; set +e; cd /a; probe":                  "/a /start",
		"t && set -e; cd /a; probe":                     "/a /start",
		"set -e; cd /a && t; probe":                     "/a /start",
		"set -e; { cd /a; probe; } || t":                "/a /start",
		"set -e; x=$(cd /a; probe)":                     "/a /start",
		"set -e; child 'cd /a; probe'":                  "/a /start",
		"(cd /a); cd /b & probe":                        "/start",
		"eval cd /a && probe":                           "/a",
		"cd; cd ..; probe":                              "~/..",
		"cd /a && cd - && probe":                        "/start",
		"pushd /a && pushd /b && popd && popd && probe": "/a /start",
		`cd "$x" && cd ../b && probe`:                   "?/../b",
	})
}

func TestLongCdSequenceKeepsStartDirectory(t *testing.T) {
	for _, line := range []string{"cd a\n", "cd a; cd /b; cd ..c\n"} {
		r := interpret(shell.AnyPOSIX, strings.Repeat(line, 5000)+"probe")
		require.False(t, r.budget.IsExhausted(), line)
		var dirs []string
		for _, cmd := range r.findCommands("probe") {
			dirs = append(dirs, cmd.Dir)
		}
		assert.Contains(t, dirs, startDir, line)
		assert.Contains(t, dirs, shell.UnknownSegment, line)
		assert.LessOrEqual(t, len(dirs), 8, line)
	}
}

func TestTaints(t *testing.T) {
	assertFlags(t, shell.AnyPOSIX, shell.Taints, map[string]shell.Flags{
		`download | t | probe`:                           shell.NetworkTainted,
		`x=$(download); probe "${x%a}"`:                  shell.NetworkTainted,
		`probe <(download)`:                              shell.NetworkTainted,
		`list | while read -r f; do probe "$f"; done`:    shell.FileListTainted,
		`while read; do probe "$REPLY"; done < <(list)`:  shell.FileListTainted,
		`mapfile -t l < <(list); probe "${l[@]}"`:        shell.FileListTainted,
		`while read f <&3; do probe $f; done 3< <(list)`: shell.FileListTainted,
		`for f in $(list); do probe "$f"; done`:          shell.FileListTainted,
		`l=(a $(list)); probe "${l[@]}"`:                 shell.FileListTainted,
		`probe "a${TOKEN:-b}"`:                           shell.SecretTainted,
		`x=TOKEN; probe "${!x}"`:                         shell.SecretTainted,
		`printf -v x %s "$TOKEN"; probe "$x"`:            shell.SecretTainted,
		`f() { probe "$2"; }; f a "$TOKEN"`:              shell.SecretTainted,
		`f() { probe "$1"; }; f a "$TOKEN"`:              0,
		`probe ${#TOKEN} ${TOKEN:+set} ${TOKEN:0:4}`:     0,
	})
}

func TestFieldSplittingOfSubstitutions(t *testing.T) {
	assertFlags(t, shell.AnyPOSIX, shell.MayFieldSplit, map[string]shell.Flags{
		`probe $(t)`:                               shell.MayFieldSplit,
		`probe "$(t)"`:                             0,
		`probe $(count) $(echo a)`:                 0,
		`cd a; probe $(count)`:                     0,
		`for x in a b; do probe $(count $x); done`: 0,
	})
}

func TestStdout(t *testing.T) {
	for text, expected := range map[string]shell.Stdout{
		"probe":                 shell.StdoutInherited,
		"probe 2>f >&2":         shell.StdoutInherited,
		"probe >/dev/stderr":    shell.StdoutInherited,
		"probe 2>&1 | t":        shell.StdoutPiped,
		"probe >/dev/null":      shell.StdoutRedirected,
		"{ probe; } &>f":        shell.StdoutRedirected,
		"t $(probe 2>/dev/tty)": shell.StdoutSubstituted,
	} {
		assert.Equal(t, expected, interpret(shell.AnyPOSIX, text).findCommands("probe")[0].Stdout, text)
	}
}

func TestWriteToDescriptorPathReportsItsFile(t *testing.T) {
	assertEvents(t, shell.AnyPOSIX, map[string]string{
		"t 3<a >/dev/fd/3":                  "t <a >/dev/fd/3 >a",
		"t <a >>/dev/stdin":                 "t <a >>/dev/stdin >>a",
		"t 3<a 4<&3 >/proc/self/fd/4":       "t <a >/proc/self/fd/4 >a",
		"{ t >/dev/stdin; } <a":             "<a; t >/dev/stdin >a",
		"exec 3<a; cd /; t >/dev/fd/3":      "exec <a; cd /; t >/dev/fd/3 >/start/a",
		"t 3<a; t <b >/dev/fd/3 2>/dev/tty": "t <a; t <b >/dev/fd/3 >/dev/tty",
	})
}

func TestDialectDependentSyntax(t *testing.T) {
	anyPOSIX, bash, zsh, sh := shell.AnyPOSIX, shell.Bash, shell.Zsh, shell.Sh
	for text, expected := range map[string][]shell.Dialect{
		"make &>log all":                {anyPOSIX, sh},
		"x=$(t); (( $x ))":              {anyPOSIX, sh},
		"(( $(t) > 3 ))":                {anyPOSIX, sh},
		"(( $n > 3 ))":                  {sh},
		"(( reboot ))":                  {sh},
		"(( i++ )); (( $(count) > 3 ))": nil,
		`t $'a\'; b #'`:                 {anyPOSIX, sh},
		"t *(e:b:)":                     {anyPOSIX, zsh},
		"{ t } always { b; }":           {anyPOSIX, zsh},
		"repeat 1 { coproc b; }":        {anyPOSIX, bash, zsh, sh},
		"t *(.N)":                       {anyPOSIX},
		"!(t)":                          {anyPOSIX, bash, zsh, sh},
		"t ${(f)x} ${x:h} **/*.go(.)":   {anyPOSIX, bash, sh},
		"for x (a b) t $x":              {anyPOSIX, bash, sh},
		"t ${(e)x}":                     {anyPOSIX, bash, zsh, sh},
		"t ${x:h} a(e:b:)":              {anyPOSIX, bash, zsh, sh},
	} {
		var unreadable []shell.Dialect
		for _, dialect := range []shell.Dialect{anyPOSIX, bash, zsh, sh} {
			events := strings.Join(interpret(dialect, text).events, ";")
			if strings.Contains(events, "!"+string(shell.DialectDependent)) || strings.Contains(events, "!"+string(shell.SyntaxError)) {
				unreadable = append(unreadable, dialect)
			}
		}
		assert.Equal(t, expected, unreadable, text)
	}
}

func TestExpansionsOfOtherShells(t *testing.T) {
	assertEvents(t, shell.AnyPOSIX, map[string]string{"t {,a}": "t a; t [] a; t {,a}", `t $'\push'`: `t \push; t push; t $\push`})
	assertEvents(t, shell.Sh, map[string]string{"t {,a}": "t a; t {,a}"})
	assertEvents(t, shell.Bash, map[string]string{"t {,a}": "t a", `t $'\push'`: `t \push`})
	assertEvents(t, shell.Zsh, map[string]string{"t {,a}": "t [] a", `t $'\push'`: "t push"})
}

func TestCommandsAroundSyntaxErrorAreReported(t *testing.T) {
	for _, text := range []string{
		"git push; t 'a",
		"git push ${(f)x}",
		"t ${(f)x}; git push",
		"t )\ngit push",
		"fi; done && git push",
		"if t; then\n t ${(f)x}\nelse git push; fi\n)",
		"case x in\n a) t >;;\n b) git push;;\nesac",
		"git push; a b=$((c",
		strings.Repeat("t )\n", 5000) + "git push",
	} {
		for _, dialect := range []shell.Dialect{shell.AnyPOSIX, shell.Bash} {
			r := interpret(dialect, text)
			assert.Contains(t, r.events, "!syntax-error", "%.60q", text)
			assert.NotEmpty(t, r.findCommands("git"), "%.60q", text)
		}
	}
}

func TestLimitsExhaustBudget(t *testing.T) {
	for name, script := range map[string]shell.Script{
		"length":              {Text: strings.Repeat(" ", shell.MaxTextLength+1)},
		"subshells":           {Text: strings.Repeat("( ", 65) + "t" + strings.Repeat(" )", 65)},
		"braces":              {Text: "t " + strings.Repeat("{a,b}", 40)},
		"doubling value":      {Text: "a=xx;" + strings.Repeat("a=$a$a;", 40)},
		"PowerShell depth":    {Text: strings.Repeat("(", 1000), Dialect: shell.PowerShell},
		"PowerShell doubling": {Text: "$a='xx';" + strings.Repeat(`$a="$a$a";`, 40), Dialect: shell.PowerShell},
		"cmd depth":           {Text: strings.Repeat("(", 1000), Dialect: shell.Cmd},
	} {
		assert.True(t, interpret(script.Dialect, script.Text).budget.IsExhausted(), name)
	}
}

// A discardingHandler ignores commands.
type discardingHandler struct{ recorder }

func (*discardingHandler) OnCommand(*shell.Command) shell.Word { return shell.Unknown }

func TestSimpleCommandListsAllocateNothing(t *testing.T) {
	var h discardingHandler
	for _, text := range []string{"ls", "A=1 go test ./... 2>&1 | tail -5 >log", "cd /a && cat 'b c'; ls", "cat <<'E'\ntext\nE"} {
		assert.Zero(t, testing.AllocsPerRun(10, func() {
			h.budget = budget.Budget{}
			h.interpreter.Start(&h, &h.budget, shell.Script{Text: text, Dir: startDir})
		}), text)
	}
}

// FuzzInterpret checks that no text makes any front end panic or loop.
func FuzzInterpret(f *testing.F) {
	for dialect := range shell.Cmd + 1 {
		for _, texts := range []map[string]string{powerShellEvents, batchEvents} {
			for text := range texts {
				f.Add(uint8(dialect), text)
			}
		}
		f.Add(uint8(dialect), "f() { cd a || return; t ${(f)x:h} *(.) <<E\n$(b)\nE\n}; repeat 2 { f } always { t; }")
	}
	f.Fuzz(func(t *testing.T, dialect uint8, text string) {
		for _, cmd := range interpret(shell.Dialect(dialect)%(shell.Cmd+1), text).commands {
			assert.GreaterOrEqual(t, cmd.Pos, 0)
		}
	})
}
