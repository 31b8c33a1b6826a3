package embedded

import (
	"slices"
	"strings"
)

const (
	// maxExpressionDepth bounds recursion. Deeper brackets are read as if they were absent.
	maxExpressionDepth = 100
	// maxEvaluationDepth bounds the nesting of code inside strings, each level of which is tokenized again.
	maxEvaluationDepth = 4

	// The bytes that may be copied out of variables and nested values keep the output linear in the input.
	minCopyBudget         = 16 << 10
	copyBudgetPerCodeByte = 4
)

// A codeScanner searches a general-purpose language for calls to known functions.
// It follows assignments in source order, and ignores control flow.
type codeScanner struct {
	language Language
	syntax   *syntax
	roles    map[string]functionRole
	tokens   []token // those not yet parsed

	expressionDepth int
	evaluationDepth int
	copyBudget      int

	effects   Effects
	variables map[string]value
	literals  []*literal // each precedes its parent
	// isCalled has an entry for each function that starts a process and whose name appears in the code.
	isCalled map[string]bool

	downloadCount      int
	usesProcessModule  bool
	hasComputedCommand bool
	hasComputedCode    bool
	opensFiles         bool
	changesFiles       bool
}

func scanCode(language Language, code string) Effects {
	s := codeScanner{
		language: language, syntax: &syntaxes[language], roles: getFunctionRoles(language),
		copyBudget: minCopyBudget + copyBudgetPerCodeByte*len(code),
		variables:  map[string]value{}, isCalled: map[string]bool{},
	}
	s.usesProcessModule = slices.ContainsFunc(processModules, func(module string) bool { return strings.Contains(code, module) })
	if result := s.parseCode(code); language == JavaScript && result.key == "" {
		s.addPrintedSecrets(result) // a last expression has no use other than node's --print
	}
	for _, isCalled := range s.isCalled {
		// A function that is named and never called is renamed or passed to another function.
		s.hasComputedCommand = s.hasComputedCommand || !isCalled
	}
	s.effects.EvaluatesInput = s.effects.EvaluatesInput || s.hasComputedCode
	s.effects.RunsDownload = s.effects.RunsDownload || s.hasComputedCode && s.downloadCount > 0
	s.addHeuristics()
	return s.effects
}

// parseCode parses a whole program, or code inside one of its strings, and returns its last value.
func (s *codeScanner) parseCode(code string) value {
	var result value
	if s.evaluationDepth > maxEvaluationDepth {
		return result
	}
	outerTokens := s.tokens
	s.tokens = tokenizeCode(s.language, code)
	s.evaluationDepth++
	for len(s.tokens) > 0 {
		if item, isPresent := s.parseItem(); isPresent {
			result = item
		}
		s.readToken()
	}
	s.evaluationDepth--
	s.tokens = outerTokens
	return result
}

// addHeuristics records the literals that a computed command or file name may come from.
func (s *codeScanner) addHeuristics() {
	for _, literal := range slices.Backward(s.literals) {
		literal.isExplained = literal.isExplained || literal.parent != nil && literal.parent.isExplained
	}
	operation := Read
	if s.changesFiles {
		operation = Unknown
	}
	for _, literal := range s.literals {
		if literal.isExplained {
			continue
		}
		if s.hasComputedCommand {
			s.addHeuristicCommand(literal)
		}
		if s.opensFiles && !literal.isPathPart && isPathLike(literal.text) {
			s.effects.addFile(literal.text, operation, false)
		}
	}
}

func (s *codeScanner) addHeuristicCommand(literal *literal) {
	if len(literal.elements) > 1 {
		s.effects.addArgv(literal.elements, Heuristic)
	} else {
		s.effects.addText(literal.text, Heuristic)
	}
}
