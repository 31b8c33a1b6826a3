package toolrule

import (
	"strings"

	"github.com/permission/permission/internal/fspath"
	"github.com/permission/permission/internal/glob"
	"github.com/permission/permission/internal/ruletext"
	"github.com/permission/permission/internal/trie"
)

// A domainIndex contains domain rules, keyed by the reversed text after their last *.
type domainIndex struct {
	root  trie.Node
	rules []domainRule
}

type domainRule struct {
	ruletext.Restriction
	pattern string
}

func formatDomainRule(host string) string {
	return "WebFetch(" + domainPrefix + bracketIPv6(host) + ")"
}

func bracketIPv6(host string) string {
	if strings.Contains(host, ":") {
		return "[" + host + "]"
	}
	return host
}

// parseDomain returns the normalized host pattern in the argument of a WebFetch rule.
func parseDomain(argument string) (string, *ruletext.SyntaxError) {
	written, hasPrefix := strings.CutPrefix(strings.ToLower(argument), domainPrefix)
	written = strings.TrimSpace(written)
	host := parseHost(written, true)
	isBareHost := host != "" && cutPort(written) == strings.Trim(written, "[]") && !strings.ContainsAny(written, `/\@?#, `)
	switch {
	case hasPrefix && isBareHost:
		return host, nil
	case host == "" || strings.ContainsAny(host, ", "):
		return "", &ruletext.SyntaxError{Cause: "it does not name one host", Fix: "write " + formatDomainRule("example.com")}
	}
	return "", &ruletext.SyntaxError{
		Cause: "its argument is not domain: and a host without a scheme, port or path",
		Fix:   "write " + formatDomainRule(host),
	}
}

func (x *domainIndex) add(rule ruletext.Restriction, argument string) *ruletext.SyntaxError {
	pattern, err := parseDomain(argument)
	if err != nil {
		return err
	}
	_, suffix := glob.SplitEnds(pattern, "*")
	x.root.Insert(trie.Reverse(suffix), len(x.rules))
	x.rules = append(x.rules, domainRule{rule, pattern})
	return nil
}

// find returns the highest-ranking rule that matches host, in which an unknown part is ordinary text.
func (x *domainIndex) find(host string) ruletext.Restriction {
	var best ruletext.Restriction
	if host == "" {
		return best
	}
	var buffer [8]int32
	_, candidates := x.root.Start().FollowReversed(host, nil, append(buffer[:0], x.root.Values()...))
	for _, i := range candidates {
		if rule := &x.rules[i]; rule.Outranks(best) && rule.matches(host) {
			best = rule.Restriction
		}
	}
	return best
}

// matches reports whether host matches r. A leading * spans any labels. Any other stays within
// one, so that example.* does not match example.com.attacker.test.
func (r *domainRule) matches(host string) bool {
	pattern := r.pattern
	for {
		patternStart, hostStart := strings.LastIndexByte(pattern, '.')+1, strings.LastIndexByte(host, '.')+1
		if patternStart == 0 || hostStart == 0 {
			return patternStart == 0 && (hostStart == 0 || pattern == "*") && glob.MatchStars(pattern, host)
		}
		if !glob.MatchStars(pattern[patternStart:], host[hostStart:]) {
			return false
		}
		pattern, host = pattern[:patternStart-1], host[:hostStart-1]
	}
}

// findPossible returns a rule that host, which has an unknown part, plausibly matches.
func (x *domainIndex) findPossible(host string) ruletext.Restriction {
	prefix, suffix := glob.SplitEnds(host, fspath.UnknownPart)
	best := x.find(prefix) // "example.com$path"
	if strings.Contains(strings.TrimPrefix(suffix, "."), ".") {
		cursor, _ := x.root.Start().FollowReversed(suffix, nil, nil) // "$region.example.com"
		cursor.Node().VisitUntil(func(indexes []int32) bool {
			for _, i := range indexes {
				if rule := &x.rules[i]; rule.Outranks(best) {
					best = rule.Restriction
				}
			}
			return true
		})
	}
	best.IsPossible = best.Text != ""
	return best
}
