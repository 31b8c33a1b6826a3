package main

import (
	"errors"
	"io"
	"os/exec"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/permission/permission/internal/helptext"
)

func TestCompareAliases(t *testing.T) {
	errs := compareAliases(command{name: "gh pr create", aliases: []string{"gh pr new", "gh pr make"}})
	assert.EqualError(t, errors.Join(errs...), `gh pr create: the catalog lacks the alias "gh pr make"`)
}

func TestCompareOptions(t *testing.T) {
	options := helptext.ParseOptions("--lines\n--quiet=LEVEL\n--new-value=X\n--new-switch\n--bytes=N\n")
	assert.EqualError(t, errors.Join(compareOptions(command{name: "head", options: options})...),
		`head: --lines takes the next word in the catalog, but not in the program
head: --quiet takes the next word in the program, but not in the catalog
head: --new-value takes a value, and the entry claims to list all such options`)
}

func TestMissingProgramFailsOnlyIfRequired(t *testing.T) {
	t.Setenv("PATH", t.TempDir())
	var output strings.Builder
	require.NoError(t, run(&output, []string{"gh"}, false))
	assert.Contains(t, output.String(), "gh: skipped")
	assert.ErrorIs(t, run(io.Discard, []string{"gh"}, true), exec.ErrNotFound)
}

func TestUnrecognizedHelpIsAnError(t *testing.T) {
	assert.EqualError(t, checkCommands(io.Discard, "tar", []command{{name: "tar"}}), "tar: no option was recognized in the help text")
}

func TestUnknownSourceIsAnError(t *testing.T) {
	assert.EqualError(t, run(io.Discard, []string{"gti"}, false), `no check is defined for the program "gti"`)
}
