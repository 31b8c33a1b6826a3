package embedded

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestSedReadOnly(t *testing.T) {
	assertSameEffects(t, Sed, "IsReadOnly",
		"", "1,5p", "$!d", "0~4p;3,+2{p;q}", "s/a/w/", "s/e/w/g;/e /d", "s|[|]e|x|", `s/[\]/w/`, `\,w,Ip`, "y/ew/we/",
		"/a/,/b/{/c/!p}", ":a;N;$!ba;s/\\n/ /g", "$a\\\ne git push", "1i w a; e b", "# w a", "s/[[:space:]/]*$//", "s/a/b/w /dev/stdout", "2q5")
}

func TestSedEffects(t *testing.T) {
	assertEffects(t, Sed, map[string]string{
		"1e git push":        "certain git push",
		"p\ne git push; ls":  "certain git push; ls",
		`e ls\ngit push`:     "certain ls\ngit push",
		"\x00e git push":     "certain git push",
		"e":                  "RunsDynamicCommand",
		"s/a/date/ge":        "RunsDynamicCommand",
		"w /etc/hosts":       "write /etc/hosts",
		"s/a/b/ w a;b":       "write a;b",
		":a;W out":           "write out",
		"/a/r .env":          "read .env; IsReadOnly",
		"s/[/]/x/;w out":     "write out",
		"s/a/\x00/":          "",
		"s/a/b":              "",
		"k":                  "",
		"pp":                 "",
		":a;a\\\nw bsd-only": "",
	})
}

func TestSedDoesNotAllocate(t *testing.T) {
	assert.Zero(t, testing.AllocsPerRun(10, func() { Scan(Sed, "1,5p;s/[a-z]/b/g") }))
}
