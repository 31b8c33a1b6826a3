package embedded

import "strings"

// A makeParser contains the state between the lines of one file.
type makeParser struct {
	*Makefile
	rule           *makeRule // that recipe lines belong to, or nil
	conditionDepth int
	defineDepth    int
	defineName     string
	defineLines    []string
}

// parseText parses text, whose first line follows the line of origin.
func (m *Makefile) parseText(origin Script, text string) {
	m.depth++
	parser := makeParser{Makefile: m}
	for number, line := range SplitLogicalLines(text) {
		if !m.consumeAtDepth(len(line), m.depth) {
			break
		}
		m.location = Script{File: origin.File, Line: origin.Line + number}
		parser.parseLine(line)
	}
	m.depth--
}

func (p *makeParser) parseLine(line string) {
	if p.defineDepth > 0 {
		p.parseDefineLine(line)
		return
	}
	if text, isRecipe := strings.CutPrefix(line, p.recipePrefix); isRecipe && p.rule != nil {
		p.addRecipeLine(text)
		return
	}
	input := cursor{strings.TrimSpace(strings.ReplaceAll(line, "\\\n", " "))}
	for input.skipPrefix("export ") || input.skipPrefix("override ") || input.skipPrefix("private ") {
		input.readAny(blanks)
	}
	statement := input.rest
	keyword := input.readUntilAny(blanks + "(#")
	operand := strings.TrimSpace(input.readEscapedUntil("#"))
	switch keyword {
	case "ifeq", "ifneq", "ifdef", "ifndef":
		p.conditionDepth++
		p.expand(operand)
	case "else":
	case "endif":
		p.conditionDepth--
	case "define":
		p.defineDepth = 1
		p.defineName = strings.TrimRight(operand, " :?+=")
	case "include", "-include", "sinclude":
		for name := range strings.FieldsSeq(p.expand(operand)) {
			p.Parse(name, p.readFile(name))
		}
	default:
		p.parseStatement(statement)
	}
}

func (p *makeParser) parseDefineLine(line string) {
	input := cursor{strings.TrimSpace(line)}
	switch input.readName() {
	case "define":
		p.defineDepth++
	case "endef":
		p.defineDepth--
	}
	if p.defineDepth > 0 {
		p.defineLines = append(p.defineLines, line)
		return
	}
	p.assign(p.defineName, "", strings.Join(p.defineLines, "\n"), p.conditionDepth > 0)
	p.defineLines = nil
}

func (p *makeParser) addRecipeLine(text string) {
	line := p.location
	line.Text = strings.ReplaceAll(text, "\\\n"+p.recipePrefix, "\\\n")
	p.rule.recipe = append(p.rule.recipe, line)
}

// readMakeText consumes the text before the first of characters that is outside a variable reference.
func readMakeText(input *cursor, characters string) string {
	start := input.rest
	for input.readEscapedUntil(characters + "$"); input.skipPrefix("$"); input.readEscapedUntil(characters + "$") {
		if opener := input.read(1); opener == "(" || opener == "{" {
			input.readDelimited(opener[0])
		}
	}
	return start[:len(start)-len(input.rest)]
}

// parseStatement parses an assignment or a rule.
func (p *makeParser) parseStatement(statement string) {
	if p.parseAssignment(statement, p.conditionDepth > 0) {
		p.rule = nil
		return
	}
	input := cursor{statement}
	targets := strings.Fields(p.expand(strings.TrimSuffix(readMakeText(&input, ":#"), "&")))
	if input.readAny(":") == "" || p.parseAssignment(input.rest, true) {
		return
	}
	p.rule = &makeRule{}
	prerequisites := p.expand(readMakeText(&input, ";#"))
	if pattern, rest, isStatic := strings.Cut(prerequisites, ":"); isStatic {
		p.rule.targetPattern = strings.TrimSpace(pattern)
		prerequisites = rest
	}
	p.rule.prerequisites = strings.Fields(strings.ReplaceAll(prerequisites, "|", " "))
	if input.skipPrefix(";") {
		p.addRecipeLine(input.rest)
	}
	for _, target := range targets {
		p.addRule(strings.TrimPrefix(target, "./"), p.rule)
	}
}

func (m *Makefile) addRule(target string, rule *makeRule) {
	if strings.Contains(target, "%") {
		m.patterns = append(m.patterns, makePattern{target, rule})
		return
	}
	m.rules[target] = append(m.rules[target], rule)
	if m.firstTarget == "" && (!strings.HasPrefix(target, ".") || strings.Contains(target, "/")) {
		m.firstTarget = target
	}
}
