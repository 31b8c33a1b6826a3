package permission

import (
	"bytes"
	"regexp"
	"regexp/syntax"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/permission/permission/internal/analysis"
	"github.com/permission/permission/internal/rule"
	"github.com/permission/permission/internal/ruletext"
	"github.com/permission/permission/internal/shell"
)

// A dangerPattern is one of the regular expressions that replace the built-in dangers.
type dangerPattern struct {
	*regexp.Regexp
	literal string // text that every match contains; searching for it is far cheaper than matching
}

func (p dangerPattern) matches(text string) bool {
	return strings.Contains(text, p.literal) && p.MatchString(text)
}

// findRequiredLiteral returns the longest text that it finds in every match of expr. That may be empty.
func findRequiredLiteral(expr *syntax.Regexp) (longest string) {
	switch {
	case expr.Op == syntax.OpLiteral && expr.Flags&syntax.FoldCase == 0 && !slices.Contains(expr.Rune, utf8.RuneError):
		return string(expr.Rune)
	case expr.Op == syntax.OpConcat || expr.Op == syntax.OpCapture || expr.Op == syntax.OpPlus:
		for _, sub := range expr.Sub {
			if literal := findRequiredLiteral(sub); len(literal) > len(longest) {
				longest = literal
			}
		}
	}
	return longest
}

// addPattern adds a danger pattern.
func (c *config) addPattern(expr string) *ruletext.SyntaxError {
	if strings.TrimSpace(expr) == "" {
		return &ruletext.SyntaxError{Cause: "the pattern is blank, and would match nearly every command", Fix: "remove it"}
	}
	if strings.Contains(expr, "\b") {
		return &ruletext.SyntaxError{Cause: `the pattern contains a backspace, which is what \b means in JSON`, Fix: `write \\b`}
	}
	compiled, err := regexp.Compile(expr)
	if err != nil {
		return &ruletext.SyntaxError{Cause: err.Error(), Fix: "use Go's syntax, which has no look-ahead or back-references"}
	}
	parsed, _ := syntax.Parse(expr, syntax.Perl) // it has just compiled
	c.patterns = append(c.patterns, dangerPattern{compiled, findRequiredLiteral(parsed)})
	return nil
}

// patternMatches contains the commands that one danger pattern matches.
type patternMatches map[*analysis.Command]patternMatch

type patternMatch struct {
	isAlsoInInner bool // the pattern also matches a command that this one runs
}

// matchDangerPatterns matches each pattern against each command's words, joined by spaces.
func (e *evaluator) matchDangerPatterns() {
	e.matchesByPattern = nil
	if len(e.patterns) == 0 {
		return
	}
	matches := make([]patternMatches, len(e.patterns))
	for _, c := range e.result.Commands {
		words := shell.Join(c.Words, " ").Text
		if !c.HasWords() || c.Depth > 0 && c.Project == nil && !e.result.Budget.ConsumeText(len(words)) {
			continue
		}
		for i, pattern := range e.patterns {
			if !pattern.matches(words) {
				continue
			}
			if matches[i] == nil {
				matches[i] = patternMatches{}
			}
			matches[i][c] = patternMatch{}
			if _, isMatched := matches[i][e.result.Wrapper(c)]; isMatched {
				matches[i][e.result.Wrapper(c)] = patternMatch{isAlsoInInner: true}
			}
		}
	}
	e.matchesByPattern = matches
}

// findUncoveredPattern returns a decision to ask if a pattern matches c and no rule covers that.
func (e *evaluator) findUncoveredPattern(c *analysis.Command) (Decision, bool) {
	for i, pattern := range e.patterns {
		match, isMatched := e.matchesByPattern[i][c]
		if !isMatched || match.isAlsoInInner && c.IsTransparent || c.Mode == analysis.Heuristic {
			continue
		}
		showsPattern := func(entry rule.AllowMatch) bool { return pattern.matches(entry.Text) }
		if len(e.matchAllowRules(c)) == 0 && !slices.ContainsFunc(e.matchBaseline(c), showsPattern) && !e.hasAllowedCaller(c) {
			return newPatternDecision(pattern, c.Text), true
		}
	}
	return Decision{}, false
}

// findPatternOutsideCommands returns a decision to ask if a pattern matches the text apart from the commands that it
// matches, as a pattern for a pipeline does. No rule covers such a match.
func (e *evaluator) findPatternOutsideCommands() (Decision, bool) {
	text := e.request.Command
	for i, pattern := range e.patterns {
		if pattern.matches(text) && pattern.Match(e.eraseCommands(e.matchesByPattern[i])) {
			return newPatternDecision(pattern, text), true
		}
	}
	return Decision{}, false
}

// eraseCommands returns the request's text with the given commands replaced by NUL bytes.
func (e *evaluator) eraseCommands(commands patternMatches) []byte {
	const bytesPerStep = 2
	text := []byte(e.request.Command)
	for _, c := range e.result.Commands {
		if _, isMatched := commands[c]; !isMatched {
			continue
		}
		start := c.Pos
		if wrapper := e.result.Wrapper(c); wrapper != nil {
			start = min(start, wrapper.Pos) // text that is given to a shell lies somewhere after the start of its wrapper
		}
		before, after, found := bytes.Cut(text[min(start, len(text)):], []byte(c.Text))
		if found {
			clear(text[len(text)-len(after)-len(c.Text):][:len(c.Text)])
		}
		if !e.result.Budget.Consume(len(before) / bytesPerStep) {
			break
		}
	}
	return text
}

func newPatternDecision(pattern dangerPattern, part string) Decision {
	return Decision{Level: Ask, Source: SourceDanger, Rule: pattern.String(), Part: part}.withCause(causeDangerPattern, "")
}
