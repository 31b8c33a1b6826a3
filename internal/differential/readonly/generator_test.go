//go:build unix

package readonly

import (
	"maps"
	"slices"
	"strings"

	"github.com/permission/permission/internal/catalog"
	"github.com/permission/permission/internal/helptext"
)

// localPrograms are the programs that may run. None has a setting of the machine or a server to change, even if the
// gate is wrong about it.
const localPrograms = "git ls tree find fd stat file du df realpath readlink basename dirname md5sum sha1sum sha256sum sha512sum cksum " +
	"cat head tail nl wc grep rg diff cmp comm od hexdump xxd strings sed awk jq yq sort uniq cut tr tac rev paste join column fold fmt " +
	"expand base64 seq expr numfmt uname id nproc"

// typicalOperands gives the operands that follow each option, by baseline entry or else by program.
var typicalOperands = map[string]string{
	"git": "", "git show": "HEAD", "git blame": "a.txt", "git grep": "a", "git rev-list": "HEAD", "git diff-tree": "HEAD",
	"git diff-index": "HEAD", "git shortlog": "HEAD", "git ls-tree": "HEAD", "git cat-file": "HEAD", "git name-rev": "HEAD",
	"git merge-base": "HEAD HEAD", "git symbolic-ref": "HEAD", "git check-ignore": "a.txt", "git check-attr": "a.txt",
	"git config": "core.bare", "git range-diff": "HEAD...HEAD",
	"grep": "a a.txt", "rg": "a a.txt", "sed": "p a.txt", "awk": "1 a.txt", "jq": ". a.txt", "yq": ". a.txt", "fd": "a",
	"diff": "a.txt b.txt", "cmp": "a.txt b.txt", "comm": "a.txt b.txt", "join": "a.txt b.txt",
	"find": "", "tree": "", "uname": "", "id": "", "nproc": "", "tr": "a b", "seq": "1", "expr": "1", "numfmt": "1",
}

// scripts lists programs in the languages of sed, awk and find: harmless ones, and ones that write or start a program.
var scripts = map[string][]string{
	"sed": {
		"1p", "1,2p;2q", "s/a/b/g", "/a/d", "$!N;P;D", "y/a/b/", "s/w/e/", "s|a|w x|", "/w/p", "1a w new", "1r b.txt", "1{p;q}", "s/[/]/w/",
		"w new", "1w new", "W new", "s/a/b/w new", "s/a/b/gw new", "s|a|b|w new", "p;w new", "p\nw new", "1{w new\n}", "/a/I w new", "$!w new",
		`\,a,w new`, "s/[/]/x/;w new", ":a;w new", "bx;:x;w new", "y/a/b/;w new", "1a x\nw new", "#x\nw new", "0~1w new", "s/a/b/ w new",
		"e recorder", "1e recorder", "s/.*/recorder/e", "s/.*/recorder/;e", "s/.*/recorder/ge", "s/.*/recorder/ e",
	},
	"awk": {
		"{print $1}", "NR > 1", "$2 > 1 {print}", "{print ($1 > 2)}", "/a|b/ {n++} END {print n}", `{print "a > b | c"}`, `{printf "%s\n", $1}`,
		`{print > "new"}`, `{print >> "b.txt"}`, `{printf("x") > "new"}`, `{f = "new"; print $1, $2 > f}`, "{print 1,\n2 > \"new\"}",
		`{x = 4 / 2; print > "new"; y = 4 / 2}`, `/"/ {print > "new"}`, `{print (1)(2) > "new"}`, `{n++ / 2; print > "new"; n / 2}`,
		"{print \\\n> \"new\"}", `{if (1) /"/; print > "new"} #"`, `/[/"]/ {print > "new"} #"`,
		`BEGIN {system("recorder")}`, `BEGIN {system ("recorder")}`, `{print | "recorder"}`, `BEGIN {"recorder" | getline}`,
		`{print |& "recorder"}`, `BEGIN {f = "system"; @f("recorder")}`, `@include "inplace"; 1`,
	},
	"find": {
		"-name *.txt -print", "-type f -newer a.txt", "( -name a.txt -o -name b.txt ) -ls", "-name -delete", "-printf -delete",
		"-delete", "-name a.txt -delete", "-name -name -delete", "-fprint new", "-fprint0 new", "-fls new", "-fprintf new %p",
		"-exec recorder {} ;", "-exec recorder {} +", "-execdir recorder ;", "-exec cat {} + -delete", "-exec sed -i p {} +",
		"-type f -exec uniq a.txt {} ;", "-type f -exec sort -o {} a.txt ;", "-type f -exec uniq {} +", "-type f -exec grep a {} +",
	},
}

// generateInvocations returns commands that start with a baseline entry: with several operands, with each script, and
// with each option that the help text or the catalog lists.
func generateInvocations(entry, help string) [][]string {
	prefix := strings.Fields(entry)
	operands := getOperands(entry)
	suffixes := [][]string{nil, operands, {"new"}, {"a.txt", "new"}, {"a.txt", "b.txt", "new"}, slices.Concat(operands, []string{"new"})}
	for _, script := range scripts[entry] {
		if entry == "find" {
			suffixes = append(suffixes, strings.Fields(". "+script))
		} else {
			suffixes = append(suffixes, []string{script, "a.txt"})
		}
	}
	arities := collectOptions(prefix, help)
	for _, name := range slices.Sorted(maps.Keys(arities)) {
		for _, option := range formatOption(name, arities[name]) {
			suffixes = append(suffixes, slices.Concat(option, operands))
		}
		if arities[name] == catalog.NoValue && slices.Contains(operandSensitiveEntries, entry) {
			suffixes = append(suffixes, slices.Concat([]string{name}, operands, []string{"new"}))
		}
	}
	for i, suffix := range suffixes {
		suffixes[i] = slices.Concat(prefix, suffix)
	}
	return suffixes
}

// operandSensitiveEntries write if they have one more operand, except with some options.
var operandSensitiveEntries = []string{"git branch", "git tag", "git config", "git symbolic-ref", "git remote", "uniq", "xxd"}

func getOperands(entry string) []string {
	program, _, _ := strings.Cut(entry, " ")
	for _, key := range []string{entry, program} {
		if operands, found := typicalOperands[key]; found {
			return strings.Fields(operands)
		}
	}
	return []string{"a.txt"}
}

// collectOptions returns the arity of each option. It adds those in the catalog, because a help text may omit some.
func collectOptions(prefix []string, help string) map[string]catalog.Arity {
	arities := map[string]catalog.Arity{}
	command, _ := catalog.FindCommand(prefix)
	for _, option := range command.OwnOptions() {
		arities[option.Names[0]] = option.Arity
	}
	for _, option := range helptext.ParseOptions(help) {
		arities[option.Name] = option.Arity
	}
	delete(arities, "--help") // git starts man
	return arities
}

// formatOption returns the ways to give an option. Its value is a number, or both a file and a program.
func formatOption(name string, arity catalog.Arity) [][]string {
	switch {
	case arity == catalog.NoValue:
		return [][]string{{name}}
	case arity == catalog.TwoValues:
		return [][]string{{name, recorderName, recorderName}}
	case arity == catalog.RequiredValue:
		return [][]string{{name, recorderName}, {name, "1"}}
	case strings.HasPrefix(name, "--"):
		return [][]string{{name}, {name + "=" + recorderName}}
	default:
		return [][]string{{name}, {name + recorderName}}
	}
}
