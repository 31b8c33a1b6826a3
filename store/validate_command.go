package store

import (
	"fmt"
	"path"
	"slices"
	"strconv"
	"strings"

	"mvdan.cc/sh/v3/syntax"

	"github.com/permission/permission"
	"github.com/permission/permission/internal/shell"
)

// commandChecks are tried in order, and the first problem is reported.
var commandChecks = []func(commandRule) *matchProblem{
	checkLinePrefix, checkCommaList, checkToolName, checkProgramWord, checkFilePattern, checkInnerPrefixMark, checkInnerEndMark,
}

func findCommandProblem(level permission.Level, text string) *matchProblem {
	if IsToolRule(text) {
		return &matchProblem{"is a tool rule", "move it to tools"}
	}
	rule := parseCommandRule(text, level)
	if len(rule.words) == 0 {
		return nil // compilation reports it
	}
	for _, check := range commandChecks {
		if problem := check(rule); problem != nil {
			return problem
		}
	}
	return nil
}

// isUnquoted reports whether word is written without quotes or escapes. Quoting
// a word is how an author says that its unusual characters are intended.
func (r commandRule) isUnquoted(word string) bool {
	return slices.Contains(strings.Fields(r.text), word)
}

func suggestRule(text string) string { return fmt.Sprintf("write %q", text) }

// checkLinePrefix finds what is copied along with a command: "$ git push", "- git push", "^git push".
func checkLinePrefix(r commandRule) *matchProblem {
	if rest, isAnchored := strings.CutPrefix(r.text, "^"); isAnchored {
		plain := strings.TrimSuffix(strings.TrimSuffix(rest, "$"), ".*")
		return &matchProblem{"is a regular expression, and a rule is plain words", suggestRule(plain)}
	}
	marker, rest, _ := strings.Cut(r.text, " ")
	if rest != "" && slices.Contains([]string{"$", "%", "!", "-", "❯", "•"}, marker) {
		return &matchProblem{fmt.Sprintf("starts with the prompt or list marker %q", marker), suggestRule(strings.TrimSpace(rest))}
	}
	return nil
}

// checkCommaList finds several rules written as one: "git push, npm publish".
func checkCommaList(r commandRule) *matchProblem {
	for index := range r.words {
		word := r.words[index].Text
		isShortOptionWithValue := len(word) == len("-d,") && word[0] == '-'
		isDelimiterValue := word == "," || strings.HasSuffix(word, "=,") || isShortOptionWithValue
		isProgramList := index == 0 && strings.Contains(word, ",")
		isSeparator := isProgramList || strings.HasSuffix(word, ",") && !isDelimiterValue
		if isSeparator && r.isUnquoted(word) {
			return newCommaListProblem(r.text)
		}
	}
	return nil
}

func newCommaListProblem(text string) *matchProblem {
	var rules []string
	for rule := range strings.SplitSeq(text, ",") {
		if trimmed := strings.Trim(rule, " \t{}"); trimmed != "" {
			rules = append(rules, strconv.Quote(trimmed))
		}
	}
	return &matchProblem{"is a comma-separated list", "add each rule separately: " + strings.Join(rules, ", ")}
}

// commonTools are easily put on a command list by mistake.
var commonTools = []string{"Read", "Write", "Edit", "MultiEdit", "NotebookEdit", "Glob", "WebFetch", "WebSearch"}

func checkToolName(r commandRule) *matchProblem {
	if slices.Contains(commonTools, r.text) {
		return &matchProblem{"names a tool", "move it to tools"}
	}
	return nil
}

// checkProgramWord finds a first word that cannot be a program.
func checkProgramWord(r commandRule) *matchProblem {
	program := r.words[0].Text
	switch {
	case syntax.IsKeyword(program) && program != "time" && program != "[[":
		return &matchProblem{"starts with a shell keyword", "write a rule for each command inside the statement"}
	case strings.HasPrefix(strings.TrimLeft(program, "*"), "-"):
		return &matchProblem{"starts with an option", suggestRule("PROGRAM " + strings.TrimLeft(r.text, "*"))}
	case len(r.words) == 1 && strings.Contains(program, " ") && !strings.ContainsAny(program, `/\=`):
		return &matchProblem{"is quoted as a whole, so it names one program", suggestRule(program)}
	}
	return nil
}

// programExtensions are the extensions of files that are run as programs.
var programExtensions = []string{
	".sh", ".bash", ".zsh", ".fish", ".command", ".py", ".rb", ".pl", ".php", ".js", ".mjs", ".cjs", ".ts",
	".exe", ".com", ".bat", ".cmd", ".ps1", ".msi", ".bin", ".run", ".out", ".test", ".appimage",
}

// checkFilePattern finds a pattern for data files where the program belongs: "*.env*", ".env".
func checkFilePattern(r commandRule) *matchProblem {
	name := strings.Trim(strings.TrimPrefix(r.words[0].Text, "**/"), "*")
	isExtension := len(name) > 1 && name[0] == '.' && !strings.ContainsAny(name, `/\`)
	if len(r.words) > 1 || !isExtension || slices.Contains(programExtensions, strings.ToLower(path.Ext(name))) {
		return nil
	}
	return &matchProblem{
		"is a file pattern, and the first word of a command rule is a program",
		fmt.Sprintf("write the tool rule %q or %q", "Read("+r.words[0].Text+")", "Edit("+r.words[0].Text+")"),
	}
}

// checkInnerPrefixMark finds ":*" before the last word, where it is a glob that
// requires a colon: "git reset:* --hard". Task names after "run" often have one.
func checkInnerPrefixMark(r commandRule) *matchProblem {
	for index := range len(r.words) - 1 {
		word := r.words[index].Text
		isTaskName := index > 0 && r.words[index-1].Text == "run"
		if strings.HasSuffix(word, ":*") && !isTaskName && r.isUnquoted(word) {
			probable := strings.Join(strings.Fields(strings.ReplaceAll(r.text, ":* ", " ")), " ")
			return &matchProblem{
				`has ":*" before its last word, where it matches only a word with a colon`,
				fmt.Sprintf("%s, or quote %s if the colon is intended", suggestRule(probable), word),
			}
		}
	}
	return nil
}

// checkInnerEndMark finds a "$" that is not the last word of a rule with a program.
func checkInnerEndMark(r commandRule) *matchProblem {
	isEndMark := func(word shell.Word) bool { return word.Text == "$" }
	hasUnquotedMark := slices.Contains(strings.Fields(strings.TrimSuffix(r.text, " $")), "$")
	if hasUnquotedMark && slices.ContainsFunc(r.words, isEndMark) {
		return &matchProblem{`has "$", which means "no further arguments" only at the end of a command`, "move it to the end, or quote it"}
	}
	return nil
}
