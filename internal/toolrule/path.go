package toolrule

import (
	"slices"

	"github.com/permission/permission/internal/pathpattern"
	"github.com/permission/permission/internal/ruletext"
	"github.com/permission/permission/internal/shell"
)

// parsePath parses the argument of a Read or Edit rule.
func parsePath(argument string) (pathpattern.Pattern, *ruletext.SyntaxError) {
	argument = shell.ReplaceHomeVariable(argument)
	switch {
	case argument == "":
		return pathpattern.Pattern{}, &ruletext.SyntaxError{Cause: "its path is empty", Fix: "write a path, or ** for every file"}
	case argument[0] == '!':
		return pathpattern.Pattern{}, &ruletext.SyntaxError{
			Cause: "a path rule cannot be negated",
			Fix:   `narrow the other rule, or write \! for a name that starts with !`,
		}
	}
	pattern, err := pathpattern.Parse(argument)
	if err != nil {
		return pattern, &ruletext.SyntaxError{Cause: err.Error(), Fix: `write a range such as [a-z], or put a \ in front of the character`}
	}
	pattern.MatchesDescendants = true
	if pattern.IsName {
		pattern.Segments = trimName(pattern)
	}
	// Whether a path is a directory is not known. One that has a directory's exact name is assumed
	// to be it, but "*/" must not match every file.
	if pattern.IsDirectory && len(pattern.Segments) > 0 && !endsInLiteral(&pattern) {
		pattern.Segments = append(slices.Clip(pattern.Segments), "*")
	}
	return pattern, nil
}

// trimName returns the segments of a pattern that is a name: "**/x" is "x", and "*" matches all that "**" does.
func trimName(pattern pathpattern.Pattern) []string {
	if len(pattern.Segments) == 0 {
		return nil
	}
	name := pattern.Segments[len(pattern.Segments)-1:]
	if name[0] == "*" && !pattern.IsDirectory {
		return nil
	}
	return name
}

// endsInLiteral reports whether the last segment of pattern exists and has no wildcard.
func endsInLiteral(pattern *pathpattern.Pattern) bool {
	last := pathpattern.Pattern{Segments: pattern.Segments[max(len(pattern.Segments)-1, 0):]}
	return last.CountLiteralSegments() == 1
}

func canonicalizePath(argument string) string {
	pattern, err := parsePath(argument)
	if err != nil {
		return argument
	}
	return pattern.String()
}
