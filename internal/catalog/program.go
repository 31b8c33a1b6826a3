package catalog

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"
	"unicode/utf8"
)

// A Program is a compiled [ProgramSpec]: a program or one of its subcommands.
type Program struct {
	ProgramSpec
	// CanonicalName is the first of the entry's names.
	CanonicalName string
	// Parent is the command that this is a subcommand of, or nil.
	Parent *Program
	// Index numbers the programs from 0 to [ProgramCount]. Subcommands have the index of their program.
	Index int

	subcommands     map[string]*entry
	options         []Option
	optionsByName   map[string]*Option
	optionsByLetter []*Option
	optionRoles     Role
	operandAliases  map[string]string
	err             error

	mayPrintSecret, printsArguments bool
}

// UnknownProgram stands for every program without an entry.
var UnknownProgram = &Program{Syntax: OrderedOperands}

// An entry is compiled on first use, so that a short-lived process compiles only the programs that it meets.
type entry struct {
	spec    *ProgramSpec // nil for one of LeafSubcommands
	names   string
	parent  *Program
	index   int
	once    sync.Once
	program *Program
}

func (e *entry) getProgram() *Program {
	if e == nil {
		return nil
	}
	e.once.Do(func() { e.program = compile(e) })
	return e.program
}

func compile(e *entry) *Program {
	spec, extendErr := resolveExtends(*cmp.Or(e.spec, &ProgramSpec{Name: e.names}))
	p := &Program{ProgramSpec: spec, Parent: e.parent, Index: e.index}
	p.CanonicalName, _, _ = strings.Cut(spec.Name, "|")
	if p.Parent != nil {
		p.Syntax |= p.Parent.Syntax & inheritedSyntax
		p.Operands = cmp.Or(p.Operands, p.Parent.Operands)
		p.Language = cmp.Or(p.Language, p.Parent.Language)
		if p.HasSyntax(SharedListing) {
			p.Listing = cmp.Or(p.Listing, p.Parent.Listing)
		}
	}
	for _, form := range p.Dangers {
		p.mayPrintSecret = p.mayPrintSecret || form.Danger == DangerSecretOutput
		p.printsArguments = p.printsArguments || form.When.Subject == SecretValue
	}
	p.compileSubcommands()
	p.compileOperandAliases()
	p.err = errors.Join(extendErr, p.compileOptions())
	return p
}

// resolveExtends returns spec merged with the entry that it extends.
func resolveExtends(spec ProgramSpec) (ProgramSpec, error) {
	if spec.Extends == "" {
		return spec, nil
	}
	extended := getIndex().byName[spec.Extends]
	if extended == nil || extended.spec.Extends != "" {
		return spec, fmt.Errorf("invalid Extends %q: expected a program that extends no other", spec.Extends)
	}
	base := extended.spec
	spec.Options = base.Options + " " + spec.Options
	spec.LeafSubcommands = base.LeafSubcommands + " " + spec.LeafSubcommands
	spec.OperandAliases = base.OperandAliases + " " + spec.OperandAliases
	spec.Subcommands = slices.Concat(base.Subcommands, spec.Subcommands)
	spec.Shorthands = slices.Concat(base.Shorthands, spec.Shorthands)
	spec.Files = slices.Concat(base.Files, spec.Files)
	spec.Output = slices.Concat(spec.Output, base.Output)
	spec.Dangers = slices.Concat(base.Dangers, spec.Dangers)
	spec.Effects = slices.Concat(base.Effects, spec.Effects)
	spec.Syntax |= base.Syntax
	spec.Traits |= base.Traits
	spec.Listing = cmp.Or(spec.Listing, base.Listing)
	spec.DefaultSubcommand = cmp.Or(spec.DefaultSubcommand, base.DefaultSubcommand)
	spec.SubcommandDepth = cmp.Or(spec.SubcommandDepth, base.SubcommandDepth)
	spec.Operands = cmp.Or(spec.Operands, base.Operands)
	spec.Wrapper = cmp.Or(spec.Wrapper, base.Wrapper)
	spec.Language = cmp.Or(spec.Language, base.Language)
	spec.Tasks = cmp.Or(spec.Tasks, base.Tasks)
	return spec, nil
}

func (p *Program) compileOptions() error {
	fields := strings.Fields(p.Options)
	if len(fields) == 0 {
		return nil
	}
	p.options = make([]Option, 0, len(fields))
	p.optionsByName = make(map[string]*Option, 2*len(fields))
	p.optionsByLetter = make([]*Option, utf8.RuneSelf)
	var errs []error
	for _, text := range fields {
		if p.HasSyntax(PowerShellParameters | SlashOptions) {
			text = strings.ToLower(text)
		}
		option, err := parseOption(text)
		if err != nil {
			errs = append(errs, err)
			continue
		}
		p.addOption(option)
	}
	return errors.Join(errs...)
}

