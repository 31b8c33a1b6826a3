package analysis

import (
	"slices"

	"github.com/permission/permission/internal/argv"
	"github.com/permission/permission/internal/budget"
	"github.com/permission/permission/internal/fspath"
	"github.com/permission/permission/internal/shell"
)

// A Result describes everything that a request would do.
type Result struct {
	// Commands are in source order.
	Commands []*Command
	// Tool lists the files and addresses that the request gives for its tool.
	Tool Resources
	// Budget is what the analysis has consumed. If it is exhausted, Commands is incomplete.
	Budget budget.Budget

	analyzer       *analyzer          // owns the memory
	dir, workspace fspath.AliasedPath // set on first use, because most requests name no file
	hasDirectories bool
}

// A Command is one command that would run. A command without words stands for the redirects of a compound command,
// for an assignment, or for text that could not be analyzed.
type Command struct {
	argv.Invocation
	shell.Span // the simple command that it is, or that runs it
	Origin
	Resources

	Dialect     shell.Dialect
	Dir         string // where it runs; empty if that is not known
	Assignments []shell.Word
	Stdin       shell.Word

	// Behaviors are the dangers that show in what the command runs or interprets, and not in its form.
	Behaviors []Behavior
	// Unreadable says why the command may run more than the analysis can see, or is empty.
	Unreadable shell.Cause
	Taint      Taint
	// EffectWordCount is the number of leading words that show every effect of the command's scripts and variables.
	EffectWordCount int

	IsTransparent        bool // it only passes control to the commands inside it
	HasCheckedInner      bool // a command inside it requires an allow rule
	ArgMayContainCommand bool // one of its own arguments may expand to a whole command
	IsPastProjectLimit   bool // it runs a project file that was not wholly analyzed
	IsOutputDisplayed    bool // its output reaches the agent; indirect output is followed only if it may be a secret

	index         int // in Result.Commands
	projectOffset int // in the text of Project
	stdout        shell.Stdout
	innerTags     shell.Flags // of the output of the commands in its inline code
}

// An Origin says how a command is reached.
type Origin struct {
	// ParentIndex is the index of the command that runs this one, unless Relation is TopLevel.
	ParentIndex int
	Relation    Relation
	// FirstWord and EndWord bound the parent's words that the command is made of, if Relation is FromWords.
	FirstWord, EndWord int
	Depth              int // the number of wrappers around it
	Mode               Mode
	Location           Location
	// Project is the script on disk that contains the command, or nil if the request itself does.
	Project *ProjectScript

	isScript bool // its first word is a file that was given to a shell or an interpreter
}

// A Relation says how a command derives from its parent.
type Relation uint8

// The relations.
const (
	TopLevel      Relation = iota // it has no parent
	FromWords                     // it is in the parent's words
	FromElsewhere                 // it is in the parent's input, environment, function body or files
	CanonicalForm                 // it is the parent, written in another form
	InGroup                       // the parent has no words, only redirects
)

// A Mode says how certain it is that a command runs. A command's mode is never earlier than its parent's.
type Mode uint8

// The modes.
const (
	Direct    Mode = iota // it runs, and requires an allow rule of its own
	Delegated             // it runs, and the allow rule for its wrapper is enough
	Possible              // it is one way to parse its parent; only deny and ask rules and dangers apply
	Heuristic             // as Possible, in an argument that the catalog does not describe; a deny rule only asks
)

// A Location says whose files a command sees.
type Location uint8

// The locations.
const (
	OnThisHost Location = iota
	OnRemoteHost
	InContainer
)

// A Taint records why a command may not run the code that its name suggests.
type Taint struct {
	IsInherited    bool // from a wrapper, or from an earlier assignment
	IsByAssignment bool // from an assignment in front of its words
	WordCount      int  // the number of leading words that include every argument that taints it
}

// IsSet reports whether there is any taint.
func (t Taint) IsSet() bool { return t != Taint{} }

// A Behavior is a danger that the analysis found.
type Behavior struct {
	DangerID string
	// WordCount is the number of the command's leading words that show it, or more than it has if they do not.
	WordCount int
}

