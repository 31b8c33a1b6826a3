package protected

import (
	"maps"
	"slices"
	"strings"

	"github.com/permission/permission/internal/glob"
	"github.com/permission/permission/internal/pathpattern"
	"github.com/permission/permission/internal/trie"
)

// dotenvSuffix ends the only protected name that counts in any directory and does not start with a dot.
const dotenvSuffix = ".env"

// A filter rules out most paths without the compiled table. It errs only towards a match.
type filter struct {
	// starts contains the first name of each entry in the root directory or in a home directory, up to any wildcard.
	starts trie.Node
}

func newFilter(protectedPaths map[string][]string, otherPaths ...[]string) *filter {
	var f filter
	for _, paths := range slices.AppendSeq(otherPaths, maps.Values(protectedPaths)) {
		for _, path := range paths {
			path, isAnchored := strings.CutPrefix(strings.TrimPrefix(path, "~"), "/")
			start, _ := glob.SplitEnds(path, "/*")
			if isAnchored && start != "" && start[0] != '.' {
				f.starts.Insert(glob.Fold(start), 0)
			}
		}
	}
	return &f
}

// mayMatch reports whether the table may have an entry for q.Path.
func (f *filter) mayMatch(q *pathpattern.Query) bool {
	segments := q.Path.Segments()[q.Path.HomeDepth():]
	if len(segments) == 0 || q.IsGlob || q.Path.HasUnknown() {
		return true
	}
	for _, segment := range segments {
		endingStart := max(len(segment)-len(dotenvSuffix), 0)
		if segment[0] == '.' || segment[endingStart] == '.' && glob.LowerCase.IsEqual(segment[endingStart:], dotenvSuffix) {
			return true
		}
	}
	var buffer [32]int32
	_, found := f.starts.Start().FollowMapped(glob.FoldNonASCII(segments[0]), (*[256]byte)(glob.LowerCase), buffer[:0])
	return len(found) > 0
}
