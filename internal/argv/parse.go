package argv

import (
	"strings"

	"github.com/permission/permission/internal/catalog"
	"github.com/permission/permission/internal/doubling"
	"github.com/permission/permission/internal/shell"
)

// A Variant selects one of the ways to parse the same words. The zero value is the most likely way.
type Variant struct {
	// Program, if not nil, is used in place of the entry that the first word names.
	Program *catalog.Program
	// OptionValueCount is the number of ambiguous words, from the left, that are taken as values of unlisted options.
	OptionValueCount int
}

// A parser reads one command's words from left to right.
type parser struct {
	*Invocation
	index int              // of the current word
	scope *catalog.Program // whose options are valid here; nil if none are

	dryRunOption *catalog.Option // the last one that was enabled
	bundleStart  int             // the index in Args of the current bundle's first letter

	expectsListedSubcommand bool
	remainingDepth          int // subcommands still expected, listed or not
	certainOperandCount     int // without the words that may be values of options
	optionValueCount        int // see Variant
	isAfterEndOfOptions     bool
	nextMayBeOptionValue    bool // the previous word was an unlisted option
	subcommandMayBeDynamic  bool
}

// Parse parses words, which must not be empty. It reuses the memory of inv.Args.
func (inv *Invocation) Parse(words []shell.Word, variant Variant) {
	args := inv.Args[:0]
	*inv = Invocation{}
	inv.Words, inv.Args = words, args
	inv.Name, inv.Program = catalog.BaseName(words[0].Text), variant.Program
	isAlias := true
	if inv.Program == nil {
		inv.Program, isAlias = catalog.Lookup(inv.Name)
	}
	inv.CanonicalName = inv.Name
	if isAlias {
		inv.CanonicalName = inv.Program.CanonicalName
	}

	p := parser{Invocation: inv, optionValueCount: variant.OptionValueCount}
	p.enter(inv.Program)
	for p.index = 1; p.index < len(words) && !inv.HasInner; p.index++ {
		mayBeOptionValue := p.nextMayBeOptionValue
		p.nextMayBeOptionValue = false
		if !p.parseOption(words[p.index]) {
			p.parsePositional(words[p.index], mayBeOptionValue)
		}
	}
	inv.HasDynamicSubcommand = inv.HasDynamicSubcommand || p.subcommandMayBeDynamic
	if inv.HasInner && !inv.HasRole(catalog.RoleLookup) {
		inv.IsHelpOrDryRun = false
	}
}

// enter makes spec the command whose arguments follow.
func (p *parser) enter(spec *catalog.Program) {
	p.Spec = spec
	p.scope = spec
	p.expectsListedSubcommand = spec.ListsSubcommands()
	p.remainingDepth = spec.SubcommandDepth
	p.subcommandMayBeDynamic = false
}

func (p *parser) expectsSubcommand() bool { return p.expectsListedSubcommand || p.remainingDepth > 0 }

// addArg appends a copy of an argument that ends at the current word.
func (p *parser) addArg(a *Arg) {
	a.Last = p.index
	if a.First == 0 {
		a.First = p.index
	}
	p.Args = doubling.Append(p.Args, *a)
	if !a.Value.IsLiteral() {
		p.HasDynamicArgs = true
		p.trackSplittingWord(a.Value)
	}
	if a.Type == Operand {
		p.OperandCount++
	}
}

func (p *parser) isTitle(w shell.Word) bool {
	return p.Spec.HasSyntax(catalog.OptionalTitle) && p.OperandCount == 0 && (w.Text == "" || strings.Contains(w.Text, " ") && !p.isAtLastWord())
}

