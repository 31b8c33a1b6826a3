package analysis

import (
	"math/bits"
	"slices"

	"github.com/permission/permission/internal/shell"
)

// secretSources follows captured output that may be a secret, as in "T=$(gh auth token); echo $T". The output gets a
// tag, and its command counts as displayed once a word with that tag is. Package danger then decides whether the
// command prints a secret. Commands share a tag only after each tag is in use, which errs towards displayed.
type secretSources struct {
	positions     [shell.TagCount]int        // of the last command that got each tag
	commands      [shell.TagCount][]*Command // with each tag, and not yet displayed
	positionCount int
}

func (s *secretSources) reset() {
	for i := range min(s.positionCount, shell.TagCount) {
		s.commands[i] = s.commands[i][:0]
	}
	s.positionCount = 0
}

// add returns the tag for the output of c. Each interpretation of the same text gets the same one.
func (s *secretSources) add(c *Command) shell.Flags {
	index := slices.Index(s.positions[:min(s.positionCount, shell.TagCount)], c.Pos)
	if index < 0 {
		index = s.positionCount % shell.TagCount
		s.positions[index] = c.Pos
		s.positionCount++
	}
	s.commands[index] = append(s.commands[index], c)
	return shell.FirstTag << index
}

// display sets IsOutputDisplayed for the commands whose tags are in flags.
func (s *secretSources) display(flags shell.Flags) {
	for tags := uint64(flags / shell.FirstTag); tags != 0; tags &= tags - 1 {
		index := bits.TrailingZeros64(tags)
		sources := s.commands[index]
		s.commands[index] = sources[:0]
		for _, source := range sources {
			source.IsOutputDisplayed = true
			s.displayArguments(source)
		}
	}
}

// displayArguments is display for the words of c, if it prints them.
func (s *secretSources) displayArguments(c *Command) {
	for i := 1; c.Program.PrintsArguments() && i < len(c.Words); i++ {
		s.display(c.Words[i].Flags)
	}
}

// mayPrintSecret reports whether the output of c needs a tag.
func (c *Command) mayPrintSecret() bool {
	if c.Program.PrintsArguments() {
		return slices.ContainsFunc(c.Words, func(w shell.Word) bool { return w.Has(shell.DisplayTaints) })
	}
	return c.Program.MayPrintSecret()
}
