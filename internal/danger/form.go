package danger

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/permission/permission/internal/analysis"
	"github.com/permission/permission/internal/argv"
	"github.com/permission/permission/internal/catalog"
	"github.com/permission/permission/internal/rule"
	"github.com/permission/permission/internal/shell"
)

// A form is one alternative of a [catalog.Form], compiled.
type form struct {
	*catalog.Form
	danger     *catalog.DangerSpec // nil for an effect
	pattern    *rule.Pattern
	exceptions []*rule.Pattern
	getRegexp  func() *regexp.Regexp
}

// programForms are the forms of one program, by the last listed subcommand that each names.
type programForms struct {
	once    sync.Once
	dangers map[*catalog.Program][]form
	effects map[*catalog.Program][]form
}

// formsByProgram is filled on first use, so that a short-lived process compiles only the programs that it meets.
var formsByProgram = make([]programForms, catalog.ProgramCount())

func getForms(program *catalog.Program) *programForms {
	forms := &formsByProgram[program.Index]
	forms.once.Do(func() {
		forms.dangers = compileForms(program, program.Dangers)
		forms.effects = compileForms(program, program.Effects)
	})
	return forms
}

func compileForms(program *catalog.Program, specs []catalog.Form) map[*catalog.Program][]form {
	if len(specs) == 0 {
		return nil
	}
	bySpec := map[*catalog.Program][]form{}
	for i := range specs {
		spec := &specs[i]
		compiled := form{Form: spec, danger: catalog.FindDanger(spec.Danger)}
		compiled.getRegexp = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(spec.When.Regexp) })
		if spec.Unless != "" {
			for _, exception := range ParseFormText(program, spec.Unless) {
				compiled.exceptions = append(compiled.exceptions, rule.NewFormPattern(exception))
			}
		}
		for _, invocation := range ParseFormText(program, spec.Match) {
			compiled.pattern = rule.NewFormPattern(invocation)
			bySpec[invocation.Spec] = append(bySpec[invocation.Spec], compiled)
		}
	}
	return bySpec
}

// ParseFormText parses every alternative in the Match or Unless of one of a program's forms.
func ParseFormText(program *catalog.Program, text string) []*argv.Invocation {
	var invocations []*argv.Invocation
	for pattern := range strings.SplitSeq(text, ";") {
		for _, words := range expandAlternatives(program.CanonicalName + " " + pattern) {
			invocation := new(argv.Invocation)
			invocation.Parse(words, argv.Variant{Program: program})
			invocations = append(invocations, invocation)
		}
	}
	return invocations
}

// expandAlternatives returns the words of "a b|c" as "a b" and "a c".
func expandAlternatives(pattern string) [][]shell.Word {
	expansions := [][]shell.Word{nil}
	for alternatives := range strings.FieldsSeq(pattern) {
		var extended [][]shell.Word
		for word := range strings.SplitSeq(alternatives, "|") {
			for _, words := range expansions {
				extended = append(extended, append(slices.Clip(words), shell.Word{Text: word}))
			}
		}
		expansions = extended
	}
	return expansions
}

// ValidateForms checks a program's forms against its own entry. Each error names the program and the form.
func ValidateForms(program *catalog.Program) error {
	var errs []error
	for i, spec := range slices.Concat(program.Dangers, program.Effects) {
		report := func(err error) {
			if err != nil {
				errs = append(errs, fmt.Errorf("%s: form %q: %w", program.CanonicalName, spec.Match, err))
			}
		}
		if isDanger := i < len(program.Dangers); isDanger != (catalog.FindDanger(spec.Danger) != nil) {
			report(fmt.Errorf("invalid danger id %q", spec.Danger))
		}
		_, err := regexp.Compile(spec.When.Regexp)
		report(err)
		for _, invocation := range ParseFormText(program, spec.Match+";"+spec.Unless) {
			report(validateFormWords(invocation))
		}
		for name := range strings.FieldsSeq(spec.Under) {
			if wrapper, _ := catalog.Lookup(name); wrapper.CanonicalName != name {
				report(fmt.Errorf("unknown program %q in Under", name))
			}
		}
	}
	return errors.Join(errs...)
}

