// Package catalog describes programs, dangers, variables and protected paths as data.
//
// The files programs_*.go and dangers_*.go are tables. An entry need not be complete: an unlisted option may take a
// value, and an argument that the entry does not describe may be a file or a command. [Validate] checks every entry.
package catalog

import (
	"github.com/permission/permission/internal/embedded"
	"github.com/permission/permission/internal/shell"
)

// A ProgramSpec describes one program, or one subcommand of a program.
type ProgramSpec struct {
	// Name is the canonical name followed by aliases, as in "uninstall|delete|un". A program's names are in lower
	// case, and "mkfs.*" stands for every name with that prefix.
	Name string
	// Extends names a program whose entry this one inherits. Lists are appended, and other fields are overridden.
	Extends string
	// Packages lists package and image names that run the program, where the name does not already show it.
	Packages string
	// PowerShellAliases and CmdNames list names that mean this program only in that shell.
	PowerShellAliases, CmdNames string

	// Options lists options such as "-o|--output=:write". After the synonyms, "=" means that the option takes a value,
	// "==" two values, and "=?" only an attached one. Each ":name" adds a [Role]. Subcommands inherit options.
	Options    string
	Listing    Listing
	Shorthands []Shorthand
	Syntax     Syntax

	Subcommands []ProgramSpec
	// LeafSubcommands lists subcommands that need only names, as in "list|ls show".
	LeafSubcommands string
	// SubcommandDepth is the number of leading words that are subcommands even when they are not listed.
	SubcommandDepth int
	// DefaultSubcommand is the listed subcommand that runs if none is given, such as "push" for "git stash".
	DefaultSubcommand string
	// Equivalent is the canonical form of the words up to here, such as "docker run" for "docker container run".
	// In it, "*" is the program's name. With EquivalentWhen, it applies only if that option is given.
	Equivalent, EquivalentWhen string

	// Operands says what the operands are. A listed subcommand that does not set it inherits it.
	Operands OperandKind
	// OperandAliases lists synonyms among operands, as in "pod|po|pods deployment|deploy".
	OperandAliases string
	// Files overrides Operands in some forms of the command.
	Files []FileRule

	Wrapper Wrapper
	// Language is the language of the code that the program interprets.
	Language embedded.Language
	// Tasks says where the tasks that the operands name are defined.
	Tasks TaskSource
	// Output describes standard output. The first rule that applies is used.
	Output []OutputRule
	Traits Traits

	// Dangers lists the dangerous forms of the program. It is set on the program, never on a subcommand.
	Dangers []Form
	// Effects lists forms in which a command that otherwise only reads changes something, as "branch *" does for
	// git. The baseline allows such a form only if its entry states it. It is set on the program, and has no Danger.
	Effects []Form
}

// A Listing says how many of a command's options its entry lists.
type Listing uint8

// The listings.
const (
	SomeOptions     Listing = iota
	AllValueOptions         // an unlisted option takes no value
	AllOptions              // as AllValueOptions, and the baseline does not allow an unlisted option
)

// A Shorthand is an argument that stands for options.
type Shorthand struct {
	// Argument is a listed option ("-D"), a listed option with a value ("--location=global"), or the first byte of an
	// operand followed by * ("+*").
	Argument string
	Options  string // as in "--delete --force"
}

// Syntax flags say how a program's arguments depart from the conventions of getopt_long.
type Syntax uint32

