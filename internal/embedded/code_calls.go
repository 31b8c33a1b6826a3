package embedded

import (
	"slices"
	"strings"
)

var homeDirectory = value{kind: textValue, text: "~"}

// A call is a use of a function's name.
type call struct {
	name      string
	qualifier string // the name or module before it, or ""
	receiver  value
	isMember  bool // it follows a member operator

	role      functionRole
	arguments []value // starting with the receiver, if the function is a method
}

// getArgument returns the argument that is passed by one of keys, or else the one at index.
func (c *call) getArgument(index int, keys ...string) value {
	for _, argument := range c.arguments {
		if isOneOf(argument.key, keys...) {
			return argument
		}
	}
	if index < len(c.arguments) && c.arguments[index].key == "" {
		return c.arguments[index]
	}
	return value{}
}

// resolveRole looks c up in the function table, most specific name first.
func (s *codeScanner) resolveRole(c *call) {
	if c.isMember {
		if role, isKnown := s.roles[c.qualifier+"."+c.name]; isKnown && c.qualifier != "" {
			c.role = role
			return
		}
		if role, isKnown := s.roles["."+c.name]; isKnown {
			c.role = role
			c.arguments = []value{c.receiver}
			return
		}
	}
	c.role = s.roles[c.name]
	if c.role == noRole && !c.isMember && s.language == Python { // after "from os import remove"
		c.role = max(s.roles["os."+c.name], s.roles["shutil."+c.name])
	}
}

// parseCall parses the arguments after c's name, if any. It returns the result and its name as a qualifier.
func (s *codeScanner) parseCall(c call) (result value, qualifier string) {
	s.resolveRole(&c)
	previousDownloadCount := s.downloadCount
	arguments, isCall := s.parseArguments(c.role)
	isAmbiguous := c.role.startsProcess() && !s.usesProcessModule && slices.Contains(ambiguousNames[s.language], c.name)
	if c.role.startsProcess() && !isAmbiguous {
		s.isCalled[c.name] = s.isCalled[c.name] || isCall
	}
	switch {
	case !isCall && c.name == "HOME":
		return homeDirectory, ""
	case !isCall && c.isMember && isEnvironmentName(c.qualifier):
		return readEnvironment(c.name), c.name
	case !isCall:
		if c.role == evaluatesCode && !c.isMember && s.peekToken().isOperator(")", ",") {
			s.hasComputedCode = true // it is passed to another function, as in map(eval, lines)
		}
		return value{}, c.name
	case isOneOf(c.name, "require", "__import__") && len(arguments) == 1:
		arguments[0].markExplained()
		return value{}, strings.TrimPrefix(arguments[0].text, "node:")
	}
	c.arguments = append(c.arguments, arguments...)
	if !c.role.startsProcess() {
		return s.evaluateCall(&c), ""
	}
	if !isAmbiguous && slices.ContainsFunc(c.arguments, isProcessInput) {
		s.hasComputedCommand = true
	}
	words := selectCommandArguments(&c)
	if isAmbiguous && (len(words) == 0 || words[0].kind == unknownValue) {
		return value{}, ""
	}
	s.addCommand(words)
	argumentsDownload := s.downloadCount > previousDownloadCount
	if argumentsDownload && len(words) == 1 && words[0].kind == unknownValue {
		s.effects.RunsDownload = true
	}
	return value{}, ""
}

// isProcessInput reports whether argument is a process's standard input, which is a command if the process is a shell.
func isProcessInput(argument value) bool { return argument.key == "input" }

// selectCommandArguments returns the arguments of c that form the command that it starts.
func selectCommandArguments(c *call) []value {
	if c.role == runsFirstArgument && len(c.arguments) > 0 {
		return []value{c.getArgument(0, "args", "cmd", "command")}
	}
	words := slices.DeleteFunc(c.arguments, func(argument value) bool { return argument.key != "" && !isCommandKey(argument.key) })
	switch {
	case len(words) < 2:
		return words
	case c.role == runsAfterFirst, c.role == runsWithArgvZero && words[0].kind != textValue:
		return words[1:]
	case c.role == runsWithArgvZero && len(words[1].getWords()) > 0:
		argv := words[1]
		argv.elements = argv.getWords()[1:]
		argv.kind = listValue
		words[1] = argv
	}
	return words
}

// addCommand records the command that arguments form: one string of shell text, or a program and its arguments.
func (s *codeScanner) addCommand(arguments []value) {
	var words []string
	for _, argument := range arguments {
		words = append(words, argument.getWords()...)
		s.hasComputedCommand = s.hasComputedCommand || !argument.isLiteral
		if argument.isLiteral {
			argument.markExplained()
		}
	}
	switch {
	case len(words) == 1:
		s.effects.addText(words[0], Likely)
		s.effects.EvaluatesInput = s.effects.EvaluatesInput || !hasKnownText(words[0])
	case len(words) > 1 && hasKnownText(words[0]):
		s.effects.addArgv(words, Likely)
	default:
		s.effects.addArgv(words, Heuristic)
	}
}

// evaluateCall records the effects of c, which starts no process, and returns its result.
func (s *codeScanner) evaluateCall(c *call) value {
	switch first := c.getArgument(0); {
	case c.role.accessesFile():
		s.addFileAccess(c)
	case c.role == evaluatesCode && len(c.arguments) > 0:
		s.hasComputedCode = s.hasComputedCode || hasUnknownText(first.getText())
		s.parseCode(first.text)
	case c.role == downloads:
		s.downloadCount++
	case c.role == consumesData:
		markData(c.arguments)
	case c.role == printsData:
		markData(c.arguments)
		s.addPrintedSecrets(c.arguments...)
	case c.role == appendsToList && first.kind == listValue:
		s.variables[c.qualifier] = s.newList(c.arguments)
	default:
		return s.evaluatePureCall(c)
	}
	return value{}
}

// markData excludes arguments from heuristics. A short string in a variable may have other uses too.
func markData(arguments []value) {
	for _, argument := range arguments {
		if !argument.isFromName || strings.Contains(argument.text, "\n") {
			argument.markExplained()
		}
	}
}
