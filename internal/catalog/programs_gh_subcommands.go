package catalog

const ghJSONOptions = "--json= -q|--jq=:data -t|--template=:data "

// ghSubcommands follows "gh help reference". The read-only subcommands omit --web, which starts a browser, so that the
// baseline does not allow it.
var ghSubcommands = []ProgramSpec{
	{Name: "agent-task|agent-tasks|agent|agents", Subcommands: []ProgramSpec{
		{Name: "create", Listing: AllValueOptions, Options: "-b|--base= -a|--custom-agent= --follow -F|--from-file=:read"},
		{Name: "list", Listing: AllOptions, Traits: ReadOnly, Options: ghJSONOptions + "-L|--limit="},
		{Name: "view", Listing: AllOptions, Traits: ReadOnly, Options: ghJSONOptions + "--follow --log"},
	}},
	{Name: "alias", Subcommands: []ProgramSpec{
		{Name: "delete", Listing: AllValueOptions, Options: "--all"},
		{Name: "import", Listing: AllValueOptions, Options: "--clobber"},
		{Name: "list|ls", Listing: AllOptions, Traits: ReadOnly},
		{Name: "set", Listing: AllValueOptions, Traits: StoresSettings | StoresAlias, Options: "--clobber -s|--shell"},
	}},
	{Name: "api", Listing: AllOptions, Traits: ReadOnly, Output: downloadOutput,
		Options: "--allow-escape-sequences --cache= -F|--field=:upload -H|--header= --hostname=:effect -i|--include " +
			"--input=:read -q|--jq=:data -X|--method= --paginate -p|--preview= -f|--raw-field=:data --silent --slurp " +
			"-t|--template=:data --verbose"},
	{Name: "attestation|at", Subcommands: []ProgramSpec{
		{Name: "download", Listing: AllValueOptions, Options: "-d|--digest-alg= --hostname= -L|--limit= -o|--owner= --predicate-type="},
		{Name: "trusted-root", Listing: AllValueOptions, Options: "--hostname= --tuf-root= --tuf-url= --verify-only"},
		{Name: "verify", Listing: AllValueOptions,
			Options: "-b|--bundle= --bundle-from-oci --cert-identity= -i|--cert-identity-regex= --cert-oidc-issuer= " +
				"--custom-trusted-root= --deny-self-hosted-runners -d|--digest-alg= --format= --hostname= -q|--jq=:data -L|--limit= " +
				"--no-public-good -o|--owner= --predicate-type= --signer-digest= --signer-repo= --signer-workflow= --source-digest= " +
				"--source-ref= -t|--template=:data"},
	}},
	{Name: "auth", Subcommands: []ProgramSpec{
		{Name: "login", Listing: AllValueOptions,
			Options: "-c|--clipboard -p|--git-protocol= -h|--hostname= --insecure-storage -s|--scopes= --skip-ssh-key -w|--web " +
				"--with-token"},
		{Name: "logout", Listing: AllValueOptions, Options: "-h|--hostname= -u|--user="},
		{Name: "refresh", Listing: AllValueOptions,
			Options: "-c|--clipboard -h|--hostname= --insecure-storage -r|--remove-scopes= --reset-scopes -s|--scopes="},
		{Name: "setup-git", Listing: AllValueOptions, Options: "-f|--force= -h|--hostname="},
		{Name: "status", Listing: AllOptions, Traits: ReadOnly,
			Options: "-a|--active -h|--hostname= --jq=:data --json= -t|--show-token --template=:data"},
		{Name: "switch", Listing: AllValueOptions, Options: "-h|--hostname= -u|--user="},
		{Name: "token", Listing: AllValueOptions, Output: singleWordOutput, Options: "-h|--hostname= -u|--user="},
	}},
	{Name: "browse", Listing: AllValueOptions,
		Options: "-a|--actions --blame -b|--branch= -c|--commit=? -n|--no-browser -p|--projects -r|--releases -s|--settings " +
			"-w|--wiki"},
	{Name: "cache", Subcommands: []ProgramSpec{
		{Name: "delete", Listing: AllValueOptions, Options: "-a|--all -r|--ref= --succeed-on-no-caches="},
		{Name: "list|ls", Listing: AllOptions, Traits: ReadOnly,
			Options: ghJSONOptions + "-k|--key= -L|--limit= -O|--order= -r|--ref= -S|--sort="},
	}},
	{Name: "co", Equivalent: "gh pr checkout"},
	{Name: "codespace|cs", Subcommands: []ProgramSpec{
		{Name: "code", Listing: AllValueOptions, Options: "-c|--codespace= --insiders --repo-owner= -w|--web"},
		{Name: "cp", Listing: AllValueOptions, Traits: CopiesRemotely, Operands: Copied,
			Options: "-c|--codespace= -e|--expand -p|--profile= -r|--recursive --repo-owner="},
		{Name: "create", Listing: AllValueOptions,
			Options: "-b|--branch= --default-permissions --devcontainer-path= -d|--display-name= --idle-timeout= -l|--location= " +
				"-m|--machine= --retention-period= -s|--status -w|--web"},
		{Name: "delete", Listing: AllValueOptions, Options: "--all -c|--codespace= --days= -f|--force -o|--org= --repo-owner= -u|--user="},
		{Name: "edit", Listing: AllValueOptions, Options: "-c|--codespace= -d|--display-name= -m|--machine= --repo-owner="},
		{Name: "jupyter", Listing: AllValueOptions, Options: "-c|--codespace= --repo-owner="},
		{Name: "list|ls", Listing: AllOptions, Traits: ReadOnly, Options: ghJSONOptions + "-L|--limit= -o|--org= -u|--user="},
		{Name: "logs", Listing: AllValueOptions, Options: "-c|--codespace= -f|--follow --repo-owner="},
		{Name: "ports", Options: ghJSONOptions + "-c|--codespace= --repo-owner=", Subcommands: []ProgramSpec{
			{Name: "forward", Listing: AllValueOptions, Options: "--all-interfaces"},
			{Name: "visibility"},
		}},
		{Name: "rebuild", Listing: AllValueOptions, Options: "-c|--codespace= --full --repo-owner="},
		{Name: "ssh", Listing: AllValueOptions, Wrapper: Wrapper{Source: JoinedText, Flags: RunsRemotely},
			Options: "-c|--codespace= --config -d|--debug --debug-file=:write --profile= --repo-owner= --server-port="},
		{Name: "stop", Listing: AllValueOptions, Options: "-c|--codespace= -o|--org= --repo-owner= -u|--user="},
		{Name: "view", Listing: AllOptions, Traits: ReadOnly, Options: ghJSONOptions + "-c|--codespace= --repo-owner="},
	}},
	{Name: "completion", Listing: AllValueOptions, Output: []OutputRule{{Kind: ShellSetup}}, Options: "-s|--shell="},
	{Name: "config", Subcommands: []ProgramSpec{
		{Name: "clear-cache"},
		{Name: "get", Listing: AllOptions, Traits: ReadOnly, Options: "-h|--host="},
		{Name: "list|ls", Listing: AllOptions, Traits: ReadOnly, Options: "-h|--host="},
		{Name: "set", Listing: AllValueOptions, Traits: StoresSettings, Options: "-h|--host="},
	}},
	{Name: "copilot", Listing: AllValueOptions, Options: "--remove"},
	{Name: "discussion", Subcommands: []ProgramSpec{
		{Name: "comment", Listing: AllValueOptions, Options: "-b|--body=:data -F|--body-file=:read --delete --edit --yes"},
		{Name: "create", Listing: AllValueOptions,
			Options: "-b|--body=:data -F|--body-file=:read -c|--category= -l|--label=:data -t|--title=:data"},
		{Name: "edit", Listing: AllValueOptions,
			Options: "--add-label= -b|--body=:data -F|--body-file=:read -c|--category= --remove-label= -t|--title=:data"},
		{Name: "list|ls", Listing: AllOptions, Traits: ReadOnly,
			Options: ghJSONOptions + "--after= --answered -A|--author= -c|--category= -l|--label=:data -L|--limit= --order= " +
				"-S|--search=:data --sort= -s|--state="},
		{Name: "view", Listing: AllOptions, Traits: ReadOnly, Options: ghJSONOptions + "--after= -c|--comments -L|--limit= --order="},
	}},
	{Name: "extension|extensions|ext", Subcommands: []ProgramSpec{
		{Name: "browse", Listing: AllValueOptions, Options: "--debug -s|--single-column"},
		{Name: "create", Listing: AllValueOptions, Options: "--precompiled="},
		{Name: "exec"},
		{Name: "install", Listing: AllValueOptions, Options: "--force --pin="},
		{Name: "list|ls", Listing: AllOptions, Traits: ReadOnly},
		{Name: "remove|uninstall"},
		{Name: "search", Listing: AllValueOptions, Options: ghJSONOptions + "--license= -L|--limit= --order= --owner= --sort= -w|--web"},
		{Name: "upgrade", Listing: AllValueOptions, Options: "--all --dry-run:dry --force"},
	}},
	{Name: "gist", Subcommands: []ProgramSpec{
		{Name: "clone", Files: []FileRule{{Kind: WrittenInto, Operand: 2, Path: "."}}},
		{Name: "create|new", Listing: AllValueOptions, Operands: Read, Options: "-d|--desc=:data -f|--filename= -p|--public -w|--web"},
		{Name: "delete", Listing: AllValueOptions, Options: "--yes"},
		{Name: "edit", Listing: AllValueOptions, Operands: Read, Options: "-a|--add=:read -d|--desc=:data -f|--filename= -r|--remove="},
		{Name: "list|ls", Listing: AllOptions, Traits: ReadOnly, Options: "--filter= --include-content -L|--limit= --public --secret"},
		{Name: "rename"},
		{Name: "view", Listing: AllOptions, Traits: ReadOnly, Output: downloadOutput,
			Options: "--allow-escape-sequences -f|--filename= --files -r|--raw"},
	}},
	{Name: "gpg-key", Subcommands: []ProgramSpec{
		{Name: "add", Listing: AllValueOptions, Operands: Read, Options: "-t|--title=:data"},
		{Name: "delete", Listing: AllValueOptions, Options: "-y|--yes"},
		{Name: "list|ls", Listing: AllOptions, Traits: ReadOnly},
	}},
	{Name: "issue", Subcommands: []ProgramSpec{
		{Name: "close", Listing: AllValueOptions, Options: "-c|--comment=:data --duplicate-of= -r|--reason="},
		{Name: "comment", Listing: AllValueOptions,
			Options: "--attach=:read -b|--body=:data -F|--body-file=:read --create-if-none --delete-last --edit-last -e|--editor " +
				"-w|--web --yes"},
		{Name: "create|new", Listing: AllValueOptions,
			Options: "-a|--assignee= --attach=:read --blocked-by= --blocking= -b|--body=:data -F|--body-file=:read -e|--editor " +
				"-l|--label=:data -m|--milestone= --parent= -p|--project= --recover=:read -T|--template=:data -t|--title=:data " +
				"--type= -w|--web"},
		{Name: "delete", Listing: AllValueOptions, Options: "--yes"},
		{Name: "develop", Listing: AllValueOptions, Options: "-b|--base= --branch-repo= -c|--checkout -l|--list -n|--name= --worktree="},
		{Name: "edit", Listing: AllValueOptions,
			Options: "--add-assignee= --add-blocked-by= --add-blocking= --add-label= --add-project= --add-sub-issue= " +
				"--attach=:read -b|--body=:data -F|--body-file=:read -m|--milestone= --parent= --remove-assignee= " +
				"--remove-blocked-by= --remove-blocking= --remove-label= --remove-milestone --remove-parent --remove-project= " +
				"--remove-sub-issue= --remove-type -t|--title=:data --type="},
		{Name: "list|ls", Listing: AllOptions, Traits: ReadOnly,
			Options: ghJSONOptions + "--app= -a|--assignee= -A|--author= -l|--label=:data -L|--limit= --mention= -m|--milestone= " +
				"-S|--search=:data -s|--state= --type="},
		{Name: "lock", Listing: AllValueOptions, Options: "-r|--reason="},
		{Name: "pin"},
		{Name: "reopen", Listing: AllValueOptions, Options: "-c|--comment=:data"},
		{Name: "status", Listing: AllOptions, Traits: ReadOnly, Options: ghJSONOptions},
		{Name: "transfer"},
		{Name: "unlock"},
		{Name: "unpin"},
		{Name: "view", Listing: AllOptions, Traits: ReadOnly, Options: ghJSONOptions + "-c|--comments"},
	}},
	{Name: "label", Subcommands: []ProgramSpec{
		{Name: "clone", Listing: AllValueOptions, Options: "-f|--force"},
		{Name: "create", Listing: AllValueOptions, Options: "-c|--color= -d|--description=:data -f|--force"},
		{Name: "delete", Listing: AllValueOptions, Options: "--yes"},
		{Name: "edit", Listing: AllValueOptions, Options: "-c|--color= -d|--description=:data -n|--name="},
		{Name: "list|ls", Listing: AllOptions, Traits: ReadOnly, Options: ghJSONOptions + "-L|--limit= --order= -S|--search=:data --sort="},
	}},
	{Name: "licenses"},
	{Name: "org", Subcommands: []ProgramSpec{
		{Name: "list|ls", Listing: AllOptions, Traits: ReadOnly, Options: "-L|--limit="},
	}},
	{Name: "pr", Options: "--help", Subcommands: []ProgramSpec{
		{Name: "checkout|co", Listing: AllValueOptions, Options: "-b|--branch= --detach -f|--force --recurse-submodules --worktree="},
		{Name: "checks", Listing: AllOptions, Traits: ReadOnly, Options: ghJSONOptions + "--fail-fast -i|--interval= --required --watch"},
		{Name: "close", Listing: AllValueOptions, Options: "-c|--comment=:data -d|--delete-branch"},
		{Name: "comment", Listing: AllValueOptions,
			Options: "--attach=:read -b|--body=:data -F|--body-file=:read --create-if-none --delete-last --edit-last -e|--editor " +
				"-w|--web --yes"},
		{Name: "create|new", Listing: AllValueOptions,
			Options: "-a|--assignee= --attach=:read -B|--base= -b|--body=:data -F|--body-file=:read -d|--draft --dry-run " +
				"-e|--editor -f|--fill --fill-first --fill-verbose -H|--head= -l|--label=:data -m|--milestone= --no-maintainer-edit " +
				"-p|--project= --recover=:read -r|--reviewer= -T|--template=:data -t|--title=:data -w|--web"},
		{Name: "diff", Listing: AllOptions, Traits: ReadOnly,
			Options: "--allow-escape-sequences --color= -e|--exclude= --name-only --patch"},
		{Name: "edit", Listing: AllValueOptions,
			Options: "--add-assignee= --add-label= --add-project= --add-reviewer= --attach=:read -B|--base= -b|--body=:data " +
				"-F|--body-file=:read -m|--milestone= --remove-assignee= --remove-label= --remove-milestone --remove-project= " +
				"--remove-reviewer= -t|--title=:data"},
		{Name: "list|ls", Listing: AllOptions, Traits: ReadOnly,
			Options: ghJSONOptions + "--app= -a|--assignee= -A|--author= -B|--base= -d|--draft -H|--head= -l|--label=:data " +
				"-L|--limit= -S|--search=:data -s|--state="},
		{Name: "lock", Listing: AllValueOptions, Options: "-r|--reason="},
		{Name: "merge", Listing: AllValueOptions,
			Options: "--admin -A|--author-email= --auto -b|--body=:data -F|--body-file=:read -d|--delete-branch " +
				"--disable-auto:dry --match-head-commit= -m|--merge -r|--rebase -s|--squash -t|--subject=:data"},
		{Name: "ready", Listing: AllValueOptions, Options: "--undo"},
		{Name: "reopen", Listing: AllValueOptions, Options: "-c|--comment=:data"},
		{Name: "revert", Listing: AllValueOptions, Options: "-b|--body=:data -F|--body-file=:read -d|--draft -t|--title=:data"},
		{Name: "review", Listing: AllValueOptions,
			Options: "-a|--approve -b|--body=:data -F|--body-file=:read -c|--comment -r|--request-changes"},
		{Name: "status", Listing: AllOptions, Traits: ReadOnly, Options: ghJSONOptions + "-c|--conflict-status"},
		{Name: "unlock"},
		{Name: "update-branch", Listing: AllValueOptions, Options: "--rebase"},
		{Name: "view", Listing: AllOptions, Traits: ReadOnly, Options: ghJSONOptions + "-c|--comments"},
	}},
	{Name: "preview", Subcommands: []ProgramSpec{
		{Name: "prompter"},
	}},
	{Name: "project", Subcommands: []ProgramSpec{
		{Name: "close", Listing: AllValueOptions, Options: "--format= -q|--jq=:data --owner= -t|--template=:data --undo"},
		{Name: "copy", Listing: AllValueOptions,
			Options: "--drafts --format= -q|--jq=:data --source-owner= --target-owner= -t|--template=:data --title=:data"},
		{Name: "create", Listing: AllValueOptions, Options: "--format= -q|--jq=:data --owner= -t|--template=:data --title=:data"},
		{Name: "delete", Listing: AllValueOptions, Options: "--format= -q|--jq=:data --owner= -t|--template=:data"},
		{Name: "edit", Listing: AllValueOptions,
			Options: "-d|--description=:data --format= -q|--jq=:data --owner= --readme=:data -t|--template=:data --title=:data " +
				"--visibility="},
		{Name: "field-create", Listing: AllValueOptions,
			Options: "--data-type= --format= -q|--jq=:data --name= --owner= --single-select-options= -t|--template=:data"},
		{Name: "field-delete", Listing: AllValueOptions, Options: "--format= --id= -q|--jq=:data -t|--template=:data"},
		{Name: "field-list", Listing: AllOptions, Traits: ReadOnly,
			Options: "--format= -q|--jq=:data -L|--limit= --owner= -t|--template=:data"},
		{Name: "item-add", Listing: AllValueOptions, Options: "--format= -q|--jq=:data --owner= -t|--template=:data --url="},
		{Name: "item-archive", Listing: AllValueOptions, Options: "--format= --id= -q|--jq=:data --owner= -t|--template=:data --undo"},
		{Name: "item-create", Listing: AllValueOptions,
			Options: "--body=:data --format= -q|--jq=:data --owner= -t|--template=:data --title=:data"},
		{Name: "item-delete", Listing: AllValueOptions, Options: "--format= --id= -q|--jq=:data --owner= -t|--template=:data"},
		{Name: "item-edit", Listing: AllValueOptions,
			Options: "--body=:data --clear --date= --field= --field-id= --format= --id= --iteration-id= -q|--jq=:data --number= " +
				"--owner= --project-id= --single-select-option-id= -t|--template=:data --text=:data --title=:data --url= --value="},
		{Name: "item-list", Listing: AllOptions, Traits: ReadOnly,
			Options: "--field= --field-id= --format= -q|--jq=:data -L|--limit= --owner= --query=:data -t|--template=:data"},
		{Name: "link", Listing: AllValueOptions, Options: "--owner= -T|--team="},
		{Name: "list|ls", Listing: AllOptions, Traits: ReadOnly,
			Options: "--closed --format= -q|--jq=:data -L|--limit= --owner= -t|--template=:data"},
		{Name: "mark-template", Listing: AllValueOptions, Options: "--format= -q|--jq=:data --owner= -t|--template=:data --undo"},
		{Name: "unlink", Listing: AllValueOptions, Options: "--owner= -T|--team="},
		{Name: "view", Listing: AllOptions, Traits: ReadOnly, Options: "--format= -q|--jq=:data --owner= -t|--template=:data"},
	}},
	{Name: "release", Subcommands: []ProgramSpec{
		{Name: "create|new", Listing: AllValueOptions, Operands: Read, Files: []FileRule{{Kind: Data, Operand: 1}},
			Options: "--discussion-category= -d|--draft --fail-on-no-commits --generate-notes --latest -n|--notes=:data " +
				"-F|--notes-file=:read --notes-from-tag --notes-start-tag= -p|--prerelease --target= -t|--title=:data --verify-tag"},
		{Name: "delete", Listing: AllValueOptions, Options: "--cleanup-tag -y|--yes"},
		{Name: "delete-asset", Listing: AllValueOptions, Options: "-y|--yes"},
		{Name: "download", Listing: AllValueOptions, Output: downloadOutput,
			Options: "--allow-escape-sequences -A|--archive= --clobber -D|--dir=:write -O|--output=:write -p|--pattern= " +
				"--skip-existing"},
		{Name: "edit", Listing: AllValueOptions,
			Options: "--discussion-category= --draft --latest -n|--notes=:data -F|--notes-file=:read --prerelease --tag= " +
				"--target= -t|--title=:data --verify-tag"},
		{Name: "list|ls", Listing: AllOptions, Traits: ReadOnly,
			Options: ghJSONOptions + "--exclude-drafts --exclude-pre-releases -L|--limit= -O|--order="},
		{Name: "upload", Listing: AllValueOptions, Operands: Read, Files: []FileRule{{Kind: Data, Operand: 1}}, Options: "--clobber"},
		{Name: "verify", Listing: AllValueOptions, Options: "--format= -q|--jq=:data -t|--template=:data"},
		{Name: "verify-asset", Listing: AllValueOptions, Options: "--format= -q|--jq=:data -t|--template=:data"},
		{Name: "view", Listing: AllOptions, Traits: ReadOnly, Options: ghJSONOptions},
	}},
	{Name: "repo", Subcommands: []ProgramSpec{
		{Name: "archive", Listing: AllValueOptions, Options: "-y|--yes"},
		{Name: "autolink", Subcommands: []ProgramSpec{
			{Name: "create|new", Listing: AllValueOptions, Options: "-n|--numeric"},
			{Name: "delete", Listing: AllValueOptions, Options: "--yes"},
			{Name: "list|ls", Listing: AllOptions, Traits: ReadOnly, Options: ghJSONOptions},
			{Name: "view", Listing: AllOptions, Traits: ReadOnly, Options: ghJSONOptions},
		}},
		{Name: "clone", Listing: AllValueOptions, Files: []FileRule{{Kind: WrittenInto, Operand: 2, Path: "."}},
			Options: "--no-upstream -u|--upstream-remote-name="},
		{Name: "create|new", Listing: AllValueOptions,
			Options: "--add-readme -c|--clone -d|--description=:data --disable-issues --disable-wiki -g|--gitignore= " +
				"-h|--homepage= --include-all-branches --internal -l|--license= --private --public --push -r|--remote= -s|--source= " +
				"-t|--team= -p|--template=:data"},
		{Name: "delete", Listing: AllValueOptions, Options: "--yes"},
		{Name: "deploy-key", Subcommands: []ProgramSpec{
			{Name: "add", Listing: AllValueOptions, Operands: Read, Options: "-w|--allow-write -t|--title=:data"},
			{Name: "delete"},
			{Name: "list|ls", Listing: AllOptions, Traits: ReadOnly, Options: ghJSONOptions},
		}},
		{Name: "edit", Listing: AllValueOptions,
			Options: "--accept-visibility-change-consequences --add-topic= --allow-forking --allow-update-branch " +
				"--default-branch= --delete-branch-on-merge -d|--description=:data --enable-advanced-security --enable-auto-merge " +
				"--enable-discussions --enable-issues --enable-merge-commit --enable-projects --enable-rebase-merge " +
				"--enable-secret-scanning --enable-secret-scanning-push-protection --enable-squash-merge --enable-wiki " +
				"-h|--homepage= --remove-topic= --squash-merge-commit-message= --template --visibility="},
		{Name: "fork", Listing: AllValueOptions, Options: "--clone --default-branch-only --fork-name= --org= --remote --remote-name="},
		{Name: "gitignore", Subcommands: []ProgramSpec{
			{Name: "list|ls", Listing: AllOptions, Traits: ReadOnly},
			{Name: "view", Listing: AllOptions, Traits: ReadOnly},
		}},
		{Name: "license", Subcommands: []ProgramSpec{
			{Name: "list|ls", Listing: AllOptions, Traits: ReadOnly},
			{Name: "view", Listing: AllOptions, Traits: ReadOnly},
		}},
		{Name: "list|ls", Listing: AllOptions, Traits: ReadOnly,
			Options: ghJSONOptions + "--archived --fork -l|--language= -L|--limit= --no-archived --source --topic= --visibility="},
		{Name: "read-dir", Listing: AllOptions, Traits: ReadOnly, Options: ghJSONOptions + "--ref="},
		{Name: "read-file", Listing: AllOptions, Traits: ReadOnly, Output: downloadOutput,
			Options: ghJSONOptions + "--allow-escape-sequences --clobber -o|--output=:write --ref="},
		{Name: "rename", Listing: AllValueOptions, Options: "-y|--yes"},
		{Name: "set-default", Listing: AllValueOptions, Options: "-u|--unset -v|--view"},
		{Name: "sync", Listing: AllValueOptions, Options: "-b|--branch= --force -s|--source="},
		{Name: "unarchive", Listing: AllValueOptions, Options: "-y|--yes"},
		{Name: "view", Listing: AllOptions, Traits: ReadOnly, Options: ghJSONOptions + "-b|--branch="},
	}},
	{Name: "ruleset|rs", Subcommands: []ProgramSpec{
		{Name: "check", Listing: AllOptions, Traits: ReadOnly, Options: "--default"},
		{Name: "list|ls", Listing: AllOptions, Traits: ReadOnly, Options: "-L|--limit= -o|--org= -p|--parents"},
		{Name: "view", Listing: AllOptions, Traits: ReadOnly, Options: "-o|--org= -p|--parents"},
	}},
	{Name: "run", Subcommands: []ProgramSpec{
		{Name: "cancel", Listing: AllValueOptions, Options: "--force"},
		{Name: "delete"},
		{Name: "download", Listing: AllValueOptions, Options: "-D|--dir=:write -n|--name= -p|--pattern="},
		{Name: "list|ls", Listing: AllOptions, Traits: ReadOnly,
			Options: ghJSONOptions + "-a|--all -b|--branch= -c|--commit= --created= -e|--event= -L|--limit= -s|--status= -u|--user= " +
				"-w|--workflow="},
		{Name: "rerun", Listing: AllValueOptions, Options: "-d|--debug --failed -j|--job="},
		{Name: "view", Listing: AllOptions, Traits: ReadOnly,
			Options: ghJSONOptions + "-a|--attempt= --exit-status -j|--job= --log --log-failed -v|--verbose"},
		{Name: "watch", Listing: AllOptions, Traits: ReadOnly, Options: "--compact --exit-status -i|--interval="},
	}},
	{Name: "search", Subcommands: []ProgramSpec{
		{Name: "code", Listing: AllOptions, Traits: ReadOnly,
			Options: ghJSONOptions + "--extension= --filename= --language= -L|--limit= --match= --owner= --size="},
		{Name: "commits", Listing: AllOptions, Traits: ReadOnly,
			Options: ghJSONOptions + "--author= --author-date= --author-email= --author-name= --committer= --committer-date= " +
				"--committer-email= --committer-name= --hash= -L|--limit= --merge --order= --owner= --parent= --sort= --tree= " +
				"--visibility="},
		{Name: "issues", Listing: AllOptions, Traits: ReadOnly,
			Options: ghJSONOptions + "--app= --archived --assignee= --author= --closed= --commenter= --comments= --created= " +
				"--include-prs --interactions= --involves= --label=:data --language= -L|--limit= --locked --match= --mentions= " +
				"--milestone= --no-assignee --no-label --no-milestone --no-project --order= --owner= --project= --reactions= " +
				"--search-type= --sort= --state= --team-mentions= --updated= --visibility="},
		{Name: "prs", Listing: AllOptions, Traits: ReadOnly,
			Options: ghJSONOptions + "--app= --archived --assignee= --author= -B|--base= --checks= --closed= --commenter= " +
				"--comments= --created= --draft -H|--head= --interactions= --involves= --label=:data --language= -L|--limit= " +
				"--locked --match= --mentions= --merged --merged-at= --milestone= --no-assignee --no-label --no-milestone " +
				"--no-project --order= --owner= --project= --reactions= --review= --review-requested= --reviewed-by= --sort= " +
				"--state= --team-mentions= --updated= --visibility="},
		{Name: "repos", Listing: AllOptions, Traits: ReadOnly,
			Options: ghJSONOptions + "--archived --created= --followers= --forks= --good-first-issues= --help-wanted-issues= " +
				"--include-forks= --language= --license= -L|--limit= --match= --number-topics= --order= --owner= --size= --sort= " +
				"--stars= --topic= --updated= --visibility="},
	}},
	{Name: "secret", Subcommands: []ProgramSpec{
		{Name: "delete|remove", Listing: AllValueOptions, Options: "-a|--app= -e|--env= -o|--org= -u|--user"},
		{Name: "list|ls", Listing: AllOptions, Traits: ReadOnly, Options: ghJSONOptions + "-a|--app= -e|--env= -o|--org= -u|--user"},
		{Name: "set", Listing: AllValueOptions,
			Options: "-a|--app= -b|--body=:data -e|--env= -f|--env-file=:read --no-repos-selected --no-store -o|--org= " +
				"-r|--repos= -u|--user -v|--visibility="},
	}},
	{Name: "skill|skills", Subcommands: []ProgramSpec{
		{Name: "install|add", Listing: AllValueOptions,
			Options: "--agent= --all --allow-hidden-dirs --dir=:write -f|--force --from-local --pin= --scope= --upstream"},
		{Name: "list|ls", Listing: AllOptions, Traits: ReadOnly, Options: ghJSONOptions + "--agent= --dir=:write --scope="},
		{Name: "preview|show", Listing: AllValueOptions, Options: "--allow-hidden-dirs"},
		{Name: "publish", Listing: AllValueOptions, Options: "--dry-run:dry --fix --tag="},
		{Name: "search", Listing: AllValueOptions, Options: ghJSONOptions + "-L|--limit= --owner= --page="},
		{Name: "update", Listing: AllValueOptions, Options: "--all --dir=:write --dry-run:dry --force --unpin"},
	}},
	{Name: "ssh-key", Subcommands: []ProgramSpec{
		{Name: "add", Listing: AllValueOptions, Operands: Read, Options: "-t|--title=:data --type="},
		{Name: "delete", Listing: AllValueOptions, Options: "-y|--yes"},
		{Name: "list|ls", Listing: AllOptions, Traits: ReadOnly},
	}},
	{Name: "status", Listing: AllOptions, Traits: ReadOnly, Options: "-e|--exclude= -o|--org="},
	{Name: "variable", Subcommands: []ProgramSpec{
		{Name: "delete|remove", Listing: AllValueOptions, Options: "-e|--env= -o|--org="},
		{Name: "get", Listing: AllOptions, Traits: ReadOnly, Options: ghJSONOptions + "-e|--env= -o|--org="},
		{Name: "list|ls", Listing: AllOptions, Traits: ReadOnly, Options: ghJSONOptions + "-e|--env= -o|--org="},
		{Name: "set", Listing: AllValueOptions,
			Options: "-b|--body=:data -e|--env= -f|--env-file=:read -o|--org= -r|--repos= -v|--visibility="},
	}},
	{Name: "workflow", Subcommands: []ProgramSpec{
		{Name: "disable"},
		{Name: "enable"},
		{Name: "list|ls", Listing: AllOptions, Traits: ReadOnly, Options: ghJSONOptions + "-a|--all -L|--limit="},
		{Name: "run", Listing: AllValueOptions, Options: "-F|--field=:upload --json -f|--raw-field=:data -r|--ref="},
		{Name: "view", Listing: AllOptions, Traits: ReadOnly, Options: "-r|--ref= -y|--yaml"},
	}},
}
