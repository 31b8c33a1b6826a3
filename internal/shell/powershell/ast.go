// Package powershell parses the part of the PowerShell language that decides which
// commands a script runs. It does not model operator precedence or types.
package powershell

// A Range is a pair of byte offsets in the parsed text.
type Range struct{ Start, End int }

// A Block is a sequence of statements. Pipelines and && chains are flattened into it.
type Block []Item

// An Item is a statement in a [Block], with the operator that follows it.
type Item struct {
	Range
	Statement Statement
	Operator  Operator
}

// An Operator joins an [Item] to the next one.
type Operator uint8

// The operators.
const (
	Sequence   Operator = iota // ; or a newline
	Background                 // &
	And                        // &&
	Or                         // ||
	Pipe                       // |
)

// A Statement is one of the types that implement it in this package.
type Statement interface{ isStatement() }

// A Command calls a cmdlet, function, script block or program.
type Command struct {
	Words        []Expr // the first is what is called
	Redirects    []Redirect
	IsDotSourced bool
}

// An Output is an expression whose value is written to the pipeline.
type Output struct {
	Value     Expr
	Redirects []Redirect
}

// A Redirect sends a stream to a file.
type Redirect struct {
	Stream   string // a digit, "*", or "" for the output stream
	IsAppend bool
	File     Expr
}

// An Assignment stores the output of Value in Target.
type Assignment struct {
	Target   Expr
	Operator string // such as "=" or "+="
	Value    Block
}

// A Control is a conditional, a loop or a try statement. Each of its parts may be skipped.
type Control struct {
	Parts  []Block // conditions and bodies, in source order
	IsLoop bool
}

// A ForEach runs Body for each element of Collection, which it assigns to Variable.
type ForEach struct {
	Variable   *Variable
	Collection Block
	Body       Block
}

// A Function declares a function or a filter.
type Function struct {
	Name string
	Body *ScriptBlock
}

// A Parameters statement declares the parameters of the enclosing script or function.
type Parameters struct {
	Variables []*Variable
	Defaults  []Expr
}

// A Jump is exit, return, throw, break or continue.
type Jump struct {
	Keyword string // in lower case
	Value   Block
}

func (*Command) isStatement()    {}
func (*Output) isStatement()     {}
func (*Assignment) isStatement() {}
func (*Control) isStatement()    {}
func (*ForEach) isStatement()    {}
func (*Function) isStatement()   {}
func (*Parameters) isStatement() {}
func (*Jump) isStatement()       {}

// An Expr is one of the types that implement it in this package.
type Expr interface{ isExpr() }

// A Literal is a constant string or a number, after quote removal.
type Literal struct{ Text string }

// A Variable is $Name or $Qualifier:Name.
type Variable struct {
	Qualifier  string // a scope or a drive such as "env", in lower case
	Name       string // in lower case
	IsSplatted bool   // written @Name
}

// An Interpolation is a string or an argument that is the concatenation of Parts.
type Interpolation struct{ Parts []Expr }

// An Array is a list of expressions separated by commas.
type Array struct{ Elements []Expr }

// A Subexpression is (…), $(…) or @(…).
type Subexpression struct{ Body Block }

// A ScriptBlock is {…}.
type ScriptBlock struct {
	Range
	Body Block
}

// A Sum is a sequence of terms joined by +.
type Sum struct{ Terms []Expr }

// An Operation is any other operator, a conversion, an index or a hash table.
type Operation struct {
	Operands   []Expr
	IsMutating bool // ++ or --
}

// A Type is [Name].
type Type struct {
	Name string // in lower case, without a leading "system."
}

// A Member is a property access or a method call.
type Member struct {
	Target   Expr
	Name     Expr
	IsStatic bool
	IsCall   bool
	Args     []Expr
}

func (*Literal) isExpr()       {}
func (*Variable) isExpr()      {}
func (*Interpolation) isExpr() {}
func (*Array) isExpr()         {}
func (*Subexpression) isExpr() {}
func (*ScriptBlock) isExpr()   {}
func (*Sum) isExpr()           {}
func (*Operation) isExpr()     {}
func (*Type) isExpr()          {}
func (*Member) isExpr()        {}
