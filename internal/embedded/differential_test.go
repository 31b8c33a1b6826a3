package embedded

import (
	"math/rand/v2"
	"os/exec"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

// generateReadOnlyScripts returns random sequences of fragments that Scan finds read-only, though they contain marker.
func generateReadOnlyScripts(language Language, template string, fragments []string, markers string) []string {
	const scriptCount = 200
	random := rand.New(rand.NewPCG(1, 2)) //nolint:gosec // The sequence must be reproducible.
	var scripts []string
	for len(scripts) < scriptCount {
		var body strings.Builder
		for range 3 + random.IntN(8) {
			body.WriteString(fragments[random.IntN(len(fragments))])
		}
		script := strings.Replace(template, "BODY", body.String(), 1)
		if effects := Scan(language, script); effects.IsReadOnly && len(effects.Files) == 0 && strings.ContainsAny(body.String(), markers) {
			scripts = append(scripts, script)
		}
	}
	return scripts
}

// compileScript returns the output of a program that only compiles a script.
func compileScript(t *testing.T, argv ...string) string {
	t.Helper()
	command := exec.CommandContext(t.Context(), argv[0], argv[1:]...)
	command.Dir = t.TempDir()
	command.Env = []string{"LC_ALL=C"}
	output, _ := command.CombinedOutput() // most random scripts are invalid
	return string(output)
}

func TestSedReadOnlyAgreesWithGNUSed(t *testing.T) {
	const refusal = "disabled in sandbox mode"
	if !strings.Contains(compileScript(t, "sed", "--sandbox", "w x"), refusal) {
		t.Skip("GNU sed is not installed")
	}
	fragments := strings.Split("s/|/|/|[|]|[^|[:alpha:]|[:|:]|[.|\\|\n|;|w x|w x|e| |a|i\\|y/|b|:|#|{|}|p|1|,|!|v", "|")
	for _, script := range generateReadOnlyScripts(Sed, "BODY", fragments, "we") {
		assert.NotContains(t, compileScript(t, "sed", "--sandbox", "-n", "-e", script), refusal, "%q", script)
	}
}

func TestAwkReadOnlyAgreesWithMawk(t *testing.T) {
	hasEffect := func(program string) bool {
		// In the listing, a negative operand before print selects a redirection.
		listing := compileScript(t, "mawk", "-W", "dump", program)
		return strings.Contains(listing, "\tsystem\n") || strings.Contains(listing, "pushint\t-")
	}
	if !hasEffect(`{system("")}`) || !hasEffect(`{print > "x"}`) {
		t.Skip("mawk is not installed")
	}
	fragments := strings.Split(`print ~print x~/~/~"~"~[~]~(~)~ > x~ | x~system(x)~;~,~#~\~++~x~1~$~if (x) ~length~?~:~`+"\n", "~")
	for _, program := range generateReadOnlyScripts(Awk, "{BODY\n}", fragments, ">|y") {
		assert.False(t, hasEffect(program), "%q", program)
	}
}
