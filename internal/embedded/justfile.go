package embedded

import (
	"cmp"
	"slices"
	"strings"
)

// A Justfile accumulates the recipes and variables of a justfile and of the files that it imports.
type Justfile struct {
	*stepCounter
	readFile    ReadFunc
	recipes     map[string][]*justRecipe // several if they are for different platforms
	aliases     map[string]string
	modules     map[string][]string // the names that each module's file may have
	assignments []justAssignment
	defaultName string
	depth       int // of imports, modules and dependencies

	variables map[string]string
	isVisited map[justVisit]bool
	scripts   []Script // what runs, so far
}

type justAssignment struct {
	name       string
	expression []token
	location   Script
}

// NewJustfile returns an empty Justfile that reads imported files and modules with readFile.
func NewJustfile(readFile ReadFunc) *Justfile {
	return &Justfile{
		stepCounter: &stepCounter{}, readFile: readFile, recipes: map[string][]*justRecipe{}, aliases: map[string]string{},
		modules: map[string][]string{}, variables: map[string]string{}, isVisited: map[justVisit]bool{},
	}
}

// ListScripts returns the shell text that just may run for arguments: NAME=VALUE overrides, then
// recipes, each followed by its own arguments. Without a recipe, the default one runs.
func (j *Justfile) ListScripts(arguments []string) ([]Script, error) {
	overrides := map[string]string{}
	for len(arguments) > 0 && strings.Contains(arguments[0], "=") {
		name, value, _ := strings.Cut(arguments[0], "=")
		overrides[name] = value
		arguments = arguments[1:]
	}
	j.evaluateAssignments(overrides)
	if len(arguments) == 0 {
		arguments = []string{j.defaultName}
	}
	for len(arguments) > 0 {
		arguments = j.visitRecipe(arguments[0], arguments[1:])
	}
	return j.scripts, j.getLimitError()
}

// evaluateAssignments makes two passes, because a variable may be used before it is assigned.
func (j *Justfile) evaluateAssignments(overrides map[string]string) {
	for range 2 {
		j.scripts = nil
		for _, assignment := range j.assignments {
			value, isOverridden := overrides[assignment.name]
			if !isOverridden {
				value = j.evaluate(assignment.expression, nil, assignment.location)
			}
			j.variables[assignment.name] = value
		}
	}
}

// visitRecipe visits the recipe or module name, and returns the arguments that it does not take.
func (j *Justfile) visitRecipe(name string, arguments []string) (rest []string) {
	name = cmp.Or(j.aliases[name], name)
	if !j.consumeAtDepth(1, j.depth) {
		return nil
	}
	moduleName, memberName, _ := strings.Cut(name, "::")
	if fileNames := j.modules[moduleName]; fileNames != nil {
		j.visitModule(fileNames, append(strings.Fields(memberName), arguments...))
		return nil
	}
	rest = arguments
	j.depth++
	for _, recipe := range j.recipes[name] {
		var parameters map[string]string
		parameters, rest = j.bindParameters(recipe, arguments)
		j.visitBody(recipe, parameters, strings.Join(arguments[:len(arguments)-len(rest)], " "))
	}
	j.depth--
	return rest
}

func (j *Justfile) visitModule(fileNames, arguments []string) {
	module := NewJustfile(j.readFile)
	module.stepCounter = j.stepCounter
	for _, fileName := range fileNames {
		module.Parse(fileName, j.readFile(fileName))
	}
	module.depth = j.depth + 1
	scripts, _ := module.ListScripts(arguments) // the shared counter keeps the error
	j.scripts = append(j.scripts, scripts...)
}

func (j *Justfile) bindParameters(recipe *justRecipe, arguments []string) (parameters map[string]string, rest []string) {
	parameters = map[string]string{}
	for _, parameter := range recipe.parameters {
		count := min(1, len(arguments))
		if parameter.isVariadic {
			count = len(arguments)
		}
		value := strings.Join(arguments[:count], " ")
		if count == 0 {
			value = j.evaluate(parameter.defaultValue, parameters, Script{Name: recipe.name})
		}
		if !j.consumeSteps(1 + len(value)) {
			return parameters, nil
		}
		parameters[parameter.name] = value
		arguments = arguments[count:]
	}
	return parameters, arguments
}

// visitBody visits the dependencies and lines of recipe, once for each argumentText.
func (j *Justfile) visitBody(recipe *justRecipe, parameters map[string]string, argumentText string) {
	key := justVisit{recipe, argumentText}
	if !j.consumeSteps(1+len(recipe.dependencies)+len(recipe.lines)) || j.isVisited[key] {
		return
	}
	j.isVisited[key] = true
	for _, dependency := range recipe.dependencies {
		var arguments []string
		for index := 1; index < len(dependency) && j.consumeSteps(1); index++ {
			arguments = append(arguments, j.evaluate(dependency[index:index+1], parameters, Script{Name: recipe.name}))
		}
		j.visitRecipe(dependency[0].text, arguments)
	}
	var lines []Script
	for _, line := range recipe.lines {
		if !recipe.isScript {
			line.Text = strings.TrimLeft(line.Text, "@-")
		}
		line.Text = j.interpolate(line, parameters)
		lines = append(lines, line)
	}
	if recipe.isScript && len(lines) > 0 {
		lines = []Script{joinScripts(lines)}
	}
	j.scripts = append(j.scripts, lines...)
}

type justVisit struct {
	recipe       *justRecipe
	argumentText string
}

// interpolate replaces each {{…}} in the text of line.
func (j *Justfile) interpolate(line Script, parameters map[string]string) string {
	var output strings.Builder
	for input := (cursor{line.Text}); input.rest != "" && j.consumeSteps(1); {
		text := input.readThrough("{{")
		output.WriteString(text)
		if input.skipPrefix("{{") {
			output.WriteString("{{")
			continue
		}
		expression := input.readThrough("}}")
		j.consumeSteps(len(text) + len(expression))
		output.WriteString(j.evaluate(readJustTokens(&cursor{expression}), parameters, line))
	}
	return output.String()
}

// evaluate returns the value of strings and variables joined by "+" or "/". Any other expression
// is unknown. It records the commands in backticks as running at location.
func (j *Justfile) evaluate(expression []token, parameters map[string]string, location Script) string {
	var output strings.Builder
	for _, next := range expression {
		text := j.evaluateToken(next, parameters)
		if !j.consumeSteps(1 + len(text) + len(next.text)) {
			return unknownText
		}
		if next.style == commandString {
			location.Text = next.text
			j.scripts = append(j.scripts, location)
		}
		output.WriteString(text)
	}
	switch {
	case len(expression) > 0 && expression[0].text == "just_executable":
		return "just"
	case len(expression) == 3 && isOneOf(expression[0].text, "justfile_directory", "source_directory"):
		return "."
	case slices.ContainsFunc(expression, func(next token) bool { return next.kind == operatorToken && !next.isOperator("+", "/") }):
		return unknownText
	}
	return output.String()
}

func (j *Justfile) evaluateToken(next token, parameters map[string]string) string {
	switch {
	case next.isOperator("+"):
		return ""
	case next.style == commandString:
		return unknownText
	case next.kind != nameToken:
		return next.text
	}
	for _, scope := range []map[string]string{parameters, j.variables} {
		if value, isDefined := scope[next.text]; isDefined {
			return value
		}
	}
	return unknownText
}