// Resources are the files and addresses that a command or a tool uses.
type Resources struct {
	Files []File
	URLs  []URL
}

// A File is one access to a file.
type File struct {
	fspath.Access
	Source   FileSource
	IsRemote bool
	// CauseIndex is the index of the last word that makes the command access the file in this way.
	CauseIndex int
}

// A FileSource says what names a file.
type FileSource uint8

// The sources of a file.
const (
	FromOperand FileSource = iota // an operand, or a default in place of one
	FromOption
	FromRedirect
	FromCode // a script, inline code or a variable
	FromTool
)

// A URL is a network address.
type URL struct {
	Address    string
	IsPossible bool // the program is not known to fetch it
}

// The causes that this package adds to those of package shell.
const (
	DynamicProgram    shell.Cause = "hidden-program"
	DynamicSubcommand shell.Cause = "hidden-subcommand"
)

// HasWords reports whether the command names a program.
func (c *Command) HasWords() bool { return len(c.Words) > 0 }

// Parent returns the command that runs c, or nil.
func (r *Result) Parent(c *Command) *Command {
	if c.Relation == TopLevel {
		return nil
	}
	return r.Commands[c.ParentIndex]
}

// Wrapper returns the nearest command with words that runs c, or nil.
func (r *Result) Wrapper(c *Command) *Command {
	for c = r.Parent(c); c != nil && !c.HasWords(); {
		c = r.Parent(c)
	}
	return c
}

// FindDelegate returns the command that c delegates its remaining words to, as npx does, or nil.
func (r *Result) FindDelegate(c *Command) *Command {
	for i := c.index + 1; c.HasInner && i < len(r.Commands) && r.Commands[i].Pos == c.Pos; i++ {
		if inner := r.Commands[i]; inner.Relation == FromWords && inner.ParentIndex == c.index && inner.Mode == Delegated {
			return inner
		}
	}
	return nil
}

// CountMatchedWords returns how many of c's words are named by a rule that matches the first wordCount words of
// its wrapper, as "sudo apt" names one word of "apt install".
func (r *Result) CountMatchedWords(c *Command, wordCount int) int {
	entry, wrapper := c, r.Wrapper(c)
	for r.Parent(entry) != wrapper {
		entry = r.Parent(entry)
	}
	if c.Relation == CanonicalForm {
		return max(1, wordCount+len(c.Words)-len(wrapper.Words))
	}
	if entry.Relation != FromWords || wordCount <= entry.FirstWord {
		return 0
	}
	named := wrapper.Words[entry.FirstWord:min(wordCount, entry.EndWord)]
	if len(named) <= len(c.Words) && slices.EqualFunc(named, c.Words[:len(named)], hasEqualText) {
		return len(named)
	}
	if wordCount >= entry.EndWord {
		return len(c.Words) // the rule states the whole text that contains c
	}
	return 0
}

func hasEqualText(a, b shell.Word) bool { return a.Text == b.Text }

// IsStartDir reports whether dir is the directory in which the request starts.
func (r *Result) IsStartDir(dir string) bool { return dir == r.analyzer.input.Dir }

// NormalizePath normalizes a path that is not part of the request, with the target of any symbolic link in it.
func (r *Result) NormalizePath(name string) fspath.AliasedPath {
	return r.analyzer.normalizer.NormalizeAliased(name)
}

// GetDir returns the request's directory, normalized. It is empty if the request gives none.
func (r *Result) GetDir() *fspath.AliasedPath {
	if !r.hasDirectories {
		r.normalizeDirectories()
	}
	return &r.dir
}

// GetWorkspace returns the request's workspace, normalized. It is empty if the request gives none.
func (r *Result) GetWorkspace() *fspath.AliasedPath {
	if !r.hasDirectories {
		r.normalizeDirectories()
	}
	return &r.workspace
}

func (r *Result) normalizeDirectories() {
	r.hasDirectories = true
	input := &r.analyzer.input
	r.dir = r.NormalizePath(input.Dir)
	r.workspace = r.dir
	if input.Workspace != input.Dir {
		r.workspace = r.NormalizePath(input.Workspace)
	}
}
