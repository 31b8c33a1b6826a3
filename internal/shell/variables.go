package shell

import "slices"

// Other state of the shell is stored as variables too, under keys that are not valid names.
const (
	argsKey           = "@"  // the positional parameters
	errExitKey        = "-e" // optionEnabled after "set -e"
	dirStackKey       = "+0" // every directory that pushd has saved
	functionKeySuffix = "()" // after a function's name: its index in Interpreter.functions
)

// maxValues limits the values tracked for one variable. Further values become unknown.
const maxValues = 64

var (
	onlyUnknown   = []Word{Unknown}
	optionEnabled = Word{Text: "on"}
)

// A binding has every value that a variable may have.
type binding struct {
	values     []Word // nil if the text has not set the variable
	epoch      int    // when it was set
	isReadOnly bool   // a later assignment may fail
}

// A journalEntry records the binding of a variable before an assignment.
type journalEntry struct {
	name     string
	previous binding
}

// variables is the abstract state of the shell's variables. Its journal lets a
// caller roll back the changes of a subshell, or keep both outcomes of a command
// that may not have run.
type variables struct {
	handler       Handler // provides the values of variables that the text has not set
	bindings      map[string]binding
	journal       []journalEntry
	arena         []Word // backs the values of the bindings
	epoch         int
	minValidEpoch int  // a binding from an earlier epoch may have been changed by code that was not analyzed
	allVolatile   bool // any binding may change at any time
	pendingWork   int  // comparisons that have not been charged to the budget
}

func (v *variables) reset(handler Handler) {
	if v.bindings == nil {
		v.bindings = map[string]binding{}
	}
	clear(v.bindings)
	*v = variables{handler: handler, bindings: v.bindings, journal: v.journal[:0], arena: v.arena[:0]}
}

// isSet reports whether the text may have set the variable.
func (v *variables) isSet(name string) bool {
	return len(v.bindings) > 0 && v.bindings[name].values != nil
}

// get returns the possible values of a variable, of which there is at least one.
func (v *variables) get(name string) []Word { return v.resolveBinding(name, v.bindings[name]) }

func (v *variables) resolveBinding(name string, b binding) []Word {
	switch {
	case b.values == nil && isName(name):
		return v.union(nil, []Word{v.handler.LookupVariable(name)})
	case b.values == nil:
		return onlyUnknown
	case v.allVolatile || b.epoch < v.minValidEpoch:
		return v.union(b.values, onlyUnknown)
	}
	return b.values
}

// set replaces the possible values of a variable.
func (v *variables) set(name string, values ...Word) {
	previous := v.bindings[name]
	v.journal = append(v.journal, journalEntry{name, previous})
	var retained []Word
	if previous.isReadOnly {
		retained = previous.values
	}
	v.bindings[name] = binding{v.union(retained, values), v.epoch, previous.isReadOnly}
}

// addValues adds possible values to a variable whose change is already in the journal.
func (v *variables) addValues(name string, values []Word) {
	b := v.bindings[name]
	b.values = v.union(b.values, values)
	v.bindings[name] = b
}

func (v *variables) markReadOnly(name string) {
	b := v.bindings[name]
	b.isReadOnly = true
	v.bindings[name] = b
}

// union returns the values in a, followed by those that are only in b.
func (v *variables) union(a, b []Word) []Word {
	const copyCost = 8 // relative to a comparison
	if cap(v.arena)-len(v.arena) <= maxValues+1 {
		v.arena = make([]Word, 0, 4*maxValues) // growing it would copy and retain obsolete values
	}
	start := len(v.arena)
	v.arena = append(v.arena, a...)
	for _, value := range b {
		result := v.arena[start:]
		if len(result) >= maxValues && !slices.Contains(result, value) {
			value = value.ToUnknown()
		}
		if !slices.Contains(result, value) {
			v.arena = append(v.arena, value)
		}
	}
	v.pendingWork += len(a) * (len(b) + copyCost)
	return slices.Clip(v.arena[start:])
}

// invalidateAll adds Unknown to the possible values of every variable. Call it
// after code that is not analyzed, such as "source FILE".
func (v *variables) invalidateAll() {
	v.epoch++
	v.minValidEpoch = v.epoch
}

// checkpoint returns the current position in the journal.
func (v *variables) checkpoint() int { return len(v.journal) }

// rollback restores the bindings that were current at checkpoint.
func (v *variables) rollback(checkpoint int) {
	for _, entry := range slices.Backward(v.journal[checkpoint:]) {
		if entry.previous.values == nil {
			delete(v.bindings, entry.name)
		} else {
			v.bindings[entry.name] = entry.previous
		}
	}
	v.journal = v.journal[:checkpoint]
}

// mergeSince gives each variable every value that it has had since checkpoint.
func (v *variables) mergeSince(checkpoint int) {
	for _, entry := range v.journal[checkpoint:] {
		v.addValues(entry.name, v.resolveBinding(entry.name, entry.previous))
	}
}

// widenSince is mergeSince for code that may repeat or stop early: it also adds
// Unknown to each changed variable. It reports whether any variable gained a value.
func (v *variables) widenSince(checkpoint int) (hasGrown bool) {
	v.mergeSince(checkpoint)
	for _, entry := range v.listFirstChanges(checkpoint) {
		v.addValues(entry.name, onlyUnknown)
		hasGrown = hasGrown || len(v.bindings[entry.name].values) > len(entry.previous.values)
	}
	return hasGrown
}

// listFirstChanges returns the first journal entry since checkpoint of each variable.
func (v *variables) listFirstChanges(checkpoint int) []journalEntry {
	var entries []journalEntry
	seen := map[string]bool{}
	for _, entry := range v.journal[checkpoint:] {
		if !seen[entry.name] {
			seen[entry.name] = true
			entries = append(entries, entry)
		}
	}
	return entries
}

// branchStates collects the bindings after each of several branches, of which exactly one runs.
type branchStates struct {
	branchCount int
	names       []string // the keys of bindings, in order of first assignment
	bindings    map[string][]binding
}

// endBranch records the changes since checkpoint as one branch, and rolls them back.
func (v *variables) endBranch(states *branchStates, checkpoint int) {
	states.branchCount++
	for _, entry := range v.listFirstChanges(checkpoint) {
		if states.bindings == nil {
			states.bindings = map[string][]binding{}
		}
		if states.bindings[entry.name] == nil {
			states.names = append(states.names, entry.name)
		}
		states.bindings[entry.name] = append(states.bindings[entry.name], v.bindings[entry.name])
	}
	v.rollback(checkpoint)
}

// joinBranches gives each variable its values from all branches.
func (v *variables) joinBranches(states *branchStates) {
	for _, name := range states.names {
		var values []Word
		if len(states.bindings[name]) < states.branchCount {
			values = v.get(name)
		}
		isReadOnly := false
		for _, b := range states.bindings[name] {
			values = v.union(values, v.resolveBinding(name, b))
			isReadOnly = isReadOnly || b.isReadOnly
		}
		v.set(name, values...)
		if isReadOnly {
			v.markReadOnly(name)
		}
	}
}
