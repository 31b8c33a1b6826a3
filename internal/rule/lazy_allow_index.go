package rule

import "sync"

// AllowRules are an [AllowIndex] or a [LazyAllowIndex].
type AllowRules interface {
	// selectIndex returns an index that contains every rule that can match words whose first is firstWord.
	selectIndex(firstWord string) *AllowIndex
}

func (x *AllowIndex) selectIndex(string) *AllowIndex { return x }

// A LazyAllowIndex compiles the rules that start with one byte when a command first starts with it, so that a
// short-lived process compiles few of them. It is safe for concurrent use.
type LazyAllowIndex struct {
	// Rules must be valid, and each must start with the unquoted name of a program.
	Rules []string

	byInitial [256]struct {
		once  sync.Once
		index *AllowIndex
	}
}

func (x *LazyAllowIndex) selectIndex(firstWord string) *AllowIndex {
	var initial byte
	if firstWord != "" {
		initial = firstWord[0]
	}
	part := &x.byInitial[initial]
	part.once.Do(func() {
		part.index = new(AllowIndex)
		for _, text := range x.Rules {
			if text[0] == initial {
				_ = part.index.Add(text) // the rules are valid
			}
		}
	})
	return part.index
}
