// Package suggest writes the allow rules that "Always allow" saves. It only proposes them: its caller checks that
// they allow the request.
package suggest

import (
	"path"
	"slices"
	"strings"

	"github.com/permission/permission/internal/analysis"
	"github.com/permission/permission/internal/argv"
	"github.com/permission/permission/internal/catalog"
	"github.com/permission/permission/internal/danger"
	"github.com/permission/permission/internal/rule"
	"github.com/permission/permission/internal/shell"
)

// A Proposal contains two rules for one command. A rule that would not be safe to save is empty.
type Proposal struct {
	Narrow string // for this command
	Wide   string // for similar commands too
}

// ForHarmlessCommand returns the rules for a command without dangers. The narrow rule covers no danger, apart from
// those in askedIDs, which the request shows elsewhere.
func ForHarmlessCommand(result *analysis.Result, c *analysis.Command, askedIDs []string) Proposal {
	if !c.HasWords() {
		return Proposal{}
	}
	minWordCount := c.Taint.WordCount
	words := selectRuleWords(c.Words, throughSubcommands, minWordCount)
	proposal := Proposal{
		Narrow: narrowUntilHarmless(result, c, words, askedIDs),
		Wide:   formatRule(result, c, selectRuleWords(c.Words, programOnly, minWordCount)),
	}
	if pattern := generalizeScript(words); pattern != nil {
		proposal.Wide = formatRule(result, c, pattern)
	}
	return proposal
}

// narrowUntilHarmless returns the rule for words, or a longer one for c if that would cover a danger.
func narrowUntilHarmless(result *analysis.Result, c *analysis.Command, words []shell.Word, askedIDs []string) string {
	const maxWordCount = 12
	isNewDanger := func(id string) bool { return !slices.Contains(askedIDs, id) }
	if words == nil && c.Spec.Wrapper.Source != catalog.NoCommand {
		return ""
	}
	for wordCount := len(words) + 1; ; wordCount++ {
		text := formatRule(result, c, words)
		if text != "" && !slices.ContainsFunc(danger.ListCovered(text), isNewDanger) {
			return text
		}
		if wordCount > min(len(c.Words), maxWordCount) {
			break
		}
		words = selectRuleWords(c.Words, throughSubcommands, wordCount)
	}
	if text := formatRule(result, c, words); text != "" && len(c.Words) <= maxWordCount {
		return text + " " + rule.EndMarker
	}
	return ""
}

// generalizeScript returns words with a last word such as scripts/report.py replaced by scripts/*.py. It returns nil
// if that word is not a script in a directory.
func generalizeScript(words []shell.Word) []shell.Word {
	if len(words) == 0 {
		return nil
	}
	last := len(words) - 1
	dir, name := path.Split(words[last].Text)
	isScript := path.Ext(name) == ".sh" || catalog.FindInterpreter(name) != nil
	needsQuotes := shell.QuoteText(words[last].Text) != words[last].Text
	if !isScript || dir == "" || dir == "./" || needsQuotes {
		return nil
	}
	return append(slices.Clone(words[:last]), shell.Word{Text: dir + "*" + path.Ext(name), Flags: shell.Glob})
}

// ForDangerousCommand returns the rules that would cover a command's findings.
func ForDangerousCommand(result *analysis.Result, c *analysis.Command, findings []danger.Finding) Proposal {
	wordCount, statedWordCount := 0, 0
	for i := range findings {
		finding := &findings[i]
		if finding.ID == catalog.DangerRootOrHome {
			return Proposal{}
		}
		wordCount = max(wordCount, finding.WordCount)
		if finding.MustBeStated {
			statedWordCount = max(statedWordCount, finding.WordCount)
		}
	}
	if !c.HasWords() {
		return Proposal{}
	}
	if c.Relation == analysis.CanonicalForm {
		written := result.Parent(c)
		wordCount += len(written.Words) - len(c.Words)
		statedWordCount += len(written.Words) - len(c.Words)
		c = written
	}
	proposal := Proposal{Narrow: formatRule(result, c, selectRuleWords(c.Words, throughOperands, wordCount))}
	if !onlyDeletes(c.Program) {
		words := selectRuleWords(c.Words, throughSubcommands, 0)
		lacksOnlyOneOption := statedWordCount == len(words)+1 && hasLongOptionAt(c, len(words))
		if len(words) >= statedWordCount || lacksOnlyOneOption {
			proposal.Wide = formatRule(result, c, selectRuleWords(c.Words, throughSubcommands, statedWordCount))
		}
	}
	return proposal
}

func hasLongOptionAt(c *analysis.Command, wordIndex int) bool {
	return wordIndex < len(c.Words) && strings.HasPrefix(c.Words[wordIndex].Text, "--")
}

// onlyDeletes reports whether a program is like rm, whose dangerous forms get no rule without operands.
func onlyDeletes(p *catalog.Program) bool { return p.Operands == catalog.Deleted }

// formatRule returns words from c as a rule, or "". A command that a wrapper delegates keeps the wrapper in front, so
// that allowing it on a server or in a container does not allow it here.
func formatRule(result *analysis.Result, c *analysis.Command, words []shell.Word) string {
	for ; len(words) > 0 && c.Mode != analysis.Direct; c = result.Parent(c) {
		parent := result.Parent(c)
		if parent == nil {
			break
		}
		if !continuesWords(c, parent) {
			if c.Location != parent.Location {
				return ""
			}
			continue
		}
		wrapperWords := selectLeadingWords(&parent.Invocation, c.FirstWord)
		if wrapperWords == nil || len(words) > len(c.Words) {
			return ""
		}
		words = slices.Concat(wrapperWords, words)
	}
	if len(words) == 0 || RunsAnything(words) {
		return ""
	}
	return shell.QuoteWords(words)
}

// continuesWords reports whether c consists of some of its parent's words, and not of text inside one.
func continuesWords(c, parent *analysis.Command) bool {
	return c.HasWords() && c.Relation == analysis.FromWords && c.FirstWord > 0 && c.FirstWord < len(parent.Words) &&
		parent.Words[c.FirstWord].Text == c.Words[0].Text
}

// RunsAnything reports whether words end with a shell, an interpreter or a wrapper.
func RunsAnything(words []shell.Word) bool {
	var invocation argv.Invocation
	for ; len(words) > 0; words = invocation.InnerWords() {
		if strings.Trim(words[0].Text, "*") == "" && words[0].Has(shell.Glob) {
			return true
		}
		invocation.Parse(words, argv.Variant{})
		if !invocation.HasInner {
			return isOpenWrapper(&invocation)
		}
	}
	return false
}

// isOpenWrapper reports whether further words could make a command run anything on this host.
func isOpenWrapper(invocation *argv.Invocation) bool {
	wrapper := invocation.Spec.Wrapper
	switch {
	case wrapper.Source == catalog.NoCommand || wrapper.Source == catalog.InlineCode || invocation.IsHelpOrDryRun:
		return false
	case wrapper.Check == catalog.CommandOrScriptName:
		return false
	case runsElsewhere(invocation.Spec) && len(invocation.Words) > 1:
		return false
	}
	return invocation.Spec == invocation.Program || wrapper.Source == catalog.InterpretedCode
}

func runsElsewhere(spec *catalog.Program) bool {
	return spec.HasWrapperFlag(catalog.RunsRemotely | catalog.RunsInContainer)
}
