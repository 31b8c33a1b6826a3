package catalog

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

// Package protected parses these tables, and tests the effect of each entry.

func TestProtectedPathsAreListedOnce(t *testing.T) {
	for _, table := range []map[string][]string{WriteProtectedPaths, ReadProtectedPaths, ExemptPaths} {
		isListed := map[string]bool{}
		for _, path := range slices.Concat(slices.Collect(maps.Values(table))...) {
			assert.False(t, isListed[strings.ToLower(path)], path)
			assert.Equal(t, strings.TrimSpace(path), path)
			isListed[strings.ToLower(path)] = true
		}
	}
}

func TestExemptPathsBelongToAProtectedDanger(t *testing.T) {
	for id := range ExemptPaths {
		_, isWriteDanger := WriteProtectedPaths[id]
		_, isReadDanger := ReadProtectedPaths[id]
		assert.True(t, isWriteDanger || isReadDanger, id)
	}
}
