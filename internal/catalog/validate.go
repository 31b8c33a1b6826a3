package catalog

import (
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
)

// Validate checks every table. Each of the joined errors starts with the name of its entry.
// The patterns of forms need the parser of rules, so package danger validates those.
func Validate() error {
	var v validator
	programs := ListPrograms()
	v.checkProgramNames(programs)
	for _, program := range programs {
		v.checkCommand(program)
	}
	v.checkDangers(programs)
	v.checkSettings("variable", variableTable)
	v.checkSettings("key", keyTable)
	v.checkBaseline(Baseline)
	return errors.Join(v.errs...)
}

// A validator collects the errors in the tables.
type validator struct{ errs []error }

func (v *validator) report(entryName, message string) {
	v.errs = append(v.errs, fmt.Errorf("%s: %s", entryName, message))
}

// reportDuplicates reports each name that seen already contains, and adds the others to it.
func (v *validator) reportDuplicates(entryName, kind string, names []string, seen map[string]bool) {
	for _, name := range names {
		if seen[name] {
			v.report(entryName, fmt.Sprintf("duplicate %s %q", kind, name))
		}
		seen[name] = true
	}
}

func (v *validator) checkProgramNames(programs []*Program) {
	seenByKind := map[string]map[string]bool{"name": {}, "package": {}, "PowerShell alias": {}, "cmd name": {}}
	for _, p := range programs {
		check := func(kind string, names []string) {
			v.reportDuplicates(p.CanonicalName, kind, names, seenByKind[kind])
			for _, name := range names {
				if name == "" || name != strings.ToLower(name) || strings.Contains(name, " ") {
					v.report(p.CanonicalName, fmt.Sprintf("invalid %s %q: expected one word in lower case", kind, name))
				}
			}
		}
		check("name", strings.Split(p.Name, "|"))
		check("package", strings.Fields(p.Packages))
		check("PowerShell alias", strings.Fields(p.PowerShellAliases))
		check("cmd name", strings.Fields(p.CmdNames))
	}
}

// checkDangers checks that the ids are unique, and that they are exactly those that something produces.
func (v *validator) checkDangers(programs []*Program) {
	producedIDs := slices.Concat(analysisDangerIDs, slices.Sorted(maps.Keys(WriteProtectedPaths)), slices.Sorted(maps.Keys(ReadProtectedPaths)))
	for _, id := range slices.Concat(producedIDs, slices.Sorted(maps.Keys(ExemptPaths))) {
		if FindDanger(id) == nil {
			v.report("danger "+id, "no DangerSpec has this id")
		}
	}
	for _, program := range programs {
		for _, form := range program.Dangers {
			producedIDs = append(producedIDs, form.Danger)
		}
	}
	seen := map[string]bool{}
	for _, danger := range AllDangers() {
		v.reportDuplicates("danger "+danger.ID, "id", []string{danger.ID}, seen)
		if !slices.Contains(producedIDs, danger.ID) {
			v.report("danger "+danger.ID, "no form, protected path or analysis produces it")
		}
	}
}

// checkSettings checks variableTable or keyTable, as kind says.
func (v *validator) checkSettings(kind string, table settingTable) {
	validName := regexp.MustCompile(map[string]string{"variable": `^[A-Za-z_*][\w*]*$`, "key": `^[a-z0-9.*-]+$`}[kind])
	seen := map[string]bool{}
	for _, row := range table {
		names := strings.Fields(row.names)
		v.reportDuplicates(kind+" table", kind, names, seen)
		for _, name := range names {
			if !validName.MatchString(name) {
				v.report(kind+" table", fmt.Sprintf("invalid %s %q: expected a match of %s", kind, name, validName))
			}
		}
	}
}

// checkBaseline checks that an unlisted option fails closed for every prefix.
func (v *validator) checkBaseline(prefixes []string) {
	v.reportDuplicates("baseline", "entry", prefixes, map[string]bool{})
	for _, prefix := range prefixes {
		entryName := fmt.Sprintf("baseline %q", prefix)
		command := findBaselineCommand(prefix)
		failsClosed := command.Listing == AllOptions || command.HasSyntax(NoOptions)
		if !command.IsKnown() {
			v.report(entryName, "the program has no entry")
		} else if !failsClosed && !slices.Contains(baselineWithUnlistedOptions, prefix) {
			v.report(entryName, fmt.Sprintf("the Listing of %q is not AllOptions", command.FullName()))
		}
	}
}

// findBaselineCommand returns the command whose options follow prefix, such as eslint for "npx eslint".
func findBaselineCommand(prefix string) *Program {
	command, rest := FindCommand(strings.Fields(prefix))
	if len(rest) == 0 || command.Wrapper.Source != Argv || command.FindOption(rest[0]) != nil {
		return command
	}
	if rest[0] == "--" {
		rest = rest[1:]
	}
	inner, _ := FindCommand(rest)
	if !inner.IsKnown() && command.Wrapper.Check == CommandOrScriptName {
		return command
	}
	return inner
}
