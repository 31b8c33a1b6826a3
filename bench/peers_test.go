package bench

import (
	"fmt"
	"strings"
	"testing"

	"github.com/cedar-policy/cedar-go"
	"mvdan.cc/sh/v3/syntax"

	"github.com/permission/permission"
)

// newCedarGate returns a gate with one `like "prefix*"` policy for each rule.
func newCedarGate(b *testing.B, rules permission.Rules) func(string) {
	b.Helper()
	var source strings.Builder
	for effect, lists := range map[string][][]string{"permit": {rules.Allow}, "forbid": {rules.Ask, rules.Deny}} {
		for _, list := range lists {
			for _, rule := range list {
				fmt.Fprintf(&source, "%s (principal, action, resource) when { context.text like %q };\n", effect, strings.TrimSuffix(rule, "*")+"*")
			}
		}
	}
	policies, err := cedar.NewPolicySetFromBytes("rules.cedar", []byte(source.String()))
	if err != nil {
		b.Fatal(err)
	}
	req := cedar.Request{Principal: cedar.NewEntityUID("Agent", "a"), Action: cedar.NewEntityUID("Action", "run"), Resource: cedar.NewEntityUID("Host", "h")}
	entities := cedar.EntityMap{}
	return func(text string) {
		req.Context = cedar.NewRecord(cedar.RecordMap{"text": cedar.String(text)})
		cedar.Authorize(policies, entities, req)
	}
}

func BenchmarkCommand(b *testing.B) {
	requests := readShellRequests(b)
	for _, ruleCount := range []int{100, 100_000} {
		runOnEach(b, fmt.Sprint("permission-", ruleCount, "-rules"), requests, newEvaluate(compile(b, generateSettings(ruleCount)), permission.Env{}))
	}
	parser, reader := syntax.NewParser(), new(strings.Reader)
	runOnEach(b, "bare-parse", requests, func(req *permission.Request) {
		reader.Reset(req.Command)
		_, _ = parser.Parse(reader, "") // some cases are syntax errors on purpose
	})
	authorize := newCedarGate(b, generateCommandRules(100))
	runOnEach(b, "cedar-100-rules", requests, func(req *permission.Request) { authorize(req.Command) })
}

func BenchmarkToolName(b *testing.B) {
	for _, ruleCount := range []int{100, 100_000} {
		lists := compile(b, permission.Settings{Tools: generateNameRules(ruleCount)})
		runOnEach(b, fmt.Sprint("permission-", ruleCount, "-rules"), nameRequests, newEvaluate(lists, permission.Env{}))
	}
	authorize := newCedarGate(b, generateNameRules(10))
	runOnEach(b, "cedar-10-rules", nameRequests, func(req *permission.Request) { authorize(req.Tool) })
}

func BenchmarkToolPath(b *testing.B) {
	requests := readPathRequests(b)
	for _, ruleCount := range []int{100, 100_000} {
		runOnEach(b, fmt.Sprint("permission-", ruleCount, "-rules"), requests, newEvaluate(compile(b, generateSettings(ruleCount)), permission.Env{}))
	}
	authorize := newCedarGate(b, generatePathRules(10))
	runOnEach(b, "cedar-10-rules", requests, func(req *permission.Request) {
		for _, paths := range [...][]string{req.Reads, req.Writes} {
			for _, path := range paths {
				authorize(path)
			}
		}
	})
}
