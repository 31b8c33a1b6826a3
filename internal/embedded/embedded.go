// Package embedded finds the effects of other languages inside a shell command: sed and awk
// scripts, SQL, inline code and patches. It also parses package.json, Makefiles and justfiles.
//
// Every function is pure, and its time and output size are linear in its input. In inputs and
// outputs, a NUL byte stands for a part that is unknown until run time.
package embedded

import (
	"slices"
	"strings"

	"github.com/permission/permission/internal/shell"
)

// unknownText stands for a part of a string that is unknown until run time.
const unknownText = shell.UnknownSegment

// A Language is the language of embedded code.
type Language uint8

// The languages that [Scan] reads.
const (
	None Language = iota
	Sed
	Awk
	Python
	JavaScript
	Perl
	Ruby
	PHP
	Lua
	R
	Julia
	Go
	AppleScript
	Tcl
	Vim
	SQL
	Patch
)

// Effects describes what embedded code does or may do.
type Effects struct {
	Commands []Command // what it runs or may run
	Files    []File    // what it opens or may open

	DeletesTree        bool // it deletes a directory recursively
	EvaluatesInput     bool // it evaluates text that is not literal, which may be its standard input
	RunsDownload       bool // it evaluates text that it fetches from the network
	RunsDynamicCommand bool // it runs its input as a command, as sed's s///e does

	// IsReadOnly is set for Sed and Awk only. It means that the whole script was
	// understood, and that the script neither writes a file nor runs a command.
	IsReadOnly bool

	ChangesDatabase bool // SQL: a statement such as INSERT or CREATE
	DropsData       bool // SQL: DROP, TRUNCATE or ALTER TABLE … DROP
	DeletesAllRows  bool // SQL: DELETE with no condition, or one that is always true
	UpdatesAllRows  bool // SQL: UPDATE with no condition, or one that is always true
}

// A Command is a command that embedded code runs or may run. Either Text or Argv is set.
type Command struct {
	Text      string   // shell text
	Argv      []string // a program and its arguments; an unknown element is "\x00"
	Certainty Certainty
}

// Certainty is the strength of the evidence that embedded code runs a [Command].
type Certainty uint8

// The levels of [Certainty], strongest first.
const (
	Certain   Certainty = iota // the language's grammar says so
	Likely                     // it is the argument of a call that starts a process
	Heuristic                  // it is a literal in code that starts a process with computed arguments
)

// A File is a file that embedded code opens or may open.
type File struct {
	Name      string // as written; the home directory is "~"
	Operation FileOperation
	IsCertain bool // the language's grammar says so
}

// A FileOperation is what embedded code does to a [File].
type FileOperation uint8

// The values of [FileOperation].
const (
	Read FileOperation = iota
	Write
	Delete
	Unknown
)

// Scan returns the effects of code, which is written in language.
//
// Sed, awk, SQL and patches are read by their grammars. Other languages are searched for calls
// to known functions, which finds what a program states plainly and not what it obfuscates.
func Scan(language Language, code string) Effects {
	var effects Effects
	switch language {
	case None:
	case Sed:
		effects = scanSed(code)
	case Awk:
		effects = scanAwk(code)
	case SQL:
		effects = scanSQL(code)
	case Patch:
		effects = scanPatch(code)
	case Tcl:
		effects = scanTcl(code)
	case Vim:
		effects = scanVim(code)
	default:
		effects = scanCode(language, code)
	}
	effects.Commands = removeDuplicates(effects.Commands, formatCommandKey)
	effects.Files = removeDuplicates(effects.Files, func(file File) File { return file })
	return effects
}

// addText records shell text, unless none of it is known.
func (e *Effects) addText(text string, certainty Certainty) {
	if hasKnownText(text) {
		e.Commands = append(e.Commands, Command{Text: text, Certainty: certainty})
	}
}

// addArgv records a program and its arguments, unless none of them is known.
func (e *Effects) addArgv(argv []string, certainty Certainty) {
	if slices.ContainsFunc(argv, hasKnownText) {
		e.Commands = append(e.Commands, Command{Argv: argv, Certainty: certainty})
	}
}

// addFile records an access to a file, unless none of its name is known.
func (e *Effects) addFile(name string, operation FileOperation, isCertain bool) {
	if hasKnownText(name) {
		e.Files = append(e.Files, File{Name: name, Operation: operation, IsCertain: isCertain})
	}
}

// formatCommandKey returns a string that is equal for commands that differ only in certainty.
func formatCommandKey(command Command) string {
	return command.Text + "\x01" + strings.Join(command.Argv, "\x01")
}

// removeDuplicates keeps the first of the items that have the same key. It reuses the slice.
func removeDuplicates[Item any, Key comparable](items []Item, getKey func(Item) Key) []Item {
	if len(items) < 2 {
		return items
	}
	seen := map[Key]bool{}
	unique := items[:0]
	for _, item := range items {
		key := getKey(item)
		if !seen[key] {
			seen[key] = true
			unique = append(unique, item)
		}
	}
	return unique
}
