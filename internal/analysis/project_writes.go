package analysis

import (
	"path"
	"strings"

	"github.com/permission/permission/internal/shell"
)

// recordOverwrites records the files on disk that c's redirects replace with output.
func (a *analyzer) recordOverwrites(c *Command, redirects []shell.Redirect, output shell.Word) {
	disk := &a.project.disk
	if a.input.FS == nil || c.Relation != TopLevel || c.Mode != Direct || output.Text == "" || !output.IsLiteral() {
		return
	}
	for _, redirect := range redirects {
		if redirect.Mode == shell.RedirectWrite && redirect.File.IsLiteral() {
			if disk.overwriters == nil {
				disk.overwriters = map[string]*Command{}
			}
			disk.overwriters[a.resolveDiskPath(c.Dir, redirect.File.Text)] = c
		}
	}
}

// isOverwritten reports whether the request certainly replaces file before c runs: nothing in front of the command
// that writes it is conditional, or else c is in the same && list.
func (a *analyzer) isOverwritten(c *Command, file *diskFile) bool {
	writer := a.project.disk.overwriters[file.path]
	text, readerPos := a.input.Text, c.Outermost().Pos
	if writer == nil || writer.Pos > readerPos || readerPos > len(text) || !a.Budget.Consume(readerPos) {
		return false
	}
	before, between := text[:writer.Pos], text[writer.Pos:readerPos]
	if strings.ContainsAny(before, "|({`") || hasCompoundCommand(before) || strings.Contains(strings.ReplaceAll(between, "&&", ""), "&") {
		return false
	}
	return !strings.Contains(before, "&&") || !strings.ContainsAny(between, ";|\n")
}

func hasCompoundCommand(text string) bool {
	for word := range strings.FieldsFuncSeq(text, func(c rune) bool { return c < 'a' || c > 'z' }) {
		if word == "then" || word == "do" || word == "case" {
			return true
		}
	}
	return false
}

// recordDiskCopies records the files that c copies, moves or links, so that running a copy analyzes the original.
func (a *analyzer) recordDiskCopies(c *Command) {
	if a.input.FS == nil || !c.Spec.Operands.HasDestination() || c.OperandCount != 2 {
		return
	}
	names := c.listOperandTexts()
	source := a.findDiskFile(c, c.Dir, names[0])
	destination := a.resolveDiskPath(c.Dir, names[1])
	if source == nil || destination == "" {
		return
	}
	disk := &a.project.disk
	if disk.copySources == nil {
		disk.copySources = map[string]string{}
	}
	for _, copyPath := range []string{destination, path.Join(destination, path.Base(names[0]))} {
		delete(disk.overwriters, copyPath)
		if a.findDiskFile(c, "", copyPath) == nil { // the copy may fail, and must not hide an existing file
			disk.copySources[copyPath] = source.path
		}
	}
}
