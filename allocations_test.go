//go:build !race

package permission_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/permission/permission"
)

// The race detector makes sync.Pool drop what it is given, so this cannot pass there.
func TestPlainRequestsAllocateNothing(t *testing.T) {
	lists := compile(t, settings{
		Commands: rules{Allow: []string{"go test"}, Ask: []string{"git commit"}, Deny: []string{"git push -f", "cat *.env", "rm -rf /"}},
		Tools:    rules{Allow: []string{"mcp__wiki"}, Ask: []string{"mcp__*__delete_*"}, Deny: []string{"WebFetch"}},
	})
	for _, req := range []request{
		{Tool: "WebFetch"}, {Tool: "mcp__wiki__find", Server: "wiki"}, {Tool: "mcp__Wiki__Delete_Page"}, {Tool: "Write", Writes: []string{"a.go"}, Dir: "/home/dev"},
		{Command: "ls"}, {Command: "go test ./... 2>&1 | tail -5"}, {Command: "git -C x push origin -f"}, {Command: "cd app && wc ./a.go"},
		{Command: "timeout 5 go vet"}, {Command: "mytool run fast"}, {Command: "cat src/a.go", Dir: "/home/dev"}, {Command: "sed -n 1,5p a > /tmp/b"},
	} {
		assert.Zero(t, testing.AllocsPerRun(100, func() { permission.Evaluate(req, lists, nil, permission.Env{}) }), req)
	}
}
