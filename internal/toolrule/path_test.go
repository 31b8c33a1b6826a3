package toolrule

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/permission/permission/internal/budget"
	"github.com/permission/permission/internal/fspath"
)

const workspace = "/home/dev/app"

var base = &fspath.AliasedPath{Path: fspath.Parse("", workspace)}

// newAccess returns a normalized access in the workspace. name is a glob if it has a wildcard.
func newAccess(name string, operation fspath.Operation) *fspath.Access {
	return &fspath.Access{Name: name, Operation: operation, IsGlob: strings.ContainsAny(name, "*?["), Path: fspath.Parse(workspace, name)}
}

func TestRestrictionsFindAccess(t *testing.T) {
	for _, row := range []struct {
		rule, name string
		operation  fspath.Operation
		expected   string
	}{
		{"Read(*.pem)", "/srv/Site.PEM", fspath.Read, "certain"},
		{"Read(*.pem)", "a.pem", fspath.Load, "certain"},
		{"Read(*.pem)", "a.pem", fspath.Write, "none"},
		{"Write(*.pem)", "a.pem", fspath.Delete, "certain"},
		{"Edit(*.pem)", "a.pem", fspath.Read, "none"},
		{"Edit(*.pem)", "a.pem", fspath.Unknown, "possible"},
		{"Edit(*)", "/dev/null", fspath.Write, "none"},
		{"Read(dev)", "main.go", fspath.Read, "none"},
		{"Read(secrets/**)", "~/APP/secrets/a", fspath.Read, "certain"},
		{"Read(secrets/**)", "src/secrets/a", fspath.Read, "none"},
		{"Read(../other/**)", "/home/dev/other/a", fspath.Read, "certain"},
		{"Read(/home/dev/a)", "~/a", fspath.Read, "certain"},
		{"Read(/home/dev/a)", "/home/bob/a", fspath.Read, "none"},
		{"Read(/home/**)", "~/a", fspath.Read, "certain"},
		{"Read(~/a)", "/Users/dev/a", fspath.Read, "certain"},
		{`Read(C:\Users\dev\a/**)`, `c:\users\dev\A\b`, fspath.Read, "certain"},
		{`Read(C:\a)`, `D:\a`, fspath.Read, "none"},
		{"Read({a,b})", "a", fspath.Read, "none"},

		{"Read(secrets/**)", "secrets", fspath.Search, "certain"},
		{"Read(secrets/**)", ".", fspath.Search, "none"},
		{"Read(secrets/**)", ".", fspath.ReadTree, "possible"},
		{"Read(secrets/**)", "/home", fspath.ReadTree, "possible"},
		{"Read(secrets/**)", "src", fspath.ReadTree, "none"},
		{"Read(~/.ssh/**)", "/", fspath.ReadTree, "possible"},
		{"Read(*.pem)", ".", fspath.ReadTree, "none"},
		{"Read(**/a/b)", ".", fspath.ReadTree, "none"},
		{"Edit(db/*.sql)", "db", fspath.Delete, "possible"},
		{"Edit(db/*.sql)", "db", fspath.WriteInto, "none"},

		{"Read(secrets/**)", "secrets/*", fspath.Read, "certain"},
		{"Read(secrets/**)", "s*/a", fspath.Read, "possible"},
		{"Read(secrets/**)", "../*/secrets/a", fspath.Read, "possible"},
		{"Read(a/b/c.txt)", "**/c.txt", fspath.Read, "possible"},
		{"Read(a/b/c.txt)", "**/b/**/c.txt", fspath.Read, "possible"},
		{"Read(*.pem)", "**/*.go", fspath.Read, "none"},
		{"Read(*.pem)", "*.pem", fspath.Read, "certain"},
		{"Read(*.pem)", "certs/*", fspath.Read, "possible"},
		{"Read(*.pem)", "certs/*.p*", fspath.Read, "possible"},
		{"Read(*.pem)", "*.go", fspath.Read, "none"},
		{"Read(*.pem)", "*/go.mod", fspath.Read, "none"},
		{"Read(key.json)", "*/go.mod", fspath.Read, "none"},
		{"Read(secrets)", "*/go.mod", fspath.Read, "possible"},
		{"Read(.env)", "*", fspath.Read, "none"},
		{"Read(.env)", ".[!E]nv", fspath.Read, "possible"},
		{"Read(.env)", ".[[=e=]]nv", fspath.Read, "possible"},
		{"Read(~/.ssh/**)", "/h*/dev/.ssh/a", fspath.Read, "possible"},

		{"Read(*.pem)", "\x00", fspath.Read, "none"},
		{"Read(*.pem)", "certs/\x00", fspath.Read, "none"},
		{"Read(*.pem)", "log\x00", fspath.Read, "none"},
		{"Read(*.pem)", "\x00.pem", fspath.Read, "certain"},
		{"Read(.env)", "\x00/.env", fspath.Read, "certain"},
		{"Read(.env)", "\x00.env", fspath.Read, "possible"},
		{"Read(.env.*)", ".env\x00", fspath.Read, "possible"},
		{"Read(./.env)", "./\x00", fspath.Read, "none"},
		{"Read(secrets/**)", "secrets/\x00", fspath.Read, "certain"},
		{"Read(secrets/**)", "\x00/secrets/a", fspath.Read, "possible"},
		{"Read(secrets/**)", "\x00/a", fspath.Read, "none"},
		{"Read(certs/key.pem)", "certs/\x00", fspath.Read, "possible"},
		{"Read(certs/key.pem)", "\x00/key.pem", fspath.Read, "possible"},
	} {
		found := buildDenyRules(t, row.rule).FindAccess(newAccess(row.name, row.operation), base, new(budget.Budget))
		assert.Equal(t, row.expected, describeMatch(found), "%+v", row)
	}
}

