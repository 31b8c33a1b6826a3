package shell

import "slices"

// maxAlternatives limits how many times one command is interpreted in each directory.
// Further variables with several values are treated as unknown.
const maxAlternatives = 128

// A choiceKind is a reason why a command has several interpretations.
type choiceKind uint8

const (
	choiceOfValue          choiceKind = iota // which value a variable has
	choiceOfDir                              // which directory is current
	choiceOfDefault                          // whether ${name:-word} uses word
	choiceOfAlternate                        // whether ${name:+word} uses word
	choiceOfNoSplitting                      // zsh does not split the value of a variable
	choiceOfNoBraces                         // dash has no brace expansion
	choiceOfNoDollarQuotes                   // dash takes the $ of $'…' literally
	choiceOfEmptyBraceWord                   // zsh expands {,a} to two words
	choiceOfZshEscapes                       // zsh decodes some escapes in $'…' differently
	choiceOfJoinedArray                      // PowerShell passes a,b to a program as one argument
)

// A choice is the selection of one option.
type choice struct {
	kind        choiceKind
	name        string // of the variable, if kind refers to one
	optionCount int
	selected    int
}

// alternatives enumerates the combinations of choices, depth first.
type alternatives struct {
	choices []choice
	base    int // the index of the current command's first choice
}

// choose returns an index below optionCount, which is the same for each kind and name
// throughout one alternative. It reports false if the command has too many alternatives.
func (a *alternatives) choose(kind choiceKind, name string, optionCount int) (index int, ok bool) {
	combinations := optionCount
	for _, c := range a.choices[a.base:] {
		if c.kind == kind && c.name == name && c.optionCount == optionCount {
			return c.selected, true
		}
		if c.kind != choiceOfDir {
			combinations *= c.optionCount
		}
	}
	if combinations > maxAlternatives && kind != choiceOfDir {
		return 0, false
	}
	a.choices = append(a.choices, choice{kind: kind, name: name, optionCount: optionCount})
	return 0, true
}

// chooseBool is choose between false and true. It returns false if there are too many alternatives.
func (a *alternatives) chooseBool(kind choiceKind, name string) bool {
	index, _ := a.choose(kind, name, 2)
	return index == 1
}

// advance selects the next combination, and reports whether there is one.
func (a *alternatives) advance() bool {
	for len(a.choices) > a.base {
		last := &a.choices[len(a.choices)-1]
		last.selected++
		if last.selected < last.optionCount {
			return true
		}
		a.choices = a.choices[:len(a.choices)-1]
	}
	return false
}

// isNonBash reports whether the current command, or an enclosing one, is being
// expanded as only a shell other than bash would expand it.
func (a *alternatives) isNonBash() bool {
	return slices.ContainsFunc(a.choices, func(c choice) bool {
		switch c.kind {
		case choiceOfNoBraces, choiceOfNoDollarQuotes, choiceOfEmptyBraceWord, choiceOfZshEscapes, choiceOfJoinedArray:
			return c.selected == 1
		default:
			return false
		}
	})
}

// forEachAlternative calls interpret once for each combination of the choices that
// it makes, and joins the resulting states. Each repetition is charged textLength.
func (in *Interpreter) forEachAlternative(textLength int, interpret func()) {
	const freeVariableWork = 64
	outerBase := in.alternatives.base
	in.alternatives.base = len(in.alternatives.choices)
	in.dirs.clearStatus()
	start := alternativeStart{in.vars.checkpoint(), in.dirs.current, len(in.outputs)}
	interpret()
	if len(in.alternatives.choices) > in.alternatives.base {
		in.interpretOtherAlternatives(start, textLength, interpret)
	}
	in.alternatives.choices = in.alternatives.choices[:in.alternatives.base]
	in.alternatives.base = outerBase
	if in.vars.pendingWork > freeVariableWork {
		in.budget.Consume(in.vars.pendingWork)
	}
	in.vars.pendingWork = 0
}

// alternativeStart is the state in which every alternative of a command starts.
type alternativeStart struct {
	checkpoint  int
	dirs        *dirSet
	outputCount int
}

// interpretOtherAlternatives continues forEachAlternative after the first alternative.
func (in *Interpreter) interpretOtherAlternatives(start alternativeStart, textLength int, interpret func()) {
	var states branchStates
	in.vars.endBranch(&states, start.checkpoint)
	status := in.dirs.status
	firstOutputs := in.outputs[start.outputCount:]
	for in.alternatives.advance() && in.budget.ConsumeText(textLength) {
		outputCount := len(in.outputs)
		in.dirs.enter(start.dirs)
		interpret()
		in.vars.endBranch(&states, start.checkpoint)
		status = in.dirs.joinStatuses(status, in.dirs.status)
		if slices.Equal(in.outputs[outputCount:], firstOutputs) {
			in.outputs = in.outputs[:outputCount]
		}
	}
	in.vars.joinBranches(&states)
	in.dirs.setStatus(status)
}

// chooseValue returns the value of a variable in the current alternative.
func (in *Interpreter) chooseValue(name string) Word {
	values := in.vars.get(name)
	if len(values) == 1 {
		return values[0]
	}
	index, ok := in.alternatives.choose(choiceOfValue, name, len(values))
	if !ok {
		return deriveUnknown(values...)
	}
	return values[index]
}

// chooseDir returns the working directory in the current alternative, and makes it the only current one.
func (in *Interpreter) chooseDir() string {
	dirs := in.dirs.current.names
	if len(dirs) == 1 {
		return dirs[0]
	}
	index, _ := in.alternatives.choose(choiceOfDir, "", len(dirs))
	in.dirs.enter(in.dirs.newSet(dirs[index]))
	return dirs[index]
}
