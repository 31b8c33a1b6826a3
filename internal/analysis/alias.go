package analysis

import (
	"strings"

	"github.com/permission/permission/internal/argv"
	"github.com/permission/permission/internal/shell"
)

// analyzeAliasDefinition analyzes an operand of alias, and reports whether it is a definition. The shell may outlive
// the request, so the alias is analyzed with unknown arguments.
func (a *analyzer) analyzeAliasDefinition(c *Command, origin Origin, definition shell.Word) bool {
	name, value, hasValue := strings.Cut(definition.Text, "=")
	if !hasValue && definition.IsLiteral() {
		return false
	}
	code := definition
	if hasValue && !shell.ContainsUnknownSegment(name) {
		code.Text = value
		a.defineAlias(name, code)
	}
	script := shell.Script{Scope: shell.Deferred, Dialect: c.Dialect}
	a.analyzeText(c, origin, code, script)
	a.analyzeText(c, origin, code.WithText(code.Text+` "$@"`), script)
	return true
}

func (a *analyzer) defineAlias(name string, code shell.Word) {
	if a.aliases == nil {
		a.aliases = map[string]shell.Word{}
	}
	a.aliases[name] = code
}

// getSubcommandAliasName returns the key under which a program's own alias is stored.
func getSubcommandAliasName(c *Command, alias string) string {
	return c.CanonicalName + " " + strings.ToLower(alias)
}

// analyzeAliasUse analyzes a use of a shell alias, or of a program's alias, that the request has defined.
func (a *analyzer) analyzeAliasUse(c *Command) {
	a.expandAlias(c, c.Words[0].Text, c.Words[1:])
	for i := range c.Args {
		if arg := &c.Args[i]; arg.Type == argv.Subcommand {
			a.expandAlias(c, getSubcommandAliasName(c, arg.Value.Text), c.Words[arg.Last+1:])
			return
		}
	}
}

func (a *analyzer) expandAlias(c *Command, name string, args []shell.Word) {
	code, isDefined := a.aliases[name]
	if !isDefined {
		return
	}
	delete(a.aliases, name) // an alias is not expanded inside itself
	a.analyzeTextWithArgs(c, c.originElsewhere(Direct), code, args)
	a.aliases[name] = code
}
