package catalog

import (
	"cmp"
	"path"
	"strings"
	"sync"

	"github.com/permission/permission/internal/shell"
)

// An index finds entries by name.
type index struct {
	entries   []entry // entries[0] is unused, because 0 is the Index of UnknownProgram
	byName    map[string]*entry
	byPrefix  []prefixEntry
	byPackage map[string]*entry
	byDialect map[dialectName]*entry
}

type prefixEntry struct {
	prefix string
	entry  *entry
}

type dialectName struct {
	dialect shell.Dialect
	name    string
}

var getIndex func() *index

func init() { getIndex = sync.OnceValue(buildIndex) } // an initializer would refer to itself through compile

func buildIndex() *index {
	count := ProgramCount()
	x := &index{
		entries:   make([]entry, 1, count),
		byName:    make(map[string]*entry, count+count/4),
		byPackage: map[string]*entry{},
		byDialect: map[dialectName]*entry{},
	}
	for _, table := range programTables {
		for i := range table {
			x.add(&table[i])
		}
	}
	return x
}

func (x *index) add(spec *ProgramSpec) {
	x.entries = append(x.entries, entry{spec: spec, index: len(x.entries)})
	e := &x.entries[len(x.entries)-1]
	for name := range strings.SplitSeq(spec.Name, "|") {
		x.byName[name] = e
		if prefix, ok := strings.CutSuffix(name, "*"); ok {
			x.byPrefix = append(x.byPrefix, prefixEntry{prefix, e})
		}
	}
	for name := range strings.FieldsSeq(spec.Packages) {
		x.byPackage[name] = e
	}
	for name := range strings.FieldsSeq(spec.PowerShellAliases) {
		x.byDialect[dialectName{shell.PowerShell, name}] = e
	}
	for name := range strings.FieldsSeq(spec.CmdNames) {
		x.byDialect[dialectName{shell.Cmd, name}] = e
	}
}

// ProgramCount returns one more than the largest [Program].Index.
func ProgramCount() int {
	count := 1
	for _, table := range programTables {
		count += len(table)
	}
	return count
}

// ListPrograms returns every program, in the order of the tables.
func ListPrograms() []*Program {
	x := getIndex()
	programs := make([]*Program, 0, len(x.entries))
	for i := 1; i < len(x.entries); i++ {
		programs = append(programs, x.entries[i].getProgram())
	}
	return programs
}

// BaseName returns the name by which a command's first word is looked up: its last path segment in lower case,
// without a package version or the extension of a Windows executable.
func BaseName(word string) string {
	if isLowerCaseWord(word) {
		return word
	}
	name := strings.ToLower(word[strings.LastIndexAny(word, `/\`)+1:])
	if at := strings.IndexByte(name, '@'); at > 0 {
		name = name[:at]
	}
	switch extension := path.Ext(name); extension {
	case ".exe", ".cmd", ".bat":
		return strings.TrimSuffix(name, extension)
	}
	return name
}

func isLowerCaseWord(word string) bool {
	for _, c := range []byte(word) {
		if c < 'a' || c > 'z' {
			return false
		}
	}
	return true
}

// Lookup returns the program with a base name, or [UnknownProgram]. It also finds a name with a version after it,
// such as python3.12, and then reports that the name is not one of the program's aliases.
func Lookup(name string) (p *Program, isAlias bool) {
	byName := getIndex().byName
	if e := byName[name]; e != nil {
		return e.getProgram(), true
	}
	if unversioned := strings.TrimRightFunc(name, isVersionCharacter); unversioned != name && byName[unversioned] != nil {
		return byName[unversioned].getProgram(), false
	}
	for _, prefixed := range getIndex().byPrefix {
		if strings.HasPrefix(name, prefixed.prefix) {
			return prefixed.entry.getProgram(), true
		}
	}
	return UnknownProgram, false
}

func isVersionCharacter(c rune) bool { return c >= '0' && c <= '9' || c == '.' || c == '-' }

// IsPluginName reports whether name has the form PROGRAM-SUBCOMMAND, for a program that has [PluginNames].
func IsPluginName(name string) bool {
	hostName, _, hasDash := strings.Cut(name, "-")
	if !hasDash {
		return false
	}
	host, _ := Lookup(hostName)
	return host.HasSyntax(PluginNames)
}

// LookupInDialect returns the program that a name means only in one shell, or nil.
func LookupInDialect(name string, dialect shell.Dialect) *Program {
	return getIndex().byDialect[dialectName{dialect, name}].getProgram()
}

// ProgramNameOfPackage returns the name of the program that a package, an image or a flake is named after:
// "cdk" for aws-cdk@2, and "terraform" for hashicorp/terraform:1.9 or nixpkgs#terraform.
func ProgramNameOfPackage(reference string) string {
	reference = strings.TrimPrefix(strings.ToLower(reference), "npm:")
	start := strings.LastIndexAny(reference, "/#") + 1
	if end := strings.IndexAny(reference[start:], "@:="); end > 0 {
		reference = reference[:start+end]
	}
	owner, name := path.Base(reference[:start]), reference[start:]
	byPackage := getIndex().byPackage
	if e := cmp.Or(byPackage[owner+"/"+name], byPackage[name]); e != nil {
		return e.getProgram().CanonicalName
	}
	if name == "cli" && start > 0 {
		return strings.TrimPrefix(owner, "@")
	}
	if p, _ := Lookup(name); p.IsKnown() {
		return name
	}
	return strings.TrimSuffix(name, "-cli")
}

// FindCommand returns the program or listed subcommand that the leading words select, and the remaining words.
// It returns [UnknownProgram] if the first word has no entry.
func FindCommand(words []string) (command *Program, rest []string) {
	if len(words) == 0 {
		return UnknownProgram, nil
	}
	command, _ = Lookup(BaseName(words[0]))
	for rest = words[1:]; len(rest) > 0; rest = rest[1:] {
		subcommand := command.FindSubcommand(rest[0])
		if subcommand == nil {
			break
		}
		command = subcommand
	}
	return command, rest
}
