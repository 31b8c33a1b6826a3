package catalog

import "github.com/permission/permission/internal/embedded"

// activeRecordResetTasks lose data. The wildcards also match the forms for one of several databases, as in db:drop:primary.
const activeRecordResetTasks = "db:drop*|db:reset*|db:purge*|db:test:purge|db:rollback*|db:truncate_all|db:schema:load*|" +
	"db:structure:load|db:migrate:reset|db:migrate:down*|db:migrate:redo*|db:seed:replant; db:migrate VERSION=0"

var rubyPrograms = []ProgramSpec{
	{Name: "bundle|bundler", Listing: AllOptions, Syntax: AbbreviatedSubcommands, Operands: Data, DefaultSubcommand: "install",
		Options: "-V|--verbose:skip --no-color:skip -r|--retry= -j|--jobs= -v|--version",
		LeafSubcommands: "install|i add remove update lock check clean list|ls info show outdated config cache|package|pack binstubs " +
			"init gem platform pristine doctor env",
		Subcommands: []ProgramSpec{
			{Name: "exec|e|ex|exe", Listing: AllOptions, Wrapper: Wrapper{Source: TextWithArgs, Check: CheckOuter},
				Options: "--gemfile=:load --keep-file-descriptors"},
		}},
	{Name: "gem", Listing: AllOptions, Syntax: VersionedName | AbbreviatedSubcommands, Operands: Data,
		Options: "-V|--verbose:skip -q|--quiet:skip --config-file=:load -v|--version",
		LeafSubcommands: "build cert check cleanup contents dependency environment fetch help info list lock outdated pristine push " +
			"search signin|login signout|logout sources specification uninstall unpack update which yank",
		Subcommands: []ProgramSpec{
			{Name: "install|i", Options: "-i|--install-dir=:write -n|--bindir=:write -v|--version="},
			{Name: "exec", Wrapper: Wrapper{Source: Argv, Check: CheckOuter, Flags: RunsPackage},
				Options: "-g|--gem= -v|--version= --conservative"},
			{Name: "owner", Options: "-a|--add= -r|--remove="},
		},
		Dangers: []Form{
			{Danger: "package-publish", Match: "push|yank; owner --add|--remove"},
		}},
	{Name: "rake", Traits: RunsTasks, Operands: Data, Syntax: VersionedName, Language: embedded.Ruby,
		Options: "-n|--dry-run:dry -T|--tasks=?:lookup -D|--describe=?:lookup -W|--where=?:lookup -P|--prereqs:lookup -t|--trace=? " +
			"-f|--rakefile=:manifest -C|--directory=:skip:dir -e|--execute=:code -p|--execute-print=:code -E|--execute-continue=:code",
		Dangers: []Form{
			{Danger: "database-reset", Match: activeRecordResetTasks},
			{Danger: "package-publish", Match: "release|release[*|release:rubygem_push|release:source_control_push"},
		}},
	{Name: "rails", Syntax: OptionalSubcommand, Traits: RunsTasks, Operands: Data, Options: "-e|--environment= -T|--tasks=?:lookup --trace",
		LeafSubcommands: "generate|g destroy|d server|s test|t new routes",
		Subcommands: []ProgramSpec{
			{Name: "runner|r", Language: embedded.Ruby, Wrapper: Wrapper{Source: InlineCode}},
			{Name: "console|c", Language: embedded.Ruby},
			{Name: "dbconsole|db", Language: embedded.SQL},
		},
		Dangers: []Form{
			{Danger: "database-reset", Match: activeRecordResetTasks},
			{Danger: "secret-output", Match: "credentials:show|credentials:fetch|encrypted:show|secrets:show"},
		}},
	{Name: "cap", Packages: "capistrano", Traits: RunsTasks, Operands: Data, Options: "-n|--dry-run:dry -T|--tasks=?:lookup",
		Dangers: []Form{{Danger: "deploy", Match: "deploy|deploy:rollback"}}},
	{Name: "rspec", Listing: AllOptions, Operands: Loaded,
		Options: "-e|--example=:data -E|--example-matches=:data -t|--tag= -P|--pattern= --exclude-pattern= -f|--format= -b|--backtrace " +
			"-p|--profile=? -w|--warnings --color|--force-color --no-color --order= --seed= --fail-fast=? --no-fail-fast --only-failures " +
			"-n|--next-failure --dry-run --bisect=? -I= -r|--require= -v|--version -o|--out=:write --deprecation-out=:write"},
	{Name: "rubocop", Listing: AllOptions, Operands: Loaded,
		Options: "-a|--autocorrect|--auto-correct -A|--autocorrect-all|--auto-correct-all -x|--fix-layout -l|--lint --only= --except= " +
			"-c|--config=:load -f|--format= -P|--parallel --no-parallel -D|--display-cop-names -E|--extra-details " +
			"-S|--display-style-guide --force-exclusion --fail-level= -F|--fail-fast --color --no-color -C|--cache= -v|--version " +
			"-o|--out=:write -r|--require=:effect",
		Files: []FileRule{{Kind: Written, When: "-a"}, {Kind: Written, When: "-A"}, {Kind: Written, When: "-x"}}},
}

