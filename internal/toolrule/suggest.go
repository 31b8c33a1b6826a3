package toolrule

import (
	"strings"

	"github.com/permission/permission/internal/fspath"
	"github.com/permission/permission/internal/glob"
)

// SuggestPathRules returns the allow rules for the file of a and for its directory, such as Edit(docs/a.md) and
// Edit(docs/**). Either is empty if it cannot be written, or would take in a home or top-level directory.
func SuggestPathRules(a *fspath.Access, base fspath.Path) (exact, directory string) {
	hasKnownStart := a.Path.IsAnchored() || a.Path.IsRelative()
	if !hasKnownStart || mayEscape(a) {
		return "", ""
	}
	tool := "Read"
	if a.Operation.IsWrite() {
		tool = "Edit"
	}
	if !a.IsGlob {
		exact = formatPathRule(tool, a.Path, base, "")
	}
	parent := a.Path.Parent()
	if !a.IsGlob || !strings.ContainsAny(parent.String(), glob.ShellWildcards) {
		directory = formatPathRule(tool, parent, base, "/**")
	}
	return exact, directory
}

// formatPathRule returns the rule for path followed by suffix, or "".
func formatPathRule(tool string, path, base fspath.Path, suffix string) string {
	if isTooBroad(path, base) {
		return ""
	}
	segments, isInside := base.CutPrefix(path)
	if !isInside && path.IsRelative() && !base.IsRelative() {
		segments, isInside = path.Segments(), true
	}
	var pattern string
	switch {
	case isInside:
		pattern = formatRelativePattern(segments, suffix)
	case path.IsRelative() || path.IsWindows() && glob.Escape(path.String()) != path.String():
		return "" // in a Windows pattern, a backslash is a separator and cannot escape
	default:
		pattern = glob.Escape(path.String()) + suffix
	}
	rule := tool + "(" + pattern + ")"
	if pattern == "" || pattern != strings.TrimSpace(pattern) || checkRule(rule) != nil {
		return ""
	}
	return rule
}

// isTooBroad reports whether path is the root or a home directory, or else is
// a top-level directory or a network path that base does not contain.
func isTooBroad(path, base fspath.Path) bool {
	segmentCount := len(path.Segments())
	isTopLevel := segmentCount <= max(path.HomeDepth(), 1)
	isNetworkPath := path.Drive() == '\\'
	if !path.IsAnchored() || !isTopLevel && !isNetworkPath {
		return false
	}
	return path.HomeDepth() > 0 || segmentCount == 0 || !base.Contains(path)
}

// formatRelativePattern returns the pattern for segments in the base directory followed by suffix, or "".
func formatRelativePattern(segments []string, suffix string) string {
	if len(segments) == 0 {
		return "./**"
	}
	pattern := glob.Escape(strings.Join(segments, "/")) + suffix
	// A name alone would match at any depth, and these first characters have a meaning of their own.
	if !strings.Contains(pattern, "/") || strings.ContainsAny(pattern[:1], `~!$\ `) || strings.Contains(segments[0], ":") {
		return "./" + pattern
	}
	return pattern
}

// SuggestDomainRule returns the allow rule for the host of address, or "" if it has none.
func SuggestDomainRule(address string) string {
	rule := formatDomainRule(parseUnambiguousHost(address))
	if new(AllowRules).Add(rule) != nil {
		return ""
	}
	return rule
}
