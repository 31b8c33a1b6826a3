package catalog

import "github.com/permission/permission/internal/embedded"

const (
	goBuildOptions = "-a -n -p= -v -x -work -race -msan -asan -cover -covermode= -coverpkg= -buildmode= -buildvcs -installsuffix= -json " +
		"-linkshared -mod= -modcacherw -pgo= -tags=:data -trimpath -asmflags=:data -gcflags=:data -ldflags=:data -modfile=:write " +
		"-pkgdir=:write -overlay=:load:effect -compiler=:effect -gccgoflags=:effect -toolexec=:shell:effect"
	goTestOptions = "-run=:data -skip=:data -list=:data -bench=:data -fuzz=:data -benchtime= -benchmem -count= -cpu= -failfast " +
		"-fullpath -fuzztime= -fuzzminimizetime= -parallel= -short -shuffle= -timeout= -vet= -artifacts -c -args -update " +
		"-blockprofilerate= -memprofilerate= -mutexprofilefraction= -o=:write -outputdir=:write -coverprofile=:write -cpuprofile=:write " +
		"-memprofile=:write -blockprofile=:write -mutexprofile=:write -trace=:write -exec=:shell:effect"
	goVetOptions = "-c= -fix -diff -vettool=:shell:effect -assign -atomic -bools -buildtag -composites -copylocks -errorsas " +
		"-loopclosure -lostcancel -printf -shift -stdmethods -structtag -tests -unmarshal -unreachable -unsafeptr -unusedresult"
)