func (p *Program) addOption(option Option) {
	p.options = append(p.options, option)
	p.optionRoles |= option.Role
	stored := &p.options[len(p.options)-1]
	for _, name := range option.Names {
		p.optionsByName[name] = stored
		if len(name) == 2 && name[0] == '-' {
			p.optionsByLetter[name[1]] = stored
		}
	}
}

func (p *Program) compileSubcommands() {
	for names := range strings.FieldsSeq(p.LeafSubcommands) {
		p.addSubcommand(names, nil)
	}
	for i := range p.Subcommands {
		p.addSubcommand(p.Subcommands[i].Name, &p.Subcommands[i])
	}
}

func (p *Program) addSubcommand(names string, spec *ProgramSpec) {
	if p.subcommands == nil {
		p.subcommands = map[string]*entry{}
	}
	e := &entry{spec: spec, names: names, parent: p, index: p.Index}
	for name := range strings.SplitSeq(names, "|") {
		p.subcommands[name] = e
	}
}

func (p *Program) compileOperandAliases() {
	for names := range strings.FieldsSeq(p.OperandAliases) {
		if p.operandAliases == nil {
			p.operandAliases = map[string]string{}
		}
		canonical, _, _ := strings.Cut(names, "|")
		for name := range strings.SplitSeq(names, "|") {
			p.operandAliases[strings.ToLower(name)] = canonical
		}
	}
}

// IsKnown reports whether the program has an entry.
func (p *Program) IsKnown() bool { return p != UnknownProgram }

// HasSyntax reports whether p has any of the flags.
func (p *Program) HasSyntax(flags Syntax) bool { return p.Syntax&flags != 0 }

// HasTrait reports whether p has any of the traits.
func (p *Program) HasTrait(traits Traits) bool { return p.Traits&traits != 0 }

// HasWrapperFlag reports whether p is a wrapper with any of the flags.
func (p *Program) HasWrapperFlag(flags WrapperFlags) bool { return p.Wrapper.Flags&flags != 0 }

// MayPrintSecret reports whether the program has a form of [DangerSecretOutput].
func (p *Program) MayPrintSecret() bool { return p.mayPrintSecret }

// PrintsArguments reports whether the program shows a secret that is in its arguments, as echo does.
func (p *Program) PrintsArguments() bool { return p.printsArguments }

// ListsSubcommands reports whether the entry lists any subcommand.
func (p *Program) ListsSubcommands() bool { return p.subcommands != nil }

// HasSubcommands reports whether a subcommand is expected after p.
func (p *Program) HasSubcommands() bool { return p.ListsSubcommands() || p.SubcommandDepth > 0 }

// FindSubcommand returns the listed subcommand that a word selects, or nil.
func (p *Program) FindSubcommand(word string) *Program {
	if e := p.subcommands[word]; e != nil || !p.HasSyntax(AbbreviatedSubcommands) || word == "" {
		return e.getProgram()
	}
	word = camelCaseToKebabCase(word)
	found := p.subcommands[word]
	if found != nil {
		return found.getProgram()
	}
	for name, e := range p.subcommands {
		if strings.HasPrefix(name, word) {
			if found != nil && found != e {
				return nil
			}
			found = e
		}
	}
	return found.getProgram()
}

func camelCaseToKebabCase(word string) string {
	var kebab strings.Builder
	for _, c := range []byte(word) {
		if c >= 'A' && c <= 'Z' {
			kebab.WriteByte('-')
			c += 'a' - 'A'
		}
		kebab.WriteByte(c)
	}
	return kebab.String()
}

// ListSubcommands returns the listed subcommands, sorted by name.
func (p *Program) ListSubcommands() []*Program {
	var subcommands []*Program
	for _, name := range slices.Sorted(maps.Keys(p.subcommands)) {
		if sub := p.subcommands[name].getProgram(); sub.CanonicalName == name {
			subcommands = append(subcommands, sub)
		}
	}
	return subcommands
}

// CanonicalizeOperand returns the first of an operand's aliases, or the operand itself.
func (p *Program) CanonicalizeOperand(operand string) string {
	for ; p != nil; p = p.Parent {
		if p.operandAliases != nil {
			return cmp.Or(p.operandAliases[strings.ToLower(operand)], operand)
		}
	}
	return operand
}

// FullName returns the canonical words that select p, such as "git stash drop".
func (p *Program) FullName() string {
	if p.Parent == nil {
		return p.CanonicalName
	}
	return p.Parent.FullName() + " " + p.CanonicalName
}
