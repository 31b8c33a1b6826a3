package catalog

import (
	"fmt"
	"regexp"
	"strings"
)

// checkCommand checks p and its subcommands.
func (v *validator) checkCommand(p *Program) {
	if p.err != nil {
		v.report(p.FullName(), p.err.Error())
	}
	if p.Parent != nil && len(p.Dangers)+len(p.Effects) > 0 {
		v.report(p.FullName(), "Dangers and Effects have no effect on a subcommand: set them on the program")
	}
	v.checkListedNames(p)
	v.checkFileRules(p)
	v.checkShorthands(p)
	v.checkOutputRules(p)
	v.checkEquivalent(p)
	if p.DefaultSubcommand != "" && p.FindSubcommand(p.DefaultSubcommand) == nil {
		v.report(p.FullName(), fmt.Sprintf("DefaultSubcommand %q is not a listed subcommand", p.DefaultSubcommand))
	}
	for _, subcommand := range p.ListSubcommands() {
		v.checkCommand(subcommand)
	}
}

// checkListedNames checks the entry as it is written, because it may override what it inherits through Extends.
func (v *validator) checkListedNames(p *Program) {
	spec := &p.ProgramSpec
	if p.Parent == nil && p.Extends != "" {
		spec = getIndex().entries[p.Index].spec
	}
	var optionNames []string
	for text := range strings.FieldsSeq(spec.Options) {
		if option, err := parseOption(text); err == nil {
			optionNames = append(optionNames, option.Names...)
		}
	}
	v.checkOptionNames(p, optionNames)
	v.reportDuplicates(p.FullName(), "option", optionNames, map[string]bool{})

	subcommandNames := splitNames(spec.LeafSubcommands)
	for i := range spec.Subcommands {
		subcommandNames = append(subcommandNames, strings.Split(spec.Subcommands[i].Name, "|")...)
	}
	v.reportDuplicates(p.FullName(), "subcommand", subcommandNames, map[string]bool{})
	v.reportDuplicates(p.FullName(), "operand alias", splitNames(spec.OperandAliases), map[string]bool{})
}

// checkOptionNames finds names that the parser can never meet, such as the second half of a word that a line break split.
func (v *validator) checkOptionNames(p *Program, names []string) {
	for _, name := range names {
		isValid := name[0] == '-' || p.HasSyntax(KeyValueOptions) ||
			name[0] == '/' && p.HasSyntax(SlashOptions) || name[0] == '+' && p.HasSyntax(PlusOptions)
		if !isValid {
			v.report(p.FullName(), fmt.Sprintf("invalid option %q: expected a dash, or a Syntax that allows it", name))
		}
	}
}

// splitNames returns every name in a list such as "list|ls show".
func splitNames(list string) []string { return strings.Fields(strings.ReplaceAll(list, "|", " ")) }

// checkOptionsListed checks the option names that a field of p refers to. An empty name is no reference.
func (v *validator) checkOptionsListed(p *Program, field string, names ...string) {
	for _, name := range names {
		if name != "" && p.FindOption(name) == nil {
			v.report(p.FullName(), fmt.Sprintf("%s names the option %q, which the entry does not list", field, name))
		}
	}
}

func (v *validator) checkFileRules(p *Program) {
	for _, rule := range p.Files {
		v.checkOptionsListed(p, "Files", rule.When, rule.Unless, rule.Option)
		if rule.Operand < 0 || rule.Operand > MaxRuleOperand {
			v.report(p.FullName(), fmt.Sprintf("Files has Operand %d: expected at most %d", rule.Operand, MaxRuleOperand))
		}
		if rule.WhenValue != "" && rule.When == "" {
			v.report(p.FullName(), fmt.Sprintf("Files has WhenValue %q without When", rule.WhenValue))
		}
		if option := p.FindOption(rule.Option); option != nil && option.Arity == NoValue {
			v.report(p.FullName(), fmt.Sprintf("Files names the value of %q, which takes none", rule.Option))
		}
	}
}

func (v *validator) checkShorthands(p *Program) {
	for _, shorthand := range p.Shorthands {
		if shorthand.Argument == "" {
			v.report(p.FullName(), fmt.Sprintf("the shorthand for %q has no Argument", shorthand.Options))
		} else if isOperand := shorthand.Argument[1:] == "*"; !isOperand {
			name, _, _ := strings.Cut(shorthand.Argument, "=")
			v.checkOptionsListed(p, "Shorthands", name)
		}
		v.checkOptionsListed(p, "Shorthands", strings.Fields(shorthand.Options)...)
	}
}

func (v *validator) checkOutputRules(p *Program) {
	for _, rule := range p.Output {
		v.checkOptionsListed(p, "Output", rule.When)
		if _, err := regexp.Compile(rule.Operands); err != nil {
			v.report(p.FullName(), "Output: "+err.Error())
		}
	}
}

func (v *validator) checkEquivalent(p *Program) {
	v.checkOptionsListed(p, "EquivalentWhen", p.EquivalentWhen)
	if p.Equivalent == "" {
		if p.EquivalentWhen != "" {
			v.report(p.FullName(), "EquivalentWhen is set without Equivalent")
		}
		return
	}
	programName, _, _ := strings.Cut(p.FullName(), " ")
	command, rest := FindCommand(strings.Fields(strings.ReplaceAll(p.Equivalent, "*", programName)))
	requiresListedWord := command.ListsSubcommands() && command.Tasks == NoTaskSource
	hasUnlistedWord := len(rest) > 0 && requiresListedWord && command.FindOption(rest[0]) == nil
	if !command.IsKnown() || hasUnlistedWord {
		v.report(p.FullName(), fmt.Sprintf("Equivalent %q is not a listed command", p.Equivalent))
	}
}
