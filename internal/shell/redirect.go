package shell

import (
	"path"
	"strings"

	"mvdan.cc/sh/v3/syntax"
)

// A redirectionKind is what a redirection operator does.
type redirectionKind uint8

const (
	readsFile        redirectionKind = iota // <
	writesFile                              // >
	appendsToFile                           // >>
	readsAndWrites                          // <>
	duplicatesInput                         // <&
	duplicatesOutput                        // >&, which writes a file unless its target is a descriptor
	providesText                            // a here-document or here-string, whose target is its content
)

const (
	stdinDescriptor  = "0"
	stdoutDescriptor = "1"
	stderrDescriptor = "2"
)

// A redirection is a redirect after expansion.
type redirection struct {
	kind       redirectionKind
	descriptor string // empty for the default of kind
	target     Word
}

func (r redirection) getDescriptor() string {
	switch {
	case r.descriptor != "":
		return r.descriptor
	case r.kind == writesFile || r.kind == appendsToFile || r.kind == duplicatesOutput:
		return stdoutDescriptor
	}
	return stdinDescriptor
}

func (r redirection) isDuplication() bool {
	return r.kind == duplicatesInput || r.kind == duplicatesOutput && consistsOf(r.target.Text, "0123456789-")
}

// An inputFile is a file that is open for reading. On Linux, writing to
// /dev/fd/N opens the file of descriptor N again, for writing.
type inputFile struct {
	descriptor string
	file       Word
	dir        string // the working directory when it was opened
}

// expandRedirect pushes the redirections that redirect, a part of stmt, expands to.
func (in *Interpreter) expandRedirect(redirect *syntax.Redirect, stmt *syntax.Stmt, at Span) {
	var expanded redirection
	if redirect.N != nil {
		expanded.descriptor = redirect.N.Value
		in.invalidateVariable(Word{Text: strings.Trim(redirect.N.Value, "{}")}, Unknown, at) // {name}>file sets name
	}
	// Dash parses "a &>file b" as two commands.
	precedesWord := stmt.Cmd != nil && stmt.Cmd.End().After(redirect.OpPos)
	if (redirect.Op == syntax.RdrAll || redirect.Op == syntax.AppAll) && precedesWord && in.dialect.mayBeDash() {
		in.handler.OnUnreadable(DialectDependent, at)
	}

	start := len(in.words)
	expanded.kind = classifyRedirect(redirect.Op)
	if expanded.kind == providesText {
		text := in.expandHereText(redirect)
		in.words = append(in.words, text)
	} else {
		in.pushFields(redirect.Word, asArgument)
	}
	if len(in.words) == start {
		in.words = append(in.words, Unknown)
	}
	for _, target := range in.popWords(start) { // zsh opens every field
		expanded.target = target
		in.redirections = append(in.redirections, expanded)
	}
}

func classifyRedirect(op syntax.RedirOperator) redirectionKind {
	switch op {
	case syntax.RdrIn:
		return readsFile
	case syntax.AppOut, syntax.AppAll, syntax.AppClob, syntax.AppAllClob:
		return appendsToFile
	case syntax.RdrInOut:
		return readsAndWrites
	case syntax.DplIn:
		return duplicatesInput
	case syntax.DplOut:
		return duplicatesOutput
	case syntax.Hdoc, syntax.DashHdoc, syntax.WordHdoc:
		return providesText
	default:
		return writesFile
	}
}

// applyRedirections sets the Redirects, Stdin and Stdout of cmd.
func (in *Interpreter) applyRedirections(cmd *Command, redirections []redirection) {
	hasEarlierInput := in.isForked && in.stdin.Text != ""
	for _, r := range redirections {
		input := r.target
		switch {
		case r.isDuplication():
			input = in.duplicateInputFiles(strings.TrimSuffix(r.target.Text, "-"), r.getDescriptor())
		case r.kind != providesText:
			input.Flags |= NamesFile
			in.openFile(cmd, r)
		}
		if r.getDescriptor() != stdinDescriptor {
			continue
		}
		if hasEarlierInput {
			input = input.withFlags(Inexact).withTaintsOf(cmd.Stdin) // bash reads the last input, and zsh all of them
		}
		cmd.Stdin = input
		hasEarlierInput = true
	}
}

func (in *Interpreter) openFile(cmd *Command, r redirection) {
	if r.kind == readsFile {
		cmd.Redirects = append(cmd.Redirects, Redirect{r.target, RedirectRead})
		in.inputFiles = append(in.inputFiles, inputFile{r.getDescriptor(), r.target, cmd.Dir})
		if descriptor := parseDescriptorPath(r.target.Text); descriptor != "" {
			in.duplicateInputFiles(descriptor, r.getDescriptor())
		}
		return
	}
	mode := RedirectWrite
	if r.kind == appendsToFile {
		mode = RedirectAppend
	}
	cmd.Redirects = append(cmd.Redirects, Redirect{r.target, mode})
	descriptor := parseDescriptorPath(r.target.Text)
	reopened := in.findInputFiles(descriptor)
	for _, input := range reopened {
		if input.dir != cmd.Dir {
			input.file.Text = ResolvePath(input.dir, input.file.Text)
		}
		cmd.Redirects = append(cmd.Redirects, Redirect{input.file, mode})
	}
	isDisplayed := descriptor == stdoutDescriptor || descriptor == stderrDescriptor || r.target.Text == "/dev/tty"
	if r.getDescriptor() == stdoutDescriptor && (!isDisplayed || len(reopened) > 0) {
		cmd.Stdout = StdoutRedirected
	}
}

// findInputFiles returns the files that descriptor may refer to.
func (in *Interpreter) findInputFiles(descriptor string) []inputFile {
	if descriptor == "" || !in.budget.Consume(len(in.inputFiles)) {
		return nil
	}
	var matches []inputFile
	for _, input := range in.inputFiles {
		if mayBeSameDescriptor(input.descriptor, descriptor) && in.budget.ConsumeText(len(input.file.Text)) {
			matches = append(matches, input)
		}
	}
	return matches
}

// mayBeSameDescriptor reports whether reference may refer to the descriptor that a redirect opened.
func mayBeSameDescriptor(opened, reference string) bool {
	isAllocated := strings.HasPrefix(opened, "{") // {name}<file gets a number from 10 up
	return opened == reference || ContainsUnknownSegment(reference) || isAllocated && len(reference) > 1
}

// duplicateInputFiles makes descriptor destination a copy of source, and returns its unknown content.
func (in *Interpreter) duplicateInputFiles(source, destination string) Word {
	content := Unknown
	for _, input := range in.findInputFiles(source) {
		input.descriptor = destination
		in.inputFiles = append(in.inputFiles, input)
		content = content.withTaintsOf(input.file)
	}
	return content
}

// parseDescriptorPath returns the descriptor that a path such as /dev/fd/3 refers to, or "".
func parseDescriptorPath(name string) string {
	if !strings.Contains(name, "/dev/") && !strings.Contains(name, "/proc/") {
		return ""
	}
	dir, base := path.Split(path.Clean(name))
	switch {
	case strings.HasSuffix(dir, "/fd/"):
		return base
	case base == "stdin":
		return stdinDescriptor
	case base == "stdout":
		return stdoutDescriptor
	case base == "stderr":
		return stderrDescriptor
	}
	return ""
}
