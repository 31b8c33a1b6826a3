//go:build unix

package readonly

import (
	"os/exec"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/permission/permission"
	"github.com/permission/permission/internal/catalog"
)

// requestDir stands for the sandbox in requests. The real path is in the temporary directory, where writing is allowed.
const requestDir = "/home/dev/project"

func TestAllowedInvocationsOnlyRead(t *testing.T) {
	if testing.Short() {
		t.Skip("it starts thousands of processes")
	}
	env, err := permission.NewEnv(permission.Config{Policy: permission.Allowlist})
	require.NoError(t, err)
	for _, entry := range permission.BuiltinBaseline() {
		words := strings.Fields(entry)
		command, _ := catalog.FindCommand(words)
		if command.HasTrait(catalog.ReadOnly) && slices.Contains(strings.Fields(localPrograms), words[0]) {
			t.Run(entry, func(t *testing.T) {
				t.Parallel()
				checkEntry(t, entry, env)
			})
		}
	}
}

func checkEntry(t *testing.T, entry string, env permission.Env) {
	t.Helper()
	words := strings.Fields(entry)
	if _, err := exec.LookPath(words[0]); err != nil {
		t.Skipf("%s is not on PATH", words[0])
	}
	s := newSandbox(t, words[0])
	helpOption := "--help"
	if words[0] == "git" {
		helpOption = "-h"
	}
	invocations := generateInvocations(entry, s.readHelp(t, append(words, helpOption)...))
	allowedCount := 0
	for _, argv := range invocations {
		request := permission.Request{Argv: argv, Dir: requestDir, Workspace: requestDir}
		if permission.Evaluate(request, nil, nil, env).Level == permission.Allow {
			allowedCount++
			if changedFiles := s.run(t, 500*time.Millisecond, argv); len(changedFiles) > 0 {
				t.Errorf("%q is allowed, but changed %q", argv, changedFiles)
			}
		}
	}
	t.Logf("%d of %d invocations are allowed", allowedCount, len(invocations))
	assert.Positive(t, allowedCount)
}

func TestSandboxDetectsEffects(t *testing.T) {
	s := newSandbox(t, "find")
	for command, expected := range map[string][]string{
		"cat a.txt":                   {},
		"sort -o b.txt b.txt":         {"project/b.txt"},
		"uniq a.txt new":              {"project/new"},
		"find . -name c.txt -delete":  {"project/dir/c.txt"},
		"find a.txt -exec recorder ;": {"started-recorder"},
	} {
		assert.Equal(t, expected, s.run(t, time.Minute, strings.Fields(command)), command)
	}
}
