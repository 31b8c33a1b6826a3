package store

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/permission/permission"
)

// SetLevel lists a rule at one level and removes it from the other two, however
// it is spaced or quoted there. Its message is kept unless level is Allow. A new
// rule must pass [ValidateRule]. On a board, the group must be overridden first.
func (f *File) SetLevel(board string, group Group, rule string, level permission.Level) error {
	rules, err := f.getEditableRules(board, group)
	if err != nil {
		return err
	}
	if !slices.Contains(levels, level) {
		return fmt.Errorf("unknown level %d", level)
	}
	if !slices.Contains(slices.Concat(rules.Deny, rules.Ask, rules.Allow), rule) {
		if err := ValidateRule(group, level, rule); err != nil {
			return err
		}
	}
	messages := group.detachMessages(rules)
	for _, other := range levels {
		list := rules.At(other)
		switch isSameRule := group.newRuleMatcher(rule, other); {
		case other != level:
			*list = slices.DeleteFunc(*list, isSameRule)
		case !slices.ContainsFunc(*list, isSameRule):
			*list = append(*list, strings.TrimSpace(rule))
		}
	}
	group.attachMessages(rules, messages)
	return nil
}

// Add lists many rules at once, with their messages. Unlike [File.SetLevel] it
// never relaxes a rule: one that is at several levels stays only at the strictest.
// If any rule fails [ValidateRule], none is added.
func (f *File) Add(board string, group Group, added permission.Rules) error {
	if countRules(added) == 0 {
		return nil
	}
	rules, err := f.getEditableRules(board, group)
	if err != nil {
		return err
	}
	if err := validateRules(group, added); err != nil {
		return err
	}
	messages := slices.Concat(group.detachMessages(rules), group.detachMessages(cloneRules(&added)))
	isListed := map[string]bool{} // at this level or a stricter one
	isRaised := map[string]bool{} // added at a stricter level
	for _, level := range levels {
		list := rules.At(level)
		*list = slices.DeleteFunc(*list, func(rule string) bool { return isRaised[group.getRuleKey(rule, level)] })
		for _, rule := range *list {
			isListed[group.getRuleKey(rule, level)] = true
		}
		for _, rule := range *added.At(level) {
			if key := group.getRuleKey(rule, level); !isListed[key] {
				isListed[key] = true
				isRaised[key] = true
				*list = append(*list, strings.TrimSpace(rule))
			}
		}
	}
	group.attachMessages(rules, messages)
	return nil
}

func validateRules(group Group, rules permission.Rules) error {
	var errs []error
	for _, level := range levels {
		for _, rule := range *rules.At(level) {
			errs = append(errs, ValidateRule(group, level, rule))
		}
	}
	return errors.Join(errs...)
}

// Remove removes a rule from every level, and its message.
func (f *File) Remove(board string, group Group, rule string) error {
	rules, err := f.getEditableRules(board, group)
	if err != nil {
		return err
	}
	previousCount := countRules(*rules)
	messages := group.detachMessages(rules)
	for _, level := range levels {
		list := rules.At(level)
		*list = slices.DeleteFunc(*list, group.newRuleMatcher(rule, level))
	}
	group.attachMessages(rules, messages)
	if countRules(*rules) == previousCount {
		return fmt.Errorf("%w in %s: %q", ErrNoRule, formatListName(board, string(group)), rule)
	}
	return nil
}

// SaveGrant adds a grant's rules to the groups that apply on a board.
// It never creates an override, and never removes a deny or ask rule.
func (f *File) SaveGrant(board string, grant permission.Grant) {
	settings, exists := f.Boards[board]
	f.Settings, settings = grant.Apply(f.Settings, settings)
	if exists {
		f.Boards[board] = settings
	}
}

func (f *File) getEditableRules(board string, group Group) (*permission.Rules, error) {
	if err := group.validate(); err != nil {
		return nil, err
	}
	rules := f.Rules(board, group)
	if rules == nil {
		return nil, fmt.Errorf("%w: board %q does not override %s", ErrInherited, board, group)
	}
	return rules, nil
}
