package store_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/permission/permission"
	"github.com/permission/permission/store"
)

func TestDisabledDangerStopsAskingUntilItIsEnabled(t *testing.T) {
	s := newStore(t, "{}")
	require.NoError(t, s.Update(func(f *store.File) error { return f.DisableDanger("git-push") }))
	snapshot := loadSnapshot(t, store.Open(s.Path()))
	assert.Equal(t, "allow policy", evaluateCommand(snapshot, store.Global, "git push"))
	assert.Equal(t, []string{"git-push"}, snapshot.View("web", permission.Env{}).DisabledDangers)

	require.NoError(t, s.Update(func(f *store.File) error { return f.EnableDanger("git-push") }))
	assert.Equal(t, "ask danger", evaluateCommand(loadSnapshot(t, s), store.Global, "git push"))
	assert.NotContains(t, readFile(t, s), "disabledDangers")
}

func TestUnknownAndGateDangersCannotBeDisabled(t *testing.T) {
	var f store.File
	require.ErrorContains(t, f.DisableDanger("git-psuh"), `unknown danger "git-psuh"`)
	require.ErrorContains(t, f.EnableDanger("git-psuh"), `unknown danger "git-psuh"`)
	require.ErrorContains(t, f.DisableDanger("gate-rules"), "cannot be disabled")
	require.ErrorContains(t, f.DisableDanger("gate-settings"), "cannot be disabled")

	s := newStore(t, `{"disabledDangers":["removed","gate-rules"]}`)
	assert.Equal(t, "ask danger", evaluateCommand(loadSnapshot(t, s), store.Global, "permission rules allow rm"))
	require.NoError(t, s.Update(func(f *store.File) error { return f.EnableDanger("removed") }))
	assert.Equal(t, []string{"gate-rules"}, loadSnapshot(t, s).File().DisabledDangers)
}

func TestDangersDisabledOnAStoreAreNeverSaved(t *testing.T) {
	original := newStore(t, "{}")
	s := original.DisableDangers("git-push")
	require.NoError(t, s.Update(setLevel("make", permission.Deny)))
	preview, err := loadSnapshot(t, s).Preview(setLevel("ls", permission.Deny))
	require.NoError(t, err)
	assert.Equal(t, "allow policy", evaluateCommand(preview, store.Global, "git push"))
	assert.Empty(t, preview.File().DisabledDangers)
	assert.Equal(t, "ask danger", evaluateCommand(loadSnapshot(t, original), store.Global, "git push"))
}
