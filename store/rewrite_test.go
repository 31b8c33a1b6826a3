package store

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/permission/permission"
)

const commentedFile = `// Team rules.
{
	"commands": {
		"deny": [
			// Publishing.
			"npm publish", // see the runbook
			"git push", // people push
		],
		"allow": ["make"], // everyday
	},
	"boards": {
		"web": {
			"tools": {"deny": [/* costly */ "WebFetch"]},
		},
	},
}
`

func TestRewriteKeepsCommentsAndOrder(t *testing.T) {
	f, tree, err := decode([]byte(commentedFile))
	require.NoError(t, err)
	require.NoError(t, f.Remove(Global, Commands, "npm publish"))
	require.NoError(t, f.SetLevel(Global, Commands, "a \"<b> & c\"", permission.Deny))
	require.NoError(t, f.Inherit("web", Tools))
	assert.Equal(t, `// Team rules.
{
	"version": 1,
	"commands": {
		"deny": [
			// Publishing.
			// see the runbook
			"git push", // people push
			"a \"<b> & c\"",
		],
		"allow": ["make"], // everyday
		"ask":   [],
	},
	"boards": {
		"web": { /* costly */
		},
	},
	"tools": {
		"allow": [],
		"ask":   [],
		"deny":  [],
	},
}
`, string(rewrite(tree.Root, f)))
}
