package catalog

import "github.com/permission/permission/internal/embedded"

var dataPrograms = []ProgramSpec{
	// Models and data sets.
	{Name: "hf|huggingface-cli", Packages: "huggingface_hub huggingface-hub", LeafSubcommands: "cache scan-cache delete-cache",
		Subcommands: []ProgramSpec{
			{Name: "download", Operands: Data, Options: "--local-dir=:write"},
			{Name: "upload|upload-large-folder", Operands: Data, Options: "--commit-message=:data --repo-type=",
				Files: []FileRule{{Kind: Archived, Operand: 2}}},
			{Name: "repo|repos", LeafSubcommands: "create delete"},
			{Name: "repo-files", LeafSubcommands: "delete"},
			{Name: "auth", LeafSubcommands: "login logout whoami list token"},
		},
		Dangers: []Form{
			{Danger: "package-publish", Match: "upload"},
			{Danger: "cloud-delete", Match: "repo|repo-files delete"},
			{Danger: "secret-output", Match: "auth token"},
		}},
	{Name: "ollama", Operands: Data, LeafSubcommands: "run pull list|ls ps show serve stop create cp push",
		Dangers: []Form{{Danger: "package-publish", Match: "push"}}},
	{Name: "kaggle",
		Subcommands: []ProgramSpec{{Name: "datasets|d", LeafSubcommands: "create version"}, {Name: "kernels|k", LeafSubcommands: "push"}},
		Dangers:     []Form{{Danger: "package-publish", Match: "datasets create|version; kernels push"}}},
	{Name: "mlflow", LeafSubcommands: "run ui server gc", Dangers: []Form{{Danger: "destructive-subcommand", Match: "gc"}}},
	{Name: "wandb", LeafSubcommands: "login init status offline online sync purge-cache",
		Subcommands: []ProgramSpec{{Name: "artifact", LeafSubcommands: "get put ls cache"}},
		Dangers:     []Form{{Danger: "package-publish", Match: "artifact put"}}},
	{Name: "modal", LeafSubcommands: "run serve deploy",
		Subcommands: []ProgramSpec{
			{Name: "app", LeafSubcommands: "list logs history stop rollback"},
			{Name: "volume", LeafSubcommands: "list ls get put create rm delete"},
			{Name: "dict|queue", LeafSubcommands: "list clear delete"},
			{Name: "config", Subcommands: []ProgramSpec{{Name: "show", Options: "--no-redact"}}},
		},
		Dangers: []Form{
			{Danger: "deploy", Match: "deploy; app rollback"},
			{Danger: "cloud-delete", Match: "app stop; volume rm|delete; dict clear|delete"},
			{Danger: "secret-output", Match: "config show --no-redact"},
		}},
	{Name: "sky", Packages: "skypilot", LeafSubcommands: "launch status down", Dangers: []Form{{Danger: "cloud-delete", Match: "down"}}},
	{Name: "ray", LeafSubcommands: "start stop status up down", Dangers: []Form{{Danger: "cloud-delete", Match: "down"}}},

	// Pipelines.
	{Name: "airflow",
		Subcommands: []ProgramSpec{
			{Name: "db", LeafSubcommands: "init migrate upgrade check reset drop-archived",
				Subcommands: []ProgramSpec{
					{Name: "clean", Options: "--dry-run:dry"},
					{Name: "downgrade", Options: "-s|--show-sql-only:dry"},
					{Name: "shell", Language: embedded.SQL},
				}},
			{Name: "tasks", LeafSubcommands: "list test run clear"},
			{Name: "connections", LeafSubcommands: "add get list"},
		},
		Dangers: []Form{
			{Danger: "database-reset", Match: "db reset|clean|downgrade|drop-archived"},
			{Danger: "destructive-subcommand", Match: "tasks clear"},
			{Danger: "secret-output", Match: "connections get"},
		}},
	{Name: "dbt", Operands: Data, Options: "-t|--target= --profiles-dir= --project-dir=:dir -s|--select=:data",
		LeafSubcommands: "build run test compile seed snapshot clean deps ls|list docs",
		Subcommands: []ProgramSpec{
			{Name: "run-operation", SubcommandDepth: 1},
			{Name: "show", Language: embedded.SQL, Options: "--inline=:code"},
		}},
	{Name: "prefect", LeafSubcommands: "deploy",
		Subcommands: []ProgramSpec{{Name: "server", Subcommands: []ProgramSpec{{Name: "database", LeafSubcommands: "upgrade downgrade " +
			"reset"}}}},
		Dangers: []Form{{Danger: "deploy", Match: "deploy"}, {Danger: "database-reset", Match: "server database downgrade|reset"}}},
}
