package catalog

import "github.com/permission/permission/internal/shell"

// shellPrograms are the shells.
var shellPrograms = []ProgramSpec{
	{Name: "bash|rbash", Listing: AllValueOptions, Wrapper: Wrapper{Source: ShellScript, Check: CheckInner, Dialect: shell.Bash},
		Options: shellOptions + " -O= --rcfile|--init-file=:taint --login --norc --noprofile --posix --noediting --verbose --restricted"},
	{Name: "zsh", Listing: AllValueOptions, Wrapper: Wrapper{Source: ShellScript, Check: CheckInner, Dialect: shell.Zsh}, Options: shellOptions + " --login"},
	{Name: "sh", Listing: AllValueOptions, Wrapper: Wrapper{Source: ShellScript, Check: CheckInner, Dialect: shell.Sh},
		Options: shellOptions + " -O= --rcfile|--init-file=:taint"},
	{Name: "dash", Extends: "sh"},
	{Name: "ash", Extends: "sh"},
	{Name: "posh", Extends: "sh"},
	{Name: "yash", Extends: "sh"},
	{Name: "ksh|mksh", Listing: AllValueOptions, Wrapper: Wrapper{Source: ShellScript, Check: CheckInner}, Options: shellOptions},
	{Name: "csh|tcsh", Listing: AllValueOptions, Wrapper: Wrapper{Source: ShellScript, Check: CheckInner}, Options: shellOptions},
	{Name: "fish", Listing: AllValueOptions, Wrapper: Wrapper{Source: ShellScript, Check: CheckInner},
		Options: "-c|--command:text -C|--init-command=:shell -n|--no-execute:dry -i|--interactive -l|--login -N|--no-config"},
}

const (
	shellOptions   = "-c:text -s:stdin -n:dry -o= -a -b -e -f -h -i -l -m -p -r -t -u -v -x -B -C -E -H -P -T"
	declareOptions = "-a -A -f -F -g -i -I -l -n -p -r -t -u -x"
)

var environmentOutput = []OutputRule{{Kind: Environment}}

