package shell

import (
	"strings"

	"github.com/permission/permission/internal/shell/powershell"
)

const (
	// powerShellKeyPrefix distinguishes PowerShell's variables from environment variables.
	powerShellKeyPrefix = "$"
	pipelineVariableKey = powerShellKeyPrefix + "_"
	environmentDrive    = "env"
	powerShellProfile   = "~/Documents/PowerShell/Microsoft.PowerShell_profile.ps1"
)

func isScopeName(qualifier string) bool {
	switch qualifier {
	case "global", "script", "local", "private", "using", "variable":
		return true
	}
	return false
}

func (ps powerShellInterpreter) evaluateVariable(variable *powershell.Variable) Word {
	var value Word
	switch {
	case variable.Qualifier == "":
		value = ps.lookupVariable(variable.Name)
	case variable.Qualifier == environmentDrive:
		value = ps.chooseValue(strings.ToUpper(variable.Name))
	case isScopeName(variable.Qualifier):
		value = ps.lookupVariable(variable.Name).ToUnknown() // scopes are not tracked
	default:
		ps.reportDynamicCode() // ${C:\file} reads a file
		value = Unknown
	}
	if len(value.Text) > maxFreeValueLength && !ps.budget.ConsumeText(len(value.Text)) {
		return Unknown
	}
	return value
}

func (ps powerShellInterpreter) lookupVariable(name string) Word {
	switch name {
	case "null":
		return newArray(nil)
	case "true":
		return Word{Text: "True"}
	case "false":
		return Word{Text: "False"}
	case "home":
		return ps.handler.LookupVariable("HOME")
	case "pid", "lastexitcode", "?":
		return unknownNumber
	case "args":
		return ps.chooseValue(argsKey)
	case "_", "psitem", "input", "matches":
		return deriveUnknown(ps.vars.get(pipelineVariableKey)...).withTaintsOf(ps.stdin)
	}
	key := powerShellKeyPrefix + name
	switch {
	case name == "pwd" && !ps.vars.isSet(key):
		return Word{Text: ResolvePath(ps.chooseDir(), ".")}
	case name == "profile" && !ps.vars.isSet(key):
		return Word{Text: powerShellProfile}
	}
	return ps.chooseValue(key)
}

func (ps powerShellInterpreter) interpretAssignment(assignment *powershell.Assignment) {
	value := ps.evaluateBlock(assignment.Value)
	variable, isVariable := assignment.Target.(*powershell.Variable)
	switch {
	case isVariable && assignment.Operator == "=":
		ps.setVariable(variable, value)
	case isVariable && assignment.Operator == "+=":
		ps.setVariable(variable, ps.addValues([]Word{ps.evaluateVariable(variable), value}))
	default:
		previous := ps.evaluate(assignment.Target)
		ps.invalidateTarget(assignment.Target, deriveUnknown(previous, value))
	}
}

// setVariable replaces the possible values of variable.
func (ps powerShellInterpreter) setVariable(variable *powershell.Variable, values ...Word) {
	key := powerShellKeyPrefix + variable.Name
	switch {
	case variable.Qualifier == environmentDrive:
		name := strings.ToUpper(variable.Name)
		texts := make([]Word, len(values))
		for i, value := range values {
			texts[i] = ps.convertToString(value)
			ps.handler.OnAssignment(name, texts[i], ps.statement)
		}
		ps.vars.set(name, texts...)
	case variable.Qualifier != "" && !isScopeName(variable.Qualifier), variable.Name == "psdefaultparametervalues":
		ps.reportDynamicCode() // it writes a file, or changes what later commands do
	case variable.Name == "erroractionpreference" && len(values) == 1 && strings.EqualFold(values[0].Text, "stop"):
		ps.vars.set(errExitKey, optionEnabled)
	case variable.Name == "erroractionpreference":
		ps.vars.set(errExitKey, Unknown)
	case variable.Name == "args":
		ps.vars.set(argsKey, values...)
	case variable.Qualifier != "":
		ps.runOptionally(func() { ps.vars.set(key, values...) }) // a local variable may shadow it
	default:
		ps.vars.set(key, values...)
	}
}

// invalidateTarget assigns unknownValue to the variables in the target of an assignment,
// such as $a in "$a[0] = 1", "$a.Name = 1", "[int]$a = 1" and "$a, $b = 1, 2".
func (ps powerShellInterpreter) invalidateTarget(target powershell.Expr, unknownValue Word) {
	switch target := target.(type) {
	case *powershell.Variable:
		if ps.evaluateVariable(target).Has(arrayValue) {
			ps.vars.invalidateAll() // other variables may refer to the same array
		}
		ps.setVariable(target, unknownValue)
	case *powershell.Member:
		ps.invalidateTarget(target.Target, unknownValue)
	case *powershell.Array:
		for _, element := range target.Elements {
			ps.invalidateTarget(element, unknownValue)
		}
	case *powershell.Operation:
		for _, operand := range target.Operands {
			ps.invalidateTarget(operand, unknownValue)
		}
	case *powershell.Subexpression:
		ps.reportDynamicCode() // (Get-Item file).Attributes = … changes the file
	}
}
