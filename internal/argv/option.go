package argv

import (
	"strings"

	"github.com/permission/permission/internal/catalog"
	"github.com/permission/permission/internal/shell"
)

// parseOption parses w, with its value, and reports whether w is an option.
func (p *parser) parseOption(w shell.Word) bool {
	text, spec := w.Text, p.Spec
	isShell := spec.Wrapper.Source == catalog.ShellScript && spec.Wrapper.Dialect.IsPOSIX()
	switch {
	case p.isAfterEndOfOptions || text == "":
		return false
	case spec.HasSyntax(catalog.NoOptions):
		p.IsHelpOrDryRun = len(p.Words) == 2 && (text == "--help" || text == "--version")
		return false
	case text == "--" || text == "-" && isShell:
		p.addArg(&Arg{Type: EndOfOptions, Value: w})
		p.isAfterEndOfOptions = !p.expectsSubcommand() || spec.HasSyntax(catalog.OptionalSubcommand) || spec.Wrapper.Source != catalog.NoCommand
	case text[0] != '-':
		return (isShell || spec.HasSyntax(syntaxWithoutDash)) && p.parseOptionWithoutDash(w, isShell)
	case text == "-" && spec.FindOption(text) == nil:
		return false
	case spec.HasSyntax(catalog.PowerShellParameters):
		name, value, hasValue := strings.Cut(text, ":")
		p.parseNamedOption(strings.ToLower(name), w.WithText(value), hasValue)
	case text == "-" || text[1] == '-' || spec.HasSyntax(catalog.SingleDashOptions) || len(text) > 2 && p.scope.FindOption(text) != nil:
		p.parseLongOption(w)
	default:
		p.parseBundle(w, 1, isShell)
	}
	return true
}

// syntaxWithoutDash has the flags with which an option need not start with a dash.
const syntaxWithoutDash = catalog.KeyValueOptions | catalog.LeadingBundle | catalog.PlusOptions | catalog.SlashOptions

func (p *parser) parseOptionWithoutDash(w shell.Word, isShell bool) bool {
	text, spec := w.Text, p.Spec
	switch {
	case spec.HasSyntax(catalog.KeyValueOptions) && spec.FindOption(text[:max(strings.IndexByte(text, '='), 0)]) != nil:
		p.parseLongOption(w)
	case spec.HasSyntax(catalog.LeadingBundle) && p.index == 1 && w.IsLiteral():
		p.parseBundle(w, 0, true)
	case text[0] == '+' && spec.HasSyntax(catalog.PlusOptions) && spec.FindOption("+") != nil:
		p.parseNamedOption("+", w.WithText(text[1:]), true)
	case text[0] == '+' && spec.HasSyntax(catalog.PlusOptions):
		p.addOption(&Arg{Name: text, Value: w.WithText("")})
	case text[0] == '+' && isShell:
		p.parseBundle(w, 1, true)
	case text[0] == '/' && spec.HasSyntax(catalog.SlashOptions):
		return p.parseSlashOptions(w)
	default:
		return false
	}
	return true
}

func (p *parser) parseLongOption(w shell.Word) {
	name, value, hasValue := strings.Cut(w.Text, "=")
	if p.Spec.HasSyntax(catalog.SingleDashOptions) && strings.HasPrefix(name, "--") && p.scope.FindOption(name) == nil {
		name = name[1:]
	}
	p.parseNamedOption(name, w.WithText(value), hasValue)
}

// parseSlashOptions parses /s, /s/q or /a:h, and reports false if w is more likely a path.
func (p *parser) parseSlashOptions(w shell.Word) bool {
	text := strings.ToLower(strings.TrimLeft(w.Text, "/"))
	first, _, _ := strings.Cut(strings.ReplaceAll(text, ":", "/"), "/")
	if len(first) != 1 && p.scope.FindOption("/"+first) == nil {
		return false
	}
	for option := range strings.SplitSeq(text, "/") {
		name, value, hasValue := strings.Cut(option, ":")
		p.parseNamedOption("/"+name, w.WithText(value), hasValue)
	}
	return true
}

func (p *parser) parseNamedOption(name string, value shell.Word, hasValue bool) {
	a := &Arg{Name: name, Option: p.scope.FindOption(name), Value: value, HasValue: hasValue}
	if a.Option == nil && p.scope != nil && name != "--help" && name != "--version" {
		// The name may also be another option that the entry lacks, so a role that makes the command safer is not assumed.
		const exemptingRoles = catalog.RoleDryRun | catalog.RoleLookup | catalog.RoleSkip
		if option := p.scope.FindAbbreviatedOption(name); option != nil && option.Role&exemptingRoles == 0 {
			a.Option = option
			a.MayBeOptionValue = p.Spec.Listing == catalog.SomeOptions
		}
	}
	p.parseOptionValue(a)
}

