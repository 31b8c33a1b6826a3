package catalog

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func compileSpec(spec ProgramSpec) *Program { return compile(&entry{spec: &spec}) }

func TestFindSubcommand(t *testing.T) {
	spec := ProgramSpec{Name: "tool|alias", LeafSubcommands: "install|i|insert publish prune dist-tag"}
	exact := compileSpec(spec)
	assert.Equal(t, "tool install", exact.FindSubcommand("i").FullName())
	assert.Nil(t, exact.FindSubcommand("pub"))

	spec.Syntax = AbbreviatedSubcommands
	abbreviated := compileSpec(spec)
	for word, expected := range map[string]string{"pu": "publish", "ins": "install", "distTag": "dist-tag", "distT": "dist-tag"} {
		assert.Equal(t, expected, abbreviated.FindSubcommand(word).CanonicalName, word)
	}
	for _, word := range []string{"p", "", "published"} {
		assert.Nil(t, abbreviated.FindSubcommand(word), word)
	}
}

func TestListSubcommandsIsSortedAndOmitsAliases(t *testing.T) {
	var names []string
	for _, subcommand := range compileSpec(ProgramSpec{Name: "tool", LeafSubcommands: "show list|ls"}).ListSubcommands() {
		names = append(names, subcommand.CanonicalName)
	}
	assert.Equal(t, []string{"list", "show"}, names)
}

func TestSubcommandInheritance(t *testing.T) {
	spec := ProgramSpec{
		Name: "tool", Syntax: SingleDashOptions | PatternFirst, Traits: ReadOnly, Operands: Data, Listing: AllOptions,
		OperandAliases: "pod|po", Subcommands: []ProgramSpec{{Name: "list"}, {Name: "cat", Operands: Read}},
	}
	program := compileSpec(spec)
	list := program.FindSubcommand("list")
	assert.Equal(t, SingleDashOptions, list.Syntax)
	assert.False(t, list.HasTrait(ReadOnly))
	assert.Equal(t, SomeOptions, list.Listing)
	assert.Equal(t, Data, list.Operands)
	assert.Equal(t, Read, program.FindSubcommand("cat").Operands)
	assert.Equal(t, "pod", list.CanonicalizeOperand("PO"))
	assert.Equal(t, "Other", list.CanonicalizeOperand("Other"))

	spec.Syntax = SharedListing
	assert.Equal(t, AllOptions, compileSpec(spec).FindSubcommand("list").Listing)
}

func TestExtendsAppendsListsAndOverridesOptions(t *testing.T) {
	clone := compileSpec(ProgramSpec{Name: "clone", Extends: "git", Options: "-C", LeafSubcommands: "extra"})
	require.NoError(t, clone.err)
	assert.Equal(t, "clone push", clone.FindSubcommand("push").FullName())
	assert.NotNil(t, clone.FindSubcommand("extra"))
	assert.NotEmpty(t, clone.Dangers)
	assert.Equal(t, NoValue, clone.FindOption("-C").Arity)

	assert.ErrorContains(t, compileSpec(ProgramSpec{Name: "clone", Extends: "hub"}).err, "expected a program that extends no other")
}
