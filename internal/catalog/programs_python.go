package catalog

import "github.com/permission/permission/internal/embedded"

const (
	ruffOptions = "-v|--verbose:skip -q|--quiet:skip -s|--silent:skip --config=:load --isolated --color=:skip --output-format= " +
		"--target-version= --preview --no-preview --extension= --exclude= --extend-exclude= --respect-gitignore --no-respect-gitignore " +
		"--force-exclude -n|--no-cache --cache-dir=:write --stdin-filename= --line-length="
	pytestOptions = "-k=:data -m=:data -x|--exitfirst --maxfail= --markers --strict --strict-config --strict-markers " +
		"--fixtures|--funcargs --fixtures-per-test --capture= -s --runxfail --lf|--last-failed --ff|--failed-first --nf|--new-first " +
		"--cache-show=? --cache-clear --lfnf|--last-failed-no-failures= --sw|--stepwise --sw-skip|--stepwise-skip " +
		"--sw-reset|--stepwise-reset --durations= --durations-min= -v|--verbose --no-header --no-summary --no-fold-skipped " +
		"--force-short-summary -q|--quiet --verbosity= -r|--report-chars= --disable-warnings|--disable-pytest-warnings -l|--showlocals " +
		"--no-showlocals --tb= --xfail-tb --show-capture= --full-trace --color= --code-highlight= --junit-prefix= " +
		"-W|--pythonwarnings=:data --max-warnings= --collect-only|--co --pyargs --ignore= --ignore-glob= --deselect=:data --confcutdir= " +
		"--noconftest --keep-duplicates --collect-in-virtualenv --continue-on-collection-errors --import-mode= --doctest-modules " +
		"--doctest-report= --doctest-glob= --doctest-ignore-import-errors --doctest-continue-on-failure -c|--config-file=:load " +
		"--rootdir= -V|--version -p= --disable-plugin-autoload --trace-config -o|--override-ini=:data --assert= --setup-only " +
		"--setup-show --setup-plan --log-level= --log-format=:data --log-date-format=:data --log-cli-level= --log-cli-format=:data " +
		"--log-cli-date-format=:data --log-file-mode= --log-file-level= --log-file-format=:data --log-file-date-format=:data " +
		"--log-auto-indent= --log-disable= --basetemp=:delete --junit-xml|--junitxml=:write --log-file=:write --debug=:write " +
		"--pastebin=:effect --pdb:effect --pdbcls=:effect --trace:effect"
	// pytestPluginOptions are those of widely used plugins, such as pytest-cov and pytest-xdist.
	pytestPluginOptions = "--cov=? --cov-report= --cov-config=:load --cov-fail-under= --cov-append --cov-branch --cov-context= --no-cov " +
		"--no-cov-on-fail -n|--numprocesses= --dist= --maxprocesses= --forked --timeout= --timeout-method= --asyncio-mode= --reruns= " +
		"--reruns-delay= --count= --randomly-seed= --random-order --ds= --reuse-db --create-db --no-migrations|--nomigrations " +
		"--snapshot-update --inline-snapshot= --benchmark-only --benchmark-skip --benchmark-disable --hypothesis-seed= " +
		"--hypothesis-profile= --hypothesis-show-statistics --headed --browser= --testmon --instafail --html=:write " +
		"--self-contained-html --json-report --json-report-file=:write --report-log=:write"
	mypyOptions = "-v|--verbose -V|--version -O|--output= --config-file=:load -m|--module= -p|--package= -c|--command=:data " +
		"--exclude= --exclude-gitignore --strict --warn-unused-configs --namespace-packages --no-namespace-packages " +
		"--explicit-package-bases --scripts-are-modules --ignore-missing-imports --follow-untyped-imports --follow-imports= " +
		"--no-site-packages --python-version= --platform= --always-true= --always-false= --disallow-any-expr --disallow-any-decorated " +
		"--disallow-any-explicit --disallow-any-generics --disallow-any-unimported --disallow-subclassing-any --disallow-untyped-calls " +
		"--disallow-untyped-defs --disallow-incomplete-defs --check-untyped-defs --disallow-untyped-decorators --implicit-optional " +
		"--no-implicit-optional --no-strict-optional --warn-redundant-casts --warn-unused-ignores --no-warn-unused-ignores " +
		"--no-warn-no-return --warn-return-any --warn-unreachable --allow-untyped-globals --allow-redefinition --no-implicit-reexport " +
		"--strict-equality --extra-checks --disable-error-code= --enable-error-code= --enable-incomplete-feature= --show-error-context " +
		"--show-column-numbers --show-error-end --show-error-codes --hide-error-codes --pretty --no-pretty --no-color-output " +
		"--no-error-summary --show-absolute-path --show-traceback|--tb --no-incremental --sqlite-cache -n|--num-workers= " +
		"--non-interactive --cache-dir=:write --junit-xml=:write --html-report=:write --txt-report=:write --xml-report=:write " +
		"--python-executable=:taint --install-types:effect"
	djangoOptions = "--settings= --pythonpath= --database= -v|--verbosity= --noinput|--no-input --traceback --no-color --skip-checks"
)

