//go:build unix

package differential

import (
	"os/exec"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/permission/permission"
)

// requestDir stands for a sandbox's workDir in requests. The real path is in the
// temporary directory, where writing is always allowed.
const requestDir = "/home/dev/project"

// A testShell is a real shell, with a sandbox and a generator of its own.
type testShell struct {
	sandbox
	*generator
	path     string
	dialects []string // the values of Request.Shell that describe it
}

// newTestShell skips the test if the program called name is not installed.
func newTestShell(t *testing.T, name string, stream uint64, dialects ...string) testShell {
	t.Helper()
	path, err := exec.LookPath(name)
	if err != nil {
		t.Skipf("%s is not on PATH, so nothing is compared with it", name)
	}
	return testShell{newSandbox(t), newGenerator(stream), path, dialects}
}

// forEachPOSIXShell runs test in parallel subtests for bash, zsh and dash.
func forEachPOSIXShell(t *testing.T, test func(*testing.T, testShell)) {
	t.Helper()
	for stream, name := range []string{"bash", "zsh", "dash"} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			test(t, newTestShell(t, name, uint64(stream), "", name)) //nolint:gosec // An index is not negative.
		})
	}
}

// newGate returns a function that evaluates a script in each dialect of the shell,
// and returns the most permissive level.
func (s testShell) newGate(t *testing.T, settings permission.Settings, config permission.Config) func(script string) permission.Level {
	t.Helper()
	lists, err := permission.Compile(settings)
	require.NoError(t, err)
	env, err := permission.NewEnv(config)
	require.NoError(t, err)
	return func(script string) permission.Level {
		level := permission.Deny
		for _, dialect := range s.dialects {
			request := permission.Request{Command: script, Shell: dialect, Dir: requestDir, Workspace: requestDir}
			decision := permission.Evaluate(request, lists, nil, env)
			assert.NotEqual(t, "internal-error", decision.Rule, "%q", script)
			if level == permission.Deny || decision.Level == permission.Allow {
				level = decision.Level
			}
		}
		return level
	}
}

// newDenyGate denies "git push". Danger detection is off, so that it cannot mask a missed deny rule.
func (s testShell) newDenyGate(t *testing.T) func(script string) permission.Level {
	t.Helper()
	return s.newGate(t, permission.Settings{Commands: permission.Rules{Deny: []string{"git push"}}}, permission.Config{DisableDanger: true})
}
