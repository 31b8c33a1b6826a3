package permission_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/permission/permission"
)

func TestExplainGivesArgvAndFiles(t *testing.T) {
	steps := permission.Explain(newProjectRequest(`cd src && timeout 5 sort "$(ls)" a.txt > ../b.txt; git push origin main`), nil, nil, permission.Env{})
	require.Len(t, steps, 4)
	assert.Equal(t, []string{"cd", "src"}, steps[0].Argv)
	assert.Equal(t, []string{"sort", "…", "a.txt"}, steps[1].Argv)
	assert.Equal(t, 1, steps[1].Depth)
	assert.Contains(t, steps[1].Reads, "/home/dev/project/src/a.txt")
	assert.Equal(t, []string{"/home/dev/project/b.txt"}, steps[1].Writes)
	assert.Equal(t, "ls", steps[2].Command)
	assert.Equal(t, "git-push", steps[3].Decision.Rule)
	assert.Empty(t, steps[3].Reads)
}

func TestExplainDescribesATool(t *testing.T) {
	req := request{Tool: "Write", Writes: []string{"/etc/hosts"}}
	steps := permission.Explain(req, nil, nil, permission.Env{})
	expected := permission.Step{Command: "Write", Writes: req.Writes, Decision: permission.Evaluate(req, nil, nil, permission.Env{})}
	assert.Equal(t, []permission.Step{expected}, steps)
}
