package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/permission/permission/store"
)

// A hookScenario is one kind of hook call, and its measured durations.
type hookScenario struct {
	program, settings, command string
	durations                  []time.Duration
}

// BenchmarkHook starts the built program once per call. It alternates between the
// scenarios and an empty Go program, so that all run under the same load. Where
// there is a C compiler, the default build loads the C library at every start.
func BenchmarkHook(b *testing.B) {
	const command = "go test ./... && git -C app push"
	program := buildProgram(b, ".", "CGO_ENABLED=0")
	smallSettings := writeSettings(b, 100)
	project := b.TempDir()
	require.NoError(b, os.WriteFile(filepath.Join(project, "package.json"), []byte(`{"scripts":{"release":"tsc && git push"}}`), 0o600))

	empty := &hookScenario{program: buildProgram(b, "./testdata/empty")}
	defaultBuild := &hookScenario{program: buildProgram(b, "."), settings: smallSettings, command: command}
	small := &hookScenario{program: program, settings: smallSettings, command: command}
	manifest := &hookScenario{program: program, settings: smallSettings, command: "npm run release"}
	large := &hookScenario{program: program, settings: writeSettings(b, 10000), command: command}
	for b.Loop() {
		for _, scenario := range []*hookScenario{empty, defaultBuild, small, manifest, large} {
			scenario.measureCall(b, project)
		}
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(empty.getMedianMilliseconds(), "empty-ms")
	b.ReportMetric(defaultBuild.getMedianMilliseconds()/empty.getMedianMilliseconds(), "default-ratio")
	b.ReportMetric(small.getMedianMilliseconds()/empty.getMedianMilliseconds(), "nocgo-ratio")
	b.ReportMetric(manifest.getMedianMilliseconds()/empty.getMedianMilliseconds(), "manifest-ratio")
	b.ReportMetric(large.getMedianMilliseconds()/small.getMedianMilliseconds(), "10000-to-100-rules")
}

func (s *hookScenario) measureCall(b *testing.B, dir string) {
	b.Helper()
	cmd := exec.CommandContext(b.Context(), s.program, "hook", "--settings", s.settings)
	cmd.Stdin = strings.NewReader(fmt.Sprintf(`{"hook_event_name":"PreToolUse","cwd":%q,"tool_name":"Bash","tool_input":{"command":%q}}`, dir, s.command))
	start := time.Now()
	reply, err := cmd.Output()
	s.durations = append(s.durations, time.Since(start))
	require.NoError(b, err)
	require.Equal(b, s.command != "", strings.Contains(string(reply), `"deny"`))
}

func (s *hookScenario) getMedianMilliseconds() float64 {
	slices.Sort(s.durations)
	return s.durations[len(s.durations)/2].Seconds() * 1000
}

func buildProgram(b *testing.B, source string, env ...string) string {
	b.Helper()
	program := filepath.Join(b.TempDir(), "program.exe")
	cmd := exec.CommandContext(b.Context(), "go", "build", "-o", program, source)
	cmd.Env = append(os.Environ(), env...)
	output, err := cmd.CombinedOutput()
	require.NoError(b, err, string(output))
	return program
}

func writeSettings(b *testing.B, ruleCount int) string {
	b.Helper()
	var f store.File
	f.Commands.Deny = []string{"git push", "cat *.env"}
	for i := range ruleCount/2 - 1 {
		f.Commands.Allow = append(f.Commands.Allow, fmt.Sprintf("tool%d run", i))
		f.Commands.Deny = append(f.Commands.Deny, fmt.Sprintf("tool%d delete --force", i))
	}
	path := filepath.Join(b.TempDir(), "settings.json")
	require.NoError(b, os.WriteFile(path, store.Encode(&f), 0o600))
	return path
}