var goPrograms = []ProgramSpec{
	{Name: "go", Syntax: SingleDashOptions | VersionedName, Operands: Data, Language: embedded.Go, Options: "-C=:skip:dir",
		LeafSubcommands: "bug clean fix get help telemetry",
		Subcommands: []ProgramSpec{
			{Name: "build", Listing: AllOptions, Options: goBuildOptions + " -o=:write"},
			{Name: "install", Options: goBuildOptions},
			{Name: "generate", Options: goBuildOptions + " -run=:data -skip=:data"},
			{Name: "test", Listing: AllOptions, Options: goBuildOptions + " " + goTestOptions},
			{Name: "vet", Listing: AllOptions, Options: goBuildOptions + " " + goVetOptions},
			{Name: "fmt", Listing: AllOptions, Options: "-n -x -mod=", Files: []FileRule{{Kind: WrittenInto}}},
			{Name: "list", Listing: AllOptions,
				Options: goBuildOptions + " -f=:data -m -u -e -deps -test -find -compiled -export -versions -retracted"},
			{Name: "doc", Listing: AllOptions, Options: "-all -c -cmd -ex -short -src -u -http:effect"},
			{Name: "version", Listing: AllOptions, Options: "-m -v -json"},
			{Name: "env", Listing: AllOptions, Traits: ReadOnly, Options: "-json -changed -w:effect -u:effect",
				Output: []OutputRule{{Kind: SingleWord}}},
			{Name: "run", Options: goBuildOptions + " -exec=:shell:effect", Wrapper: Wrapper{Source: Argv, Check: CommandOrScriptName}},
			{Name: "tool", Options: "-n:lookup -modfile=:load -overlay=:load", Wrapper: Wrapper{Source: Argv, Check: CommandOrScriptName}},
			{Name: "mod", LeafSubcommands: "edit init",
				Subcommands: []ProgramSpec{
					{Name: "download", Listing: AllOptions, Options: "-json -x -reuse=:load"},
					{Name: "tidy", Listing: AllOptions, Options: "-e -v -x -diff -go= -compat="},
					{Name: "graph", Listing: AllOptions, Options: "-go= -x"},
					{Name: "why", Listing: AllOptions, Options: "-m -vendor"},
					{Name: "verify", Listing: AllOptions},
					{Name: "vendor", Options: "-o=:delete"},
				}},
			{Name: "work", LeafSubcommands: "edit init sync use vendor"},
		},
		// These flags of the compiler and the linker name a program to run or a file to write.
		Effects: []Form{{Match: "build|test|vet|list -ldflags|-gcflags|-asmflags", When: Condition{Subject: ArgumentOrStdin, Regexp: `(^|[\s='"])(--?(ext(ld|ar)\w*|o|\w+profile|linkobj|asmhdr)\b|@)`}}}},
	{Name: "gofmt", Listing: AllOptions, Syntax: SingleDashOptions, Operands: Read, Options: "-w -l -d -e -s -r=:data -cpuprofile=:write",
		Files: []FileRule{{Kind: Written, When: "-w"}}},
	{Name: "goimports", Extends: "gofmt", Options: "-local= -srcdir= -format-only -v"},
	{Name: "gofumpt", Extends: "gofmt", Options: "-extra -lang= -modpath="},
	{Name: "golangci-lint", Listing: AllOptions, Syntax: SharedListing, Operands: Data,
		Options:         "-c|--config=:load --no-config -v|--verbose:skip --color=:skip -E|--enable=",
		LeafSubcommands: "formatters config cache help",
		Subcommands: []ProgramSpec{
			{Name: "version", Options: "--debug --json --short --format="},
			{Name: "linters", Options: "--json --default= -D|--disable= --enable-only= --fast-only"},
			{Name: "run", Files: []FileRule{{Kind: WrittenInto, When: "--fix"}},
				Options: "--default= -D|--disable= --disable-all --enable-only= --fast|--fast-only -j|--concurrency= " +
					"--modules-download-mode= --issues-exit-code= --build-tags= --timeout= --tests --allow-parallel-runners " +
					"--allow-serial-runners --path-prefix= --path-mode= --show-stats --max-issues-per-linter= --max-same-issues= " +
					"--uniq-by-line -n|--new --new-from-rev= --new-from-patch=:load --new-from-merge-base= --whole-files --fix " +
					"--cpu-profile-path=:write --mem-profile-path=:write --trace-path=:write"},
			{Name: "fmt", Operands: Written, Options: "-d|--diff --diff-colored --stdin", Files: []FileRule{{Kind: Read, When: "--diff"}}},
		}},
	{Name: "staticcheck", Listing: AllOptions, Syntax: SingleDashOptions, Operands: Data,
		Options: "-checks= -explain= -f= -fail= -go= -tags= -tests -list-checks -show-ignored"},
	{Name: "govulncheck", Syntax: SingleDashOptions, Operands: Data},
	{Name: "gotestsum", Options: "--junitfile=:write --jsonfile=:write --post-run-command=:shell"},
	{Name: "mage", Syntax: SingleDashOptions, Traits: RunsTasks, Operands: Data},
	// Without a subcommand, goreleaser releases.
	{Name: "goreleaser", Operands: Data, Options: "-f|--config=:load --snapshot:dry --skip= --skip-publish --clean --verbose",
		LeafSubcommands: "release|r build|b check|c healthcheck|hc init|i jsonschema|schema changelog completion help",
		Dangers: []Form{
			{Danger: "package-publish",
				Unless: "build|check|healthcheck|init|jsonschema|changelog|completion|help; --skip=*publish*|--skip-publish"},
		}},
	{Name: "buf", LeafSubcommands: "build lint format generate breaking push",
		Subcommands: []ProgramSpec{{Name: "dep|mod", LeafSubcommands: "prune update"}},
		Dangers:     []Form{{Danger: "package-publish", Match: "push"}}},
}

const (
	cargoBuildOptions = "-p|--package= --workspace --all --exclude= --lib --bins --bin= --examples --example= --tests --test= --benches " +
		"--bench= --all-targets -F|--features=:data --all-features --no-default-features -r|--release --profile= -j|--jobs= --keep-going " +
		"--target= --timings=? --message-format= --future-incompat-report --ignore-rust-version --target-dir=:write --artifact-dir=:write"
	rustupRemoveAliases = "remove|rm|delete|del"
	// rustcOutputFlags matches the flags of the compiler and of the test harness that name a program to run or a file to write.
	rustcOutputFlags = `^(-[CZo]|--(codegen|emit|out-dir|logfile|print-config)|@)`
)

