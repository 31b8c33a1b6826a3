package embedded

import "strings"

// maxPatternChain is the number of pattern rules that may be applied in a row.
const maxPatternChain = 3

// A makeWalker visits the targets that a run of make may build.
type makeWalker struct {
	*Makefile
	isDryRun  bool
	isVisited map[string]bool
}

// ListScripts returns the shell text that make may run for goals, or for the default goal if there are none.
// With isDryRun, as for "make -n", only $(shell …) and recipe lines that start with "+" run.
func (m *Makefile) ListScripts(goals []string, isDryRun bool) ([]Script, error) {
	walker := makeWalker{Makefile: m, isDryRun: isDryRun, isVisited: map[string]bool{}}
	for _, fileName := range m.fileNames { // make first brings its own files up to date
		if len(m.rules[fileName]) > 0 {
			walker.visitTarget(fileName, 0)
		}
	}
	if len(goals) == 0 {
		goals = strings.Fields(strings.Join(m.expandVariants("$(.DEFAULT_GOAL)"), " "))
	}
	if len(goals) == 0 && m.firstTarget != "" {
		goals = []string{m.firstTarget}
	}
	for _, goal := range goals {
		walker.visitTarget(goal, 0)
	}
	return m.scripts, m.getLimitError()
}

// visitTarget visits the rules for target. patternCount pattern rules in a row led to it.
func (w *makeWalker) visitTarget(target string, patternCount int) {
	target = strings.TrimPrefix(target, "./")
	if !w.consumeAtDepth(1+len(target), w.depth) || w.isVisited[target] {
		return
	}
	w.isVisited[target] = true
	w.depth++
	hasRecipe := false
	for _, rule := range w.rules[target] {
		stem, _ := matchMakePattern(rule.targetPattern, target)
		w.visitRule(rule, target, stem, 0)
		hasRecipe = hasRecipe || len(rule.recipe) > 0
	}
	if !hasRecipe && patternCount < maxPatternChain {
		w.visitImplicitRules(target, patternCount)
	}
	w.depth--
}

func (w *makeWalker) visitImplicitRules(target string, patternCount int) {
	hasRule := len(w.rules[target]) > 0
	for _, pattern := range w.patterns {
		if !w.consumeSteps(1 + len(pattern.target)/copiedBytesPerStep) {
			return
		}
		stem, isMatch := matchMakePattern(pattern.target, target)
		if isMatch && (pattern.target != "%" || patternCount == 0) {
			w.visitRule(pattern.rule, target, stem, patternCount+1)
			hasRule = true
		}
	}
	if !hasRule {
		for _, rule := range w.rules[".DEFAULT"] {
			w.visitRule(rule, target, "", maxPatternChain)
		}
	}
}

func (w *makeWalker) visitRule(rule *makeRule, target, stem string, patternCount int) {
	var prerequisites []string
	for _, prerequisite := range rule.prerequisites {
		if !w.consumeSteps(1 + len(stem)) {
			return
		}
		prerequisites = append(prerequisites, strings.Replace(prerequisite, "%", stem, 1))
		w.visitTarget(prerequisites[len(prerequisites)-1], patternCount)
	}
	if !w.consumeSteps(1+len(rule.recipe)) || len(rule.recipe) == 0 {
		return
	}
	allPrerequisites := strings.Join(prerequisites, " ")
	firstPrerequisite, _, _ := strings.Cut(allPrerequisites, " ")
	for _, variable := range [][2]string{{"@", target}, {"*", stem}, {"<", firstPrerequisite}, {"^", allPrerequisites}} {
		defer w.bindVariable(variable[0], variable[1])()
	}
	w.addRecipe(rule.recipe, target)
}

func (w *makeWalker) addRecipe(recipe []Script, target string) {
	isOneShell := len(w.rules[".ONESHELL"]) > 0
	if isOneShell {
		recipe = []Script{joinScripts(recipe)}
	}
	for _, line := range recipe {
		w.location = Script{File: line.File, Name: target, Line: line.Line}
		for _, text := range w.expandVariants(line.Text) {
			commands := w.selectCommands(text)
			if isOneShell {
				commands = []string{strings.Join(commands, "\n")}
			}
			for _, command := range commands {
				w.addScript(command)
			}
		}
	}
}

// selectCommands returns the lines of text that run, without their "@", "-" and "+" prefixes.
func (w *makeWalker) selectCommands(text string) []string {
	var commands []string
	for _, line := range SplitLogicalLines(text) {
		input := cursor{line}
		if prefixes := input.readAny("@-+ \t"); !w.isDryRun || strings.Contains(prefixes, "+") {
			commands = append(commands, input.rest)
		}
	}
	return commands
}
