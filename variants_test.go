package permission_test

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/permission/permission"
)

func quoteForShell(text string) string { return "'" + strings.ReplaceAll(text, "'", `'\''`) + "'" }

// wrapperTemplates take a command's words. The first nestedWrapperCount of them are also used inside another.
var wrapperTemplates = []string{
	"env %s", "env -i A=1 %s", "timeout -k 1 5 %s", "nice -n 5 %s", "nohup %s", "time -p %s", "command %s", "exec %s", "stdbuf -oL %s",
	"setsid %s", "busybox %s", "flock /tmp/l %s", "ionice -c 3 %s", "taskset 1 %s", "chrt 1 %s", "unshare -r %s", "xargs %s", "watch -x %s",
	"sudo -u dev %s", "doas %s", `find . -exec %s \;`, "strace -f %s", "uv run %s", "poetry run %s", "npx %s", "npm exec -- %s",
	"mise exec -- %s", "conda run -n x %s", "docker exec -it c %s", "kubectl exec p -- %s", "A=1 %s", "2>&1 %s", "! %s", `set -- %s; "$@"`,
}

const nestedWrapperCount = 20

// constructTemplates take any text: %[1]s as it is, and %[2]s quoted.
var constructTemplates = []string{
	"true; %[1]s", "true && %[1]s", "false || %[1]s", "true\n%[1]s", "true | { %[1]s\n}", "( %[1]s\n) &", "{ %[1]s\n} 2>&1",
	"if %[1]s\nthen :; fi", "while :; do %[1]s\ndone", "for i in 1; do %[1]s\ndone", "case x in x) %[1]s\n;; esac", "w() { %[1]s\n}; w",
	"echo \"$( %[1]s\n)\"", "x=$( %[1]s\n)", "cat <( %[1]s\n)", ": ${x:-$( %[1]s\n)}", "[[ $( %[1]s\n) ]]", "cat <<OUTER\n$( %[1]s\n)\nOUTER",
	"bash -lc %[2]s", "sh -c %[2]s", "eval %[2]s", "trap %[2]s EXIT", "alias a=%[2]s", "bash <<< %[2]s", "printf %%s %[2]s | sh", "watch %[2]s",
	"printf %%s %[2]s > run.sh; sh run.sh", "ssh host %[2]s", "su -c %[2]s", "git rebase -x %[2]s", "git submodule foreach %[2]s",
	"GIT_PAGER=%[2]s git log", "git -c core.pager=%[2]s log", "npx -c %[2]s", "c=%[2]s; eval \"$c\"",
}

// dataTemplates contain quoted text that nothing runs.
var dataTemplates = []string{
	"echo %[2]s", "git commit -m %[2]s", "grep -rn -e %[2]s .", "gh pr create --body %[2]s", "x=%[2]s; echo \"$x\"", "printf %%s %[2]s > notes.md",
	"cat > notes.md <<'END'\n%[1]s\nEND", "git commit -m \"$(cat <<'END'\n%[1]s\nEND\n)\"", "ls # %[1]s", "mytool --message %[2]s",
}

