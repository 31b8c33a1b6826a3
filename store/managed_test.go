package store_test

import (
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/permission/permission"
	"github.com/permission/permission/store"
)

func evaluateWithEnv(command string, env permission.Env) permission.Level {
	return permission.Evaluate(permission.Request{Command: command}, nil, nil, env).Level
}

func TestManagedRulesShadowABoardsOverride(t *testing.T) {
	path := newStore(t, `{"commands":{"deny":["git push"],"messages":{"git push":"Open a pull request."}}}`).Path()
	managed, env, err := store.LoadManaged(path, permission.Env{})
	require.NoError(t, err)
	assert.Equal(t, []store.RuleView{
		{Rule: "git push", Level: permission.Deny, Effective: permission.Deny, Message: "Open a pull request."},
	}, managed.View().Commands)

	snapshot := loadSnapshot(t, newStore(t, `{"boards":{"web":{"commands":{"allow":["git push"]}}}}`))
	assert.Equal(t, permission.Deny, snapshot.Evaluate(permission.Request{Command: "git push"}, "web", env).Level)
	assert.True(t, snapshot.View("web", env).Commands.Rules[0].ShadowedByManaged)
	assert.Equal(t, store.Shadowed, snapshot.LintWith(env)[0].Kind)
}

func TestMissingManagedFileHasNoRulesAndIsProtected(t *testing.T) {
	path := filepath.Join(t.TempDir(), "managed.json")
	managed, env, err := store.LoadManaged(path, permission.Env{})
	require.NoError(t, err)
	assert.Empty(t, managed.View().Commands)
	assert.Equal(t, permission.Allow, evaluateWithEnv("ls", env))
	assert.Equal(t, permission.Ask, evaluateWithEnv("tee "+filepath.ToSlash(path), env))
}

func TestInvalidManagedFileFailsClosed(t *testing.T) {
	const denyRule = `{"commands":{"deny":["git stash"]},`
	for text, c := range map[string]struct {
		cause string
		level permission.Level
	}{
		"":                                       {"empty", permission.Ask},
		denyRule:                                 {"line 1", permission.Ask},
		denyRule + `"tool":{}}`:                  {`unknown key "tool"`, permission.Deny},
		denyRule + `"tools":{"deny":["["]}}`:     {"tools.deny[0]", permission.Deny},
		denyRule + `"tools":{"allow":["Read"]}}`: {"managed.tools.allow[0]", permission.Deny},
		denyRule + `"baseline":[]}`:              {"managed.baseline", permission.Deny},
		denyRule + `"boards":{"web":{}}}`:        {"boards is not valid", permission.Deny},
		denyRule + `"disabledDangers":["sudo"]}`: {"managed.disabledDangers[0]", permission.Deny},
	} {
		t.Run(c.cause, func(t *testing.T) {
			t.Parallel()
			_, env, err := store.LoadManaged(newStore(t, text).Path(), permission.Env{})
			require.ErrorContains(t, err, c.cause)
			require.ErrorContains(t, err, "settings.json: ")
			assert.Equal(t, permission.Ask, evaluateWithEnv("ls", env))
			assert.Equal(t, c.level, evaluateWithEnv("git stash", env))
		})
	}
}

func TestNoVariableMovesTheManagedPath(t *testing.T) {
	expected := store.DefaultManagedPath()
	for _, name := range []string{"HOME", "XDG_CONFIG_DIRS", "XDG_CONFIG_HOME", "ProgramData"} {
		t.Setenv(name, t.TempDir())
	}
	assert.Equal(t, expected, store.DefaultManagedPath())
	assert.True(t, filepath.IsAbs(expected))
}
