package analysis

import (
	"strings"

	"github.com/permission/permission/internal/argv"
	"github.com/permission/permission/internal/catalog"
	"github.com/permission/permission/internal/fspath"
	"github.com/permission/permission/internal/shell"
)

// An operandRule is what applies to operands in one command.
type operandRule struct {
	kind       catalog.OperandKind
	causeIndex int
}

// findOperandRules returns the rule for the operand at each position from 1, and at index 0 that for all later ones.
func (c *Command) findOperandRules() (rules [catalog.MaxRuleOperand + 1]operandRule) {
	for i := range rules {
		rules[i].kind = c.getOperandKind()
	}
	for i := range c.Spec.Files {
		rule := &c.Spec.Files[i]
		causeIndex, applies := c.applyFileRule(rule)
		isForAll := rule.Operand == 0 && rule.Option == "" && rule.Path == ""
		for position := 0; applies && position < len(rules); position++ {
			if isForAll || position > 0 && position == rule.Operand {
				rules[position] = operandRule{rule.Kind, causeIndex}
			}
		}
	}
	return rules
}

func (a *analyzer) addOperandFiles(c *Command) {
	hasNoFileOperands := c.getOperandKind() == catalog.Data || c.OperandCount == 0 && !c.Spec.HasTrait(catalog.SearchesByDefault)
	if hasNoFileOperands && len(c.Spec.Files) == 0 && !c.HasRole(catalog.RoleTarget) {
		return
	}
	rules := c.findOperandRules()
	if rules[0].kind.HasDestination() {
		a.addCopiedFiles(c, rules[0])
		return
	}
	position, skipsPattern := 0, c.hasPatternOperand()
	for i := range c.Args {
		operand := &c.Args[i]
		if operand.Type != argv.Operand {
			continue
		}
		if skipsPattern {
			skipsPattern = operand.Value.Text == "" && rules[0].kind == catalog.Written // BSD's sed -i '' script
			continue
		}
		position++
		rule := rules[0]
		if position < len(rules) {
			rule = rules[position]
		}
		a.addOperandFile(c, i, rule)
		next := rules[min(position+1, catalog.MaxRuleOperand)]
		if next.kind == catalog.Written && rule.kind != catalog.Written && operand.Value.Has(shell.Glob) {
			a.addOperandFile(c, i, next) // its second match is the next operand
		}
	}
	if position == 0 && c.Stdin.Text == "" && c.Spec.HasTrait(catalog.SearchesByDefault) {
		a.addFile(c, shell.Word{Text: "."}, File{Operation: fspath.Search})
	}
}

// addFilesEditedInPlace adds the arguments after the script in words, if the interpreter rewrites them, as in
// "perl -i fix.pl FILE".
func (a *analyzer) addFilesEditedInPlace(c *Command, words []shell.Word) {
	rule := c.findOperandRules()[0]
	for i := 1; rule.kind == catalog.Written && i < len(words); i++ {
		a.addFile(c, words[i], File{Operation: fspath.Write, WordIndex: c.InnerStart + i, HasWord: true, CauseIndex: rule.causeIndex})
	}
}

func (a *analyzer) addOperandFile(c *Command, index int, rule operandRule) {
	operand := &c.Args[index]
	file := File{
		Operation: getOperation(rule.kind), IsSummarized: c.HasRole(catalog.RoleSummary),
		WordIndex: operand.Last, HasWord: true, CauseIndex: rule.causeIndex,
	}
	if rule.causeIndex == 0 && c.Spec.HasTrait(catalog.ReadOnly) {
		file.CauseIndex = operand.Last
	}
	switch rule.kind {
	case catalog.Data, catalog.Code:
	case catalog.CreatedDirectories:
		file.Operation, file.Entry = fspath.Write, "entry"
		a.addFile(c, operand.Value, file)
	case catalog.Fetched:
		a.addAddress(c, operand.Value, file)
		if _, upload, isUpload := strings.Cut(operand.Value.Text, "@"); isUpload && !isWebAddress(operand.Value.Text) {
			a.addFile(c, operand.Value.WithText(upload), file) // field@FILE
		}
	case catalog.Revisions:
		file.IsPossible = true
		a.addFile(c, operand.Value.WithText(cutRevision(operand.Value.Text)), file)
	case catalog.UnknownOperands:
		if c.Spec.Wrapper.Source == catalog.NoCommand && c.getConventionalRole(index) == 0 {
			file.IsOptionValue = operand.MayBeOptionValue
			a.addUnknownFile(c, operand.Value, file)
		}
	default:
		a.addFile(c, operand.Value, file)
	}
}

// cutRevision returns the path in REVISION:PATH, or else the operand itself.
func cutRevision(operand string) string {
	if shell.IsRootedPath(operand) {
		return operand
	}
	return operand[strings.LastIndexByte(operand, ':')+1:]
}
