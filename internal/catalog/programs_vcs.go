package catalog

var vcsPrograms = []ProgramSpec{
	{Name: "hg|chg", Syntax: AbbreviatedSubcommands, Operands: Data,
		Options: "-R|--repository=:skip --cwd=:skip:dir --config=:taint -y|--noninteractive:skip -q|--quiet:skip -v|--verbose:skip " +
			"-m|--message=:data -r|--rev=",
		LeafSubcommands: "add addremove amend backout bisect bookmarks|bookmark branch branches clone commit|ci config|showconfig files " +
			"forget graft heads help histedit identify|id import|patch incoming|in init log|history merge outgoing|out parents paths phase " +
			"pull rebase resolve root status|st summary|sum tag tags tip unshelve version rollback",
		Subcommands: []ProgramSpec{
			{Name: "push", Options: "-f|--force -e|--ssh=:shell --remotecmd=:shell -B|--bookmark= -b|--branch="},
			{Name: "purge|clean", Options: "-p|--print:dry --all"},
			{Name: "revert", Options: "-a|--all -C|--no-backup -n|--dry-run:dry"},
			{Name: "update|up|checkout|co", Options: "-C|--clean -c|--check"},
			{Name: "strip", Options: "-f|--force -k|--keep --no-backup"},
			{Name: "shelve", Options: "-d|--delete --cleanup -l|--list -n|--name="},
			{Name: "remove|rm", Operands: Deleted, Options: "-f|--force -n|--dry-run:dry"},
			{Name: "rename|move|mv", Operands: Moved, Options: "-f|--force -n|--dry-run:dry"},
			{Name: "copy|cp", Operands: Copied},
			{Name: "cat", Operands: Read, Options: "-o|--output=:write"},
			{Name: "diff", Operands: Revisions},
			{Name: "annotate|blame", Operands: Read},
		},
		Dangers: []Form{
			{Danger: "git-push", Match: "push"},
			{Danger: "git-push-force", Match: "push --force"},
			{Danger: "git-clean", Match: "purge"},
			{Danger: "git-discard", Match: "revert; update --clean"},
			{Danger: "secret-output", Match: "config", When: secretKeyOperand},
			{Danger: "git-branch-delete", Match: "strip|rollback"},
			{Danger: "git-stash-drop", Match: "shelve --delete|--cleanup"},
		}},
	{Name: "svn", Operands: Data,
		Options: "-m|--message=:data -F|--file=:read -r|--revision= -c|--change= --username= --password=:data --depth= -q|--quiet " +
			"--non-interactive:skip --force --editor-cmd=:shell --diff-cmd=:shell --config-option=:taint",
		LeafSubcommands: "add changelist|cl checkout|co commit|ci copy|cp export help|h import info list|ls lock log merge mergeinfo mkdir " +
			"move|mv|rename|ren patch propdel|pdel|pd propedit|pedit|pe propget|pget|pg proplist|plist|pl propset|pset|ps relocate resolve " +
			"resolved status|stat|st switch|sw unlock update|up upgrade",
		Subcommands: []ProgramSpec{
			{Name: "delete|del|remove|rm", Operands: Deleted, Files: []FileRule{{Kind: Data, When: "--keep-local"}}, Options: "--keep-local"},
			{Name: "revert", Options: "-R|--recursive"},
			{Name: "cleanup", Options: "--remove-unversioned --remove-ignored"},
			{Name: "auth", Options: "--show-passwords --remove"},
			{Name: "cat", Operands: Read},
			{Name: "diff|di", Operands: Revisions},
			{Name: "blame|praise|annotate|ann", Operands: Read},
		},
		Dangers: []Form{
			{Danger: "git-push", Match: "commit|import"},
			{Danger: "git-push-delete", Match: "delete", When: Condition{AnyOperand, `://|^\^/`}},
			{Danger: "git-discard", Match: "revert; delete --force"},
			{Danger: "git-clean", Match: "cleanup --remove-unversioned|--remove-ignored"},
			{Danger: "secret-output", Match: "auth --show-passwords"},
		}},
	// Jujutsu can undo every local command, until its operation log is abandoned.
	{Name: "jj", Operands: Data,
		Options: "-R|--repository=:skip --no-pager:skip --color=:skip --config=:taint --at-operation|--at-op= -m|--message=:data -T|--template=:data",
		LeafSubcommands: "abandon absorb commit|ci describe|desc diff duplicate edit evolog file fix help log new next prev rebase resolve " +
			"restore revert root show split squash|amend status|st undo redo version workspace tag",
		Subcommands: []ProgramSpec{
			{Name: "config", LeafSubcommands: "edit|e get|g list|l path|p unset|u",
				Subcommands: []ProgramSpec{{Name: "set|s", Traits: StoresSettings, Options: "--user --repo --workspace"}}},
			{Name: "bookmark|b", LeafSubcommands: "create|c delete|d forget|f list|l move|m rename|r set|s track|t untrack"},
			{Name: "operation|op", LeafSubcommands: "abandon diff log restore revert show"},
			{Name: "git", LeafSubcommands: "clone export fetch import init remote root",
				Subcommands: []ProgramSpec{{Name: "push", Options: "--dry-run:dry --deleted -b|--bookmark= --remote= -c|--change="}}},
			{Name: "util", LeafSubcommands: "completion",
				Subcommands: []ProgramSpec{{Name: "gc", Options: "--expire="}, {Name: "exec", Wrapper: Wrapper{Source: Argv}}}},
		},
		Dangers: []Form{
			{Danger: "git-push", Match: "git push"},
			{Danger: "git-push-delete", Match: "git push --deleted"},
			{Danger: "git-expire", Match: "operation abandon; util gc --expire=now"},
		}},
	{Name: "p4", Operands: Data, Syntax: LocalOptions, Options: "-c=:skip -p=:skip -u=:skip -P=:data -d=:skip:dir",
		LeafSubcommands: "add changes delete describe diff edit files info opened sync",
		Subcommands: []ProgramSpec{
			{Name: "submit", Options: "-d=:data"},
			{Name: "revert", Options: "-n:dry -a -k"},
			{Name: "clean", Options: "-n:dry"},
			{Name: "obliterate", Options: "-y"},
		},
		Dangers: []Form{
			{Danger: "git-push", Match: "submit"},
			{Danger: "git-discard", Match: "revert", Unless: "revert -a|-k"},
			{Danger: "git-clean", Match: "clean"},
			{Danger: "git-rewrite", Match: "obliterate -y"},
		}},
	{Name: "fossil", Operands: Data, Options: "-m|--comment=:data -R|--repository=",
		LeafSubcommands: "add commit|ci diff pull push rm|delete|forget revert status sync timeline update",
		Subcommands:     []ProgramSpec{{Name: "clean", Options: "-n|--dry-run:dry"}},
		Dangers: []Form{
			{Danger: "git-push", Match: "push|sync"}, {Danger: "git-discard", Match: "revert"}, {Danger: "git-clean", Match: "clean"},
		}},
	{Name: "gt", Packages: "withgraphite/graphite-cli", Operands: Data, Options: "-m|--message=:data",
		LeafSubcommands: "checkout|co create|c log|l modify|m restack|r sync",
		Subcommands: []ProgramSpec{
			{Name: "submit|s|ss", Options: "--dry-run:dry -f|--force"},
			{Name: "merge", Options: "--dry-run:dry"},
			{Name: "delete|dl", Options: "-f|--force"},
		},
		Dangers: []Form{
			{Danger: "git-push", Match: "submit"}, {Danger: "gh-merge", Match: "merge"}, {Danger: "git-branch-delete", Match: "delete -f"},
		}},
	{Name: "dvc", Operands: Data, Options: "--cd=:skip:dir -r|--remote= -q|--quiet:skip -v|--verbose:skip",
		LeafSubcommands: "add checkout commit dag destroy diff fetch init pull push remote remove|rm repro status",
		Subcommands:     []ProgramSpec{{Name: "gc", Options: "--dry:dry -c|--cloud"}},
		Dangers: []Form{
			{Danger: "git-push", Match: "push"}, {Danger: "git-expire", Match: "gc|destroy"}, {Danger: "git-push-delete", Match: "gc --cloud"},
		}},
	{Name: "bfg|bfg-repo-cleaner", Operands: Data, Dangers: []Form{{Danger: "git-rewrite"}}},
}
