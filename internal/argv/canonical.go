package argv

import (
	"slices"
	"strings"

	"github.com/permission/permission/internal/catalog"
	"github.com/permission/permission/internal/shell"
)

// Canonicalize returns the same command in its canonical form, or nil if it has no other:
// "docker-compose up" is "docker compose up".
func (inv *Invocation) Canonicalize() []shell.Word {
	prefix, replacedCount := inv.findCanonicalPrefix()
	if prefix == "" {
		return nil
	}
	var words []shell.Word
	for text := range strings.FieldsSeq(prefix) {
		words = append(words, shell.Word{Text: text})
	}
	return append(words, inv.Words[replacedCount:]...)
}

// findCanonicalPrefix returns the text that replaces the first replacedCount words, or "".
func (inv *Invocation) findCanonicalPrefix() (prefix string, replacedCount int) {
	if inv.runsDefaultSubcommand() {
		return inv.Spec.FullName() + " " + inv.Spec.DefaultSubcommand, inv.FindSpecWord(inv.Spec) + 1
	}
	for spec := inv.Spec; spec != nil; spec = spec.Parent {
		if spec.Equivalent != "" && (spec.EquivalentWhen == "" || inv.FindOption(spec.EquivalentWhen) != nil) {
			return strings.ReplaceAll(spec.Equivalent, "*", inv.Name), inv.FindSpecWord(spec) + 1
		}
	}
	if command := catalog.FindDirectoryCommand(inv.Words[0].Text); command != "" {
		return command + " " + inv.Name, 1
	}
	if inv.Program.IsKnown() || !catalog.IsPluginName(inv.Name) {
		return "", 0
	}
	return strings.Replace(inv.Name, "-", " ", 1), 1
}

// runsDefaultSubcommand reports whether Spec has a default subcommand and no other is given. A word after -- is an operand.
func (inv *Invocation) runsDefaultSubcommand() bool {
	if inv.Spec.DefaultSubcommand == "" || inv.HasInner || inv.IsHelpOrDryRun || inv.FindOption("--version") != nil {
		return false
	}
	return !inv.HasUnlistedSubcommand || slices.ContainsFunc(inv.Args, func(arg Arg) bool { return arg.Type == EndOfOptions })
}

// FindSpecWord returns the index of the word that selects spec, which is Spec or one of its parents.
func (inv *Invocation) FindSpecWord(spec *catalog.Program) int {
	depth := 0
	for p := spec; p.Parent != nil; p = p.Parent {
		depth++
	}
	index := 0
	for i := 0; depth > 0 && i < len(inv.Args); i++ {
		if inv.Args[i].Type == Subcommand {
			index = inv.Args[i].Last
			depth--
		}
	}
	return index
}

// HasOperandForms reports whether [Invocation.ListOperandForms] can return more than the operand itself.
func (inv *Invocation) HasOperandForms() bool {
	return inv.Spec.HasSyntax(catalog.RefspecOperands|catalog.ResourceOperands) || inv.Spec.OperandAliases != "" || inv.Program.OperandAliases != ""
}

// ListOperandForms returns the names that an operand contains, in canonical form: "main" for the refspec
// HEAD:refs/heads/main, and "pod" and "web" for the resource po/web.
func (inv *Invocation) ListOperandForms(operand string) []string {
	forms := []string{operand}
	switch {
	case inv.Spec.HasSyntax(catalog.RefspecOperands):
		destination := strings.TrimPrefix(operand[strings.LastIndexByte(operand, ':')+1:], "+")
		forms[0] = strings.TrimPrefix(strings.TrimPrefix(destination, "refs/"), "heads/")
	case inv.Spec.HasSyntax(catalog.ResourceOperands):
		types, name, hasName := strings.Cut(operand, "/")
		forms = strings.Split(types, ",")
		for i := range forms {
			if stem, _, _ := strings.Cut(forms[i], "."); inv.Spec.CanonicalizeOperand(stem+"s") == stem || inv.Spec.CanonicalizeOperand(stem) != stem {
				forms[i] = stem // without the API group, as in deployments.apps
			}
		}
		if hasName {
			forms = append(forms, name)
		}
	}
	for i := range forms {
		forms[i] = inv.Spec.CanonicalizeOperand(forms[i])
	}
	return slices.Compact(forms)
}
