package store

import (
	"path"
	"strings"

	"github.com/permission/permission"
	"github.com/permission/permission/internal/shell"
	"github.com/permission/permission/internal/toolrule"
)

// placeholder is an argument, directory or tool name that no real rule mentions.
const placeholder = "zq1qz"

// findShadowingRule returns the decision of the deny or ask rule on board that
// matches everything that the rule text does. It lets the evaluator compare the
// two rules, on requests that are as general as text.
func (s *Snapshot) findShadowingRule(board string, group Group, text string, level permission.Level, env permission.Env) (leastStrict permission.Decision, found bool) {
	requests := group.buildExampleRequests(text, level)
	for _, req := range requests {
		decision := permission.Evaluate(req, s.global, s.boards[board], env)
		if decision.Source != permission.SourceDenyList && decision.Source != permission.SourceAskList {
			return decision, false
		}
		if decision.Level >= leastStrict.Level {
			leastStrict = decision
		}
	}
	return leastStrict, len(requests) > 0
}

// buildExampleRequests returns requests that the rule text matches, such that
// a rule that matches all of them is at least as general as text.
func (g Group) buildExampleRequests(text string, level permission.Level) []permission.Request {
	if g == Tools {
		return buildToolExamples(text)
	}
	parsed := parseCommandRule(text, level)
	if parsed.words == nil {
		return nil
	}
	command := strings.ReplaceAll(shell.QuoteWords(parsed.words), "*", placeholder)
	requests := []permission.Request{{Command: command}}
	if !parsed.isExact {
		requests = append(requests, permission.Request{Command: command + " " + placeholder})
	}
	if parsed.endsInColonGlob {
		requests = append(requests, permission.Request{Command: command + ":" + placeholder})
	}
	return requests
}

func buildToolExamples(text string) []permission.Request {
	kind := toolrule.ParseKind(text)
	example, exists := toolrule.ExampleOf(text)
	switch {
	case !exists:
		return nil
	case kind == toolrule.Name:
		return []permission.Request{{Tool: example}}
	case kind == toolrule.Domain:
		return []permission.Request{{Tool: placeholder, URL: example}}
	}
	requests := []permission.Request{buildFileRequest(kind, example)}
	matchesAtAnyDepth := !strings.Contains(text, "/") || strings.Contains(text, "(**/")
	if matchesAtAnyDepth {
		requests = append(requests, buildFileRequest(kind, path.Join(placeholder, example)))
	}
	return requests
}

func buildFileRequest(kind toolrule.Kind, file string) permission.Request {
	req := permission.Request{Tool: placeholder, Dir: "/" + placeholder + "/" + placeholder}
	if kind == toolrule.ReadPath {
		req.Reads = []string{file}
	} else {
		req.Writes = []string{file}
	}
	return req
}
