package catalog

import (
	"fmt"
	"slices"
	"strings"
)

// An Option is one option of a program, under all its names.
type Option struct {
	Names []string
	Arity Arity
	Role  Role
}

// An Arity says how an option takes its value.
type Arity uint8

// The arities.
const (
	NoValue       Arity = iota
	RequiredValue       // attached, or the next word
	AttachedValue       // optional, and only attached
	TwoValues           // the next two words; roles describe the first
)

// A Role is what an option means to the gate. An option may have several.
type Role uint64

// The roles. The comment starts with the name that tables use.
const (
	RoleSkip     Role = 1 << iota // skip: an allow rule need not state it in front of a subcommand
	RoleDryRun                    // dry: the command changes nothing
	RoleLookup                    // lookup: the command only prints information, and runs nothing
	RoleCancel                    // cancel: it undoes an earlier dry run or replace option
	RoleTaint                     // taint: it changes which code runs
	RoleEffect                    // effect: it has an effect that the baseline allows only if the entry states it
	RoleData                      // data: the value is a message or other text that is never run
	RolePattern                   // pattern: it gives the pattern or script, so that the first operand is a file
	RoleRead                      // read: the value is a file whose content is shown or sent
	RoleUpload                    // upload: the value is text, or a file that is sent if it is written @FILE or NAME=@FILE
	RoleMount                     // mount: the value makes a directory visible in a container, as SOURCE:TARGET or src=…,dst=…
	RoleLoad                      // load: the value is a file that the program reads for its own use
	RoleWrite                     // write: the value is a file that is written
	RoleDelete                    // delete: the value is a directory that is deleted or emptied
	RoleAppend                    // append: files are appended to
	RoleURL                       // url: the value is a network address
	RoleTarget                    // target: the value is the directory that the operands are copied to
	RoleOperand                   // operand: the value is an operand, as that of -Path is in PowerShell
	RoleDir                       // dir: the value is the directory to work in
	RoleInnerDir                  // innerdir: the inner command runs in another directory: the value, or that of each file found
	RoleManifest                  // manifest: the value is the file that defines the tasks
	RoleShell                     // shell: the value is shell text
	RoleSplit                     // split: the value is split into the first words of the command
	RoleEntry                     // entry: the value is the program that receives the command's words
	RoleModule                    // module: the value is the program, and the words after it are its arguments
	RoleCommand                   // command: the words up to ; or + are a command
	RoleCode                      // code: the value is code in the program's Language, or text for its task file
	RoleSetting                   // setting: the value is key=value, for a configuration key
	RoleIndirect                  // indirect: with setting or shell, the value is encoded or names a variable
	RoleReplace                   // replace: the value stands for each input
	RoleText                      // text: the first operand is shell text
	RoleStdin                     // stdin: the code comes from standard input
	RoleExec                      // exec: the remaining words are a command, not shell text, with no leading operand
	RoleNoShell                   // noshell: no interactive shell starts
	RoleSelect                    // select: it selects what a deletion applies to
	RoleSummary                   // summary: the command prints only names or counts, and none of its files' content
	RoleFields                    // fields: with write or load, the value may also be a list such as type=local,dest=FILE or id=a,src=FILE
)

// roleNames is in the order of the constants.
var roleNames = []string{
	"skip", "dry", "lookup", "cancel", "taint", "effect", "data", "pattern", "read", "upload", "mount", "load", "write", "delete", "append",
	"url", "target", "operand", "dir", "innerdir", "manifest", "shell", "split", "entry", "module", "command", "code", "setting",
	"indirect", "replace", "text", "stdin", "exec", "noshell", "select", "summary", "fields",
}

// FileRoles are the roles of an option whose value is a file.
const FileRoles = RoleRead | RoleUpload | RoleLoad | RoleWrite | RoleDelete | RoleTarget

// valueRoles are the roles that describe an option's value.
const valueRoles = FileRoles | RoleMount | RoleData | RoleURL | RoleOperand | RoleDir | RoleManifest | RoleShell | RoleSplit | RoleEntry |
	RoleModule | RoleCode | RoleSetting | RoleReplace

