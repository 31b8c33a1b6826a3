package permission_test

import (
	"fmt"
	"runtime"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/permission/permission"
)

// An inputTemplate describes costly or large text: its start, a repeated piece, a middle, and a repeated closer.
// In piece, ##### is the index.
type inputTemplate struct{ start, piece, middle, closer string }

func (s inputTemplate) generate(size int) string {
	n := (size - len(s.start) - len(s.middle)) / (len(s.piece) + len(s.closer))
	var text strings.Builder
	text.WriteString(s.start)
	for i := range n {
		text.WriteString(strings.ReplaceAll(s.piece, "#####", fmt.Sprintf("%05x", i)))
	}
	return text.String() + s.middle + strings.Repeat(s.closer, n)
}

// templatesPastLimits are refused at any large size.
var templatesPastLimits = map[string]inputTemplate{
	"subshells":       {"", "( ", "ls", " )"},
	"open brackets":   {"", "(", "", ""},
	"substitutions":   {"", "echo $(", "ls", ")"},
	"blocks":          {"", "{ ", "ls", "; }"},
	"conditions":      {"", "if a; then ", "ls", "; fi"},
	"defaults":        {"echo ", "${a:-", "x", "}"},
	"wrappers":        {"", "env ", "ls", ""},
	"evals":           {"", "eval ", "ls", ""},
	"xargs":           {"", "xargs ", "ls", ""},
	"braces":          {"echo ", "{a,b}", "", ""},
	"doubling values": {"a=xx;", "a=$a$a;", "$a", ""},
	"doubling calls":  {"f(){ ls; };", "f(){ f; f; };", "f", ""},
}

// templatesWithinLimits must be answered in time and memory that are linear in the size of the text.
var templatesWithinLimits = map[string]inputTemplate{
	"list":              {"", "ls -l a; ", "", ""},
	"parsed list":       {"", "ls -l $a; ", "", ""},
	"and-or":            {"", "a=1 && ls $a || ", "ls", ""},
	"pipeline":          {"echo x", " | cat", "", ""},
	"words":             {"rm", " a#####", "", ""},
	"unknown words":     {"tool", ` "$a"`, "", ""},
	"options":           {"git", " --x y", " push", ""},
	"bundle":            {"rm -", "v", " x", ""},
	"one word":          {"cat ", "a'b'", "", ""},
	"path":              {"touch ", "a/", "", "../"},
	"dot files":         {"cat ", ".a/", "*", ""},
	"copies":            {"cp", " a#####", " b", ""},
	"redirects":         {"ls", " >a#####", "", ""},
	"assignments":       {"", "v#####=1; ", "", ""},
	"branches":          {"", "if a; then v=#####; fi; ", "", ""},
	"elifs":             {"if a; then b; ", "elif a; then v#####=1; ", "fi", ""},
	"functions":         {"", "f#####() { ls; }; ", "", ""},
	"directories":       {"", "cd a; ", "touch x", ""},
	"appends":           {"", "echo ls >> f; ", "sh f", ""},
	"rewrites":          {"", "echo ls > f; cat f | wc; ", "", ""},
	"document":          {"cat <<'E'\n", "some line of text\n", "E", ""},
	"open document":     {"cat <<E\n", "some $line of text\n", "E", ""},
	"code":              {"python3 - <<'E'\n", "run(x, 'y')\n", "E", ""},
	"calls":             {"python3 - <<'E'\n", "run([", "\nE", ""},
	"sql":               {"psql -c '", "alter table a ", "'", ""},
	"sed":               {"sed '", "s/[/", "' f", ""},
	"sum":               {"echo $((", "1+", "1))", ""},
	"test":              {"[[ ", "a && ", "a ]]", ""},
	"brackets":          {"v='", "a[", "'", ""},
	"glob":              {"cat ", "*a", "", ""},
	"open braces":       {"echo $x ", "{", "", ""},
	"nested braces":     {"echo ", "{a,", "b", "}"},
	"syntax error":      {"", "ls; ", "'", ""},
	"find":              {"find .", " -exec ls {} +", "", ""},
	"inner finds":       {"", "sh -c 'ls a'; ", "", ""},
	"backtracking":      {"bait ", "a", "", ""},
	"many dangers":      {"rm -r", " /etc/a#####", "", ""},
	"dollar strings":    {"echo", ` $'\''`, "", ""},
	"sql input":         {"cat > f <<'E'\n" + strings.Repeat("select 1;\n", 3000) + "E\n", "psql < f; ", "", ""},
	"sql group":         {"{ ", "psql; ", "} <<'E'\n" + strings.Repeat("select 1;\n", 3000) + "E", ""},
	"long directory":    {"cd " + strings.Repeat("a/", 20_000) + " && touch", " a#####", "", ""},
	"perl calls":        {"perl - <<'E'\n", "run ['a', ", "\nE", ""},
	"tee":               {"echo x | tee", " a#####", "", ""},
	"possible programs": {"tool", " ls", "", ""},
	"possible texts":    {"tool", " 'ls a'", "", ""},
	"unknown options":   {"tool", " --a b", "", ""},
	"many causes":       {"", "rm -r a#####; ", "", ""},
	"pipes":             {"", "ls | cat; ", "", ""},
	"group redirects":   {"{ ", "ls; ", "}", " >/tmp/a"},
	"aliases":           {"", "alias a#####=ls; ", "", ""},
	"mounts":            {"docker run", " -v a:/b", " i touch", " /c"},
	"sed scripts":       {"sed", " -e p", " f", ""},
	"refspecs":          {"git push origin", " a:#####", "", ""},
	"quoted operands":   {"rm", ` "$a"`, "", ""},
}

