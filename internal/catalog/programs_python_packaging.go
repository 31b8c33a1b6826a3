package catalog

import "github.com/permission/permission/internal/embedded"

// uvOptions are the global options of uv and those of its resolver and installer.
const uvOptions = "--directory=:skip:dir --project=:skip -q|--quiet:skip -v|--verbose:skip --offline:skip -n|--no-cache:skip " +
	"--no-progress:skip --color=:skip --no-config:skip --system-certs|--native-tls:skip --cache-dir= --config-file=:load " +
	"--managed-python --no-managed-python --no-python-downloads --python-preference= --allow-insecure-host= --preview " +
	"--preview-features= -p|--python= --python-platform= --index= --default-index= -i|--index-url= --extra-index-url= -f|--find-links= " +
	"--no-index --index-strategy= --keyring-provider= -U|--upgrade -P|--upgrade-package= --upgrade-group= --resolution= --prerelease= " +
	"--prerelease-package= --fork-strategy= --exclude-newer= --exclude-newer-package= --no-sources --no-sources-package= --reinstall " +
	"--reinstall-package= --link-mode= --compile-bytecode -C|--config-setting= --config-settings-package= --no-build-isolation " +
	"--no-build-isolation-package= --no-build --no-build-package= --no-binary --no-binary-package= --refresh --refresh-package= " +
	"--torch-backend= --extra=:skip --all-extras:skip --no-extra=:skip --dev:skip --no-dev:skip --only-dev:skip --group=:skip " +
	"--no-group=:skip --no-default-groups:skip --only-group=:skip --all-groups:skip --no-editable --no-editable-package= --exact --isolated " +
	"--active --no-sync:skip --locked:skip --frozen:skip --all-packages:skip --package=:skip --no-project"

const (
	uvRunOptions  = "-w|--with= --with-editable= --with-requirements=:load --env-file=:load --no-env-file"
	uvToolOptions = uvRunOptions + " --from= -c|--constraints=:load -b|--build-constraints=:load --overrides=:load --lfs"
	// pipInstallOptions are shared by pip and "uv pip".
	pipInstallOptions = "-t|--target=:write --prefix=:write -r|--requirement|--requirements=:load -c|--constraint|--constraints=:load " +
		"-e|--editable= --no-binary= --only-binary= --no-deps --user --break-system-packages --dry-run:dry"
	pipIndexOptions = "-i|--index-url= --extra-index-url= --no-index -f|--find-links= --pre"
)

