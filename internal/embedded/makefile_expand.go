package embedded

import (
	"slices"
	"strconv"
	"strings"
)

// addScript records that text runs, at the current location.
func (m *Makefile) addScript(text string) {
	if hasKnownText(text) {
		script := m.location
		script.Text = text
		m.scripts = append(m.scripts, script)
	}
}

// expandVariants returns the expansions of text for each possible value of its variables.
func (m *Makefile) expandVariants(text string) []string {
	outerVariant, outerCount := m.variant, m.variantCount
	var expansions []string
	m.variantCount = 1
	for m.variant = 0; m.variant < m.variantCount; m.variant++ {
		expansions = append(expansions, m.expand(text))
	}
	m.variant, m.variantCount = outerVariant, outerCount
	return slices.Compact(expansions)
}

// selectVariant returns the one of values that the current variant takes.
func (m *Makefile) selectVariant(values []string) string {
	m.variantCount = max(m.variantCount, len(values))
	return values[min(m.variant, len(values)-1)]
}

// expand replaces the variable references and function calls in text. It runs nothing.
func (m *Makefile) expand(text string) string {
	if !m.consumeAtDepth(1+len(text), m.depth) {
		return unknownText
	}
	if !strings.Contains(text, "$") {
		return text
	}
	m.depth++
	var output strings.Builder
	for input := (cursor{text}); input.rest != ""; {
		output.WriteString(input.readThrough("$"))
		switch next := input.read(1); next {
		case "", "$":
			output.WriteString(next)
		case "(", "{":
			output.WriteString(m.expandReference(input.readDelimited(next[0])))
		default:
			output.WriteString(m.expandVariable(next))
		}
	}
	m.depth--
	return output.String()
}

func (m *Makefile) expandVariable(name string) string {
	variable := m.variables[name]
	switch {
	case hasUnknownText(name), variable != nil && variable.isActive:
		return unknownText
	case variable == nil:
		return ""
	}
	variable.isActive = true
	value := m.expand(m.selectVariant(variable.values))
	variable.isActive = false
	return value
}

// expandReference expands what is between the brackets of $(…).
func (m *Makefile) expandReference(reference string) string {
	input := cursor{reference}
	name := readMakeText(&input, " \t:")
	switch {
	case input.rest == "":
		return m.expandVariable(m.expand(name))
	case input.skipPrefix(":"):
		pattern, replacement, _ := strings.Cut(m.expand(input.rest), "=")
		if !strings.Contains(pattern, "%") {
			pattern, replacement = "%"+pattern, "%"+replacement
		}
		return m.substituteWords(m.expandVariable(m.expand(name)), pattern, replacement)
	}
	input.readAny(blanks)
	return m.expandFunction(name, input.rest)
}

func (m *Makefile) expandFunction(name, argumentText string) string {
	var arguments []string
	for input := (cursor{argumentText}); len(arguments) == 0 || input.skipPrefix(","); {
		arguments = append(arguments, readMakeText(&input, ","))
	}
	switch {
	case name == "shell":
		m.addScript(m.expand(argumentText))
	case name == "eval":
		location := m.location
		m.parseText(Script{File: location.File, Line: location.Line - 1}, m.expand(argumentText))
		m.location = location
		return ""
	case name == "strip", name == "sort":
		return strings.TrimSpace(m.expand(argumentText))
	case name == "call":
		return m.expandCall(arguments)
	case name == "if" && len(arguments) > 1:
		m.expand(arguments[0])
		return m.expand(m.selectVariant(append(arguments, "")[1:3]))
	case name == "foreach" && len(arguments) > 2:
		return m.expandForEach(strings.TrimSpace(arguments[0]), arguments[1], strings.Join(arguments[2:], ","))
	case name == "patsubst" && len(arguments) == 3:
		return m.substituteWords(m.expand(arguments[2]), m.expand(arguments[0]), m.expand(arguments[1]))
	case name == "addprefix" && len(arguments) == 2:
		replacement := m.expand(arguments[0]) + "%"
		return m.substituteWords(m.expand(arguments[1]), "%", replacement)
	case name == "addsuffix" && len(arguments) == 2:
		replacement := "%" + m.expand(arguments[0])
		return m.substituteWords(m.expand(arguments[1]), "%", replacement)
	default:
		m.expand(argumentText) // for the commands in it
	}
	if isOneOf(name, "info", "warning", "error") {
		return ""
	}
	return unknownText
}

// bindVariable sets name to the literal value, and returns the function that restores it.
func (m *Makefile) bindVariable(name, value string) (restore func()) {
	previous := m.variables[name]
	m.consumeSteps(len(value) / copiedBytesPerStep)
	m.SetDefault(name, strings.ReplaceAll(value, "$", "$$"))
	return func() { m.variables[name] = previous }
}

func (m *Makefile) expandCall(arguments []string) string {
	for index, argument := range arguments {
		arguments[index] = m.expand(argument)
	}
	for index, argument := range arguments {
		defer m.bindVariable(strconv.Itoa(index), argument)()
	}
	return m.expandVariable(strings.TrimSpace(arguments[0]))
}

func (m *Makefile) expandForEach(name, list, body string) string {
	var expansions []string
	for word := range strings.FieldsSeq(m.expand(list)) {
		restore := m.bindVariable(name, word)
		expansions = append(expansions, m.expand(body))
		restore()
	}
	return strings.Join(expansions, " ")
}

func (m *Makefile) substituteWords(text, pattern, replacement string) string {
	words := strings.Fields(text)
	if !m.consumeSteps(len(words) * (len(pattern) + len(replacement))) {
		return unknownText
	}
	for index, word := range words {
		if stem, isMatch := matchMakePattern(pattern, word); isMatch {
			words[index] = strings.Replace(replacement, "%", stem, 1)
		}
	}
	return strings.Join(words, " ")
}

// matchMakePattern returns the part of name that "%" in pattern matches.
func matchMakePattern(pattern, name string) (stem string, isMatch bool) {
	prefix, suffix, hasWildcard := strings.Cut(pattern, "%")
	rest, hasPrefix := strings.CutPrefix(name, prefix)
	stem, hasSuffix := strings.CutSuffix(rest, suffix)
	return stem, hasPrefix && hasSuffix && (hasWildcard || stem == "")
}
