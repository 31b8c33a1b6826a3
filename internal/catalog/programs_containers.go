package catalog

const (
	containerRunOptions = "-e|--env=:data --env-file=:load -v|--volume=:mount --mount=:mount -p|--publish= -w|--workdir=:innerdir -u|--user= --name= " +
		"--network|--net= --entrypoint=:entry --platform= -l|--label=:data -m|--memory= --cpus= --gpus= --restart= --pull= -h|--hostname= " +
		"--add-host= --cap-add= --cap-drop= --device= --security-opt= --shm-size= --tmpfs= --ulimit= --index= --health-cmd=:shell " +
		"--volumes-from= --link= --dns= --ipc= --pid= --userns= --group-add= --log-driver= --log-opt= --cidfile=:write --detach-keys= " +
		"-a|--attach= -i|--interactive -t|--tty -T|--no-TTY|--no-tty -d|--detach --rm --privileged --init --read-only -P|--publish-all " +
		"-q|--quiet --no-deps --build --service-ports --remove-orphans"
	imageBuildOptions = "--push --load -t|--tag= -f|--file=:load --build-arg=:data -o|--output=:write:fields --platform= --target= --ssh= " +
		"--secret=:load:fields --cache-from= --cache-to=:write:fields --label=:data --progress= --no-cache --pull -q|--quiet"
	pruneOptions   = "-f|--force -a|--all --volumes --filter="
	listingOptions = "-a|--all -f|--filter=:data --format=:data --no-trunc -q|--quiet"
	// pushingOutput matches the values of --output with which a build pushes its image.
	pushingOutput = `(^|,)(type=registry|push=true)(,|$)`
)

