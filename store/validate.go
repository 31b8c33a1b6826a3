package store

import (
	"errors"
	"strings"

	"github.com/permission/permission"
)

// ValidateRule returns a [*permission.RuleError] if rule does not compile, or
// cannot match what it appears to, such as "$ git push". The error's Fix gives
// the form that was probably meant.
func ValidateRule(group Group, level permission.Level, rule string) error {
	if problem := findMatchProblem(group, level, rule); problem != nil {
		return &permission.RuleError{List: group.formatListKey(level), Index: -1, Rule: rule, Cause: "it " + problem.cause, Fix: problem.fix}
	}
	var file File
	*file.Rules(Global, group).At(level) = []string{rule}
	_, err := permission.Compile(file.Settings)
	if ruleErr, ok := errors.AsType[*permission.RuleError](err); ok {
		ruleErr.Index = -1
		return ruleErr
	}
	return err
}

// A matchProblem says why a rule cannot match what it appears to.
type matchProblem struct {
	cause string // a clause whose subject is the rule
	fix   string
}

// findMatchProblem returns nil for a rule that can match.
func findMatchProblem(group Group, level permission.Level, rule string) *matchProblem {
	rule = strings.TrimSpace(rule)
	if group == Tools {
		return findToolProblem(rule)
	}
	return findCommandProblem(level, rule)
}
