package catalog

var machineDangers = []DangerSpec{
	{
		ID: "disk-format", Reason: "formats, wipes or repartitions a disk",
		Hits:   []string{"mkfs.ext4 /dev/sdb1", "fdisk /dev/sda", "wipefs -a /dev/sdb", "diskutil eraseDisk APFS x disk2", "zfs destroy tank/data"},
		Misses: []string{"fdisk -l", "diskutil list", "lsblk"},
	},
	{
		ID: "shutdown", Reason: "shuts the machine down or restarts it",
		Hits:   []string{"shutdown -h now", "reboot", "systemctl poweroff"},
		Misses: []string{"shutdown -c", "last reboot"},
	},
	{
		ID: "service-stop", Reason: "stops or disables a service",
		Hits:   []string{"systemctl stop nginx", "service nginx stop", "launchctl unload app.plist", "brew services stop redis"},
		Misses: []string{"systemctl status nginx", "service nginx status"},
	},
	{
		ID: "kill-by-name", Reason: "kills every process that matches a name", Targets: AllOperands,
		Hits:   []string{"pkill -f server", "killall node"},
		Misses: []string{"pgrep node", "pkill -0 node"},
	},
	{
		ID: "kill-all", Reason: "kills every process of the user",
		Hits:   []string{"kill -9 -1", "kill -s TERM -- -1"},
		Misses: []string{"kill -1 4242", "kill -9 4242"},
	},
	{
		ID: "crontab-remove", Reason: "removes or replaces all scheduled jobs",
		Hits:   []string{"crontab -r", "crontab jobs.txt"},
		Misses: []string{"crontab -l"},
	},
	{
		ID: "firewall-flush", Reason: "empties or turns off the firewall",
		Hits:   []string{"iptables -F", "nft flush ruleset", "ufw disable", "pfctl -d"},
		Misses: []string{"iptables -L", "ufw status"},
	},
	{
		ID: "user-accounts", Reason: "changes user accounts or passwords",
		Hits:   []string{"userdel dev", "usermod -aG wheel dev", "passwd dev"},
		Misses: []string{"id dev", "getent passwd dev"},
	},
	{
		ID: "fork-bomb", Reason: "starts processes without end", Coverage: NeverCovered,
		Hits:   []string{":(){ :|:& };:"},
		Misses: []string{"f() { ls | wc -l; }; f"},
	},
}
