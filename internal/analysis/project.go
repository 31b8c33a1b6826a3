package analysis

import (
	"slices"
	"strings"

	"github.com/permission/permission/internal/budget"
	"github.com/permission/permission/internal/catalog"
	"github.com/permission/permission/internal/shell"
)

// A ProjectScript is shell text that a command runs from a project file on disk: a whole shell script, a package
// script, or a line of a recipe.
type ProjectScript struct {
	File   string // relative to the request's directory, if it is beneath that
	Source catalog.TaskSource
	Name   string // of the package script, target or recipe
	// Caller is the command that runs the script, as it is written. It may be in another project script.
	Caller *Command

	text      string
	firstLine int
	position  int // of text, as the interpreter counts
}

// Line returns the number of the line of c in its project file. c.Project must not be nil.
func (c *Command) Line() int {
	return c.Project.firstLine + strings.Count(c.Project.text[:c.projectOffset], "\n")
}

// Outermost returns the command in the request's own text that leads to c. That is c, unless c is in a project file.
func (c *Command) Outermost() *Command {
	for c.Project != nil {
		c = c.Project.Caller
	}
	return c
}

// locateInProject records where c, which was found at a span, is in its project script.
// A command in text that another command evaluates is located at that command.
func (c *Command) locateInProject(parent *Command, at shell.Span) {
	offset := at.Pos - c.Project.position
	if offset >= 0 && offset <= len(c.Project.text) && strings.HasPrefix(c.Project.text[offset:], at.Text) && at != parent.Span {
		c.projectOffset = offset
	} else if parent.Project == c.Project {
		c.projectOffset = parent.projectOffset
	}
}

// projectState is what the analysis of one request knows about project files. The zero value is that of a new request.
type projectState struct {
	disk diskCache

	// Work in project files is counted apart from the request's budget, so that a large script does not fail the
	// request. Each purpose has its own account, so that none can starve the search for denied commands.
	interpretationWork, restrictedLineWork, otherLineWork, manifestWork int

	root          *Command // the command whose project files or tasks are being analyzed, or nil
	isVisited     map[taskKey]bool
	activeCounts  map[string]int // by file and task name
	makeOverrides []shell.Word   // command-line variables, which make passes to every make that it starts
}

// A taskKey identifies one run of a script or task beneath a command of the request.
type taskKey struct {
	root            *Command
	name, arguments string
	mode            Mode
}

// unitsPerProjectCommand is charged for each command in a project file. It bounds their number, and so their memory.
const unitsPerProjectCommand = 192

// maxRecursionCount is how often a script that runs itself with other arguments is analyzed.
const maxRecursionCount = 4

// visitTask calls analyze for the script or task name that c runs, unless it has been analyzed with the same arguments.
func (a *analyzer) visitTask(c *Command, name string, arguments []shell.Word, analyze func()) {
	p := &a.project
	outerRoot := p.root
	if p.root == nil {
		p.root = a.findWrittenForm(c)
	}
	if p.isVisited == nil {
		p.isVisited, p.activeCounts = map[taskKey]bool{}, map[string]int{}
	}
	key := taskKey{p.root, name, c.Dir + " " + shell.QuoteWords(arguments), max(c.Mode, Delegated)}
	if !p.isVisited[key] && p.activeCounts[name] < maxRecursionCount && a.Budget.ConsumeText(len(key.arguments)) {
		p.isVisited[key] = true
		p.activeCounts[name]++
		analyze()
		p.activeCounts[name]--
	}
	p.root = outerRoot
}

func (a *analyzer) findWrittenForm(c *Command) *Command {
	for c.Relation == CanonicalForm {
		c = a.Parent(c)
	}
	return c
}

// markPastLimit records that c runs a project file that was not wholly analyzed.
func (a *analyzer) markPastLimit(c *Command) {
	a.findWrittenForm(c).Outermost().IsPastProjectLimit = true
}

// runWithAllowance calls analyze with a budget of at most limit units, which it charges to account.
// It reports whether that was enough. An account holds at most total units.
func (a *analyzer) runWithAllowance(account *int, total, limit int, analyze func()) (isComplete bool) {
	allowance := min(limit, total-*account)
	if allowance <= 0 {
		return false
	}
	outer := a.Budget
	*account += allowance
	a.Budget = budget.Budget{}
	a.Budget.Consume(budget.Limit - allowance)
	analyze()
	isComplete = !a.Budget.IsExhausted()
	*account -= max(0, budget.Limit-a.Budget.Used())
	a.Budget = outer
	return isComplete
}

// analyzeProjectScript analyzes a script that c runs. It falls back to single lines if the whole cannot be interpreted.
func (a *analyzer) analyzeProjectScript(c *Command, project ProjectScript, mode Mode, script shell.Script) {
	const minAllowance, allowancePerByte = 256 << 10, 256
	if a.Budget.IsExhausted() {
		return
	}
	project.Caller = a.findWrittenForm(c)
	project.text = formatAsShellText(project.text)
	project.position = c.Pos
	origin := c.originElsewhere(mode)
	origin.Project = &project

	// What the script sets must not change how the rest of the request is analyzed.
	isTainted, aliases, openRedirects, outerPipeline := a.isTainted, a.aliases, a.virtualFiles.openRedirects, a.pipeline
	a.aliases, a.pipeline = nil, pipeline{}

	firstIndex := len(a.Commands)
	limit := min(minAllowance+allowancePerByte*len(project.text), (budget.Limit-a.project.interpretationWork)/2)
	isComplete := a.runWithAllowance(&a.project.interpretationWork, budget.Limit, limit, func() {
		a.analyzeText(c, origin, shell.Word{Text: project.text}, script)
	})
	if !isComplete || a.hasSyntaxError(c, firstIndex) {
		a.analyzeProjectLines(c, origin, script)
	}
	a.isTainted, a.aliases, a.virtualFiles.openRedirects, a.pipeline = isTainted, aliases, openRedirects, outerPipeline
}

// hasSyntaxError reports whether the text that c runs, whose commands start at firstIndex, has a syntax error.
func (a *analyzer) hasSyntaxError(c *Command, firstIndex int) bool {
	for _, inner := range a.Commands[firstIndex:] {
		if inner.Unreadable == shell.SyntaxError && inner.ParentIndex == c.index {
			return true
		}
	}
	return false
}

// HasUnknownWord reports whether part of any word of c is unknown.
func (c *Command) HasUnknownWord() bool {
	return slices.ContainsFunc(c.Words, shell.Word.HasUnknownSegment)
}

// GetOwnText returns the text of c. For a compound command in a project file, it returns only the names of its
// files, because its body must not be shown.
func (c *Command) GetOwnText() string {
	if c.Project == nil || c.HasWords() {
		return c.Text
	}
	var names []string
	for i := range c.Files {
		names = append(names, shell.ShowUnknownSegments(c.Files[i].Name))
	}
	return strings.TrimSpace("… " + strings.Join(names, " "))
}