var rustPrograms = []ProgramSpec{
	{Name: "cargo", Listing: AllOptions, Syntax: PlusOptions | PluginNames,
		Options: "-q|--quiet:skip -v|--verbose:skip --locked:skip --offline:skip --frozen:skip --color=:skip -C=:dir " +
			"--config=:taint -Z=:effect --manifest-path=:load --list --explain=",
		LeafSubcommands: "config fetch fix generate-lockfile help info locate-project login logout package pkgid report search " +
			"update vendor version yank audit deny",
		Subcommands: []ProgramSpec{
			{Name: "new", Operands: CreatedDirectories},
			{Name: "init", Operands: CreatedDirectories},
			{Name: "build|b", Listing: AllOptions, Operands: Data, Options: cargoBuildOptions},
			{Name: "check|c", Listing: AllOptions, Operands: Data, Options: cargoBuildOptions},
			{Name: "test|t", Listing: AllOptions, Operands: Data, Options: cargoBuildOptions + " --no-run --no-fail-fast --doc"},
			{Name: "bench", Listing: AllOptions, Operands: Data, Options: cargoBuildOptions + " --no-run --no-fail-fast"},
			{Name: "clippy", Listing: AllOptions, Operands: Data,
				Options: cargoBuildOptions + " --no-deps --fix --allow-dirty --allow-staged"},
			{Name: "doc|d", Listing: AllOptions, Operands: Data,
				Options: cargoBuildOptions + " --no-deps --document-private-items --open:effect"},
			{Name: "fmt", Listing: AllOptions, Operands: Data, Options: "-p|--package= --all --check --message-format="},
			{Name: "tree", Listing: AllOptions, Operands: Data,
				Options: cargoBuildOptions + " -e|--edges= -i|--invert=? --prune= --depth= --prefix= --no-dedupe -d|--duplicates " +
					"--charset= -f|--format=:data"},
			{Name: "metadata", Listing: AllOptions, Operands: Data,
				Options: cargoBuildOptions + " --no-deps --format-version= --filter-platform="},
			{Name: "run|r", Options: cargoBuildOptions},
			{Name: "clean", Options: "--target-dir=:delete -n|--dry-run:dry"},
			{Name: "add", Operands: Data},
			{Name: "remove|rm", Operands: Data},
			{Name: "install", Operands: Data, Options: "--root=:write --target-dir=:write"},
			{Name: "uninstall", Operands: Data, Options: "--root=:write"},
			{Name: "publish", Options: "-n|--dry-run:dry -p|--package= --token= --registry= --allow-dirty --no-verify"},
			{Name: "owner", Operands: Data, Options: "-a|--add= -r|--remove= -l|--list"},

			// Plugins.
			{Name: "nextest", Operands: Data,
				Subcommands: []ProgramSpec{
					{Name: "run|r", Listing: AllOptions,
						Options: cargoBuildOptions + " -E|--filterset=:data -P= --no-fail-fast --fail-fast --no-capture|--nocapture " +
							"--retries= --test-threads= --run-ignored= --status-level= --failure-output= --success-output= --no-tests="},
				}},
			{Name: "watch", Wrapper: Wrapper{Source: ArgvAfterDashes, Check: CheckOuter},
				Options: "-s|--shell=:shell -x|--exec= -w|--watch= -i|--ignore= -c|--clear"},
			{Name: "make", Traits: RunsTasks},
			{Name: "xtask", Traits: RunsTasks},
			{Name: "release", Operands: Data, Options: "-x|--execute"},
			{Name: "smart-release", Operands: Data, Options: "-e|--execute"},
			{Name: "workspaces|ws", LeafSubcommands: "list changed",
				Subcommands: []ProgramSpec{
					{Name: "publish", Options: "--dry-run:dry"},
					{Name: "exec", Wrapper: Wrapper{Source: Argv, Check: CheckOuter}},
				}},
			{Name: "insta", Operands: Data},
			{Name: "sqlx", Equivalent: "sqlx"},
			{Name: "lambda", LeafSubcommands: "build watch invoke", Subcommands: []ProgramSpec{{Name: "deploy", Options: "--dry:dry"}}},
			{Name: "shuttle", LeafSubcommands: "run deploy"},
		},
		Dangers: []Form{
			{Danger: "package-publish", Match: "publish|yank; owner --add|--remove; release|smart-release --execute; workspaces publish"},
			{Danger: "deploy", Match: "lambda|shuttle deploy"},
		},
		Effects: []Form{{When: Condition{Subject: OperandAfterDashes, Regexp: rustcOutputFlags}}}},
	{Name: "rustup", Syntax: PlusOptions, Operands: Data,
		LeafSubcommands: "update|upgrade|up default show doc|docs",
		Subcommands: []ProgramSpec{
			{Name: "install|add", Equivalent: "rustup toolchain install"},
			{Name: "uninstall|" + rustupRemoveAliases, Equivalent: "rustup toolchain uninstall"},
			{Name: "toolchain", LeafSubcommands: "list link install|update|add uninstall|" + rustupRemoveAliases},
			{Name: "target", LeafSubcommands: "list add|install uninstall|" + rustupRemoveAliases},
			{Name: "component", LeafSubcommands: "list add uninstall|" + rustupRemoveAliases},
			{Name: "override", LeafSubcommands: "list set|add unset|" + rustupRemoveAliases},
			{Name: "run", Options: "--install", Wrapper: Wrapper{Source: Argv, Check: CheckOuter, LeadingOperands: 1}},
			{Name: "completions", Output: []OutputRule{{Kind: ShellSetup}}},
			{Name: "which", Output: []OutputRule{{Kind: SingleWord}}},
		}},
	{Name: "rustc", Listing: AllOptions, Syntax: PlusOptions, Operands: Loaded,
		Options: "-o=:write --out-dir=:write -C|--codegen=:effect -Z=:effect --emit=:effect --print=:effect --edition= --crate-type= " +
			"--crate-name= --cfg= --target= --extern= -L= -l= -A= -W= -D= -v|--verbose"},
	{Name: "rustfmt", Listing: AllOptions, Operands: Written,
		Options: "--check --edition= --config= --config-path=:load --color= -l|--files-with-diff -q|--quiet -v|--verbose",
		Files:   []FileRule{{Kind: Read, When: "--check"}}},
	{Name: "release-plz", LeafSubcommands: "update release-pr", Subcommands: []ProgramSpec{{Name: "release", Options: "--dry-run:dry"}},
		Dangers: []Form{{Danger: "package-publish", Match: "release"}}},
	{Name: "wasm-pack", Operands: Data, LeafSubcommands: "build test pack publish",
		Dangers: []Form{{Danger: "package-publish", Match: "publish"}}},
	{Name: "sqlx", Operands: Data, Options: "-D|--database-url= -y", LeafSubcommands: "prepare",
		Subcommands: []ProgramSpec{
			{Name: "database|db", LeafSubcommands: "create setup drop reset"},
			{Name: "migrate|mig", LeafSubcommands: "add run info", Subcommands: []ProgramSpec{{Name: "revert", Options: "--dry-run:dry"}}},
		},
		Dangers: []Form{
			{Danger: "database-reset", Match: "database drop|reset; migrate revert"},
		}},
	{Name: "diesel", Operands: Data, Options: "--database-url= --config-file=:load --migration-dir=", LeafSubcommands: "setup print-schema",
		Subcommands: []ProgramSpec{
			{Name: "database|db", LeafSubcommands: "setup drop reset"},
			{Name: "migration", LeafSubcommands: "generate run list pending revert redo"},
		},
		Dangers: []Form{
			{Danger: "database-reset", Match: "database drop|reset; migration revert|redo"},
		}},
	{Name: "sea-orm-cli|sea", Operands: Data,
		Subcommands: []ProgramSpec{{Name: "migrate", LeafSubcommands: "generate up status down fresh refresh reset"}},
		Dangers:     []Form{{Danger: "database-reset", Match: "migrate down|fresh|refresh|reset"}}},
}
