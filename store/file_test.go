package store_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/permission/permission"
	"github.com/permission/permission/store"
)

func TestRuleHasOneLevel(t *testing.T) {
	var f store.File
	f.Commands = permission.Rules{Allow: []string{"git push:*", "git pushx"}, Ask: []string{"git  'push' *"}}
	require.NoError(t, f.SetLevel(store.Global, store.Commands, " git push ", permission.Deny))
	assert.Equal(t, permission.Rules{Allow: []string{"git pushx"}, Ask: []string{}, Deny: []string{"git push"}}, f.Commands)

	f.Tools.Deny = []string{"mcp__wiki"}
	require.NoError(t, f.SetLevel(store.Global, store.Tools, "mcp__wiki__*", permission.Ask))
	assert.Equal(t, permission.Rules{Ask: []string{"mcp__wiki__*"}, Deny: []string{}}, f.Tools)
}

func TestAllowingAPrefixLeavesAWiderDenyRule(t *testing.T) {
	var f store.File
	f.Commands.Deny = []string{"npm run deploy:*"}
	require.NoError(t, f.SetLevel(store.Global, store.Commands, "npm run deploy", permission.Allow))
	assert.Equal(t, []string{"npm run deploy:*"}, f.Commands.Deny)
}

func TestAddNeverRelaxes(t *testing.T) {
	var f store.File
	f.Commands = permission.Rules{Allow: []string{"a", "b"}, Deny: []string{"c"}}
	require.NoError(t, f.Add(store.Global, store.Commands, permission.Rules{Allow: []string{"a", "c", "d", "e", "e"}, Ask: []string{"b", "d"}}))
	assert.Equal(t, permission.Rules{Allow: []string{"a", "e"}, Ask: []string{"b", "d"}, Deny: []string{"c"}}, f.Commands)
}

func TestEditsThatAreRefused(t *testing.T) {
	var f store.File
	require.ErrorIs(t, f.SetLevel("web", store.Commands, "ls", permission.Deny), store.ErrInherited)
	require.ErrorIs(t, f.Remove(store.Global, store.Tools, "ls"), store.ErrNoRule)
	require.ErrorContains(t, f.SetLevel(store.Global, "command", "ls", permission.Deny), `unknown group "command"`)
	require.ErrorContains(t, f.SetLevel(store.Global, store.Commands, "ls", 7), "unknown level")
	require.ErrorContains(t, f.Override(store.Global, store.Commands), "needs a name")
	assert.Equal(t, store.File{}, f)
}

func TestOverrideStartsFromACopyAndInheritDropsIt(t *testing.T) {
	s := newStore(t, denyPushFile)
	updateAndView := func(edit func(*store.File) error) store.GroupView {
		require.NoError(t, s.Update(edit))
		return loadSnapshot(t, store.Open(s.Path())).View("web", permission.Env{}).Commands
	}
	override := func(f *store.File) error { return f.Override("web", store.Commands) }
	denyRule := []store.RuleView{{Rule: "git push", Level: permission.Deny, Effective: permission.Deny}}
	emptied := store.GroupView{Overridden: true, GlobalRules: 1, Rules: []store.RuleView{}}

	assert.Equal(t, store.GroupView{Overridden: true, GlobalRules: 1, Rules: denyRule}, updateAndView(override))
	assert.Equal(t, emptied, updateAndView(func(f *store.File) error { return f.Remove("web", store.Commands, "git push") }))
	assert.Equal(t, emptied, updateAndView(override), "overriding again keeps the board's edits")
	assert.Equal(t, store.GroupView{GlobalRules: 1, Rules: denyRule}, updateAndView(func(f *store.File) error { return f.Inherit("web", store.Commands) }))
	assert.Equal(t, []string{"web"}, loadSnapshot(t, s).File().BoardNames())
}

func TestGrantGoesIntoTheEffectiveGroup(t *testing.T) {
	var f store.File
	require.NoError(t, f.Override("web", store.Commands))
	f.SaveGrant("web", permission.Grant{Commands: []string{"make"}, Tools: []string{"Write"}})
	f.SaveGrant("other", permission.Grant{Commands: []string{"go test"}})
	assert.Equal(t, []string{"make"}, f.Boards["web"].Commands.Allow)
	assert.Equal(t, []string{"go test"}, f.Commands.Allow)
	assert.Equal(t, []string{"Write"}, f.Tools.Allow)
	assert.Equal(t, []string{"web"}, f.BoardNames())
	assert.False(t, f.Overrides("web", store.Tools))
}

func TestBaselineSavedEmptyIsNotUnsaved(t *testing.T) {
	s := newStore(t, "{}")
	updateAndView := func(edit func(*store.File)) store.View {
		require.NoError(t, s.Update(func(f *store.File) error { edit(f); return nil }))
		return loadSnapshot(t, store.Open(s.Path())).View(store.Global, permission.Env{})
	}
	saved := updateAndView(func(f *store.File) { f.SetBaseline(nil) })
	assert.Equal(t, permission.BaselineSaved, saved.BaselineSource)
	assert.Empty(t, saved.Baseline)

	reset := updateAndView((*store.File).ResetBaseline)
	assert.Equal(t, permission.BaselineBuiltin, reset.BaselineSource)
	assert.Equal(t, permission.BuiltinBaseline(), reset.Baseline)
}
