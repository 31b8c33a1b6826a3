package bench

import (
	"flag"
	"fmt"
	"slices"
	"testing"

	"github.com/permission/permission"
	"github.com/permission/permission/internal/casefile"
)

var caseFile = flag.String("cases", "../testdata/everyday.jsonl", "the case file whose requests are evaluated")

const defaultDir = "/home/dev/app"

// readRequests returns the requests in the case file that isSelected accepts, each with a Dir and a Workspace.
func readRequests(b *testing.B, isSelected func(permission.Request) bool) (requests []permission.Request) {
	b.Helper()
	cases, err := casefile.Read(*caseFile)
	if err != nil {
		b.Fatal(err)
	}
	for _, c := range cases {
		req := c.Request()
		if req.Dir == "" {
			req.Dir = defaultDir
		}
		if req.Workspace == "" {
			req.Workspace = req.Dir
		}
		if isSelected(req) {
			requests = append(requests, req)
		}
	}
	return requests
}

func readShellRequests(b *testing.B) []permission.Request {
	b.Helper()
	return readRequests(b, func(req permission.Request) bool { return req.Command != "" })
}

func readPathRequests(b *testing.B) []permission.Request {
	b.Helper()
	requests := readRequests(b, func(req permission.Request) bool { return req.Command == "" && len(req.Reads)+len(req.Writes) == 1 })
	return append(requests,
		permission.Request{Tool: "Read", Reads: []string{defaultDir + "/src/main.go"}, Dir: defaultDir, Workspace: defaultDir},
		permission.Request{Tool: "Write", Writes: []string{defaultDir + "/docs/a.md"}, Dir: defaultDir, Workspace: defaultDir})
}

var nameRequests = []permission.Request{
	{Tool: "Read"}, {Tool: "Write"}, {Tool: "WebFetch"},
	{Tool: "mcp__github__create_issue"}, {Tool: "mcp__server42__query"}, {Tool: "mcp__unknown__search_pages"},
}

// generateCommandRules returns ruleCount rules. The first are ones that real requests match. Of the rest, a fifth
// each are deny and ask rules, and half are on programs that agents use.
func generateCommandRules(ruleCount int) permission.Rules {
	rules := permission.Rules{
		Allow: []string{"go test", "go build", "go vet", "git add", "git commit", "git checkout", "git branch", "gh pr view", "make test", "rg", "find", "sed",
			"python3 -m pytest", "mise run", "npm run build", "docker ps"},
		Ask:  []string{"git rebase", "git commit --amend", "gh pr create", "pip install"},
		Deny: []string{"git push --force", "rm -rf /", "sudo", "cat *.env", "npm publish"},
	}
	programs := []string{"git", "go", "npm run", "docker", "make", "gh pr", "cat", "kubectl get"}
	return fillRules(rules, ruleCount, func(i int) string {
		if i%2 == 0 {
			return fmt.Sprintf("%s task-%d", programs[i/2%len(programs)], i)
		}
		return fmt.Sprintf("tool%d run", i)
	})
}

func generatePathRules(ruleCount int) permission.Rules {
	rules := permission.Rules{
		Allow: []string{"Read(**)", "Edit(src/**)", "Edit(docs/**)"},
		Ask:   []string{"Edit(go.mod)", "Edit(.github/**)"},
		Deny:  []string{"Read(secrets/**)", "Read(*.pem)", "Read(~/.kube/**)", "Edit(migrations/**)", "Edit(*.lock)"},
	}
	formats := []string{"Read(data%d/**)", "Edit(src/generated%d/**)", "Read(*.key%d)"}
	return fillRules(rules, ruleCount, func(i int) string { return fmt.Sprintf(formats[i%len(formats)], i) })
}

func generateNameRules(ruleCount int) permission.Rules {
	formats := []string{"mcp__server%d__*", "mcp__github__action_%d"}
	rules := permission.Rules{Allow: []string{"Read", "mcp__github__*"}, Deny: []string{"WebFetch"}}
	return fillRules(rules, ruleCount, func(i int) string { return fmt.Sprintf(formats[i%len(formats)], i) })
}

func fillRules(rules permission.Rules, ruleCount int, generate func(int) string) permission.Rules {
	lists := []*[]string{&rules.Deny, &rules.Ask, &rules.Allow, &rules.Allow, &rules.Allow}
	for i := len(slices.Concat(rules.Allow, rules.Ask, rules.Deny)); i < ruleCount; i++ {
		list := lists[i%len(lists)]
		*list = append(*list, generate(i))
	}
	return rules
}

// generateSettings returns ruleCount rules, of which a tenth are path rules.
func generateSettings(ruleCount int) permission.Settings {
	return permission.Settings{Commands: generateCommandRules(ruleCount - ruleCount/10), Tools: generatePathRules(ruleCount / 10)}
}

func compile(b *testing.B, settings permission.Settings) *permission.Lists {
	b.Helper()
	lists, err := permission.Compile(settings)
	if err != nil {
		b.Fatal(err)
	}
	return lists
}

// runOnEach times whole passes over the inputs, and reports the mean for one input.
func runOnEach[T permission.Request | permission.Decision](b *testing.B, name string, inputs []T, run func(*T)) {
	b.Helper()
	b.Run("by="+name, func(b *testing.B) {
		for b.Loop() {
			for i := range inputs {
				run(&inputs[i])
			}
		}
		b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*len(inputs)), "ns/op")
	})
}

func newEvaluate(lists *permission.Lists, env permission.Env) func(*permission.Request) {
	return func(req *permission.Request) { permission.Evaluate(*req, lists, nil, env) }
}
