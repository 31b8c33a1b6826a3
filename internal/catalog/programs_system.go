package catalog

const (
	signalAliases = "-9|9|-KILL|KILL|-SIGKILL|SIGKILL -15|15|-TERM|TERM|-SIGTERM|SIGTERM"
	ipVerbs       = "add|a change|chg replace delete flush get show|s|list|lst"
	// partitionChanges are the commands of parted that change a disk.
	partitionChanges = `^(mk\w+|rm|resize\w*|name|set|toggle|type|disk_\w+|rescue)$`
)

// diskPrograms format and partition disks.
var diskPrograms = []ProgramSpec{
	{Name: "mkfs|mkfs.*", Options: "-t|--type= -L=", Dangers: []Form{{Danger: "disk-format"}}},
	{Name: "mke2fs", Options: "-t= -L= -n:dry", Dangers: []Form{{Danger: "disk-format"}}},
	{Name: "mkswap", Dangers: []Form{{Danger: "disk-format"}}},
	{Name: "mkdosfs", Dangers: []Form{{Danger: "disk-format"}}},
	{Name: "mkntfs", Options: "-n|--no-action:dry", Dangers: []Form{{Danger: "disk-format"}}},
	{Name: "newfs|newfs_*", Dangers: []Form{{Danger: "disk-format"}}},
	{Name: "blkdiscard", Dangers: []Form{{Danger: "disk-format"}}},
	{Name: "fdisk", Options: "-l|--list:dry -x|--list-details:dry -s|--getsz:dry", Dangers: []Form{{Danger: "disk-format"}}},
	{Name: "gdisk", Options: "-l:dry", Dangers: []Form{{Danger: "disk-format"}}},
	{Name: "cfdisk", Options: "-r|--read-only:dry", Dangers: []Form{{Danger: "disk-format"}}},
	{Name: "sfdisk", Options: "-l|--list:dry -d|--dump:dry -J|--json:dry -F|--list-free:dry -s|--show-size:dry -V|--verify:dry -n|--no-act:dry",
		Dangers: []Form{{Danger: "disk-format"}}},
	{Name: "sgdisk",
		Options: "-p|--print -i|--info= -v|--verify -P|--pretend:dry -z|--zap -Z|--zap-all -o|--clear -d|--delete= -n|--new= -N|--largest-new= " +
			"-l|--load-backup= -g|--mbrtogpt -m|--gpttombr= -R|--replicate= -t|--typecode= -G|--randomize-guids -e|--move-second-header -s|--sort",
		Dangers: []Form{{Danger: "disk-format", Match: "-z|-Z|-o|-d|-n|-N|-l|-g|-m|-R|-t|-G|-e|-s"}}},
	{Name: "parted", Operands: Data, Options: "-l|--list -s|--script -a|--align=",
		Dangers: []Form{{Danger: "disk-format", Unless: "-l; print"}, {Danger: "disk-format", When: Condition{AnyOperand, partitionChanges}}}},
	{Name: "wipefs", Options: "-a|--all -o|--offset= -n|--no-act:dry", Dangers: []Form{{Danger: "disk-format", Match: "-a|-o"}}},
	{Name: "lvremove", Operands: Data, Options: "-t|--test:dry", Dangers: []Form{{Danger: "disk-format"}}},
	{Name: "vgremove", Extends: "lvremove"},
	{Name: "pvremove", Extends: "lvremove"},
	{Name: "lvreduce", Extends: "lvremove"},
	{Name: "mdadm", Options: "--zero-superblock -C|--create", Dangers: []Form{{Danger: "disk-format", Match: "--zero-superblock|--create"}}},
	{Name: "diskutil", Syntax: OrderedOperands,
		Dangers: []Form{{Danger: "disk-format", Match: "erase*|partitionDisk|zeroDisk|randomDisk|secureErase|reformat; apfs delete*|erase*"}}},
	{Name: "cryptsetup", Syntax: OrderedOperands, Dangers: []Form{{Danger: "disk-format", Match: "luksFormat|erase|luksErase|luksKillSlot"}}},
	{Name: "zfs", Syntax: OrderedOperands, Options: "-n:dry -r -R -f -v", Dangers: []Form{{Danger: "disk-format", Match: "destroy|rollback"}}},
	{Name: "zpool", Syntax: OrderedOperands, Dangers: []Form{{Danger: "disk-format", Match: "destroy|labelclear"}}},
	{Name: "nvme", Syntax: OrderedOperands, Dangers: []Form{{Danger: "disk-format", Match: "format|sanitize"}}},
	{Name: "mount", Operands: Data},
	{Name: "umount", Operands: Data},
	{Name: "swapoff", Operands: Data},
}

