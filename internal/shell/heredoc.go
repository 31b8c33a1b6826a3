package shell

import (
	"strings"

	"mvdan.cc/sh/v3/syntax"
)

// expandHereText returns the content of a here-string or a here-document.
func (in *Interpreter) expandHereText(redirect *syntax.Redirect) Word {
	if redirect.Op == syntax.WordHdoc {
		value := in.expandWord(redirect.Word, asValue)
		return value.WithText(value.Text + "\n")
	}
	if redirect.Hdoc == nil {
		return Word{}
	}
	e := expander{Interpreter: in, context: asValue}
	body := in.getSpan(redirect.Hdoc)
	unquotedDelimiter := redirect.Word.Lit()
	if unquotedDelimiter == "" || strings.Contains(unquotedDelimiter, `\`) {
		e.field.appendText(redirect.Hdoc.Lit())
	} else {
		e.expandQuotedParts(redirect.Hdoc.Parts, escapableInHeredoc)
		body.Text = removeLineContinuations(body.Text)
		for _, part := range redirect.Hdoc.Parts {
			if _, isLiteral := part.(*syntax.Lit); !isLiteral {
				in.checkQuotedContinuations(in.getSpan(part))
			}
		}
	}
	stripsTabs := redirect.Op == syntax.DashHdoc
	delimiter := in.expandWord(redirect.Word, asValue).Text
	if in.followsSubstitution(body) && in.dialect != Bash || in.endsEarlierInBash(body.Text, delimiter, stripsTabs) {
		in.handler.OnUnreadable(DialectDependent, in.getSpan(redirect))
	}
	content := in.unmaskCR(e.field.takeWord())
	if stripsTabs {
		content.Text = stripLeadingTabs(content.Text)
	}
	return content
}

// followsSubstitution reports whether the body of a here-document comes after the end
// of the substitution that opened it. Zsh and dash then run the body as commands.
func (in *Interpreter) followsSubstitution(body Span) bool {
	substitution := in.source.substitution
	return substitution.Text != "" && body.Pos >= substitution.Pos+len(substitution.Text)
}

// endsEarlierInBash reports whether bash ends a here-document before the parser does:
// at a delimiter that is inside a substitution or made of continued lines, or, if the
// document is in $(…), at a line that starts with the delimiter and contains ")".
func (in *Interpreter) endsEarlierInBash(body, delimiter string, stripsTabs bool) bool {
	inSubstitution := in.source.substitution.Text != ""
	for body != "" {
		var line string
		line, body, _ = strings.Cut(body, "\n")
		if stripsTabs {
			line = strings.TrimLeft(line, "\t")
		}
		suffix, startsWithDelimiter := strings.CutPrefix(line, delimiter)
		isInnerDelimiter := suffix == "" && body != ""
		if startsWithDelimiter && (isInnerDelimiter || inSubstitution && strings.Contains(suffix, ")")) {
			return true
		}
	}
	return false
}

func stripLeadingTabs(text string) string {
	var stripped strings.Builder
	for line := range strings.Lines(text) {
		stripped.WriteString(strings.TrimLeft(line, "\t"))
	}
	return stripped.String()
}
