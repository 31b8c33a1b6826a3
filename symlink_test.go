package permission_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/permission/permission"
)

const linkedWorkspace = "/home/dev/app"

// createLinkedTree returns a directory that stands for "/". Absolute link targets are paths inside it.
func createLinkedTree(t *testing.T) string {
	t.Helper()
	root := t.TempDir()
	for _, dir := range []string{"home/dev/app/src", "home/dev/app/secrets", "home/dev/.ssh", "home/dev/other/lib", "etc", "srv", "tmp"} {
		require.NoError(t, os.MkdirAll(filepath.Join(root, dir), 0o700))
	}
	for name, target := range map[string]string{ //nolint:gosec // These are paths, not credentials.
		"home/dev/app/notes.txt":   "secrets/db.txt",
		"home/dev/app/chain":       "notes.txt",
		"home/dev/app/key":         "../.ssh/id_rsa",
		"home/dev/app/profile":     "/home/dev/.bashrc",
		"home/dev/app/lib":         "../other/lib",
		"home/dev/app/source":      "src",
		"home/dev/app/src/escape":  "../go.mod",
		"home/dev/app/loop":        "loop",
		"home/dev/app/secrets/out": "../README.md",
		"home/dev/gate.json":       "app/rules.json",
		"srv/app":                  linkedWorkspace,
		"tmp/hosts":                "/etc/hosts",
	} {
		if err := os.Symlink(target, filepath.Join(root, name)); err != nil {
			t.Skipf("cannot create symbolic links: %v", err)
		}
	}
	return root
}

func TestSymbolicLinks(t *testing.T) {
	fsys := os.DirFS(createLinkedTree(t))
	lists := compile(t, settings{Tools: rules{Deny: []string{"Read(secrets/**)"}, Allow: []string{"Read", "Edit(src/**)"}}})
	env := permission.Env{}.Protect("/home/dev/gate.json")

	for _, row := range []struct {
		request  request
		expected permission.Level
		rule     string // it is not checked if it is empty
	}{
		{request{Command: "cat notes.txt"}, permission.Deny, "Read(secrets/**)"},
		{request{Command: "cat < chain"}, permission.Deny, "Read(secrets/**)"},
		{request{Command: "cat secrets/out"}, permission.Deny, "Read(secrets/**)"},
		{request{Tool: "Read", Reads: []string{"notes.txt"}}, permission.Deny, "Read(secrets/**)"},
		{request{Command: "cat ~/app/key"}, permission.Ask, "private-key"},
		{request{Command: "echo x >> profile"}, permission.Ask, "startup-file"},
		{request{Command: "echo x > /tmp/hosts"}, permission.Ask, "system-directory"},
		{request{Command: "echo {} > rules.json"}, permission.Ask, "gate-settings"},
		{request{Command: "touch lib/new/file"}, permission.Ask, "outside-workspace"},
		{request{Command: "touch lib/../file"}, permission.Ask, "outside-workspace"},
		{request{Command: "cd lib && touch file"}, permission.Ask, "outside-workspace"},
		{request{Command: "cp a.txt lib"}, permission.Ask, "outside-workspace"},
		{request{Command: "rm lib/file"}, permission.Ask, "outside-workspace"},
		{request{Command: "rm lib profile"}, permission.Allow, ""},
		{request{Command: "ls -l notes.txt"}, permission.Allow, ""},
		{request{Command: "touch source/a.go"}, permission.Allow, ""},
		{request{Command: "cat loop/a; touch loop"}, permission.Allow, ""},
		{request{Tool: "Write", Writes: []string{"src/a.go"}}, permission.Allow, "Edit(src/**)"},
		{request{Tool: "Write", Writes: []string{"src/escape"}}, permission.Ask, ""},
	} {
		// The second workspace is a link to the first.
		for _, workspace := range []string{linkedWorkspace, "/srv/app"} {
			if workspace != linkedWorkspace && row.rule == "private-key" {
				continue // "~" is resolved only from a directory in a home directory
			}
			row.request.Dir, row.request.Workspace, row.request.FS = workspace, workspace, fsys
			decision := permission.Evaluate(row.request, lists, nil, env)
			assert.Equal(t, row.expected, decision.Level, "%+v", row.request)
			if row.rule != "" {
				assert.Equal(t, row.rule, decision.Rule, "%+v", row.request)
			}
		}
	}
}

func TestLinkedWorkspaceMatchesUnderBothNames(t *testing.T) {
	request := permission.Request{Command: "touch /home/dev/app/a /srv/app/b", Dir: "/srv/app", Workspace: "/srv/app"}
	assert.Equal(t, permission.Ask, permission.Evaluate(request, nil, nil, permission.Env{}).Level)
	request.FS = os.DirFS(createLinkedTree(t))
	assert.Equal(t, permission.Allow, permission.Evaluate(request, nil, nil, permission.Env{}).Level)
}
