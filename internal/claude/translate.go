package claude

import (
	"errors"
	"regexp"
	"slices"
	"strings"

	"github.com/permission/permission"
	"github.com/permission/permission/internal/toolrule"
	"github.com/permission/permission/store"
)

// A translation is a rule's text, which is empty if the rule is omitted, and
// the reason why it is not exact, which is empty if it is.
type translation struct{ text, note string }

func omit(note string) translation { return translation{note: note} }

func translateRule(level permission.Level, source string, scope Scope) Rule {
	rule := Rule{Level: level, Source: source}
	var result translation
	if tool, argument := splitSource(source); tool == "Bash" && argument != "" {
		result = translateCommand(level, argument)
		rule.Command = result.text
	} else {
		result = translateTool(level, tool, argument, scope).validate(store.Tools, level)
		rule.Tool = result.text
	}
	rule.Note = result.note
	rule.Partial = level != permission.Allow && rule.Note != ""
	return rule
}

// validate omits a translation that the store would refuse.
func (t translation) validate(group store.Group, level permission.Level) translation {
	if t.text == "" {
		return t
	}
	if err, isInvalid := errors.AsType[*permission.RuleError](store.ValidateRule(group, level, t.text)); isInvalid {
		return omit(err.Cause)
	}
	return t
}

func translateTool(level permission.Level, tool, argument string, scope Scope) translation {
	isAllow := level == permission.Allow
	switch {
	case tool == "" || strings.Contains(tool, " "):
		return omit("it is not of the form Tool or Tool(argument)")
	case tool == "Bash" && isAllow:
		return omit("no rule here allows every command; the safe policy comes closest")
	case isAllow && !isPortableToolPattern(tool):
		return omit("Claude Code allows a wildcard only after mcp__SERVER__")
	case argument == "", tool == "WebFetch" && argument == "domain:*":
		return translation{text: tool}
	case tool == "WebFetch":
		return translation{text: tool + "(" + argument + ")"}
	case tool == "Read", tool == "Edit", tool == "Write":
		return translation{text: tool + "(" + translatePath(argument, scope) + ")"}
	}
	return omit("only Read, Edit, Write and WebFetch rules take an argument here")
}

var windowsPathPattern = regexp.MustCompile(`^[A-Za-z]:[\\/]`)

// translatePath rewrites "/x", which is absolute here but not in Claude Code,
// and backslashes in a Windows path, which a pattern would read as escapes.
func translatePath(pattern string, scope Scope) string {
	switch {
	case windowsPathPattern.MatchString(pattern):
		return strings.ReplaceAll(pattern, `\`, "/")
	case !strings.HasPrefix(pattern, "/") || strings.HasPrefix(pattern, "//"):
		return pattern
	case scope == UserScope:
		return "~/.claude" + pattern
	}
	return "." + pattern
}

// splitSource splits "Tool(argument)". The argument is empty for a rule on the
// whole tool, and both results are empty for a malformed rule.
func splitSource(source string) (tool, argument string) {
	tool, rest, hasArgument := strings.Cut(strings.TrimSpace(source), "(")
	argument, isClosed := strings.CutSuffix(rest, ")")
	prefix := trimPrefixMark(argument)
	switch {
	case !hasArgument, isClosed && argument == "*":
		return tool, ""
	case !isClosed, strings.TrimSpace(prefix) == "":
		return "", ""
	}
	return tool, strings.TrimSpace(argument)
}

var bashParameters = []string{"timeout", "description", "run_in_background", "dangerouslyDisableSandbox"}

// isParameterCondition reports whether argument is like that of
// Bash(run_in_background:true). Bash(timeout:*) is about the program instead.
func isParameterCondition(argument string) bool {
	name, _, hasColon := strings.Cut(argument, ":")
	return hasColon && argument != "timeout:*" && slices.Contains(bashParameters, name)
}

// isPortableToolPattern reports whether an allowed tool name has the same meaning in Claude Code and here.
func isPortableToolPattern(tool string) bool {
	if rest, isMCP := strings.CutPrefix(tool, toolrule.MCPPrefix); isMCP {
		server, name, _ := strings.Cut(rest, "__")
		tool = server + strings.ReplaceAll(name, "*", "")
	}
	return !strings.ContainsAny(tool, `*?[{\`)
}