// shortOptionNames contains "-a" for each byte a, so that naming an option allocates nothing.
var shortOptionNames = func() string {
	var names [2 * 256]byte
	for c := range 256 {
		names[2*c], names[2*c+1] = '-', byte(c)
	}
	return string(names[:])
}()

// parseBundle parses one-letter options from w.Text[start:]. The first that takes a value takes the rest of the
// word, unless values follow in later words, as in tar's "xfC a b".
func (p *parser) parseBundle(w shell.Word, start int, valuesFollow bool) {
	first := p.index
	p.bundleStart = len(p.Args)
	for i := start; i < len(w.Text); i++ {
		letter, rest := w.Text[i], w.Text[i+1:]
		a := &Arg{Name: shortOptionNames[2*int(letter):][:2], Option: p.scope.FindShortOption(letter), Value: w.WithText(""), First: first}
		takesValue := a.Option != nil && a.Option.Arity != catalog.NoValue || a.HasRole(catalog.RoleCommand)
		switch {
		case rest == "" || takesValue && valuesFollow:
			p.parseOptionValue(a)
		case takesValue || rest[0] == '=' || a.Option == nil && !mayContinueBundle(rest[0]):
			a.Value.Text = strings.TrimPrefix(rest, "=")
			a.HasValue = true
			p.parseOptionValue(a)
			return
		default:
			p.addOption(a)
		}
	}
}

func mayContinueBundle(c byte) bool {
	return c >= 'a' && c <= 'z' || c >= 'A' && c <= 'Z' || c >= '0' && c <= '9' || c == shell.UnknownSegment[0]
}

// parseOptionValue adds an option, with the following words if they are, or may be, its value.
func (p *parser) parseOptionValue(a *Arg) {
	if a.First == 0 {
		a.First = p.index
	}
	if a.HasValue || p.isAtLastWord() {
		p.addOption(a)
		return
	}
	next := p.Words[p.index+1]
	nextHasDash := strings.HasPrefix(next.Text, "-")
	requiresValue := a.Option != nil && (a.Option.Arity == catalog.RequiredValue || a.Option.Arity == catalog.TwoValues)
	switch {
	case a.HasRole(catalog.RoleCommand):
		p.index = findCommandEnd(p.Words, p.index+1)
	case requiresValue && !a.MayBeOptionValue && (!nextHasDash || p.Spec.Wrapper.Source != catalog.ShellScript):
		p.index++
		a.Value = shell.Word{Text: next.Text, Flags: next.Flags | a.Value.Flags}
		a.HasValue = true
		if a.Option.Arity == catalog.TwoValues && !p.isAtLastWord() {
			p.index++
		}
	case !nextHasDash && (requiresValue || a.Option == nil && p.unlistedOptionMayTakeValue()):
		p.nextMayBeOptionValue = true
		a.Value = next
		a.HasValue = true
		a.MayBeOptionValue = true
	}
	p.addOption(a)
}

// unlistedOptionMayTakeValue does not rely on the listing of a wrapper, where a mistake would hide a command.
func (p *parser) unlistedOptionMayTakeValue() bool {
	return p.Spec.Listing == catalog.SomeOptions || p.mayStartInner()
}

// findCommandEnd returns the index of the word that ends a command such as that of find's -exec.
func findCommandEnd(words []shell.Word, start int) int {
	for i := start; i < len(words); i++ {
		if text := words[i].Text; text == ";" || text == "+" && words[i-1].Text == "{}" {
			return i
		}
	}
	return len(words) - 1
}

func (p *parser) addOption(a *Arg) {
	if a.HasRole(catalog.RoleOperand) && a.HasValue {
		p.addArg(&Arg{Value: a.Value, First: a.First})
		return
	}
	if a.Option != nil && p.expandShorthand(a) {
		return
	}
	a.Type = Option
	a.IsGlobal = p.expectsListedSubcommand && p.Spec.HasSyntax(catalog.LocalOptions)
	p.trackDryRun(a)
	p.addArg(a)
	if a.Option != nil {
		p.Roles |= a.Option.Role
	}
	p.HasDynamicArgs = p.HasDynamicArgs || shell.ContainsUnknownSegment(a.Name)
	if a.HasRole(catalog.RoleModule) && a.HasValue {
		p.startInner()
	}
}

// expandShorthand adds the options that the listed option a stands for, and reports whether there are any.
func (p *parser) expandShorthand(a *Arg) bool {
	for spec := p.scope; spec != nil; spec = spec.Parent {
		for _, shorthand := range spec.Shorthands {
			name, value, _ := strings.Cut(shorthand.Argument, "=")
			if a.Value.Text == value && a.Option.HasName(name) {
				p.addImpliedOptions(shorthand, a.First)
				return true
			}
		}
	}
	return false
}

func (p *parser) addImpliedOptions(shorthand catalog.Shorthand, first int) {
	for name := range strings.FieldsSeq(shorthand.Options) {
		p.addOption(&Arg{Name: name, Option: p.scope.FindOption(name), First: first})
	}
}
