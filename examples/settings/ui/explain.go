package ui

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/permission/permission"
	"github.com/permission/permission/store"
)

// An explainInput is the content of the Explain form.
type explainInput struct {
	Text string
	Kind string // the Name of a requestKind; any other value selects kindCommand or kindTool by Text
}

// A requestKind is a way to interpret explainInput.Text.
type requestKind struct {
	Name       string
	Label      string
	newRequest func(text string) permission.Request
}

var (
	kindCommand = requestKind{"command", "Shell command", func(text string) permission.Request {
		return permission.Request{Command: text}
	}}
	kindTool = requestKind{"tool", "Tool name", func(text string) permission.Request {
		return permission.Request{Tool: strings.TrimSpace(text)}
	}}
	requestKinds = []requestKind{
		kindCommand,
		kindTool,
		{"read", "File read by the Read tool", func(text string) permission.Request {
			return permission.Request{Tool: "Read", Reads: []string{strings.TrimSpace(text)}}
		}},
		{"edit", "File written by the Edit tool", func(text string) permission.Request {
			return permission.Request{Tool: "Edit", Writes: []string{strings.TrimSpace(text)}}
		}},
		{"fetch", "URL fetched by WebFetch", func(text string) permission.Request {
			return permission.Request{Tool: "WebFetch", URL: strings.TrimSpace(text)}
		}},
	}
)

// An explainSection is the data of the "explain" template.
type explainSection struct {
	explainInput
	Kinds  []requestKind
	Policy permission.Policy
	Result *explanation // nil if Text is blank
}

type explanation struct {
	permission.Decision
	Kind  requestKind
	Steps []permission.Step
}

func newExplainSection(d *draft, preview *store.Snapshot, env permission.Env) explainSection {
	section := explainSection{explainInput: d.explain, Kinds: requestKinds, Policy: env.Policy()}
	text := d.explain.Text
	if strings.TrimSpace(text) == "" {
		return section
	}
	kind := kindCommand
	if index := slices.IndexFunc(requestKinds, func(k requestKind) bool { return k.Name == d.explain.Kind }); index >= 0 {
		kind = requestKinds[index]
	} else if isToolName(text, preview.Evaluate(kindTool.newRequest(text), d.board, env)) {
		kind = kindTool
	}
	request := kind.newRequest(text)
	section.Result = &explanation{
		Decision: preview.Evaluate(request, d.board, env),
		Kind:     kind,
		Steps:    preview.Explain(request, d.board, env),
	}
	return section
}

// isToolName reports whether text is more likely a tool's name than a shell command.
// toolDecision is the decision for a tool with that name.
func isToolName(text string, toolDecision permission.Decision) bool {
	name := strings.TrimSpace(text)
	if strings.ContainsFunc(name, func(r rune) bool { return !isToolNameRune(r) }) {
		return false
	}
	firstRune, _ := utf8.DecodeRuneInString(name)
	matchesToolRule := toolDecision.Rule != "" && toolDecision.Rule != "*"
	return strings.HasPrefix(name, "mcp__") || unicode.IsUpper(firstRune) || matchesToolRule
}

func isToolNameRune(r rune) bool {
	return unicode.IsLetter(r) || unicode.IsDigit(r) || strings.ContainsRune("_-.:*", r)
}
