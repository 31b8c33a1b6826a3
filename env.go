package permission

import (
	"cmp"
	"encoding/json"
	"errors"
	"slices"
	"strings"

	"github.com/permission/permission/internal/rule"
	"github.com/permission/permission/internal/ruletext"
)

// An Env is what applies to every board: the policy, the baseline, danger detection and managed rules.
// The zero value is the default. It is immutable.
type Env struct {
	config    *config
	managed   *Lists
	gatePaths []string
}

type config struct {
	policy    Policy
	baseline  *rule.AllowIndex // nil for the built-in one
	patterns  []dangerPattern
	isInvalid bool
	// skipsBuiltinDangers is set if patterns replace them, or if detection is off.
	skipsBuiltinDangers bool
	// envDisabledDangers are the ids from [Env.DisableDangers].
	envDisabledDangers []string
}

var defaultConfig config

func (e Env) getConfig() *config { return cmp.Or(e.config, &defaultConfig) }

// Policy returns the policy that applies.
func (e Env) Policy() Policy { return e.getConfig().policy }

// Protect returns e with more protected files or directories, such as the host's settings file. Writing to one asks,
// whatever the allow rules and the detection settings say.
func (e Env) Protect(paths ...string) Env {
	e.gatePaths = slices.Concat(e.gatePaths, paths)
	return e
}

// DisableDangers returns e with more built-in dangers disabled, in addition to [Settings].DisabledDangers. It compiles
// nothing. An id that is unknown, or whose danger protects the gate, has no effect.
func (e Env) DisableDangers(ids ...string) Env {
	if len(ids) > 0 {
		e.config = new(*e.getConfig())
		e.config.envDisabledDangers = slices.Concat(e.config.envDisabledDangers, ids)
	}
	return e
}

// WithManaged returns e with the managed rules that [Config].Managed would set, for an Env from [ParseEnv].
// It handles errors as [Compile] does.
func (e Env) WithManaged(managed Settings) (Env, error) {
	c := compiler{listPrefix: "managed."}
	unsupported := &ruletext.SyntaxError{Cause: "managed settings may contain only deny and ask rules", Fix: "move it to the user's settings"}
	reject := func(string) *ruletext.SyntaxError { return unsupported }
	c.addRules("commands.allow", managed.Commands.Allow, reject)
	c.addRules("tools.allow", managed.Tools.Allow, reject)
	c.addRules("baseline", managed.Baseline, reject)
	c.addRules("disabledDangers", managed.DisabledDangers, reject)
	if managed.Baseline != nil && len(managed.Baseline) == 0 {
		c.report("baseline", -1, "[]", unsupported)
	}
	e.managed = c.compileLists(Settings{Commands: managed.Commands, Tools: managed.Tools})
	e.managed.commands.isManaged = true
	e.managed.tools.isManaged = true
	return e, errors.Join(c.errs...)
}

// BansOnly returns e in the state that follows an error in its managed rules: deny and ask rules still apply, and
// every other request asks, until [Env.WithManaged] replaces them. Use it when the managed rules cannot be read in full.
func (e Env) BansOnly() Env {
	e.managed = e.managed.BansOnly()
	return e
}

// Config describes an [Env], for a host that has its own configuration. The zero value is the default.
type Config struct {
	Policy         Policy
	Baseline       []string // if not nil, it replaces the built-in baseline
	DangerPatterns []string // if not nil, these regular expressions replace the built-in dangers
	DisableDanger  bool
	Managed        Settings // deny and ask rules that no board, grant or variable lifts
}

// NewEnv builds an Env. It handles errors as [Compile] does.
func NewEnv(c Config) (Env, error) {
	env, configErr := new(compiler).compileEnv(c, "Baseline", "DangerPatterns")
	env, managedErr := env.WithManaged(c.Managed)
	if managedErr == nil {
		return env, configErr // a second Join would nest the list of errors
	}
	return env, errors.Join(configErr, managedErr)
}

// The variables that [ParseEnv] reads.
const (
	policyVariable   = "REV0_CMD_POLICY"
	baselineVariable = "REV0_ALLOWED_CMD_PREFIXES"
	patternsVariable = "REV0_DANGEROUS_CMD_PATTERNS"
	disableVariable  = "REV0_DANGEROUS_CMD_DISABLE"
)

// ParseEnv builds an Env from the REV0_* variables, as in ParseEnv(os.Getenv). An unset or blank variable means its
// default. It handles errors as [Compile] does.
func ParseEnv(getenv func(string) string) (Env, error) {
	var c compiler
	var parsed Config
	readVariable := func(name, cause, fix string, parse func(string) bool) {
		if value := strings.TrimSpace(getenv(name)); value != "" && !parse(value) {
			c.report(name, -1, value, &ruletext.SyntaxError{Cause: cause, Fix: fix})
		}
	}
	readVariable(policyVariable, "invalid policy", "use safe or allowlist", func(value string) bool {
		return parsed.Policy.UnmarshalText([]byte(value)) == nil
	})
	readVariable(baselineVariable, "expected a JSON array of strings", `write it like ["make", "go test"]`, newStringListParser(&parsed.Baseline))
	readVariable(patternsVariable, "expected a JSON array of strings", `write it like ["make\\s+deploy"], with each backslash doubled`,
		newStringListParser(&parsed.DangerPatterns))
	readVariable(disableVariable, "invalid boolean", "use 1, true, 0 or false", func(value string) bool {
		parsed.DisableDanger = value == "1" || strings.EqualFold(value, "true")
		return parsed.DisableDanger || value == "0" || strings.EqualFold(value, "false")
	})
	return c.compileEnv(parsed, baselineVariable, patternsVariable)
}

// newStringListParser returns a function that parses a JSON array of strings into list, and reports whether it is one.
func newStringListParser(list *[]string) func(string) bool {
	return func(value string) bool {
		if json.Unmarshal([]byte(value), list) != nil {
			*list = nil
		}
		return *list != nil
	}
}

func (c *compiler) compileEnv(source Config, baselineName, patternsName string) (Env, error) {
	compiled := &config{policy: source.Policy, baseline: c.compileBaseline(baselineName, source.Baseline)}
	if source.Policy > Allowlist {
		c.report("Policy", -1, source.Policy.String(), &ruletext.SyntaxError{Cause: "invalid policy", Fix: "use Safe or Allowlist"})
	}
	c.addRules(patternsName, source.DangerPatterns, compiled.addPattern)
	if source.DisableDanger {
		compiled.patterns = nil
	}
	compiled.skipsBuiltinDangers = source.DisableDanger || source.DangerPatterns != nil
	compiled.isInvalid = len(c.errs) > 0
	return Env{config: compiled}, errors.Join(c.errs...)
}