var worstCaseRules = settings{
	Commands: rules{
		Deny:  []string{"git push -f", "rm -rf /", "cat *.env", "tool a b", "bait " + strings.Repeat("*a", 500) + "*b"},
		Allow: []string{"rm -r", "sh -c", "find"},
	},
	Tools: rules{Deny: []string{"Read(*.pem)", "Edit(**/a/b/**)", strings.Repeat("*a", 500) + "*b", strings.Repeat("{a,aa,*}", 4) + "*a*a*a*b"}},
}

func TestTextPastALimitIsRefused(t *testing.T) {
	texts := map[string]string{"one byte over": "ls" + strings.Repeat(" ", 1<<20-1), "64 MiB": strings.Repeat("ls;", 64<<20/3)}
	for name, s := range templatesPastLimits {
		texts[name] = s.generate(200_000)
	}
	denying, asking := compile(t, worstCaseRules), compile(t, settings{Commands: rules{Ask: []string{"make"}}})
	for name, text := range texts {
		for lists, expected := range map[*permission.Lists]permission.Level{denying: permission.Deny, asking: permission.Ask} {
			d := evaluateCommand(text, lists)
			assert.Equal(t, expected, d.Level, name)
			assert.Equal(t, permission.SourceUnreadable, d.Source, name)
			assert.Equal(t, "past-limit", d.Rule, name)
		}
	}
}

func TestTooMuchMatchingIsRefused(t *testing.T) {
	var denyRules []string
	for i := range 5000 {
		denyRules = append(denyRules, fmt.Sprintf("cat a*.%d", i))
	}
	lists := compile(t, settings{Commands: rules{Deny: denyRules}, Tools: rules{Deny: []string{"x"}, Allow: []string{"a*"}}})
	for _, req := range []request{{Command: "cat" + strings.Repeat(" a", 5000)}, {Tool: strings.Repeat("a", 4097)}} {
		d := permission.Evaluate(req, lists, nil, permission.Env{})
		assert.Equal(t, permission.Deny, d.Level)
		assert.Equal(t, "past-limit", d.Rule)
	}
}

func TestTextJustInsideTheLimitsIsEvaluated(t *testing.T) {
	for _, text := range []string{"ls" + strings.Repeat(" ", 1<<20-2), strings.Repeat("env ", 64) + "ls", strings.Repeat("echo $(", 64) + "ls" + strings.Repeat(")", 64)} {
		assert.Equal(t, permission.Allow, evaluateCommand(text, nil).Level)
	}
	assert.Equal(t, permission.Ask, evaluateCommand(strings.Repeat("env ", 65)+"ls", nil).Level)
}

func TestMemoryGrowsLinearly(t *testing.T) {
	lists := compile(t, worstCaseRules)
	measureAllocatedBytes := func(text string) uint64 {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		evaluateCommand(text, lists)
		runtime.ReadMemStats(&after)
		return after.TotalAlloc - before.TotalAlloc
	}
	const size, bytesPerByte = 100_000, 1000
	for name, s := range templatesWithinLimits {
		assert.Less(t, measureAllocatedBytes(s.generate(size)), uint64(size*bytesPerByte), name)
	}
}

// BenchmarkLimits times each template at a tenth of the limit on text, and at the limit in a request and in a script.
func BenchmarkLimits(b *testing.B) {
	lists := compile(b, worstCaseRules)
	run := func(name string, req request) {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				permission.Evaluate(req, lists, nil, permission.Env{})
			}
		})
	}
	for _, templates := range []map[string]inputTemplate{templatesPastLimits, templatesWithinLimits} {
		for name, s := range templates {
			run(name+"/100k", request{Command: s.generate(100_000)})
			run(name+"/1M", request{Command: s.generate(1_000_000)})
			script := fstest.MapFS{"app/a.sh": {Data: []byte(s.generate(1_000_000))}}
			run(name+"/script", request{Command: "sh a.sh", Dir: "/app", FS: script})
		}
	}
	run("64 MiB", request{Command: strings.Repeat("ls;", 64<<20/3)})
	run("tool globs", request{Tool: strings.Repeat("a", 4096)})
}

// BenchmarkLargeSuggest compares Suggest with Evaluate on 1 MB of text that has 32 different dangerous commands.
func BenchmarkLargeSuggest(b *testing.B) {
	var text strings.Builder
	for i := range 32 {
		fmt.Fprintf(&text, "rm -rf dir%d; ", i)
	}
	req := permission.Request{Command: text.String() + strings.Repeat("ls -la src; ", 83_000)}
	b.Run("Evaluate", func(b *testing.B) {
		for b.Loop() {
			permission.Evaluate(req, nil, nil, permission.Env{})
		}
	})
	b.Run("Suggest", func(b *testing.B) {
		for b.Loop() {
			require.NotEmpty(b, permission.Suggest(req, nil, nil, permission.Env{}))
		}
	})
}
