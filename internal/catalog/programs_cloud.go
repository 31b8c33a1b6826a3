package catalog

import "github.com/permission/permission/internal/embedded"

// removingVerbs are the verbs with which cloud programs delete, besides the plainly destructive ones.
const removingVerbs = `^remove$`

// infrastructurePrograms apply infrastructure as code.
var infrastructurePrograms = []ProgramSpec{
	{Name: "terraform", SubcommandDepth: 1, Syntax: SingleDashOptions, Operands: Data,
		Options:         "-chdir=?:skip:dir -var=:data -var-file=:load -target=:select -no-color",
		LeafSubcommands: "init get graph import providers show force-unlock taint untaint refresh test",
		Subcommands: []ProgramSpec{
			{Name: "apply", Equivalent: "* destroy", EquivalentWhen: "-destroy", Options: "-auto-approve -destroy"},
			{Name: "destroy", Options: "-auto-approve -destroy"},
			{Name: "plan", Options: "-out=:write -destroy"},
			{Name: "output", Options: "-raw -json"},
			{Name: "fmt", Listing: AllOptions, Operands: Written, Files: []FileRule{{Kind: Loaded, When: "-check"}}, Options: "-check -diff -recursive -list=? -write=?"},
			{Name: "validate", Listing: AllOptions, Options: "-json -no-tests -test-directory="},
			{Name: "version", Listing: AllOptions, Traits: ReadOnly, Options: "-json"},
			{Name: "state", LeafSubcommands: "list show pull push replace-provider", Subcommands: []ProgramSpec{{Name: "rm", Options: "-dry-run:dry"}, {Name: "mv", Options: "-dry-run:dry"}}},
			{Name: "workspace", LeafSubcommands: "list new select show delete"},
		},
		Dangers: []Form{
			{Danger: "infrastructure-apply", Match: "apply|destroy|force-unlock; state rm|push; workspace delete"},
			{Danger: "secret-output", Match: "output", When: Condition{Subject: SecretName}},
		}},
	{Name: "tofu", Extends: "terraform", Packages: "opentofu"},
	{Name: "terragrunt", Extends: "terraform", LeafSubcommands: "apply-all destroy-all",
		Subcommands: []ProgramSpec{
			{Name: "run|run-all", LeafSubcommands: "apply destroy plan", Options: "-all|-a"},
			{Name: "stack", Subcommands: []ProgramSpec{{Name: "run", LeafSubcommands: "apply destroy plan"}}},
		},
		Dangers: []Form{{Danger: "infrastructure-apply", Match: "apply-all|destroy-all; run apply|destroy; stack run apply|destroy"}}},
	{Name: "pulumi", SubcommandDepth: 1, Operands: Data, Options: "-C|--cwd=:skip:dir -s|--stack= -y|--yes --show-secrets",
		LeafSubcommands: "preview|pre refresh",
		Subcommands: []ProgramSpec{
			{Name: "up|update"},
			{Name: "destroy|down|dn", Options: "--preview-only:dry"},
			{Name: "stack", Syntax: OptionalSubcommand, LeafSubcommands: "ls|list rm|remove select init output export"},
			{Name: "state", LeafSubcommands: "delete"},
			{Name: "config", Syntax: OptionalSubcommand, LeafSubcommands: "get set rm"},
		},
		Dangers: []Form{
			{Danger: "infrastructure-apply", Match: "up|destroy; stack rm; state delete"},
			{Danger: "secret-output", Match: "--show-secrets"},
			{Danger: "secret-output", Match: "config get", When: secretKeyOperand},
		}},
	{Name: "cdk", Packages: "aws-cdk", SubcommandDepth: 1, LeafSubcommands: "deploy destroy synth|synthesize diff list|ls",
		Dangers: []Form{{Danger: "infrastructure-apply", Match: "deploy|destroy"}}},
	{Name: "cdktf", SubcommandDepth: 1, LeafSubcommands: "deploy|apply destroy", Dangers: []Form{{Danger: "infrastructure-apply", Match: "deploy|destroy"}}},
	{Name: "sam", Packages: "aws-sam-cli", SubcommandDepth: 1, LeafSubcommands: "deploy delete sync",
		Dangers: []Form{{Danger: "infrastructure-apply", Match: "deploy|delete|sync"}}},
	{Name: "serverless|sls", SubcommandDepth: 1, Options: "-s|--stage=", LeafSubcommands: "remove rollback",
		Subcommands: []ProgramSpec{{Name: "deploy", Syntax: OptionalSubcommand, LeafSubcommands: "list function"}},
		Dangers:     []Form{{Danger: "infrastructure-apply", Match: "deploy|remove|rollback", Unless: "deploy list"}}},
	{Name: "sst", SubcommandDepth: 1, LeafSubcommands: "deploy remove", Dangers: []Form{{Danger: "infrastructure-apply", Match: "deploy|remove"}}},
	{Name: "ansible", Operands: Data, Options: "--private-key|--key-file=:load -i|--inventory=:load -m|--module-name= -a|--args= -C|--check:dry",
		Dangers: []Form{{Danger: "infrastructure-apply", When: Condition{ArgumentOrStdin, `\bstate=absent\b`}}}},
	{Name: "ansible-playbook", Operands: Loaded, Options: "--private-key|--key-file=:load -i|--inventory=:load -e|--extra-vars=:data"},
	{Name: "ansible-vault", Syntax: OrderedOperands, Dangers: []Form{{Danger: "secret-output", Match: "view"}}},
	{Name: "nomad", Syntax: OrderedOperands, Dangers: []Form{{Danger: "infrastructure-apply", Match: "stop; job stop; node drain"}}},
}

