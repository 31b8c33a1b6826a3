package shell

import (
	"path"
	"slices"
	"strings"
)

// A directory longer than maxDirLength is shortened to a prefix and elidedSuffix,
// so that a sequence of relative cd commands takes linear time.
const (
	maxDirLength       = 1024
	elidedPrefixLength = 128
	elidedSuffix       = "/" + UnknownSegment + "/" + UnknownSegment
)

// applyCd applies cd, chdir, pushd or popd.
func (in *Interpreter) applyCd(call builtinCall) {
	operands := call.args
	for len(operands) > 0 && len(operands[0].Text) > 1 && operands[0].Text[0] == '-' {
		operands = operands[1:]
	}
	usesStack := call.name == "pushd" || call.name == "popd"
	var target Word
	switch {
	case usesStack && (len(operands) == 0 || startsWithAny(operands[0].Text, "+")):
		target = in.chooseValue(dirStackKey)
	case len(operands) == 0:
		target = in.chooseValue("HOME")
	case len(operands) > 1 && in.dialect.mayBeZsh():
		target = Unknown // "cd old new" edits the current path
	case operands[0].Text == "-":
		target = in.chooseValue("OLDPWD")
	default:
		target = operands[0]
	}
	if call.name == "pushd" {
		in.pushDirs()
	}
	in.setToCurrentDirs("OLDPWD", nil)
	in.changeDir(target.Text)
	if in.vars.isSet("PWD") {
		in.setToCurrentDirs("PWD", in.vars.get("PWD"))
	}
	if usesStack && slices.Contains(call.args, Word{Text: "-n"}) {
		in.dirs.clearStatus() // -n changes only the stack
	}
}

// pushDirs adds the current directories to those that popd may return to.
func (in *Interpreter) pushDirs() {
	var pushed []Word
	if in.vars.isSet(dirStackKey) {
		pushed = in.vars.get(dirStackKey)
	}
	if len(pushed) <= maxValues { // otherwise it includes Unknown already
		in.setToCurrentDirs(dirStackKey, pushed)
	}
}

// setToCurrentDirs sets the possible values of a variable to others and the current directories.
func (in *Interpreter) setToCurrentDirs(name string, others []Word) {
	values := append(make([]Word, 0, maxDirs), others...)
	for _, dir := range in.dirs.current.names {
		values = append(values, Word{Text: dir})
	}
	in.vars.set(name, values...)
}

// changeDir records an attempt to change to the directory target.
func (in *Interpreter) changeDir(target string) {
	origins := in.dirs.current.names
	if len(origins) >= maxDirs-1 && !IsRootedPath(target) {
		// Most results would be dropped from the set. The start directory is kept, since a failed cd leads back to it.
		start := origins[max(slices.Index(origins, in.dirs.start), 0)]
		origins = in.dirs.newSet(origins[0], start, UnknownSegment, origins[len(origins)-1]).names
	}
	destinations := make([]string, 0, maxDirs)
	for _, origin := range origins {
		destination := resolveDir(origin, target)
		if destination != origin {
			in.budget.Consume(len(origin) + len(target))
		}
		destinations = append(destinations, destination)
	}
	status := exitStatus{onSuccess: in.dirs.newSet(destinations...)}
	if !alwaysExists(target) && !in.exitsOnError() {
		status.onFailure = in.dirs.current
	}
	in.dirs.setStatus(status)
}

func resolveDir(origin, target string) string {
	if strings.HasSuffix(origin, elidedSuffix) && !IsRootedPath(target) {
		if strings.Contains(target, "..") {
			return UnknownSegment
		}
		return origin
	}
	if target == "" {
		return origin
	}
	dir := ResolvePath(origin, target)
	if len(dir) > maxDirLength {
		dir = path.Clean(dir) // a rooted target may contain any number of ".." segments
	}
	if len(dir) > maxDirLength {
		return dir[:elidedPrefixLength] + elidedSuffix
	}
	return dir
}

// alwaysExists reports whether dir is the root, the home directory, the working
// directory or one of its ancestors.
func alwaysExists(dir string) bool {
	return dir == "~" || consistsOf(dir, "./") && !strings.Contains(dir, "...")
}

// exitsOnError reports whether "set -e" certainly ends the shell if the current command fails.
func (in *Interpreter) exitsOnError() bool {
	return !in.ignoresErrExit && in.vars.isSet(errExitKey) && slices.Equal(in.vars.get(errExitKey), []Word{optionEnabled})
}
