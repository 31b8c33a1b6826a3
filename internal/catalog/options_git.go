package catalog

// Options that several git subcommands share.
const (
	// gitPatchOptions format the hunks that --patch offers.
	gitPatchOptions = "-U|--unified= --inter-hunk-context= "

	// gitDiffOptions format and select changes. See git-diff(1).
	gitDiffOptions = "-p|-u|--patch -s|--no-patch -U|--unified=? --output=:write --output-indicator-new= --output-indicator-old= " +
		"--output-indicator-context= --raw --patch-with-raw --patch-with-stat -t --indent-heuristic --no-indent-heuristic --minimal " +
		"--patience --histogram --anchored=:data --diff-algorithm= --stat=? --stat-width= --stat-name-width= --stat-graph-width= " +
		"--stat-count= --compact-summary --numstat --shortstat -X|--dirstat=? --cumulative --dirstat-by-file=? --summary -z --name-only " +
		"--name-status --submodule=? --color=? --no-color --color-moved=? --no-color-moved --color-moved-ws= --word-diff=? --max-depth= " +
		"--word-diff-regex=:data --color-words=?:data --no-renames --rename-empty --no-rename-empty --check --ws-error-highlight= " +
		"--full-index --binary --abbrev=? --no-abbrev -B|--break-rewrites=? -M|--find-renames=? -C|--find-copies=? --find-copies-harder " +
		"-D|--irreversible-delete -l= --diff-filter= -S=:data -G=:data --find-object= --pickaxe-all --pickaxe-regex -O=:load --skip-to= " +
		"--rotate-to= -R --relative=? --no-relative -a|--text --ignore-cr-at-eol --ignore-space-at-eol -b|--ignore-space-change " +
		"-w|--ignore-all-space --ignore-blank-lines -I|--ignore-matching-lines=:data --inter-hunk-context= -W|--function-context " +
		"--exit-code -q|--quiet --ext-diff:effect --no-ext-diff --textconv --no-textconv --ignore-submodules=? --src-prefix= --dst-prefix= " +
		"--no-prefix --default-prefix --line-prefix=:data --ita-invisible-in-index --cc -c -m -r --combined-all-paths --diff-merges= " +
		"--no-diff-merges --dd --remerge-diff --end-of-options "

	// gitRevisionOptions select and format commits. See git-rev-list(1).
	gitRevisionOptions = "-n|--max-count= --skip= --since|--after=:data --since-as-filter=:data --until|--before=:data --author=:data " +
		"--committer=:data --grep=:data --grep-reflog=:data --all-match --invert-grep -i|--regexp-ignore-case --basic-regexp " +
		"-E|--extended-regexp -F|--fixed-strings -P|--perl-regexp --remove-empty --merges --no-merges --min-parents=? --max-parents=? " +
		"--no-min-parents --no-max-parents --first-parent --exclude-first-parent-only --not --all --branches=? --tags=? --remotes=? " +
		"--glob= --exclude= --reflog --alternate-refs --single-worktree --ignore-missing --bisect --stdin --cherry-mark --cherry-pick " +
		"--left-only --right-only --cherry -g|--walk-reflogs --merge --boundary --simplify-by-decoration --show-pulls --full-history " +
		"--dense --sparse --simplify-merges --ancestry-path=? --date-order --author-date-order --topo-order --reverse --no-walk=? " +
		"--do-walk --pretty|--format=?:data --abbrev-commit --no-abbrev-commit --oneline --encoding= --expand-tabs=? --no-expand-tabs " +
		"--notes=? --no-notes --show-notes=? --show-signature --no-show-signature --relative-date --date=:data --parents --children " +
		"--left-right --graph --show-linear-break=?:data --count --root "

	gitLogOptions = gitDiffOptions + gitRevisionOptions + "--follow --decorate=? --no-decorate --decorate-refs= --decorate-refs-exclude= " +
		"--clear-decorations --source --mailmap|--use-mailmap --no-mailmap --full-diff --log-size -L=:data "

	// gitRefFilterOptions select and format the references that are listed.
	gitRefFilterOptions = "--contains= --no-contains= --merged= --no-merged= --points-at= --sort= --format=:data --color=? --no-color " +
		"-i|--ignore-case --omit-empty --column=? --no-column "

	gitFetchOptions = "--upload-pack=:shell -f|--force -p|--prune -P|--prune-tags -t|--tags --all --depth= --deepen= --unshallow " +
		"--shallow-since= --shallow-exclude= --filter= --refmap= -o|--server-option= -q|--quiet -v|--verbose --dry-run:dry "

	gitMergeOptions = "-s|--strategy= -X|--strategy-option= -S|--gpg-sign=? --no-verify --abort --continue --quit "

	gitSequencerOptions = "--strategy= -X|--strategy-option= -m|--mainline= -n|--no-commit -e|--edit -s|--signoff --abort --continue --skip"
)

// Regular expressions for git's operands.
const (
	// pathLikeName matches what no branch is called, and a name with a file extension unless it is a version.
	pathLikeName = `^[.:/]|/$|/\.|[*?]|(^|/)(Makefile|Dockerfile|Gemfile|LICENSE|README)$|` +
		`(^|/)([^v\d/][^/]*|v|v[^\d/][^/]*|v?\d+([^.\d/][^/]*)?)\.(\pL\pL[\pL\d]{0,8}|[chmrRv])$`

	// literalRevisions matches operands that cannot make a command print an option.
	literalRevisions = `^([\w@][^\s\x00]*( |$))*$`

	// gitSecretKey matches the configuration keys whose values are credentials.
	gitSecretKey = `(?i)(` + secretNameEnd + `|smtppass|extraheader)\$?$`
	// gitCodeKey matches the configuration keys that load hooks or more configuration, or that receive credentials.
	gitCodeKey = `(?i)^(core\.(hookspath|fsmonitor|sshcommand|gitproxy|askpass)|credential\.(.*\.)?helper|include(if\..*)?\.path|` +
		`init\.templatedir|hook\..*\.command|filter\..*\.(clean|smudge|process)|protocol\.(ext\.)?allow)$`
)
