package catalog

var privilegeDangers = []DangerSpec{
	{
		ID: "sudo", Reason: "runs with another user's rights",
		Hits:   []string{"sudo make install", "su -c id", "doas ls", "pkexec ls"},
		Misses: []string{"which sudo", "sudo --version"},
	},
	{
		ID: "world-writable", Reason: "lets every user write to a file",
		Hits:   []string{"chmod 777 app", "chmod -R a+rwx .", "chmod o+w a.txt"},
		Misses: []string{"chmod 755 app", "chmod +x run.sh", "chmod go-w a.txt", "chmod 644 777"},
	},
	{
		ID: "setuid", Reason: "lets a program run with more rights than its user has",
		Hits:   []string{"chmod u+s tool", "chmod 4755 tool", "install -m 4755 tool bin/tool", "setcap cap_net_raw+ep tool"},
		Misses: []string{"chmod u-s tool", "chmod 0755 tool"},
	},
}
