package analysis

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"github.com/permission/permission/internal/catalog"
	"github.com/permission/permission/internal/fspath"
	"github.com/permission/permission/internal/shell"
)

// analyzeText analyzes code that c gives to a shell, and returns its output. Code that is only partly known makes c
// unreadable, and its known parts are still analyzed.
func (a *analyzer) analyzeText(c *Command, origin Origin, code shell.Word, script shell.Script) shell.Word {
	output := shell.Unknown
	if origin.Mode < Heuristic || c.Mode == Heuristic {
		c.checkDownloaded(code)
		if code.IsUnconstrained() || code.Has(shell.Inexact) || code.Text == shell.UnknownSegment {
			c.Unreadable = shell.DynamicCode
		}
	}
	if code.Text == shell.UnknownSegment {
		return output
	}
	script.Span = shell.Span{Text: formatAsShellText(code.Text), Pos: c.Pos}
	script.Dir = cmp.Or(script.Dir, c.innerDir(origin))
	if script.Scope == shell.ChildProcess && len(c.Assignments) > 0 && a.consumeWords(c.Assignments) {
		script.Env = c.Assignments
	}
	a.interpreter.Nest(func() {
		outer := a.origin
		a.origin = origin
		output = a.interpreter.Interpret(script)
		a.origin = outer
	})
	return output
}

// formatAsShellText returns code with an expansion of unknown value for each unknown segment, so that it can be parsed.
func formatAsShellText(code string) string {
	return strings.ReplaceAll(code, shell.UnknownSegment, "${_}")
}

// analyzeTextWithArgs analyzes code that has args appended to it.
func (a *analyzer) analyzeTextWithArgs(c *Command, origin Origin, code shell.Word, args []shell.Word) shell.Word {
	if len(args) > 0 {
		code.Text += ` "$@"`
	}
	return a.analyzeText(c, origin, code, shell.Script{Args: args, HasArgs: true, Stdin: c.Stdin})
}

// analyzeStdinScript analyzes standard input as shell text. A shell without input reads commands that are typed
// later, and which the gate never sees.
func (a *analyzer) analyzeStdinScript(c *Command, origin Origin, args []shell.Word) (shell.Word, bool) {
	if c.Stdin.Text == "" {
		c.Unreadable = shell.DynamicCode
		return shell.Unknown, false
	}
	return a.analyzeText(c, origin, c.Stdin, shell.Script{Args: args, HasArgs: true, Dialect: c.evaluatedDialect()}), true
}

// evaluatedDialect returns the dialect of the text that c runs.
func (c *Command) evaluatedDialect() shell.Dialect {
	if source := c.Spec.Wrapper.Source; source == catalog.EvaluatedText || source == catalog.SourcedScript {
		return cmp.Or(c.Spec.Wrapper.Dialect, c.Dialect)
	}
	return c.Spec.Wrapper.Dialect
}

// analyzeShell analyzes a shell, or the builtin source, whose operands are words.
func (a *analyzer) analyzeShell(c *Command, words []shell.Word) (shell.Word, bool) {
	readsStdin := c.HasRole(catalog.RoleStdin) || len(words) == 0 || isStdinPath(words[0].Text)
	switch {
	case c.onlyChecksSyntax() || c.IsHelpOrDryRun && !c.HasRole(catalog.RoleDryRun):
		return shell.Unknown, false
	case c.hasTextOperand(words):
		return a.analyzeShellText(c, words), true
	case !readsStdin:
		a.analyzeScriptOperand(c, words)
		return shell.Unknown, false
	case len(words) > 0 && !c.HasRole(catalog.RoleStdin):
		words = words[1:]
	}
	a.analyzeRedirectedScript(c, words)
	return a.analyzeStdinScript(c, c.originElsewhere(Direct), words)
}

// onlyChecksSyntax reports whether c is a shell with -n, which no +n cancels.
func (c *Command) onlyChecksSyntax() bool {
	check := c.FindRole(catalog.RoleDryRun)
	return check != nil && !slices.ContainsFunc(c.Words[1:], func(w shell.Word) bool { return strings.HasPrefix(w.Text, "+") })
}

