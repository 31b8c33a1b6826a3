package toolrule

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func buildDenyRules(tb testing.TB, texts ...string) *Restrictions {
	tb.Helper()
	var rules Restrictions
	for _, text := range texts {
		require.Nil(tb, rules.Add(text, true), text)
	}
	return &rules
}

func buildAllowRules(tb testing.TB, texts ...string) *AllowRules {
	tb.Helper()
	var rules AllowRules
	for _, text := range texts {
		require.Nil(tb, rules.Add(text), text)
	}
	return &rules
}

func TestFindName(t *testing.T) {
	for _, row := range []struct {
		rule, tool, server string
		denies, allows     bool
	}{
		{"Read", "Read", "", true, true},
		{"Read", "ReadFile", "", false, false},
		{"read", "READ", "", true, false},
		{"É*", "école", "", true, false},
		{"*", "a/b", "", true, true},
		{"mcp__wiki", "mcp__wiki__edit", "", true, true},
		{"mcp__wiki", "mcp__wiki2__edit", "", false, false},
		{"mcp__my-db", "mcp__my_db__drop", "", true, false},
		{"mcp__my_db", "mcp__my.db__drop", "", true, false},
		{"mcp__*__drop-all", "mcp__db__Drop_All", "", true, false},
		{"mcp__db__{drop-all,x}", "mcp__db__drop_all", "", true, false},
		{"mcp__db__[a-c]", "mcp__db__b", "", true, true},
		{"Read", "Read", "untrusted", true, false},
		{"mcp__github__*", "create_issue", "github", true, true},
		{"mcp__ci__*", "mcp__ci__prod__deploy", "ci", true, true},
		{"mcp__ci__*", "mcp__ci__prod__deploy", "ci__prod", true, false},
		{"mcp__ci__*", "deploy", "ci__prod", true, false},
		{"mcp__my_wiki__*", "mcp__my_wiki__edit", "my.wiki", true, true},
		{"mcp__my wiki__edit", "mcp__my_wiki__edit", "my wiki", true, false},
	} {
		assert.Equal(t, row.denies, buildDenyRules(t, row.rule).FindName(row.tool, row.server).Denies, "deny %+v", row)
		assert.Equal(t, row.allows, buildAllowRules(t, row.rule).FindName(row.tool, row.server) != "", "allow %+v", row)
	}
}

func TestDenyRuleOutranksLongerAskRule(t *testing.T) {
	rules := buildDenyRules(t, "mcp__*", "mcp__db")
	require.Nil(t, rules.Add("mcp__db__drop", false))
	assert.Equal(t, "mcp__db", rules.FindName("mcp__db__drop", "").Text)
}

func TestFindNameDoesNotAllocate(t *testing.T) {
	deny, allow := buildDenyRules(t, "mcp__*__delete_*", "WebFetch"), buildAllowRules(t, "mcp__git-hub")
	assert.Zero(t, testing.AllocsPerRun(10, func() {
		deny.FindName("mcp__git-hub__Create_pull_request_review", "git-hub")
		allow.FindName("mcp__git-hub__Create_pull_request_review", "git-hub")
	}))
}

func TestQualifyName(t *testing.T) {
	assert.Equal(t, "mcp__db__drop", QualifyName("drop", "db"))
	assert.Equal(t, "mcp__db__drop", QualifyName("mcp__db__drop", "db"))
	assert.Equal(t, "Read", QualifyName("Read", ""))
	assert.True(t, IsMCP("Read", "db"))
	assert.False(t, IsMCP("Read", ""))
}
