package catalog

import "github.com/permission/permission/internal/embedded"

var gitPrograms = []ProgramSpec{
	{Name: "git", Syntax: LocalOptions | PluginNames, Subcommands: gitSubcommands, Dangers: gitDangerForms, Effects: gitEffectForms,
		Options: "-C=:skip:dir -c=:setting --config-env=:setting:indirect --git-dir= --work-tree= --namespace= --exec-path=?:taint " +
			"--attr-source= -P|--no-pager:skip -p|--paginate --no-optional-locks:skip --literal-pathspecs:skip --no-replace-objects:skip " +
			"--no-advice:skip --no-lazy-fetch:skip --bare --glob-pathspecs:skip --noglob-pathspecs:skip --icase-pathspecs:skip"},
	{Name: "hub", Extends: "git"},
}

var gitDangerForms = []Form{
	{Danger: "git-push", Match: "push|send-pack|http-push; subtree push; lfs push; svn dcommit; p4 submit"},
	{Danger: "git-push-force", Match: "push --force|--force-with-lease|--mirror; send-pack --force|--mirror"},
	{Danger: "git-push-delete", Match: "push --delete|--prune"},
	{Danger: "git-reset-hard", Match: "reset --hard|--merge; read-tree --reset -u"},
	{Danger: "git-clean", Match: "clean -f; -c clean.*=* clean"},
	{Danger: "git-discard", Match: "checkout -f|-p|--ours|--theirs|--pathspec-from-file; switch -f; restore --worktree; checkout-index -f"},
	{Danger: "git-discard", Match: "restore", Unless: "restore --staged"},
	{Danger: "git-discard", Match: "rm -r -f", Unless: "rm --cached"},
	{Danger: "git-discard", Match: "checkout", When: Condition{Subject: OperandAfterDashes}},
	{Danger: "git-discard", Match: "checkout", Unless: "checkout -b|-B|--orphan|--track", When: Condition{Subject: LaterOperand}},
	{Danger: "git-discard", Match: "checkout", Unless: "checkout -b|-B|--orphan|--track", When: Condition{AnyOperand, pathLikeName}},
	{Danger: "git-branch-delete", Match: "branch -D; update-ref -d"},
	{Danger: "git-stash-drop", Match: "stash drop|clear"},
	{Danger: "git-worktree-remove", Match: "worktree remove -f; submodule deinit -f"},
	{Danger: "git-rewrite", Match: "filter-branch|filter-repo; lfs migrate import|export"},
	{Danger: "git-expire", Match: "reflog expire|delete|drop; gc --prune=now|--prune=all; prune; lfs prune -f"},
	{Danger: "git-expire", Match: "-c gc.*Expire*=now|gc.*Expire*=all|gc.*expire*=now|gc.*expire*=all gc"},
	{Danger: "git-internals", Match: "config", Unless: "config get|unset|--get|--get-all|--get-regexp|--unset|--unset-all",
		When: Condition{StoredKey, gitCodeKey}},
	{Danger: "system-directory", Match: "config --system --unset|--unset-all|--remove-section|--edit"},
	{Danger: "secret-output", Match: "credential fill; credential-store|credential-cache|credential-osxkeychain|credential-manager get"},
	{Danger: "secret-output", Match: "config --get|--get-all|--get-regexp|--get-urlmatch", Unless: "config --name-only",
		When: Condition{AnyOperand, gitSecretKey}},
	{Danger: "secret-output", Match: "config", When: Condition{SoleOperand, gitSecretKey},
		Unless: "config unset|remove-section|--unset|--unset-all|--remove-section|--name-only"},
}

var gitEffectForms = []Form{
	{Match: "branch", Unless: "branch --list|--contains|--no-contains|--merged|--no-merged|--points-at", When: Condition{Subject: AnyOperand}},
	{Match: "tag", Unless: "tag --list|-n|--contains|--no-contains|--merged|--no-merged|--points-at", When: Condition{Subject: AnyOperand}},
	{Match: "config", Unless: "config --get|--get-all|--get-regexp|--get-urlmatch", When: Condition{Subject: LaterOperand}},
	{Match: "symbolic-ref", When: Condition{Subject: LaterOperand}},
}

