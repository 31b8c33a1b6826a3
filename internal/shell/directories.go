package shell

import "slices"

// maxDirs limits the size of a dirSet, because a command is reported once for each directory.
const maxDirs = 8

// A dirSet is an immutable set of possible working directories, the most recently
// entered first. It is nil, and not empty, for a code path that cannot be reached.
type dirSet struct{ names []string }

func (s *dirSet) containsAll(other *dirSet) bool {
	for _, dir := range other.names {
		if !slices.Contains(s.names, dir) {
			return false
		}
	}
	return true
}

// An exitStatus has the possible directories after a command, by its outcome.
// After "cd x", onSuccess is x and onFailure is the previous directory.
type exitStatus struct{ onSuccess, onFailure *dirSet }

// dirState is the part of directories that a subshell cannot change.
type dirState struct {
	current *dirSet    // never nil
	status  exitStatus // of the last command
	atJumps *dirSet    // the directories at break, continue and return commands
}

// directories tracks the working directory along the control flow.
type directories struct {
	dirState
	start string   // the directory of the request
	sets  []dirSet // backs the sets
	names []string // backs their names
}

func (d *directories) reset(start string) {
	d.start, d.atJumps = start, nil
	d.sets, d.names = d.sets[:0], d.names[:0]
	d.enter(d.newSet(start))
}

// newSet returns the set of one or more dirs. If there are more than maxDirs, it keeps the first
// ones, the last ones and the start directory, and replaces the others by an unknown one.
func (d *directories) newSet(dirs ...string) *dirSet {
	const chunkLength, keptAtEachEnd = 256, (maxDirs - 2) / 2
	if cap(d.names)-len(d.names) < len(dirs) { // growing the storage would copy and retain obsolete sets
		d.names = make([]string, 0, chunkLength+len(dirs))
		d.sets = make([]dirSet, 0, cap(d.names))
	}
	set := d.names[len(d.names):]
	for _, dir := range dirs {
		if !slices.Contains(set, dir) {
			set = append(set, dir)
		}
	}
	if len(set) <= maxDirs {
		d.names = d.names[:len(d.names)+len(set)]
		d.sets = append(d.sets, dirSet{set})
		return &d.sets[len(d.sets)-1]
	}
	kept := append(make([]string, 0, maxDirs), set[:keptAtEachEnd]...)
	kept = append(kept, UnknownSegment)
	kept = append(kept, set[len(set)-keptAtEachEnd:]...)
	if slices.Contains(set, d.start) {
		kept = append(kept, d.start)
	}
	return d.newSet(kept...)
}

// union returns the directories in a, followed by those that are only in b.
func (d *directories) union(a, b *dirSet) *dirSet {
	if b == a || b == nil {
		return a
	}
	return d.unionDistinct(a, b)
}

func (d *directories) unionDistinct(a, b *dirSet) *dirSet {
	switch {
	case a == nil:
		return b
	case a.containsAll(b):
		return a
	}
	both := append(make([]string, 0, 2*maxDirs), a.names...)
	return d.newSet(append(both, b.names...)...)
}

// enter makes dirs the current directories, whatever the exit status. Unreachable
// code is interpreted too, so a nil set leaves the directories unchanged.
func (d *directories) enter(dirs *dirSet) {
	if dirs != nil {
		d.current = dirs
	}
	d.clearStatus()
}

// clearStatus makes the current directories independent of the last exit status.
func (d *directories) clearStatus() { d.status = exitStatus{d.current, d.current} }

// setStatus records the outcome of a command.
func (d *directories) setStatus(status exitStatus) {
	d.enter(d.union(status.onSuccess, status.onFailure))
	d.status = status
}

// addFailure records that the last command may also have failed in dirs.
func (d *directories) addFailure(dirs *dirSet) {
	d.setStatus(d.joinStatuses(d.status, exitStatus{onFailure: dirs}))
}

func (d *directories) negateStatus() {
	d.status = exitStatus{onSuccess: d.status.onFailure, onFailure: d.status.onSuccess}
}

func (d *directories) joinStatuses(a, b exitStatus) exitStatus {
	return exitStatus{d.union(a.onSuccess, b.onSuccess), d.union(a.onFailure, b.onFailure)}
}

// enterBranch enters the directories in which the command after op runs, given the
// status before op. It returns the status of the code path that skips the command.
func (d *directories) enterBranch(status exitStatus, op controlOperator) (skipped exitStatus) {
	switch op {
	case opAnd:
		d.enter(status.onSuccess)
		return exitStatus{onFailure: status.onFailure}
	case opOr:
		d.enter(status.onFailure)
		return exitStatus{onSuccess: status.onSuccess}
	default:
		d.clearStatus()
		return exitStatus{}
	}
}

// recordJump records that control may leave an enclosing loop, function or script here.
func (d *directories) recordJump() { d.atJumps = d.union(d.current, d.atJumps) }

// joinJumps calls run, then adds the directories from which it may have jumped to its end.
func (d *directories) joinJumps(run func()) {
	outerJumps := d.atJumps
	d.atJumps = nil
	run()
	d.setStatus(d.joinStatuses(d.status, exitStatus{d.atJumps, d.atJumps}))
	d.atJumps = d.union(d.atJumps, outerJumps) // a jump may leave several levels
}
