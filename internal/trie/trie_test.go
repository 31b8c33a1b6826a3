package trie

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func generateKey(random *rand.Rand) string {
	key := make([]byte, 1+random.IntN(6))
	for i := range key {
		key[i] = "abc"[random.IntN(3)]
	}
	return string(key)
}

func TestCursorAgreesWithLinearSearch(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1)) //nolint:gosec // A seeded test.
	var root Node
	keys := make([]string, 60)
	for i := range keys {
		keys[i] = generateKey(random)
		root.Insert(keys[i], i)
	}
	var lowerCase [256]byte
	copy(lowerCase['A':], "abc")

	for range 500 {
		text := generateKey(random)
		var expectedPrefixes, expectedExtensions, extensions []int32
		for i := range int32(60) {
			if strings.HasPrefix(text, keys[i]) {
				expectedPrefixes = append(expectedPrefixes, i)
			}
			if strings.HasPrefix(keys[i], text) {
				expectedExtensions = append(expectedExtensions, i)
			}
		}
		cursor, prefixes := root.Start().Follow(text, nil)
		cursor.Node().VisitUntil(func(values []int32) bool {
			extensions = append(extensions, values...)
			return false
		})
		require.ElementsMatch(t, expectedPrefixes, prefixes, text)
		require.ElementsMatch(t, expectedExtensions, extensions, text)
		require.Equal(t, len(extensions) > 0, cursor.IsValid(), text)
		require.Equal(t, slices.Contains(keys, text), cursor.IsAtNode() && len(cursor.Node().Values()) > 0, text)

		_, mapped := root.Start().FollowMapped(strings.ToUpper(text), &lowerCase, nil)
		_, reversed := root.Start().FollowReversed(Reverse(text), nil, nil)
		require.Equal(t, prefixes, mapped, text)
		require.Equal(t, prefixes, reversed, text)
	}
}

func TestVisitUntilStopsInKeyOrder(t *testing.T) {
	var root Node
	for i, key := range []string{"go", "git push", "git pull"} {
		root.Insert(key, i)
	}
	var visited []int32
	assert.True(t, root.VisitUntil(func(values []int32) bool {
		visited = append(visited, values...)
		return len(visited) == 2
	}))
	assert.Equal(t, []int32{2, 1}, visited)
	branch, _ := root.Start().Follow("g", nil)
	assert.Equal(t, "it pu", slices.Collect(branch.Node().Children)[0].label)
	assert.True(t, branch.Node().HasInitial('o'))
	assert.False(t, branch.Node().HasInitial('a'))
}
