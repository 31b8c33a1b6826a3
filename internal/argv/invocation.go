// Package argv parses a command's words into subcommands, options and operands, as its program would.
package argv

import (
	"slices"
	"strings"

	"github.com/permission/permission/internal/catalog"
	"github.com/permission/permission/internal/shell"
)

// An Invocation is a command's words, parsed with its program's catalog entry.
type Invocation struct {
	Words []shell.Word
	// Name is the program's base name as written, in lower case. CanonicalName is the same with an alias resolved.
	Name, CanonicalName string
	// Program is the program's entry, and Spec is that of the last listed subcommand, or else Program.
	Program, Spec *catalog.Program
	// Args are the arguments up to the inner command.
	Args []Arg
	// OperandCount is the number of operands in Args.
	OperandCount int
	// Roles is the union of the roles of the options that are given.
	Roles catalog.Role
	// InnerStart is the index in Words of the command that a wrapper runs. It is set if HasInner is.
	InnerStart int
	// DryRunCanceledAt is the index of the word that cancels a dry run option. It is set if IsDryRunCanceled is.
	DryRunCanceledAt int

	HasInner              bool
	IsHelpOrDryRun        bool
	IsDryRunCanceled      bool
	IsAmbiguous           bool // a word taken as a subcommand or a program may be an unlisted option's value
	HasDynamicArgs        bool // an argument is not literal
	HasDynamicSubcommand  bool // a subcommand is not literal
	HasUnlistedSubcommand bool // Spec does not describe the last subcommand
}

// An Arg is one option, subcommand or operand.
type Arg struct {
	Value       shell.Word      // an option's value, a subcommand's canonical name, or the word itself
	Name        string          // an option's name as written
	Option      *catalog.Option // nil if the option is not listed
	First, Last int             // the indexes of its first and last words
	Type        ArgType
	HasValue    bool
	// MayBeOptionValue marks an operand that may be the value of the unlisted option before it, and that option too.
	MayBeOptionValue bool
	IsGlobal         bool // an option in front of the subcommand, where it has a meaning of its own
	IsOrdered        bool // its position matters, as that of a subcommand does
}

// An ArgType says what an [Arg] is.
type ArgType uint8

// The types of argument.
const (
	Operand ArgType = iota
	Subcommand
	Option
	EndOfOptions // --
	Assignment   // NAME=value, for what the program runs
)

// IsPositional reports whether a is a subcommand or an operand.
func (a *Arg) IsPositional() bool { return a.Type == Operand || a.Type == Subcommand }

// HasRole reports whether a is a listed option with any of the roles.
func (a *Arg) HasRole(roles catalog.Role) bool { return a.Option != nil && a.Option.Role&roles != 0 }

// ValueIndex returns the index of the word that contains a's value.
func (a *Arg) ValueIndex() int {
	if a.Type == Option && a.MayBeOptionValue {
		return a.Last + 1
	}
	return a.Last
}

// MayBeOption reports whether an unknown word could turn out to start with a dash.
func MayBeOption(w shell.Word) bool {
	return strings.HasPrefix(w.Text, shell.UnknownSegment) && w.Has(shell.Unconstrained)
}

// Names yields each name that a rule may use for the program: as written, canonical, and with less of its version,
// as in python3.12, python3 and python.
func (inv *Invocation) Names(yield func(string) bool) {
	const maxVersionedLength = 32 // bounds the number of names
	if !yield(inv.Name) || inv.CanonicalName != inv.Name && !yield(inv.CanonicalName) {
		return
	}
	if !inv.Program.HasSyntax(catalog.VersionedName) || len(inv.Name) > maxVersionedLength {
		return
	}
	for name := inv.Name; ; {
		stem := strings.TrimRight(name, "0123456789")
		if stem == name {
			return
		}
		name = strings.TrimRight(stem, ".-")
		if !yield(name) {
			return
		}
	}
}

// FindOption returns the last use of the listed option with a name, or nil.
func (inv *Invocation) FindOption(name string) *Arg {
	for i := range slices.Backward(inv.Args) {
		if a := &inv.Args[i]; a.Option != nil && a.Option.HasName(name) {
			return a
		}
	}
	return nil
}

// HasRole reports whether an option with any of the roles is given.
func (inv *Invocation) HasRole(roles catalog.Role) bool { return inv.Roles&roles != 0 }

// FindRole returns the last option with any of the roles, or nil.
func (inv *Invocation) FindRole(roles catalog.Role) *Arg {
	if !inv.HasRole(roles) {
		return nil
	}
	for i := range slices.Backward(inv.Args) {
		if inv.Args[i].HasRole(roles) {
			return &inv.Args[i]
		}
	}
	return nil
}

// Operands yields the operands in order.
func (inv *Invocation) Operands(yield func(*Arg) bool) {
	for i := range inv.Args {
		if inv.Args[i].Type == Operand && !yield(&inv.Args[i]) {
			return
		}
	}
}

// FirstOperand returns the first operand, or nil.
func (inv *Invocation) FirstOperand() *Arg {
	for operand := range inv.Operands {
		return operand
	}
	return nil
}

// HasSplittingArg reports whether an argument may expand to any number of words.
func (inv *Invocation) HasSplittingArg() bool {
	return inv.HasDynamicArgs && slices.ContainsFunc(inv.Args, func(a Arg) bool { return a.Value.Has(shell.MayFieldSplit) })
}

// InnerWords returns the words of the command that a wrapper runs, or nil.
func (inv *Invocation) InnerWords() []shell.Word {
	if inv.Spec.HasSyntax(catalog.InterleavedOptions) {
		var words []shell.Word
		for operand := range inv.Operands {
			words = append(words, operand.Value)
		}
		return words
	}
	if !inv.HasInner {
		return nil
	}
	words := inv.Words[inv.InnerStart:]
	if inv.Spec.HasWrapperFlag(catalog.ReinvokesProgram) {
		return slices.Concat(inv.Words[:1], words)
	}
	if module := inv.FindRole(catalog.RoleModule); module != nil && module.First == module.Last {
		return slices.Concat([]shell.Word{module.Value}, words[1:]) // the value is attached, as in -mpip
	}
	return words
}

// HasTrustedPath reports whether the first word certainly means the program of that name: it is bare or in a
// standard directory, and in its own letter case.
func (inv *Invocation) HasTrustedPath() bool {
	dir, ok := strings.CutSuffix(inv.Words[0].Text, inv.Name)
	return ok && catalog.IsStandardDirectory(dir)
}
