package catalog

import "github.com/permission/permission/internal/embedded"

// secretSettingName is met by the name of an application's variable that may be a secret.
var secretSettingName = Condition{AnyOperand, `(?i)secret|token|password|key|database_url`}

// hostingPrograms are the clients of hosting platforms, and deployment tools.
var hostingPrograms = []ProgramSpec{
	{Name: "heroku", SubcommandDepth: 1, Options: "-a|--app= -r|--remote= -c|--confirm=",
		LeafSubcommands: "pg:reset pg:backups:restore pg:copy pg:push redis:reset rollback|releases:rollback container:release auth:token config config:get " +
			"pg:credentials:url redis:credentials authorizations:create",
		Subcommands: []ProgramSpec{
			{Name: "run|run:detached", Wrapper: Wrapper{Source: JoinedText, Check: CheckOuter, Flags: RunsRemotely}},
			{Name: "pg:psql|psql", Language: embedded.SQL, Options: "-c|--command=:code"},
		},
		Dangers: []Form{
			{Danger: "cloud-delete", When: Condition{DestructiveVerb, removingVerbs}},
			{Danger: "database-reset", Match: "pg:reset|pg:backups:restore|pg:copy|pg:push|redis:reset"},
			{Danger: "deploy", Match: "rollback|container:release"},
			{Danger: "secret-output", Match: "auth:token|config|pg:credentials:url|redis:credentials|authorizations:create"},
			{Danger: "secret-output", Match: "config:get", When: secretSettingName},
		}},
	{Name: "flyctl|fly", Syntax: OrderedOperands, Options: "-a|--app= -C|--command=:shell --build-only:dry",
		Dangers: []Form{
			{Danger: "cloud-delete", When: Condition{DestructiveVerb, removingVerbs}},
			{Danger: "deploy", Match: "deploy"},
			{Danger: "secret-output", Match: "auth token; tokens create"},
		}},
	{Name: "vercel|vc", Syntax: OrderedOperands, Options: "--prod|--production --target= -t|--token=:data -S|--scope= -y|--yes",
		Dangers: []Form{
			{Danger: "cloud-delete", When: Condition{DestructiveVerb, removingVerbs}},
			{Danger: "deploy", Match: "--prod; --target=production; promote|rollback|redeploy", Unless: "build|ls|list|pull|env|logs; promote|rollback status"},
		}},
	{Name: "netlify|ntl", Syntax: OrderedOperands, Options: "-p|--prod --prod-if-unlocked --plain --json",
		Dangers: []Form{
			{Danger: "cloud-delete", When: Condition{DestructiveVerb, removingVerbs}},
			{Danger: "deploy", Match: "deploy --prod|--prod-if-unlocked"},
			{Danger: "secret-output", Match: "env:list --plain|--json"},
			{Danger: "secret-output", Match: "env:get", When: secretSettingName},
		}},
	{Name: "wrangler", SubcommandDepth: 1, Syntax: OrderedOperands, Options: "-e|--env= --dry-run:dry --local:dry", LeafSubcommands: "deploy|publish rollback",
		Subcommands: []ProgramSpec{
			{Name: "d1", Syntax: OrderedOperands, Language: embedded.SQL, Options: "--command=:code"},
			{Name: "pages", SubcommandDepth: 1, Syntax: OrderedOperands, LeafSubcommands: "deploy|publish"},
			{Name: "versions", SubcommandDepth: 1, LeafSubcommands: "deploy"},
		},
		Dangers: []Form{
			{Danger: "deploy", Match: "deploy|rollback; pages|versions deploy"},
			{Danger: "cloud-delete", Unless: "deploy; pages deploy", When: Condition{Subject: DestructiveVerb}},
		}},
	{Name: "firebase", Packages: "firebase-tools", Syntax: OrderedOperands, Options: "-P|--project= --only= --except= --dry-run:dry",
		Dangers: []Form{
			{Danger: "cloud-delete", When: Condition{DestructiveVerb, removingVerbs}},
			{Danger: "deploy", Match: "deploy|hosting:disable|hosting:clone"},
			{Danger: "secret-output", Match: "functions:secrets:access|login:ci"},
		}},
	{Name: "supabase", Syntax: OrderedOperands, Options: "-f|--file= --dry-run:dry --no-backup",
		Dangers: []Form{
			{Danger: "cloud-delete", When: Condition{DestructiveVerb, removingVerbs}},
			{Danger: "database-reset", Match: "db reset; migration down; stop --no-backup"},
			{Danger: "deploy", Match: "functions deploy; db push"},
			{Danger: "secret-output", Match: "projects api-keys"},
		}},
	{Name: "railway", SubcommandDepth: 1, Syntax: OrderedOperands, LeafSubcommands: "up down redeploy",
		Subcommands: []ProgramSpec{
			{Name: "run", Wrapper: Wrapper{Source: JoinedText, Check: CheckOuter}},
			{Name: "variable|variables|vars|var", Syntax: OptionalSubcommand, Operands: Data, LeafSubcommands: "list|ls set delete|rm|remove",
				Options: "--set=:data --set-from-stdin= -s|--service= -e|--environment= -p|--project="},
		},
		Dangers: []Form{
			{Danger: "cloud-delete", When: Condition{DestructiveVerb, removingVerbs}},
			{Danger: "deploy", Match: "up|down|redeploy"},
			{Danger: "secret-output", Match: "variable", Unless: "variable set|delete|--set|--set-from-stdin"},
		}},
	{Name: "amplify", Syntax: OrderedOperands,
		Dangers: []Form{{Danger: "cloud-delete", Match: "delete; env remove"}, {Danger: "deploy", Match: "push|publish"}}},
	{Name: "eb", Packages: "awsebcli", Syntax: OrderedOperands, Dangers: []Form{{Danger: "cloud-delete", Match: "terminate"}, {Danger: "deploy", Match: "deploy"}}},
	{Name: "cf", Syntax: OrderedOperands, Dangers: []Form{{Danger: "deploy", Match: "push"}}},
	{Name: "kamal", Syntax: OrderedOperands, Options: "-d|--destination=",
		Dangers: []Form{{Danger: "cloud-delete", Match: "remove; * remove"}, {Danger: "deploy", Match: "deploy|redeploy|rollback|setup"}}},
	{Name: "convex", Syntax: OrderedOperands, Options: "--dry-run:dry --replace --replace-all",
		Dangers: []Form{
			{Danger: "deploy", Match: "deploy"},
			{Danger: "database-reset", Match: "import --replace|--replace-all"},
			{Danger: "secret-output", Match: "env list"},
			{Danger: "secret-output", Match: "env get", When: secretSettingName},
		}},
	{Name: "dep", Syntax: OrderedOperands, Options: "--plan:dry", Dangers: []Form{{Danger: "deploy", Match: "deploy|rollback"}}},
	{Name: "shopify", Syntax: OrderedOperands, Options: "-l|--live -a|--allow-live -p|--publish",
		Dangers: []Form{{Danger: "deploy", Match: "app deploy|release; hydrogen deploy; theme push --live|--allow-live|--publish"}}},
	{Name: "surge", Syntax: OrderedOperands, Dangers: []Form{{Danger: "deploy", Match: "* *.surge.sh", Unless: "list"}}},
	{Name: "gh-pages", Options: "-n|--no-push:dry", Dangers: []Form{{Danger: "deploy"}}},
}
