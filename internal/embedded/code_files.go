package embedded

import "strings"

// addFileAccess records the files that c, a call to a file function, opens.
func (s *codeScanner) addFileAccess(c *call) {
	first := c.getArgument(0, "file", "path", "src")
	second := c.getArgument(1, "dst", "mode")
	switch c.role {
	case deletesTree, deletesFile:
		s.effects.DeletesTree = s.effects.DeletesTree || c.role == deletesTree || hasRecursiveOption(c.arguments)
		s.addFile(first, Delete)
	case opensFile:
		second.markExplained()
		hasMode := second.key != "" || len(c.arguments) > 1 && c.arguments[1].key == ""
		if !hasMode {
			s.addFile(first, Read)
		} else {
			s.addFile(first, parseOpenMode(second.getText()))
		}
	case opensPerlHandle:
		s.addPerlOpen(c.arguments[min(1, len(c.arguments)):])
	case readsFile:
		s.addFile(first, Read)
	case writesFile:
		s.addFile(first, Write)
		markData(c.arguments[min(1, len(c.arguments)):])
	case copiesFile:
		s.addFile(first, Read)
		s.addFile(second, Write)
	case movesFile:
		s.addFile(first, Delete)
		s.addFile(second, Write)
	default:
	}
}

// addFile records an access to the file name, or to each one in a list.
func (s *codeScanner) addFile(name value, operation FileOperation) {
	if strings.HasPrefix(name.text, "http://") || strings.HasPrefix(name.text, "https://") {
		s.downloadCount++
		return
	}
	s.opensFiles = true
	s.changesFiles = s.changesFiles || operation != Read
	name.markExplained()
	for _, word := range name.getWords() {
		s.effects.addFile(word, operation, false)
	}
}

// parseOpenMode returns the operation for a mode of C's fopen, or a similar one.
func parseOpenMode(mode string) FileOperation {
	mode, _, _ = strings.Cut(mode, ":") // an encoding or a compression method follows
	switch {
	case hasUnknownText(mode):
		return Unknown
	case strings.ContainsAny(mode, "wax+>W"):
		return Write
	}
	return Read
}

// addPerlOpen records open(HANDLE, MODE, NAME) or open(HANDLE, "MODE NAME"), given the arguments after HANDLE.
func (s *codeScanner) addPerlOpen(arguments []value) {
	if len(arguments) == 0 {
		return
	}
	target := arguments[0]
	mode := target.getText()
	isPipe := strings.HasPrefix(mode, "|") || strings.HasSuffix(strings.TrimSpace(mode), "|")
	targets := arguments[1:]
	if len(targets) == 0 {
		target.text = strings.Trim(target.text, "+<>| ")
		targets = []value{target}
		mode = mode[:len(mode)-len(strings.TrimLeft(mode, "+<> "))]
	}
	if isPipe {
		s.addCommand(targets)
	} else {
		s.addFile(targets[0], parseOpenMode(mode))
	}
}
