package store_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/permission/permission"
	"github.com/permission/permission/store"
)

func TestMessageFollowsItsRule(t *testing.T) {
	var f store.File
	f.Commands = permission.Rules{Deny: []string{"npm  install", "yarn"}, Messages: map[string]string{"unlisted": "kept"}}
	require.NoError(t, f.SetMessage(store.Global, store.Commands, "npm install", " Use pnpm. "))
	require.NoError(t, f.SetMessage(store.Global, store.Commands, "yarn", "No."))
	require.NoError(t, f.Override("web", store.Commands))

	require.NoError(t, f.SetLevel(store.Global, store.Commands, "npm install *", permission.Ask))
	require.NoError(t, f.Remove(store.Global, store.Commands, "yarn"))
	assert.Equal(t, map[string]string{"npm install *": "Use pnpm.", "unlisted": "kept"}, f.Commands.Messages)

	added := permission.Rules{Deny: []string{"npm install", "bun"}, Messages: map[string]string{"bun": "Also no."}}
	require.NoError(t, f.Add(store.Global, store.Commands, added))
	assert.Equal(t, map[string]string{"npm install": "Use pnpm.", "bun": "Also no.", "unlisted": "kept"}, f.Commands.Messages)

	require.NoError(t, f.SetLevel(store.Global, store.Commands, "npm install", permission.Allow))
	require.NoError(t, f.SetMessage(store.Global, store.Commands, "bun", ""))
	require.NoError(t, f.SetMessage(store.Global, store.Commands, "unlisted", ""))
	assert.Nil(t, f.Commands.Messages)
	assert.Equal(t, map[string]string{"npm  install": "Use pnpm.", "yarn": "No.", "unlisted": "kept"}, f.Boards["web"].Commands.Messages)

	require.ErrorIs(t, f.SetMessage(store.Global, store.Commands, "npm install", "It is allowed."), store.ErrNoRule)
}

func TestChangedMessageIsSavedWithItsComment(t *testing.T) {
	s := newStore(t, `{"commands":{"deny":["npm"],"messages":{"npm":"old" /* mine */}}}`)
	require.NoError(t, s.Update(func(f *store.File) error { return f.SetMessage(store.Global, store.Commands, "npm", `Use "pnpm".`) }))
	view := loadSnapshot(t, store.Open(s.Path())).View(store.Global, permission.Env{})
	assert.Equal(t, `Use "pnpm".`, view.Commands.Rules[0].Message)
	assert.Contains(t, readFile(t, s), "/* mine */")
}
