package catalog

import "github.com/permission/permission/internal/embedded"

const (
	tscOptions = "-p|--project=:load -b|--build -w|--watch -v|--version --verbose -f|--force --dry --clean --all --noEmit --noCheck " +
		"--noEmitOnError --pretty --noErrorTruncation --showConfig --ignoreConfig --listFiles --listFilesOnly --listEmittedFiles " +
		"--explainFiles --traceResolution --diagnostics --extendedDiagnostics --singleThreaded --checkers= -i|--incremental --composite " +
		"--skipLibCheck --skipDefaultLibCheck -t|--target= -m|--module= --moduleResolution= --moduleDetection= --lib= --types= " +
		"--typeRoots= --jsx= --jsxImportSource= --baseUrl= --rootDir= --allowJs --checkJs --allowImportingTsExtensions " +
		"--allowSyntheticDefaultImports --esModuleInterop --resolveJsonModule --isolatedModules --isolatedDeclarations " +
		"--verbatimModuleSyntax --erasableSyntaxOnly --downlevelIteration --experimentalDecorators --emitDecoratorMetadata " +
		"--forceConsistentCasingInFileNames --strict --strictNullChecks --noImplicitAny --noImplicitReturns --noUnusedLocals " +
		"--noUnusedParameters --noUncheckedIndexedAccess --noFallthroughCasesInSwitch --exactOptionalPropertyTypes -d|--declaration " +
		"--declarationMap --emitDeclarationOnly --sourceMap --removeComments --outDir=:write --outFile=:write --declarationDir=:write " +
		"--tsBuildInfoFile=:write --generateTrace=:write --generateCpuProfile=:write"
	eslintOptions = "-c|--config=:load --no-config-lookup --no-eslintrc --ext= --global= --parser-options= --rule=:data --fix " +
		"--fix-dry-run --fix-type= --no-ignore --ignore-pattern= --ignore-path=:load --stdin --stdin-filename= --quiet --max-warnings= " +
		"-f|--format= --color --no-color --no-inline-config --report-unused-disable-directives " +
		"--report-unused-disable-directives-severity= --cache --no-cache --cache-strategy= --env-info --no-error-on-unmatched-pattern " +
		"--exit-on-fatal-error --no-warn-ignored --pass-on-no-patterns --debug -v|--version --print-config= --stats --flag= " +
		"--concurrency= -o|--output-file=:write --cache-file=:write --cache-location=:write --parser=:effect --plugin=:effect"
	prettierOptions = "-c|--check -l|--list-different -w|--write --config=:load --no-config --config-precedence= --no-editorconfig " +
		"--find-config-path= --ignore-path=:load --with-node-modules -u|--ignore-unknown --no-error-on-unmatched-pattern " +
		"--log-level|--loglevel= --no-color --file-info= --stdin-filepath= --support-info -v|--version --cache --cache-strategy= " +
		"--cache-location=:write --plugin=:effect --parser= --print-width= --tab-width= --use-tabs --no-semi --single-quote " +
		"--jsx-single-quote --quote-props= --trailing-comma= --arrow-parens= --bracket-same-line --no-bracket-spacing --end-of-line= " +
		"--prose-wrap= --object-wrap= --range-start= --range-end="
	jestOptions = "-t|--testNamePattern=:data --testPathPatterns|--testPathPattern=:data --testPathIgnorePatterns=:data " +
		"--testMatch=:data --testRegex=:data -c|--config=:load --rootDir= --roots= --projects= --selectProjects= --ignoreProjects= --all " +
		"-b|--bail=? --cache --no-cache --changedSince= --lastCommit -o|--onlyChanged -f|--onlyFailures --findRelatedTests " +
		"--runTestsByPath --ci --clearMocks --resetMocks --restoreMocks --coverage|--collectCoverage --no-coverage " +
		"--collectCoverageFrom= --coverageProvider= --coverageReporters= --coverageThreshold=:data --color|--colors " +
		"--no-color|--no-colors --debug --detectLeaks --detectOpenHandles -e|--expand --forceExit --json --listTests --logHeapUsage " +
		"--maxConcurrency= -w|--maxWorkers= --workerIdleMemoryLimit= --noStackTrace --passWithNoTests --randomize --seed= --reporters= " +
		"-i|--runInBand --shard= --showConfig --silent --env|--testEnvironment= --testTimeout= -u|--updateSnapshot --useStderr --verbose " +
		"--watch --watchAll --no-watchman --clearCache --cacheDirectory=:delete --coverageDirectory=:write --outputFile=:write " +
		"--globalSetup=:effect --globalTeardown=:effect"
	vitestOptions = "-t|--testNamePattern=:data -c|--config=:load -r|--root= --dir= -p|--project= -u|--update=? -w|--watch --no-watch " +
		"--run --silent=? --hideSkippedTests --reporter= --coverage --no-coverage --coverage.enabled --coverage.provider= " +
		"--coverage.reporter= --coverage.include= --coverage.exclude= --mode= --isolate --no-isolate --globals --dom --environment= " +
		"--browser=? --browser.headless --pool= --fileParallelism --no-file-parallelism --maxWorkers= --maxConcurrency= " +
		"--passWithNoTests --logHeapUsage --allowOnly --shard= --changed=? --lastFailed --testTimeout|--test-timeout= --hookTimeout= " +
		"--bail= --retry= --repeats= --exclude= --typecheck --cache --no-cache --no-color --disableConsoleIntercept --printConsoleTrace " +
		"--tagsFilter=:data -v|--version --outputFile=:write --coverage.reportsDirectory=:delete --execArgv=:taint"
)

