package analysis

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/permission/permission/internal/argv"
	"github.com/permission/permission/internal/catalog"
	"github.com/permission/permission/internal/shell"
)

// placeholder stands for each input in the commands of find, xargs and parallel.
const placeholder = "{}"

// analyzeArgvWithInput analyzes the command of xargs with unknown words from its input. Input that is partly known
// is tried as well, so that a deny rule applies to it.
func (a *analyzer) analyzeArgvWithInput(c *Command, origin Origin, words []shell.Word) shell.Word {
	input := c.Stdin
	c.Stdin = shell.Word{} // the inner command does not inherit it
	defer func() { c.Stdin = input }()

	replace := c.FindRole(catalog.RoleReplace)
	if replace == nil {
		return a.analyzeAppendedInput(c, origin, words, input)
	}
	if cancel := c.FindRole(catalog.RoleCancel); cancel != nil && cancel.First > replace.First {
		a.analyzeAppendedInput(c, origin.asPossible(), words, input)
	}
	marker := cmp.Or(replace.Value.Text, placeholder)
	if a.isInputKnown(input) {
		for line := range strings.Lines(input.Text) {
			a.analyzeChild(c, origin.asPossible(), a.replaceMarker(words, marker, newInputWord(input, strings.TrimSpace(line))))
		}
	}
	unknown := newUnknownInputWord(input)
	isPlainWord := input.Text == shell.UnknownSegment && !input.IsUnconstrained() // such as a number
	if !isPlainWord && !input.Has(shell.FileListTainted) {
		unknown.Flags |= shell.Unconstrained
	}
	return a.analyzeChild(c, origin, a.replaceMarker(words, marker, unknown))
}

// analyzeAppendedInput analyzes words with the fields of input after them.
func (a *analyzer) analyzeAppendedInput(c *Command, origin Origin, words []shell.Word, input shell.Word) shell.Word {
	if a.isInputKnown(input) {
		withInput := slices.Clone(words)
		for field := range strings.FieldsSeq(input.Text) {
			withInput = append(withInput, newInputWord(input, strings.Trim(field, `'"`)))
		}
		a.analyzeChild(c, origin.asPossible(), withInput)
	}
	unknown := newUnknownInputWord(input)
	unknown.Flags |= shell.Unconstrained | shell.MayFieldSplit
	return a.analyzeChild(c, origin, slices.Concat(words, []shell.Word{unknown}))
}

func (a *analyzer) isInputKnown(input shell.Word) bool {
	return input.Text != "" && input.Text != shell.UnknownSegment && a.Budget.ConsumeText(len(input.Text))
}

func newUnknownInputWord(input shell.Word) shell.Word {
	return shell.Word{Text: shell.UnknownSegment, Flags: input.Flags&shell.Taints | shell.FileListTainted}
}

// newInputWord returns a part of input as an argument. Inexact input may be a glob that the shell has expanded.
func newInputWord(input shell.Word, text string) shell.Word {
	word := shell.Word{Text: text, Flags: input.Flags & shell.Taints}
	if input.Has(shell.Inexact) && strings.ContainsAny(text, "*?[") {
		word.Flags |= shell.Glob
	}
	return word
}

// replaceMarker returns words with each marker replaced by value, or nil if that exceeds the budget.
func (a *analyzer) replaceMarker(words []shell.Word, marker string, value shell.Word) []shell.Word {
	if !a.consumeWords(words) {
		return nil
	}
	words = slices.Clone(words)
	for i, w := range words {
		if count := strings.Count(w.Text, marker); count > 0 && a.Budget.ConsumeText(count*len(value.Text)) {
			words[i] = shell.Word{Text: strings.ReplaceAll(w.Text, marker, value.Text), Flags: w.Flags | value.Flags}
		}
	}
	return words
}

