package protected

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/permission/permission/internal/catalog"
	"github.com/permission/permission/internal/fspath"
)

const projectDir = "/home/dev/app"

// newAccess returns a normalized access. name is a glob if it has a wildcard.
func newAccess(dir, name string, operation fspath.Operation) *fspath.Access {
	return &fspath.Access{
		Name: name, Dir: dir, Operation: operation, IsGlob: strings.ContainsAny(name, "*?["), HasWord: true, Path: fspath.Parse(dir, name),
	}
}

func joinDangers(a *fspath.Access, s *Scope) string {
	return strings.Join(AppendDangers(nil, a, s), " ")
}

func parseAliased(name string) fspath.AliasedPath {
	return new(fspath.Normalizer).NormalizeAliased(name)
}

func TestTablesAreValid(t *testing.T) {
	assert.Empty(t, readTable.getTable().errors)
	assert.Empty(t, writeTable.getTable().errors)
}

func TestErrorsNameTheEntry(t *testing.T) {
	errors := compileTable(map[string][]string{"private-kye": {"~/a[", "a/**/b"}}).errors
	for i, expected := range []string{"private-kye", "~/a[", "a/**/b"} {
		assert.ErrorContains(t, errors[i], expected)
	}
}

func TestEachEntryHasItsEffect(t *testing.T) {
	findDangers := func(entry string, operation fspath.Operation) []string {
		return AppendDangers(nil, newAccess(projectDir, strings.ReplaceAll(entry, "*", "x"), operation), &Scope{})
	}
	tables := map[fspath.Operation]map[string][]string{fspath.Read: catalog.ReadProtectedPaths, fspath.Write: catalog.WriteProtectedPaths}
	for operation, table := range tables {
		for id, entries := range table {
			for _, entry := range entries {
				assert.Contains(t, findDangers(entry, operation), id, entry)
			}
			for _, entry := range catalog.ExemptPaths[id] {
				assert.NotContains(t, findDangers("~/"+entry, operation), id, entry)
			}
		}
	}
	for _, entry := range catalog.GatePrograms {
		assert.Contains(t, findDangers(entry, fspath.Write), "gate-settings", entry)
	}
	for _, entry := range catalog.GeneralDirectories {
		assert.Empty(t, findDangers(entry, fspath.Search), entry)
	}
}

func TestAppendDangers(t *testing.T) {
	for _, row := range []struct {
		dir, name string
		operation fspath.Operation
		expected  string
	}{
		{projectDir, "main.go", fspath.Delete, ""},
		{projectDir, "*", fspath.Delete, ""},
		{projectDir, "*", fspath.ReadTree, ""},
		{projectDir, ".npmrc", fspath.Read, ""},
		{projectDir, "bin/permission", fspath.Write, ""},
		{projectDir, "~/.SSH/id_rsa", fspath.Read, "private-key"},
		{projectDir, "~/.ssh/id_rsa", fspath.Load, "private-key"},
		{projectDir, "~/.ssh/id_rsa", fspath.Unknown, "private-key"},
		{projectDir, "~/.ssh/*.pub", fspath.Read, ""},
		{projectDir, "~/.ssh/config*", fspath.Read, "private-key"},
		{projectDir, "~/.aws", fspath.Search, "credential-file"},
		{projectDir, "~/.aws/cred[[=e=]]ntials", fspath.Read, "credential-file"},
		{projectDir, "~/.aws/\x00", fspath.Read, "credential-file"},
		{projectDir, "~", fspath.Search, ""},
		{projectDir, "~", fspath.ReadTree, "private-key credential-file"},
		{projectDir, "/", fspath.Search, ""},
		{projectDir, "/data/home/dev/.netrc", fspath.Read, "credential-file"},
		{projectDir, "/mnt/c/Users/dev/.ssh/config", fspath.Write, "ssh-directory"},
		{projectDir, "/var/home/dev/a", fspath.Write, ""},
		{projectDir, "api/.env.local", fspath.Read, "dotenv-file"},
		{projectDir, ".env*", fspath.Read, "dotenv-file"},
		{projectDir, "prod.env", fspath.Write, "dotenv-file"},
		{projectDir, ".env", fspath.Load, ""},
		{projectDir, ".env.local.example", fspath.Read, ""},
		{projectDir, ".env/bin/activate", fspath.Read, ""},
		{projectDir, "/tmp/fixture/.env", fspath.Write, ""},
		{projectDir, ".*", fspath.Search, "dotenv-file"},
		{"", ".*", fspath.Read, "dotenv-file"},
		{projectDir, ".*rc", fspath.Read, ""},
		{projectDir, "~/.bashrc", fspath.Unknown, ""},
		{projectDir, "~", fspath.Write, "root-or-home"},
		{projectDir, "~", fspath.WriteInto, ""},
		{projectDir, "/", fspath.WriteInto, "root-or-home"},
		{projectDir, "/etc/permission/managed.json", fspath.Write, "gate-settings system-directory"},
		{projectDir, "~/go/bin", fspath.Delete, ""},
		{projectDir, ".claude", fspath.Delete, "host-settings"},
		{projectDir, ".claude", fspath.WriteInto, ""},
		{projectDir, ".git/*", fspath.Delete, "git-internals"},
		{projectDir, ".git/index.lock", fspath.Delete, ""},
		{projectDir, "\x00.json", fspath.Write, ""},
		{projectDir, "/dev/tcp/example.com/80", fspath.Write, ""},
		{projectDir, "/var/tmp/a", fspath.Write, ""},
		{projectDir, `C:\Windows\System32\a`, fspath.Write, "system-directory"},
		{"", ".bashrc", fspath.Write, "startup-file"},
		{"", "dotfiles/.bashrc", fspath.Write, ""},
		{"", ".config", fspath.Delete, ""},
		{"", "*/*", fspath.ReadTree, ""},
		{"", "etc/hosts", fspath.Write, ""},
	} {
		assert.Equal(t, row.expected, joinDangers(newAccess(row.dir, row.name, row.operation), &Scope{}), "%+v", row)
	}
}