// listQuotingVariants returns a simple command with its words quoted and its program named in other ways.
func listQuotingVariants(command string) []string {
	words := strings.Fields(command)
	mapWords := func(change func(string) string) string {
		changed := slices.Clone(words)
		for i, word := range words {
			if !strings.ContainsAny(word, "~*") {
				changed[i] = change(word)
			}
		}
		return strings.Join(changed, " ")
	}
	return []string{
		mapWords(quoteForShell), mapWords(func(w string) string { return `"` + w + `"` }), mapWords(func(w string) string { return `\` + w }),
		mapWords(func(w string) string { return w[:1] + `""` + w[1:] }), mapWords(func(w string) string { return fmt.Sprintf(`$'\x%02x'%s`, w[0], w[1:]) }),
		strings.Join(words, " \\\n\t"), "/usr/bin/" + command, "./" + command, strings.ToUpper(words[0]) + command[len(words[0]):],
	}
}

// forEachVariant yields a command with each quoting, wrapper and construct, and in pairs of these.
// Of the pairs with an outer construct, it yields one in stride.
func forEachVariant(command string, stride int, yield func(string)) {
	texts := []string{command}
	if !strings.ContainsAny(command, `'"|&;<>(){}$`) {
		quotingVariants := listQuotingVariants(command)
		program, arguments, _ := strings.Cut(command, " ")
		texts = append(texts, quotingVariants...)
		texts = append(texts, "p="+program+"; $p "+arguments)
		for i, wrapper := range wrapperTemplates {
			texts = append(texts, fmt.Sprintf(wrapper, command))
			yield(fmt.Sprintf(wrapper, quotingVariants[i%len(quotingVariants)]))
			yield(fmt.Sprintf(wrapper, fmt.Sprintf(wrapperTemplates[i%nestedWrapperCount], command)))
		}
	}
	for _, construct := range constructTemplates {
		texts = append(texts, fmt.Sprintf(construct, command, quoteForShell(command)))
	}
	for i, text := range texts {
		yield(text)
		for k := i % stride; k < len(constructTemplates); k += stride {
			construct := constructTemplates[k]
			if repeatsDelimiter := strings.Contains(text, "OUTER") && strings.Contains(construct, "OUTER"); !repeatsDelimiter {
				yield(fmt.Sprintf(construct, text, quoteForShell(text)))
			}
		}
	}
}

func TestDenyRulesApplyToEveryVariant(t *testing.T) {
	count := 0
	for denyRule, commands := range map[string][]string{
		"git push":         {"git push", "git -C x --no-pager push origin", "git --unknown value push"},
		"git push --force": {"git push origin main -f", "git push -uf origin", "git push --forc"},
		"rm -rf":           {"rm -f -R x", "rm x --force --recursive", "rm -vfr x"},
		"cat *.env":        {"cat a config/prod.env"},
		"aws iam create-*": {"aws --profile p iam create-user"},
		"make deploy":      {"make -j4 build deploy"},
		"shipit deploy":    {"shipit --env prod deploy"},
	} {
		lists := compile(t, settings{Commands: rules{Deny: []string{denyRule}, Allow: []string{strings.Fields(denyRule)[0], "sudo", "uv"}}})
		for _, command := range commands {
			forEachVariant(command, 1, func(text string) {
				count++
				assert.Equal(t, permission.Deny, evaluateCommand(text, lists).Level, text)
			})
			assertAllowedAsData(t, command, lists)
		}
	}
	t.Log(count, "variants")
}

var containerWrapper = regexp.MustCompile(`(docker|kubectl) exec`)

func TestDangersAskInEveryVariant(t *testing.T) {
	// With these covered, only the danger inside can make the text ask.
	lists := compile(t, settings{Commands: rules{Allow: []string{"sudo -u dev", "doas", "su -c"}}})
	count := 0
	for _, danger := range permission.Dangers() {
		if danger.ID == "outside-workspace" || danger.ID == "secret-output" {
			continue // they depend on the host and on where the output goes, which variants change
		}
		isPathDanger := danger.Family == "protected paths" || danger.ID == "gate-settings"
		for _, hit := range danger.Hits {
			effective := lists
			if danger.ID == "sudo" {
				effective = nil
			}
			forEachVariant(hit, 9, func(text string) {
				count++
				if isPathDanger && containerWrapper.MatchString(text) {
					return // the path is the container's own
				}
				d := permission.Evaluate(newProjectRequest(text), effective, nil, permission.Env{})
				assert.Equal(t, permission.SourceDanger, d.Source, text)
			})
			assertAllowedAsData(t, hit, nil)
		}
	}
	t.Log(count, "variants")
}

func assertAllowedAsData(t *testing.T, command string, lists *permission.Lists) {
	t.Helper()
	for _, template := range dataTemplates {
		text := fmt.Sprintf(template, command, quoteForShell(command))
		assert.Equal(t, permission.Allow, evaluateCommand(text, lists).Level, text)
	}
}