// builtinPrograms are the builtins of POSIX shells, and programs that only look a command up.
var builtinPrograms = []ProgramSpec{
	// Builtins that run a command.
	{Name: "command", Listing: AllOptions, Operands: Data, Wrapper: Wrapper{Source: Argv, Check: CheckInner}, Options: "-v:lookup -V:lookup -p",
		Output: []OutputRule{{Kind: ProgramPath, When: "-v"}}},
	{Name: "builtin", Listing: AllValueOptions, Wrapper: Wrapper{Source: Argv, Check: CheckInner}},
	{Name: "exec", Listing: AllValueOptions, Traits: KeepsRedirects, Wrapper: Wrapper{Source: Argv, Check: CheckInner}, Options: "-a= -c -l"},
	{Name: "eval", Listing: AllValueOptions, Wrapper: Wrapper{Source: EvaluatedText, Check: CheckInner}},
	{Name: "trap", Listing: AllValueOptions, Operands: Data, Wrapper: Wrapper{Source: DeferredText, Check: CheckInner}, Options: "-l:lookup -p:lookup"},
	{Name: "alias", Listing: AllValueOptions, Operands: Data, Wrapper: Wrapper{Source: AliasDefinitions}},
	{Name: "source|.", Listing: AllValueOptions, Wrapper: Wrapper{Source: SourcedScript, Check: CheckOuter}},
	{Name: "noglob", Listing: AllValueOptions, Traits: ZshOnly, Wrapper: Wrapper{Source: Argv, Check: CheckInner}},
	{Name: "nocorrect", Listing: AllValueOptions, Traits: ZshOnly, Wrapper: Wrapper{Source: Argv, Check: CheckInner}},
	{Name: "-", Listing: AllValueOptions, Traits: ZshOnly, Wrapper: Wrapper{Source: Argv, Check: CheckInner}},
	{Name: "repeat", Listing: AllValueOptions, Traits: ZshOnly, Wrapper: Wrapper{Source: Argv, Check: CheckInner, LeadingOperands: 1}},
	{Name: "emulate", Traits: ZshOnly, Operands: Data, Options: "-c=:shell"},
	{Name: "mapfile|readarray", Listing: AllOptions, Operands: Data, Options: "-C=:shell:effect -c= -d= -n= -O= -s= -u= -t"},
	{Name: "compgen", Listing: AllValueOptions, Operands: Data, Options: "-C=:shell -W= -F= -A= -G= -P= -S= -X= -o="},
	{Name: "complete", Extends: "compgen"},
	{Name: "hash", Listing: AllValueOptions, Operands: Data, Options: "-p=:taint"},
	{Name: "enable", Listing: AllValueOptions, Operands: Data, Options: "-f=:taint"},

	// Builtins that print.
	{Name: "echo|gecho", Listing: AllOptions, Syntax: NoOptions, Traits: ReadOnly, Operands: Data, Output: []OutputRule{{Kind: EchoedWords}},
		Dangers: []Form{{Danger: "secret-output", When: Condition{Subject: SecretValue}}}},
	{Name: "printf|gprintf", Listing: AllOptions, Syntax: NoOptions, Traits: ReadOnly, Operands: Data, Output: []OutputRule{{Kind: FormattedWords}},
		Dangers: []Form{{Danger: "secret-output", When: Condition{Subject: SecretValue}}}},
	{Name: "print", Listing: AllValueOptions, Operands: Data, Dangers: []Form{{Danger: "secret-output", When: Condition{Subject: SecretValue}}}},
	{Name: "pwd", Listing: AllOptions, Traits: ReadOnly, Operands: Data, Options: "-L|--logical -P|--physical", Output: []OutputRule{{Kind: WorkingDirectory}}},
	{Name: "dirs", Listing: AllOptions, Traits: ReadOnly, Operands: Data, Options: "-c -l -p -v"},
	{Name: "jobs", Listing: AllOptions, Operands: Data, Options: "-l -n -p -r -s -x=:module"},
	{Name: "times", Listing: AllOptions, Traits: ReadOnly, Operands: Data},
	{Name: "history", Listing: AllValueOptions, Operands: Data, Options: "-w -a", Files: []FileRule{{Kind: Written, When: "-w"}, {Kind: Written, When: "-a"}}},

	// Builtins whose words are not options.
	{Name: "test", Listing: AllOptions, Syntax: NoOptions, Traits: ReadOnly, Operands: Data},
	{Name: "[", Listing: AllOptions, Syntax: NoOptions, Traits: ReadOnly, Operands: Data},
	{Name: "[[", Listing: AllOptions, Syntax: NoOptions, Traits: ReadOnly, Operands: Data},
	{Name: ":", Listing: AllOptions, Syntax: NoOptions, Traits: ReadOnly, Operands: Data},
	{Name: "true", Listing: AllOptions, Syntax: NoOptions, Traits: ReadOnly, Operands: Data},
	{Name: "false", Listing: AllOptions, Syntax: NoOptions, Traits: ReadOnly, Operands: Data},
	{Name: "let", Listing: AllOptions, Syntax: NoOptions, Operands: Data},
	{Name: "shift", Listing: AllOptions, Syntax: NoOptions, Operands: Data},
	{Name: "exit", Listing: AllOptions, Syntax: NoOptions, Operands: Data},
	{Name: "return", Listing: AllOptions, Syntax: NoOptions, Operands: Data},
	{Name: "break", Listing: AllOptions, Syntax: NoOptions, Operands: Data},
	{Name: "continue", Listing: AllOptions, Syntax: NoOptions, Operands: Data},
	{Name: "getopts", Listing: AllOptions, Syntax: NoOptions, Operands: Data},

	// Builtins that change only the shell's state.
	{Name: "cd|chdir", Output: []OutputRule{{Kind: UsuallyNothing}}, Listing: AllOptions, Operands: Data, Options: "-L -P -e -@"},
	{Name: "pushd", Listing: AllOptions, Operands: Data, Options: "-n"},
	{Name: "popd", Listing: AllOptions, Operands: Data, Options: "-n"},
	{Name: "export", Listing: AllOptions, Operands: Data, Options: "-f:effect -n -p", Output: environmentOutput},
	{Name: "readonly", Listing: AllOptions, Operands: Data, Options: "-a -A -f -p"},
	{Name: "declare|typeset", Listing: AllOptions, Operands: Data, Options: declareOptions, Output: environmentOutput,
		Dangers: []Form{{Danger: "secret-output", Match: "-p", When: Condition{Subject: SecretName}}}},
	{Name: "local", Listing: AllOptions, Operands: Data, Options: declareOptions},
	{Name: "unset", Listing: AllOptions, Operands: Data, Options: "-f -n -v"},
	{Name: "set", Listing: AllOptions, Operands: Data,
		Output:  []OutputRule{{When: "-e"}, {When: "-u"}, {When: "-x"}, {When: "-o"}, {When: "-a"}, {Kind: Environment}},
		Options: "-o -a -b -e -f -h -k:effect -m -n -p -t -u -v -x -B -C -E -H:effect -P -T"},
	{Name: "read", Listing: AllOptions, Operands: Data, Options: "-a= -d= -i=:data -n= -N= -p=:data -t= -u= -e -r -s"},
	{Name: "wait", Listing: AllOptions, Operands: Data, Options: "-f -n -p="},
	{Name: "fg", Listing: AllValueOptions, Operands: Data},
	{Name: "bg", Listing: AllValueOptions, Operands: Data},
	{Name: "disown", Listing: AllValueOptions, Operands: Data},
	{Name: "shopt", Listing: AllValueOptions, Operands: Data},
	{Name: "setopt", Listing: AllValueOptions, Operands: Data},
	{Name: "ulimit", Listing: AllValueOptions, Operands: Data},
	{Name: "umask", Listing: AllValueOptions, Operands: Data},
	{Name: "unalias", Listing: AllValueOptions, Operands: Data},

	// Look-ups.
	{Name: "which", Listing: AllOptions, Traits: ReadOnly, Operands: Data, Options: "-a|--all -s", Output: []OutputRule{{Kind: ProgramPath}}},
	{Name: "type", Listing: AllOptions, Traits: ReadOnly, Operands: Data, Options: "-a -f -p -P -t", Output: []OutputRule{{Kind: ProgramPath, When: "-P"}}},
	{Name: "whereis", Listing: AllOptions, Traits: ReadOnly, Operands: Data, Options: "-b -m -s -u -l -f -B= -M= -S="},
	{Name: "whence", Listing: AllValueOptions, Operands: Data},
	{Name: "where", Listing: AllValueOptions, Operands: Data},
	{Name: "whatis", Listing: AllValueOptions, Operands: Data},
	{Name: "apropos", Listing: AllValueOptions, Operands: Data},
	{Name: "help", Listing: AllValueOptions, Operands: Data},
	{Name: "info", Operands: Data, Options: "-o|--output=:write"},
	{Name: "tldr", Operands: Data},
	{Name: "man", Listing: AllValueOptions, Operands: Data, Options: "-P|--pager=:shell -H|--html=?:shell -C|--config-file=:taint -M= -S= -L="},
}