// hasTextOperand reports whether a shell's operands are code. Windows PowerShell runs them as code without an option.
func (c *Command) hasTextOperand(words []shell.Word) bool {
	if len(words) == 0 {
		return false
	}
	if c.Spec.Wrapper.Dialect == shell.PowerShell {
		isScriptFile := c.HasRole(catalog.RoleExec) || catalog.FindInterpreter(words[0].Text) != nil && !c.HasRole(catalog.RoleText)
		return words[0].Text != "-" && !isScriptFile
	}
	return c.HasRole(catalog.RoleText)
}

func (a *analyzer) analyzeShellText(c *Command, words []shell.Word) shell.Word {
	origin := c.originInWords(c.InnerStart, len(c.Words), Direct)
	script := shell.Script{Stdin: c.Stdin, Dialect: c.Spec.Wrapper.Dialect}
	if !script.Dialect.IsPOSIX() {
		return a.analyzeText(c, origin, shell.Join(words, " "), script)
	}
	// The word after the text is $0.
	script.Args = words[min(2, len(words)):]
	script.HasArgs = len(words) < 2 || !words[1].Has(shell.MayFieldSplit)
	return a.analyzeText(c, origin, words[0], script)
}

// analyzeInterpreter analyzes the code that an interpreter gets from a script file or from standard input.
func (a *analyzer) analyzeInterpreter(c *Command, words []shell.Word) {
	if c.HasRole(catalog.RoleCode) {
		return
	}
	readsStdin := len(words) == 0 || isStdinPath(words[0].Text)
	if readsStdin || c.Words[c.InnerStart-1].Text == "--" { // php takes the words after -- as arguments of its input
		a.analyzeCode(c, c.Spec.Language, c.Stdin, len(c.Words))
	}
	if !readsStdin {
		a.analyzeScriptOperand(c, words)
	}
	a.addFilesEditedInPlace(c, words)
}

func isStdinPath(name string) bool {
	switch path.Clean(name) {
	case "-", "/dev/stdin", "/dev/fd/0", "/proc/self/fd/0":
		return true
	}
	return false
}

// isOpenFilePath reports whether name stands for a process substitution or another open file.
func isOpenFilePath(name string) bool {
	name = path.Clean(name)
	isDevice := strings.HasPrefix(name, "/dev/") && name != "/dev/null" && !strings.HasPrefix(name, "/dev/shm/")
	return isDevice || strings.HasPrefix(name, "/proc/")
}

// analyzeScriptOperand analyzes a file that is given to a shell or an interpreter: by its content if that is known,
// and by its name as if it were a program.
func (a *analyzer) analyzeScriptOperand(c *Command, words []shell.Word) {
	file, source := words[0], c.Spec.Wrapper.Source
	if !c.Dialect.IsPOSIX() || !c.Spec.Wrapper.Dialect.IsPOSIX() {
		file.Text = convertBackslashes(file.Text)
	}
	a.analyzeScriptFile(c, file, words[1:], c.Spec)
	if isOpenFilePath(file.Text) {
		c.checkDownloaded(file)
		if source != catalog.InterpretedCode && !a.readVirtualFile(c.Dir, file).IsLiteral() {
			c.Unreadable = shell.DynamicCode
		}
		return
	}
	a.addFile(c, file, File{Operation: fspath.Load, WordIndex: c.InnerStart, HasWord: true})
	if source == catalog.ShellScript && strings.HasPrefix(file.Text, shell.UnknownSegment) {
		// The word may be -c.
		c.ArgMayContainCommand = file.Has(shell.MayFieldSplit) || len(words) > 1 && file.Text == shell.UnknownSegment
	}
	if file.Has(shell.Glob) || shell.ContainsUnknownSegment(catalog.BaseName(file.Text)) {
		return
	}
	if file.Has(shell.MayFieldSplit) {
		words = slices.Clone(words)
		words[0].Flags &^= shell.MayFieldSplit
	}
	origin := c.originInWords(c.InnerStart, len(c.Words), Delegated)
	origin.isScript = true
	a.analyzeChild(c, origin, words)
}

