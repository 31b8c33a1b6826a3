package catalog

// wrapperPrograms run another command on this host.
var wrapperPrograms = []ProgramSpec{
	// Coreutils, findutils, procps and util-linux.
	{Name: "env|genv", Listing: AllValueOptions, Syntax: EnvironmentOperands, Wrapper: Wrapper{Source: Argv, Check: CheckInner},
		Output: environmentOutput,
		Options: "-|-i|--ignore-environment -u|--unset= -C|--chdir=:dir -S|--split-string=:split -a|--argv0= -P=:taint -0|--null -v|--debug " +
			"--block-signal=? --default-signal=? --ignore-signal=? --list-signal-handling"},
	{Name: "timeout|gtimeout", Listing: AllValueOptions, Operands: Data, Wrapper: Wrapper{Source: Argv, Check: CheckInner, LeadingOperands: 1},
		Options: "-s|--signal= -k|--kill-after= -f|--foreground -p|--preserve-status -v|--verbose"},
	{Name: "nice|gnice", Listing: AllValueOptions, Wrapper: Wrapper{Source: Argv, Check: CheckInner}, Options: "-n|--adjustment="},
	{Name: "nohup|gnohup", Listing: AllValueOptions, Wrapper: Wrapper{Source: Argv, Check: CheckInner}},
	{Name: "setsid", Listing: AllValueOptions, Wrapper: Wrapper{Source: Argv, Check: CheckInner}, Options: "-c|--ctty -f|--fork -w|--wait"},
	{Name: "busybox", Listing: AllValueOptions, Wrapper: Wrapper{Source: Argv, Check: CheckInner}},
	{Name: "toybox", Extends: "busybox"},
	{Name: "unbuffer", Listing: AllValueOptions, Wrapper: Wrapper{Source: Argv, Check: CheckInner}, Options: "-p"},
	{Name: "chronic", Listing: AllValueOptions, Wrapper: Wrapper{Source: Argv, Check: CheckInner}, Options: "-e -v"},
	{Name: "time|gtime", Listing: AllValueOptions, Wrapper: Wrapper{Source: Argv, Check: CheckInner},
		Options: "-f|--format=:data -o|--output=:write -a|--append -p|--portability -q|--quiet -v|--verbose -l -h"},
	{Name: "stdbuf|gstdbuf", Listing: AllValueOptions, Wrapper: Wrapper{Source: Argv, Check: CheckInner}, Options: "-i|--input= -o|--output= -e|--error="},
	{Name: "runcon", Listing: AllValueOptions, Wrapper: Wrapper{Source: Argv, Check: CheckInner, LeadingOperands: 1},
		Options: "-c|--compute:exec -t|--type=:exec -u|--user=:exec -r|--role=:exec -l|--range=:exec"},
	{Name: "xargs|gxargs", Listing: AllValueOptions, Wrapper: Wrapper{Source: ArgvWithInput, Check: CheckInner}, Output: filterOutput,
		Options: "-a|--arg-file=:read -d|--delimiter= -E= -e|--eof=? -I=:replace -J=:replace -i|--replace=?:replace " +
			"-L=:cancel -l|--max-lines=?:cancel -n|--max-args=:cancel -P|--max-procs= -s|--max-chars= -R= -S= --process-slot-var= -0|--null -r|--no-run-if-empty -t|--verbose " +
			"-p|--interactive -o|--open-tty -x|--exit --show-limits"},
	{Name: "watch", Listing: AllValueOptions, Wrapper: Wrapper{Source: JoinedText, Check: CheckInner},
		Options: "-n|--interval= -d|--differences=? -q|--equexit= -s|--shotsdir= -x|--exec:exec -b|--beep -c|--color -C|--no-color " +
			"-e|--errexit -g|--chgexit -p|--precise -r|--no-rerun -t|--no-title -w|--no-wrap"},
	{Name: "flock", Listing: AllValueOptions, Operands: Data, Wrapper: Wrapper{Source: Argv, Check: CheckInner, LeadingOperands: 1},
		Options: "-w|--wait|--timeout= -E|--conflict-exit-code= -c|--command=:shell -s|--shared -x|-e|--exclusive -u|--unlock " +
			"-n|--nb|--nonblock -o|--close -F|--no-fork --verbose"},
	{Name: "ionice", Listing: AllValueOptions, Wrapper: Wrapper{Source: Argv, Check: CheckInner},
		Options: "-c|--class= -n|--classdata= -t|--ignore -p|--pid=:lookup -P|--pgid=:lookup -u|--uid=:lookup"},
	{Name: "chrt", Listing: AllValueOptions, Wrapper: Wrapper{Source: Argv, Check: CheckInner, LeadingOperands: 1},
		Options: "-p|--pid:lookup -T|--sched-runtime= -P|--sched-period= -D|--sched-deadline= -b|--batch -d|--deadline -f|--fifo " +
			"-i|--idle -o|--other -r|--rr -R|--reset-on-fork -a|--all-tasks -m|--max -v|--verbose"},
	{Name: "taskset", Listing: AllValueOptions, Wrapper: Wrapper{Source: Argv, Check: CheckInner, LeadingOperands: 1},
		Options: "-p|--pid:lookup -a|--all-tasks -c|--cpu-list"},
	{Name: "choom", Listing: AllValueOptions, Wrapper: Wrapper{Source: Argv, Check: CheckInner}, Options: "-n|--adjust= -p|--pid="},
	{Name: "uclampset", Listing: AllValueOptions, Wrapper: Wrapper{Source: Argv, Check: CheckInner}, Options: "-m= -M= -p|--pid="},
	{Name: "prlimit", Listing: AllValueOptions, Wrapper: Wrapper{Source: Argv, Check: CheckInner},
		Options: "-p|--pid= -o|--output= -c=? -d=? -e=? -f=? -i=? -l=? -m=? -n=? -q=? -r=? -s=? -t=? -u=? -v=? -x=? -y=?"},
	{Name: "setarch", Listing: AllValueOptions, Traits: StartsShell, Wrapper: Wrapper{Source: Argv, Check: CheckInner, LeadingOperands: 1},
		Options: "-R|--addr-no-randomize:exec -B|--32bit:exec -F|--fdpic-funcptrs:exec -I|--short-inode:exec -L|--addr-compat-layout:exec " +
			"-S|--whole-seconds:exec -T|--sticky-timeouts:exec -X|--read-implies-exec:exec -Z|--mmap-page-zero:exec -3|--3gb:exec " +
			"--4gb:exec --uname-2.6:exec -v|--verbose:exec --list:lookup"},
	{Name: "linux32|linux64", Listing: AllValueOptions, Traits: StartsShell, Wrapper: Wrapper{Source: Argv, Check: CheckInner}},
	{Name: "unshare", Listing: AllValueOptions, Traits: StartsShell, Wrapper: Wrapper{Source: Argv, Check: CheckInner},
		Options: "-R|--root=:taint -w|--wd=:dir -S|--setuid= -G|--setgid= --map-user= --map-group= --map-users= --map-groups= " +
			"--propagation= --setgroups= --monotonic= --boottime= -l|--load-interp=:taint -m|--mount=? -u|--uts=? -i|--ipc=? -n|--net=? " +
			"-p|--pid=? -U|--user=? -C|--cgroup=? -T|--time=? -f|--fork -r|--map-root-user -c|--map-current-user --mount-proc=?"},
	{Name: "nsenter", Listing: AllValueOptions, Traits: StartsShell, Wrapper: Wrapper{Source: Argv},
		Options: "-t|--target= -S|--setuid= -G|--setgid= -W|--wdns= -w|--wd=? -r|--root=? -a|--all -m|--mount=? -u|--uts=? -i|--ipc=? " +
			"-n|--net=? -p|--pid=? -U|--user=? -C|--cgroup=? -T|--time=? -F|--no-fork"},
	{Name: "chroot", Listing: AllValueOptions, Operands: Data, Traits: StartsShell, Wrapper: Wrapper{Source: Argv, LeadingOperands: 1},
		Options: "--userspec= --groups= --skip-chdir"},
	{Name: "setpriv", Listing: AllValueOptions, Wrapper: Wrapper{Source: Argv, Check: CheckInner},
		Options: "--reuid= --regid= --ruid= --rgid= --euid= --egid= --groups= --inh-caps= --ambient-caps= --bounding-set= " +
			"--securebits= --pdeathsig= --selinux-label= --apparmor-profile= --clear-groups --keep-groups --init-groups --nnp|--no-new-privs"},
	{Name: "script", Listing: AllValueOptions, Operands: Written, Traits: StartsShell, Wrapper: Wrapper{Source: Argv, Check: CheckInner, LeadingOperands: 1},
		Options: "-c|--command=:shell -E|--echo= -I|--log-in=:write -O|--log-out=:write -B|--log-io=:write -T|--log-timing=:write " +
			"-m|--logging-format= -o|--output-limit= -t|--timing=? -a|--append -e|--return -f|--flush -q|--quiet"},
	{Name: "caffeinate", Listing: AllValueOptions, Wrapper: Wrapper{Source: Argv, Check: CheckInner}, Options: "-t= -w= -d -i -m -s -u"},
	{Name: "arch", Listing: AllValueOptions, Syntax: SingleDashOptions, Wrapper: Wrapper{Source: Argv, Check: CheckInner},
		Options: "-arch= -d= -e= -arm64 -x86_64 -c"},

	// Another user's rights.
	{Name: "sudo|sudo-rs", Listing: AllValueOptions, Syntax: EnvironmentOperands, Traits: StartsShell, Wrapper: Wrapper{Source: Argv},
		Options: "-u|--user= -g|--group= -C|--close-from= -D|--chdir=:dir -h|--host= -p|--prompt=:data -R|--chroot= -r|--role= -t|--type= " +
			"-a|--auth-type= -c|--login-class= -T|--command-timeout= -U|--other-user= -E|--preserve-env -i|--login -s|--shell -S|--stdin " +
			"-n|--non-interactive -H|--set-home -A|--askpass -B|--bell -b|--background -P|--preserve-groups -k|--reset-timestamp:noshell " +
			"-K|--remove-timestamp:noshell -l|--list:noshell -v|--validate:noshell",
		Dangers: []Form{{Danger: "sudo"}}},
	{Name: "doas", Listing: AllValueOptions, Traits: StartsShell, Wrapper: Wrapper{Source: Argv}, Options: "-u= -a= -C=:lookup -n -s -L:noshell",
		Dangers: []Form{{Danger: "sudo"}}},
	{Name: "pkexec", Listing: AllValueOptions, Traits: StartsShell, Wrapper: Wrapper{Source: Argv}, Options: "-u|--user=", Dangers: []Form{{Danger: "sudo"}}},
	{Name: "run0", Traits: StartsShell, Wrapper: Wrapper{Source: Argv}, Options: "-u|--user= -g|--group= -D|--chdir=:dir", Dangers: []Form{{Danger: "sudo"}}},
	{Name: "gsudo", Traits: StartsShell, Wrapper: Wrapper{Source: Argv}, Options: "-u|--user= -i|--integrity=", Dangers: []Form{{Danger: "sudo"}}},
	{Name: "su", Listing: AllValueOptions, Operands: Data, Traits: StartsShell, Wrapper: Wrapper{Source: Argv, LeadingOperands: 1},
		Options: "-|-l|--login -c|--command|--session-command=:shell -s|--shell= -g|--group= -G|--supp-group= -w|--whitelist-environment= " +
			"-m|-p|--preserve-environment -f|--fast -P|--pty",
		Dangers: []Form{{Danger: "sudo"}}},
	{Name: "runuser", Extends: "su", Options: "-u|--user=:exec"},
	{Name: "gosu", Listing: AllValueOptions, Wrapper: Wrapper{Source: Argv, LeadingOperands: 1}, Dangers: []Form{{Danger: "sudo"}}},
	{Name: "su-exec", Extends: "gosu"},
	{Name: "sg", Listing: AllValueOptions, Wrapper: Wrapper{Source: JoinedText, LeadingOperands: 1}, Options: "-c"},
	{Name: "sudoedit", Operands: Written, Dangers: []Form{{Danger: "sudo"}}},
	{Name: "visudo", Operands: Written, Dangers: []Form{{Danger: "sudo"}}},

	// Searches that run a command for each file.
	{Name: "find|gfind", Listing: AllOptions, Syntax: SingleDashOptions, Traits: ReadOnly, Operands: Data,
		Files: []FileRule{{Kind: Deleted, When: "-delete"}}, Output: []OutputRule{{Kind: FileList}},
		Options: "-delete:effect -exec|-ok:command -execdir|-okdir:command:innerdir -fprint|-fprint0|-fls=:write -fprintf==:write -files0-from=:read " +
			"-name=:data -iname=:data -path|-wholename=:data -ipath|-iwholename=:data -regex=:data -iregex=:data -lname=:data -ilname=:data " +
			"-printf=:data -type= -xtype= -maxdepth= -mindepth= -newer= -anewer= -cnewer= -newermt= -newerat= -newerct= -newerBt= -mtime= " +
			"-mmin= -atime= -amin= -ctime= -cmin= -Btime= -Bmin= -used= -size= -perm= -user= -group= -uid= -gid= -links= -inum= -samefile= " +
			"-fstype= -regextype= -context= -flags= -D= -H -L -P -E -X -d -s -x -depth -daystart -follow -mount -xdev -noleaf -nowarn -warn " +
			"-ignore_readdir_race -noignore_readdir_race -empty -executable -readable -writable -false -true -nouser -nogroup " +
			"-print -print0 -ls -prune -quit -not -a|-and -o|-or",
		Dangers: []Form{{Danger: "find-delete", Match: "-delete"}}},
	{Name: "fd|fdfind", Listing: AllOptions, Syntax: PatternFirst, Traits: ReadOnly | AppendsFoundFile, Operands: Data, Output: []OutputRule{{Kind: FileList}},
		Options: "-x|--exec|-X|--exec-batch:command:effect -e|--extension= -t|--type= -d|--max-depth= --min-depth= --exact-depth= -E|--exclude=:data " +
			"-S|--size= -j|--threads= -c|--color= -o|--owner= --changed-within|--newer= --changed-before|--older= --max-results= --and=:data " +
			"--ignore-file=:load --base-directory=:dir --search-path= --path-separator= --format=:data --batch-size= -H|--hidden -I|--no-ignore " +
			"--no-ignore-vcs --no-ignore-parent -u|--unrestricted -s|--case-sensitive -i|--ignore-case -g|--glob --regex -F|--fixed-strings " +
			"-a|--absolute-path -l|--list-details -L|--follow -p|--full-path -0|--print0 -1 -q|--quiet --prune --one-file-system --show-errors"},
	{Name: "parallel", Wrapper: Wrapper{Source: TemplateText},
		Options: "-j|--jobs|-P= -n|--max-args= -N= -I=:replace -a|--arg-file=:read -k|--keep-order -0|--null --bar --tag --dry-run:lookup"},

	// Debuggers, profilers and sandboxes.
	{Name: "strace", Listing: AllValueOptions, Wrapper: Wrapper{Source: Argv},
		Options: "-e= -o|--output=:write -p|--attach= -s|--string-limit= -u|--user= -E|--env= -P|--trace-path= -a= -I= -b= -X= -O= -S= -U= " +
			"-f|--follow-forks -c -C -d -D -i -k -n -q -r -t -T -v -w -x -y -z -Z"},
	{Name: "ltrace", Listing: AllValueOptions, Wrapper: Wrapper{Source: Argv},
		Options: "-e= -o|--output=:write -p= -s= -u= -a|--align= -A= -D|--debug= -F|--config= -l|--library= -n|--indent= -w|--where= -x= " +
			"-b -c -C -f -i -L -r -S -t -T"},
	{Name: "dtruss", Listing: AllValueOptions, Wrapper: Wrapper{Source: Argv}, Options: "-p= -n= -t= -b= -W= -a -c -d -e -f -l -o -s -L"},
	{Name: "gdb", Wrapper: Wrapper{Source: ArgvAfterDashes}, Options: "--args=:module"},
	{Name: "lldb", Wrapper: Wrapper{Source: ArgvAfterDashes}},
	{Name: "perf", SubcommandDepth: 1, Subcommands: []ProgramSpec{
		{Name: "stat", Wrapper: Wrapper{Source: Argv}, Options: perfOptions},
		{Name: "record", Wrapper: Wrapper{Source: Argv}, Options: perfOptions},
		{Name: "trace", Wrapper: Wrapper{Source: Argv}, Options: perfOptions},
	}},
	{Name: "valgrind", Listing: AllValueOptions, Wrapper: Wrapper{Source: Argv}, Options: "-q|--quiet -v|--verbose -s"},
	{Name: "fakeroot", Traits: StartsShell, Wrapper: Wrapper{Source: Argv}, Options: "-s=:write -i= -l|--lib=:taint -b= -u"},
	{Name: "eatmydata", Listing: AllValueOptions, Wrapper: Wrapper{Source: Argv}},
	{Name: "proxychains|proxychains4", Listing: AllValueOptions, Wrapper: Wrapper{Source: Argv}, Options: "-f=:load -q"},
	{Name: "torsocks", Listing: AllValueOptions, Wrapper: Wrapper{Source: Argv}, Options: "-P|--port= -a|--address= -u|--user= -p|--pass= -i -d -q"},
	{Name: "dbus-run-session", Wrapper: Wrapper{Source: Argv}},
	{Name: "catchsegv", Listing: AllValueOptions, Wrapper: Wrapper{Source: Argv}},
	{Name: "ccache", Wrapper: Wrapper{Source: Argv}},
	{Name: "sccache", Wrapper: Wrapper{Source: Argv}},
	{Name: "xvfb-run", Listing: AllValueOptions, Wrapper: Wrapper{Source: Argv},
		Options: "-n|--server-num= -s|--server-args= -f|--auth-file= -e|--error-file=:write -p|--xauth-protocol= -w|--wait= -a|--auto-servernum -l"},
	{Name: "systemd-run", Wrapper: Wrapper{Source: Argv}, Options: "-u|--unit= -p|--property= -E|--setenv= --user --scope --wait -t|--pty -q|--quiet"},
	{Name: "sshpass", Listing: AllValueOptions, Wrapper: Wrapper{Source: Argv}, Options: "-p=:data -f=:load -d= -P=:data -e -v"},
	{Name: "entr", Listing: AllValueOptions, Wrapper: Wrapper{Source: JoinedText}, Options: "-a -c -d -n -p -r -s -x -z"},
	{Name: "hyperfine", Wrapper: Wrapper{Source: TextOperands},
		Options: "-w|--warmup= -r|--runs= -m|--min-runs= -M|--max-runs= -p|--prepare=:shell -s|--setup=:shell -c|--cleanup=:shell " +
			"-n|--command-name=:data --export-json=:write --export-markdown=:write --export-csv=:write -N -i|--ignore-failure"},

	// A proxy that shortens the output of the command after it.
	{Name: "rtk", Wrapper: Wrapper{Source: Argv, Check: CheckInner}, Options: "-v|--verbose -u|--ultra-compact --skip-env",
		LeafSubcommands: "init gain discover config env deps",
		Subcommands: []ProgramSpec{
			{Name: "proxy", Wrapper: Wrapper{Source: Argv, Check: CheckInner}},
			{Name: "test", Wrapper: Wrapper{Source: JoinedText, Check: CheckInner}},
			{Name: "err", Wrapper: Wrapper{Source: JoinedText, Check: CheckInner}},
			{Name: "summary", Wrapper: Wrapper{Source: JoinedText, Check: CheckInner}},
			{Name: "read", Operands: Read},
			{Name: "json", Operands: Read},
			{Name: "log", Operands: Read},
		}},

	// Schedulers and terminal multiplexers.
	{Name: "at", Operands: Data, Traits: StartsShell, Options: "-f=:load:noshell -q= -t= -l:noshell -c:noshell -d|-r:noshell"},
	{Name: "batch", Extends: "at"},
	{Name: "tmux", SubcommandDepth: 1, Syntax: AbbreviatedSubcommands, Options: "-L= -S= -f=:load -c=:shell",
		LeafSubcommands: "kill-session kill-server kill-window|killw kill-pane|killp list-sessions|ls capture-pane|capturep has-session|has " +
			"attach-session|attach detach-client|detach bind-key|bind unbind-key|unbind set-option|set set-window-option|setw set-hook " +
			"set-environment|setenv show-environment|showenv source-file|source if-shell|if pipe-pane|pipep display-popup|popup " +
			"respawn-window|respawnw paste-buffer|pasteb load-buffer|loadb save-buffer|saveb list-windows|lsw list-panes|lsp",
		Subcommands: []ProgramSpec{
			{Name: "new-session|new", Wrapper: Wrapper{Source: JoinedText}, Options: tmuxOptions + " -s= -x= -y= -A -D -E -X"},
			{Name: "new-window|neww", Wrapper: Wrapper{Source: JoinedText}, Options: tmuxOptions + " -a -b -k -S"},
			{Name: "split-window|splitw", Wrapper: Wrapper{Source: JoinedText}, Options: tmuxOptions + " -l= -p= -b -f -h -v -I -Z"},
			{Name: "respawn-pane|respawnp", Wrapper: Wrapper{Source: JoinedText}, Options: "-c= -e= -t= -k"},
			{Name: "run-shell|run", Wrapper: Wrapper{Source: JoinedText}, Options: "-c= -d= -t= -b -C"},
			{Name: "send-keys|send", Wrapper: Wrapper{Source: TextOperands, Check: CommandOrScriptName}, Options: "-t= -N= -l -R"},
		},
		Dangers: []Form{{Danger: "secret-output", Match: "show-environment", When: Condition{Subject: SecretName}}}},
	{Name: "screen", Listing: AllValueOptions, Wrapper: Wrapper{Source: Argv, Check: CommandOrScriptName},
		Options: "-S= -c= -p= -t= -h= -T= -e= -s= -r=? -d -D -m -L -U -X -x -q -ls|-list:lookup"},

	// Other hosts.
	{Name: "ssh", Listing: AllValueOptions, Operands: Data, Traits: StartsShell, Files: []FileRule{{Kind: Fetched, Operand: 1}},
		Wrapper: Wrapper{Source: JoinedText, Check: CheckOuter, LeadingOperands: 1, Flags: RunsRemotely},
		Options: "-o=:setting -B= -b= -c= -D= -E=:write -e= -F= -I= -i= -J= -L= -l= -m= -P= -p= -R= -S= -w= -W= -O= " +
			"-Q= -G:lookup -V:lookup -N -T -n -4 -6 -A -a -C -f -g -K -k -M -q -s -t -v -X -x -Y -y"},
	{Name: "autossh", Extends: "ssh", Options: "-M="},
	{Name: "mosh", Operands: Data, Traits: StartsShell, Wrapper: Wrapper{Source: JoinedText, Check: CheckOuter, LeadingOperands: 1, Flags: RunsRemotely},
		Options: "--ssh= --server= --client= -p|--port= --predict="},

	// Version and environment managers.
	{Name: "mise|rtx", SubcommandDepth: 1, Options: "-C|--cd=:dir -E|--env= -j|--jobs= -q|--quiet:skip -y|--yes -v|--verbose",
		LeafSubcommands: "prune uninstall unuse|rm|remove",
		Subcommands: []ProgramSpec{
			{Name: "exec|x", Wrapper: Wrapper{Source: ArgvAfterDashes, Check: CheckOuter}, Options: "-c|--command=:shell"},
			{Name: "run|r", SubcommandDepth: 1, Traits: RunsTasks},
			{Name: "install|i", Operands: Data},
			{Name: "use|u", Operands: Data},
			{Name: "which", Operands: Data, Output: []OutputRule{{Kind: ProgramPath}}},
			{Name: "activate", Operands: Data, Output: []OutputRule{{Kind: ShellSetup}}},
			{Name: "env|e", Operands: Data, Output: []OutputRule{{Kind: ShellSetup}}},
		}},
	{Name: "direnv", LeafSubcommands: "prune", Subcommands: []ProgramSpec{
		{Name: "exec", Wrapper: Wrapper{Source: Argv, Check: CheckOuter, LeadingOperands: 1}},
		{Name: "hook", Operands: Data, Output: []OutputRule{{Kind: ShellSetup}}},
		{Name: "export", Operands: Data, Output: []OutputRule{{Kind: ShellSetup}}},
	}},
	{Name: "asdf", Subcommands: []ProgramSpec{{Name: "exec", Wrapper: Wrapper{Source: Argv, Check: CheckOuter}}, {Name: "install", Operands: Data}}},
	{Name: "rbenv", Subcommands: []ProgramSpec{
		{Name: "exec", Wrapper: Wrapper{Source: Argv, Check: CheckOuter}},
		{Name: "init", Operands: Data, Output: []OutputRule{{Kind: ShellSetup}}},
		{Name: "which", Operands: Data, Output: []OutputRule{{Kind: ProgramPath}}},
		{Name: "root", Output: []OutputRule{{Kind: SingleWord}}},
		{Name: "prefix", Output: []OutputRule{{Kind: SingleWord}}},
	}},
	{Name: "pyenv", Extends: "rbenv", Subcommands: []ProgramSpec{{Name: "virtualenv-init", Output: []OutputRule{{Kind: ShellSetup}}}}},
	{Name: "nodenv", Extends: "rbenv"},
	{Name: "goenv", Extends: "rbenv"},
	{Name: "jenv", Extends: "rbenv"},
	{Name: "fnm", SubcommandDepth: 1, Subcommands: []ProgramSpec{{Name: "env", Output: []OutputRule{{Kind: ShellSetup}}}}},
	{Name: "zoxide", Subcommands: []ProgramSpec{{Name: "init", Operands: Data, Output: []OutputRule{{Kind: ShellSetup}}}}},
	{Name: "starship", Subcommands: []ProgramSpec{{Name: "init", Operands: Data, Output: []OutputRule{{Kind: ShellSetup}}}}},
	{Name: "nix", SubcommandDepth: 1, Subcommands: []ProgramSpec{
		{Name: "develop", Traits: StartsShell, Wrapper: Wrapper{Check: CheckOuter}, Options: "-c|--command=:module"},
		{Name: "shell", Operands: Data, Traits: StartsShell, Wrapper: Wrapper{Check: CheckOuter}, Options: "-c|--command=:module"},
		{Name: "run", Wrapper: Wrapper{Source: ArgvAfterDashes, Check: CommandOrScriptName, Flags: RunsImage}},
	}},
	{Name: "nix-shell", Operands: Data, Traits: StartsShell, Wrapper: Wrapper{Check: CheckOuter}, Options: "--run|--command=:shell -p|--packages --pure"},
	{Name: "xcrun", Listing: AllValueOptions, Syntax: SingleDashOptions, Wrapper: Wrapper{Source: Argv, Check: CheckOuter},
		Options: "-sdk= -toolchain= -f|-find:lookup -r|-run -l|-log -v|-verbose -n|-no-cache"},
}

const (
	perfOptions = "-e|--event= -o|--output=:write -F|--freq= -r|--repeat= -g -a -d"
	tmuxOptions = "-c= -e= -F= -n=:data -t= -d -P"
)
