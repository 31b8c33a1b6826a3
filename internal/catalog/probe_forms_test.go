package catalog_test

import (
	"regexp/syntax"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/permission/permission"
	"github.com/permission/permission/internal/analysis"
	"github.com/permission/permission/internal/argv"
	"github.com/permission/permission/internal/catalog"
	"github.com/permission/permission/internal/danger"
	"github.com/permission/permission/internal/shell"
)

// conditionTemplates meet a condition on each subject. COMMAND stands for the words of the form, and SAMPLE for text
// that matches the regular expression.
var conditionTemplates = map[catalog.Subject]string{
	catalog.NoSubject:          "COMMAND",
	catalog.AnyOperand:         "COMMAND SAMPLE",
	catalog.NonMatchingOperand: "COMMAND /probe:probe",
	catalog.LaterOperand:       "COMMAND first SAMPLE",
	catalog.SoleOperand:        "COMMAND SAMPLE",
	catalog.StoredKey:          "COMMAND SAMPLE value",
	catalog.OperandAfterDashes: "COMMAND -- SAMPLE",
	catalog.GlobOperand:        "COMMAND *",
	catalog.SplittingOperand:   "COMMAND $UNKNOWN probe",
	catalog.FoundFile:          "COMMAND $(find .)",
	catalog.FoundProcess:       "COMMAND $(pgrep probe)",
	catalog.SecretValue:        `COMMAND "$API_TOKEN"`,
	catalog.SecretName:         "COMMAND API_TOKEN",
	catalog.FileMode:           "COMMAND SAMPLE probe",
	catalog.Stdin:              "COMMAND <<<SAMPLE",
	catalog.ArgumentOrStdin:    "COMMAND <<<SAMPLE",
	catalog.DestructiveVerb:    "COMMAND delete",
}

func TestProbeDangers(t *testing.T) {
	for _, program := range catalog.ListPrograms() {
		for _, form := range program.Dangers {
			for _, text := range newFormProbes(t, program, form) {
				p := analyzeProbe(analysis.Input{Text: text})
				if !p.hasDanger(form.Danger) {
					t.Errorf("%s: the danger %s is not found", text, form.Danger)
				} else if permission.Evaluate(permission.Request{Command: text}, nil, nil, permission.Env{}).Level != permission.Ask {
					t.Errorf("%s: it does not ask, despite the danger %s", text, form.Danger)
				}
				p.result.Release()
			}
		}
	}
}

func TestProbeEffects(t *testing.T) {
	for _, program := range catalog.ListPrograms() {
		for _, form := range program.Effects {
			for _, text := range newFormProbes(t, program, form) {
				if p := analyzeProbe(analysis.Input{Text: text}); p.newFinder().CountEffectWords(p.Command) == 0 {
					t.Errorf("%s: the effect is not found", text)
				}
			}
		}
	}
}

func (p probe) hasDanger(id string) bool {
	finder := p.newFinder()
	return slices.ContainsFunc(p.result.Commands, func(c *analysis.Command) bool {
		return slices.ContainsFunc(finder.AppendFindings(nil, c), func(f danger.Finding) bool { return f.ID == id })
	})
}

// newFormProbes returns shell text for each alternative of a form.
func newFormProbes(t *testing.T, program *catalog.Program, form catalog.Form) []string {
	t.Helper()
	expression, err := syntax.Parse(form.When.Regexp, syntax.Perl)
	require.NoError(t, err)
	sample := generateMatch(expression)
	if form.When.Regexp == "" {
		sample = probeWord
	}
	template := conditionTemplates[form.When.Subject]
	if wrappers := strings.Fields(form.Under); len(wrappers) > 0 {
		template = formatWrapper(wrappers[0], template)
	}
	var probes []string
	for _, invocation := range danger.ParseFormText(program, form.Match) {
		command := formatPattern(invocation, sample)
		if form.Match == "" && program.HasSubcommands() && form.When.Subject != catalog.DestructiveVerb {
			command += " " + probeWord
		}
		probes = append(probes, strings.NewReplacer("COMMAND", command, "SAMPLE", shell.QuoteText(sample)).Replace(template))
	}
	return probes
}

// formatWrapper returns text in which the program called name runs inner.
func formatWrapper(name, inner string) string {
	wrapper, _ := catalog.Lookup(name)
	if option := findOptionWithRole(wrapper, catalog.RoleCommand); option != "" {
		return name + " " + option + " " + inner + " {} +"
	}
	if option := findOptionWithRole(wrapper, catalog.RoleShell); option != "" {
		return name + " " + option + ` "` + inner + `"`
	}
	return name + " " + inner
}

// formatPattern returns a command that a pattern matches: wildcards are filled in, and a last option gets value.
func formatPattern(pattern *argv.Invocation, value string) string {
	var words []string
	for _, word := range pattern.Words {
		words = append(words, shell.QuoteText(strings.ReplaceAll(word.Text, "*", probeWord)))
	}
	if len(pattern.Args) > 0 {
		last := pattern.Args[len(pattern.Args)-1]
		if last.Option != nil && last.Option.Arity == catalog.RequiredValue && !last.HasValue {
			words = append(words, shell.QuoteText(value))
		}
	}
	return strings.Join(words, " ")
}

// generateMatch returns a short text that expression matches.
func generateMatch(expression *syntax.Regexp) string {
	switch expression.Op {
	case syntax.OpLiteral:
		if expression.Flags&syntax.FoldCase != 0 {
			return strings.ToLower(string(expression.Rune))
		}
		return string(expression.Rune)
	case syntax.OpCharClass:
		return string(pickRune(expression.Rune))
	case syntax.OpAnyChar, syntax.OpAnyCharNotNL:
		return "x"
	case syntax.OpCapture, syntax.OpPlus, syntax.OpAlternate:
		return generateMatch(expression.Sub[0])
	case syntax.OpStar:
		if expression.Sub[0].Op == syntax.OpAnyChar {
			return " " // it may have to supply a word boundary
		}
		return ""
	case syntax.OpRepeat:
		return strings.Repeat(generateMatch(expression.Sub[0]), expression.Min)
	case syntax.OpConcat:
		var text strings.Builder
		for _, part := range expression.Sub {
			text.WriteString(generateMatch(part))
		}
		return text.String()
	default:
		return ""
	}
}

// pickRune returns a member of a character class, which is given as pairs of bounds. It prefers a printable one.
func pickRune(bounds []rune) rune {
	for _, preferred := range "x " {
		for pair := range slices.Chunk(bounds, 2) {
			if pair[0] <= preferred && preferred <= pair[1] {
				return preferred
			}
		}
	}
	return bounds[0]
}
