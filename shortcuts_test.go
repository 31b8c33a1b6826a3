package permission_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/permission/permission"
)

// Explain takes no shortcut for a tool's name.
func TestToolNameShortcutEqualsTheFullEvaluation(t *testing.T) {
	checkProperty(t, func(t *rapid.T, s scenario) {
		s.req = request{Tool: toolName.Draw(t, "tool"), Server: rapid.SampledFrom([]string{"", "a"}).Draw(t, "server")}
		s.config.Managed.Tools.Ask = rapid.SliceOfN(toolRule, 0, 1).Draw(t, "managed")
		req, lists, board, env := s.compileInputs(t)
		if rapid.Bool().Draw(t, "isInvalid") {
			lists = lists.BansOnly()
		}
		steps := permission.Explain(req, lists, board, env)
		require.Len(t, steps, 1)
		require.Equal(t, steps[0].Decision, permission.Evaluate(req, lists, board, env))
	})
}

// Any rule for a tool's name disables the shortcut for a shell request.
func TestShellToolShortcutEqualsTheFullEvaluation(t *testing.T) {
	checkProperty(t, func(t *rapid.T, s scenario) {
		s.board.Tools = nil
		s.global.Tools = rules{Allow: slices.Clone(s.global.Tools.Allow)}
		withoutShortcut := s.withRestrictions(rules{}, rules{Deny: []string{"UnusedTool"}})
		if expected := withoutShortcut.evaluate(t); expected.Rule != "past-limit" {
			require.Equal(t, expected, s.evaluate(t))
		}
	})
}
