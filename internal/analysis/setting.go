package analysis

import (
	"strings"

	"github.com/permission/permission/internal/argv"
	"github.com/permission/permission/internal/catalog"
	"github.com/permission/permission/internal/embedded"
	"github.com/permission/permission/internal/fspath"
	"github.com/permission/permission/internal/shell"
)

// analyzeAssignmentArgs analyzes the NAME=value arguments of programs such as env and make.
func (a *analyzer) analyzeAssignmentArgs(c *Command) {
	for i := 0; c.Spec.HasSyntax(catalog.EnvironmentOperands) && i < len(c.Args); i++ {
		arg := &c.Args[i]
		if arg.Type != argv.Assignment {
			continue
		}
		taints := a.analyzeAssignment(c, arg.Value)
		if c.Spec.HasTrait(catalog.RunsTasks) && strings.ContainsAny(arg.Value.Text, "$`;|&") {
			// A task runner expands the value and puts it into shell text.
			_, value, _ := strings.Cut(arg.Value.Text, "=")
			a.analyzeText(c, c.originElsewhere(Possible), arg.Value.WithText(": "+value), shell.Script{})
			taints = true
		}
		if taints {
			c.Taint.WordCount = max(c.Taint.WordCount, arg.Last+1)
		}
	}
}

// analyzeAssignment analyzes a word NAME=value, and reports whether it changes which code runs.
func (a *analyzer) analyzeAssignment(c *Command, assignment shell.Word) bool {
	name, value, _ := strings.Cut(assignment.Text, "=")
	return a.analyzeVariable(c, name, assignment.WithText(value))
}

// analyzeVariable analyzes the value of an environment variable, and reports whether it changes which code runs in
// a way that the analysis does not show.
func (a *analyzer) analyzeVariable(c *Command, name string, value shell.Word) bool {
	origin := c.originElsewhere(Direct)
	switch catalog.VariableEffect(name, value.Text) {
	case catalog.NoEffect:
		return shell.ContainsUnknownSegment(name)
	case catalog.RunsText:
		a.analyzeText(c, origin, value, shell.Script{Stdin: shell.Unknown}) // a pager has input
		return false
	case catalog.RunsTextOnFiles:
		a.analyzeTextOnFiles(c, origin, value)
		return false
	case catalog.NamesOutputFile:
		if !strings.ContainsAny(value.Text, "/.\x00") {
			return false // a switch, as in GIT_TRACE=1
		}
		a.addFile(c, value, File{Operation: fspath.Write, Source: FromCode})
	case catalog.NamesOutputDirectory:
		if value.Text != "" {
			a.addFile(c, value, File{Operation: fspath.WriteInto, Source: FromCode})
		}
		return false
	case catalog.ExpandsAsPrompt:
		if strings.ContainsAny(value.Text, "$`") {
			a.analyzeText(c, origin, value.WithText(`_="`+value.Text+`"`), shell.Script{})
		} else {
			a.analyzeScriptFile(c, value, nil, nil)
		}
	case catalog.DefinesFunction:
		a.analyzeText(c, origin, value.WithText("f "+value.Text), shell.Script{})
	case catalog.NamesKey:
		if value.HasUnknownSegment() || namesCommandKey(value.Text) {
			c.Unreadable = shell.DynamicCode // the command is in another variable
		}
	default:
	}
	return true
}

// namesCommandKey reports whether text contains a configuration key whose value is run.
func namesCommandKey(text string) bool {
	for key := range strings.FieldsFuncSeq(text, func(c rune) bool { return c == '\'' || c == '=' || c == ' ' }) {
		if effect := catalog.KeyEffect(key); effect.IsShellText() || effect == catalog.DefinesAlias {
			return true
		}
	}
	return false
}

// analyzeSettingOption analyzes options such as git's -c key=value and ssh's -o 'key value'.
func (a *analyzer) analyzeSettingOption(c *Command, arg *argv.Arg) {
	key, value := arg.Value.Text, ""
	if end := strings.IndexAny(key, "= "); end >= 0 {
		key, value = key[:end], key[end+1:]
	}
	if arg.HasRole(catalog.RoleIndirect) {
		a.analyzeSetting(c, key, shell.Unknown)
	} else {
		a.analyzeSetting(c, key, arg.Value.WithText(value))
	}
}

// analyzeStoredSetting analyzes a command whose operands are a key and its value.
func (a *analyzer) analyzeStoredSetting(c *Command) {
	key := c.FirstOperand()
	for operand := range c.Operands {
		if operand == key {
			continue
		}
		name := key.Value.Text
		if c.Spec.HasTrait(catalog.StoresAlias) {
			name = "alias." + name
			// An option may make the value shell text, as "gh alias set --shell" does.
			a.analyzePossibleText(c, c.originElsewhere(Heuristic), operand.Value)
		}
		a.analyzeSetting(c, name, operand.Value)
		return
	}
}

func (a *analyzer) analyzeSetting(c *Command, key string, value shell.Word) {
	origin := c.originElsewhere(Direct) // an allow rule may skip the option, so none reaches into its value
	text, isShellText := strings.CutPrefix(value.Text, "!")
	switch effect := catalog.KeyEffect(key); {
	case shell.ContainsUnknownSegment(key):
		c.ArgMayContainCommand = true
	case effect == catalog.DefinesAlias:
		if !isShellText {
			text = c.CanonicalName + " " + embedded.SplitGitAlias(text)
		}
		_, alias, _ := strings.Cut(key, ".")
		a.defineAlias(getSubcommandAliasName(c, alias), value.WithText(text))
		a.analyzeText(c, origin, value.WithText(text), shell.Script{HasArgs: true})
	case effect == catalog.RunsTextOnFiles:
		a.analyzeTextOnFiles(c, origin, value)
	case effect == catalog.RunsText && text != "none":
		a.analyzeText(c, origin, value.WithText(text), shell.Script{Stdin: shell.Unknown})
	}
}

// analyzeTextOnFiles analyzes a setting such as an external diff, which is run with the names of files appended.
func (a *analyzer) analyzeTextOnFiles(c *Command, origin Origin, text shell.Word) {
	if text.Text != "" {
		a.analyzeTextWithArgs(c, origin, text, []shell.Word{shell.Unknown, shell.Unknown})
	}
}
