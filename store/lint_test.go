package store_test

import (
	"fmt"
	"path"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/permission/permission"
	"github.com/permission/permission/store"
)

// lintedFiles maps a file to its findings.
var lintedFiles = map[string][]string{
	`{"commands":{"allow":["go test","git log"],"ask":["go test -exec"],"deny":["cat *.env","git push"]}}`: nil,

	`{"commands":{"allow":["go test -v"],"ask":["git push -f"],"deny":["git push","go"]}}`: {"shadowed commands.ask git push -f", "shadowed commands.allow go test -v"},
	`{"tools":{"allow":["mcp__a","mcp__b"],"ask":["mcp__a__*","mcp__b__x"]}}`:              {"shadowed tools.allow mcp__a"},
	`{"commands":{"allow":["go vet","go  vet:*"],"deny":["a b","a b:*"]}}`:                 {"repeated commands.allow go  vet:*"},

	`{"commands":{"allow":["cat *.md","wc docs/**","done","mcp__a__b"]}}`:                                                                       {"narrow-wildcard commands.allow wc docs/**", "never-matches commands.allow done", "never-matches commands.allow mcp__a__b"},
	`{"tools":{"deny":["git push","mcp__my db"]}}`:                                                                                              {"never-matches tools.deny git push"},
	`{"commands":{"deny":["WebFetch","write"]}}`:                                                                                                {"never-matches commands.deny WebFetch"},
	`{"commands":{"deny":["$ git push"]}}`:                                                                                                      {"never-matches commands.deny $ git push"},
	`{"commands":{"deny":["npm"],"messages":{"npm":"a","yarn":"b"}}}`:                                                                           {"unused-message commands.messages yarn"},
	`{"disabledDangers":["git-push","removed","gate-rules"]}`:                                                                                   {"ignored-danger disabledDangers removed", "ignored-danger disabledDangers gate-rules"},
	`{"commands":{"allow":["go vet","go fmt $"],"deny":["go vet $","go fmt $"]}}`:                                                               {"shadowed commands.allow go fmt $"},
	`{"commands":{"allow":["wc *.md","wc a*.txt"],"deny":["wc *.txt","wc a.md"]}}`:                                                              {"shadowed commands.allow wc a*.txt"},
	`{"tools":{"allow":["Read(src/a/*)","Edit(src/**)","Read(*.md)"],"deny":["Read(src/**)","Read(./*.md)"]}}`:                                  {"shadowed tools.allow Read(src/a/*)"},
	`{"tools":{"allow":["WebFetch(domain:a.x.org)","WebFetch(domain:*.y.org)"],"ask":["WebFetch(domain:*.x.org)","WebFetch(domain:a.y.org)"]}}`: {"shadowed tools.allow WebFetch(domain:a.x.org)"},
	`{"tools":{"deny":["Edit(src/**)","Write(./src/)","Read(/src/**)","Read(//src/a)","Read(/etc/shadow)"]}}`:                                   {"repeated tools.deny Write(./src/)", "absolute-path tools.deny Read(/src/**)"},
	`{"tools":{"allow":["Read(.env)","Edit(docs/**)"]}}`:                                                                                        {"covers-danger tools.allow Read(.env)"},
	`{"tools":{"allow":["Bash"]}}`:                                                                                                              {"never-matches tools.allow Bash"},

	`{"commands":{"allow":["git","bash"]},"baseline":["git","python3"]}`: {"covers-danger commands.allow git", "runs-anything commands.allow bash", "runs-anything baseline python3"},

	// A deny rule that ends in :* also covers deploy:prod, which the plain one does not.
	`{"commands":{"ask":["npm run deploy:*"],"deny":["npm run deploy"]}}`: nil,
	`{"commands":{"deny":["npm run deploy:*"]},"boards":{"b":{"commands":{"deny":["npm run deploy"]}},"c":{"commands":{"deny":["npm run"]}}}}`: {
		"dropped-ban b/commands.deny npm run deploy:*",
	},
	`{"commands":{"deny":["rm -r $HOME/a","rm -r ~/a"]}}`: {"repeated commands.deny rm -r ~/a"},

	`{"commands":{"deny":["git push","rm -rf ~","make","go get"]},"boards":{"b":{"commands":{"deny":["git","rm -rf ~"],"ask":["make"]}},"c":{}}}`: {
		"dropped-ban b/commands.deny make", "dropped-ban b/commands.deny go get",
	},
}

func TestLint(t *testing.T) {
	for text, expected := range lintedFiles {
		var actual []string
		for _, f := range loadSnapshot(t, newStore(t, text)).Lint() {
			actual = append(actual, fmt.Sprintf("%s %s %s", f.Kind, path.Join(f.Board, f.List), f.Rule))
		}
		assert.Equal(t, expected, actual, text)
	}
}

func TestLintNamesTheDangersCovered(t *testing.T) {
	snapshot := loadSnapshot(t, newStore(t, `{"commands":{"allow":["git"]}}`))
	findings := snapshot.Lint()
	require.Len(t, findings, 1)
	push := permission.Evaluate(permission.Request{Command: "git push"}, nil, nil, permission.Env{})
	assert.Contains(t, findings[0].Dangers, push.Rule)
	assert.Contains(t, findings[0].String(), push.Rule)
}

func TestViewGivesTheEffectiveLevel(t *testing.T) {
	view := loadSnapshot(t, newStore(t, `{"commands":{"allow":["make deploy prod","make lint"],"ask":["make deploy"]}}`)).View(store.Global, permission.Env{})
	assert.Equal(t, []store.RuleView{
		{Rule: "make deploy", Level: permission.Ask, Effective: permission.Ask},
		{Rule: "make deploy prod", Level: permission.Allow, Effective: permission.Ask, ShadowedBy: "make deploy"},
		{Rule: "make lint", Level: permission.Allow, Effective: permission.Allow},
	}, view.Commands.Rules)
}