// symfonyConsoleOptions are those of every program that is built on Symfony's Console component.
const symfonyConsoleOptions = "-q|--quiet:skip -v|--verbose:skip -n|--no-interaction:skip --ansi:skip --no-ansi:skip"

var phpPrograms = []ProgramSpec{
	{Name: "composer|composer.phar", Listing: AllOptions, Syntax: AbbreviatedSubcommands, Operands: Data,
		Options: symfonyConsoleOptions + " -d|--working-dir=:skip:dir --no-plugins --no-scripts --no-cache --profile",
		LeafSubcommands: "install|i update|u|upgrade require|r remove|rm|uninstall reinstall show|info outdated search audit validate " +
			"status licenses depends|why prohibits|why-not dump-autoload|dumpautoload clear-cache|clearcache|cc create-project init " +
			"config diagnose self-update|selfupdate",
		Subcommands: []ProgramSpec{
			{Name: "exec", Wrapper: Wrapper{Source: TextWithArgs, Check: CheckOuter}},
			{Name: "run-script|run", SubcommandDepth: 1, Traits: RunsTasks},
			{Name: "global", Wrapper: Wrapper{Source: Argv, Check: CommandOrScriptName, Flags: ReinvokesProgram}},
		},
		Dangers: []Form{
			{Danger: "secret-output", Match: "config",
				When: Condition{Subject: AnyOperand, Regexp: `^(github-oauth|gitlab-(oauth|token)|http-basic|bearer)\b`}},
		}},
	{Name: "artisan", SubcommandDepth: 1, Traits: RunsTasks, Operands: Data, Options: symfonyConsoleOptions + " --env= --database= --force",
		Subcommands: []ProgramSpec{
			{Name: "migrate:rollback", Options: "--pretend:dry"},
			{Name: "migrate:reset", Options: "--pretend:dry"},
			{Name: "model:prune", Options: "--pretend:dry"},
			{Name: "tinker", Language: embedded.PHP, Options: "--execute=:code"},
			{Name: "db", Language: embedded.SQL},
		},
		Dangers: []Form{
			{Danger: "database-reset",
				Match: "migrate:fr*|migrate:res*|migrate:ref*|migrate:ro*|db:w*|*:migrate-fresh|*:migrate-refresh|*:migrate-reset|" +
					"*:migrate-rollback"},
			{Danger: "destructive-subcommand",
				Match: "*:prune*|*:purge*|*:delete*|*:destroy*|*:drop*|*:wipe*|*:truncate*|queue:clear|queue:flush|horizon:clear"},
		}},
	{Name: "sail", Wrapper: Wrapper{Source: Argv, Check: CommandOrScriptName}, LeafSubcommands: "up stop restart build ps",
		Subcommands: []ProgramSpec{{Name: "art|a", Equivalent: "artisan"}, {Name: "down", Options: "-v|--volumes"}},
		Dangers:     []Form{{Danger: "docker-volume-remove", Match: "down --volumes"}}},
	// This is bin/console of a Symfony project. Each part of a command's name may be abbreviated, as in d:d:d.
	{Name: "console", SubcommandDepth: 1, Traits: RunsTasks, Operands: Data,
		Options: symfonyConsoleOptions + " -e|--env= --no-debug -f|--force",
		Subcommands: []ProgramSpec{
			{Name: "dbal:run-sql|doctrine:query:sql", Language: embedded.SQL, Operands: Code},
			{Name: "doctrine:migrations:migrate|d:m:m", Options: "--dry-run:dry"},
			{Name: "doctrine:migrations:execute|d:m:e", Options: "--dry-run:dry --down --up"},
			{Name: "doctrine:fixtures:load|d:f:l", Options: "--append"},
			{Name: "secrets:list", Options: "-r|--reveal"},
		},
		Dangers: []Form{
			{Danger: "database-reset", Match: "d*:d*:d*; d*:s*:d* --force"},
			{Danger: "database-reset", Match: "doctrine:migrations:migrate first|prev|0|current-*; doctrine:migrations:execute --down"},
			{Danger: "database-reset", Match: "doctrine:fixtures:load", Unless: "doctrine:fixtures:load --append"},
			{Danger: "destructive-subcommand", Match: "app:*purge*|app:*delete*|app:*drop*|messenger:failed:remove"},
			{Danger: "secret-output", Match: "secrets:reveal; secrets:list --reveal"},
		}},
	{Name: "symfony", LeafSubcommands: "deploy|push",
		Subcommands: []ProgramSpec{
			{Name: "console", Equivalent: "console"},
			{Name: "composer", Equivalent: "composer"},
			{Name: "php", Equivalent: "php"},
			{Name: "run", Wrapper: Wrapper{Source: Argv, Check: CheckOuter}, Options: "-d|--daemon --watch="},
		},
		Dangers: []Form{{Danger: "deploy", Match: "deploy"}}},
	{Name: "phinx", Operands: Data, Options: "-c|--configuration=:load -e|--environment=", LeafSubcommands: "create migrate status",
		Subcommands: []ProgramSpec{{Name: "rollback", Options: "-x|--dry-run:dry"}},
		Dangers:     []Form{{Danger: "database-reset", Match: "rollback"}}},
	{Name: "wp|wp-cli.phar", Packages: "wp-cli", Options: "--path=? --url=? --user=? --ssh=? --allow-root:skip --yes --quiet:skip",
		Subcommands: []ProgramSpec{
			{Name: "db", LeafSubcommands: "drop reset clean",
				Subcommands: []ProgramSpec{
					{Name: "query|cli", Language: embedded.SQL, Operands: Code},
					{Name: "import", Operands: Loaded},
					{Name: "export|dump", Operands: Written},
				}},
			{Name: "site", LeafSubcommands: "empty"},
			{Name: "search-replace", Operands: Data, Options: "--dry-run:dry --export=?:write"},
			{Name: "config", Operands: Data, LeafSubcommands: "get list set delete"},
			{Name: "cache", Operands: Data},
			{Name: "transient", Operands: Data},
			{Name: "eval", Language: embedded.PHP, Wrapper: Wrapper{Source: InlineCode}},
		},
		Dangers: []Form{
			{Danger: "database-drop", Match: "db drop|reset|clean; site empty"},
			{Danger: "database-reset", Match: "db import"},
			{Danger: "sql-update-all", Match: "search-replace", Unless: "search-replace --export"},
			{Danger: "secret-output", Match: "config list; config get *PASSWORD|*_KEY|*_SALT"},
		}},
	// A site alias such as @prod may precede the command, so commands are described as tasks.
	{Name: "drush", Traits: RunsTasks, Language: embedded.SQL, Options: "-y|--yes -r|--root= -l|--uri= --show-passwords",
		Dangers: []Form{
			{Danger: "database-drop", Match: "sql:drop|sql-drop|sql:create|sql-create"},
			{Danger: "database-reset", Match: "site:install|site-install|si|sin|sql:sync|sql-sync|migrate:rollback|migrate-rollback|mr"},
			{Danger: "destructive-subcommand", Match: "entity:delete|edel|user:cancel|ucan|pm:uninstall|pmu"},
			{Danger: "secret-output", Match: "sql:connect|sql-connect|--show-passwords"},
		}},
	{Name: "phpunit", Listing: AllOptions, Operands: Loaded,
		Options: "--filter=:data --testsuite= --group= --exclude-group= -c|--configuration=:load --testdox --colors=? --no-coverage " +
			"--coverage-text --stop-on-failure --stop-on-error --stop-on-defect --display-warnings --display-deprecations --no-progress " +
			"--list-tests --order-by= --debug -v|--verbose --log-junit=:write --coverage-html=:write --coverage-clover=:write -d=:effect " +
			"--bootstrap=:load:effect"},
	{Name: "pest", Extends: "phpunit", Options: "-p|--parallel --coverage --compact --bail --dirty"},
	{Name: "phpstan", Listing: AllOptions, Syntax: SharedListing, Operands: Loaded, LeafSubcommands: "analyse|analyze clear-result-cache",
		Options: symfonyConsoleOptions + " -c|--configuration=:load -l|--level= --memory-limit= --error-format= --no-progress --debug"},
}
