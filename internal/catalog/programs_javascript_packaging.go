package catalog

import "github.com/permission/permission/internal/embedded"

// npmOptions are the configuration keys of npm 11. Each is valid with every subcommand.
const npmOptions = "-C|--prefix=:skip:dir -w|--workspace=:skip -ws|--ws|--workspaces:skip -s|--silent:skip -q|--quiet:skip " +
	"--loglevel=:skip -d|-dd|-ddd|--verbose:skip --color=?:skip --no-color:skip --if-present:skip " +
	// Options that choose a program or a file.
	"--script-shell=:shell:taint --shell=:shell:taint --editor=:shell:taint --browser=:shell:taint --viewer=:taint --git=:shell:taint " +
	"--node-gyp=:taint --node-options=:taint --init-module|--init.module=:taint --userconfig=:load:taint --globalconfig=:load:taint " +
	"-c|--call=:shell --pack-destination=:write --logs-dir=:write --cache=:write --cafile=:load --provenance-file=:load " +
	// Other options with a value.
	"--_auth= --access= --allow-directory= --allow-file= --allow-git= --allow-remote= --allow-scripts= --also= --audit-level= " +
	"--auth-type= --before|--enjoy-by= --ca= --cache-max= --cache-min= --cert= --cidr= --cpu= --depth= --diff= --diff-dst-prefix= " +
	"--diff-src-prefix= --diff-unified= --expect-result-count= --expires= --fetch-retries= --fetch-retry-factor= " +
	"--fetch-retry-maxtimeout= --fetch-retry-mintimeout= --fetch-timeout= --heading= --https-proxy= --include= --init-author-email= " +
	"--init.author.email= --init.author.name= --init.author.url= --init.license= --init.version= " +
	"--init-author-name= --init-author-url= --init-license= --init-type= --init-version= --install-strategy= --key= --libc= " +
	"--local-address= -L|--location= --lockfile-version= --logs-max= --name= --maxsockets= -m|--message=:data --min-release-age= " +
	"--min-release-age-exclude= --noproxy= --omit= --only= --orgs= --orgs-permission= --os= --otp= --packages= " +
	"--packages-and-scopes-permission= --password= --preid= --proxy= --registry|--reg= --replace-registry-host= --save-prefix= " +
	"--sbom-format= --sbom-type= --scope= --scopes= --searchexclude= --searchlimit= --searchopts= --searchstaleness= --tag= " +
	"--tag-version-prefix= --token-description=:data --umask= --user-agent= --which= " +
	// Switches.
	"-a|--all --allow-same-version --allow-scripts-pending --allow-scripts-pin --audit --bin-links --bypass-2fa --commit-hooks " +
	"--dangerously-allow-all-scripts --description|--desc --dev --diff-ignore-all-space --diff-name-only --diff-no-prefix --diff-text " +
	"--dry-run --engine-strict --expect-results -f|--force --foreground-scripts --format-package-lock --fund --git-tag-version " +
	"-g|--global --global-style --ignore-scripts --include-attestations --include-staged --include-workspace-root|--iwr --init-private " +
	"--install-links --json --legacy-bundling --legacy-peer-deps --link --local -l|--long --offline --omit-lockfile-registry-resolved " +
	"--optional --package-lock --package-lock-only --packages-all --prefer-dedupe --prefer-offline " +
	"--prefer-online --production --progress --provenance --read-only --rebuild-bundle -S|--save -B|--save-bundle -D|--save-dev " +
	"-E|--save-exact -O|--save-optional --save-peer -P|--save-prod --shrinkwrap --sign-git-commit --sign-git-tag --strict-allow-scripts " +
	"--strict-peer-deps --strict-ssl --timing --unicode --update-notifier --usage -v|--version --versions --workspaces-update " +
	"--no-audit --no-bin-links --no-browser --no-commit-hooks --no-fund --no-git-tag-version --no-optional " +
	"--no-package-lock --no-progress --no-save --no-unicode --no-update-notifier --no-workspaces"

