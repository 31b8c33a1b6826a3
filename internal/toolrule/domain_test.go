package toolrule

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/permission/permission/internal/ruletext"
)

// describeMatch returns "certain", "possible" or "none".
func describeMatch(found ruletext.Restriction) string {
	switch {
	case found.Text == "":
		return "none"
	case found.IsPossible:
		return "possible"
	}
	return "certain"
}

func TestFindURL(t *testing.T) {
	for _, row := range []struct {
		host, address, denies string
		allows                bool
	}{
		{"example.com", "https://example.com/a", "certain", true},
		{"example.com", "example.com:8080?q=http://other.test", "certain", true},
		{"example.com", "HTTPS://user:p@ss@EXAMPLE.com.:443#x", "certain", true},
		{"example.com", "git@example.com:owner/repo", "certain", true},
		{"example.com", "https:example.com", "certain", true},
		{"example.com", " ht\ttps://exam\nple.com", "certain", true},
		{"example.com", "https://%65xample.com", "certain", true},
		{"example.com", "https://ｅxample。com", "certain", true},
		{"example.com", "https://example.com/\x00", "certain", false},
		{"example.com", `https://example.com\@other.test`, "certain", false},
		{"example.com", `https://other.test\@example.com`, "certain", false},
		{"example.com", "https://example.com@other.test", "none", false},
		{"example.com", "https://other.test/example.com", "none", false},
		{"example.com", "https://example.com.other.test", "none", false},
		{"example.com", "https://www.example.com", "none", false},
		{"example.com", "https://myexample.com", "none", false},
		{"example.com", "file://example.com/etc/hosts", "none", false},
		{"example.com", "https://example.com\x00", "possible", false},
		{"example.com", "\x00://example.com/a", "certain", false},
		{"example.com", "\x00", "none", false},
		{"example.com", "https://\x00.com", "none", false},
		{"eu.example.com", "https://\x00.example.com", "possible", false},
		{"*.example.com", "https://a.b.example.com", "certain", true},
		{"*.example.com", "https://\x00.example.com", "certain", false},
		{"*.example.com", "https://example.com", "none", false},
		{"example.*", "https://example.org", "certain", true},
		{"example.*", "https://example.other.test", "none", false},
		{"*", "https://a.b", "certain", true},
		{"*", "file:///etc/hosts", "none", false},
		{"bücher.test", "https://xn--bcher-kva.test", "certain", true},
		{"192.0.2.1", "http://0xc0.0.513", "certain", true},
		{"192.0.2.1", "http://3221225985", "certain", true},
		{"192.0.2.1", "http://[::ffff:192.0.2.1]:80", "certain", true},
		{"[2001:db8::1]", "http://[2001:DB8:0::1]/", "certain", true},
	} {
		rule := "WebFetch(domain:" + row.host + ")"
		assert.Equal(t, row.denies, describeMatch(buildDenyRules(t, rule).FindURL(row.address)), "deny %+v", row)
		assert.Equal(t, row.allows, buildAllowRules(t, rule).FindURL(row.address) != "", "allow %+v", row)
	}
}

func TestSuggestDomainRule(t *testing.T) {
	for address, expected := range map[string]string{
		"https://Docs.example.org:8443/a": "WebFetch(domain:docs.example.org)",
		"http://[2001:db8::1]/":           "WebFetch(domain:[2001:db8::1])",
		"https://*/":                      "",
		"https://\x00/":                   "",
		"file:///etc/hosts":               "",
	} {
		assert.Equal(t, expected, SuggestDomainRule(address), address)
	}
}
