package catalog

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestParseOption(t *testing.T) {
	for text, expected := range map[string]Option{
		"-v":                       {Names: []string{"-v"}},
		"-o|--output=:write:taint": {[]string{"-o", "--output"}, RequiredValue, RoleWrite | RoleTaint},
		"--color=?:skip":           {[]string{"--color"}, AttachedValue, RoleSkip},
		"--arg==":                  {Names: []string{"--arg"}, Arity: TwoValues},
		"--all:select":             {Names: []string{"--all"}, Role: RoleSelect},
	} {
		option, err := parseOption(text)
		require.NoError(t, err, text)
		assert.Equal(t, expected, option, text)
	}
}

func TestParseOptionErrors(t *testing.T) {
	for text, expected := range map[string]string{
		"-o=x":     `option "-o=x": expected =, =? or == after the names`,
		"-o|":      `option "-o|": empty name`,
		"-n:dyr":   `option "-n:dyr": unknown role "dyr"`,
		"-o:write": `option "-o:write": a role describes the value, but the option takes none`,
	} {
		_, err := parseOption(text)
		assert.EqualError(t, err, expected)
	}
}

func TestSubcommandsInheritOptionsUnlessTheyAreLocal(t *testing.T) {
	spec := ProgramSpec{Name: "tool", Options: "-C|--dir=:dir", LeafSubcommands: "sub"}
	inheriting := compileSpec(spec).FindSubcommand("sub")
	require.NotNil(t, inheriting.FindOption("--dir"))
	assert.Same(t, inheriting.FindOption("--dir"), inheriting.FindShortOption('C'))
	assert.True(t, inheriting.HasOptionWithRole(RoleDir))
	assert.Empty(t, inheriting.OwnOptions())
	assert.Nil(t, inheriting.FindShortOption(0xff))

	spec.Syntax = LocalOptions
	local := compileSpec(spec).FindSubcommand("sub")
	assert.Nil(t, local.FindOption("--dir"))
	assert.False(t, local.HasOptionWithRole(RoleDir))
}

func TestFindAbbreviatedOption(t *testing.T) {
	spec := ProgramSpec{Name: "tool", Options: "--force --format= --save-dev"}
	partial := compileSpec(spec)
	assert.Same(t, partial.FindOption("--force"), partial.FindAbbreviatedOption("--forc"))
	assert.Nil(t, partial.FindAbbreviatedOption("--for"), "ambiguous")
	assert.Nil(t, partial.FindAbbreviatedOption("--save"), "it may be an unlisted option")

	spec.Listing = AllOptions
	assert.NotNil(t, compileSpec(spec).FindAbbreviatedOption("--save"))
}

func TestHasOnlyShortSwitches(t *testing.T) {
	assert.True(t, compileSpec(ProgramSpec{Listing: AllOptions, Options: "-a --file="}).HasOnlyShortSwitches())
	assert.False(t, compileSpec(ProgramSpec{Listing: AllOptions, Options: "-f="}).HasOnlyShortSwitches())
	assert.False(t, compileSpec(ProgramSpec{Options: "-a"}).HasOnlyShortSwitches())
}