var aritySuffixes = map[string]Arity{"": NoValue, "=": RequiredValue, "=?": AttachedValue, "==": TwoValues}

// parseOption parses one field of [ProgramSpec].Options.
func parseOption(text string) (Option, error) {
	declaration, roles, _ := strings.Cut(text, ":")
	names, _, _ := strings.Cut(declaration, "=")
	arity, ok := aritySuffixes[declaration[len(names):]]
	if !ok {
		return Option{}, fmt.Errorf("option %q: expected =, =? or == after the names", text)
	}
	option := Option{Names: strings.Split(names, "|"), Arity: arity}
	if slices.Contains(option.Names, "") {
		return Option{}, fmt.Errorf("option %q: empty name", text)
	}
	for roles != "" {
		var name string
		name, roles, _ = strings.Cut(roles, ":")
		index := slices.Index(roleNames, name)
		if index < 0 {
			return Option{}, fmt.Errorf("option %q: unknown role %q", text, name)
		}
		option.Role |= 1 << index
	}
	if arity == NoValue && option.Role&valueRoles != 0 {
		return Option{}, fmt.Errorf("option %q: a role describes the value, but the option takes none", text)
	}
	return option, nil
}

// HasName reports whether name is one of the option's names.
func (o *Option) HasName(name string) bool { return slices.Contains(o.Names, name) }

// MatchAbbreviation reports whether name is one of the option's names or the start of a long one. The match is not
// certain if the program may have another option with that name, as it may have --save besides --save-dev.
func (o *Option) MatchAbbreviation(name string, p *Program) (matches, isCertain bool) {
	isLong := len(name) > 2 && name[1] == '-' || len(name) > 1 && p.HasSyntax(PowerShellParameters)
	for _, full := range o.Names {
		rest, isPrefix := strings.CutPrefix(full, name)
		if isPrefix && (rest == "" || isLong) {
			matches = true
			isCertain = isCertain || !strings.HasPrefix(rest, "-") || p.Listing != SomeOptions
		}
	}
	return matches, isCertain
}

// FindOption returns the option with a name that is valid for p, or nil. A nil p has no options.
func (p *Program) FindOption(name string) *Option {
	for ; p != nil; p = p.optionParent() {
		if option := p.optionsByName[name]; option != nil {
			return option
		}
	}
	return nil
}

// FindShortOption is [Program.FindOption] for a one-letter option.
func (p *Program) FindShortOption(letter byte) *Option {
	for ; p != nil; p = p.optionParent() {
		if int(letter) < len(p.optionsByLetter) && p.optionsByLetter[letter] != nil {
			return p.optionsByLetter[letter]
		}
	}
	return nil
}

// FindAbbreviatedOption returns the only option of p that name abbreviates, or nil.
func (p *Program) FindAbbreviatedOption(name string) *Option {
	var found *Option
	for i := range p.options {
		if _, isCertain := p.options[i].MatchAbbreviation(name, p); isCertain {
			if found != nil {
				return nil
			}
			found = &p.options[i]
		}
	}
	return found
}

// OwnOptions returns the options that p does not inherit from a parent command.
func (p *Program) OwnOptions() []Option { return p.options }

// HasOptionWithRole reports whether an option that is valid for p has one of the roles.
func (p *Program) HasOptionWithRole(roles Role) bool {
	for ; p != nil; p = p.optionParent() {
		if p.optionRoles&roles != 0 {
			return true
		}
	}
	return false
}

// HasOnlyShortSwitches reports whether it is known that no one-letter option takes a value.
func (p *Program) HasOnlyShortSwitches() bool {
	return p.Listing != SomeOptions && !slices.ContainsFunc(p.optionsByLetter, func(o *Option) bool { return o != nil && o.Arity != NoValue })
}

// optionParent returns the command whose options are also valid for p, or nil.
func (p *Program) optionParent() *Program {
	if p.Parent == nil || p.Parent.HasSyntax(LocalOptions) {
		return nil
	}
	return p.Parent
}
