package permission_test

import (
	"io/fs"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/permission/permission"
)

// panickingFS makes the analysis panic.
type panickingFS struct{}

func (panickingFS) Open(string) (fs.File, error)      { panic("broken file system") }
func (panickingFS) ReadLink(string) (string, error)   { panic("broken file system") }
func (panickingFS) Lstat(string) (fs.FileInfo, error) { panic("broken file system") }

func TestPanicDuringEvaluationFailsClosed(t *testing.T) {
	denying := compile(t, settings{Commands: rules{Deny: []string{"git push"}}, Tools: rules{Allow: []string{"Write"}}})
	for _, req := range []request{{Command: "touch a"}, {Tool: "Write", Writes: []string{"a"}}} {
		req.Dir, req.FS = "/srv/app", panickingFS{}
		for lists, expected := range map[*permission.Lists]permission.Level{nil: permission.Ask, denying: permission.Deny} {
			d := permission.Evaluate(req, lists, nil, permission.Env{})
			assert.Equal(t, expected, d.Level)
			assert.Equal(t, "internal-error", d.Rule)
			assert.Empty(t, permission.Suggest(req, lists, nil, permission.Env{}))
			steps := permission.Explain(req, lists, nil, permission.Env{})
			require.Len(t, steps, 1)
			assert.Equal(t, d, steps[0].Decision)
		}
	}
	assert.Equal(t, permission.Allow, evaluateCommand("touch a", nil).Level, "a later request is not affected")
}

func TestUnknownShellAsksAndDenyRulesStillApply(t *testing.T) {
	lists := compile(t, settings{Commands: rules{Deny: []string{"git push"}}})
	d := permission.Evaluate(request{Command: "ls", Shell: "nu"}, lists, nil, permission.Env{})
	assert.Equal(t, permission.Ask, d.Level)
	assert.Contains(t, d.Reason(), `the shell "nu" is not one of`)
	assert.Equal(t, permission.Deny, permission.Evaluate(request{Command: "git push", Shell: "nu"}, lists, nil, permission.Env{}).Level)
}

func TestManagedRulesApplyOnEveryBoard(t *testing.T) {
	env, err := permission.NewEnv(permission.Config{DisableDanger: true, Managed: settings{
		Commands: rules{Deny: []string{"shipit deploy"}, Ask: []string{"make"}},
		Tools:    rules{Deny: []string{"Read(*.pem)", "WebFetch"}},
	}})
	require.NoError(t, err)
	board, err := permission.CompileBoard(permission.BoardSettings{
		Commands: &rules{Allow: []string{"shipit", "make", "cat"}, Ask: []string{"make all"}},
		Tools:    &rules{Allow: []string{"WebFetch", "Read(*.pem)"}},
	})
	require.NoError(t, err)
	for req, expected := range map[*request]permission.Level{
		{Command: "shipit deploy"}: permission.Deny, {Command: "retry -t 3 shipit deploy"}: permission.Ask, {Command: "make all"}: permission.Ask,
		{Command: "cat a.pem"}: permission.Deny, {Tool: "WebFetch"}: permission.Deny,
	} {
		d := permission.Evaluate(*req, nil, board, env)
		assert.Equal(t, expected, d.Level, req)
		assert.True(t, d.Managed, req)
		assert.False(t, d.Board, req)
		assert.Contains(t, d.Reason(), "managed")
		assert.Empty(t, permission.Suggest(*req, nil, board, env), req)
	}
}

func TestManagedSettingsThatWouldLoosenAreAnError(t *testing.T) {
	for _, managed := range []settings{{Commands: rules{Allow: []string{"ls"}}}, {Baseline: []string{"ls"}}, {DisabledDangers: []string{"sudo"}}} {
		env, err := permission.NewEnv(permission.Config{Managed: managed})
		require.ErrorContains(t, err, "managed.")
		assert.Equal(t, permission.SourceInvalid, permission.Evaluate(request{Command: "ls"}, nil, nil, env).Source)
	}
}