// cloudPrograms are the clients of cloud providers, object stores and secret managers.
var cloudPrograms = []ProgramSpec{
	{Name: "aws", Packages: "awscli", SubcommandDepth: 2, Syntax: HelpOperand,
		Options: "--profile= --region=:skip --output=:skip --query=:skip:data --endpoint-url= --no-cli-pager:skip --color=:skip --debug --force " +
			"--instance-ids=:select --generate-cli-skeleton:dry --with-decryption --no-with-decryption",
		Subcommands: []ProgramSpec{
			{Name: "ec2", SubcommandDepth: 1, Options: "--dry-run:dry"},
			{Name: "s3", Operands: Data, Options: "--dryrun:dry --recursive --delete --exclude= --include= --quiet", LeafSubcommands: "ls mb rb rm presign",
				Subcommands: []ProgramSpec{{Name: "cp", Traits: CopiesRemotely, Operands: Copied}, {Name: "sync", Traits: CopiesRemotely, Operands: Copied}, {Name: "mv", Traits: CopiesRemotely, Operands: Moved}}},
		},
		Dangers: []Form{
			{Danger: "cloud-delete", Match: "* delete*|*-delete-*|terminate-*|deregister-*|purge-*|schedule-key-deletion|close-account|remove-account-*"},
			{Danger: "cloud-delete", Match: "s3 rm|rb; s3 sync --delete; s3 mv --recursive"},
			{Danger: "deploy", Match: "* deploy|update-function-code|create-deployment"},
			{Danger: "secret-output", Match: "* get-secret-value|batch-get-secret-value|get-login-password|get-session-token|export-credentials|" +
				"create-access-key|get-authorization-token; * get-parameter* --with-decryption; * get aws_secret_access_key|aws_session_token"},
			{Danger: "secret-output", Match: "* assume-role*|get-federation-token|get-role-credentials|get-token|generate-db-auth-token|get-cluster-credentials"},
		}},
	{Name: "aws-nuke", Options: "--no-dry-run", Dangers: []Form{{Danger: "cloud-delete", Match: "--no-dry-run"}}},
	{Name: "cloud-nuke", Syntax: OrderedOperands, Options: "--dry-run:dry --list-resource-types:lookup", Dangers: []Form{{Danger: "cloud-delete", Match: "aws|gcp"}}},
	{Name: "gcloud", SubcommandDepth: 2, Syntax: OrderedOperands,
		Options: "--project= --account= --configuration= --format=:skip:data --filter=:data --zone= --region= --verbosity=:skip -q|--quiet:skip " +
			"--command=:shell --dry-run:dry --delete-unmatched-destination-objects",
		Dangers: []Form{
			{Danger: "cloud-delete", When: Condition{DestructiveVerb, removingVerbs}},
			{Danger: "cloud-delete", Match: "* rsync --delete-unmatched-destination-objects"},
			{Danger: "deploy", Match: "* deploy; * * deploy"},
			{Danger: "secret-output", Match: "* print-access-token|print-identity-token; * * print-access-token; * versions access"},
			{Danger: "secret-output", Match: "* get|get-value", When: secretKeyOperand},
		}},
	{Name: "gsutil", SubcommandDepth: 1, Syntax: LocalOptions, Operands: Data, Options: "-m:skip -q:skip -o= -h= -u=", LeafSubcommands: "ls rm rb",
		Subcommands: []ProgramSpec{{Name: "rsync", Traits: CopiesRemotely, Operands: Copied, Options: "-d -n:dry -r"}, {Name: "cp", Traits: CopiesRemotely, Operands: Copied, Options: "-r|-R -n"}},
		Dangers:     []Form{{Danger: "cloud-delete", Match: "rm|rb; rsync -d"}}},
	{Name: "bq", SubcommandDepth: 1, LeafSubcommands: "rm",
		Subcommands: []ProgramSpec{{Name: "query", Language: embedded.SQL, Operands: Code, Options: "--dry_run:dry"}},
		Dangers:     []Form{{Danger: "cloud-delete", Match: "rm"}}},
	{Name: "az", Packages: "azure-cli", SubcommandDepth: 2, Syntax: OrderedOperands,
		Options:     "--subscription= -g|--resource-group= -n|--name= -o|--output=:skip --query=:skip:data -y|--yes --dry-run|--dryrun:dry",
		Subcommands: []ProgramSpec{{Name: "rest", Options: "-m|--method= -u|--url|--uri=:url -b|--body=:upload"}},
		Dangers: []Form{
			{Danger: "cloud-delete", When: Condition{DestructiveVerb, removingVerbs}},
			{Danger: "cloud-delete", Match: "rest --method delete|DELETE"},
			{Danger: "deploy", Match: "* deploy|up"},
			{Danger: "secret-output", Match: "* get-access-token; * secret show; * * keys list; * credential show"},
			{Danger: "secret-output", Match: "* * create-for-rbac|show-connection-string|list-keys; * list-keys; * * credential reset"},
		}},
	{Name: "azd", Syntax: OrderedOperands, Options: "--preview:dry",
		Dangers: []Form{
			{Danger: "infrastructure-apply", Match: "down|up|provision"},
			{Danger: "deploy", Match: "deploy"},
			{Danger: "secret-output", Match: "env get-value", When: secretKeyOperand},
		}},
	{Name: "azcopy", Syntax: OrderedOperands, Options: "--dry-run:dry --delete-destination=?",
		Dangers: []Form{{Danger: "cloud-delete", Match: "remove|rm; sync --delete-destination"}}},
	{Name: "doctl", Syntax: OrderedOperands,
		Dangers: []Form{{Danger: "cloud-delete", When: Condition{DestructiveVerb, `^(remove|rebuild)$`}}, {Danger: "secret-output", Match: "auth token"}}},
	{Name: "hcloud", Syntax: OrderedOperands, Dangers: []Form{{Danger: "cloud-delete", When: Condition{DestructiveVerb, `^rebuild$`}}}},
	{Name: "oci", Syntax: OrderedOperands, Dangers: []Form{{Danger: "cloud-delete", When: Condition{Subject: DestructiveVerb}}}},
	{Name: "openstack", Syntax: OrderedOperands, Dangers: []Form{{Danger: "cloud-delete", When: Condition{DestructiveVerb, `^rebuild$`}}}},
	{Name: "ibmcloud", Syntax: OrderedOperands, Dangers: []Form{{Danger: "cloud-delete", When: Condition{Subject: DestructiveVerb}}}},
	{Name: "scw", Syntax: OrderedOperands, Dangers: []Form{{Danger: "cloud-delete", When: Condition{Subject: DestructiveVerb}}}},

	// Object stores and backups.
	{Name: "rclone", SubcommandDepth: 1, Options: "-n|--dry-run:dry", LeafSubcommands: "delete deletefile purge sync bisync rmdirs cleanup move moveto",
		Dangers: []Form{{Danger: "cloud-delete", Match: "delete|deletefile|purge|sync|bisync|rmdirs|cleanup|move|moveto"}}},
	{Name: "s3cmd", Syntax: OrderedOperands, Options: "-n|--dry-run:dry --delete-removed",
		Dangers: []Form{{Danger: "cloud-delete", Match: "del|rm|rb; sync --delete-removed"}}},
	{Name: "s5cmd", Syntax: OrderedOperands, Options: "--dry-run:dry --delete", Dangers: []Form{{Danger: "cloud-delete", Match: "rm|rb; sync --delete"}}},
	{Name: "mc", Syntax: OrderedOperands, Options: "--dry-run:dry --remove", Dangers: []Form{{Danger: "cloud-delete", Match: "rm|rb; mirror --remove"}}},
	{Name: "hdfs|hadoop", Syntax: OrderedOperands | NoOptions, Dangers: []Form{{Danger: "cloud-delete", Match: "dfs|fs -rm|-rmr|-expunge; namenode -format"}}},
	{Name: "restic", Syntax: OrderedOperands, Options: "-r|--repo= -n|--dry-run:dry", Dangers: []Form{{Danger: "cloud-delete", Match: "forget|prune"}}},
	{Name: "borg", Syntax: OrderedOperands, Options: "-n|--dry-run:dry", Dangers: []Form{{Danger: "cloud-delete", Match: "delete|prune"}}},

	// Secret managers.
	{Name: "vault|bao", Syntax: OrderedOperands | SingleDashOptions,
		Dangers: []Form{
			{Danger: "cloud-delete", Match: "secrets|auth disable; token|lease revoke"},
			{Danger: "secret-output", Match: "kv get; read; print token; token create"},
		}},
	{Name: "doppler", Syntax: OrderedOperands, Options: "--only-names:dry --no-file",
		Dangers: []Form{{Danger: "secret-output", Match: "secrets get; secrets download --no-file"}}},
	{Name: "sops", Options: "-d|--decrypt -i|--in-place --output=:write",
		Dangers: []Form{{Danger: "secret-output", Match: "-d; decrypt", Unless: "-i; --output"}}},
	{Name: "chamber", SubcommandDepth: 1, LeafSubcommands: "read export env write list",
		Subcommands: []ProgramSpec{{Name: "exec", Wrapper: Wrapper{Source: ArgvAfterDashes}}},
		Dangers:     []Form{{Danger: "secret-output", Match: "read|export|env"}}},
	{Name: "infisical", Syntax: OrderedOperands, Dangers: []Form{{Danger: "secret-output", Match: "export; secrets get"}}},
}
