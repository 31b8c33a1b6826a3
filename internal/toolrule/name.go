package toolrule

import (
	"strings"

	"github.com/permission/permission/internal/glob"
	"github.com/permission/permission/internal/ruletext"
	"github.com/permission/permission/internal/trie"
)

const (
	// MCPPrefix starts the name of every tool that an MCP server provides: mcp__SERVER__TOOL.
	MCPPrefix = "mcp__"

	serverEnd      = "__"
	nameWildcards  = `*?[{\`
	maxBraceGroups = 4 // each multiplies the work of matching
)

// nameFolding is how deny and ask rules compare names. Hosts rewrite "-" and "." to "_".
var nameFolding = glob.NewLowerCaseMap("-.", '_')

// IsMCP reports whether an MCP server provides the tool. server is the request's Server.
func IsMCP(tool, server string) bool {
	return server != "" || len(tool) >= len(MCPPrefix) && strings.EqualFold(tool[:len(MCPPrefix)], MCPPrefix)
}

// QualifyName returns mcp__SERVER__TOOL if server is set and tool is a bare name. Otherwise it returns tool.
func QualifyName(tool, server string) string {
	if server == "" || strings.HasPrefix(tool, MCPPrefix) {
		return tool
	}
	return MCPPrefix + server + serverEnd + tool
}

// hasServerPrefix reports whether name starts with mcp__SERVER__. Hosts rewrite the server's name in a tool's.
func hasServerPrefix(name, server string) bool {
	name, isMCP := strings.CutPrefix(name, MCPPrefix)
	return isMCP && len(name) >= len(server) && nameFolding.IsEqual(name[:len(server)], server) &&
		strings.HasPrefix(name[len(server):], serverEnd)
}

// canonicalizeName returns the glob that a name rule stands for: mcp__x is mcp__x__*, and ** is *.
func canonicalizeName(text string) string {
	if IsMCP(text, "") && !strings.Contains(text[len(MCPPrefix):], serverEnd) && !strings.HasSuffix(text, "*") {
		return text + serverEnd + "*"
	}
	for strings.Contains(text, "**") && !strings.Contains(text, `\*`) {
		text = strings.ReplaceAll(text, "**", "*")
	}
	return text
}

func checkName(pattern string) *ruletext.SyntaxError {
	switch {
	case strings.Contains(pattern, "(") && strings.HasSuffix(pattern, ")"):
		return &ruletext.SyntaxError{
			Cause: "only Read, Edit, Write and WebFetch take an argument in a tool rule",
			Fix:   "keep only the name, or write a command rule",
		}
	case ParseKind(pattern+")") != Name:
		return &ruletext.SyntaxError{Cause: "it has an unclosed parenthesis", Fix: "end it with )"}
	case !glob.IsValid(pattern):
		return &ruletext.SyntaxError{Cause: "it is not a valid glob", Fix: `close each [ and {, or put a \ in front of it`}
	case strings.Count(pattern, "{") > maxBraceGroups:
		return &ruletext.SyntaxError{Cause: "it has more than four {…} groups", Fix: "split it into several rules"}
	}
	return nil
}

// A nameIndex contains name rules, keyed by the text before their first wildcard.
type nameIndex struct {
	root  trie.Node
	rules []nameRule
}

type nameRule struct {
	ruletext.Restriction
	key       string
	rest      string // the glob after key; it is empty for an exact name
	isComplex bool   // rest has a wildcard other than *
}

// add adds a rule whose glob is pattern. mapping is nil for allow rules, and nameFolding for the others.
func (x *nameIndex) add(rule ruletext.Restriction, pattern string, mapping *glob.ByteMap) *ruletext.SyntaxError {
	if err := checkName(pattern); err != nil {
		return err
	}
	pattern = canonicalizeName(pattern)
	if mapping != nil {
		pattern = glob.Fold(pattern)
	}
	key, _ := glob.SplitEnds(pattern, nameWildcards)
	rest := pattern[len(key):]
	x.root.Insert(mapping.Apply(key), len(x.rules))
	x.rules = append(x.rules, nameRule{rule, key, rest, strings.ContainsAny(rest, nameWildcards[1:])})
	return nil
}

// find returns the highest-ranking rule that matches name. If server is set, a rule for another server does not match.
func (x *nameIndex) find(name, server string, mapping *glob.ByteMap) ruletext.Restriction {
	if mapping != nil {
		name = glob.FoldNonASCII(name)
	}
	var buffer [8]int32
	_, candidates := x.root.Start().FollowMapped(name, (*[256]byte)(mapping), append(buffer[:0], x.root.Values()...))
	var best ruletext.Restriction
	for _, i := range candidates {
		rule := &x.rules[i]
		if rule.Outranks(best) && !rule.isForOtherServer(server) && rule.matchesRest(name[len(rule.key):], mapping) {
			best = rule.Restriction
		}
	}
	return best
}

// findQualified is find for the name mcp__SERVER__TOOL. It builds that name only if a rule may match it.
func (x *nameIndex) findQualified(tool, server, requiredServer string, mapping *glob.ByteMap) ruletext.Restriction {
	var buffer [8]int32
	cursor, candidates := x.root.Start().Follow(MCPPrefix, append(buffer[:0], x.root.Values()...))
	if !cursor.IsValid() && len(candidates) == 0 {
		return ruletext.Restriction{}
	}
	return x.find(MCPPrefix+server+serverEnd+tool, requiredServer, mapping)
}

func (r *nameRule) matchesRest(rest string, mapping *glob.ByteMap) bool {
	switch {
	case !r.isComplex:
		return glob.MatchStarsMapped(r.rest, rest, mapping)
	case mapping == nil:
		return glob.Match(r.rest, rest)
	}
	// Mapping "-" turns a range such as [a-z] into a list, so the unmapped glob is tried too.
	return glob.Match(r.rest, glob.Fold(rest)) || glob.Match(r.rest, mapping.Apply(rest)) ||
		glob.Match(mapping.Apply(r.rest), mapping.Apply(rest))
}

// isForOtherServer reports whether r names a server other than server, which may be empty.
// A tool's name alone is ambiguous: mcp__ci__prod__deploy may belong to ci or to ci__prod.
func (r *nameRule) isForOtherServer(server string) bool {
	named, isMCP := strings.CutPrefix(r.key, MCPPrefix)
	if server == "" || !isMCP || !strings.Contains(named, serverEnd) {
		return false
	}
	if whole, isWholeServer := strings.CutSuffix(named, serverEnd); isWholeServer && r.rest == "*" {
		return !nameFolding.IsEqual(whole, server)
	}
	return !hasServerPrefix(r.key, server)
}
