package catalog

var protectedPathDangers = []DangerSpec{
	{
		ID: "root-or-home", Reason: "changes the root directory or a whole home directory", Coverage: CoveredIfStated,
		Hits:   []string{"rmdir /", "chmod 700 ~", "mv /home/dev /tmp/old", "rm ~/*", "tar -xf a.tar -C /"},
		Misses: []string{"touch ~/notes.txt", "cp notes.txt ~", "ls /"},
	},
	{
		ID: "system-directory", Reason: "writes into a system directory", Coverage: CoveredIfStated,
		Hits:   []string{"echo x > /etc/hosts", "cp tool /usr/local/bin/", "sed -i s/a/b/ /etc/fstab", "dd if=disk.img of=/dev/sda", "cd /etc && touch nologin"},
		Misses: []string{"cp /etc/hosts .", "make > /dev/null", "touch /var/tmp/x", "echo x > etc/app.conf"},
	},
	{
		ID: "startup-file", Reason: "changes a file that runs at each login or in each new shell", Coverage: CoveredIfStated,
		Hits:   []string{"echo x >> ~/.zshrc", "tee -a /home/dev/.profile", "cp dotfiles/.bashrc ~"},
		Misses: []string{"cat ~/.bashrc", "touch dotfiles/.bashrc"},
	},
	{
		ID: "ssh-directory", Reason: "changes SSH keys or who may log in", Coverage: CoveredIfStated,
		Hits:   []string{"cat k.pub >> ~/.ssh/authorized_keys", "rm ~/.ssh/config"},
		Misses: []string{"ls ~/.ssh"},
	},
	{
		ID: "git-internals", Reason: "changes a repository's .git, or git's hooks or configuration", Coverage: CoveredIfStated,
		Hits:   []string{"mv .git /tmp/old", "cp check.sh .git/hooks/pre-commit", "echo x >> .git/config"},
		Misses: []string{"echo x >> .gitignore", "rm .git/index.lock", "cat .git/config"},
	},
	{
		ID: "host-settings", Reason: "changes an agent host's permission settings", Reach: AgentHost, Coverage: CoveredIfStated,
		Hits:   []string{"echo {} > .claude/settings.json", "rm ~/.codex/hooks.json", "mv .gemini /tmp/old"},
		Misses: []string{"cat .claude/settings.json", "mkdir -p .claude/commands"},
	},
	{
		ID: "outside-workspace", Reason: "writes outside the workspace", Coverage: CoveredIfStated,
		Hits:   []string{"sed -i s/a/b/ ../other/main.go", "echo x > ~/notes.md"},
		Misses: []string{"cat ../other/main.go", "touch /tmp/x"},
	},
}