var dockerCommands = []ProgramSpec{
	{Name: "run", Operands: Data, Options: containerRunOptions,
		Wrapper: Wrapper{Source: Argv, Check: CheckOuter, LeadingOperands: 1, Flags: RunsInContainer | RunsImage}},
	{Name: "create", Operands: Data, Options: containerRunOptions,
		Wrapper: Wrapper{Source: Argv, Check: CommandOrScriptName, LeadingOperands: 1, Flags: RunsInContainer | RunsImage}},
	{Name: "exec", Operands: Data, Wrapper: Wrapper{Source: Argv, Check: CheckOuter, LeadingOperands: 1, Flags: RunsInContainer},
		Options: "-e|--env=:data --env-file=:load -u|--user= -w|--workdir=:innerdir --detach-keys= -d|--detach -i|--interactive -t|--tty --privileged"},
	{Name: "ps", Listing: AllOptions, Traits: ReadOnly, Options: listingOptions + " -n|--last= -l|--latest -s|--size"},
	{Name: "images", Listing: AllOptions, Traits: ReadOnly, Options: listingOptions + " --digests --tree"},
	{Name: "logs", Listing: AllOptions, Traits: ReadOnly, Options: "-f|--follow -n|--tail= --since= --until= -t|--timestamps --details"},
	{Name: "inspect", Listing: AllOptions, Traits: ReadOnly, Options: "-f|--format=:data -s|--size --type="},
	{Name: "version", Listing: AllOptions, Traits: ReadOnly, Options: "-f|--format=:data"},
	{Name: "info", Listing: AllOptions, Traits: ReadOnly, Options: "-f|--format=:data"},
	{Name: "completion", Output: []OutputRule{{Kind: ShellSetup}}},
	{Name: "rm", Options: "-f|--force -v|--volumes -l|--link"},
	{Name: "rmi", Options: "-f|--force --no-prune"},
	{Name: "cp", Traits: CopiesRemotely, Operands: Copied, Options: "-a|--archive -L|--follow-link -q|--quiet"},
	{Name: "save", Options: "-o|--output=:write"},
	{Name: "export", Options: "-o|--output=:write"},
	{Name: "build", Options: imageBuildOptions},
	{Name: "buildx", LeafSubcommands: "ls rm create use inspect version stop du imagetools", Subcommands: []ProgramSpec{
		{Name: "build|b", Equivalent: "* build", Options: imageBuildOptions},
		{Name: "bake|f", Options: "--push --print:dry -f|--file=:load"},
		{Name: "prune", Options: pruneOptions},
	}},
	{Name: "builder", Equivalent: "* buildx", Subcommands: []ProgramSpec{
		{Name: "build|b", Equivalent: "* build", Options: imageBuildOptions}, {Name: "prune", Options: pruneOptions},
	}},
	{Name: "container", LeafSubcommands: "inspect", Subcommands: []ProgramSpec{
		{Name: "attach", Equivalent: "* attach"}, {Name: "commit", Equivalent: "* commit"}, {Name: "cp", Equivalent: "* cp"},
		{Name: "create", Equivalent: "* create"}, {Name: "diff", Equivalent: "* diff"}, {Name: "exec", Equivalent: "* exec"},
		{Name: "export", Equivalent: "* export"}, {Name: "kill", Equivalent: "* kill"}, {Name: "logs", Equivalent: "* logs"},
		{Name: "ls|list|ps", Equivalent: "* ps"}, {Name: "pause", Equivalent: "* pause"}, {Name: "port", Equivalent: "* port"},
		{Name: "rename", Equivalent: "* rename"}, {Name: "restart", Equivalent: "* restart"}, {Name: "rm|remove", Equivalent: "* rm"},
		{Name: "run", Equivalent: "* run"}, {Name: "start", Equivalent: "* start"}, {Name: "stats", Equivalent: "* stats"},
		{Name: "stop", Equivalent: "* stop"}, {Name: "top", Equivalent: "* top"}, {Name: "unpause", Equivalent: "* unpause"},
		{Name: "update", Equivalent: "* update"}, {Name: "wait", Equivalent: "* wait"}, {Name: "prune", Options: pruneOptions},
	}},
	{Name: "image", LeafSubcommands: "inspect", Subcommands: []ProgramSpec{
		{Name: "build", Equivalent: "* build"}, {Name: "history", Equivalent: "* history"}, {Name: "import", Equivalent: "* import"},
		{Name: "load", Equivalent: "* load"}, {Name: "ls|list", Equivalent: "* images"}, {Name: "pull", Equivalent: "* pull"},
		{Name: "push", Equivalent: "* push"}, {Name: "rm|remove", Equivalent: "* rmi"}, {Name: "save", Equivalent: "* save"},
		{Name: "tag", Equivalent: "* tag"}, {Name: "prune", Options: pruneOptions},
	}},
	{Name: "system", LeafSubcommands: "df reset", Subcommands: []ProgramSpec{
		{Name: "info", Equivalent: "* info"}, {Name: "events", Equivalent: "* events"}, {Name: "prune", Options: pruneOptions},
	}},
	{Name: "volume", LeafSubcommands: "create update", Subcommands: []ProgramSpec{
		{Name: "inspect", Options: "-f|--format=:data"}, {Name: "ls|list", Options: "-f|--filter=:data"},
		{Name: "rm|remove", Options: "-f|--force"}, {Name: "prune", Options: pruneOptions},
	}},
	{Name: "network", LeafSubcommands: "connect create", Subcommands: []ProgramSpec{
		{Name: "inspect", Options: "-f|--format=:data"}, {Name: "ls|list", Options: "-f|--filter=:data"},
		{Name: "rm|remove", Options: "-f|--force"}, {Name: "disconnect", Options: "-f|--force"}, {Name: "prune", Options: pruneOptions},
	}},
	{Name: "context", LeafSubcommands: "create export import inspect ls|list rm|remove show update use"},
	{Name: "manifest", LeafSubcommands: "annotate create inspect push rm"},
	{Name: "plugin", LeafSubcommands: "create disable enable inspect install ls|list push rm|remove set upgrade"},
	{Name: "checkpoint", LeafSubcommands: "create ls|list rm|remove"},
	{Name: "config", LeafSubcommands: "create inspect ls|list rm|remove"},
	{Name: "secret", LeafSubcommands: "create inspect ls|list rm|remove"},
	{Name: "node", LeafSubcommands: "demote inspect ls|list promote ps rm|remove update"},
	{Name: "service", LeafSubcommands: "inspect logs ls|list ps rm|remove rollback scale update"},
	{Name: "stack", LeafSubcommands: "config deploy|up ls|list ps rm|remove|down services"},
	{Name: "swarm", LeafSubcommands: "ca init join join-token leave unlock unlock-key update"},
	{Name: "compose", LeafSubcommands: "create events images kill ls pause port pull push publish restart start stop top unpause wait watch",
		Options: "-f|--file=:skip -p|--project-name=:skip --profile=:skip --env-file=:skip:load --project-directory=:skip --progress=:skip --dry-run:dry",
		Subcommands: []ProgramSpec{
			{Name: "run", Options: containerRunOptions, Wrapper: Wrapper{Source: Argv, Check: CheckOuter, LeadingOperands: 1, Flags: RunsInContainer | RunsImage}},
			{Name: "exec", Options: containerRunOptions, Wrapper: Wrapper{Source: Argv, Check: CheckOuter, LeadingOperands: 1, Flags: RunsInContainer}},
			{Name: "build", Options: "--push --build-arg=:data --no-cache --pull"},
			{Name: "config|convert", Options: "-o|--output=:write"},
			{Name: "cp", Traits: CopiesRemotely, Operands: Copied},
			{Name: "down", Options: "-v|--volumes --rmi= -t|--timeout= --remove-orphans"},
			{Name: "rm", Options: "-v|--volumes -f|--force -s|--stop"},
			{Name: "up", Options: "-d|--detach -V|--renew-anon-volumes --build --force-recreate --remove-orphans --wait"},
			{Name: "logs", Listing: AllOptions, Traits: ReadOnly,
				Options: "-f|--follow -n|--tail= --since= --until= -t|--timestamps --no-color --no-log-prefix --index="},
			{Name: "ps", Listing: AllOptions, Traits: ReadOnly, Options: "-a|--all --filter= --format=:data --no-trunc -q|--quiet --services --status= --orphans"},
			{Name: "version", Listing: AllOptions, Traits: ReadOnly, Options: "-f|--format= --short"},
		}},
}

