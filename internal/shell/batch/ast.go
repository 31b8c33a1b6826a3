// Package batch parses the command language of cmd.exe.
package batch

// A Block is a sequence of statements. Pipelines and && chains are flattened into it.
type Block []Item

// An Item is a statement in a [Block], with the operator that follows it.
type Item struct {
	Start, End int // byte offsets in the parsed text
	Statement  Statement
	Redirects  []Redirect
	Operator   Operator
}

// An Operator joins an [Item] to the next one.
type Operator uint8

// The operators.
const (
	Sequence Operator = iota // & or a newline
	And                      // &&
	Or                       // ||
	Pipe                     // |
)

// A Statement is one of the types that implement it in this package.
type Statement interface{ isStatement() }

// A Command runs a built-in command or a program.
type Command struct{ Words []Word }

// A Group is a block in parentheses.
type Group struct{ Body Block }

// An If runs one of its branches, or none.
type If struct {
	Condition []Word
	Branches  []Block
}

// A For runs Body for each value of a variable.
type For struct {
	Variable string // such as "%f"
	Options  []Word // such as /f and "tokens=1"
	Set      []Word // the values, unless Options give them another meaning
	Source   Block  // the command whose output "for /f" reads
	Body     Block
}

func (*Command) isStatement() {}
func (*Group) isStatement()   {}
func (*If) isStatement()      {}
func (*For) isStatement()     {}

// A Redirect opens a file.
type Redirect struct {
	Descriptor string // a digit, or "" for the default of Operator
	Operator   string // "<", ">" or ">>"
	File       Word
}

// A Word is a sequence of parts, after the removal of quotes and carets.
type Word []Part

// A Part is literal text or a variable.
type Part struct {
	Text       string // the text, or a variable's name: in upper case for %NAME%, and "%f" for %f or %1
	IsVariable bool
	IsModified bool // the value is edited or expanded late, as in %NAME:a=b%, %~dp0 and !NAME!
	IsQuoted   bool
}
