package catalog

import (
	"errors"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestCatalogIsValid(t *testing.T) {
	if err := Validate(); err != nil {
		t.Errorf("invalid entries:\n%v", err)
	}
}

func TestValidateNamesTheInvalidCommand(t *testing.T) {
	for expected, spec := range map[string]ProgramSpec{
		`option "-o=:wirte": unknown role "wirte"`:      {Options: "-o=:wirte"},
		`invalid Extends "missing"`:                     {Extends: "missing"},
		`invalid option "ing-args"`:                     {Options: "--delete-miss ing-args"},
		`duplicate option "-f"`:                         {Options: "-f|--force -f|--file="},
		`duplicate subcommand "ls"`:                     {LeafSubcommands: "list|ls", Subcommands: []ProgramSpec{{Name: "ls"}}},
		`duplicate operand alias "po"`:                  {OperandAliases: "pod|po policy|po"},
		`Files names the option "-i"`:                   {Files: []FileRule{{When: "-i"}}},
		`Files names the option "-n"`:                   {Files: []FileRule{{Unless: "-n"}}},
		`Files names the value of "-f"`:                 {Options: "-f", Files: []FileRule{{Option: "-f"}}},
		`Files has Operand 5`:                           {Files: []FileRule{{Operand: 5}}},
		`Files has WhenValue "w" without When`:          {Files: []FileRule{{WhenValue: "w"}}},
		`Shorthands names the option "-D"`:              {Options: "-d", Shorthands: []Shorthand{{"-D", "-d"}}},
		`Shorthands names the option "--force"`:         {Shorthands: []Shorthand{{"+*", "--force"}}},
		`the shorthand for "-d" has no Argument`:        {Options: "-d", Shorthands: []Shorthand{{"", "-d"}}},
		`Output names the option "-l"`:                  {Output: []OutputRule{{When: "-l"}}},
		`Output: error parsing regexp`:                  {Output: []OutputRule{{Operands: "("}}},
		`EquivalentWhen names the option "-u"`:          {Equivalent: "git push", EquivalentWhen: "-u"},
		`EquivalentWhen is set without Equivalent`:      {Options: "-u", EquivalentWhen: "-u"},
		`DefaultSubcommand "psuh" is not a listed`:      {LeafSubcommands: "push", DefaultSubcommand: "psuh"},
		`Equivalent "dokcer run" is not a listed`:       {Equivalent: "dokcer run"},
		`Equivalent "docker rnu" is not a listed`:       {Equivalent: "docker rnu"},
		`Dangers and Effects have no effect on a subco`: {Effects: []Form{{Match: "x"}}},
	} {
		spec.Name = "sub"
		var v validator
		v.checkCommand(compileSpec(ProgramSpec{Name: "tool", Subcommands: []ProgramSpec{spec}}))
		require.Len(t, v.errs, 1, expected)
		assert.Contains(t, v.errs[0].Error(), "tool sub: "+expected)
	}
}

func TestValidateProgramNames(t *testing.T) {
	var v validator
	v.checkProgramNames([]*Program{
		compileSpec(ProgramSpec{Name: "one|shared", Packages: "tool"}),
		compileSpec(ProgramSpec{Name: "two|shared|Upper", Packages: "tool"}),
	})
	assert.EqualError(t, errors.Join(v.errs...), `two: duplicate name "shared"
two: invalid name "Upper": expected one word in lower case
two: duplicate package "tool"`)
}

func TestValidateFindsDangersThatNothingProduces(t *testing.T) {
	var v validator
	v.checkDangers(nil)
	err := errors.Join(v.errs...)
	require.ErrorContains(t, err, "danger git-push: no form, protected path or analysis produces it")
	assert.NotContains(t, err.Error(), DangerForkBomb)
}

func TestValidateSettings(t *testing.T) {
	var v validator
	v.checkSettings("variable", settingTable{{RunsText, "PAGER A,B"}, {ChangesCode, "LD_* PAGER"}})
	v.checkSettings("key", settingTable{{RunsText, "core.sshCommand"}})
	require.Len(t, v.errs, 3)
	assert.Contains(t, v.errs[0].Error(), `variable table: invalid variable "A,B"`)
	assert.Contains(t, v.errs[1].Error(), `variable table: duplicate variable "PAGER"`)
	assert.Contains(t, v.errs[2].Error(), `key table: invalid key "core.sshCommand"`)
}

func TestValidateBaseline(t *testing.T) {
	var v validator
	v.checkBaseline([]string{"git status", "git status", "gti status", "git filter-branch"})
	assert.EqualError(t, errors.Join(v.errs...), `baseline: duplicate entry "git status"
baseline "gti status": the program has no entry
baseline "git filter-branch": the Listing of "git filter-branch" is not AllOptions`)
}