var pythonToolPrograms = []ProgramSpec{
	// Tests.
	{Name: "pytest|py.test", Listing: AllOptions, Operands: Loaded, Options: pytestOptions + " " + pytestPluginOptions,
		// These arguments name an output file, or supply more options.
		Effects: []Form{{When: Condition{Subject: ArgumentOrStdin, Regexp: `^(@|(cache_dir|log_file)=|(annotate|html|json|lcov|markdown|xml):)`}},
			{When: Condition{Subject: ArgumentOrStdin, Regexp: `(?s)^addopts=.*[^\s'"]`}}}},
	{Name: "unittest", Operands: Data},
	{Name: "coverage", Operands: Loaded, LeafSubcommands: "annotate combine debug erase report",
		Subcommands: []ProgramSpec{
			{Name: "run", Wrapper: Wrapper{Source: Argv, Check: CheckOuter},
				Options: "-m|--module=:module --source= --rcfile=:load --include= --omit= --data-file=:write --context= --concurrency= " +
					"--branch -a|--append -p|--parallel-mode"},
			{Name: "html", Options: "-d|--directory=:write"},
			{Name: "xml", Options: "-o=:write"},
			{Name: "json", Options: "-o=:write"},
			{Name: "lcov", Options: "-o=:write"},
		}},
	{Name: "tox", Traits: RunsTasks, Syntax: OptionalSubcommand, Options: "-e= -c|--conf=:load -x|--override= --workdir=:write",
		LeafSubcommands: "run|r run-parallel|p list|l config|c devenv|d",
		Subcommands:     []ProgramSpec{{Name: "exec|e", Wrapper: Wrapper{Source: ArgvAfterDashes, Check: CheckOuter}}}},
	{Name: "nox", Traits: RunsTasks, Options: "-s|-e|--session|--sessions= -k|--keywords=:data -f|--noxfile=:load"},

	// Linters, type checkers and formatters.
	{Name: "ruff", Listing: AllOptions, Syntax: SharedListing, Operands: Data, Options: ruffOptions,
		LeafSubcommands: "config linter clean server version help",
		Subcommands: []ProgramSpec{
			{Name: "check", Operands: Read,
				Options: "--fix --no-fix --fix-only --unsafe-fixes --no-unsafe-fixes --show-fixes --diff -w|--watch --ignore-noqa " +
					"-o|--output-file=:write --statistics --add-noqa=? --add-ignore=? --show-files --show-settings --select= --ignore= " +
					"--extend-select= --extend-ignore= --per-file-ignores= --extend-per-file-ignores= --fixable= --unfixable= " +
					"--extend-fixable= -e|--exit-zero --exit-non-zero-on-fix",
				Files: []FileRule{
					{Kind: Written, When: "--fix"}, {Kind: Written, When: "--fix-only"},
					{Kind: Written, When: "--add-noqa"}, {Kind: Written, When: "--add-ignore"},
				}},
			{Name: "format", Operands: Written, Options: "--check --diff --range= --exit-non-zero-on-format",
				Files: []FileRule{{Kind: Read, When: "--check"}, {Kind: Read, When: "--diff"}}},
			{Name: "rule", Options: "--all"},
			{Name: "analyze", LeafSubcommands: "graph", Options: "--direction= --detect-string-imports"},
		}},
	{Name: "black", Listing: AllOptions, Operands: Written, Files: []FileRule{{Kind: Read, When: "--check"}, {Kind: Read, When: "--diff"}},
		Options: "--check --diff -c|--code=:data -l|--line-length= -t|--target-version= --pyi --ipynb -x|--skip-source-first-line " +
			"-S|--skip-string-normalization -C|--skip-magic-trailing-comma --preview --unstable --color --no-color --line-ranges= --fast " +
			"--safe --required-version= --exclude= --extend-exclude= --force-exclude= --include= --stdin-filename= -W|--workers= " +
			"-q|--quiet -v|--verbose --config=:load --no-cache"},
	{Name: "isort", Listing: AllOptions, Operands: Written, Files: []FileRule{{Kind: Read, When: "--check"}, {Kind: Read, When: "--diff"}},
		Options: "-c|--check|--check-only --df|--diff --profile= -l|-w|--line-length= -s|--skip= --sg|--skip-glob= " +
			"--gitignore|--skip-gitignore --sp|--settings-path|--settings-file=:load --filter-files --atomic --color -q|--quiet " +
			"-v|--verbose"},
	{Name: "autopep8", Operands: Read, Options: "-i|--in-place", Files: []FileRule{{Kind: Written, When: "-i"}}},
	{Name: "yapf", Operands: Read, Options: "-i|--in-place --style=", Files: []FileRule{{Kind: Written, When: "-i"}}},
	{Name: "autoflake", Operands: Read, Options: "-i|--in-place", Files: []FileRule{{Kind: Written, When: "-i"}}},
	{Name: "mypy", Listing: AllOptions, Operands: Loaded, Options: mypyOptions,
		Effects: []Form{{When: Condition{Subject: AnyOperand, Regexp: `^@`}}}},
	{Name: "pyright", Listing: AllOptions, Operands: Loaded,
		Options: "-p|--project=:load --outputjson --level= --warnings --stats --verbose --pythonversion= --pythonplatform= " +
			"--skipunannotated --verifytypes= --ignoreexternal --threads=? -v|--venvpath= --pythonpath=:taint"},
	{Name: "basedpyright", Extends: "pyright"},
	{Name: "flake8", Listing: AllOptions, Operands: Loaded,
		Options: "-v|--verbose -q|--quiet --count --statistics --show-source --exit-zero --isolated --select= --extend-select= --ignore= " +
			"--extend-ignore= --per-file-ignores= --exclude= --extend-exclude= --max-line-length= --max-complexity= --format=:data " +
			"--color= -j|--jobs= --config=:load --output-file=:write"},
	{Name: "pylint", Listing: AllOptions, Operands: Loaded,
		Options: "-d|--disable= -e|--enable= -E|--errors-only --rcfile=:load --ignore= --ignore-paths= --ignore-patterns= --recursive= " +
			"-j|--jobs= -r|--reports= -s|--score= --fail-under= --fail-on= --exit-zero --max-line-length= --msg-template=:data " +
			"-v|--verbose -f|--output-format= --output=:write --init-hook=:code:effect --load-plugins=:effect", Language: embedded.Python,
		Effects: []Form{{Match: "--output-format=*:*"}}},
	{Name: "pre-commit", Operands: Data,
		LeafSubcommands: "run install install-hooks uninstall autoupdate clean gc try-repo validate-config"},

	// Task runners.
	{Name: "invoke|inv", Traits: RunsTasks},
	{Name: "poe", Packages: "poethepoet", Traits: RunsTasks},
	{Name: "fab", Packages: "fabric", Traits: RunsTasks, Options: "-H|--hosts= -i|--identity=:load",
		Wrapper: Wrapper{Source: ArgvAfterDashes, Check: CheckOuter, Flags: RunsRemotely}},

	// Frameworks and migration tools.
	{Name: "django-admin|django-admin.py|manage.py|django", Options: djangoOptions, Syntax: HelpOperand,
		LeafSubcommands: "check makemigrations showmigrations sqlmigrate sqlflush squashmigrations runserver startapp startproject " +
			"collectstatic createsuperuser flush reset_db reset_schema drop_test_database remove_stale_contenttypes " +
			"delete_squashed_migrations print_settings diffsettings",
		Subcommands: []ProgramSpec{
			{Name: "test", Operands: Data},
			{Name: "migrate", Operands: Data, Options: "--plan:dry --check:dry --fake --fake-initial --run-syncdb --prune"},
			{Name: "dbshell", Language: embedded.SQL},
			{Name: "shell|shell_plus", Language: embedded.Python, Options: "-c|--command=:code -i|--interface="},
			{Name: "dumpdata", Operands: Data, Options: "-o|--output=:write"},
			{Name: "loaddata", Operands: Loaded},
		},
		Dangers: []Form{
			{Danger: "database-reset", Match: "flush|reset_db|reset_schema; migrate zero"},
			{Danger: "destructive-subcommand", Match: "remove_stale_contenttypes|delete_squashed_migrations"},
		}},
	{Name: "alembic", Operands: Data, Options: "-c|--config=:load -n|--name= -x= -q|--quiet:skip --raiseerr",
		LeafSubcommands: "branches check current heads history init show stamp upgrade",
		Subcommands: []ProgramSpec{
			{Name: "revision", Options: "-m|--message=:data"},
			{Name: "merge", Options: "-m|--message=:data"},
			{Name: "downgrade", Options: "--sql:dry"},
		},
		Dangers: []Form{
			{Danger: "database-reset", Match: "downgrade"},
		}},
	{Name: "flask", Options: "-A|--app= -e|--env-file=:load --debug --no-debug", LeafSubcommands: "run routes",
		Subcommands: []ProgramSpec{
			{Name: "shell", Language: embedded.Python},
			{Name: "db", Operands: Data, Options: "-m|--message=:data -d|--directory=", LeafSubcommands: "init migrate revision upgrade",
				Subcommands: []ProgramSpec{{Name: "downgrade", Options: "--sql:dry"}}},
		},
		Dangers: []Form{
			{Danger: "database-reset", Match: "db downgrade"},
		}},
	{Name: "aerich", Options: "-c|--config=:load --app=", LeafSubcommands: "migrate upgrade downgrade",
		Dangers: []Form{{Danger: "database-reset", Match: "downgrade"}}},
	{Name: "yoyo", Packages: "yoyo-migrations", LeafSubcommands: "apply new rollback reapply",
		Dangers: []Form{{Danger: "database-reset", Match: "rollback|reapply"}}},
	{Name: "celery", Options: "-A|--app= -b|--broker= --result-backend= --config= --workdir=:dir -q|--quiet:skip",
		LeafSubcommands: "worker beat inspect status"},
	{Name: "rq", LeafSubcommands: "worker info empty", Dangers: []Form{{Danger: "destructive-subcommand", Match: "empty"}}},
}
