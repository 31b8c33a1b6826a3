package store_test

import (
	"encoding/json"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/permission/permission"
	"github.com/permission/permission/store"
)

func TestEditAndParseWithoutAFile(t *testing.T) {
	text, err := store.Edit(nil, setLevel("git push", permission.Deny))
	require.NoError(t, err)
	text, err = store.Edit(append([]byte("// mine\n"), text...), setLevel("git push -f", permission.Allow))
	require.NoError(t, err)
	assert.Contains(t, string(text), "// mine")

	snapshot, err := store.Parse(text)
	require.NoError(t, err)
	assert.Equal(t, "deny deny-list", evaluateCommand(snapshot, store.Global, "git push"))
	assert.Len(t, snapshot.Lint(), 1)

	_, err = store.Edit(text, func(f *store.File) error { f.Commands.Deny = []string{"a | b"}; return nil })
	require.ErrorContains(t, err, "a | b")
}

func TestParseFailsClosed(t *testing.T) {
	for _, text := range []string{"", "\xff", `{"commands":{"denny":["ls"]}}`} {
		snapshot, err := store.Parse([]byte(text))
		require.Error(t, err)
		assert.Equal(t, "ask invalid", evaluateCommand(snapshot, store.Global, "ls"))
		assert.Empty(t, snapshot.View(store.Global, permission.Env{}).Commands.Rules)
	}
}

func TestNewSnapshotFailsClosed(t *testing.T) {
	snapshot, err := store.NewSnapshot(&store.File{Commands: permission.Rules{Deny: []string{"git push", "a | b"}}})
	require.ErrorContains(t, err, "a | b")
	assert.Equal(t, "deny deny-list", evaluateCommand(snapshot, store.Global, "git push"))
	assert.Equal(t, "ask invalid", evaluateCommand(snapshot, store.Global, "ls"))
}

func TestUnmarshalIsStrictAndReadsWhatMarshalWrites(t *testing.T) {
	var decoded store.File
	require.ErrorContains(t, json.Unmarshal([]byte(`{"commands":{"denny":["ls"]}}`), &decoded), `unknown key "denny"`)

	file := loadSnapshot(t, store.Open("testdata/version1.json")).File()
	require.NoError(t, file.SetMessage(store.Global, store.Commands, "git push", "Open a pull request."))
	require.NoError(t, file.DisableDanger("git-push"))
	text, err := json.Marshal(file)
	require.NoError(t, err)
	require.NoError(t, json.Unmarshal(text, &decoded))
	assert.Equal(t, *file, decoded)
}
