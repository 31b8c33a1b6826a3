package toolrule

import (
	"slices"
	"strings"

	"github.com/permission/permission/internal/budget"
	"github.com/permission/permission/internal/fspath"
	"github.com/permission/permission/internal/glob"
	"github.com/permission/permission/internal/pathpattern"
	"github.com/permission/permission/internal/protected"
	"github.com/permission/permission/internal/ruletext"
)

// AllowRules contains allow rules. They match only what is certain, in the same letter case. The zero value contains none.
type AllowRules struct {
	names        nameIndex
	reads, edits allowedPaths
	domains      domainIndex
}

// allowedPaths contains the path rules of one kind.
type allowedPaths struct {
	all    pathpattern.Index[rankedRule]
	named  pathpattern.Index[rankedRule] // the rules that have no wildcard or start inside a protected path
	system pathpattern.Index[rankedRule] // the rules that start in a system directory, which cover nothing more specific
}

// Add adds an allow rule.
func (r *AllowRules) Add(text string) *ruletext.SyntaxError {
	if err := checkRule(text); err != nil {
		return err
	}
	rule := ruletext.Restriction{Text: text}
	switch kind, argument := splitRule(text); kind {
	case ReadPath:
		return r.reads.add(rule, argument, fspath.Read)
	case EditPath:
		return r.edits.add(rule, argument, fspath.Write)
	case Domain:
		return r.domains.add(rule, argument)
	default:
		return r.names.add(rule, argument, nil)
	}
}

func (p *allowedPaths) add(rule ruletext.Restriction, argument string, operation fspath.Operation) *ruletext.SyntaxError {
	pattern, err := parsePath(argument)
	if err != nil {
		return err
	}
	protection := classifyLiteralPrefix(&pattern, operation)
	isLiteral := pattern.CountLiteralSegments() == len(pattern.Segments) && !pattern.IsDirectory && len(pattern.Segments) > 0
	if pattern.IsName && len(pattern.Segments) > 0 {
		pattern.Segments = append([]string{pathpattern.Globstar}, pattern.Segments...)
	}
	p.all.Add(pattern, rankedRule(rule))
	if protection == protected.InSystemDirectory {
		p.system.Add(pattern, rankedRule(rule))
	}
	if isLiteral || protection == protected.ProtectedByName {
		pattern.MatchesDescendants = protection == protected.ProtectedByName
		p.named.Add(pattern, rankedRule(rule))
	}
	return nil
}

// classifyLiteralPrefix returns the protection of the path that the segments of pattern before its first wildcard name.
func classifyLiteralPrefix(pattern *pathpattern.Pattern, operation fspath.Operation) protected.Protection {
	prefix := *pattern
	prefix.IsName = false
	prefix.Segments = pattern.Segments[:pattern.CountLiteralSegments()]
	name, _ := glob.Unescape(prefix.String())
	return protected.Classify(&fspath.Access{Path: fspath.Parse("", name), Operation: operation})
}

// FindName returns the preferred rule that allows the tool, or "".
func (r *AllowRules) FindName(tool, server string) string {
	if len(r.names.rules) == 0 {
		return ""
	}
	if server != "" && !strings.HasPrefix(tool, MCPPrefix) {
		return r.names.findQualified(tool, server, server, nil).Text
	}
	return r.names.find(tool, server, nil).Text
}

// FindAccess returns the preferred path rule that allows a, which must be normalized, or "".
// base is the directory of relative patterns, and may be empty.
func (r *AllowRules) FindAccess(a *fspath.Access, base *fspath.AliasedPath, b *budget.Budget) string {
	return findAllowed(&r.selectPaths(a).all, a, base, b)
}

// FindAccessNamed is FindAccess for a protected or secret path. A rule covers one only if it names
// the path without a wildcard, or starts inside the protected directory.
func (r *AllowRules) FindAccessNamed(a *fspath.Access, base *fspath.AliasedPath, b *budget.Budget) string {
	paths := r.selectPaths(a)
	rule := findAllowed(&paths.named, a, base, b)
	if rule == "" && !paths.system.IsEmpty() && protected.Classify(a) == protected.InSystemDirectory {
		return findAllowed(&paths.system, a, base, b)
	}
	return rule
}

// selectPaths returns the rules for the operation of a. An unknown operation raises only the dangers of a read.
func (r *AllowRules) selectPaths(a *fspath.Access) *allowedPaths {
	if a.Operation.IsWrite() {
		return &r.edits
	}
	return &r.reads
}

func findAllowed(index *pathpattern.Index[rankedRule], a *fspath.Access, base *fspath.AliasedPath, b *budget.Budget) string {
	if index.IsEmpty() || mayEscape(a) {
		return ""
	}
	return index.Find(&pathpattern.Query{Path: a.Path, Base: base, IsGlob: a.IsGlob, Budget: b}).Certain.Text
}

// mayEscape reports whether a part of the path of a could turn out to be "..".
func mayEscape(a *fspath.Access) bool {
	return a.Path.HasUnknown() || a.IsGlob && slices.ContainsFunc(a.Path.Segments(), func(segment string) bool {
		return strings.HasPrefix(segment, ".") && glob.MatchShell(segment, "..")
	})
}

// FindURL returns the preferred domain rule that allows address, or "". It allows no address whose host is ambiguous.
func (r *AllowRules) FindURL(address string) string {
	if len(r.domains.rules) == 0 {
		return ""
	}
	return r.domains.find(parseUnambiguousHost(address)).Text
}

// parseUnambiguousHost returns the host of address, or "" if address is partly unknown or clients disagree about its host.
func parseUnambiguousHost(address string) string {
	host := parseHost(address, true)
	isAmbiguous := strings.Contains(address, `\`) && parseHost(address, false) != host
	if isAmbiguous || strings.Contains(address, fspath.UnknownPart) || strings.ContainsAny(host, fspath.UnknownPart+`*/\?#@, {}()`) {
		return ""
	}
	return host
}
