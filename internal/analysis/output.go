package analysis

import (
	"regexp"
	"strings"
	"sync"

	"github.com/permission/permission/internal/catalog"
	"github.com/permission/permission/internal/shell"
)

// findOutputRule returns the first of the entry's output rules that applies to c.
func (c *Command) findOutputRule() catalog.OutputRule {
	for _, rule := range c.Spec.Output {
		hasOption := rule.When == "" || c.FindOption(rule.When) != nil
		if hasOption && (rule.Operands == "" || c.matchOperands(rule.Operands)) {
			return rule
		}
	}
	return catalog.OutputRule{}
}

// operandRegexps caches the catalog's compiled regular expressions by their text.
var operandRegexps sync.Map

// matchOperands reports whether c's operands, joined by spaces, match a regular expression.
func (c *Command) matchOperands(expression string) bool {
	compiled, isCached := operandRegexps.Load(expression)
	if !isCached {
		compiled, _ = operandRegexps.LoadOrStore(expression, regexp.MustCompile(expression))
	}
	return compiled.(*regexp.Regexp).MatchString(strings.Join(c.listOperandTexts(), " "))
}

func (c *Command) listOperandTexts() []string {
	var texts []string
	for operand := range c.Operands {
		texts = append(texts, operand.Value.Text)
	}
	return texts
}

// computeOutput returns what a command that runs no other prints. Most output is unknown.
func (a *analyzer) computeOutput(c *Command) shell.Word {
	if c.stdout == shell.StdoutInherited && len(a.virtualFiles.openRedirects) == 0 {
		return c.Stdin.ToUnknown() // nothing in the request can use it
	}
	rule, unknown := c.findOutputRule(), a.getTaintedOutput(c)
	switch rule.Kind {
	case catalog.Download:
		unknown.Flags |= shell.NetworkTainted
	case catalog.ProcessList:
		unknown.Flags |= shell.ProcessListTainted
	case catalog.FileList:
		return a.computeFileList(c, unknown)
	case catalog.CopiedInput:
		return a.computeCopiedInput(c, unknown)
	case catalog.EchoedWords, catalog.FormattedWords:
		return a.computePrintedWords(c, rule.Kind, unknown)
	case catalog.WorkingDirectory:
		return shell.Word{Text: shell.ResolvePath(c.Dir, ".")}
	case catalog.ParentDirectory, catalog.AbsolutePath, catalog.UsuallyNothing:
		return a.computeScriptPath(c, rule.Kind, unknown)
	case catalog.TemporaryPath:
		if !c.HasRole(catalog.RoleWrite) {
			return shell.Word{Text: "/tmp/tmp." + shell.UnknownSegment}
		}
	case catalog.SingleWord:
		return shell.Word{Text: shell.UnknownSegment, Flags: unknown.Flags & shell.Taints}
	case catalog.ProgramPath:
		if name := c.FirstOperand(); name != nil && c.OperandCount == 1 && !strings.Contains(name.Value.Text, "/") {
			return name.Value.WithText("/usr/bin/" + name.Value.Text)
		}
	case catalog.ShellSetup:
		return shell.Word{Text: ":"}
	case catalog.FixedText:
		return c.expandFixedText(rule)
	default:
	}
	return unknown
}

// getTaintedOutput returns unknown output with the taints of what c reads.
func (a *analyzer) getTaintedOutput(c *Command) shell.Word {
	output := c.Stdin.ToUnknown()
	for _, w := range c.Words {
		output.Flags |= w.Flags & shell.NetworkTainted
	}
	for i := 0; len(a.virtualFiles.revisions) > 0 && i < len(c.Files); i++ {
		if file := &c.Files[i]; !file.Operation.IsWrite() {
			output.Flags |= a.readVirtualFile(c.Dir, shell.Word{Text: file.Name}).Flags & shell.NetworkTainted
		}
	}
	output.Flags &^= shell.DisplayTaints // see trackDisplayedOutput
	return output
}

// computeFileList returns the output of a search, which is a path beneath the directory that is searched.
func (a *analyzer) computeFileList(c *Command, unknown shell.Word) shell.Word {
	unknown.Flags |= shell.FileListTainted
	if roots := a.findSearchRoots(c); len(roots) == 1 && roots[0].Text != "." && c.stdout == shell.StdoutPiped {
		descendant := getUnknownDescendant(roots[0])
		descendant.Flags |= unknown.Flags | shell.Inexact
		return descendant
	}
	return unknown
}

// computeCopiedInput returns the output of a program such as cat or tee.
func (a *analyzer) computeCopiedInput(c *Command, unknown shell.Word) shell.Word {
	copiesStdin := c.Spec.Operands == catalog.WrittenFromStdin || len(c.Words) == 1 || len(c.Words) == 2 && isStdinPath(c.Words[1].Text)
	switch {
	case copiesStdin && c.Stdin.Text != "":
		return c.Stdin
	case !copiesStdin && len(c.Words) == 2 && c.stdout != shell.StdoutSubstituted:
		return a.readVirtualFile(c.Dir, c.Words[1])
	}
	return unknown
}

func (a *analyzer) computePrintedWords(c *Command, kind catalog.OutputKind, unknown shell.Word) shell.Word {
	if c.stdout == shell.StdoutSubstituted {
		return unknown
	}
	if kind == catalog.EchoedWords {
		return shell.FormatEcho(c.Words[1:])
	}
	if output, ok := shell.FormatPrintf(c.Words[1:], &a.Budget); ok {
		return output
	}
	return unknown
}

func (c *Command) expandFixedText(rule catalog.OutputRule) shell.Word {
	var value shell.Word
	if option := c.FindOption(rule.When); option != nil {
		value = option.Value
	}
	text := strings.ReplaceAll(rule.Text, "{unknown}", shell.UnknownSegment)
	return value.WithText(strings.ReplaceAll(text, "{value}", value.Text))
}
