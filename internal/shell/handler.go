package shell

// A Cause says why text may run commands that the [Interpreter] cannot report.
type Cause string

// The causes that this package reports.
const (
	SyntaxError      Cause = "syntax-error"
	DialectDependent Cause = "shells-differ"
	DynamicCode      Cause = "hidden-code"
)

// A Handler receives what an [Interpreter] finds, in execution order.
type Handler interface {
	// OnCommand receives a command, which is valid only during the call, and
	// returns what the command prints.
	OnCommand(cmd *Command) Word
	// OnAssignment reports that a variable was set. name may be UnknownSegment.
	OnAssignment(name string, value Word, at Span)
	// OnProcessSubstitution reports the content of the file that <(…) expands to.
	OnProcessSubstitution(file, content Word)
	// OnUnreadable reports text that may run commands that are not reported.
	OnUnreadable(cause Cause, at Span)
	// LookupVariable returns the value of a variable that the text has not set:
	// "~" for HOME, and for most names Unknown, possibly with a taint.
	LookupVariable(name string) Word
}

// A Span is a substring of the text being interpreted.
type Span struct {
	Text string
	Pos  int // orders spans from left to right
}

// A Command is one simple command, or the redirects of a compound command.
type Command struct {
	Span
	Words       []Word
	Assignments []Word // NAME=value, in front of Words
	Redirects   []Redirect
	Stdin       Word // empty if standard input is inherited
	Dir         string
	Stdout      Stdout
	Dialect     Dialect
	// Body is set for a compound command and for a function call. The handler must
	// call it. It interprets the commands inside and returns what they print, unless
	// Stdout is StdoutInherited and no enclosing redirect opens a file for writing.
	Body               func() Word
	IsNonBashExpansion bool // only a shell other than bash expands the text to these words
	IsForkBomb         bool // a function calls itself in a new process
}

// Stdout is the destination of a command's standard output. Redirects of other
// descriptors, and redirects to standard error or the terminal, do not change it.
type Stdout uint8

// The destinations of standard output.
const (
	StdoutInherited   Stdout = iota // that of the request
	StdoutPiped                     // a pipe or a process substitution
	StdoutRedirected                // a file, including /dev/null
	StdoutSubstituted               // a command substitution
)

// A Redirect opens a file.
type Redirect struct {
	File Word
	Mode RedirectMode
}

// A RedirectMode is how a [Redirect] opens its file.
type RedirectMode uint8

// The redirect modes.
const (
	RedirectRead RedirectMode = iota
	RedirectWrite
	RedirectAppend
)

// A Script is text to interpret, with the state of the shell that runs it.
type Script struct {
	Span
	Scope   Scope
	Dialect Dialect
	Dir     string
	Stdin   Word
	Env     []Word // NAME=value
	Args    []Word // $1 and the following parameters, if HasArgs
	HasArgs bool   // distinguishes no arguments from unknown arguments
	File    string // the absolute path of the file that contains the text, which is $0; empty if it is not known
}

// A Scope says which shell process runs a [Script].
type Scope uint8

// The scopes.
const (
	ChildProcess Scope = iota // sh -c: it may not inherit variables, and cannot change them
	CurrentShell              // eval
	Deferred                  // trap: the current shell, at any later time
)
