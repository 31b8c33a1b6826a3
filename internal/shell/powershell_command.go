package shell

import (
	"slices"
	"strings"
	"unicode"

	"github.com/permission/permission/internal/shell/powershell"
)

// scriptBlockText is the text of a script block as a word. Its commands are reported separately.
const scriptBlockText = "{}"

func (ps powerShellInterpreter) interpretCommand(command *powershell.Command) {
	expanded := expandedCommand{Span: ps.statement}
	expanded.words = ps.expandWords(command.Words)
	expanded.redirections = ps.expandRedirects(command.Redirects)
	if len(expanded.words) == 0 {
		ps.execute(&expanded)
		return
	}
	callee := expanded.words[0]
	if callee.Text == scriptBlockText {
		expanded.words = nil
		expanded.body = func() { ps.appendOutput(callee.ToUnknown()) }
		ps.execute(&expanded)
		ps.vars.invalidateAll()
		return
	}

	name := strings.ToLower(callee.Text)
	args := expanded.words[1:]
	if index, ok := ps.chooseFunction(name); ok {
		expanded.body = func() { ps.callFunction(index, newArray(args)) }
	}
	ps.execute(&expanded)
	if expanded.body == nil {
		ps.applyCmdlet(name, args)
	}
	if command.IsDotSourced {
		ps.vars.invalidateAll()
	}
}

// expandWords returns the name and the arguments of a command.
func (ps powerShellInterpreter) expandWords(exprs []powershell.Expr) []Word {
	var words []Word
	for _, expr := range exprs {
		if len(words) == 0 {
			name := ps.convertToString(ps.evaluateArgument(expr))
			words = []Word{name.WithText(strings.TrimRightFunc(name.Text, unicode.IsSpace))} // as command lookup does
			continue
		}
		for _, arg := range ps.expandArgument(expr, isCmdletName(words[0].Text)) {
			// Cmdlets expand wildcards even in quotes.
			if strings.ContainsAny(arg.Text, "*?") && !strings.ContainsAny(arg.Text, whitespace) {
				arg.Flags |= Glob
			}
			words = append(words, arg)
		}
	}
	return words
}

// isCmdletName reports whether name has the form Verb-Noun.
func isCmdletName(name string) bool {
	verb, noun, _ := strings.Cut(name, "-")
	return isName(verb) && isName(noun) && verb[0] >= 'A' && verb[0] <= 'Z'
}

// expandArgument returns the words of one argument. An array is several words.
func (ps powerShellInterpreter) expandArgument(expr powershell.Expr, isForCmdlet bool) []Word {
	value := ps.evaluateArgument(expr)
	mayBeArray := !isForCmdlet // an array fills one parameter of a cmdlet, but several of a program
	switch expr := expr.(type) {
	case *powershell.Array:
		if !isForCmdlet && value.Has(arrayValue) && ps.alternatives.chooseBool(choiceOfJoinedArray, "") {
			return []Word{Join(splitArray(value), ",")}
		}
	case *powershell.Variable:
		if value.Text == scriptBlockText {
			ps.vars.invalidateAll() // the command may run the stored block
		}
		mayBeArray = mayBeArray && expr.Qualifier != environmentDrive || expr.IsSplatted
	case *powershell.Interpolation:
		mayBeArray = false
	}
	if mayBeArray && value.IsUnconstrained() {
		value.Flags |= MayFieldSplit
	}
	return listElements(value)
}

// evaluateArgument is evaluate for an argument, where a script block runs during the call.
func (ps powerShellInterpreter) evaluateArgument(expr powershell.Expr) Word {
	if block, ok := expr.(*powershell.ScriptBlock); ok {
		return Word{Text: scriptBlockText}.withTaintsOf(ps.invokeScriptBlock(block))
	}
	return ps.evaluate(expr)
}

func (ps powerShellInterpreter) expandRedirects(redirects []powershell.Redirect) []redirection {
	var redirections []redirection
	for _, redirect := range redirects {
		expanded := redirection{kind: writesFile, descriptor: strings.TrimPrefix(redirect.Stream, "*")}
		if redirect.IsAppend {
			expanded.kind = appendsToFile
		}
		expanded.target = ps.convertToString(ps.evaluate(redirect.File))
		if expanded.target.Text == "" { // $null
			expanded.target.Text = nullDevice
		}
		redirections = append(redirections, expanded)
	}
	return redirections
}

// interpretOutput interprets an expression statement. Where its value reaches a file,
// or shows a secret, it is reported as the equivalent Write-Output command.
func (ps powerShellInterpreter) interpretOutput(output *powershell.Output) {
	value := ps.evaluate(output.Value)
	if len(output.Redirects) == 0 && (!value.Has(DisplayTaints) || ps.stdout != StdoutInherited) {
		lines := Join(listElements(value), "\n")
		ps.appendOutput(lines.WithText(lines.Text + "\n"))
		return
	}
	ps.execute(&expandedCommand{
		Span:         ps.statement,
		words:        append([]Word{{Text: "Write-Output"}}, listElements(value)...),
		redirections: ps.expandRedirects(output.Redirects),
	})
}

// applyCmdlet applies what the built-in command called name does to the state of the session.
func (ps powerShellInterpreter) applyCmdlet(name string, args []Word) {
	switch strings.TrimPrefix(name, `microsoft.powershell.management\`) {
	case "set-location", "sl", "cd", "chdir":
		ps.setLocation(args)
	case "push-location", "pushd":
		ps.pushDirs()
		ps.setLocation(args)
	case "pop-location", "popd":
		ps.changeDir(ps.chooseValue(dirStackKey).Text)
	case "cd..", `cd\`:
		ps.changeDir(convertWindowsDir(strings.TrimPrefix(name, "cd")))
	case "set-variable", "sv", "set", "new-variable", "nv", "clear-variable", "clv", "remove-variable", "rv", "get-variable", "gv":
		ps.vars.invalidateAll()
	case "set-alias", "sal", "new-alias", "nal":
		ps.reportDynamicCode()
	}
	for _, arg := range args {
		text := strings.ToLower(arg.Text)
		if hasAnyPrefix(text, "alias:", "function:") {
			ps.reportDynamicCode()
		}
		if hasAnyPrefix(text, "variable:", "env:", "-outv", "-ov", "-pipelinev", "-pv", "-errorv", "-ev", "-variable") {
			ps.vars.invalidateAll()
		}
	}
}

func hasAnyPrefix(text string, prefixes ...string) bool {
	return slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(text, prefix) })
}

// setLocation applies Set-Location, given its arguments.
func (ps powerShellInterpreter) setLocation(args []Word) {
	outer := ps.frame
	var targets []string
	for i := 0; i < len(args); i++ {
		parameter, value, hasValue := strings.Cut(args[i].Text, ":")
		switch {
		case len(parameter) < 2 || parameter[0] != '-':
			targets = append(targets, args[i].Text)
		case hasAnyPrefix(strings.ToLower(parameter), "-e", "-s"): // -ErrorAction or -StackName
			ps.ignoresErrExit = true
			if !hasValue {
				i++
			}
		case hasValue:
			targets = append(targets, value)
		}
	}
	switch {
	case len(args) == 0 && ps.stdin.Text == "":
		ps.changeDir("~")
	case len(targets) != 1 || targets[0] == "-" || targets[0] == "+":
		ps.changeDir(UnknownSegment)
	default:
		ps.changeDir(convertWindowsDir(targets[0]))
	}
	ps.frame = outer
}

func (ps powerShellInterpreter) reportDynamicCode() {
	ps.handler.OnUnreadable(DynamicCode, ps.statement)
}
