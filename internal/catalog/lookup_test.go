package catalog

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/permission/permission/internal/shell"
)

func TestBaseName(t *testing.T) {
	for word, expected := range map[string]string{
		"git": "git", "/usr/bin/GIT": "git", `C:\bin\git.EXE`: "git", "npm.cmd": "npm", "rimraf@5": "rimraf", "@x": "@x", "a.sh": "a.sh", "": "",
	} {
		assert.Equal(t, expected, BaseName(word), word)
	}
}

func TestLookup(t *testing.T) {
	for _, test := range []struct {
		name, expected string
		isAlias        bool
	}{
		{"make", "make", true},
		{"gmake", "make", true},
		{"python3.12", "python", false},
		{"mkfs.ext4", "mkfs", true},
		{"no-such-program", "", false},
	} {
		program, isAlias := Lookup(test.name)
		assert.Equal(t, test.expected, program.CanonicalName, test.name)
		assert.Equal(t, test.expected != "", program.IsKnown(), test.name)
		assert.Equal(t, test.isAlias, isAlias, test.name)
	}
}

func TestLookupInDialect(t *testing.T) {
	assert.Equal(t, "remove-item", LookupInDialect("rm", shell.PowerShell).CanonicalName)
	assert.Nil(t, LookupInDialect("rm", shell.Zsh))
}

func TestProgramIndexesAreConsecutive(t *testing.T) {
	programs := ListPrograms()
	assert.Len(t, programs, ProgramCount()-1)
	for i, program := range programs {
		assert.Equal(t, i+1, program.Index, program.CanonicalName)
	}
}

func TestProgramNameOfPackage(t *testing.T) {
	for reference, expected := range map[string]string{
		"aws-cdk@2": "cdk", "npm:rimraf": "rimraf", "hashicorp/terraform:1.9": "terraform", "nixpkgs#terraform": "terraform",
		"@example/cli@1": "example", "example-cli": "example", "localhost:5000/example:1": "example",
	} {
		assert.Equal(t, expected, ProgramNameOfPackage(reference), reference)
	}
}

func TestFindCommand(t *testing.T) {
	command, rest := FindCommand(strings.Fields("/usr/bin/git stash drop -q"))
	assert.Equal(t, "git stash drop", command.FullName())
	assert.Equal(t, []string{"-q"}, rest)

	command, _ = FindCommand(nil)
	assert.False(t, command.IsKnown())
}