var gitSubcommands = []ProgramSpec{
	// Subcommands that show changes and history.
	{Name: "status", Listing: AllOptions, Traits: ReadOnly, Operands: Data,
		Options: "-v|--verbose -s|--short -b|--branch --show-stash --ahead-behind --no-ahead-behind --porcelain=? --long -z|--null " +
			"-u|--untracked-files=? --ignored=? --ignore-submodules=? --column=? --no-column --renames --no-renames -M|--find-renames=?"},
	{Name: "diff", Listing: AllOptions, Traits: ReadOnly, Operands: Revisions, Output: []OutputRule{{Kind: FileList, When: "--name-only"}},
		Options: gitDiffOptions + "--oneline --cached|--staged --no-index --merge-base --base --ours --theirs"},
	{Name: "diff-tree", Listing: AllOptions, Traits: ReadOnly, Operands: Revisions,
		Options: gitDiffOptions + gitRevisionOptions + "--no-commit-id --always --merge-base -v"},
	{Name: "diff-index", Listing: AllOptions, Traits: ReadOnly, Operands: Revisions, Options: gitDiffOptions + "--cached --merge-base"},
	{Name: "diff-files", Listing: AllOptions, Traits: ReadOnly, Operands: Revisions, Options: gitDiffOptions + "--base --ours --theirs"},
	{Name: "range-diff", Listing: AllOptions, Traits: ReadOnly, Operands: Data,
		Options: gitDiffOptions + "--creation-factor= --max-memory= --no-dual-color --left-only --right-only --notes=? --no-notes"},
	{Name: "log", Listing: AllOptions, Traits: ReadOnly, Operands: Data, Files: []FileRule{{Kind: Revisions, When: "-p"}}, Options: gitLogOptions},
	{Name: "whatchanged", Listing: AllOptions, Traits: ReadOnly, Operands: Data, Files: []FileRule{{Kind: Revisions, When: "-p"}},
		Options: gitLogOptions},
	{Name: "show", Listing: AllOptions, Traits: ReadOnly, Operands: Revisions, Options: gitLogOptions},
	{Name: "shortlog", Listing: AllOptions, Traits: ReadOnly, Operands: Data,
		Options: "-n|--numbered -s|--summary -e|--email -c|--committer -w=? --group= --max-count= --since|--after=:data --until|--before=:data " +
			"--author=:data --grep=:data --all --branches=? --tags=? --remotes=? --merges --no-merges --first-parent --format=?:data"},
	{Name: "rev-list", Listing: AllOptions, Traits: ReadOnly, Operands: Data, Output: []OutputRule{{Kind: SingleWord, When: "--count"}},
		Options: gitRevisionOptions + "--objects --no-object-names --disk-usage=? --header --no-commit-header --timestamp --quiet --abbrev=? " +
			"--filter= --missing=? --output=:write --max-age= --min-age= --exclude-hidden="},
	{Name: "blame|annotate", Listing: AllOptions, Traits: ReadOnly, Operands: Revisions,
		Options: "--incremental -b --root --show-stats --progress --no-progress --score-debug -f|--show-name -n|--show-number -p|--porcelain " +
			"--line-porcelain -c -t -l -s -e|--show-email -w --ignore-rev= --ignore-revs-file=:read --color-lines --color-by-age --minimal " +
			"--diff-algorithm= -S=:read --contents=:read -C=? -M=? -L=:data --abbrev=? --date=:data --since=:data --reverse --first-parent --encoding="},
	{Name: "grep", Listing: AllOptions, Syntax: PatternFirst, Traits: ReadOnly, Operands: Revisions,
		Output: []OutputRule{{Kind: FileList, When: "-l"}, {Kind: FileList, When: "-L"}},
		Options: "-e=:pattern -f=:pattern:read -O|--open-files-in-pager=?:shell --cached --no-index --untracked --exclude-standard " +
			"--no-exclude-standard --recurse-submodules -v|--invert-match -i|--ignore-case -w|--word-regexp -a|--text -I --textconv " +
			"-r|--recursive --max-depth= -E|--extended-regexp -G|--basic-regexp -F|--fixed-strings -P|--perl-regexp -n|--line-number " +
			"--column -h -H --full-name -l|--files-with-matches|--name-only -L|--files-without-match -z|--null -o|--only-matching " +
			"-c|--count --color=? --no-color --break --heading -C|--context= -B|--before-context= -A|--after-context= --threads= " +
			"-p|--show-function -W|--function-context --and --or --not -q|--quiet --all-match -m|--max-count="},
	{Name: "cherry", Listing: AllOptions, Traits: ReadOnly, Operands: Data, Options: "--abbrev=? -v|--verbose"},
	{Name: "show-branch", Listing: AllOptions, Traits: ReadOnly, Operands: Data,
		Options: "-a|--all -r|--remotes --current --topo-order --date-order --sparse --more=? --list --merge-base --independent --no-name " +
			"--sha1-name --topics -g|--reflog=? --color=? --no-color"},

	// Subcommands that query references, objects and files.
	{Name: "rev-parse", Listing: AllOptions, Traits: ReadOnly, Operands: Data,
		Output: []OutputRule{
			{Kind: FixedText, When: "--git-path", Text: ".git/{value}"},
			{Kind: FixedText, When: "--git-dir", Text: ".git"},
			{Kind: FixedText, When: "--git-common-dir", Text: ".git"},
			{Kind: FixedText, When: "--absolute-git-dir", Text: ".git"},
			{Kind: SingleWord, Operands: literalRevisions},
		},
		Options: "--verify -q|--quiet --short=? --abbrev-ref=? --symbolic --symbolic-full-name --revs-only --no-revs --not --all --branches=? " +
			"--tags=? --remotes=? --glob=? --exclude=? --disambiguate=? --local-env-vars --path-format=? --git-dir --git-common-dir " +
			"--absolute-git-dir --git-path= --resolve-git-dir= --show-toplevel --show-superproject-working-tree --shared-index-path " +
			"--is-inside-git-dir --is-inside-work-tree --is-bare-repository --is-shallow-repository --show-cdup --show-prefix " +
			"--show-object-format=? --show-ref-format --end-of-options"},
	{Name: "merge-base", Listing: AllOptions, Traits: ReadOnly, Operands: Data, Output: singleWordOutput,
		Options: "-a|--all --octopus --independent --is-ancestor --fork-point"},
	{Name: "describe", Listing: AllOptions, Traits: ReadOnly, Operands: Data, Output: singleWordOutput,
		Options: "--contains --debug --all --tags --long --first-parent --abbrev=? --exact-match --candidates= --match= --exclude= --always " +
			"--dirty=? --broken=?"},
	{Name: "name-rev", Listing: AllOptions, Traits: ReadOnly, Operands: Data,
		Options: "--name-only --tags --refs= --exclude= --all --stdin --annotate-stdin --no-undefined --always"},
	{Name: "show-ref", Listing: AllOptions, Traits: ReadOnly, Operands: Data,
		Options: "--tags --heads|--branches --verify --exists --head -d|--dereference -s|--hash=? --abbrev=? -q|--quiet --exclude-existing=?"},
	{Name: "for-each-ref", Listing: AllOptions, Traits: ReadOnly, Operands: Data,
		Options: gitRefFilterOptions + "-s|--shell -p|--perl --python --tcl --count= --exclude= --stdin --include-root-refs --start-after="},
	{Name: "symbolic-ref", Listing: AllOptions, Traits: ReadOnly, Operands: Data, Output: singleWordOutput,
		Options: "-q|--quiet -d|--delete:effect --short --recurse --no-recurse -m=:data"},
	{Name: "ls-files", Listing: AllOptions, Traits: ReadOnly, Operands: Data, Output: []OutputRule{{Kind: FileList}},
		Options: "-z -t -v -f -c|--cached -d|--deleted -m|--modified -o|--others -i|--ignored -s|--stage -k|--killed --directory --eol " +
			"--no-empty-directory -u|--unmerged --resolve-undo -x|--exclude= -X|--exclude-from=:load --exclude-per-directory= " +
			"--exclude-standard --full-name --recurse-submodules --error-unmatch --with-tree= --abbrev=? --debug --deduplicate --sparse " +
			"--format=:data"},
	{Name: "ls-tree", Listing: AllOptions, Traits: ReadOnly, Operands: Data,
		Options: "-d -r -t -z -l|--long --name-only --name-status --object-only --full-name --full-tree --format=:data --abbrev=?"},
	{Name: "cat-file", Listing: AllOptions, Traits: ReadOnly, Operands: Revisions,
		Files: []FileRule{{Kind: Data, When: "-e"}, {Kind: Data, When: "-t"}, {Kind: Data, When: "-s"}},
		Options: "-e -p -t -s --filter= --allow-unknown-type --use-mailmap|--mailmap --batch=?:data --batch-check=?:data --batch-command=?:data -z -Z " +
			"--batch-all-objects --buffer --follow-symlinks --unordered --textconv --filters --path="},
	{Name: "check-ignore", Listing: AllOptions, Traits: ReadOnly, Operands: Data,
		Options: "-q|--quiet -v|--verbose --stdin -z -n|--non-matching --no-index"},
	{Name: "check-attr", Listing: AllOptions, Traits: ReadOnly, Operands: Data, Options: "-a|--all --cached --stdin -z --source="},
	{Name: "check-ref-format", Listing: AllOptions, Traits: ReadOnly, Operands: Data,
		Options: "--normalize --allow-onelevel --no-allow-onelevel --refspec-pattern --branch"},
	{Name: "count-objects", Listing: AllOptions, Traits: ReadOnly, Operands: Data, Options: "-v|--verbose -H|--human-readable"},
	{Name: "hash-object", Listing: AllOptions, Traits: ReadOnly, Operands: Data, Files: []FileRule{{Kind: Read, When: "-w"}},
		Output: singleWordOutput, Options: "-t= -w:effect --stdin --stdin-paths --no-filters --literally --path="},
	{Name: "fsck|fsck-objects", Listing: AllOptions, Traits: ReadOnly, Operands: Data,
		Options: "-v|--verbose --unreachable --dangling --no-dangling --tags --root --cache --no-reflogs --full --connectivity-only --strict " +
			"--lost-found:effect --progress --no-progress --name-objects"},
	{Name: "version", Listing: AllOptions, Traits: ReadOnly, Operands: Data, Options: "--build-options"},
	{Name: "var", Operands: Data},
	{Name: "help", Operands: Data},
	{Name: "merge-tree", Operands: Data},
	{Name: "verify-commit", Operands: Data},
	{Name: "verify-tag", Operands: Data},

	// Subcommands that list by default, and change something in the forms that Effects, :effect or a subcommand names.
	{Name: "branch", Listing: AllOptions, Traits: ReadOnly, Operands: Data, Output: []OutputRule{{Kind: SingleWord, When: "--show-current"}},
		Shorthands: []Shorthand{{"-D", "-d -f"}, {"-M", "-m -f"}, {"-C", "-c -f"}},
		Options: gitRefFilterOptions + "-l|--list -r|--remotes -a|--all -v|--verbose -q|--quiet --show-current --abbrev=? --no-abbrev " +
			"--forked= --delete-merged=:effect " +
			"-d|--delete:effect -D -m|--move:effect -M -c|--copy:effect -C -f|--force:effect -u|--set-upstream-to=:effect " +
			"--unset-upstream:effect --edit-description:effect -t|--track=? --no-track --create-reflog --recurse-submodules"},
	{Name: "tag", Listing: AllOptions, Traits: ReadOnly, Operands: Data,
		Options: gitRefFilterOptions + "-l|--list -n=? -d|--delete:effect -v|--verify:effect -a|--annotate:effect -m|--message=:data:effect " +
			"-F|--file=:read:effect -e|--edit:effect -s|--sign:effect --no-sign -u|--local-user=:effect -f|--force:effect --cleanup= " +
			"--trailer=:data --create-reflog"},
	{Name: "config", Listing: AllOptions, Syntax: OptionalSubcommand, Traits: ReadOnly | StoresSettings, Operands: Data,
		Options: "--global --system --local --worktree -f|--file=:read --blob= --get:lookup --get-all:lookup --get-regexp:lookup " +
			"--get-urlmatch:lookup -l|--list:lookup --add:effect --replace-all:effect --unset:effect --unset-all:effect " +
			"--rename-section:effect --remove-section:effect -e|--edit:effect --fixed-value -t|--type= --bool --int --bool-or-int --path " +
			"--expiry-date -z|--null --name-only --includes --no-includes --show-origin --show-scope --default=:data --comment=:data",
		Files: []FileRule{
			{Kind: Written, Option: "-f", MinOperands: 2, Unless: "--get"}, {Kind: Written, Option: "-f", When: "--unset"},
			{Kind: Written, Option: "-f", When: "--unset-all"}, {Kind: Written, Option: "-f", When: "--remove-section"},
			{Kind: Written, Option: "-f", When: "--edit"},
			{Kind: Written, Path: gitSystemConfig, When: "--system", MinOperands: 2, Unless: "--get"},
		},
		Subcommands: []ProgramSpec{
			{Name: "get", Listing: AllOptions, Traits: ReadOnly, Equivalent: "* config --get", Options: "--all --regexp --value=:data --url= --show-names"},
			{Name: "list", Listing: AllOptions, Traits: ReadOnly, Equivalent: "* config --list"},
			{Name: "set", Listing: AllValueOptions, Traits: StoresSettings, Files: gitConfigFile, Options: "--all --append --value=:data"},
			{Name: "unset", Equivalent: "* config --unset", Files: gitConfigFile, Options: "--all --value=:data"},
			{Name: "rename-section", Files: gitConfigFile},
			{Name: "remove-section", Files: gitConfigFile},
			{Name: "edit", Files: gitConfigFile},
		}},
	{Name: "remote", Listing: AllOptions, Traits: ReadOnly, Operands: Data, Options: "-v|--verbose",
		LeafSubcommands: "add remove|rm rename show prune update set-url set-head set-branches",
		Subcommands:     []ProgramSpec{{Name: "get-url", Listing: AllOptions, Traits: ReadOnly, Options: "--push --all"}}},
	{Name: "reflog", Listing: AllOptions, Syntax: OptionalSubcommand, Traits: ReadOnly, Operands: Data, Options: gitLogOptions,
		LeafSubcommands: "write",
		Subcommands: []ProgramSpec{
			{Name: "show", Listing: AllOptions, Traits: ReadOnly},
			{Name: "list", Listing: AllOptions, Traits: ReadOnly},
			{Name: "exists", Listing: AllOptions, Traits: ReadOnly},
			{Name: "expire", Options: "-n|--dry-run:dry --expire=? --expire-unreachable=?"},
			{Name: "delete", Options: "-n|--dry-run:dry"},
			{Name: "drop"},
		}},
	{Name: "stash", Traits: ChangesRepository, Operands: Data, DefaultSubcommand: "push",
		Options:         "-m|--message=:data -u|--include-untracked -q|--quiet -k|--keep-index -a|--all -p|--patch",
		LeafSubcommands: "drop clear create store export import",
		Subcommands: []ProgramSpec{
			{Name: "push", Traits: ChangesRepository}, {Name: "save", Traits: ChangesRepository, Equivalent: "* stash push"},
			{Name: "pop", Traits: ChangesRepository},
			{Name: "apply", Traits: ChangesRepository}, {Name: "branch", Traits: ChangesRepository},
			{Name: "list", Listing: AllOptions, Traits: ReadOnly, Options: gitLogOptions},
			{Name: "show", Listing: AllOptions, Traits: ReadOnly, Options: gitDiffOptions + "--only-untracked"},
		}},
	{Name: "worktree", Operands: Data, LeafSubcommands: "prune lock unlock repair",
		Subcommands: []ProgramSpec{
			{Name: "list", Listing: AllOptions, Traits: ReadOnly, Options: "--porcelain -z -v|--verbose --expire="},
			{Name: "add", Files: []FileRule{{Kind: Written, Operand: 1}}, Listing: AllValueOptions,
				Options: "-b= -B= -f|--force -d|--detach --reason=:data"},
			{Name: "move", Listing: AllValueOptions, Operands: Moved, Options: "-f|--force"},
			{Name: "remove", Listing: AllValueOptions, Options: "-f|--force"},
		}},
	{Name: "submodule", Operands: Data, Options: "-q|--quiet",
		LeafSubcommands: "add init update sync summary set-branch set-url absorbgitdirs",
		Subcommands: []ProgramSpec{
			{Name: "status", Listing: AllOptions, Traits: ReadOnly, Options: "--cached --recursive"},
			{Name: "deinit", Listing: AllValueOptions, Options: "-f|--force --all"},
			{Name: "foreach", Listing: AllValueOptions, Wrapper: Wrapper{Source: TextWithArgs}, Options: "--recursive"},
		}},

	// Subcommands that contact a remote.
	{Name: "push", Listing: AllValueOptions, Syntax: RefspecOperands, Operands: Data, Shorthands: []Shorthand{{"+*", "-f"}, {":*", "-d"}},
		Options: "-f|--force --force-with-lease=? --force-if-includes -d|--delete --mirror:select --prune --all|--branches:select --tags --follow-tags " +
			"-n|--dry-run:dry -u|--set-upstream -o|--push-option=:data --repo= --receive-pack|--exec=:shell --no-verify -v|--verbose " +
			"-q|--quiet --recurse-submodules= --signed=? --atomic --porcelain --progress"},
	{Name: "send-pack", Syntax: RefspecOperands, Operands: Data, Shorthands: []Shorthand{{"+*", "-f"}},
		Options: "-f|--force --mirror -n|--dry-run:dry --receive-pack|--exec=:shell"},
	{Name: "http-push", Operands: Data, Options: "--dry-run:dry"},
	{Name: "fetch", Operands: Data, Options: gitFetchOptions + "-j|--jobs="},
	{Name: "pull", Traits: ChangesRepository, Operands: Data, Options: gitFetchOptions + gitMergeOptions + "-r|--rebase=? --ff-only --autostash"},
	{Name: "fetch-pack", Operands: Data, Options: "--upload-pack|--exec=:shell"},
	{Name: "ls-remote", Operands: Data, Options: "--upload-pack|--exec=:shell -t|--tags -h|-b|--heads|--branches -q|--quiet --sort="},
	{Name: "clone", Listing: AllValueOptions, Operands: Data,
		Files: []FileRule{{Kind: Fetched, Operand: 1}, {Kind: WrittenInto, Operand: 2, Path: "."}},
		Options: "-b|--branch= -o|--origin= --depth= -c|--config=:setting -u|--upload-pack=:shell --reference= --reference-if-able= " +
			"--shallow-since= --shallow-exclude= --separate-git-dir=:write --filter= --template=:taint -j|--jobs= --server-option= " +
			"--bundle-uri= --ref-format= --revision= --recurse-submodules|--recursive=? -n|--no-checkout -q|--quiet --bare --mirror"},

	// Subcommands that change the index, the working tree or history.
	{Name: "init|init-db", Listing: AllValueOptions, Operands: Data, Files: []FileRule{{Kind: Written, Operand: 1}},
		Options: "-b|--initial-branch= --template=:taint --separate-git-dir=:write --object-format= --ref-format= -q|--quiet --bare"},
	{Name: "add|stage", Listing: AllValueOptions, Traits: ChangesRepository, Operands: Revisions,
		Options: gitPatchOptions + "-A|--all -f|--force -u|--update -p|--patch -N|--intent-to-add -n|--dry-run:dry --chmod= --pathspec-from-file=:load"},
	{Name: "commit", Listing: AllValueOptions, Traits: ChangesRepository, Operands: Data,
		Options: gitPatchOptions + "-m|--message=:data -F|--file=:read -a|--all -n|--no-verify --amend " +
			"-C|--reuse-message= -c|--reedit-message= --author=:data " +
			"--date=:data --fixup= --squash= --trailer=:data -t|--template=:read -S|--gpg-sign=? -u|--untracked-files=? -s|--signoff " +
			"--no-gpg-sign --allow-empty -e|--edit --no-edit --cleanup= --pathspec-from-file=:load -q|--quiet --dry-run:dry"},
	{Name: "commit-tree", Operands: Data, Options: "-m=:data -F=:read -p="},
	{Name: "reset", Listing: AllValueOptions, Traits: ChangesRepository, Operands: Data,
		Options: gitPatchOptions + "--hard --merge --keep --soft --mixed -p|--patch --pathspec-from-file=:load"},
	{Name: "clean", Listing: AllValueOptions, Traits: ChangesRepository, Operands: Data, Options: "-f|--force -n|--dry-run:dry -e|--exclude= -i|--interactive -d -x -X"},
	{Name: "checkout", Listing: AllValueOptions, Traits: ChangesRepository, Operands: Data,
		Options: gitPatchOptions + "-f|--force -b= -B= --orphan= --conflict= " +
			"-p|--patch -2|--ours -3|--theirs -t|--track=? -d|--detach --pathspec-from-file="},
	{Name: "switch", Listing: AllValueOptions, Traits: ChangesRepository, Operands: Data,
		Options: "-f|--force|--discard-changes -c|--create= -C|--force-create= --orphan= --conflict= -d|--detach -t|--track=?"},
	{Name: "restore", Listing: AllValueOptions, Traits: ChangesRepository, Operands: Data,
		Options: gitPatchOptions + "-S|--staged -W|--worktree -s|--source= -p|--patch --conflict= --pathspec-from-file="},
	{Name: "checkout-index", Operands: Data, Options: "-f|--force -a|--all -u|--index --prefix=:write"},
	{Name: "read-tree", Operands: Data, Options: "-m -u --reset -n|--dry-run:dry --prefix= --index-output=:write"},
	{Name: "update-index", Operands: Data},
	{Name: "update-ref", Operands: Data, Options: "-d -m=:data"},
	{Name: "rm", Listing: AllValueOptions, Operands: Deleted, Files: []FileRule{{Kind: Data, When: "--cached"}},
		Options: "-r -f|--force --cached -n|--dry-run:dry -q|--quiet --pathspec-from-file=:load"},
	{Name: "mv", Listing: AllValueOptions, Operands: Moved, Options: "-f|--force -n|--dry-run:dry"},
	{Name: "merge", Traits: ChangesRepository, Operands: Data, Options: gitMergeOptions + "-m|--message=:data -F|--file=:read -e|--edit --squash --no-ff --ff-only"},
	{Name: "merge-file", Listing: AllValueOptions, Operands: Read, Files: []FileRule{{Kind: Written, Operand: 1, Unless: "-p"}},
		Options: "-p|--stdout -L=:data --marker-size= --diff-algorithm="},
	{Name: "rebase", Traits: ChangesRepository, Operands: Data, Options: gitMergeOptions + "-x|--exec=:shell -i|--interactive --onto= --skip"},
	{Name: "cherry-pick", Traits: ChangesRepository, Operands: Data, Options: gitSequencerOptions},
	{Name: "revert", Traits: ChangesRepository, Operands: Data, Options: gitSequencerOptions},
	{Name: "apply", Listing: AllValueOptions, Language: embedded.Patch, Operands: Loaded,
		Options: "--check:dry --stat:dry --numstat:dry --summary:dry --apply:cancel -R|--reverse -3|--3way --index --cached -p= -C= " +
			"--directory=:write --exclude= --include= --whitespace= --build-fake-ancestor=:write --unsafe-paths"},
	{Name: "am", Language: embedded.Patch, Traits: ChangesRepository, Operands: Loaded, Options: "-3|--3way -s|--signoff --directory=:write --abort --continue --skip"},
	{Name: "notes", Operands: Data, Options: "-m|--message=:data -F|--file=:read --ref= -f|--force",
		LeafSubcommands: "list add copy append edit show merge remove prune get-ref"},
	{Name: "replace", Operands: Data},
	{Name: "rerere", Operands: Data},
	{Name: "sparse-checkout", Operands: Data, LeafSubcommands: "init list set add reapply disable check-rules clean"},
	{Name: "filter-branch", Operands: Data,
		Options: "--setup=:shell --env-filter=:shell --tree-filter=:shell --index-filter=:shell --parent-filter=:shell --msg-filter=:shell " +
			"--commit-filter=:shell --tag-name-filter=:shell -f|--force"},
	{Name: "filter-repo", Operands: Data, Options: "--dry-run:dry --analyze:dry"},
	{Name: "gc", Operands: Data, Options: "--prune=? --aggressive --auto"},
	{Name: "prune", Operands: Data, Options: "--expire= -n|--dry-run:dry"},
	{Name: "prune-packed", Operands: Data},
	{Name: "repack", Operands: Data},
	{Name: "pack-refs", Operands: Data},
	{Name: "maintenance", Operands: Data, LeafSubcommands: "run start stop register unregister"},

	// Subcommands that write other files or run other commands.
	{Name: "archive", Operands: Revisions, Options: "-o|--output=:write --format= --prefix= --remote= --exec=:shell --add-file=:read"},
	{Name: "format-patch", Operands: Data, Options: "-o|--output-directory=:write --output=:write --stdout --subject-prefix=:data"},
	{Name: "bundle", Operands: Data, LeafSubcommands: "verify list-heads unbundle",
		Subcommands: []ProgramSpec{{Name: "create", Files: []FileRule{{Kind: Written, Operand: 1}}}}},
	{Name: "difftool", Operands: Revisions, Options: "-x|--extcmd=:shell -t|--tool= -y|--no-prompt -d|--dir-diff"},
	{Name: "mergetool", Operands: Data, Options: "-t|--tool= -y|--no-prompt"},
	{Name: "bisect", Operands: Data, LeafSubcommands: "start bad new good old terms skip next reset visualize|view replay log",
		Subcommands: []ProgramSpec{{Name: "run", Listing: AllValueOptions, Wrapper: Wrapper{Source: Argv}}}},
	{Name: "for-each-repo", Listing: AllValueOptions, Wrapper: Wrapper{Source: Argv, Flags: ReinvokesProgram}, Options: "--config= --keep-going"},
	{Name: "credential", Operands: Data, LeafSubcommands: "fill approve reject capability"},
	{Name: "credential-store", Operands: Data, Options: "--file="},
	{Name: "credential-cache", Operands: Data},
	{Name: "credential-osxkeychain", Operands: Data},
	{Name: "credential-manager", Operands: Data},

	// Extensions.
	{Name: "subtree", Operands: Data, Options: "-P|--prefix= -m|--message=:data --squash", LeafSubcommands: "add merge split pull push"},
	{Name: "svn", Operands: Data, LeafSubcommands: "init clone fetch rebase log info",
		Subcommands: []ProgramSpec{{Name: "dcommit", Options: "-n|--dry-run:dry"}}},
	{Name: "p4", Operands: Data, LeafSubcommands: "clone sync rebase", Subcommands: []ProgramSpec{{Name: "submit", Options: "-n|--dry-run:dry"}}},
	{Name: "lfs", Operands: Data,
		LeafSubcommands: "install uninstall track untrack fetch pull checkout status ls-files env version lock unlock locks fsck",
		Subcommands: []ProgramSpec{
			{Name: "push", Options: "-d|--dry-run:dry -a|--all"},
			{Name: "prune", Options: "-d|--dry-run:dry -f|--force"},
			{Name: "migrate", LeafSubcommands: "info import export"},
		}},
}

const gitSystemConfig = "/etc/gitconfig"

var gitConfigFile = []FileRule{{Kind: Written, Option: "-f"}, {Kind: Written, Path: gitSystemConfig, When: "--system"}}
