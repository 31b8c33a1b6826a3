package embedded

import (
	"slices"
	"strings"
)

// A Makefile accumulates the rules and variables of the files that one run of make reads.
//
// Conditions are not evaluated: every branch counts, and a variable that branches assign has
// several possible values. A variable that is never assigned is empty.
type Makefile struct {
	stepCounter
	readFile  ReadFunc
	variables map[string]*makeVariable
	rules     map[string][]*makeRule // by target
	patterns  []makePattern
	fileNames []string

	firstTarget  string
	recipePrefix string
	depth        int // of includes and expansions

	scripts  []Script // what runs, so far
	location Script   // of the text that is being expanded
	variant  int      // the index of the possible value that each variable takes
	// variantCount is the greatest number of possible values among the variables expanded so far.
	variantCount int
}

type makeVariable struct {
	values     []string // unexpanded
	isOverride bool     // the command line set it
	isActive   bool     // it is being expanded
}

type makeRule struct {
	prerequisites []string
	recipe        []Script
	targetPattern string // of a static pattern rule
}

type makePattern struct {
	target string
	rule   *makeRule
}

// maxMakeVariants is the number of possible values that are kept for a variable.
const maxMakeVariants = 4

// copiedBytesPerStep is the length of a plain copy that costs one step.
const copiedBytesPerStep = 16

var builtInMakeVariables = [][2]string{
	{"MAKE", "make"}, {"SHELL", "/bin/sh"}, {"CURDIR", "."}, {"PWD", "."}, {"HOME", "~"}, {"RM", "rm -f"}, {"CC", "cc"}, {"CXX", "g++"}, {"AR", "ar"},
}

// NewMakefile returns an empty Makefile that reads included files with readFile.
func NewMakefile(readFile ReadFunc) *Makefile {
	m := &Makefile{readFile: readFile, variables: map[string]*makeVariable{}, rules: map[string][]*makeRule{}, recipePrefix: "\t"}
	for _, variable := range builtInMakeVariables {
		m.SetDefault(variable[0], variable[1])
	}
	return m
}

// SetDefault sets the variable name as the environment does: an assignment in a file replaces it.
func (m *Makefile) SetDefault(name, value string) {
	m.variables[name] = &makeVariable{values: []string{value}}
}

// SetOverride sets the variable name as the command line does: assignments in files are ignored.
func (m *Makefile) SetOverride(name, value string) {
	m.variables[name] = &makeVariable{values: []string{value}, isOverride: true}
}

// Parse adds text, the content of the file fileName.
func (m *Makefile) Parse(fileName, text string) {
	m.byteCount += len(text)
	m.fileNames = append(m.fileNames, fileName)
	m.parseText(Script{File: fileName}, NormalizeText(text))
}

// parseAssignment parses statement if it is an assignment, and reports whether it is.
func (m *Makefile) parseAssignment(statement string, isConditional bool) bool {
	input := cursor{statement}
	name := readMakeText(&input, ":=;#")
	operator := input.readAny(":")
	if !input.skipPrefix("=") {
		return false
	}
	if trimmed := strings.TrimRight(name, "?+!"); trimmed != name {
		name, operator = trimmed, name[len(trimmed):]
	}
	if words := strings.Fields(m.expand(name)); len(words) > 0 {
		value := strings.ReplaceAll(readMakeText(&input, "#"), `\#`, "#")
		m.assign(words[len(words)-1], operator, strings.TrimSpace(value), isConditional)
	}
	return true
}

// assign applies "name operator= value". A conditional assignment adds to the possible values.
func (m *Makefile) assign(name, operator, value string, isConditional bool) {
	var previous []string
	variable := m.variables[name]
	if variable != nil {
		previous = variable.values
	}
	values := []string{value}
	switch {
	case operator == "!":
		m.addScript(m.expand(value))
		values[0] = unknownText
	case strings.HasPrefix(operator, ":"):
		values = m.expandVariants(value)
		for index, expanded := range values {
			values[index] = strings.ReplaceAll(expanded, "$", "$$")
		}
	case operator == "?" && variable != nil && !isConditional:
		return
	case operator == "+" && variable != nil:
		values = nil
		for _, prefix := range previous {
			if m.consumeSteps(len(prefix) / copiedBytesPerStep) {
				values = append(values, prefix+" "+value)
			}
		}
	}
	if variable != nil && variable.isOverride || len(values) == 0 {
		return
	}
	if isConditional {
		values = slices.Compact(append(values, previous...))
	}
	m.variables[name] = &makeVariable{values: values[:min(len(values), maxMakeVariants)]}
	if name == ".RECIPEPREFIX" && value != "" {
		m.recipePrefix = value[:1]
	}
}