// systemPrograms manage the machine, its services, processes, users and firewall.
var systemPrograms = []ProgramSpec{
	{Name: "shutdown", Operands: Data, Options: "-h -r -c:dry -k:dry --show:dry", Dangers: []Form{{Danger: "shutdown", Unless: "/a"}}},
	{Name: "reboot", Options: "-h -f|--force -w|--wtmp-only:dry", Dangers: []Form{{Danger: "shutdown"}}},
	{Name: "halt", Extends: "reboot"},
	{Name: "poweroff", Extends: "reboot"},
	{Name: "init|telinit", Syntax: OrderedOperands, Dangers: []Form{{Danger: "shutdown", Match: "0|1|6"}}},
	{Name: "systemctl", SubcommandDepth: 1, Operands: Data,
		Options: "--user:skip --no-pager:skip --system -q|--quiet:skip --now -f|--force --no-block -H|--host= -M|--machine= -t|--type= -p|--property= -s|--signal=",
		LeafSubcommands: "status start enable reload is-active list-units daemon-reload stop restart try-restart|condrestart reload-or-restart " +
			"try-reload-or-restart|force-reload disable mask kill soft-reboot isolate",
		Subcommands: []ProgramSpec{
			{Name: "reboot", Options: "--dry-run:dry"}, {Name: "poweroff", Options: "--dry-run:dry"}, {Name: "halt", Options: "--dry-run:dry"},
			{Name: "kexec", Options: "--dry-run:dry"}, {Name: "suspend", Options: "--dry-run:dry"}, {Name: "hibernate", Options: "--dry-run:dry"},
			{Name: "rescue", Options: "--dry-run:dry"}, {Name: "emergency", Options: "--dry-run:dry"},
		},
		Dangers: []Form{
			{Danger: "shutdown", Match: "reboot|soft-reboot|poweroff|halt|kexec|suspend|hibernate|rescue|emergency|isolate"},
			{Danger: "service-stop", Match: "stop|restart|try-restart|reload-or-restart|try-reload-or-restart|disable|mask|kill"},
		}},
	{Name: "service", Syntax: OrderedOperands, Dangers: []Form{{Danger: "service-stop", Match: "* stop|restart"}}},
	{Name: "rc-service", Extends: "service"},
	{Name: "invoke-rc.d", Extends: "service"},
	{Name: "launchctl", Syntax: OrderedOperands,
		Dangers: []Form{
			{Danger: "shutdown", Match: "reboot"},
			{Danger: "service-stop", Match: "stop|unload|bootout|remove|disable|kill"},
			{Danger: "secret-output", Match: "getenv", When: Condition{Subject: SecretName}},
		}},
	{Name: "supervisorctl", Syntax: OrderedOperands, Dangers: []Form{{Danger: "service-stop", Match: "stop|remove|shutdown"}}},
	{Name: "pm2", Syntax: OrderedOperands, Dangers: []Form{{Danger: "service-stop", Match: "stop|kill|delete|del"}}},
	{Name: "crontab", Listing: AllValueOptions, Operands: Loaded, Options: "-u= -r -i -e -l:dry",
		Dangers: []Form{
			{Danger: "crontab-remove", Match: "-r"},
			{Danger: "crontab-remove", When: Condition{Subject: AnyOperand}},
			{Danger: "crontab-remove", When: Condition{Subject: Stdin}},
		}},
	{Name: "journalctl", Operands: Data, Options: "--vacuum-size= --vacuum-time= --vacuum-files= -g|--grep=:data -f|--follow -u|--unit=",
		Dangers: []Form{{Danger: "rm-each", Match: "--vacuum-size|--vacuum-time|--vacuum-files"}}},

	// Processes.
	{Name: "kill", Syntax: NoOptions, Operands: Data, OperandAliases: signalAliases,
		Dangers: []Form{
			{Danger: "kill-all", When: Condition{LaterOperand, `^-1$`}},
			{Danger: "kill-by-name", Unless: "-0", When: Condition{Subject: FoundProcess}},
		}},
	{Name: "pkill", Operands: Data, Options: "-0:dry -f|--full -l -x|--exact -u|--euid= -s|--session= --signal= -P|--parent=", Dangers: []Form{{Danger: "kill-by-name"}}},
	{Name: "killall", Operands: Data, Options: "-0:dry -l|--list:dry -u|--user= -s|--signal=", Dangers: []Form{{Danger: "kill-by-name"}}},
	{Name: "killall5", Options: "-h", Dangers: []Form{{Danger: "kill-all"}}},
	{Name: "ps", Listing: AllOptions, Syntax: NoOptions, Traits: ReadOnly, Operands: Data, Output: []OutputRule{{Kind: ProcessList}}},
	{Name: "pgrep", Listing: AllOptions, Traits: ReadOnly, Operands: Data, Output: []OutputRule{{When: "-P"}, {Kind: ProcessList}},
		Options: "-a|--list-full -c|--count -f|--full -i|--ignore-case -l|--list-name -n|--newest -o|--oldest -v|--inverse -x|--exact -q " +
			"-d|--delimiter= -g|--pgroup= -G|--group= -P|--parent= -s|--session= -t|--terminal= -u|--euid= -U|--uid="},
	{Name: "pidof", Operands: Data, Output: []OutputRule{{Kind: ProcessList}}},
	{Name: "uptime", Listing: AllOptions, Traits: ReadOnly, Operands: Data, Options: "-p|--pretty -s|--since"},
	{Name: "free", Listing: AllOptions, Traits: ReadOnly, Operands: Data, Options: "-b|--bytes -k|--kibi -m|--mebi -g|--gibi -h|--human -t|--total -w|--wide"},
	{Name: "sw_vers", Listing: AllOptions, Syntax: NoOptions, Traits: ReadOnly, Operands: Data},
	{Name: "getent", Operands: Data},
	{Name: "top", Operands: Data},
	{Name: "htop", Operands: Data},
	{Name: "pstree", Operands: Data},
	{Name: "who", Operands: Data},
	{Name: "w", Operands: Data},
	{Name: "last", Operands: Data},
	{Name: "dmesg", Operands: Data},
	{Name: "lsblk", Operands: Data},
	{Name: "lscpu", Operands: Data},
	{Name: "vmstat", Operands: Data},
	{Name: "sysctl", Operands: Data},

	// Programs that show or send their operands as text.
	{Name: "logger", Operands: Data, Options: "-f|--file=:read"},
	{Name: "notify-send", Operands: Data},
	{Name: "terminal-notifier", Syntax: SingleDashOptions, Options: "-message=:data -title=:data -execute=:shell"},
	{Name: "say", Operands: Data, Options: "-f|--input-file=:read -o|--output-file=:write"},
	{Name: "wall", Operands: Data},
	{Name: "figlet", Operands: Data},
	{Name: "cowsay", Operands: Data},
	{Name: "mail|mailx", Operands: Data, Options: "-s|--subject=:data -A|--attach=:read"},

	// Firewalls.
	{Name: "iptables|iptables-legacy|iptables-nft", Operands: Data,
		Options: "-F|--flush -X|--delete-chain -P|--policy= -t|--table= -A|--append= -I|--insert= -D|--delete= -R|--replace= -N|--new-chain=",
		Dangers: []Form{{Danger: "firewall-flush", Match: "-F|-X|-P"}}},
	{Name: "ip6tables", Extends: "iptables"},
	{Name: "nft", Syntax: OrderedOperands, Options: "-c|--check:dry", Dangers: []Form{{Danger: "firewall-flush", Match: "flush"}}},
	{Name: "ufw", Syntax: OrderedOperands, Options: "--force --dry-run:dry", Dangers: []Form{{Danger: "firewall-flush", Match: "disable|reset"}}},
	{Name: "pfctl", Listing: AllValueOptions, Options: "-d -F= -f=:load -s= -a= -n:dry", Dangers: []Form{{Danger: "firewall-flush", Match: "-d|-F"}}},

	{Name: "ip", Syntax: SingleDashOptions | AbbreviatedSubcommands, Operands: Data,
		LeafSubcommands: "tunnel|t monitor",
		Subcommands: []ProgramSpec{
			{Name: "address|a|addr", LeafSubcommands: ipVerbs},
			{Name: "link|l", LeafSubcommands: "add set|s|change replace delete show|list|lst|l"},
			{Name: "route|r|ro", LeafSubcommands: ipVerbs + " append prepend"},
			{Name: "rule|ru", LeafSubcommands: ipVerbs},
			{Name: "neighbour|n|neighbor", LeafSubcommands: ipVerbs},
			{Name: "netns", Subcommands: []ProgramSpec{{Name: "exec", Wrapper: Wrapper{Source: Argv, LeadingOperands: 1}}}},
		}},

	// Users.
	{Name: "useradd", Operands: Data, Options: "-D|--defaults", Dangers: []Form{{Danger: "user-accounts", Unless: "-D"}}},
	{Name: "passwd", Operands: Data, Options: "-S|--status:dry", Dangers: []Form{{Danger: "user-accounts"}}},
	{Name: "userdel", Operands: Data, Dangers: []Form{{Danger: "user-accounts"}}},
	{Name: "usermod", Extends: "userdel"},
	{Name: "adduser", Extends: "userdel"},
	{Name: "deluser", Extends: "userdel"},
	{Name: "groupadd", Extends: "userdel"},
	{Name: "groupdel", Extends: "userdel"},
	{Name: "groupmod", Extends: "userdel"},
	{Name: "addgroup", Extends: "userdel"},
	{Name: "delgroup", Extends: "userdel"},
	{Name: "chpasswd", Extends: "userdel"},
	{Name: "gpasswd", Extends: "userdel"},
	{Name: "chsh", Extends: "userdel"},
	{Name: "vipw", Extends: "userdel"},
	{Name: "sysadminctl", Extends: "userdel"},

	// MacOS.
	{Name: "security", Syntax: OrderedOperands, Options: "-w -g -s= -a=",
		Dangers: []Form{{Danger: "secret-output", Match: "find-generic-password|find-internet-password -w|-g; dump-keychain"}}},
	{Name: "defaults", Syntax: OrderedOperands},
	{Name: "dscl", Syntax: NoOptions, Operands: Data, Dangers: []Form{{Danger: "user-accounts", Match: "-delete|delete|-create|-passwd|-append"}}},
	{Name: "tmutil", Syntax: OrderedOperands, Dangers: []Form{{Danger: "rm-each", Match: "delete*|thinlocalsnapshots"}}},

	{Name: "permission", SubcommandDepth: 1, Operands: Data, Options: "--settings= --board= --json --tool --message=:data --log=:write",
		LeafSubcommands: "check explain test lint doctor hook install uninstall",
		Subcommands: []ProgramSpec{
			{Name: "rules", LeafSubcommands: "allow ask deny remove"},
			{Name: "board", LeafSubcommands: "add override inherit"},
			{Name: "baseline", LeafSubcommands: "set reset"},
			{Name: "dangers", Syntax: OptionalSubcommand, LeafSubcommands: "disable enable"},
			{Name: "import", Operands: Loaded, Options: "--dry-run:dry"},
		},
		Dangers: []Form{{Danger: "gate-rules",
			Match: "rules allow|ask|deny|remove; board add|override|inherit; baseline set|reset; dangers disable|enable; import|install|uninstall"}}},
}