func validateFormWords(invocation *argv.Invocation) error {
	if invocation.HasInner {
		return fmt.Errorf("%q is parsed as an inner command", invocation.Words[invocation.InnerStart].Text)
	}
	spec, hasWildcard := invocation.Program, false
	for i := range invocation.Args {
		arg := &invocation.Args[i]
		switch {
		case arg.Type == argv.Option && arg.Option == nil:
			return fmt.Errorf("the entry does not list the option %q", arg.Name)
		case arg.Type != argv.Subcommand:
		case spec.FindSubcommand(arg.Value.Text) != nil:
			spec = spec.FindSubcommand(arg.Value.Text)
		case hasWildcard || strings.Contains(arg.Value.Text, "*") || spec.HasTrait(catalog.RunsTasks):
			hasWildcard = true
		default:
			return fmt.Errorf("the entry does not list the subcommand %q", arg.Value.Text)
		}
	}
	return nil
}

// appendFormFindings appends the dangers whose forms c certainly has. Danger is not inferred from unknown words.
func (f *Finder) appendFormFindings(findings []Finding, c *analysis.Command) []Finding {
	start := len(findings)
	for spec := c.Spec; len(c.Program.Dangers) > 0 && spec != nil; spec = spec.Parent {
		forms := getForms(c.Program).dangers[spec]
		for i := range forms {
			if form := &forms[i]; form.mayApply(c) {
				if match, lastIndex := f.matchForm(form, c); match == rule.CertainMatch {
					findings = append(findings, f.newFinding(form.danger, c, lastIndex, form.requiresArgument()))
				}
			}
		}
	}
	if len(findings) == start && !c.IsHelpOrDryRun {
		if index, found := findUnlistedDestructiveVerb(c); found {
			findings = append(findings, f.newFinding(catalog.FindDanger(catalog.DangerDestructiveSubcommand), c, index, false))
		}
	}
	return findings
}

// mayApply reports whether c can show the form's danger. A lookup changes nothing, but what it prints may be a secret.
func (form *form) mayApply(c *analysis.Command) bool {
	if form.danger.OnlyIfDisplayed {
		return c.IsOutputDisplayed
	}
	return !c.IsHelpOrDryRun
}

// requiresArgument reports whether an option or an argument is part of the form.
func (form *form) requiresArgument() bool {
	subject := form.When.Subject
	return form.pattern.RequiresArgument() || form.Under != "" || subject != catalog.NoSubject && subject != catalog.DestructiveVerb
}

// matchForm reports whether c has a form, and the index of the last word that shows it.
func (f *Finder) matchForm(form *form, c *analysis.Command) (rule.Match, int) {
	match, lastIndex := f.matcher.Match(form.pattern, c)
	if match == rule.NoMatch || f.isException(form, c) || form.Under != "" && !f.runsUnder(c, form.Under) {
		return rule.NoMatch, 0
	}
	if form.When.Subject == catalog.NoSubject {
		return match, lastIndex
	}
	index, isMet := f.checkCondition(form, c)
	if !isMet {
		return rule.NoMatch, 0
	}
	return match, max(lastIndex, index)
}

func (f *Finder) isException(form *form, c *analysis.Command) bool {
	return slices.ContainsFunc(form.exceptions, func(exception *rule.Pattern) bool {
		match, _ := f.matcher.Match(exception, c)
		return match == rule.CertainMatch
	})
}

// runsUnder reports whether one of the programs, separated by spaces, runs c.
func (f *Finder) runsUnder(c *analysis.Command, programs string) bool {
	result := f.matcher.Result
	for wrapper := result.Wrapper(c); wrapper != nil; wrapper = result.Wrapper(wrapper) {
		for name := range strings.FieldsSeq(programs) {
			if wrapper.Program.CanonicalName == name {
				return true
			}
		}
	}
	return false
}