var javaScriptToolPrograms = []ProgramSpec{
	// Compilers and bundlers.
	{Name: "tsc", Packages: "typescript", Listing: AllOptions, Operands: Loaded, Options: tscOptions,
		Effects: []Form{{When: Condition{Subject: AnyOperand, Regexp: `^@`}}}},
	{Name: "tsgo", Extends: "tsc"},
	{Name: "vue-tsc", Extends: "tsc"},
	{Name: "esbuild", Operands: Loaded, Options: "--outfile=?:write --outdir=?:write"},
	{Name: "webpack", Packages: "webpack-cli", Operands: Loaded, Options: "-o|--output-path=:write -c|--config=:load"},
	{Name: "rollup", Operands: Loaded, Options: "-o|--file=:write -d|--dir=:write"},
	{Name: "vite", Operands: Data, Options: "--outDir=:write -c|--config=:load"},
	{Name: "ng", Packages: "@angular/cli", Operands: Data,
		LeafSubcommands: "build|b serve|s|dev test|t lint generate|g new|n add update cache",
		Subcommands:     []ProgramSpec{{Name: "deploy", Options: "--dry-run:dry"}}, Dangers: []Form{{Danger: "deploy", Match: "deploy"}}},
	{Name: "docusaurus", LeafSubcommands: "build start serve clear deploy", Dangers: []Form{{Danger: "deploy", Match: "deploy"}}},

	// Linters and formatters.
	{Name: "eslint", Listing: AllOptions, Operands: Loaded, Options: eslintOptions, Files: []FileRule{{Kind: Written, When: "--fix"}}},
	{Name: "prettier", Listing: AllOptions, Operands: Read, Options: prettierOptions, Files: []FileRule{{Kind: Written, When: "--write"}}},
	{Name: "biome", Packages: "@biomejs/biome", Listing: AllOptions, Syntax: SharedListing, Operands: Read, LeafSubcommands: "ci",
		Options: "--write|--fix|--apply --unsafe --staged --changed --since= --only= --skip= --reporter= --colors= --verbose " +
			"--max-diagnostics= --diagnostic-level= --error-on-warnings --no-errors-on-unmatched --files-ignore-unknown= " +
			"--config-path=:load",
		Subcommands: []ProgramSpec{
			{Name: "check", Files: []FileRule{{Kind: Written, When: "--write"}}},
			{Name: "lint", Files: []FileRule{{Kind: Written, When: "--write"}}},
			{Name: "format", Files: []FileRule{{Kind: Written, When: "--write"}}},
		}},
	{Name: "oxlint", Operands: Loaded, Options: "--fix -c|--config=:load", Files: []FileRule{{Kind: Written, When: "--fix"}}},
	{Name: "stylelint", Operands: Loaded, Options: "--fix -c|--config=:load -o|--output-file=:write",
		Files: []FileRule{{Kind: Written, When: "--fix"}}},
	{Name: "markdownlint", Operands: Loaded, Options: "-f|--fix -c|--config=:load -o|--output=:write",
		Files: []FileRule{{Kind: Written, When: "--fix"}}},

	// Tests.
	{Name: "jest", Listing: AllOptions, Operands: Data, Options: jestOptions,
		// A configuration may be given as JSON.
		Effects: []Form{{Match: "--config={*"}}},
	{Name: "vitest", Listing: AllOptions, Operands: Data, Options: vitestOptions},
	{Name: "mocha", Listing: AllOptions, Operands: Loaded,
		Options: "-g|--grep=:data -f|--fgrep=:data -i|--invert -R|--reporter= -t|--timeout= -s|--slow= -b|--bail -p|--parallel " +
			"-j|--jobs= -u|--ui= -r|--require=:load --config=:load --no-config --spec= --extension= --ignore|--exclude= --recursive " +
			"--exit --retries= --full-trace -c|--color -C|--no-color --forbid-only --check-leaks -w|--watch -n|--node-option=:taint"},
	{Name: "playwright", Packages: "@playwright/test", SubcommandDepth: 1, Traits: RunsTasks, Operands: Data,
		Subcommands: []ProgramSpec{{Name: "test", Options: "-g|--grep=:data --grep-invert=:data -c|--config=:load --output=:delete"}}},
	{Name: "cypress", Operands: Data, LeafSubcommands: "run open install verify cache"},

	// Programs that run other commands.
	{Name: "cross-env", Listing: AllValueOptions, Syntax: EnvironmentOperands, Wrapper: Wrapper{Source: Argv, Check: CheckOuter}},
	{Name: "cross-env-shell", Listing: AllValueOptions, Syntax: EnvironmentOperands,
		Wrapper: Wrapper{Source: JoinedText, Check: CheckOuter}},
	{Name: "env-cmd", Wrapper: Wrapper{Source: Argv, Check: CheckOuter},
		Options: "-f|--file=:load -e|--environments= -r|--rc-file=:load --fallback --no-override --silent --use-shell --verbose " +
			"-x|--expand-envs"},
	{Name: "dotenv", Packages: "dotenv-cli python-dotenv", Wrapper: Wrapper{Source: Argv, Check: CheckOuter},
		Options:         "-e|-f|--file=:load -v= -c= -p= -o|--override --no-expand",
		LeafSubcommands: "get list set unset",
		Subcommands:     []ProgramSpec{{Name: "run", Wrapper: Wrapper{Source: Argv, Check: CheckOuter}, Options: "--no-override"}},
		Dangers:         []Form{{Danger: "secret-output", Match: "get|list|-p"}}},
	{Name: "dotenvx", Operands: Data, Options: "-f|--env-file=:load -e|--env= -o|--overload -q|--quiet",
		LeafSubcommands: "get set keypair encrypt",
		Subcommands:     []ProgramSpec{{Name: "run", Wrapper: Wrapper{Source: Argv, Check: CheckOuter}}, {Name: "decrypt", Options: "--stdout"}},
		Dangers:         []Form{{Danger: "secret-output", Match: "get|keypair; decrypt --stdout"}}},
	{Name: "concurrently|conc", Wrapper: Wrapper{Source: TextOperands, Check: CheckOuter},
		Options: "-n|--names=:data -c|--prefix-colors=:data -p|--prefix=:data -s|--success= -m|--max-processes= --teardown=:shell " +
			"-k|--kill-others --kill-others-on-fail -r|--raw -g|--group"},
	{Name: "nodemon", Options: "-x|--exec=:shell -w|--watch= -i|--ignore= -e|--ext= -d|--delay= --config=:load"},
	{Name: "npm-run-all|run-s|run-p", Traits: RunsTasks, Operands: Data},
	{Name: "gulp", Traits: RunsTasks, Operands: Data},
	{Name: "grunt", Traits: RunsTasks, Operands: Data},

	// Object-relational mappers and their migration tools.
	{Name: "payload", Syntax: OrderedOperands, Dangers: []Form{{Danger: "database-reset", Match: "migrate:fresh|migrate:reset|migrate:refresh|migrate:down"}}},
	{Name: "prisma", Operands: Data, Options: "--schema=:load --config=:load",
		LeafSubcommands: "generate format validate init studio version",
		Subcommands: []ProgramSpec{
			{Name: "migrate", LeafSubcommands: "dev deploy status resolve diff reset", Options: "-n|--name=:data -f|--force"},
			{Name: "db", LeafSubcommands: "pull seed drop",
				Subcommands: []ProgramSpec{
					{Name: "push", Options: "--force-reset --accept-data-loss --skip-generate"},
					{Name: "execute", Language: embedded.SQL, Options: "--stdin --file=:load --url="},
				}},
		},
		Dangers: []Form{
			{Danger: "database-reset", Match: "migrate reset; db drop; db push --force-reset|--accept-data-loss"},
		}},
	{Name: "sequelize|sequelize-cli", Operands: Data, Options: "--env= --config=:load --url= --name=:data",
		LeafSubcommands: "db:create db:migrate db:drop db:migrate:undo db:migrate:undo:all db:seed:undo db:seed:undo:all " +
			"migration:generate|migration:create",
		Dangers: []Form{{Danger: "database-reset", Match: "db:drop|db:migrate:undo*|db:seed:undo*"}}},
	{Name: "knex", Operands: Data, Options: "--env= --knexfile=:load --cwd=:dir --client= --connection=",
		LeafSubcommands: "migrate:make migrate:latest migrate:up migrate:down migrate:rollback seed:make seed:run",
		Dangers:         []Form{{Danger: "database-reset", Match: "migrate:rollback|migrate:down"}}},
	{Name: "typeorm|typeorm-ts-node-commonjs|typeorm-ts-node-esm", Operands: Data, Options: "-d|--dataSource=:load",
		LeafSubcommands: "migration:create migration:generate migration:run migration:revert schema:drop schema:sync schema:log",
		Subcommands:     []ProgramSpec{{Name: "query", Language: embedded.SQL, Operands: Code}},
		Dangers:         []Form{{Danger: "database-reset", Match: "schema:drop|migration:revert"}}},
	{Name: "drizzle-kit", Operands: Data, Options: "--config=:load --name=:data",
		LeafSubcommands: "generate migrate pull|introspect check up studio export drop",
		Subcommands:     []ProgramSpec{{Name: "push", Options: "--force"}},
		Dangers:         []Form{{Danger: "database-reset", Match: "drop; push --force"}}},
	{Name: "mikro-orm|mikro-orm-esm", Operands: Data, Options: "--config=:load -r|--run",
		LeafSubcommands: "migration:create migration:up migration:down migration:fresh schema:drop schema:fresh",
		Dangers:         []Form{{Danger: "database-reset", Match: "migration:down|migration:fresh; schema:drop|schema:fresh --run"}}},
	{Name: "ace|ace.js", SubcommandDepth: 1, Traits: RunsTasks, Operands: Data,
		Subcommands: []ProgramSpec{{Name: "migration:rollback", Options: "--dry-run:dry"}},
		Dangers: []Form{{Danger: "database-reset", Match: "migration:rollback|migration:reset|migration:refresh|migration:fresh|" +
			"db:wipe|db:truncate"}}},
	{Name: "node-pg-migrate", Operands: Data, Options: "--dry-run:dry", LeafSubcommands: "create up down redo",
		Dangers: []Form{{Danger: "database-reset", Match: "down|redo"}}},
	{Name: "db-migrate", Operands: Data, Options: "--dry-run:dry -e|--env=", LeafSubcommands: "create up down reset db:drop",
		Dangers: []Form{{Danger: "database-reset", Match: "down|reset|db:drop"}}},
	{Name: "migrate-mongo", Operands: Data, LeafSubcommands: "create up down status",
		Dangers: []Form{{Danger: "database-reset", Match: "down"}}},
	{Name: "kysely", Packages: "kysely-ctl", Operands: Data, LeafSubcommands: "migrate:make migrate:down migrate:rollback",
		Subcommands: []ProgramSpec{{Name: "migrate", LeafSubcommands: "make latest up down " +
			"rollback"}, {Name: "sql", Language: embedded.SQL, Operands: Code}},
		Dangers: []Form{{Danger: "database-reset", Match: "migrate:down|migrate:rollback; migrate down|rollback"}}},
}
