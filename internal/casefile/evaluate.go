package casefile

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/permission/permission"
)

// expectError is the Expected value of a row whose settings or variables are invalid.
const expectError = "error"

// Evaluate decides the case under the row's own settings and variables. If they
// are invalid, it returns their error together with the fail-closed decision.
func (c Case) Evaluate() (permission.Decision, error) { return new(Evaluator).Evaluate(c) }

// An Evaluator evaluates a sequence of cases, and compiles settings that
// consecutive rows share only once. It is not safe for concurrent use.
type Evaluator struct {
	// Global, Board and Env are the defaults for what a row omits. A row with its
	// own global lists does not get the default Board, which would replace them.
	Global *permission.Lists
	Board  *permission.Override
	Env    permission.Env
	// Managed is the managed rules in Env. They also apply to a row with its own variables.
	Managed permission.Settings

	globalCache compileCache[permission.Settings, *permission.Lists]
	boardCache  compileCache[permission.BoardSettings, *permission.Override]
	envCache    compileCache[map[string]string, permission.Env]
}

// Evaluate decides c as [Case.Evaluate] does.
func (e *Evaluator) Evaluate(c Case) (permission.Decision, error) {
	global, board, env := e.Global, e.Board, e.Env
	var globalErr, boardErr, envErr error
	if c.Global != nil {
		global, globalErr = e.globalCache.get(*c.Global, permission.Compile)
		board = nil
	}
	if c.Board != nil {
		board, boardErr = e.boardCache.get(*c.Board, permission.CompileBoard)
	}
	if c.Env != nil {
		env, envErr = e.envCache.get(c.Env, e.parseVariables)
	}
	return permission.Evaluate(c.Request(), global, board, env), errors.Join(globalErr, boardErr, envErr)
}

func (e *Evaluator) parseVariables(variables map[string]string) (permission.Env, error) {
	env, parseErr := permission.ParseEnv(func(name string) string { return variables[name] })
	env, managedErr := env.WithManaged(e.Managed)
	return env, errors.Join(parseErr, managedErr)
}

// A compileCache keeps the result of the most recent compilation.
type compileCache[Source, Compiled any] struct {
	source   *Source
	compiled Compiled
	err      error
}

func (c *compileCache[Source, Compiled]) get(source Source, compile func(Source) (Compiled, error)) (Compiled, error) {
	if c.source == nil || !reflect.DeepEqual(*c.source, source) {
		c.source = &source
		c.compiled, c.err = compile(source)
	}
	return c.compiled, c.err
}

// Mismatch describes how the result of evaluating the case differs from what
// the row expects. It is empty if they agree.
func (c Case) Mismatch(actual permission.Decision, err error) string {
	var expected string
	switch {
	case err != nil && c.Expected == expectError:
		return ""
	case err != nil:
		return "invalid settings: " + err.Error()
	case c.Expected != "" && !slices.Contains(strings.Split(c.Expected, "|"), actual.Level.String()):
		expected = c.Expected
	case c.Source != "" && c.Source != actual.Source.String():
		expected = "source " + c.Source
	case c.Rule != "" && c.Rule != actual.Rule:
		expected = fmt.Sprintf("rule %q", c.Rule)
	default:
		return ""
	}
	return fmt.Sprintf("expected %s, got %s (%s, rule %q)", expected, actual.Level, actual.Source, actual.Rule)
}