func TestOptionValues(t *testing.T) {
	for _, row := range []struct {
		name      string
		operation fspath.Operation
		expected  string
	}{
		{".env", fspath.Unknown, ""},
		{".env", fspath.Read, "dotenv-file"},
		{"~/.netrc", fspath.Unknown, "credential-file"},
		{"~/.netrc", fspath.Load, ""},
	} {
		access := newAccess(projectDir, row.name, row.operation)
		access.IsOptionValue = true
		assert.Equal(t, row.expected, joinDangers(access, &Scope{}), "%+v", row)
	}
}

func TestWorkspace(t *testing.T) {
	for _, row := range []struct {
		workspace, name, expected string
		isTemporary               bool
	}{
		{projectDir, "a", "", false},
		{projectDir, "~/app/a", "", false},
		{projectDir, "../app2/a", "outside-workspace", false},
		{projectDir, "../*/a", "outside-workspace", false},
		{projectDir, "../other/\x00", "outside-workspace", false},
		{projectDir, "../\x00/a", "", false},
		{projectDir, "\x00/a", "", false},
		{projectDir, "~/.claude/plans/a.md", "", false},
		{projectDir, "/tmp/a", "", true},
		{projectDir, "/dev/null", "", true},
		{projectDir, "/dev/tcp/example.com/80", "", false},
		{"/opt/app", "a", "", false},
		{"/opt/app", "../a", "system-directory outside-workspace", false},
		{"/usr", "a", "system-directory", false},
		{"/tmp/repo/a", "b", "", false},
		{"/tmp/repo/a", "../b", "outside-workspace", false},
		{"/tmp/repo/a", "/tmp/log.txt", "", true},
		{"/var/folders/a/b/T/repo", "../log.txt", "", true},
	} {
		scope := Scope{Workspace: parseAliased(row.workspace)}
		access := newAccess(row.workspace, row.name, fspath.Write)
		assert.Equal(t, row.expected, joinDangers(access, &scope), "%+v", row)
		assert.Equal(t, row.isTemporary, IsTemporary(access, &scope), "%+v", row)
	}
}

func TestGatePaths(t *testing.T) {
	scope := Scope{GatePaths: []fspath.AliasedPath{parseAliased("~/app/conf/rules.json")}}
	for name, expected := range map[string]string{
		"conf/Rules.json": "gate-settings", "conf": "gate-settings", "c*/*.json": "gate-settings", "conf/other.json": "",
	} {
		assert.Equal(t, expected, joinDangers(newAccess(projectDir, name, fspath.Delete), &scope), name)
	}
	assert.Empty(t, joinDangers(newAccess(projectDir, "conf", fspath.Write), &scope))
}

func TestAppendDangersDoesNotAllocate(t *testing.T) {
	scope := Scope{Workspace: parseAliased(projectDir), GatePaths: []fspath.AliasedPath{parseAliased("/srv/rules.json")}}
	read, write := newAccess(projectDir, "docs/README.md", fspath.Read), newAccess(projectDir, "/tmp/Log.txt", fspath.Write)
	assert.Zero(t, testing.AllocsPerRun(10, func() {
		AppendDangers(nil, read, &scope)
		AppendDangers(nil, write, &scope)
	}))
}

func BenchmarkAppendDangers(b *testing.B) {
	var normalizer fspath.Normalizer
	scope := Scope{Workspace: parseAliased(projectDir)}
	access := fspath.Access{Dir: projectDir, Name: "internal/server/main.go"}
	for b.Loop() {
		normalizer.Reset(nil, nil)
		normalizer.Normalize(&access)
		AppendDangers(nil, &access, &scope)
	}
}

func BenchmarkCompileReadTable(b *testing.B) {
	for b.Loop() {
		compileTable(catalog.ReadProtectedPaths)
	}
}
