package catalog

// buildPrograms are task runners, and the toolchains of languages that have no file of their own.
var buildPrograms = []ProgramSpec{
	// Task runners.
	{Name: "make|gmake", Listing: AllOptions, Syntax: EnvironmentOperands, Traits: RunsTasks, Tasks: MakeTargets, Operands: Data,
		Options: "-C|--directory=:skip:dir -f|--file|--makefile=:manifest -E|--eval=:code:taint -I|--include-dir= -o|--old-file|--assume-old= " +
			"-W|--what-if|--new-file|--assume-new= -j|--jobs=?:skip -l|--load-average|--max-load=? -O|--output-sync=?:skip " +
			"-s|--silent|--quiet:skip -k|--keep-going:skip --no-print-directory:skip -w|--print-directory " +
			"-n|--dry-run|--just-print|--recon -B|--always-make -e|--environment-overrides -i|--ignore-errors -p|--print-data-base " +
			"-q|--question -r|--no-builtin-rules -R|--no-builtin-variables -S|--no-keep-going|--stop -t|--touch -d --debug=? --trace " +
			"--shuffle=? --warn-undefined-variables -v|--version"},
	{Name: "just", Traits: RunsTasks, Tasks: JustRecipes, Operands: Data,
		Options: "-f|--justfile=:manifest -d|--working-directory=:dir -n|--dry-run:dry -l|--list:lookup -s|--show:lookup " +
			"--summary:lookup --dump:lookup -q|--quiet:skip -v|--verbose:skip --yes --no-deps --unstable --set== -E|--dotenv-path=:load " +
			"--dotenv-filename= --shell=:taint --shell-arg=:taint --chooser=:shell -c|--command=:module"},
	{Name: "task|go-task", Traits: RunsTasks, Options: "-d|--dir=:skip:dir -t|--taskfile=:manifest -o|--output= -s|--silent:skip"},
	{Name: "ninja", Traits: RunsTasks, Operands: Data, Options: "-C=:skip:dir -f=:manifest -j=:skip -k= -l= -t= -d= -v|--verbose:skip"},
	{Name: "bazel|bazelisk", LeafSubcommands: "build test run query cquery aquery clean fetch coverage",
		Subcommands: []ProgramSpec{{Name: "info", Output: []OutputRule{{Kind: SingleWord}}}}},

	// C and C++.
	{Name: "gcc", Listing: AllOptions, Syntax: VersionedName, Operands: Loaded,
		Options: "-o=:write -MF=:write -MT= -W=? -f=? -m=? -O=? -g=? -D=:data -U= -I= -L= -l= -x= -c -E -S -std= " +
			"-include=:load -isystem= -nostdlib -nostdinc -nostartfiles -pthread -shared -static -pedantic -B=:taint -wrapper=:taint -MD " +
			"-MMD -MP -w -v",
		Effects: []Form{{Match: "-fplugin*|-W*plugin*"}}},
	{Name: "g++", Extends: "gcc"},
	{Name: "cc", Extends: "gcc"},
	{Name: "c++", Extends: "gcc"},
	{Name: "clang", Extends: "gcc"},
	{Name: "clang++", Extends: "gcc"},
	{Name: "ld", Operands: Loaded, Options: "-o|--output=:write -L= -l= -T= -m= -e="},
	{Name: "as", Operands: Loaded, Options: "-o=:write -I="},
	{Name: "clang-format", Syntax: SingleDashOptions | VersionedName, Operands: Read, Options: "-i -style=",
		Files: []FileRule{{Kind: Written, When: "-i"}}},
	{Name: "cmake", Listing: AllOptions, Syntax: OptionalSubcommand,
		Options: "-S= -B=:write -G=:data -D=:data -U= -C=:load -P=:load:effect -E:effect --build= --install= --prefix=:write " +
			"--install-prefix= --preset= -t|--target= --config= -j|--parallel=? -v|--verbose",
		// These are the commands of "cmake -E".
		Subcommands: []ProgramSpec{
			{Name: "rm", Operands: Deleted, Options: "-r|-R -f"},
			{Name: "remove", Operands: Deleted, Options: "-f"},
			{Name: "remove_directory", Operands: Deleted},
			{Name: "copy|copy_if_different|copy_directory", Operands: Copied},
			{Name: "rename", Operands: Moved},
			{Name: "cat", Operands: Read},
		},
		Dangers: []Form{
			{Danger: "rm-recursive", Match: "-E rm -r; -E remove_directory"},
		}},
	{Name: "ctest",
		Options: "-R|--tests-regex=:data -E|--exclude-regex=:data -O|--output-log=:write --output-junit=:write --test-dir=:dir"},
	{Name: "meson", LeafSubcommands: "setup configure compile test dist subprojects",
		Subcommands: []ProgramSpec{{Name: "install", Options: "--destdir=:write"}}},
	{Name: "conan", Operands: Data, LeafSubcommands: "install create build list search cache profile remote",
		Subcommands: []ProgramSpec{
			{Name: "upload", Options: "--dry-run:dry"},
			{Name: "remove", Options: "--dry-run:dry -r|--remote="},
		},
		Dangers: []Form{
			{Danger: "package-publish", Match: "upload; remove --remote"},
		}},
	{Name: "pkg-config|pkgconf", Operands: Data},

	// Elixir and Erlang. "mix do" runs each of its operands as a task.
	{Name: "mix", Listing: AllOptions, SubcommandDepth: 1, Traits: RunsTasks, Operands: Data,
		Subcommands: []ProgramSpec{
			{Name: "do", Traits: RunsTasks},
			{Name: "run", Options: "-e|--eval="},
			{Name: "cmd", Wrapper: Wrapper{Source: JoinedText, Check: CheckOuter}, Options: "--app= --cd=:dir"},
			{Name: "hex.publish", Options: "--dry-run:dry"},
			{Name: "hex.owner", LeafSubcommands: "add remove transfer list packages"},
			{Name: "test", Listing: AllOptions, Operands: Loaded,
				Options: "--only= --include= --exclude= --failed --stale --trace --cover --seed= --max-failures= --max-cases= --timeout= " +
					"--slowest= --color --no-color --no-start --warnings-as-errors"},
			{Name: "compile", Listing: AllOptions, Options: "--force --verbose --all-warnings --warnings-as-errors"},
			{Name: "format", Listing: AllOptions, Operands: Written, Options: "--check-formatted --dry-run",
				Files: []FileRule{{Kind: Read, When: "--check-formatted"}}},
		},
		Dangers: []Form{
			{Danger: "package-publish", Match: "hex.publish|hex.retire; do hex.publish*|hex.retire*; hex.owner add|remove|transfer"},
			{Danger: "database-reset",
				Match: "ecto.drop|ecto.reset|ecto.rollback|ash.reset|ash.rollback|ash.tear_down; do ecto.drop*|ecto.reset*|ecto.rollback*"},
		}},
	{Name: "rebar3", Traits: RunsTasks, Operands: Data, Options: "--dry-run:dry",
		Dangers: []Form{{Danger: "package-publish", Match: "hex publish|retire|cut"}}},
	{Name: "gleam", Operands: Data, LeafSubcommands: "add remove build check test format publish",
		Subcommands: []ProgramSpec{{Name: "hex", LeafSubcommands: "retire revert"}},
		Dangers:     []Form{{Danger: "package-publish", Match: "publish; hex retire|revert"}}},

	// Haskell, OCaml and others.
	{Name: "cabal", LeafSubcommands: "build test run clean install update upload",
		Subcommands: []ProgramSpec{{Name: "exec|v2-exec", Wrapper: Wrapper{Source: Argv, Check: CheckOuter}}},
		Dangers:     []Form{{Danger: "package-publish", Match: "upload"}}},
	{Name: "stack", Options: "--resolver|--snapshot= --stack-yaml=:load", LeafSubcommands: "build test run clean purge install upload",
		Subcommands: []ProgramSpec{{Name: "exec", Wrapper: Wrapper{Source: Argv, Check: CheckOuter}, Options: "--package= " +
			"--cwd=:dir"}, {Name: "path", Output: []OutputRule{{Kind: SingleWord}}}},
		Dangers: []Form{{Danger: "package-publish", Match: "upload"}}},
	{Name: "opam", Operands: Data, LeafSubcommands: "install remove|uninstall update upgrade list",
		Subcommands: []ProgramSpec{
			{Name: "exec", Wrapper: Wrapper{Source: Argv, Check: CheckOuter}, Options: "--switch="},
			{Name: "env", Output: []OutputRule{{Kind: ShellSetup}}},
		}},
	{Name: "luarocks", Operands: Data, LeafSubcommands: "install remove list upload",
		Subcommands: []ProgramSpec{{Name: "path", Output: []OutputRule{{Kind: ShellSetup}}}},
		Dangers:     []Form{{Danger: "package-publish", Match: "upload"}}},
	{Name: "cpan-upload", Operands: Loaded, Options: "--dry-run:dry", Dangers: []Form{{Danger: "package-publish"}}},

	// Linters of shell scripts and workflows.
	{Name: "shellcheck", Listing: AllOptions, Operands: Read,
		Options: "-a|--check-sourced -x|--external-sources -C|--color=? -e|--exclude= -i|--include= -f|--format= -o|--enable= " +
			"-P|--source-path= -s|--shell= -S|--severity= --norc --rcfile=:load"},
	{Name: "shfmt", Operands: Read, Options: "-w|--write -i|--indent= -ln|--language-dialect= -bn -ci -sr -kp -fn -mn",
		Files: []FileRule{{Kind: Written, When: "-w"}}},
	{Name: "actionlint", Syntax: SingleDashOptions, Operands: Loaded,
		Options: "-shellcheck=:shell -pyflakes=:shell -ignore=:data -format=:data"},

	// Media.
	{Name: "ffmpeg", Syntax: SingleDashOptions, Operands: Written, Options: "-i=:load -attach=:load -vaapi_device= -hwaccel_device= -y -n"},
	{Name: "ffprobe", Syntax: SingleDashOptions, Operands: Loaded},
}
