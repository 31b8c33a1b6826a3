package store

import (
	"fmt"
	"slices"
	"strings"

	"github.com/permission/permission"
)

// SetMessage sets the advice that a decision's reason gives for a deny or ask
// rule. A blank message removes it, even if the rule is no longer listed.
func (f *File) SetMessage(board string, group Group, rule, message string) error {
	rules, err := f.getEditableRules(board, group)
	if err != nil {
		return err
	}
	isSameRule := group.newRuleMatcher(rule, permission.Deny)
	message = strings.TrimSpace(message)
	if message == "" {
		deleteMessages(rules, isSameRule)
		return nil
	}
	if !slices.ContainsFunc(listRestrictions(rules), isSameRule) {
		return fmt.Errorf("%w in the deny or ask list of %s: %q", ErrNoRule, formatListName(board, string(group)), rule)
	}
	group.attachMessages(rules, []keyedMessage{{group.getRuleKey(rule, permission.Deny), message}})
	return nil
}

// A keyedMessage is a message with the key of its rule, which is independent of how the rule is quoted.
type keyedMessage struct{ ruleKey, text string }

// listRestrictions returns the deny and ask rules, which are those that can have a message.
func listRestrictions(rules *permission.Rules) []string { return slices.Concat(rules.Deny, rules.Ask) }

// detachMessages removes and returns the messages of the listed rules. An edit
// calls it first and attachMessages last, so that each message follows its rule.
func (g Group) detachMessages(rules *permission.Rules) []keyedMessage {
	var messages []keyedMessage
	isDetached := map[string]bool{}
	for _, rule := range listRestrictions(rules) {
		if text, exists := rules.Messages[rule]; exists {
			messages = append(messages, keyedMessage{g.getRuleKey(rule, permission.Deny), text})
			isDetached[rule] = true
		}
	}
	deleteMessages(rules, func(rule string) bool { return isDetached[rule] })
	return messages
}

// attachMessages gives each deny or ask rule the last message that has its key.
func (g Group) attachMessages(rules *permission.Rules, messages []keyedMessage) {
	if len(messages) == 0 {
		return
	}
	textByKey := map[string]string{}
	for _, message := range messages {
		textByKey[message.ruleKey] = message.text
	}
	for _, rule := range listRestrictions(rules) {
		if text, exists := textByKey[g.getRuleKey(rule, permission.Deny)]; exists {
			if rules.Messages == nil {
				rules.Messages = map[string]string{}
			}
			rules.Messages[rule] = text
		}
	}
}

func deleteMessages(rules *permission.Rules, matchRule func(string) bool) {
	for rule := range rules.Messages {
		if matchRule(rule) {
			delete(rules.Messages, rule)
		}
	}
	if len(rules.Messages) == 0 {
		rules.Messages = nil
	}
}
