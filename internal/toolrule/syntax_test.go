package toolrule

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/permission/permission/internal/fspath"
)

func TestInvalidRulesAreRefused(t *testing.T) {
	for text, expected := range map[string]string{
		" ":                             "blank",
		"Bash(git push)":                "take an argument",
		"Read(.env":                     "unclosed parenthesis",
		"a[":                            "valid glob",
		"{a}{b}{c}{d}{e}":               "more than four",
		"Read()":                        "empty",
		"Read(!a)":                      "negated",
		"Edit(a[)":                      "unclosed [",
		"Read(“a”)":                     "typographic",
		"WebFetch(example.com)":         "WebFetch(domain:example.com)",
		"WebFetch(domain:https://a.b/)": "WebFetch(domain:a.b)",
		"WebFetch(domain:a.b:8080)":     "WebFetch(domain:a.b)",
		"WebFetch(domain:a.b, c.d)":     "one host",
		"WebFetch(domain:)":             "one host",
	} {
		var restrictions Restrictions
		err := restrictions.Add(text, true)
		require.NotNil(t, err, text)
		assert.Contains(t, err.Cause+" "+err.Fix, expected, text)
		assert.Equal(t, err, new(AllowRules).Add(text), text)
		assert.True(t, restrictions.IsEmpty() && !restrictions.HasDenyRules(), text)
	}
}

func TestCanonicalize(t *testing.T) {
	for first, second := range map[string]string{
		"mcp__x": "mcp__x__**", "Write(./src/)": "Edit(src/**)", "Read(.env)": "Read(**/.env)", "Read(//a)": "Read(/a)",
		"Read($HOME/a)": "Read(~/a)", "Edit(*)": "Edit(**)", "WebFetch(domain:A.b.)": "WebFetch(domain: a.b)",
	} {
		assert.Equal(t, Canonicalize(first), Canonicalize(second))
		assert.Equal(t, Canonicalize(first), Canonicalize(Canonicalize(first)))
	}
	assert.NotEqual(t, Canonicalize("Read(.env)"), Canonicalize("Read(./.env)"))
	assert.NotEqual(t, Canonicalize("Read(a)"), Canonicalize("Edit(a)"))
}

func TestExampleMatchesItsRule(t *testing.T) {
	for _, text := range []string{
		"Read", "mcp__x", `a\*`, "Read(*.pem)", "Read(**)", "Edit(a/**/b/)", "Read(~/.ssh/*)", "Read(../x)", `Read(C:\a/**)`,
		"WebFetch(domain:*.a.b)", "WebFetch(domain:[::1])",
	} {
		example, hasExample := ExampleOf(text)
		require.True(t, hasExample, text)
		rules := buildDenyRules(t, text)
		access := fspath.Access{Path: fspath.Parse(workspace, example)}
		if ParseKind(text) == EditPath {
			access.Operation = fspath.Write
		}
		found := rules.FindName(example, "").Text + rules.FindURL(example).Text + rules.FindAccess(&access, base, nil).Text
		assert.Equal(t, text, found, example)
	}
	for _, text := range []string{"a?", "{a,b}", "Read([ab])", "Read()"} {
		_, hasExample := ExampleOf(text)
		assert.False(t, hasExample, text)
	}
}

func TestSuggestPathRules(t *testing.T) {
	for _, row := range []struct{ name, exact, directory string }{
		{"docs/a.md", "Edit(docs/a.md)", "Edit(docs/**)"},
		{"a.md", "Edit(./a.md)", "Edit(./**)"},
		{"app/[id]/*", `Edit(app/\[id\]/\*)`, `Edit(app/\[id\]/**)`},
		{"./~/a", "Edit(./~/a)", "Edit(./~/**)"},
		{"~/notes/a.md", "Edit(~/notes/a.md)", "Edit(~/notes/**)"},
		{"~/a.md", "Edit(~/a.md)", ""},
		{"/etc/hosts", "Edit(/etc/hosts)", ""},
		{"docs/a\n", "", "Edit(docs/**)"},
		{"docs/a ", "", "Edit(docs/**)"},
		{"~", "", ""},
		{"/", "", ""},
		{"docs/\x00", "", ""},
	} {
		access := fspath.Access{Path: fspath.Parse(workspace, row.name), Operation: fspath.Write}
		exact, directory := SuggestPathRules(&access, base.Path)
		assert.Equal(t, []string{row.exact, row.directory}, []string{exact, directory})
		for _, rule := range []string{exact, directory} {
			if rule != "" {
				assert.Equal(t, rule, buildAllowRules(t, rule).FindAccess(&access, base, nil))
			}
		}
	}
}
