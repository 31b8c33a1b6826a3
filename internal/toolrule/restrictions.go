package toolrule

import (
	"strings"

	"github.com/permission/permission/internal/budget"
	"github.com/permission/permission/internal/fspath"
	"github.com/permission/permission/internal/pathpattern"
	"github.com/permission/permission/internal/ruletext"
)

// Restrictions contains deny and ask rules. The zero value contains none.
type Restrictions struct {
	names        nameIndex
	reads, edits pathpattern.Index[rankedRule]
	domains      domainIndex
	hasDenyRules bool
}

// A rankedRule is a rule as the value of a path index, which keeps the one that ranks highest.
type rankedRule ruletext.Restriction

// Merge returns whichever of r and other ranks higher.
func (r rankedRule) Merge(other rankedRule) rankedRule {
	return rankedRule(selectHigher(ruletext.Restriction(r), ruletext.Restriction(other)))
}

func selectHigher(a, b ruletext.Restriction) ruletext.Restriction {
	if b.Outranks(a) {
		return b
	}
	return a
}

// Add adds a deny rule if denies is set, and otherwise an ask rule.
func (r *Restrictions) Add(text string, denies bool) *ruletext.SyntaxError {
	err := checkRule(text)
	if err != nil {
		return err
	}
	rule := ruletext.Restriction{Text: text, Denies: denies}
	switch kind, argument := splitRule(text); kind {
	case Name:
		err = r.names.add(rule, argument, nameFolding)
	case ReadPath:
		err = addPathRestriction(&r.reads, rule, argument)
	case EditPath:
		err = addPathRestriction(&r.edits, rule, argument)
	case Domain:
		err = r.domains.add(rule, argument)
	}
	if err == nil && denies {
		r.hasDenyRules = true
	}
	return err
}

func addPathRestriction(index *pathpattern.Index[rankedRule], rule ruletext.Restriction, argument string) *ruletext.SyntaxError {
	pattern, err := parsePath(argument)
	if err != nil {
		return err
	}
	index.IgnoresCase = true
	if pattern.IsName {
		pattern.Start = pathpattern.Anywhere
		index.Add(pattern, rankedRule(rule))
		return nil
	}
	pattern.MatchesAncestors = true
	index.Add(pattern, rankedRule(rule))
	if endsInLiteral(&pattern) { // "$dir/key.pem" plausibly matches certs/key.pem
		last := pattern.Segments[len(pattern.Segments)-1:]
		index.Add(pathpattern.Pattern{Start: pathpattern.InUnknown, Segments: last, MatchesDescendants: true}, rankedRule(rule))
	}
	return nil
}

// IsEmpty reports whether there are no rules.
func (r *Restrictions) IsEmpty() bool {
	return len(r.names.rules) == 0 && !r.HasPathRules() && !r.HasDomainRules()
}

// HasDenyRules reports whether there is a deny rule of any kind.
func (r *Restrictions) HasDenyRules() bool { return r.hasDenyRules }

// HasNameRules reports whether there is a rule for the name of a tool.
func (r *Restrictions) HasNameRules() bool { return len(r.names.rules) > 0 }

// HasPathRules reports whether there is a Read or Edit rule.
func (r *Restrictions) HasPathRules() bool { return !r.reads.IsEmpty() || !r.edits.IsEmpty() }

// HasDomainRules reports whether there is a WebFetch(domain:…) rule.
func (r *Restrictions) HasDomainRules() bool { return len(r.domains.rules) > 0 }

// FindName returns the highest-ranking rule that matches the tool, with or without its server's prefix.
func (r *Restrictions) FindName(tool, server string) ruletext.Restriction {
	if len(r.names.rules) == 0 {
		return ruletext.Restriction{}
	}
	best := r.names.find(tool, "", nameFolding)
	if server == "" || hasServerPrefix(tool, server) {
		return best
	}
	// The host left the server out of the name, or rewrote it beyond recognition.
	bareName := strings.TrimPrefix(tool, MCPPrefix)
	best = selectHigher(best, r.names.findQualified(bareName, server, "", nameFolding))
	if _, rest, hasServer := strings.Cut(bareName, serverEnd); hasServer && bareName != tool {
		best = selectHigher(best, r.names.findQualified(rest, server, "", nameFolding))
	}
	return best
}

// FindAccess returns the highest-ranking path rule that matches a, which must be normalized.
// base is the directory of relative patterns, and may be empty.
func (r *Restrictions) FindAccess(a *fspath.Access, base *fspath.AliasedPath, b *budget.Budget) ruletext.Restriction {
	if !r.HasPathRules() || a.Path.IsStream() {
		return ruletext.Restriction{}
	}
	query := pathpattern.Query{Path: a.Path, Base: base, IsGlob: a.IsLikelyGlob(), IncludesAncestors: affectsDescendants(a), Budget: b}
	var certain, possible rankedRule
	if !a.Operation.IsWrite() {
		result := r.reads.Find(&query)
		certain, possible = result.Certain, result.Possible
	}
	if !a.Operation.IsRead() {
		result := r.edits.Find(&query)
		certain, possible = certain.Merge(result.Certain), possible.Merge(result.Possible)
	}
	if certain.Text != "" && !a.IsPossible && a.Operation != fspath.Unknown {
		return ruletext.Restriction(certain)
	}
	possible = possible.Merge(certain)
	possible.IsPossible = possible.Text != ""
	return ruletext.Restriction(possible)
}

// affectsDescendants reports whether a counts as an access to the files beneath its path. A recursive search does not.
func affectsDescendants(a *fspath.Access) bool {
	switch a.Operation {
	case fspath.ReadTree, fspath.Delete:
		return true
	case fspath.Search:
		return false
	default:
		return a.MayBeAnyDescendant
	}
}

// FindURL returns the highest-ranking domain rule that matches the host of address, which need not have a scheme.
func (r *Restrictions) FindURL(address string) ruletext.Restriction {
	if !r.HasDomainRules() {
		return ruletext.Restriction{}
	}
	host := parseHost(address, true)
	best := r.domains.find(host)
	if strings.Contains(address, `\`) {
		best = selectHigher(best, r.domains.find(parseHost(address, false)))
	}
	if best.Text == "" && strings.Contains(host, fspath.UnknownPart) {
		return r.domains.findPossible(host)
	}
	return best
}