// containerPrograms build, run and copy containers and virtual machines.
var containerPrograms = []ProgramSpec{
	{Name: "docker", SubcommandDepth: 1, Syntax: LocalOptions | PluginNames, Operands: Data, Subcommands: dockerCommands,
		Options:         "-H|--host= -c|--context= --config= -l|--log-level=:skip -D|--debug:skip --tls --tlsverify --tlscacert= --tlscert= --tlskey=",
		LeafSubcommands: "attach commit diff events history import kill load login logout pause port pull push rename restart search start stats stop tag top unpause update wait",
		Dangers: []Form{
			{Danger: "image-push", Match: "push; build --push; buildx bake --push; compose push|publish; compose build --push; manifest|plugin push"},
			{Danger: "image-push", Match: "build -o", When: Condition{ArgumentOrStdin, pushingOutput}},
			{Danger: "docker-prune", Match: "system|image|container|volume|network|builder|buildx prune; system reset"},
			{Danger: "docker-volume-remove", Match: "volume rm; compose down|rm -v"},
			{Danger: "infrastructure-apply", Match: "stack|service|node|secret|config rm; swarm leave"},
		}},
	{Name: "podman", Extends: "docker", Subcommands: []ProgramSpec{{Name: "unshare", Traits: StartsShell, Wrapper: Wrapper{Source: Argv}}}},
	{Name: "nerdctl", Extends: "docker"},
	{Name: "finch", Extends: "docker"},
	{Name: "buildah", SubcommandDepth: 1, LeafSubcommands: "push rm rmi prune", Subcommands: []ProgramSpec{{Name: "manifest", LeafSubcommands: "push rm"}},
		Dangers: []Form{{Danger: "image-push", Match: "push; manifest push"}, {Danger: "docker-prune", Match: "prune"}}},
	{Name: "skopeo", Syntax: OrderedOperands, Dangers: []Form{{Danger: "image-push", Match: "copy|sync * docker://*"}}},
	{Name: "crane|gcrane", Syntax: OrderedOperands, Dangers: []Form{{Danger: "image-push", Match: "push|copy|cp|tag"}}},
	{Name: "oras", Syntax: OrderedOperands, Dangers: []Form{{Danger: "image-push", Match: "push|attach"}}},
	{Name: "ko", Syntax: OrderedOperands, Options: "-L|--local:dry", Dangers: []Form{{Danger: "image-push", Match: "build|apply"}}},
	{Name: "vagrant", SubcommandDepth: 1, LeafSubcommands: "destroy",
		Subcommands: []ProgramSpec{{Name: "ssh", Wrapper: Wrapper{Check: CheckOuter, Flags: RunsRemotely}, Options: "-c|--command=:shell"}},
		Dangers:     []Form{{Danger: "infrastructure-apply", Match: "destroy"}}},
	{Name: "virsh", Syntax: OrderedOperands, Options: "-c|--connect=", Dangers: []Form{{Danger: "infrastructure-apply", Match: "undefine|destroy"}}},
	{Name: "vboxmanage", Syntax: OrderedOperands, Options: "--delete", Dangers: []Form{{Danger: "infrastructure-apply", Match: "unregistervm|closemedium --delete"}}},
}
