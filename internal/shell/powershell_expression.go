package shell

import (
	"strings"

	"github.com/permission/permission/internal/shell/powershell"
)

// evaluate returns the value of expr, which may be an array, and interprets the commands in it.
func (ps powerShellInterpreter) evaluate(expr powershell.Expr) Word {
	switch expr := expr.(type) {
	case *powershell.Literal:
		return Word{Text: expr.Text}
	case *powershell.Variable:
		return ps.evaluateVariable(expr)
	case *powershell.Interpolation:
		parts := make([]Word, len(expr.Parts))
		for i, part := range expr.Parts {
			parts[i] = ps.convertToString(ps.evaluate(part))
		}
		return Join(parts, "")
	case *powershell.Array:
		return newArray(ps.evaluateElements(expr.Elements))
	case *powershell.Subexpression:
		return ps.evaluateBlock(expr.Body)
	case *powershell.ScriptBlock:
		return Word{Text: scriptBlockText}.withTaintsOf(ps.interpretStoredScriptBlock(expr))
	case *powershell.Sum:
		return ps.evaluateSum(expr.Terms)
	case *powershell.Operation:
		if expr.IsMutating {
			ps.invalidateTarget(expr.Operands[0], Unknown)
		}
		return ps.evaluateOperands(expr.Operands)
	case *powershell.Member:
		return ps.evaluateMember(expr)
	case *powershell.Type:
		if !isInertType(expr.Name) {
			ps.reportDynamicCode() // a conversion calls a constructor
		}
	}
	return Unknown
}

// evaluateElements returns the values of exprs, with arrays flattened.
func (ps powerShellInterpreter) evaluateElements(exprs []powershell.Expr) []Word {
	var elements []Word
	for _, expr := range exprs {
		elements = append(elements, listElements(ps.evaluate(expr))...)
	}
	return elements
}

// evaluateOperands returns an unknown value that is computed from operands.
func (ps powerShellInterpreter) evaluateOperands(operands []powershell.Expr) Word {
	result := Unknown
	for _, operand := range operands {
		result = result.withTaintsOf(ps.evaluateArgument(operand))
	}
	return result
}

func (ps powerShellInterpreter) evaluateSum(terms []powershell.Expr) Word {
	values := make([]Word, len(terms))
	for i, term := range terms {
		values[i] = ps.evaluate(term)
	}
	return ps.addValues(values)
}

// addValues applies +, which appends to an array or a string, depending on the first value.
func (ps powerShellInterpreter) addValues(values []Word) Word {
	first := values[0]
	if first.Text == "" || consistsOf(first.Text, "0123456789.") {
		return deriveUnknown(values...) // $null or a number
	}
	var parts []Word
	for _, value := range values {
		if first.Has(arrayValue) {
			parts = append(parts, listElements(value)...)
		} else {
			parts = append(parts, ps.convertToString(value))
		}
	}
	if first.Has(arrayValue) {
		return newArray(parts)
	}
	return Join(parts, "")
}

// evaluateBlock returns the output of block as a value.
func (ps powerShellInterpreter) evaluateBlock(block powershell.Block) (value Word) {
	if len(block) == 0 {
		return newArray(nil)
	}
	if output, ok := block[0].Statement.(*powershell.Output); ok && len(block) == 1 && len(output.Redirects) == 0 {
		ps.Nest(func() { value = ps.evaluate(output.Value) })
		return value
	}
	ps.chooseDir() // so that the output is that of one directory
	value = convertOutputToValue(ps.captureOutput(StdoutSubstituted, func() {
		ps.inCommandSubstitution = true
		ps.stdin = Word{}
		ps.interpretNestedBlock(block)
	}))
	if strings.Contains(value.Text, "\n") {
		return value.ToUnknown() // either one string or an array of lines
	}
	return value
}

func (ps powerShellInterpreter) evaluateMember(member *powershell.Member) Word {
	name := strings.ToLower(ps.evaluate(member.Name).Text)
	typeName, isType := member.Target.(*powershell.Type)
	switch {
	case isType && member.IsStatic && member.IsCall:
		return ps.callStaticMethod(typeName.Name, name, ps.evaluateElements(member.Args))
	case isType && member.IsStatic:
		return Unknown
	}

	result := ps.evaluateOperands(member.Args)
	target := ps.evaluate(member.Target)
	if member.IsCall && (member.IsStatic || !isInertMethod(name, member.Args)) {
		ps.reportDynamicCode()
	}
	if member.IsCall && mutatingMethods.contains(name) {
		ps.invalidateTarget(member.Target, result)
	}
	if name == "length" || name == "count" {
		return unknownNumber
	}
	if name == "substring" {
		target.Flags &^= DisplayTaints // as for ${name:offset:length}
	}
	return result.withTaintsOf(target)
}

// callStaticMethod returns the result of [typeName]::method(args).
func (ps powerShellInterpreter) callStaticMethod(typeName, method string, args []Word) Word {
	qualifiedName := typeName + "::" + method
	switch {
	case qualifiedName == "environment::getenvironmentvariable" && len(args) > 0 && isName(args[0].Text):
		return ps.chooseValue(strings.ToUpper(args[0].Text)).ToUnknown()
	case fileReadingMethods.contains(qualifiedName) && len(args) > 0:
		return ps.captureOutput(ps.stdout, func() {
			ps.isCapturing = true
			ps.execute(&expandedCommand{Span: ps.statement, words: []Word{{Text: "Get-Content"}, args[0]}})
		}).ToUnknown()
	case !isInertStaticMethod(typeName, method):
		ps.reportDynamicCode()
	}
	return deriveUnknown(args...)
}

// convertToString joins the elements of an array with spaces.
func (ps powerShellInterpreter) convertToString(value Word) Word {
	switch {
	case !value.Has(arrayValue):
		return value
	case ps.vars.isSet(powerShellKeyPrefix + "ofs"): // the separator
		return value.ToUnknown()
	}
	return Join(splitArray(value), " ")
}

// listElements returns the elements of an array, or any other value by itself.
func listElements(value Word) []Word {
	if value.Has(arrayValue) {
		return splitArray(value)
	}
	return []Word{value}
}