const aptOptions = "-y|--yes|--assume-yes -q|--quiet:skip -o|--option= -t|--target-release= -s|--simulate|--dry-run:dry"

// packageManagerPrograms install the system's packages.
var packageManagerPrograms = []ProgramSpec{
	{Name: "apt|apt-get", SubcommandDepth: 1, Operands: Data, Options: aptOptions,
		LeafSubcommands: "install reinstall remove purge autoremove|auto-remove update upgrade full-upgrade|dist-upgrade search show list policy download"},
	{Name: "apt-cache", Extends: "apt"},
	{Name: "aptitude", Extends: "apt"},
	{Name: "dnf", SubcommandDepth: 1, Operands: Data, Options: "-y|--assumeyes -q|--quiet:skip",
		LeafSubcommands: "install|in remove|rm|erase upgrade|up|update reinstall|rei downgrade|dg distro-sync|dsync search|se info|if list|ls provides"},
	{Name: "yum", Extends: "dnf"},
	{Name: "zypper", SubcommandDepth: 1, Operands: Data,
		LeafSubcommands: "install|in remove|rm update|up dist-upgrade|dup refresh|ref addrepo|ar removerepo|rr modifyrepo|mr search|se info|if"},
	{Name: "apk", SubcommandDepth: 1, Operands: Data, LeafSubcommands: "add del search info"},
	{Name: "snap", SubcommandDepth: 1, Operands: Data, LeafSubcommands: "install remove find info"},
	{Name: "flatpak", SubcommandDepth: 1, Operands: Data, LeafSubcommands: "install uninstall|remove search info"},
	{Name: "port", SubcommandDepth: 1, Operands: Data, LeafSubcommands: "install uninstall search info"},
	{Name: "winget", SubcommandDepth: 1, Operands: Data, LeafSubcommands: "install|add uninstall|remove|rm upgrade|update search|find show|view"},
	{Name: "choco", SubcommandDepth: 1, Operands: Data, LeafSubcommands: "install uninstall upgrade search info push", Dangers: []Form{{Danger: "package-publish", Match: "push"}}},
	{Name: "dpkg", Operands: Data, Options: "-i|--install -r|--remove -P|--purge -l|--list -L|--listfiles -s|--status -S|--search"},
	{Name: "dpkg-query", Operands: Data},
	{Name: "rpm", Operands: Data, Options: "-i|--install -U|--upgrade -F|--freshen -e|--erase -q|--query"},
	{Name: "pacman", Operands: Data, Options: "-S|--sync -R|--remove -U|--upgrade -Q|--query -D|--database -F|--files -y|--refresh"},
	{Name: "brew", SubcommandDepth: 1, Operands: Data, Options: "--prefix --cellar --repository",
		Output:          []OutputRule{{Kind: SingleWord, When: "--prefix"}, {Kind: SingleWord, When: "--cellar"}, {Kind: SingleWord, When: "--repository"}},
		LeafSubcommands: "install|instal reinstall uninstall|uninstal|remove|rm upgrade update|up list|ls info|abv search deps uses link|ln unlink tap untap cleanup doctor|dr",
		Subcommands: []ProgramSpec{
			{Name: "shellenv", Output: []OutputRule{{Kind: ShellSetup}}},
			{Name: "services", LeafSubcommands: "list|ls start run restart stop kill info"},
		},
		Dangers: []Form{{Danger: "service-stop", Match: "services stop|kill"}}},
}
