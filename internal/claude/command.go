package claude

import (
	"strings"

	"mvdan.cc/sh/v3/syntax"

	"github.com/permission/permission"
	"github.com/permission/permission/store"
)

// endMark is the last word of a rule that permits no further arguments.
const endMark = " $"

func translateCommand(level permission.Level, pattern string) translation {
	if isParameterCondition(pattern) {
		return omit("a rule here cannot be limited by the tool's parameters")
	}
	if level == permission.Allow {
		return translateAllowPattern(pattern).validate(store.Commands, level)
	}
	result := translateRestrictionPattern(pattern).validate(store.Commands, level)
	if result.note == "" && !matchesOwnText(result.text) {
		result.note = "narrower: a rule here matches words after expansion, and this one misses some of its own text"
	}
	return result
}

// trimPrefixMark removes the suffix that makes a pattern a prefix of whole words.
func trimPrefixMark(pattern string) string {
	for _, mark := range []string{" *", ":*"} {
		if prefix, hasMark := strings.CutSuffix(pattern, mark); hasMark {
			return strings.TrimSpace(prefix)
		}
	}
	return pattern
}

// getEndMark returns endMark unless pattern accepts further arguments.
func getEndMark(pattern string) string {
	if strings.HasSuffix(pattern, "*") {
		return ""
	}
	return endMark
}

func translateAllowPattern(pattern string) translation {
	words := trimPrefixMark(pattern)
	program, _, _ := strings.Cut(words, " ")
	switch {
	case strings.Contains(program, "="):
		return omit("it needs a variable to be set, and a rule here would not")
	case strings.ContainsAny(words, "$`#") || strings.Contains(words, `\*`):
		return omit("it has an expansion, a # or an escaped *, which a rule here reads differently")
	case syntax.IsKeyword(program) && program != "time":
		return omit("a shell keyword needs no rule here")
	case spansArguments(program) && !strings.Contains(program, "*/"):
		return omit(spansArgumentsNote)
	}
	result := translation{text: words + getEndMark(pattern)}
	// A last * that extends a name, as in "git diff*", has the same meaning here.
	lastWord := words[strings.LastIndexByte(words, ' ')+1:]
	isPathWildcard := strings.Contains(lastWord, "*") && strings.ContainsAny(lastWord, "/=")
	if hasInnerWildcard(words) || isPathWildcard {
		result.note = "narrower: a * here stays within one path segment of one word"
	}
	return result
}

const spansArgumentsNote = "a * here cannot reach from the program's name into its arguments"

// translateRestrictionPattern translates a deny or ask pattern. Claude Code's *
// spans words and ours does not, which matters unless it comes last.
func translateRestrictionPattern(pattern string) translation {
	words := trimPrefixMark(pattern)
	var result translation
	if hasInnerWildcard(words) {
		result.note = "narrower: a * here stays within one word"
	}
	// Options match anywhere, so a * that only precedes one is unnecessary: sed*-i is sed -i.
	if program, option, found := strings.Cut(words, "*-"); found && program != "" && !strings.Contains(program, " ") {
		words = program + " -" + option
	}
	words = optionWildcardRemover.Replace(words)
	if program, _, _ := strings.Cut(words, " "); program == "" || spansArguments(program) {
		return omit(spansArgumentsNote)
	}
	result.text = words
	// Without the end mark the rule is wider, which is safe for a deny or ask rule.
	if exact := words + getEndMark(pattern); result.note == "" && matchesOwnText(exact) {
		result.text = exact
	}
	return result
}

var optionWildcardRemover = strings.NewReplacer(" * -", " -", " *--", " --", "*--", " --")

func hasInnerWildcard(text string) bool { return strings.Contains(strings.TrimRight(text, "*"), "*") }

// spansArguments reports whether a pattern's first word has a * that is meant to match arguments too.
func spansArguments(program string) bool {
	return strings.HasPrefix(program, "*") || hasInnerWildcard(program)
}

// matchesOwnText reports whether a deny rule matches the text that it was made
// from. The evaluator compares expanded words, where Claude Code compares text.
func matchesOwnText(rule string) bool {
	lists, err := permission.Compile(permission.Settings{Commands: permission.Rules{Deny: []string{rule}}})
	if err != nil {
		return false
	}
	for _, wildcardValue := range []string{"", "x"} {
		command := strings.ReplaceAll(strings.TrimSuffix(rule, endMark), "*", wildcardValue)
		if permission.Evaluate(permission.Request{Command: command}, lists, nil, permission.Env{}).Source != permission.SourceDenyList {
			return false
		}
	}
	return true
}
