package store_test

import (
	"bytes"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"github.com/tailscale/hujson"

	"github.com/permission/permission"
	"github.com/permission/permission/internal/userfile"
	"github.com/permission/permission/store"
)

// FuzzSettings checks that any bytes load without a panic, that a file with an
// error allows nothing, and that an edit loses no rule and no comment.
func FuzzSettings(f *testing.F) {
	frozen, err := os.ReadFile("testdata/version1.json")
	require.NoError(f, err)
	for _, seed := range []string{
		"", "// only", store.CommentedFile, string(frozen),
		`{/*1*/"baseline"/*2*/:/*3*/[/*4*/"a"/*5*/,/*6*/"a"/*7*/,"b"/*8*/]/*9*/,"tools":/*10*/null/*11*/}//12`,
	} {
		for edits := range byte(16) {
			f.Add([]byte(seed), edits)
		}
	}
	for i, seed := range slices.Concat(slices.Sorted(maps.Values(encodingVariants)), slices.Sorted(maps.Keys(listInvalidFiles())), slices.Sorted(maps.Keys(lintedFiles))) {
		f.Add([]byte(seed[:min(len(seed), 1024)]), byte(i%16))
	}
	f.Fuzz(func(t *testing.T, data []byte, edits byte) {
		snapshot, err := store.Parse(data)
		if err != nil {
			require.NotContains(t, evaluateCommand(snapshot, store.Global, "ls"), "allow")
			return
		}
		for _, finding := range snapshot.Lint() {
			require.NotEmpty(t, finding.Message)
		}
		expected := snapshot.File()
		applyEdits(expected, edits)
		edited, err := store.Edit(data, func(file *store.File) error { applyEdits(file, edits); return nil })
		require.NoError(t, err)
		actual, err := store.Parse(edited)
		require.NoError(t, err)
		require.Equal(t, string(store.Encode(expected)), string(store.Encode(actual.File())))
		require.Equal(t, sortCommentLetters(t, data), sortCommentLetters(t, edited))
	})
}

// applyEdits applies one edit for each of the four low bits that is set in mask.
func applyEdits(file *store.File, mask byte) {
	for bit, edit := range []func(){
		func() {
			file.Commands.Deny = append([]string{"first"}, file.Commands.Deny...)
			file.Commands.Messages = map[string]string{"first": "advice"}
		},
		func() { slices.Reverse(file.Baseline); file.Tools.Ask = append(file.Tools.Ask, "last") },
		func() { file.Commands = permission.Rules{}; file.Baseline = nil },
		func() { file.Boards = nil },
	} {
		if mask>>bit&1 == 1 {
			edit()
		}
	}
}

// sortCommentLetters returns the content of all comments, ignoring spacing and order.
func sortCommentLetters(t *testing.T, data []byte) string {
	t.Helper()
	text, err := userfile.ReadFrom(bytes.NewReader(data), 16)
	require.NoError(t, err)
	tree, err := userfile.ParseJSON(text)
	require.NoError(t, err)
	var all []byte
	for v := range tree.Root.All() {
		all = slices.Concat(all, v.BeforeExtra, v.AfterExtra)
		switch container := v.Value.(type) {
		case *hujson.Object:
			all = append(all, container.AfterExtra...)
		case *hujson.Array:
			all = append(all, container.AfterExtra...)
		}
	}
	letters := []rune(strings.Join(strings.Fields(string(all)), ""))
	slices.Sort(letters)
	return string(letters)
}
