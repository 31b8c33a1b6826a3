package suggest

import (
	"slices"
	"strings"

	"github.com/permission/permission/internal/argv"
	"github.com/permission/permission/internal/catalog"
	"github.com/permission/permission/internal/redact"
	"github.com/permission/permission/internal/rule"
	"github.com/permission/permission/internal/shell"
)

// selectLeadingWords returns a command's first wordCount words without skippable options. It returns nil if one of
// them must not be saved.
func selectLeadingWords(invocation *argv.Invocation, wordCount int) []shell.Word {
	const maxWordCount = 64
	if wordCount > maxWordCount {
		return nil
	}
	indexes := rule.ListStatedWords(invocation, wordCount)
	for i := range invocation.Args {
		if arg := &invocation.Args[i]; slices.Contains(indexes, arg.First) && !isSafeToPersist(invocation, arg) {
			return nil
		}
	}
	words := make([]shell.Word, len(indexes))
	for i, index := range indexes {
		words[i] = invocation.Words[index]
		isInnerText := invocation.HasInner && index >= invocation.InnerStart && strings.ContainsAny(words[i].Text, " \n=")
		if !words[i].IsLiteral() || isInnerText || redact.ContainsSecret(words[i].Text) {
			return nil
		}
	}
	if invocation.HasTrustedPath() {
		words[0] = shell.Word{Text: invocation.Name}
	}
	return words
}

// isSafeToPersist reports whether an argument may be saved in a rule: it is no assignment, message, code or password.
func isSafeToPersist(invocation *argv.Invocation, arg *argv.Arg) bool {
	text := arg.Value.Text
	switch {
	case arg.Type == argv.Assignment || arg.HasRole(catalog.RoleCode|catalog.RoleShell) || strings.ContainsAny(text, "\n\r"):
		return false
	case arg.Type == argv.Option:
		return text == "" || arg.HasRole(catalog.RoleSkip) || !strings.ContainsAny(text, " =") && !isPassword(arg)
	case invocation.Spec.Wrapper.Source == catalog.InlineCode || strings.Contains(text, "="):
		return false
	}
	return !strings.Contains(text, " ") || changesOperands(invocation.Spec.Operands)
}

// changesOperands reports whether operands of a kind are certainly files, so that one with a space is not a message.
func changesOperands(kind catalog.OperandKind) bool {
	return slices.Contains([]catalog.OperandKind{catalog.Written, catalog.WrittenFromStdin, catalog.Deleted, catalog.Copied, catalog.Moved}, kind)
}

func isPassword(option *argv.Arg) bool {
	name := option.Name
	if option.Option != nil {
		name = option.Option.Names[len(option.Option.Names)-1]
	}
	isLogin := name == "--user" && strings.Contains(option.Value.Text, ":")
	return name == "-p" || isLogin || redact.IsSecretName(name)
}