const (
	pnpmListOptions = "--depth= --json --long --parseable -P|--prod -D|--dev --no-optional"
	denoOptions     = "-c|--config=:load --import-map=:load --env-file=?:load --cert=:load --location= --seed= -A|--allow-all " +
		"-R|--allow-read=? -W|--allow-write=? -N|--allow-net=? -E|--allow-env=? -S|--allow-sys=? -I|--allow-import=? --allow-run=? " +
		"--allow-ffi=? --no-check=? --check=? --no-lock --frozen=? --cached-only -r|--reload=? --watch=?"
	// npmOwnOptions and npxOptions are those in which the two programs differ.
	npmOwnOptions = "-p|--parseable|--porcelain --package= -y|--yes -n|--no|--no-yes"
	npxOptions    = "--parseable|--porcelain -p|--package= -y|--yes:skip -n|--no-yes --no|--no-install:skip"
	// npmAuthKeys matches the configuration keys of registry credentials.
	npmAuthKeys = `(_authToken|_auth|_password|npmAuthToken|npmAuthIdent)$`
)

// npmPrefixFiles says that a subcommand installs into the directory that --prefix names.
var npmPrefixFiles = []FileRule{{Kind: Written, Option: "--prefix"}}

var javaScriptPackagingPrograms = []ProgramSpec{
	{Name: "npm", Listing: AllOptions, Syntax: AbbreviatedSubcommands | SharedListing, Options: npmOptions + " " + npmOwnOptions,
		Shorthands: []Shorthand{{Argument: "--location=global", Options: "--global"}},
		LeafSubcommands: "adduser|add-user approve-scripts audit bugs|issues deny-scripts diff docs|home doctor edit " +
			"find-dupes fund help|hlep help-search install-scripts ll|la login logout outdated pack ping query repo sbom shrinkwrap star " +
			"stars undeprecate unstar version|verison whoami", //nolint:misspell // npm has this alias
		Subcommands: []ProgramSpec{
			// Dependencies.
			{Name: "install|add|i|in|ins|inst|insta|instal|isnt|isnta|isntal|isntall", Operands: Data, Files: npmPrefixFiles},
			{Name: "uninstall|unlink|remove|rm|r|un", Operands: Data, Files: npmPrefixFiles},
			{Name: "ci|clean-install|ic|install-clean|isntall-clean", Operands: Data, Files: npmPrefixFiles},
			{Name: "update|u|up|upgrade|udpate", Operands: Data, Files: npmPrefixFiles},
			{Name: "install-test|it", Operands: Data, Files: npmPrefixFiles},
			{Name: "install-ci-test|cit|clean-install-test|sit", Operands: Data, Files: npmPrefixFiles},
			{Name: "link|ln", Operands: Data, Files: npmPrefixFiles},
			{Name: "dedupe|ddp", Operands: Data, Files: npmPrefixFiles},
			{Name: "prune", Operands: Data, Files: npmPrefixFiles},
			{Name: "rebuild|rb", Operands: Data, Files: npmPrefixFiles},
			{Name: "ls|list", Operands: Data},
			{Name: "explain|why", Operands: Data},
			{Name: "view|info|show|v", Operands: Data},
			{Name: "search|find|s|se", Operands: Data},

			// Scripts and programs.
			{Name: "run|run-script|rum|urn", SubcommandDepth: 1, Traits: RunsTasks, Tasks: PackageScripts},
			{Name: "test|t|tst", Equivalent: "npm run test"},
			{Name: "start", Equivalent: "npm run start"},
			{Name: "stop", Equivalent: "npm run stop"},
			{Name: "restart", Equivalent: "npm run restart"},
			{Name: "exec|x", Equivalent: "npx", Wrapper: Wrapper{Source: Argv, Check: CheckOuter, Flags: RunsPackage}},
			{Name: "explore", Traits: StartsShell, Wrapper: Wrapper{Source: JoinedText, Check: CheckOuter, LeadingOperands: 1}},
			{Name: "init|create|innit", Listing: AllValueOptions, Operands: Data},

			// Configuration.
			{Name: "config|c", Operands: Data, LeafSubcommands: "get delete|rm|del list|ls edit fix",
				Subcommands: []ProgramSpec{{Name: "set", Traits: StoresSettings}}},
			{Name: "set", Equivalent: "npm config set"},
			{Name: "get", Equivalent: "npm config get"},
			{Name: "completion", Output: []OutputRule{{Kind: ShellSetup}}},
			{Name: "prefix", Output: []OutputRule{{Kind: SingleWord}}},
			{Name: "root", Output: []OutputRule{{Kind: SingleWord}}},
			{Name: "pkg", LeafSubcommands: "get set delete fix"},
			{Name: "cache", Operands: Data, LeafSubcommands: "add clean|clear|rm ls verify|check npx"},

			// The registry.
			{Name: "publish", Options: "--dry-run:dry"},
			{Name: "unpublish", Operands: Data, Options: "--dry-run:dry"},
			{Name: "deprecate", Operands: Data, Options: "--dry-run:dry"},
			{Name: "stage", Operands: Data, LeafSubcommands: "list view approve reject download",
				Subcommands: []ProgramSpec{{Name: "publish", Options: "--dry-run:dry"}}},
			{Name: "dist-tag|dist-tags", Operands: Data, LeafSubcommands: "add|a|set|s rm|r|del|d|remove ls|l|sl|list"},
			{Name: "owner|author", Operands: Data, LeafSubcommands: "add rm|remove ls|list"},
			{Name: "access", Operands: Data, LeafSubcommands: "list|ls get set grant revoke"},
			{Name: "token", Operands: Data, LeafSubcommands: "list|ls create revoke|rm|delete|remove"},
			{Name: "trust", Operands: Data, LeafSubcommands: "github gitlab circleci list revoke"},
			{Name: "team", Operands: Data, LeafSubcommands: "create destroy add rm ls"},
			{Name: "org|ogr", Operands: Data, LeafSubcommands: "set|add rm ls"},
			{Name: "profile", Operands: Data, LeafSubcommands: "get set enable-2fa disable-2fa"},
		},
		Dangers: []Form{
			{Danger: "package-publish",
				Match: "publish|unpublish|deprecate; stage publish|approve; dist-tag add|rm; owner add|rm; access set|grant|revoke"},
			{Danger: "destructive-subcommand", Match: "token revoke; trust revoke; team destroy|rm; org rm"},
			{Danger: "secret-output", Match: "token create"},
		},
		Effects: []Form{
			{Match: "set|adduser|login|logout|star|unstar|undeprecate; config set|delete|edit|fix; token create; stage reject"},
			{Match: "exec|explore|edit"},
			{Match: "run env"},                                    // the built-in script, which runs its arguments
			{Match: "init", When: Condition{Subject: AnyOperand}}, // it runs the package create-NAME
			{Match: "trust github|gitlab|circleci; team create|add; org set; profile set|enable-2fa|disable-2fa"},
		}},
	{Name: "npx", Listing: AllOptions, Wrapper: Wrapper{Source: Argv, Check: CheckOuter, Flags: RunsPackage},
		Options: npmOptions + " " + npxOptions},

	{Name: "pnpm|pn", Listing: AllOptions, Tasks: PackageScripts, Wrapper: Wrapper{Source: Argv, Check: CommandOrScriptName},
		Options: "-C|--dir|--prefix=:skip:dir -F|--filter=:skip --filter-prod=:skip -r|--recursive:skip -w|--workspace-root:skip " +
			"-s|--silent:skip --if-present:skip --parallel:skip --stream:skip --sequential:skip --aggregate-output:skip --no-bail:skip " +
			"--reporter=:skip --loglevel=:skip --workspace-concurrency=:skip --color:skip --no-color:skip -g|--global -v|--version " +
			"-c|--shell-mode:effect --script-shell=:shell:taint --node-options=:taint --registry= --store-dir= --package=",
		LeafSubcommands: "install-test|it link|ln unlink|dislink import rebuild|rb prune dedupe fetch patch patch-commit patch-remove " +
			"audit licenses approve-builds ignored-builds init create doctor env self-update setup version unpublish deprecate",
		Subcommands: []ProgramSpec{
			{Name: "install|i", Operands: Data},
			{Name: "add", Operands: Data},
			{Name: "remove|rm|uninstall|un|uni", Operands: Data},
			{Name: "update|up|upgrade", Operands: Data},
			{Name: "list|ls|ll|la", Listing: AllOptions, Operands: Data, Options: pnpmListOptions},
			{Name: "why", Listing: AllOptions, Operands: Data, Options: pnpmListOptions},
			{Name: "outdated", Listing: AllOptions, Operands: Data, Options: pnpmListOptions + " --format= --compatible"},
			{Name: "view|info|show|v", Operands: Data},
			{Name: "run|run-script", Listing: AllOptions, SubcommandDepth: 1, Traits: RunsTasks, Tasks: PackageScripts, Equivalent: "*"},
			{Name: "t|tst", Equivalent: "* test"},
			{Name: "exec", Listing: AllOptions, Wrapper: Wrapper{Source: TextWithArgs, Check: CheckOuter, Flags: RunsPackage},
				Options: "--resume-from="},
			{Name: "dlx", Equivalent: "pnpx", Wrapper: Wrapper{Source: TextWithArgs, Check: CheckOuter, Flags: RunsPackage},
				Options: "--allow-build="},
			{Name: "recursive|multi|m", Wrapper: Wrapper{Source: Argv, Check: CommandOrScriptName, Flags: ReinvokesProgram}},
			{Name: "pack", Options: "--pack-destination=:write --out=:write"},
			{Name: "publish", Options: "--dry-run:dry --tag= --access= --otp= --publish-branch= --no-git-checks"},
			{Name: "dist-tag", Operands: Data, LeafSubcommands: "add rm ls"},
			{Name: "owner", Operands: Data, LeafSubcommands: "add rm ls"},
			{Name: "config|c", Operands: Data, LeafSubcommands: "get set delete list"},
			{Name: "get", Equivalent: "pnpm config get"},
			{Name: "set", Equivalent: "pnpm config set"},
			{Name: "pkg", Operands: Data},
			{Name: "store", Operands: Data, LeafSubcommands: "add prune status",
				Subcommands: []ProgramSpec{{Name: "path", Output: []OutputRule{{Kind: SingleWord}}}}},
			{Name: "cache", Operands: Data},
			{Name: "bin", Output: []OutputRule{{Kind: SingleWord}}},
			{Name: "root", Output: []OutputRule{{Kind: SingleWord}}},
		},
		Dangers: []Form{
			{Danger: "package-publish", Match: "publish|unpublish|deprecate; dist-tag|owner add|rm"},
			{Danger: "secret-output", Match: "config get", When: Condition{Subject: AnyOperand, Regexp: npmAuthKeys}},
		}},
	{Name: "pnpx|pnx", Wrapper: Wrapper{Source: TextWithArgs, Check: CheckOuter, Flags: RunsPackage},
		Options: "--package= --allow-build= -c|--shell-mode -s|--silent"},

	// The entry covers both Yarn 1 and later versions.
	{Name: "yarn|yarnpkg", Listing: AllOptions, Tasks: PackageScripts, Wrapper: Wrapper{Source: Argv, Check: CommandOrScriptName},
		DefaultSubcommand: "install",
		Options: "--cwd=:skip:dir -s|--silent:skip --verbose:skip --non-interactive:skip --no-progress:skip --offline:skip " +
			"--ignore-engines:skip --json -v|--version --registry= --mutex= --network-timeout= --cache-folder= --modules-folder=:write " +
			"--use-yarnrc=:load:taint",
		LeafSubcommands: "install init create link unlink list outdated audit dedupe pack patch patch-commit plugin rebuild set unplug " +
			"version publish",
		Subcommands: []ProgramSpec{
			{Name: "add", Operands: Data},
			{Name: "remove", Operands: Data},
			{Name: "upgrade|up", Operands: Data},
			{Name: "why", Operands: Data},
			{Name: "info", Operands: Data},
			{Name: "global", Operands: Data, LeafSubcommands: "add remove upgrade list",
				Subcommands: []ProgramSpec{
					{Name: "bin", Output: []OutputRule{{Kind: SingleWord}}},
					{Name: "dir", Output: []OutputRule{{Kind: SingleWord}}},
				}},
			{Name: "bin", Operands: Data, Output: []OutputRule{{Kind: SingleWord}}},
			{Name: "run", Listing: AllOptions, SubcommandDepth: 1, Traits: RunsTasks, Tasks: PackageScripts, Equivalent: "*",
				Options: "-T|--top-level -B|--binaries-only"},
			{Name: "exec", Wrapper: Wrapper{Source: TextWithArgs, Check: CheckOuter}},
			{Name: "dlx", Wrapper: Wrapper{Source: Argv, Check: CheckOuter, Flags: RunsPackage}, Options: "-p|--package= -q|--quiet"},
			{Name: "workspace", Wrapper: Wrapper{Source: Argv, Check: CommandOrScriptName, LeadingOperands: 1, Flags: ReinvokesProgram}},
			{Name: "workspaces", LeafSubcommands: "list info focus",
				Subcommands: []ProgramSpec{
					{Name: "run", Wrapper: Wrapper{Source: Argv, Check: CommandOrScriptName, Flags: ReinvokesProgram}},
					{Name: "foreach", Wrapper: Wrapper{Source: Argv, Check: CommandOrScriptName, Flags: ReinvokesProgram},
						Options: "-A|--all -R|--recursive -W|--worktree -p|--parallel -i|--interlaced -t|--topological --topological-dev " +
							"-v|--verbose --no-private --since=? -j|--jobs= --from= --include= --exclude="},
				}},
			{Name: "npm", Operands: Data, LeafSubcommands: "audit info login logout whoami",
				Subcommands: []ProgramSpec{
					{Name: "publish", Options: "-n|--dry-run:dry --tag= --access= --otp="},
					{Name: "tag", LeafSubcommands: "add remove list"},
				}},
			{Name: "tag", Operands: Data, LeafSubcommands: "add remove|rm list|ls"},
			{Name: "owner", Operands: Data, LeafSubcommands: "add remove|rm list|ls"},
			{Name: "config", Operands: Data, Options: "--no-redacted", LeafSubcommands: "get set unset delete list"},
			{Name: "cache", Operands: Data},
		},
		Dangers: []Form{
			{Danger: "package-publish", Match: "publish; npm publish; npm tag add|remove; tag|owner add|remove"},
			{Danger: "secret-output", Match: "config get", When: Condition{Subject: AnyOperand, Regexp: npmAuthKeys}},
			{Danger: "secret-output", Match: "config --no-redacted"},
		}},

	{Name: "bun", Listing: AllOptions, Tasks: PackageScripts, Language: embedded.JavaScript,
		Wrapper: Wrapper{Source: Argv, Check: CommandOrScriptName},
		Options: "--cwd=:skip:dir -F|--filter=:skip --silent:skip --if-present:skip -b|--bun:skip -e|--eval=:code:effect " +
			"-p|--print=:code:effect -r|--preload|--require|--import=:load:effect -c|--config=?:effect --env-file=:load --watch --hot " +
			"--smol -v|--version",
		LeafSubcommands: "init create|c link unlink outdated audit patch upgrade",
		Subcommands: []ProgramSpec{
			{Name: "install|i", Operands: Data, Options: "-p|--production"},
			{Name: "add|a", Operands: Data, Options: "-p|--production"},
			{Name: "remove|rm|r|uninstall", Operands: Data},
			{Name: "update", Operands: Data},
			{Name: "info", Operands: Data},
			{Name: "why", Operands: Data},
			{Name: "run", Listing: AllOptions, SubcommandDepth: 1, Traits: RunsTasks, Tasks: PackageScripts, Equivalent: "*"},
			{Name: "test", Listing: AllOptions, Operands: Loaded,
				Options: "-t|--test-name-pattern=:data --timeout= -u|--update-snapshots --rerun-each= --only --todo --concurrent " +
					"--randomize --seed= --bail=? --coverage --coverage-reporter= --reporter= --dots --only-failures " +
					"--pass-with-no-tests --max-concurrency= --coverage-dir=:write --reporter-outfile=:write"},
			{Name: "build", Operands: Loaded, Options: "--outdir=:write --outfile=:write -e|--external="},
			{Name: "x", Equivalent: "bunx", Wrapper: Wrapper{Source: Argv, Check: CheckOuter, Flags: RunsPackage},
				Options: "-p|--package= --no-install"},
			{Name: "exec", Wrapper: Wrapper{Source: JoinedText, Check: CheckOuter}},
			{Name: "publish", Options: "--dry-run:dry"},
			{Name: "pm", Operands: Data, LeafSubcommands: "ls cache pack pkg trust untrusted version whoami",
				Subcommands: []ProgramSpec{{Name: "bin", Output: []OutputRule{{Kind: SingleWord}}}}},
		},
		Dangers: []Form{
			{Danger: "package-publish", Match: "publish"},
		}},
	{Name: "bunx", Listing: AllOptions, Wrapper: Wrapper{Source: Argv, Check: CheckOuter, Flags: RunsPackage},
		Options: "-p|--package= -b|--bun:skip --no-install:skip --silent:skip --verbose:skip"},

	{Name: "deno", Listing: AllOptions, Language: embedded.JavaScript, Options: "-q|--quiet:skip -L|--log-level=:skip",
		LeafSubcommands: "add remove|rm install|i uninstall cache clean info doc init outdated upgrade bench coverage serve",
		Subcommands: []ProgramSpec{
			{Name: "run", Wrapper: Wrapper{Source: InterpretedCode, Check: CheckOuter}, Options: denoOptions},
			{Name: "x", Wrapper: Wrapper{Source: Argv, Check: CheckOuter, Flags: RunsPackage}, Options: denoOptions},
			{Name: "eval", Wrapper: Wrapper{Source: InlineCode}, Options: denoOptions + " -p|--print --ext="},
			{Name: "task", SubcommandDepth: 1, Traits: RunsTasks, Options: "-c|--config=:load --cwd=:dir -f|--filter= -r|--recursive"},
			{Name: "test", Listing: AllOptions, Operands: Loaded,
				Options: denoOptions + " --filter=:data --fail-fast=? --parallel --doc --no-run --reporter= --coverage=?:write " +
					"--junit-path=:write"},
			{Name: "check", Listing: AllOptions, Operands: Loaded, Options: denoOptions + " --all --doc"},
			{Name: "lint", Listing: AllOptions, Operands: Loaded, Options: "-c|--config=:load --fix --json --compact --ignore=?",
				Files: []FileRule{{Kind: Written, When: "--fix"}}},
			{Name: "fmt", Listing: AllOptions, Operands: Written, Options: "-c|--config=:load --check --ignore=?",
				Files: []FileRule{{Kind: Read, When: "--check"}}},
			{Name: "compile", Operands: Loaded, Options: "-o|--output=:write"},
			{Name: "publish", Options: "--dry-run:dry"},
			{Name: "deploy", SubcommandDepth: 1, Options: "--prod"},
		},
		Dangers: []Form{
			{Danger: "package-publish", Match: "publish"},
			{Danger: "deploy", Match: "deploy --prod"},
		}},
	{Name: "corepack", Wrapper: Wrapper{Source: Argv, Check: CommandOrScriptName},
		LeafSubcommands: "enable disable install use up pack prepare cache"},

	// Monorepos and releases.
	{Name: "lerna", Options: "--scope= --ignore= --since=? --concurrency= --loglevel= --parallel --stream --no-bail",
		LeafSubcommands: "publish bootstrap clean list|ls changed diff init",
		Subcommands: []ProgramSpec{
			{Name: "run", SubcommandDepth: 1, Traits: RunsTasks},
			{Name: "exec", Wrapper: Wrapper{Source: JoinedText, Check: CheckOuter}},
			{Name: "version", Operands: Data, Options: "--no-push --no-git-tag-version -m|--message=:data"},
		},
		Dangers: []Form{
			{Danger: "package-publish", Match: "publish"},
			{Danger: "package-publish", Match: "version", Unless: "version --no-push|--no-git-tag-version"},
		}},
	{Name: "nx", SubcommandDepth: 1, Traits: RunsTasks,
		Subcommands: []ProgramSpec{
			{Name: "exec", Wrapper: Wrapper{Source: ArgvAfterDashes, Check: CheckOuter}},
			{Name: "release", Syntax: OptionalSubcommand, Options: "-d|--dry-run|--dryRun:dry --skip-publish",
				LeafSubcommands: "version|v changelog|c plan plan:check publish|p"},
		},
		Dangers: []Form{
			{Danger: "package-publish", Match: "release", Unless: "release version|changelog|plan|plan:check|--skip-publish"},
		}},
	{Name: "turbo", SubcommandDepth: 1, Traits: RunsTasks, Options: "-F|--filter=:skip --cwd=:skip:dir",
		Subcommands: []ProgramSpec{{Name: "run", Traits: RunsTasks}}},
	{Name: "rush", LeafSubcommands: "add remove install update build rebuild purge",
		Subcommands: []ProgramSpec{{Name: "publish", Options: "-p|--publish"}},
		Dangers:     []Form{{Danger: "package-publish", Match: "publish --publish"}}},
	{Name: "changeset", Packages: "@changesets/cli", Operands: Data, LeafSubcommands: "add init version status tag pre publish",
		Dangers: []Form{{Danger: "package-publish", Match: "publish"}}},
	{Name: "semantic-release", Packages: "python-semantic-release", Syntax: OptionalSubcommand, Options: "-d|--dry-run|--noop:dry",
		LeafSubcommands: "changelog generate-config",
		Subcommands: []ProgramSpec{{Name: "version", Options: "--print|--print-tag|--print-last-released|" +
			"--print-last-released-tag:lookup --no-push"}},
		Dangers: []Form{{Danger: "package-publish", Unless: "changelog|generate-config; version --no-push"}}},
	{Name: "release-it", Operands: Data, Options: "-d|--dry-run:dry --release-version:lookup --changelog:lookup",
		Dangers: []Form{{Danger: "package-publish"}}},
	{Name: "np", Operands: Data, Options: "--preview|--dry-run:dry", Dangers: []Form{{Danger: "package-publish"}}},
	{Name: "jsr", Operands: Data, LeafSubcommands: "add|install|i remove|uninstall|r",
		Subcommands: []ProgramSpec{{Name: "publish", Options: "--dry-run:dry"}},
		Dangers:     []Form{{Danger: "package-publish", Match: "publish"}}},
	{Name: "vsce", Operands: Data, LeafSubcommands: "ls show publish unpublish",
		Subcommands: []ProgramSpec{{Name: "package|pack", Options: "-o|--out=:write"}},
		Dangers:     []Form{{Danger: "package-publish", Match: "publish|unpublish"}}},
	{Name: "ovsx", Operands: Data, Options: "-p|--pat= -r|--registryUrl=", LeafSubcommands: "get publish",
		Dangers: []Form{{Danger: "package-publish", Match: "publish"}}},
	{Name: "web-ext", LeafSubcommands: "build lint run sign", Dangers: []Form{{Danger: "package-publish", Match: "sign"}}},
	{Name: "electron-builder", Options: "-p|--publish=",
		Dangers: []Form{{Danger: "package-publish", Match: "publish; --publish=always|--publish=onTag*"}}},
	{Name: "yalc", Operands: Data, LeafSubcommands: "add remove publish push update"}, // it publishes to a local store
}
