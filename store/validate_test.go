package store_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/permission/permission"
	"github.com/permission/permission/store"
)

// unmatchableRules maps each rule to a part of its suggested fix.
var unmatchableRules = map[store.Group]map[string]string{
	store.Commands: {
		"*.env*":                `"Read(*.env*)"`,
		".env":                  `"Read(.env)"`,
		"**/*.pem":              `"Read(**/*.pem)"`,
		"$ git push":            `write "git push"`,
		"- git push":            `write "git push"`,
		"^git push.*":           `write "git push"`,
		"git push, npm publish": `"git push", "npm publish"`,
		"curl,wget":             `"curl", "wget"`,
		"git reset:* --hard":    `write "git reset --hard"`,
		"git:* push":            `write "git push"`,
		"--force":               `write "PROGRAM --force"`,
		`"git push"`:            `write "git push"`,
		"git $ push":            "move it to the end",
		"for f in":              "each command inside",
		"mcp__wiki":             "move it to tools",
		"WebFetch":              "move it to tools",
	},
	store.Tools: {
		"git push":          "move it to commands",
		"Read, Write":       `"Read", "Write"`,
		"*.env":             `"Read(*.env)"`,
		"Read(*.{pem,key})": "each alternative",
		"Edit(src:*)":       `"Edit(src)"`,
	},
}

func TestUnmatchableRuleIsRefusedWithItsProbableForm(t *testing.T) {
	for group, fixes := range unmatchableRules {
		for rule, fix := range fixes {
			var f store.File
			var ruleErr *permission.RuleError
			require.ErrorAs(t, f.SetLevel(store.Global, group, rule, permission.Deny), &ruleErr, rule)
			assert.Contains(t, ruleErr.Fix, fix, rule)
			require.Error(t, f.Add(store.Global, group, permission.Rules{Ask: []string{"valid", rule}}), rule)
			assert.Equal(t, store.File{}, f, rule)
		}
	}
}

func TestStoredUnmatchableRuleLoadsAndIsReported(t *testing.T) {
	for group, fixes := range unmatchableRules {
		for rule := range fixes {
			var f store.File
			f.Rules(store.Global, group).Deny = []string{rule}
			snapshot, err := store.Parse(store.Encode(&f))
			require.NoError(t, err, rule)
			require.Len(t, snapshot.Lint(), 1, rule)
			assert.Equal(t, store.NeverMatches, snapshot.Lint()[0].Kind, rule)
			require.NoError(t, f.Remove(store.Global, group, rule))
		}
	}
}

func TestUnusualRuleThatCanMatchIsAccepted(t *testing.T) {
	for group, rules := range map[store.Group][]string{
		store.Commands: {
			"cat *.env", "*.sh", ".venv/bin/python", "./deploy", ". env.sh", "mkfs.*", "cut -d, -f1", "ls a,b", "echo 'a,' b",
			"npm run deploy:* --prod", "rake 'db:*' --trace", "git push:*", "make test $", "'/opt/my tool'", "time make",
		},
		store.Tools: {"mcp__my db", "{Read,Write}", "*", "Read(my notes/*.md)", "Edit(a(1).txt)", "WebFetch(domain:*)", "WebFetch(domain:*.example.com)"},
	} {
		for _, rule := range rules {
			assert.NoError(t, store.ValidateRule(group, permission.Deny, rule), rule)
		}
	}
}