// analyzeCommandForEachFile analyzes the command of an option such as find's -exec, once for each directory searched.
func (a *analyzer) analyzeCommandForEachFile(c *Command, option *argv.Arg) {
	origin := c.originInWords(option.First+1, option.Last+1, Direct)
	words := c.getCommandForEachFile(option)
	dir := c.Dir
	defer func() { c.Dir = dir }()
	for _, root := range a.findSearchRoots(c) {
		if option.HasRole(catalog.RoleInnerDir) && a.Budget.ConsumeText(len(dir)) {
			c.Dir, root.Text = shell.ResolvePath(dir, root.Text), "." // the root stands for every directory beneath it
		}
		a.analyzeChild(c, origin, a.replaceMarker(words, placeholder, getUnknownDescendant(root)))
	}
}

// getCommandForEachFile returns the command of an option such as find's -exec, with a placeholder wherever a file goes.
func (c *Command) getCommandForEachFile(option *argv.Arg) []shell.Word {
	words := slices.Clone(c.Words[option.First+1 : option.Last+1])
	switch last := len(words) - 1; {
	case option.HasValue:
		words = []shell.Word{option.Value}
	case last >= 0 && words[last].Text == ";":
		words = words[:last]
	case last >= 0 && words[last].Text == "+":
		words[last].Text = placeholder // it gets several files
	}
	if !c.Spec.HasTrait(catalog.AppendsFoundFile) || len(words) == 0 {
		return words
	}
	hasPlaceholder := false
	for i := range words {
		words[i].Text = pathPlaceholderReplacer.Replace(words[i].Text)
		hasPlaceholder = hasPlaceholder || strings.Contains(words[i].Text, placeholder)
	}
	if !hasPlaceholder {
		words = append(words, shell.Word{Text: placeholder})
	}
	return words
}

// pathPlaceholderReplacer replaces the placeholders that stand for a part of a path.
var pathPlaceholderReplacer = strings.NewReplacer("{/}", placeholder, "{//}", placeholder, "{.}", placeholder, "{/.}", placeholder)

// findSearchRoots returns the directories that a program such as find searches.
func (a *analyzer) findSearchRoots(c *Command) []shell.Word {
	var roots []shell.Word
	for i := 0; i < len(c.Args) && !c.Args[i].HasRole(catalog.RoleCommand) && a.Budget.ConsumeText(0); i++ {
		arg := &c.Args[i]
		isOperator := arg.Value.Text == "(" || arg.Value.Text == ")" || arg.Value.Text == "!"
		if arg.Type == argv.Operand && !isOperator {
			roots = append(roots, arg.Value)
		}
	}
	if len(roots) > 0 && c.hasPatternOperand() {
		roots = roots[1:]
	}
	if len(roots) == 0 {
		return []shell.Word{{Text: "."}}
	}
	return roots
}

// descendantSuffix ends a word that stands for any file found beneath a directory.
const descendantSuffix = "/" + shell.UnknownSegment

func getUnknownDescendant(root shell.Word) shell.Word {
	flags := root.Flags&^(shell.MayFieldSplit|shell.Glob) | shell.FileListTainted
	return shell.Word{Text: strings.TrimSuffix(root.Text, "/") + descendantSuffix, Flags: flags}
}

// getTemplatePlaceholder returns the pattern of parallel's placeholders, such as {1}, {2/.} and {= s/a/b/ =}.
var getTemplatePlaceholder = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\{(-?[0-9]*[./]*|=[^{}]*=)\}`) })

// analyzeTemplate analyzes the command of GNU parallel.
func (a *analyzer) analyzeTemplate(c *Command, origin Origin, words []shell.Word) shell.Word {
	if end := slices.IndexFunc(words, func(w shell.Word) bool { return strings.HasPrefix(w.Text, ":::") }); end >= 0 {
		words = words[:end]
	}
	text := shell.Join(words, " ")
	text.Text = getTemplatePlaceholder().ReplaceAllLiteralString(text.Text, placeholder)
	if replace := c.FindRole(catalog.RoleReplace); replace != nil && replace.Value.Text != "" {
		text.Text = strings.ReplaceAll(text.Text, replace.Value.Text, placeholder)
	}
	if !strings.Contains(text.Text, placeholder) {
		text.Text += " " + placeholder
	}
	text.Text = strings.ReplaceAll(text.Text, placeholder, shell.UnknownSegment)
	return a.analyzeText(c, origin, text, shell.Script{})
}
