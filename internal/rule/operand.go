package rule

import (
	"path"
	"strings"

	"github.com/permission/permission/internal/analysis"
	"github.com/permission/permission/internal/argv"
	"github.com/permission/permission/internal/catalog"
	"github.com/permission/permission/internal/fspath"
	"github.com/permission/permission/internal/glob"
	"github.com/permission/permission/internal/ruletext"
	"github.com/permission/permission/internal/shell"
)

// matchOperand matches one operand of a pattern against every form of every operand of c.
func (m *Matcher) matchOperand(pattern string, c *analysis.Command) (strongest Match, lastIndex int) {
	m.forEachOperandForm(c, shell.IsRootedPath(pattern), func(form shell.Word, wordIndex int) {
		match := matchWord(pattern, form)
		if match == CertainMatch {
			lastIndex = wordIndex
		}
		strongest = max(strongest, match)
	})
	return max(strongest, possibleIf(c.HasSplittingArg())), lastIndex
}

// forEachOperandForm calls visit with each text that a rule's operand may stand for: an operand, a file that is given
// to an option or as standard input, or the value of an unlisted option, each in all its equivalent forms.
// Absolute forms of relative paths are included only if includeAbsolute is set.
func (m *Matcher) forEachOperandForm(c *analysis.Command, includeAbsolute bool, visit func(form shell.Word, wordIndex int)) {
	hasOperandForms := c.HasOperandForms()
	for i := range c.Args {
		arg := &c.Args[i]
		if !isOperandLike(arg) {
			continue
		}
		if isTaskName(c, arg) {
			visit(arg.Value.WithText(cleanPath(arg.Value.Text)), arg.Last)
			continue
		}
		m.forEachPathForm(c, arg.Value, includeAbsolute, func(form shell.Word) { visit(form, arg.Last) })
		if hasOperandForms {
			for _, form := range c.ListOperandForms(arg.Value.Text) {
				visit(arg.Value.WithText(strings.ReplaceAll(form, "*", shell.UnknownSegment)), arg.Last) // the program expands it
			}
		}
	}
	if c.Spec.HasSyntax(catalog.RefspecOperands) && c.HasRole(catalog.RoleSelect) { // every branch
		visit(shell.Unknown, len(c.Words))
	}
	for i := range c.Files {
		if file := &c.Files[i]; file.Source == analysis.FromRedirect && file.Operation == fspath.Read {
			m.forEachPathForm(c, shell.Word{Text: file.Name}, includeAbsolute, func(form shell.Word) { visit(form, len(c.Words)) })
		}
	}
}

// isTaskName reports whether an argument names a task, which is the same in every directory.
func isTaskName(c *analysis.Command, arg *argv.Arg) bool {
	return arg.Type == argv.Operand && c.Spec.HasTrait(catalog.RunsTasks) && c.Spec.Operands == catalog.Data
}

func isOperandLike(arg *argv.Arg) bool {
	if arg.Type == argv.Option {
		return arg.HasValue && (arg.Option == nil || arg.HasRole(catalog.FileRoles))
	}
	return arg.Type == argv.Operand || arg.Type == argv.Assignment
}

// forEachPathForm calls visit with a word, and then with the same path as seen from the command's directory, from the
// request's directory, from the workspace, from the home directory and from the root.
func (m *Matcher) forEachPathForm(c *analysis.Command, w shell.Word, includeAbsolute bool, visit func(shell.Word)) {
	name := cleanPath(w.Text)
	visit(w.WithText(name))
	leavesDir := shell.IsRootedPath(name) || name == "." || strings.HasPrefix(name, "..")
	hasOtherForms := leavesDir || includeAbsolute || !m.Result.IsStartDir(c.Dir)
	if !hasOtherForms || name == "" || strings.Contains(name, "://") || !m.Budget.Consume(len(c.Dir)+len(name)) {
		return
	}
	resolved := fspath.Parse(c.Dir, name)
	if includeAbsolute || leavesDir || resolved.IsRelative() {
		visit(w.WithText(resolved.String()))
		visit(w.WithText(abbreviateHome(resolved.String())))
	}
	for _, base := range [...]fspath.Path{fspath.Parse("", c.Dir), m.Result.GetDir().Path, m.Result.GetWorkspace().Path} {
		if rest, isInside := base.CutPrefix(resolved); isInside && len(rest) > 0 {
			visit(w.WithText(strings.Join(rest, "/")))
		}
	}
}

// matchWord compares a rule's word, in which * stands for anything, with a command's.
func matchWord(pattern string, w shell.Word) Match {
	switch {
	case glob.MatchStars(pattern, w.Text):
		return CertainMatch
	case w.IsLiteral():
		return NoMatch
	case w.Has(shell.MayFieldSplit):
		return PossibleMatch
	case w.Text == shell.UnknownSegment && !w.Has(shell.Unconstrained) && strings.HasPrefix(pattern, "-"):
		return NoMatch // a number or a name, as in kill $!
	case w.Has(shell.Glob) && !w.HasUnknownSegment() && !strings.Contains(pattern, "*") && len(w.Text) <= ruletext.MaxLength:
		return possibleIf(glob.MatchShell(w.Text, pattern))
	}
	return possibleIf(glob.MayOverlap(pattern, w.Text, getWildcardBytes(w)))
}

// getWildcardBytes returns the bytes that start or end an unknown part of w.
func getWildcardBytes(w shell.Word) string {
	if w.Has(shell.Glob) {
		return shell.UnknownSegment + glob.ShellWildcards
	}
	return shell.UnknownSegment
}

// cleanPath gives variants of one path, such as ./a and a/, the same text.
func cleanPath(word string) string {
	if strings.IndexByte(word, '/') < 0 {
		return word
	}
	isClean := word[0] != '.' && word[len(word)-1] != '/' && !strings.Contains(word, "/.") && !strings.Contains(word, "//")
	if isClean || strings.Contains(word, "://") {
		return word
	}
	if rest, ok := strings.CutPrefix(word, "./"); ok && rest != "" && rest[0] != '/' {
		word = rest // path.Clean would allocate
	}
	return path.Clean(word)
}

// abbreviateHome writes an absolute path beneath a home directory with "~".
func abbreviateHome(word string) string {
	if !strings.HasPrefix(word, "/") {
		return word
	}
	parsed := fspath.Parse("", word)
	if depth := parsed.HomeDepth(); depth > 0 && depth < len(parsed.Segments()) {
		return "~/" + strings.Join(parsed.Segments()[depth:], "/")
	}
	return word
}
