// Package analysis finds every command that a request would run, with the files and addresses that each would use.
//
// It interprets shell text with package shell, parses each command with package argv, and follows what the catalog
// says that the command runs. It knows nothing of rules or policy.
package analysis

import (
	"cmp"
	"io/fs"
	"slices"
	"sync"

	"github.com/permission/permission/internal/budget"
	"github.com/permission/permission/internal/fspath"
	"github.com/permission/permission/internal/shell"
)

// An Input is what [Analyze] needs of a request.
type Input struct {
	Text    string
	Argv    []string // a command that runs without a shell
	Dialect shell.Dialect

	Reads, Writes []string
	URL           string

	Dir, Workspace string
	FS             fs.FS

	// ExtraPrograms are names that may start a command in an unknown argument, besides those in the catalog.
	ExtraPrograms []ProgramSet
}

// A ProgramSet is a set of programs' names.
type ProgramSet interface {
	// MayNameProgram reports whether the set contains name. It may err towards true.
	MayNameProgram(name string) bool
}

// An analyzer analyzes one request at a time, and reuses its memory for the next.
type analyzer struct {
	Result
	input       Input
	interpreter shell.Interpreter
	normalizer  fspath.Normalizer

	origin    Origin // of the commands that the interpreter is reporting
	isTainted bool   // by an assignment earlier in the request
	aliases   map[string]shell.Word

	virtualFiles  virtualFiles
	project       projectState
	pipeline      pipeline
	secretSources secretSources
	createdLinks  []createdLink

	spareCommands []*Command   // from earlier requests
	wordStorage   []shell.Word // backs the commands' words
}

var analyzers = sync.Pool{New: func() any { return new(analyzer) }}

// Analyze analyzes a request. It runs nothing, and reads files only through input.FS.
// Call [Result.Release] when the result is no longer needed.
func Analyze(input *Input) *Result {
	a := analyzers.Get().(*analyzer)
	a.reset(input)
	a.analyzeTool()
	if input.Text != "" {
		a.interpreter.Start(a, &a.Budget, shell.Script{Text: input.Text, Dir: input.Dir, Dialect: input.Dialect})
	}
	if len(input.Argv) > 0 {
		a.analyzeArgv()
	}
	a.sortCommands()
	return &a.Result
}

// Release lets a later call of [Analyze] reuse the result's memory. The result must not be used afterwards.
func (r *Result) Release() {
	const maxPooledSize, maxPooledWork = 64 << 10, 1 << 20
	a := r.analyzer
	isSmall := len(a.input.Text) <= maxPooledSize && a.Budget.Used() <= maxPooledWork && a.project.disk.fileCount == 0
	a.input = Input{}
	if isSmall {
		analyzers.Put(a)
	}
}

func (a *analyzer) reset(input *Input) {
	a.input = *input
	a.Commands = a.Commands[:0]
	a.Tool = Resources{Files: a.Tool.Files[:0], URLs: a.Tool.URLs[:0]}
	a.Budget = budget.Budget{}
	a.analyzer = a
	a.hasDirectories = false
	a.origin = Origin{}
	a.isTainted = false
	a.aliases = nil
	a.virtualFiles.reset()
	a.secretSources.reset()
	a.createdLinks = nil
	a.project = projectState{}
	a.pipeline.reset()
	a.wordStorage = a.wordStorage[:0]
	a.normalizer.Reset(input.FS, &a.Budget)
}

func (a *analyzer) analyzeTool() {
	for _, name := range a.input.Reads {
		a.appendFile(&a.Tool, File{Name: name, Dir: a.input.Dir, Operation: fspath.Read, Source: FromTool})
	}
	for _, name := range a.input.Writes {
		a.appendFile(&a.Tool, File{Name: name, Dir: a.input.Dir, Operation: fspath.Write, Source: FromTool})
	}
	if a.input.URL != "" {
		a.Tool.URLs = append(a.Tool.URLs, URL{Address: a.input.URL})
	}
}

func (a *analyzer) analyzeArgv() {
	words := make([]shell.Word, len(a.input.Argv))
	length := 0
	for i, text := range a.input.Argv {
		words[i].Text = text
		length += len(text) + 1
	}
	if length > shell.MaxTextLength {
		a.Budget.Exhaust()
		return
	}
	a.interpreter.Reset(a, &a.Budget, a.input.Dir)
	a.OnCommand(&shell.Command{Text: shell.QuoteWords(words), Words: words, Dir: a.input.Dir})
}

// sortCommands puts the commands in source order. They are found in the order in which they would run, where a
// substitution comes before the command that contains it.
func (a *analyzer) sortCommands() {
	comparePositions := func(x, y *Command) int { return cmp.Compare(x.Pos, y.Pos) }
	if slices.IsSortedFunc(a.Commands, comparePositions) {
		return
	}
	slices.SortStableFunc(a.Commands, comparePositions)
	for i, c := range a.Commands {
		c.index = i
	}
	for _, c := range a.Commands {
		c.ParentIndex = a.spareCommands[c.ParentIndex].index // spareCommands is still in the original order
	}
}

// addCommand appends an empty command to the result.
func (a *analyzer) addCommand(origin Origin, at shell.Span) *Command {
	index := len(a.Commands)
	if index == len(a.spareCommands) {
		a.spareCommands = append(a.spareCommands, new(Command))
	}
	c := a.spareCommands[index]
	args, files, urls := c.Args[:0], c.Files[:0], c.URLs[:0]
	*c = Command{}
	c.Args, c.Files, c.URLs = args, files, urls
	c.Span, c.Origin, c.index = at, origin, index
	c.Taint.IsInherited = a.isTainted
	if parent := a.Parent(c); parent != nil {
		c.Taint.IsInherited = a.isTainted || parent.Taint.IsSet()
		if c.Project != nil {
			c.locateInProject(parent, at)
			a.Budget.Consume(unitsPerProjectCommand)
		}
		if parent.HasWords() {
			c.Pos = min(c.Pos, parent.Pos+len(parent.Text)) // the text that a command runs may be longer than the command
		}
	}
	a.Commands = append(a.Commands, c)
	return c
}

// copyWords returns a copy of words that stays valid as long as the result does.
func (a *analyzer) copyWords(words []shell.Word) []shell.Word {
	const chunkLength = 256
	if len(a.wordStorage)+len(words) > cap(a.wordStorage) {
		a.wordStorage = make([]shell.Word, 0, max(len(words), chunkLength))
	}
	start := len(a.wordStorage)
	a.wordStorage = append(a.wordStorage, words...)
	return slices.Clip(a.wordStorage[start:])
}

// consumeWords charges the budget for a copy of words.
func (a *analyzer) consumeWords(words []shell.Word) bool {
	const bytesPerWord = 16 // for the argument that it is parsed into
	if a.Budget.IsExhausted() {
		return false
	}
	length := 0
	for _, w := range words {
		length += len(w.Text) + bytesPerWord
	}
	return a.Budget.ConsumeText(length)
}