// analyzeProgramFile analyzes the file that the first word names, as in "./ship.sh" or "uv run tool.py".
func (a *analyzer) analyzeProgramFile(c *Command) {
	file := c.Words[0]
	isWindowsScript := !c.Dialect.IsPOSIX() && c.Mode < Heuristic
	if isWindowsScript {
		file.Text = convertBackslashes(file.Text)
	}
	if c.Mode == Delegated || c.Mode == Possible || isWindowsScript {
		if interpreter := catalog.FindInterpreter(file.Text); interpreter != nil {
			a.analyzeScriptFile(c, file, c.Words[1:], interpreter)
			return
		}
	}
	if c.Mode < Heuristic && strings.IndexByte(file.Text, '/') >= 0 {
		a.analyzeScriptFile(c, file, c.Words[1:], nil)
	}
}

// analyzeScriptFile analyzes the content of a file that c runs, as far as it is known.
// If interpreter is nil, the file's #! line names it.
func (a *analyzer) analyzeScriptFile(c *Command, file shell.Word, args []shell.Word, interpreter *catalog.Program) {
	if a.isInDownloadedArchive(c, file) {
		c.addBehavior(catalog.DangerDownloadedCode)
	}
	a.analyzeDiskScript(c, file, args, interpreter)
	for _, revision := range a.virtualFiles.findRevisions(file) {
		if revision.isRunning {
			c.Unreadable = shell.DynamicCode // it runs itself, perhaps with other arguments
			continue
		}
		revision.isRunning = true
		a.analyzeScriptContent(c, a.joinRevision(revision), args, interpreter)
		revision.isRunning = false
		if !a.Budget.ConsumeText(0) {
			return
		}
	}
}

func (a *analyzer) analyzeScriptContent(c *Command, code shell.Word, args []shell.Word, interpreter *catalog.Program) {
	if code.Text == shell.UnknownSegment {
		c.checkDownloaded(code)
		return
	}
	script := shell.Script{Args: args, HasArgs: true, Stdin: c.Stdin}
	if interpreter == nil {
		interpreter = findShebangInterpreter(code.Text)
	}
	if interpreter != nil {
		if !isShell(interpreter) {
			a.analyzeCode(c, interpreter.Language, code, len(c.Words))
			return
		}
		script.Dialect = interpreter.Wrapper.Dialect
	}
	a.analyzeText(c, c.originElsewhere(Direct), code, script)
}

// findShebangInterpreter returns the known interpreter on the #! line of code, or nil.
func findShebangInterpreter(code string) *catalog.Program {
	line, _, _ := strings.Cut(code, "\n")
	line, hasShebang := strings.CutPrefix(line, "#!")
	if !hasShebang {
		return nil
	}
	for word := range strings.FieldsSeq(line) {
		if p, _ := catalog.Lookup(catalog.BaseName(word)); p.IsKnown() && p.Wrapper.Source != catalog.Argv {
			return p
		}
	}
	return nil
}

// analyzeTextOperands analyzes the operands of trap, alias and the like, and reports whether one was shell text.
func (a *analyzer) analyzeTextOperands(c *Command) (found bool) {
	for operand := range c.Operands {
		origin := c.innerOrigin(c.originInWords(operand.Last, operand.Last+1, Direct))
		switch c.Spec.Wrapper.Source {
		case catalog.DeferredText:
			if operand.Value.Text != "-" {
				a.analyzeText(c, origin, operand.Value, shell.Script{Scope: shell.Deferred, Dialect: c.Dialect})
			}
			return true
		case catalog.AliasDefinitions:
			found = a.analyzeAliasDefinition(c, origin, operand.Value) || found
		default:
			text := operand.Value.WithText(catalog.ExpandScriptShortcut(operand.Value.Text))
			a.analyzeText(c, origin, text, shell.Script{Dialect: c.Spec.Wrapper.Dialect})
			found = true
		}
	}
	return found
}
