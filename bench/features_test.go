package bench

import (
	"fmt"
	"runtime"
	"sync"
	"testing"

	"github.com/permission/permission"
)

func BenchmarkGoroutines(b *testing.B) {
	requests, lists := readShellRequests(b), compile(b, generateSettings(100))
	for _, n := range []int{1, 2} {
		b.Run(fmt.Sprint("by=", n), func(b *testing.B) {
			var wg sync.WaitGroup
			for range n {
				wg.Go(func() {
					for range b.N {
						for _, req := range requests {
							permission.Evaluate(req, lists, nil, permission.Env{})
						}
					}
				})
			}
			wg.Wait()
			b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*n*len(requests)), "ns/op")
		})
	}
}

func BenchmarkCompile(b *testing.B) {
	for _, n := range []int{1_000, 10_000, 100_000} {
		b.Run(fmt.Sprint("by=", n), func(b *testing.B) {
			settings := generateSettings(n)
			var lists *permission.Lists
			before := measureLiveBytes()
			for b.Loop() {
				lists, _ = permission.Compile(settings) // the other benchmarks check these rules
			}
			b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*n), "ns/op")
			b.ReportMetric((measureLiveBytes()-before)/float64(n), "B/rule")
			runtime.KeepAlive(lists)
		})
	}
}

func measureLiveBytes() float64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return float64(stats.HeapAlloc)
}

func BenchmarkFeature(b *testing.B) {
	requests, lists := readShellRequests(b), compile(b, generateSettings(100))
	allowlist, _ := permission.NewEnv(permission.Config{Policy: permission.Allowlist})
	withPatterns, err := permission.NewEnv(permission.Config{
		DangerPatterns: []string{`\brm\s+-\w*r`, `\bsudo\b`, `git\s+push`, `curl.*\|\s*(ba)?sh`, `terraform\s+destroy`},
	})
	if err != nil {
		b.Fatal(err)
	}
	var decisions []permission.Decision
	var asking []permission.Request
	for _, req := range requests {
		decision := permission.Evaluate(req, lists, nil, allowlist)
		decisions = append(decisions, decision)
		if decision.Level == permission.Ask {
			asking = append(asking, req)
		}
	}
	suggest := func(req *permission.Request) { permission.Suggest(*req, lists, nil, allowlist) }
	runOnEach(b, "allowlist", requests, newEvaluate(lists, allowlist))
	runOnEach(b, "5-patterns", requests, newEvaluate(lists, withPatterns))
	runOnEach(b, "Explain", requests, func(req *permission.Request) { permission.Explain(*req, lists, nil, allowlist) })
	runOnEach(b, "Suggest", requests, suggest)
	runOnEach(b, "asking-Evaluate", asking, newEvaluate(lists, allowlist))
	runOnEach(b, "asking-Suggest", asking, suggest)
	runOnEach(b, "Reason", decisions, func(d *permission.Decision) { _ = d.Reason() })
}
