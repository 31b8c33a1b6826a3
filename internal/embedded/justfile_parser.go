package embedded

import (
	"path"
	"slices"
	"strings"
)

// A justRecipe is a recipe of a justfile.
type justRecipe struct {
	name         string
	parameters   []justParameter
	dependencies [][]token // each is a recipe's name, followed by its arguments
	lines        []Script
	isScript     bool // its lines are one script
}

type justParameter struct {
	name         string
	defaultValue []token
	isVariadic   bool
}

// A justParser contains the state between the lines of one file.
type justParser struct {
	*Justfile
	location   Script
	recipe     *justRecipe // that indented lines belong to, or nil
	attributes []token     // of the next recipe
}

// Parse adds text, the content of the file fileName.
func (j *Justfile) Parse(fileName, text string) {
	j.byteCount += len(text)
	j.depth++
	parser := justParser{Justfile: j, location: Script{File: fileName, Line: 1}}
	for input := (cursor{NormalizeText(text)}); input.rest != "" && j.consumeAtDepth(1, j.depth); {
		start := input.rest
		if input.isAtAny(" \t") {
			parser.addRecipeLine(input.readEscapedUntil("\n"))
		} else {
			parser.parseStatement(readJustTokens(&input))
		}
		input.read(1)
		parser.location.Line += strings.Count(start[:len(start)-len(input.rest)], "\n")
	}
	j.depth--
}

// readJustTokens consumes a line, or several if a string or a bracket spans them.
func readJustTokens(input *cursor) []token {
	var tokens []token
	depth := 0
	for input.readAny(blanks); input.rest != "" && (depth > 0 || input.peek() != '\n'); input.readAny(blanks) {
		switch {
		case input.peek() == '#':
			input.readUntilAny("\n")
		case input.skipPrefix("\\\n"), input.skipPrefix("\n"):
		case input.isAtAny("\"'`"):
			tokens = append(tokens, readJustString(input))
		case isNameByte(input.peek()):
			tokens = append(tokens, token{kind: nameToken, text: readJustName(input)})
		case input.hasPrefix(":="):
			tokens = append(tokens, token{kind: operatorToken, text: input.read(2)})
		default:
			operator := input.read(1)
			depth += strings.Count("([{", operator) - strings.Count(")]}", operator)
			tokens = append(tokens, token{kind: operatorToken, text: operator})
		}
	}
	return tokens
}

func readJustName(input *cursor) string {
	start := input.rest
	for input.readName(); input.skipPrefix("-") || input.skipPrefix("::"); {
		input.readName()
	}
	return start[:len(start)-len(input.rest)]
}

func readJustString(input *cursor) token {
	quote := input.read(1)
	if input.skipPrefix(quote + quote) {
		quote += quote + quote
	}
	switch {
	case quote == `"`:
		text := decodeEscapes(input.readEscapedUntil(quote))
		input.read(1)
		return token{kind: stringToken, text: text}
	case quote[0] == '`':
		return token{kind: stringToken, style: commandString, text: input.readThrough(quote)}
	}
	return token{kind: stringToken, text: input.readThrough(quote)}
}

func (p *justParser) addRecipeLine(text string) {
	line := p.location
	line.Text = strings.TrimSpace(text)
	if p.recipe != nil && line.Text != "" {
		line.Name = p.recipe.name
		isShebang := len(p.recipe.lines) == 0 && strings.HasPrefix(line.Text, "#!")
		p.recipe.isScript = p.recipe.isScript || isShebang
		p.recipe.lines = append(p.recipe.lines, line)
	}
}

func (p *justParser) parseStatement(tokens []token) {
	if len(tokens) == 0 {
		return
	}
	p.recipe = nil
	keyword := tokens[0].text
	last := tokens[len(tokens)-1]
	assignmentIndex := findOperator(tokens, ":=")
	colonIndex := findOperator(tokens, ":")
	switch {
	case tokens[0].isOperator("["):
		p.attributes = append(p.attributes, tokens...)
		return
	case keyword == "set" && assignmentIndex == 2:
	case keyword == "alias" && assignmentIndex == 2:
		p.aliases[tokens[1].text] = last.text
	case assignmentIndex > 0:
		p.assignments = append(p.assignments, justAssignment{tokens[assignmentIndex-1].text, tokens[assignmentIndex+1:], p.location})
	case colonIndex > 0:
		p.parseRecipe(tokens[:colonIndex], tokens[colonIndex+1:])
	case keyword == "import":
		name := p.resolveName(last.text)
		p.Parse(name, p.readFile(name))
	case keyword == "mod":
		p.parseModule(tokens[1:])
	}
	p.attributes = nil
}

func findOperator(tokens []token, operator string) int {
	return slices.IndexFunc(tokens, func(candidate token) bool { return candidate.isOperator(operator) })
}

// resolveName returns the path of name, which is relative to the current file.
func (p *justParser) resolveName(name string) string {
	if path.IsAbs(name) || strings.HasPrefix(name, "~") {
		return name
	}
	return path.Join(path.Dir(p.location.File), name)
}

// parseModule parses what follows "mod": an optional "?", a name and an optional path.
func (p *justParser) parseModule(tokens []token) {
	tokens = tokens[findOperator(tokens, "?")+1:]
	if len(tokens) == 0 {
		return
	}
	name := tokens[0].text
	location := tokens[len(tokens)-1].text
	for _, suffix := range []string{"", ".just", "/mod.just", "/justfile", "/Justfile", "/.justfile"} {
		p.modules[name] = append(p.modules[name], p.resolveName(location+suffix))
	}
}

func (p *justParser) hasAttribute(name string) bool {
	return slices.Contains(p.attributes, token{kind: nameToken, text: name})
}

func (p *justParser) parseRecipe(header, dependencies []token) {
	if header[0].isOperator("@") && len(header) > 1 {
		header = header[1:]
	}
	p.recipe = &justRecipe{name: header[0].text, parameters: parseJustParameters(header[1:]), isScript: p.hasAttribute("script")}
	for len(dependencies) > 0 {
		var dependency []token
		dependency, dependencies = cutJustOperand(dependencies)
		if len(dependency) > 0 && dependency[0].kind == nameToken {
			p.recipe.dependencies = append(p.recipe.dependencies, dependency)
		}
	}
	p.recipes[p.recipe.name] = append(p.recipes[p.recipe.name], p.recipe)
	if p.hasAttribute("default") || p.defaultName == "" && p.depth == 1 {
		p.defaultName = p.recipe.name
	}
}

func parseJustParameters(tokens []token) []justParameter {
	var parameters []justParameter
	isVariadic := false
	for len(tokens) > 0 {
		next := tokens[0]
		tokens = tokens[1:]
		switch {
		case next.isOperator("*", "+"):
			isVariadic = true
		case next.kind == nameToken:
			parameters = append(parameters, justParameter{name: next.text, isVariadic: isVariadic})
		case next.isOperator("=") && len(parameters) > 0 && len(tokens) > 0:
			parameters[len(parameters)-1].defaultValue, tokens = cutJustOperand(tokens)
		}
	}
	return parameters
}

// cutJustOperand splits off the first of tokens, or the contents of the parentheses that they start with.
func cutJustOperand(tokens []token) (operand, rest []token) {
	if !tokens[0].isOperator("(") {
		return tokens[:1], tokens[1:]
	}
	depth := 0
	for index, next := range tokens {
		if next.isOperator("(") {
			depth++
		} else if next.isOperator(")") {
			depth--
		}
		if depth == 0 {
			return tokens[1:index], tokens[index+1:]
		}
	}
	return tokens[1:], nil
}