// The syntax flags. Subcommands inherit those in inheritedSyntax.
const (
	SingleDashOptions          Syntax = 1 << iota // -name is one option, not a bundle of letters
	NoOptions                                     // -9 is an operand
	KeyValueOptions                               // of=x is an option
	LeadingBundle                                 // the first word is a bundle of letters even without a dash
	PlusOptions                                   // +nightly is an option, or the value of the option "+" if that is listed
	SlashOptions                                  // /s is an option, in any letter case
	PowerShellParameters                          // -Name may be abbreviated, in any letter case, or written -Name:value
	InterleavedOptions                            // the options of a wrapper may follow its command, which is all its operands
	LocalOptions                                  // the options are not valid after a subcommand
	OrderedOperands                               // all operands are in a fixed order, like subcommands
	OptionalSubcommand                            // a word that is not a listed subcommand is an operand
	AbbreviatedSubcommands                        // a unique prefix, or a camelCase form, selects a listed subcommand
	CaseInsensitiveSubcommands                    // subcommands may be in any letter case
	PatternFirst                                  // the first operand is a pattern or a script, unless an option gives one
	EnvironmentOperands                           // an operand NAME=value sets a variable for what the program runs
	RefspecOperands                               // an operand may be written SOURCE:DESTINATION or refs/heads/NAME
	ResourceOperands                              // an operand may be written TYPE/NAME or TYPE,TYPE
	OptionalTitle                                 // a first operand that is empty or has spaces is a window's title
	HelpOperand                                   // a last word "help" shows the manual
	VersionedName                                 // the program is also installed with a version after its name
	PluginNames                                   // the program name-sub runs "name sub"
	SharedListing                                 // a subcommand without a Listing has that of its parent

	inheritedSyntax = SharedListing | SingleDashOptions | SlashOptions | AbbreviatedSubcommands | CaseInsensitiveSubcommands
)

// Traits are facts about what a command does. Subcommands do not inherit them.
type Traits uint16

// The traits.
const (
	ReadOnly          Traits = 1 << iota // it changes nothing, except as its option roles, Files and Effects say
	RunsTasks                            // its subcommand or operands are names that the user defines, as make's are
	StoresSettings                       // its operands are a configuration key and a value
	StoresAlias                          // with StoresSettings, the key is the name of an alias for a subcommand
	StartsShell                          // given no command, it starts a shell that reads standard input
	KeepsRedirects                       // given no command, it applies its redirects to the current shell
	SearchesByDefault                    // given no file, it may search the working directory
	CopiesRemotely                       // an operand may have the form HOST:PATH
	AppendsFoundFile                     // a command that it runs for each file gets the file last, unless it has a placeholder
	ChangesRepository                    // it changes the repository or the files in the working directory
	KeepsContent                         // it changes only the mode, owner or times of the files that it writes
	OpensDatabaseFile                    // its first operand is a database, which a statement such as INSERT writes
	PrintsToTerminal                     // its output is displayed even if it is captured or redirected
	ZshOnly                              // only zsh defines the word
)

// An OperandKind says what a command's operands are.
type OperandKind uint8

// The kinds of operand.
const (
	UnknownOperands    OperandKind = iota // each may be a file, or part of a command
	Data                                  // names, text, or files whose content is neither shown nor changed
	Read                                  // files whose content is shown or sent
	Revisions                             // revisions, paths or REVISION:PATH, whose content may be shown
	Searched                              // files, or directories that are searched recursively
	Archived                              // files that are copied with all that is beneath them
	Loaded                                // files that the program reads for its own use, as a compiler does
	Written                               // files that are written, or whose mode or owner is changed
	WrittenFromStdin                      // files that receive standard input
	WrittenInto                           // directories in which entries are written
	CreatedDirectories                    // directories that are created, so that none is a file of that name
	Deleted                               // files that are deleted with all that is beneath them
	Copied                                // sources, followed by the destination
	Moved                                 // as Copied, and the sources are deleted
	Linked                                // as Copied, and a single operand is linked into the working directory
	Fetched                               // network addresses
	Code                                  // code in the program's Language, as SQL statements are
)

// HasDestination reports whether the operands are sources followed by their destination.
func (k OperandKind) HasDestination() bool { return k == Copied || k == Moved || k == Linked }

// A FileRule gives operands, or the value of an option, another kind in some forms of a command.
// With neither Option nor Operand nor Path, it applies to all operands. Later rules override earlier ones.
type FileRule struct {
	Kind      OperandKind
	When      string // if set, the option that must be given
	WhenValue string // if set, what the value of When must start with
	Unless    string // if set, the option that must not be given
	// MinOperands is the number of operands that the command must have.
	MinOperands int

	Option  string // the option whose value is the file
	Operand int    // or the position of the operand, counted from 1
	Path    string // the file if no such argument is given, such as "." or "~/.zshrc"
}

