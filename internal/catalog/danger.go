package catalog

import (
	"iter"
	"sync"
)

// A DangerSpec describes one danger. Programs list the forms that show it in [ProgramSpec].Dangers.
type DangerSpec struct {
	ID     string
	Reason string // completes "This command …"
	// Hits and Misses are commands that must, and must not, show the danger. Tests evaluate them.
	Hits, Misses []string

	Coverage Coverage
	Targets  Targets
	Reach    Reach
	// OnlyIfDisplayed is set if the danger is in the output, and so applies only if that is not captured.
	OnlyIfDisplayed bool
}

// A Coverage says which allow rules stop a danger from asking.
type Coverage uint8

// The kinds of coverage.
const (
	CoveredByPrefix Coverage = iota // a rule for a parent command does, unless an option or argument is what is dangerous
	CoveredIfStated                 // only a rule that includes the dangerous word does
	NeverCovered                    // no rule does
)

// Targets says which operands are the things that a dangerous command acts on.
// An allow rule that names one target covers no others.
type Targets uint8

// The kinds of target.
const (
	NoTargets Targets = iota
	AllOperands
	OperandsAfterFirst // the first is a type or a remote
	OperandsAfterVerb  // those after the last word that the form matches
)

// A Reach says how far the effect of a danger goes. Inside a project's own scripts, local dangers do not ask.
type Reach uint8

// The reaches.
const (
	Local     Reach = iota
	Remote          // beyond the machine: pushes, publishing, infrastructure and databases
	AgentHost       // it changes what an agent host permits, which includes whether it calls the gate
	Gate            // it changes the gate itself, and cannot be disabled
)

// A Form is one way of writing a dangerous command.
type Form struct {
	Danger string // the id
	// Match lists patterns, separated by ";". Each is written like a deny rule without the program's name, and in it
	// "drop|clear" is either word. An empty Match is any use of the program.
	Match string
	// Unless lists patterns that exempt a command, in the same way.
	Unless string
	// When is a further condition.
	When Condition
	// Under lists programs, one of which must run the command.
	Under string
}

// A Condition is a requirement that a pattern cannot express. The zero value is always met.
type Condition struct {
	Subject Subject
	// Regexp must match the subject's text. An empty one matches anything.
	Regexp string
}

// A Subject is the part of a command that a [Condition] examines.
type Subject uint8

// The subjects.
const (
	NoSubject          Subject = iota
	AnyOperand                 // any operand
	NonMatchingOperand         // any operand, and Regexp must not match it
	LaterOperand               // any operand but the first
	SoleOperand                // the operand, if there is exactly one
	StoredKey                  // the first operand, if a value follows it
	OperandAfterDashes         // any operand after --
	GlobOperand                // any operand that is a shell glob
	SplittingOperand           // any unquoted unknown argument, which may expand to options
	FoundFile                  // any operand that comes from a search for files
	FoundProcess               // any operand that comes from a search for processes
	SecretValue                // any argument that contains the value of a secret variable
	SecretName                 // any operand that is the name of a secret variable
	FileMode                   // the value of -m, or else the first operand
	Stdin                      // standard input, if there is any
	ArgumentOrStdin            // any operand, option value or standard input
	DestructiveVerb            // the first subcommand-like word that is a verb, if that is destructive or matches Regexp
)

// The ids of the dangers that are found by analysis, and not by forms.
const (
	DangerDeleteInCode          = "delete-in-code"
	DangerDownloadedCode        = "downloaded-code"
	DangerForkBomb              = "fork-bomb"
	DangerSQLDrop               = "sql-drop"
	DangerSQLDeleteAll          = "sql-delete-all"
	DangerSQLUpdateAll          = "sql-update-all"
	DangerDestructiveSubcommand = "destructive-subcommand"
	DangerRootOrHome            = "root-or-home"
	DangerOutsideWorkspace      = "outside-workspace"
	DangerDotenvFile            = "dotenv-file"
	DangerSecretOutput          = "secret-output"
	DangerGateSettings          = "gate-settings"
)

// analysisDangerIDs lists the constants above.
var analysisDangerIDs = []string{
	DangerDeleteInCode, DangerDownloadedCode, DangerForkBomb, DangerSQLDrop, DangerSQLDeleteAll, DangerSQLUpdateAll,
	DangerDestructiveSubcommand, DangerRootOrHome, DangerOutsideWorkspace, DangerDotenvFile, DangerGateSettings,
}

// A dangerFamily is a group of dangers under one heading of the reference.
type dangerFamily struct {
	name    string
	dangers []DangerSpec
}

// AllDangers yields every danger with the name of its family.
func AllDangers() iter.Seq2[string, *DangerSpec] {
	return func(yield func(string, *DangerSpec) bool) {
		for _, family := range dangerFamilies {
			for i := range family.dangers {
				if !yield(family.name, &family.dangers[i]) {
					return
				}
			}
		}
	}
}

var getDangersByID = sync.OnceValue(func() map[string]*DangerSpec {
	byID := map[string]*DangerSpec{}
	for _, danger := range AllDangers() {
		byID[danger.ID] = danger
	}
	return byID
})

// FindDanger returns the danger with an id, or nil.
func FindDanger(id string) *DangerSpec { return getDangersByID()[id] }