var pythonPackagingPrograms = []ProgramSpec{
	{Name: "uv", Operands: Data, Language: embedded.Python, Options: uvOptions,
		LeafSubcommands: "add remove sync lock tree version format check audit help",
		Subcommands: []ProgramSpec{
			{Name: "run", Wrapper: Wrapper{Source: Argv, Check: CheckOuter},
				Options: uvRunOptions + " -s|--script --gui-script -m|--module"},
			{Name: "init", Operands: WrittenInto, Options: "--name= --description=:data --vcs= --build-backend= --author-from= --package"},
			{Name: "export", Options: "-o|--output-file=:write --format= --prune="},
			{Name: "build", Options: "-o|--out-dir=:write"},
			{Name: "publish", Operands: Read,
				Options: "--dry-run:dry -t|--token= -u|--username= -p|--password= --publish-url=:url --check-url=:url"},
			{Name: "venv|virtualenv|v", Listing: AllValueOptions, Operands: CreatedDirectories, Options: "--prompt=:data -c|--clear --force:effect",
				Files: []FileRule{{Kind: Deleted, When: "--clear"}}},
			{Name: "tool", LeafSubcommands: "install upgrade|update list|ls audit uninstall update-shell|ensurepath",
				Subcommands: []ProgramSpec{
					{Name: "run|uvx", Equivalent: "uvx", Wrapper: Wrapper{Source: Argv, Check: CheckOuter, Flags: RunsPackage},
						Options: uvToolOptions},
					{Name: "dir", Output: []OutputRule{{Kind: SingleWord}}},
				}},
			{Name: "pip", LeafSubcommands: "uninstall freeze list|ls show tree check",
				Subcommands: []ProgramSpec{
					{Name: "install", Options: pipInstallOptions},
					{Name: "sync", Operands: Loaded, Options: pipInstallOptions},
					{Name: "compile", Operands: Loaded, Options: "-o|--output-file=:write --custom-compile-command=:data"},
				}},
			{Name: "python", LeafSubcommands: "list|ls upgrade pin uninstall update-shell|ensurepath",
				Subcommands: []ProgramSpec{
					{Name: "install", Options: "-i|--install-dir=:write"},
					{Name: "find", Output: []OutputRule{{Kind: SingleWord}}},
					{Name: "dir", Output: []OutputRule{{Kind: SingleWord}}},
				}},
			{Name: "cache", LeafSubcommands: "clean|clear prune size",
				Subcommands: []ProgramSpec{{Name: "dir", Output: []OutputRule{{Kind: SingleWord}}}}},
			{Name: "clean", Equivalent: "uv cache clean"},
			{Name: "auth", LeafSubcommands: "login logout token dir"},
			{Name: "self", LeafSubcommands: "update version"},
			{Name: "workspace", LeafSubcommands: "metadata dir list"},
			{Name: "generate-shell-completion", Output: []OutputRule{{Kind: ShellSetup}}},
		},
		Dangers: []Form{
			{Danger: "package-publish", Match: "publish"},
			{Danger: "secret-output", Match: "auth token"},
		},
		Effects: []Form{{Match: "run; tool run; tool|python update-shell; self update; auth login|logout"}}},
	{Name: "uvx", Wrapper: Wrapper{Source: Argv, Check: CheckOuter, Flags: RunsPackage}, Options: uvOptions + " " + uvToolOptions},
	{Name: "pip", Listing: AllOptions, Syntax: VersionedName, Operands: Data,
		Options: "-q|--quiet:skip -v|--verbose:skip --disable-pip-version-check:skip --no-cache-dir:skip --no-color:skip " +
			"--no-input:skip --isolated:skip --require-virtualenv:skip --python=:taint --log|--log-file|--local-log=:write --proxy= " +
			"--retries= --timeout= --exists-action= --trusted-host= --cert=:load --client-cert=:load --cache-dir= --keyring-provider= " +
			"--use-feature= --use-deprecated= --resume-retries= --debug",
		LeafSubcommands: "uninstall index inspect hash search debug lock help",
		Subcommands: []ProgramSpec{
			{Name: "install",
				Options: pipInstallOptions + " " + pipIndexOptions + " -U|--upgrade --root=:write --src=:write --report=:write"},
			{Name: "download", Options: pipIndexOptions + " -r|--requirement=:load -d|--dest=:write"},
			{Name: "wheel", Options: pipIndexOptions + " -r|--requirement=:load -w|--wheel-dir=:write"},
			{Name: "list", Listing: AllOptions,
				Options: pipIndexOptions + " -o|--outdated -u|--uptodate -e|--editable -l|--local --user --path= --format= " +
					"--not-required --exclude-editable --include-editable --exclude="},
			{Name: "show", Listing: AllOptions, Options: "-f|--files"},
			{Name: "freeze", Listing: AllOptions,
				Options: "-r|--requirement=:read -l|--local --user --path= --all --exclude-editable --exclude="},
			{Name: "check", Listing: AllOptions},
			{Name: "cache", LeafSubcommands: "info list remove purge",
				Subcommands: []ProgramSpec{{Name: "dir", Output: []OutputRule{{Kind: SingleWord}}}}},
			{Name: "config", Options: "--editor=:shell", LeafSubcommands: "list get set unset edit debug"},
			{Name: "completion", Output: []OutputRule{{Kind: ShellSetup}}},
		}},
	{Name: "pipx", Operands: Data,
		LeafSubcommands: "install install-all inject uninject upgrade upgrade-all uninstall uninstall-all reinstall reinstall-all list " +
			"ensurepath",
		Subcommands: []ProgramSpec{
			{Name: "run", Wrapper: Wrapper{Source: Argv, Check: CheckOuter, Flags: RunsPackage},
				Options: "--spec= --python= --pip-args= -i|--index-url= --with= --no-cache --path -e|--editable --system-site-packages " +
					"-q|--quiet -v|--verbose"},
		}},
	{Name: "poetry", Listing: AllOptions, Operands: Data, Syntax: AbbreviatedSubcommands,
		Options: "-C|--directory=:skip:dir -P|--project=:skip -q|--quiet:skip -v|--verbose:skip -n|--no-interaction:skip " +
			"--ansi:skip --no-ansi:skip --no-plugins:skip --no-cache:skip",
		LeafSubcommands: "about add check config help init install list lock new remove search show sync update version",
		Subcommands: []ProgramSpec{
			{Name: "run", Wrapper: Wrapper{Source: Argv, Check: CheckOuter}},
			{Name: "shell", Traits: StartsShell},
			{Name: "build", Options: "-f|--format= -o|--output=:write"},
			{Name: "export", Options: "-f|--format= -o|--output=:write"},
			{Name: "publish", Options: "--dry-run:dry -r|--repository= -u|--username= -p|--password= --build"},
			{Name: "env", LeafSubcommands: "list remove use",
				Subcommands: []ProgramSpec{
					{Name: "activate", Output: []OutputRule{{Kind: ShellSetup}}},
					{Name: "info", Output: []OutputRule{{Kind: SingleWord}}},
				}},
			{Name: "cache", LeafSubcommands: "clear list"},
		},
		Dangers: []Form{
			{Danger: "package-publish", Match: "publish"},
		}},
	{Name: "pdm", Operands: Data, Options: "-p|--project=:skip -v|--verbose:skip -q|--quiet:skip -c|--config=:load",
		Wrapper: Wrapper{Source: Argv, Check: CommandOrScriptName},
		LeafSubcommands: "add build cache config export fix import info init install list lock new outdated python|py remove search " +
			"self|plugin show sync update use",
		Subcommands: []ProgramSpec{
			{Name: "run", Wrapper: Wrapper{Source: Argv, Check: CommandOrScriptName},
				Options: "--venv= -k|--skip= -s|--site-packages -g|--global -l|--list:lookup"},
			{Name: "publish"},
			{Name: "venv", LeafSubcommands: "create list remove purge",
				Subcommands: []ProgramSpec{{Name: "activate", Output: []OutputRule{{Kind: ShellSetup}}}}},
		},
		Dangers: []Form{
			{Danger: "package-publish", Match: "publish"},
		}},
	{Name: "pipenv", Operands: Data, Options: "--python= --venv --py --where --rm -q|--quiet:skip -v|--verbose:skip",
		LeafSubcommands: "install uninstall lock sync update upgrade graph check clean requirements verify",
		Subcommands: []ProgramSpec{
			{Name: "run", Wrapper: Wrapper{Source: Argv, Check: CheckOuter}},
			{Name: "shell", Traits: StartsShell, Wrapper: Wrapper{Source: JoinedText, Check: CheckOuter}},
		}},
	{Name: "hatch", Operands: Data, Options: "-e|--env= -p|--project= -q|--quiet:skip -v|--verbose:skip",
		LeafSubcommands: "build clean dep fmt new status test version",
		Subcommands: []ProgramSpec{
			{Name: "run", Wrapper: Wrapper{Source: TextWithArgs, Check: CheckOuter}},
			{Name: "shell", Traits: StartsShell},
			{Name: "env", LeafSubcommands: "create find prune remove show",
				Subcommands: []ProgramSpec{{Name: "run", Wrapper: Wrapper{Source: TextWithArgs, Check: CheckOuter}}}},
			{Name: "config", Subcommands: []ProgramSpec{{Name: "show", Options: "-a|--all"}}},
			{Name: "publish"},
		},
		Dangers: []Form{
			{Danger: "package-publish", Match: "publish"},
			{Danger: "secret-output", Match: "config show --all"},
		}},
	{Name: "rye", Operands: Data, LeafSubcommands: "add remove sync lock build fmt|format lint|check test pin init list show publish",
		Subcommands: []ProgramSpec{{Name: "run", Wrapper: Wrapper{Source: Argv, Check: CommandOrScriptName}, Options: "--pyproject= " +
			"-l|--list:lookup"}},
		Dangers: []Form{{Danger: "package-publish", Match: "publish"}}},
	{Name: "pixi", Operands: Data, Options: "--manifest-path= -e|--environment= --frozen --locked -q|--quiet:skip -v|--verbose:skip",
		LeafSubcommands: "add|a remove|rm install|i update upgrade lock list|ls tree|t init info search clean build global|g task upload " +
			"publish",
		Subcommands: []ProgramSpec{
			{Name: "run|r", Wrapper: Wrapper{Source: TextWithArgs, Check: CheckOuter}},
			{Name: "exec|x", Wrapper: Wrapper{Source: Argv, Check: CheckOuter, Flags: RunsPackage},
				Options: "-s|--spec= -c|--channel= -w|--with="},
			{Name: "shell|s", Traits: StartsShell},
			{Name: "shell-hook", Output: []OutputRule{{Kind: ShellSetup}}},
		},
		Dangers: []Form{
			{Danger: "package-publish", Match: "upload|publish"},
		}},
	{Name: "conda", Operands: Data, Options: "-n|--name= -p|--prefix= -c|--channel= -y|--yes -q|--quiet:skip -v|--verbose:skip",
		LeafSubcommands: "activate deactivate clean compare config create doctor export init install list remove|uninstall rename search " +
			"update|upgrade",
		Subcommands: []ProgramSpec{
			{Name: "run", Wrapper: Wrapper{Source: Argv, Check: CheckOuter}, Options: "--cwd=:dir --no-capture-output --live-stream --dev"},
			{Name: "env", LeafSubcommands: "create export list remove update config"},
			{Name: "info", Options: "--base", Output: []OutputRule{{Kind: SingleWord, When: "--base"}}},
			{Name: "shell.bash|shell.zsh|shell.posix", Output: []OutputRule{{Kind: ShellSetup}}},
		}},
	{Name: "mamba", Extends: "conda",
		Subcommands: []ProgramSpec{
			{Name: "shell", Subcommands: []ProgramSpec{{Name: "hook|activate", Output: []OutputRule{{Kind: ShellSetup}}}}},
		}},
	{Name: "micromamba", Extends: "conda", Options: "-r|--root-prefix=",
		Subcommands: []ProgramSpec{
			{Name: "shell", Subcommands: []ProgramSpec{{Name: "hook|activate", Output: []OutputRule{{Kind: ShellSetup}}}}},
		}},
	{Name: "venv", Listing: AllValueOptions, Operands: CreatedDirectories, Options: "--prompt=:data --clear",
		Files: []FileRule{{Kind: Deleted, When: "--clear"}}},
	{Name: "virtualenv", Extends: "venv", Options: "-p|--python= --app-data= --seeder= --activators= --pip= --setuptools="},
	{Name: "pip-compile", Operands: Loaded, Options: "-o|--output-file=:write"},

	// Publishing.
	{Name: "twine", Operands: Loaded, LeafSubcommands: "check register upload",
		Dangers: []Form{{Danger: "package-publish", Match: "upload|register"}}},
	{Name: "flit", Operands: Data, Options: "-f|--ini-file=:load", LeafSubcommands: "build init install publish",
		Dangers: []Form{{Danger: "package-publish", Match: "publish"}}},
	{Name: "maturin", Operands: Data, LeafSubcommands: "build develop|dev sdist new init publish upload",
		Dangers: []Form{{Danger: "package-publish", Match: "publish|upload"}}},
	{Name: "setup.py", Traits: RunsTasks, Dangers: []Form{{Danger: "package-publish", Match: "upload|upload_docs|register"}}},
	{Name: "anaconda", Packages: "anaconda-client", Options: "-t|--token= -s|--site=", LeafSubcommands: "upload remove",
		Dangers: []Form{{Danger: "package-publish", Match: "upload|remove"}}},
	{Name: "devpi", LeafSubcommands: "push remove", Subcommands: []ProgramSpec{{Name: "upload", Options: "--dry-run:dry"}},
		Dangers: []Form{{Danger: "package-publish", Match: "upload|push|remove"}}},
	{Name: "mkdocs", Operands: Data, LeafSubcommands: "new serve gh-deploy",
		Subcommands: []ProgramSpec{{Name: "build", Options: "-d|--site-dir=:delete"}},
		Dangers:     []Form{{Danger: "deploy", Match: "gh-deploy"}}},
}