// MaxRuleOperand is the last position that [FileRule].Operand can name.
const MaxRuleOperand = 4

// A Wrapper describes how a program runs another command.
type Wrapper struct {
	Source CommandSource
	Check  Check
	// LeadingOperands is the number of operands in front of the command, such as the duration of timeout.
	LeadingOperands int
	// Dialect is the shell that reads the text that the program runs.
	Dialect shell.Dialect
	Flags   WrapperFlags
}

// A Check says which commands need an allow rule when one runs another.
type Check uint8

// The checks.
const (
	CheckOuterAndInner  Check = iota // sudo
	CheckInner                       // timeout
	CheckOuter                       // uv run
	CommandOrScriptName              // as CheckOuter, but the word may name a script and no program: yarn
)

// A CommandSource says where a wrapper finds what it runs.
type CommandSource uint8

// The sources of a command.
const (
	NoCommand        CommandSource = iota
	Argv                           // the remaining words are a command
	ArgvWithInput                  // as Argv, with words from standard input appended: xargs
	ArgvAfterDashes                // the words after -- are a command
	JoinedText                     // the remaining words, joined, are shell text: watch
	EvaluatedText                  // as JoinedText, in the current shell: eval
	TextWithArgs                   // the next word is shell text, and the rest are its arguments
	TemplateText                   // as JoinedText, with {} or appended words standing for each input: parallel
	TextOperands                   // each operand is shell text
	DeferredText                   // the first operand is shell text that runs later: trap
	AliasDefinitions               // each operand is NAME=text
	ShellScript                    // text after -c, a script file, or standard input
	SourcedScript                  // a script file, in the current shell
	InterpretedCode                // code in an option, a script file, or standard input
	InlineCode                     // the first operand is code
)

// WrapperFlags say more about the command that a wrapper runs.
type WrapperFlags uint8

// The wrapper flags.
const (
	RunsRemotely     WrapperFlags = 1 << iota // it runs on another host
	RunsInContainer                           // it runs in a container, where only mounted files are the host's
	RunsImage                                 // the leading operand is an image or a service, which may be named after a program
	RunsPackage                               // the command's first word may be the name of a package
	ReinvokesProgram                          // the command is a subcommand of the same program
)

// A TaskSource is a kind of project file that defines tasks.
type TaskSource uint8

// The sources of tasks.
const (
	NoTaskSource   TaskSource = iota
	PackageScripts            // package.json
	MakeTargets               // a Makefile
	JustRecipes               // a justfile
)

// An OutputRule describes what a command prints.
type OutputRule struct {
	Kind OutputKind
	When string // if set, the option that must be given
	// Operands, if set, is a regular expression that the operands, joined by spaces, must match.
	Operands string
	// Text is the output, for FixedText. In it, {unknown} is an unknown word and {value} is the value of When.
	Text string
}

// An OutputKind is a kind of standard output.
type OutputKind uint8

// The kinds of output.
const (
	UnknownOutput    OutputKind = iota
	EchoedWords                 // its words
	FormattedWords              // its words, formatted as by printf
	CopiedInput                 // standard input or its files, unchanged
	FilteredInput               // a part or a transformation of standard input
	Download                    // what it fetched from the network
	WorkingDirectory            // the working directory
	ParentDirectory             // the directory that contains its operand
	AbsolutePath                // its operand, as an absolute path
	UsuallyNothing              // nothing, unless the user's shell is configured otherwise
	TemporaryPath               // a new temporary path
	SingleWord                  // a number, a name or a path without white space
	ProgramPath                 // the path of the program that its operand names
	FileList                    // the names of the files that it finds
	ProcessList                 // processes that it finds by name
	Environment                 // every environment variable, if it has no operand
	ShellSetup                  // shell code that only sets up the program, meant for eval
	FixedText                   // the rule's Text
)
