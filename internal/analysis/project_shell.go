package analysis

import (
	"path"
	"strings"

	"github.com/permission/permission/internal/catalog"
	"github.com/permission/permission/internal/fspath"
	"github.com/permission/permission/internal/shell"
)

// analyzeDiskScript analyzes the shell script on disk that c runs under name. If interpreter is nil, the file's
// #! line names it.
func (a *analyzer) analyzeDiskScript(c *Command, name shell.Word, args []shell.Word, interpreter *catalog.Program) {
	isOtherLanguage := interpreter != nil && !isShell(interpreter)
	isKnownProgram := c.HasWords() && name == c.Words[0] && c.Program.IsKnown() && c.HasTrustedPath()
	if a.input.FS == nil || isOtherLanguage || isKnownProgram {
		return
	}
	file, dir := a.findDiskScript(c, name.Text)
	if file == nil || a.isOverwritten(c, file) {
		return
	}
	if interpreter == nil {
		head := a.readHead(file)
		interpreter = findShebangInterpreter(decodeText([]byte(head)))
		if !isShellScript(head, interpreter) {
			return
		}
	}
	script := shell.Script{Args: args, HasArgs: true, Stdin: c.Stdin}
	script.File = a.expandHome(shell.ResolvePath(dir, strings.TrimPrefix(name.Text, shell.UnknownSegment+"/")))
	if interpreter != nil {
		script.Dialect = interpreter.Wrapper.Dialect
	}
	a.visitTask(c, file.path, args, func() {
		a.analyzeProjectScript(c, ProjectScript{File: a.formatDiskPath(file.path), text: a.readText(c, file), firstLine: 1}, Delegated, script)
	})
}

// analyzeRedirectedScript analyzes the script on disk that the shell c reads from standard input.
func (a *analyzer) analyzeRedirectedScript(c *Command, args []shell.Word) {
	for i := range c.Files {
		if file := &c.Files[i]; file.Source == FromRedirect && file.Operation == fspath.Read {
			a.analyzeDiskScript(c, shell.Word{Text: file.Name}, args, c.Spec)
		}
	}
}

// findDiskScript returns the script that c runs under name, or nil, and the directory that name is relative to.
func (a *analyzer) findDiskScript(c *Command, name string) (file *diskFile, dir string) {
	dir = c.Dir
	if rest, hasUnknownDir := strings.CutPrefix(name, shell.UnknownSegment+"/"); hasUnknownDir {
		dir, name = shell.UnknownSegment, rest
	}
	if path.IsAbs(name) {
		dir = ""
	}
	for _, possibleDir := range a.listPossibleDirs(c, dir) {
		if file := a.findDiskFile(c, possibleDir, name); file != nil {
			return file, possibleDir
		}
	}
	return nil, ""
}

// computeScriptPath returns the output of cd, dirname or realpath, with which a project script finds the files beside it.
func (a *analyzer) computeScriptPath(c *Command, kind catalog.OutputKind, unknown shell.Word) shell.Word {
	operand := c.FirstOperand()
	if c.Project == nil || c.OperandCount != 1 || !operand.Value.IsLiteral() {
		return unknown
	}
	if kind == catalog.UsuallyNothing {
		return shell.Word{}
	}
	if kind == catalog.ParentDirectory {
		return operand.Value.WithText(path.Dir(operand.Value.Text))
	}
	if resolved := a.resolveDiskPath(c.Dir, operand.Value.Text); resolved != "" {
		return operand.Value.WithText(resolved)
	}
	return unknown
}

func isShell(p *catalog.Program) bool {
	return p.Wrapper.Source == catalog.ShellScript || p.Wrapper.Source == catalog.SourcedScript
}

// isShellScript reports whether a shell runs the program that starts with head, and whose #! line names interpreter.
// Without such a line, a shell runs any file that is not binary.
func isShellScript(head string, interpreter *catalog.Program) bool {
	if interpreter != nil {
		return isShell(interpreter)
	}
	firstLine, _, _ := strings.Cut(head, "\n")
	return !strings.HasPrefix(head, "#!") && !strings.Contains(firstLine, "\x00")
}
