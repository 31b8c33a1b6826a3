package analysis

import (
	"path"

	"github.com/permission/permission/internal/argv"
	"github.com/permission/permission/internal/catalog"
	"github.com/permission/permission/internal/fspath"
	"github.com/permission/permission/internal/shell"
)

// addCopiedFiles adds the sources of a command such as cp, mv or ln, and the files that they become.
func (a *analyzer) addCopiedFiles(c *Command, rule operandRule) {
	var operands []*argv.Arg
	for operand := range c.Operands {
		operands = append(operands, operand)
	}
	last := len(operands) - 1
	switch target := c.FindRole(catalog.RoleTarget); {
	case target != nil:
		a.addCopy(c, rule, operands, target)
	case last == 0 && rule.kind == catalog.Linked:
		a.addCopy(c, rule, operands, &argv.Arg{Value: shell.Word{Text: "."}})
	case last == 0 && !operands[0].Value.IsLiteral(): // it may expand to several operands
		a.addFile(c, operands[0].Value, File{Operation: fspath.Write, WordIndex: operands[0].Last, HasWord: true})
	case last > 0:
		a.addCopy(c, rule, operands[:last], operands[last])
		// The last operand may expand to nothing, or be the value of an option.
		for ; last > 1 && (operands[last].MayBeOptionValue || operands[last].Value.Has(shell.MayFieldSplit)); last-- {
			destination := operands[last-1]
			a.addFile(c, destination.Value, File{Operation: fspath.WriteInto, WordIndex: destination.Last, HasWord: true})
		}
	}
}

func (a *analyzer) addCopy(c *Command, rule operandRule, sources []*argv.Arg, destination *argv.Arg) {
	written := File{WordIndex: destination.Last, HasWord: destination.Last > 0, CauseIndex: rule.causeIndex}
	isUpload := c.addRemoteHost(destination.Value.Text)
	for _, source := range sources {
		c.addRemoteHost(source.Value.Text)
		read := File{Operation: fspath.ReadTree, WordIndex: source.Last, HasWord: true}
		a.addFile(c, source.Value, read)
		if rule.kind == catalog.Moved {
			read.Operation = fspath.Delete
			a.addFile(c, source.Value, read)
		}
		if !isUpload && a.Budget.ConsumeText(len(destination.Value.Text)) {
			replaced := written
			replaced.Operation, replaced.Entry = fspath.Delete, path.Base(source.Value.Text)
			a.addFile(c, destination.Value, replaced)
		}
	}
	if !isUpload {
		written.Operation = fspath.WriteInto
		a.addFile(c, destination.Value, written)
	}
}
