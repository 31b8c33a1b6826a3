package catalog

// Regular expressions for the arguments of "gh api" and "glab api".
const (
	// graphQLMutation matches a query that is or may be a mutation, and a field with an unknown name.
	graphQLMutation = `(?s)^query=(@|.*(mutation|\x00))|^[^=]*\x00`
	graphQLDeletion = `(?s)^query=.*\bmutation\b.*\bdelete[A-Z]\w*\s*\(`
	graphQLMerge    = `(?s)^query=.*\b(mergePullRequest|enablePullRequestAutoMerge|mergeRequestAccept)\s*\(`
	mergeEndpoint   = `/(pulls|merge_requests)/[^/]+/merge$`
)

// apiEffects are the forms in which "gh api" and "glab api" send more than a query to the code host.
var apiEffects = []Form{
	{Match: "api -X POST|PUT|PATCH|DELETE; api --input"},
	{Match: "api -X *", Unless: "api -X GET|HEAD"},
	{Match: "api -f|-F", Unless: "api -X GET; api graphql"},
	{Match: "api graphql", When: Condition{ArgumentOrStdin, graphQLMutation}},
	{Match: "api -H", When: Condition{ArgumentOrStdin, `(?i)method-override`}},
	{Match: "api", When: Condition{AnyOperand, `://`}},
}

var codeHostPrograms = []ProgramSpec{
	{Name: "gh", Operands: Data, Options: "-R|--repo=:skip", LeafSubcommands: "help version", Subcommands: ghSubcommands, Effects: apiEffects,
		Dangers: []Form{
			{Danger: "git-push", Match: "repo create --push"},
			{Danger: "git-push-force", Match: "repo sync --force"},
			{Danger: "git-discard", Match: "pr checkout --force"},
			{Danger: "gh-merge", Match: "pr merge"},
			{Danger: "gh-merge", Match: "api -X PUT", When: Condition{AnyOperand, mergeEndpoint}},
			{Danger: "gh-merge", Match: "api graphql", When: Condition{ArgumentOrStdin, graphQLMerge}},
			{Danger: "gh-delete", Match: "cache|codespace|gist|gpg-key|issue|label|project|release|repo|run|secret|ssh-key|variable delete; " +
				"release delete-asset; project item-delete|field-delete; repo archive; repo deploy-key|autolink delete; api -X DELETE; " +
				"pr close --delete-branch"},
			{Danger: "gh-delete", Match: "api graphql", When: Condition{ArgumentOrStdin, graphQLDeletion}},
			{Danger: "repository-visibility", Match: "repo edit --visibility"},
			{Danger: "package-publish", Match: "skill publish"},
			{Danger: "secret-output", Match: "auth token; auth status --show-token; config get oauth_token"},
		}},
	{Name: "glab", Operands: Data, SubcommandDepth: 2, Effects: apiEffects,
		Options:         "-R|--repo=:skip -t|--title=:data -d|--description=:data -m|--message=:data -y|--yes",
		LeafSubcommands: "help version|v check-update|update",
		Subcommands: []ProgramSpec{
			{Name: "api", Listing: AllOptions, Traits: ReadOnly, Output: downloadOutput,
				Options: "-X|--method= -f|--raw-field=:data -F|--field=:upload -H|--header= --input=:read --hostname=:effect --paginate " +
					"-i|--include --output= --silent"},
			{Name: "completion", Output: []OutputRule{{Kind: ShellSetup}}},
			{Name: "alias", LeafSubcommands: "delete list",
				Subcommands: []ProgramSpec{{Name: "set", Traits: StoresSettings | StoresAlias, Options: "-s|--shell"}}},
			{Name: "auth", LeafSubcommands: "login logout", Subcommands: []ProgramSpec{{Name: "status", Options: "-t|--show-token"}}},
			{Name: "config|conf", LeafSubcommands: "edit get",
				Subcommands: []ProgramSpec{{Name: "set", Traits: StoresSettings, Options: "-g|--global --host="}}},
			{Name: "mr",
				LeafSubcommands: "approve approvers checkout close create|new delete|del diff issues|issue list|ls note|comment rebase " +
					"reopen|open revoke|unapprove subscribe|sub todo|add-todo unsubscribe|unsub update view|show",
				Subcommands: []ProgramSpec{{Name: "merge|accept", Options: "-d|--remove-source-branch -s|--squash -r|--rebase"}}},
			{Name: "issue",
				LeafSubcommands: "board close create|new delete|del list|ls note|comment reopen|open subscribe|sub unsubscribe|unsub update view|show"},
			{Name: "ci|pipe|pipeline", LeafSubcommands: "cancel config get lint list retry run|create run-trig status|stats trace trigger view",
				Subcommands: []ProgramSpec{{Name: "delete", Options: "--dry-run:dry"}}},
			{Name: "release", LeafSubcommands: "delete download list|ls view",
				Subcommands: []ProgramSpec{{Name: "create", Operands: Read}, {Name: "upload", Operands: Read}}},
			{Name: "repo|project",
				LeafSubcommands: "archive clone contributors|users create delete fork list|ls mirror search|find|lookup transfer update view"},
			{Name: "variable|var", LeafSubcommands: "delete|remove export|ex get list|ls set|new|create update"},
			{Name: "token", LeafSubcommands: "create|new list|ls revoke|rm rotate|rot"},
		},
		Dangers: []Form{
			{Danger: "gh-merge", Match: "mr merge"},
			{Danger: "gh-merge", Match: "api -X PUT", When: Condition{AnyOperand, mergeEndpoint}},
			{Danger: "gh-delete", Match: "mr|issue|ci|release|repo|variable delete; token revoke; api -X DELETE"},
			{Danger: "repository-visibility", Match: "repo transfer"},
			{Danger: "secret-output", Match: "auth status --show-token; config get token; variable get|export; token create|rotate"},
		}},
}