func (p *parser) parsePositional(w shell.Word, mayBeOptionValue bool) {
	if p.expectsSubcommand() && p.Spec.HasSyntax(catalog.CaseInsensitiveSubcommands) {
		w.Text = strings.ToLower(w.Text)
	}
	var subcommand *catalog.Program
	if p.expectsListedSubcommand {
		subcommand = p.Spec.FindSubcommand(w.Text)
	}
	mayStartInner := p.mayStartInner() && !p.isTitle(w)
	if mayBeOptionValue && (subcommand != nil || mayStartInner) {
		if p.optionValueCount > 0 {
			p.optionValueCount--
			subcommand, mayStartInner = nil, false
		} else {
			p.IsAmbiguous = true
		}
	}

	switch {
	case subcommand != nil:
		p.addArg(&Arg{Type: Subcommand, Value: w.WithText(subcommand.CanonicalName), MayBeOptionValue: mayBeOptionValue, IsOrdered: true})
		p.enter(subcommand)
	case p.Spec.HasSyntax(catalog.EnvironmentOperands) && strings.Contains(w.Text, "="):
		p.addArg(&Arg{Type: Assignment, Value: w})
	case mayStartInner && (p.certainOperandCount >= p.Spec.Wrapper.LeadingOperands || p.HasRole(catalog.RoleExec)):
		p.startInner()
	case p.expectsSubcommand() && !p.Spec.HasSyntax(catalog.OptionalSubcommand):
		p.addUnlistedSubcommand(w, mayBeOptionValue)
	default:
		p.addOperand(w, mayBeOptionValue)
		if !mayBeOptionValue || mayStartInner {
			p.certainOperandCount++
			p.expectsListedSubcommand = false
		}
	}
}

// mayStartInner reports whether the wrapped command may start at a positional word here.
func (p *parser) mayStartInner() bool {
	if p.Spec.HasSyntax(catalog.InterleavedOptions) {
		return false
	}
	switch p.Spec.Wrapper.Source {
	case catalog.NoCommand, catalog.DeferredText, catalog.AliasDefinitions, catalog.TextOperands, catalog.InlineCode:
		return false
	case catalog.ArgvAfterDashes:
		return p.isAfterEndOfOptions && !p.HasRole(catalog.RoleLookup)
	default:
		return !p.HasRole(catalog.RoleCode | catalog.RoleLookup)
	}
}

func (p *parser) startInner() {
	p.HasInner = true
	p.InnerStart = p.index
}

func (p *parser) addUnlistedSubcommand(w shell.Word, mayBeOptionValue bool) {
	isDynamic := !w.IsLiteral() && !p.Spec.HasTrait(catalog.RunsTasks)
	if mayBeOptionValue {
		p.addArg(&Arg{Value: w, MayBeOptionValue: true, IsOrdered: true})
		p.subcommandMayBeDynamic = p.subcommandMayBeDynamic || isDynamic
		return
	}
	p.addArg(&Arg{Type: Subcommand, Value: w, IsOrdered: true})
	p.HasUnlistedSubcommand = !p.Spec.HasTrait(catalog.RunsTasks)
	p.HasDynamicSubcommand = p.HasDynamicSubcommand || isDynamic
	p.subcommandMayBeDynamic = false
	p.expectsListedSubcommand = false
	p.remainingDepth--
	if p.Spec.HasSyntax(catalog.LocalOptions) {
		p.scope = nil
	}
}

func (p *parser) addOperand(w shell.Word, mayBeOptionValue bool) {
	p.addArg(&Arg{Value: w, MayBeOptionValue: mayBeOptionValue, IsOrdered: p.Spec.HasSyntax(catalog.OrderedOperands)})
	isOnlyOperand := p.certainOperandCount == 0 && p.isAtLastWord() && !mayBeOptionValue
	if w.Text == "help" && isOnlyOperand && p.Program.HasSyntax(catalog.HelpOperand) {
		p.IsHelpOrDryRun = true
	}
	for _, shorthand := range p.Spec.Shorthands {
		if shorthand.Argument[1:] == "*" && len(w.Text) > 1 && w.Text[0] == shorthand.Argument[0] {
			p.addImpliedOptions(shorthand, p.index)
		}
	}
}

func (p *parser) isAtLastWord() bool { return p.index+1 == len(p.Words) }
