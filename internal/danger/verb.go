package danger

import (
	"strings"
	"unicode"

	"github.com/permission/permission/internal/analysis"
	"github.com/permission/permission/internal/argv"
	"github.com/permission/permission/internal/catalog"
)

// The last position at which a word is taken as a subcommand.
const (
	maxUnknownVerbPosition = 3
	maxKnownVerbPosition   = 6 // in a program whose entry says that it has a deep tree of subcommands
)

// findUnlistedDestructiveVerb returns the index of a plainly destructive subcommand that the catalog does not list.
func findUnlistedDestructiveVerb(c *analysis.Command) (wordIndex int, found bool) {
	if !c.Program.IsKnown() {
		return findDestructiveVerb(c, 0, maxUnknownVerbPosition, nil)
	}
	hasOpenSubcommands := c.HasUnlistedSubcommand || c.Spec.HasSyntax(catalog.OrderedOperands)
	if !hasOpenSubcommands || c.Spec.HasTrait(catalog.RunsTasks) {
		return 0, false
	}
	return findDestructiveVerb(c, c.FindSpecWord(c.Spec), maxUnknownVerbPosition, nil)
}

// findDestructiveVerb examines up to maxPosition words that may be subcommands after the word at startIndex, and stops
// at the first verb. If isExtraVerb is not nil, it names more destructive verbs.
func findDestructiveVerb(c *analysis.Command, startIndex, maxPosition int, isExtraVerb func(string) bool) (wordIndex int, found bool) {
	position, isAfterVerb := 0, false
	for i := 0; i < len(c.Args) && position < maxPosition; i++ {
		arg := &c.Args[i]
		if arg.Type == argv.EndOfOptions {
			break
		}
		if !arg.IsPositional() || arg.Last <= startIndex {
			continue
		}
		kind, isSubcommandLike := ClassifySubcommand(arg.Value.Text, isExtraVerb)
		if isLikelyOptionValue(c, i) {
			// It is a subcommand only if the option is a switch, which an operand after it suggests.
			if kind != catalog.VerbDestructive || i+1 == len(c.Args) || !c.Args[i+1].IsPositional() {
				continue
			}
		}
		if !c.Program.IsKnown() && strings.Contains(arg.Value.Text, "_") {
			return 0, false // more likely a name, such as that of a test
		}
		isDeepTree := maxPosition == maxKnownVerbPosition // such as gcloud's, where run and test are also nouns
		switch {
		case kind == catalog.VerbDestructive && (!isAfterVerb || !strings.ContainsAny(arg.Value.Text, "-_:")):
			return arg.Last, true
		case kind == catalog.VerbOrNoun || kind == catalog.VerbOther && isDeepTree && !catalog.IsFinalVerb(arg.Value.Text):
			isAfterVerb = true // a word such as delete-user is now more likely a name
		case kind != catalog.NotAVerb || !isSubcommandLike:
			return 0, false
		}
		position++
	}
	return 0, false
}

func isLikelyOptionValue(c *analysis.Command, index int) bool {
	if !c.Args[index].MayBeOptionValue {
		return false
	}
	_, isSubcommandLike := ClassifySubcommand(c.Args[index].Value.Text, nil)
	return !isSubcommandLike || !catalog.IsConventionalSwitch(c.Args[index-1].Name)
}

// ClassifySubcommand reports whether a word looks like a subcommand, and returns the kind of its first verb.
// The word may have several parts, as db:drop, delete-cluster and dropAll have. isExtraVerb may be nil.
func ClassifySubcommand(word string, isExtraVerb func(string) bool) (kind catalog.VerbKind, isSubcommandLike bool) {
	const maxLength = 48
	isSeparator := func(c rune) bool { return c == '-' || c == '_' || c == ':' }
	isForeign := func(c rune) bool { return !unicode.IsLetter(c) && !unicode.IsDigit(c) && !isSeparator(c) }
	if word == "" || len(word) > maxLength || strings.ContainsFunc(word, isForeign) {
		return catalog.NotAVerb, false
	}
	for word != "" && kind == catalog.NotAVerb {
		end := strings.IndexFunc(word[1:], func(c rune) bool { return isSeparator(c) || unicode.IsUpper(c) }) + 1
		if end == 0 || word == strings.ToUpper(word) && !strings.ContainsFunc(word, isSeparator) {
			end = len(word)
		}
		part := strings.ToLower(word[:end])
		kind = catalog.ClassifyVerb(part)
		if isExtraVerb != nil && isExtraVerb(part) {
			kind = catalog.VerbDestructive
		}
		word = strings.TrimLeftFunc(word[end:], isSeparator)
	}
	return kind, true
}