func TestRelativeRuleWithoutBase(t *testing.T) {
	deny, allow := buildDenyRules(t, "Read(secrets/**)"), buildAllowRules(t, "Read(secrets/**)")
	for name, expected := range map[string]string{
		"secrets/a": "certain", "../secrets/a": "possible", "/app/secrets/a": "possible", "src/a": "none",
	} {
		access := fspath.Access{Path: fspath.Parse("", name)}
		assert.Equal(t, expected, describeMatch(deny.FindAccess(&access, new(fspath.AliasedPath), nil)), name)
		assert.Equal(t, expected == "certain", allow.FindAccess(&access, new(fspath.AliasedPath), nil) != "", name)
	}
}

func TestAllowRulesFindAccess(t *testing.T) {
	for _, row := range []struct {
		rule, name     string
		allows, covers bool
	}{
		{"Edit(src/**)", "src/a/b.go", true, false},
		{"Edit(src/**)", "src/../go.mod", false, false},
		{"Edit(src/**)", "SRC/a", false, false},
		{"Edit(src/**)", "src/\x00", false, false},
		{"Edit(src/**)", "src/.*/a", false, false},
		{"Edit(src/**)", "s*/a", false, false},
		{"Edit(*/)", "a", false, false},
		{"Edit(*.md)", "docs/a.md", true, false},
		{"Edit(*.md)", "/srv/a.md", false, false},
		{"Edit(*)", "../other", false, false},
		{"Read(.env)", ".env", true, true},
		{"Read(.env)", "api/.env", true, true},
		{"Read(.env*)", ".env", true, false},
		{"Read(api)", "api/.env", true, false},
		{"Read(**)", ".env", true, false},
		{"Read(~/**)", "~/.ssh/id_rsa", true, false},
		{"Read(~)", "~/.ssh/id_rsa", true, false},
		{"Read(~/.ssh/*)", "~/.ssh/id_rsa", true, true},
		{"Read(~/.ssh)", "~/.ssh/id_rsa", true, true},
		{"Edit(.git/hooks/**)", ".git/hooks/pre-commit", true, true},
		{"Edit(/opt/app/**)", "/opt/app/main.go", true, true},
		{"Edit(/opt/app/**)", "/opt/app/.git/config", true, false},
		{"Edit(/**)", "/etc/hosts", true, false},
	} {
		operation := fspath.Read
		if ParseKind(row.rule) == EditPath {
			operation = fspath.Write
		}
		rules, access := buildAllowRules(t, row.rule), newAccess(row.name, operation)
		assert.Equal(t, row.allows, rules.FindAccess(access, base, nil) != "", "allows %+v", row)
		assert.Equal(t, row.covers, rules.FindAccessNamed(access, base, nil) != "", "covers %+v", row)
	}
}

func TestFindAccessDoesNotAllocate(t *testing.T) {
	rules := buildDenyRules(t, "Read(*.pem)", "Read(secrets/**)", "Read(~/.ssh/**)", "Read(.env*)")
	literal, pattern := newAccess("docs/README.md", fspath.Read), newAccess("src/*.go", fspath.Read)
	var work budget.Budget
	assert.Zero(t, testing.AllocsPerRun(10, func() {
		rules.FindAccess(literal, base, &work)
		rules.FindAccess(pattern, base, &work)
	}))
}

func BenchmarkFindAccess(b *testing.B) {
	rules := buildDenyRules(b, "Read(*.pem)", "Read(secrets/**)", "Read(~/.ssh/**)", "Read(.env*)", "Read(/etc/app/**)")
	access := newAccess("internal/server/main.go", fspath.Read)
	for b.Loop() {
		rules.FindAccess(access, base, nil)
	}
}

func BenchmarkFindName(b *testing.B) {
	rules := buildDenyRules(b, "mcp__*__delete_*", "mcp__github__merge_*", "WebFetch")
	for b.Loop() {
		rules.FindName("mcp__github__create_issue", "")
	}
}
