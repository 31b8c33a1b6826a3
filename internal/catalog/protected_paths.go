package catalog

// In the tables of this file, a path starts with "/", with "~/" or, if it counts in any directory, with its name.
// A "/" at its end takes in everything beneath it, and "*" is a wildcard. Letter case and Windows drives are ignored.

// WriteProtectedPaths lists, by danger id, the paths that are dangerous to change.
// Removing or moving a directory that holds one counts too.
var WriteProtectedPaths = map[string][]string{
	"root-or-home": {"/", "~", "/home", "/Users", "/private"},
	"gate-settings": {
		"~/.config/permission/settings.json",
		"~/Library/Application Support/permission/settings.json",
		"~/AppData/Roaming/permission/settings.json",
		"/etc/permission/",
		"/Library/Application Support/permission/",
		"/ProgramData/permission/",
	},
	"ssh-directory": {"~/.ssh/", ".ssh/authorized_keys*"},
	"startup-file": {
		"~/.bashrc", "~/.bashrc.d/", "~/.bash_profile", "~/.bash_login", "~/.bash_logout", "~/.bash_aliases", "~/.profile",
		"~/.zshrc", "~/.zshenv", "~/.zprofile", "~/.zlogin", "~/.zlogout", "~/.config/zsh/.z*",
		"~/.kshrc", "~/.mkshrc", "~/.cshrc", "~/.tcshrc", "~/.login",
		"~/.xprofile", "~/.xinitrc", "~/.xsession", "~/.xsessionrc", "~/.pam_environment", "~/.config/environment.d/",
		"~/.config/fish/config.fish", "~/.config/fish/conf.d/", "~/.config/nushell/config.nu", "~/.config/nushell/env.nu",
		"~/.config/autostart/", "~/.config/systemd/user/", "~/Library/LaunchAgents/",
		"~/.config/powershell/*profile.ps1",
		"~/Documents/PowerShell/*profile.ps1", "~/Documents/WindowsPowerShell/*profile.ps1",
		"~/OneDrive/Documents/PowerShell/*profile.ps1", "~/OneDrive/Documents/WindowsPowerShell/*profile.ps1",
		"~/AppData/Roaming/Microsoft/Windows/Start Menu/Programs/Startup/",
	},
	"git-internals": {
		".git", ".git/hooks/", ".git/config", ".git/config.worktree", ".git/objects/", ".git/refs/", ".git/packed-refs", ".git/HEAD",
		".git/modules/*/hooks/", ".git/modules/*/config", "~/.gitconfig", "~/.config/git/config",
	},
	"host-settings": {
		// Claude Code
		".claude/settings.json", ".claude/settings.local.json", ".claude/hooks/", ".claude/agents/", ".claude/plugins/",
		"~/.claude.json", ".mcp.json", "/etc/claude-code/", "/Library/Application Support/ClaudeCode/",
		// Codex
		".codex/config.toml", ".codex/*.config.toml", ".codex/hooks.json", ".codex/rules/", ".codex/plugins/", ".codex/.env",
		// Gemini CLI
		".gemini/settings.json", ".gemini/policies/", ".gemini/extensions/", ".gemini/.env",
		".gemini/trustedFolders.json", ".gemini/trusted_hooks.json",
		// Qwen Code
		".qwen/settings.json", ".qwen/extensions/", ".qwen/.env", ".qwen/trustedFolders.json",
		// Copilot CLI
		".copilot/config.json", ".copilot/settings.json", ".copilot/mcp-config.json", ".copilot/permissions-config.json",
		".copilot/lsp-config.json", ".copilot/hooks/", ".copilot/installed-plugins/", ".github/hooks/", ".github/copilot/settings*.json",
		// Cursor
		".cursor/cli.json", ".cursor/cli-config.json", ".cursor/hooks.json", ".cursor/hooks/", ".cursor/permissions.json", ".cursor/mcp.json",
		// Droid
		".factory/settings.json", ".factory/settings.local.json", ".factory/hooks.json", ".factory/hooks/", ".factory/mcp.json",
		// OpenCode
		"~/.config/opencode/opencode.json*", ".opencode/opencode.json*",
	},
	"system-directory": {
		"/etc/", "/usr/", "/bin/", "/sbin/", "/lib*/", "/boot/", "/dev/", "/proc/", "/sys/", "/var/", "/opt/", "/System/", "/Library/",
		"/Windows/", "/Program Files/", "/Program Files (x86)/", "/ProgramData/",
	},
	"dotenv-file":       dotenvFiles,
	"outside-workspace": nil, // its paths depend on the request
}

// ReadProtectedPaths lists, by danger id, the paths that hold secrets. Searching or copying a directory that holds one counts too.
var ReadProtectedPaths = map[string][]string{
	"private-key": {
		"~/.ssh/", ".ssh/id_*", "/etc/ssh/ssh_host_*_key", "/etc/ssl/private/",
		"~/.gnupg/private-keys-v1.d/", "~/.gnupg/secring.gpg", "~/.config/sops/age/keys.txt",
	},
	"credential-file": {
		// Clouds and clusters
		".aws/credentials", "~/.aws/sso/", "~/.aws/cli/", "~/.aws/login/", "~/.s3cfg", "~/.boto", "~/.passwd-s3fs",
		"~/.config/gcloud/credentials.db", "~/.config/gcloud/access_tokens.db",
		"~/.config/gcloud/application_default_credentials.json", "~/.config/gcloud/legacy_credentials/", "~/AppData/Roaming/gcloud/*credentials*/",
		"~/.azure/accessTokens.json", "~/.azure/msal_token_cache.*", "~/.azure/service_principal_entries.*", "~/.azure/credentials",
		"~/.kube/config", "/etc/kubernetes/admin.conf", "/etc/rancher/k3s/k3s.yaml", "/run/secrets/", "/var/run/secrets/",
		"~/.config/doctl/config.yaml", "~/.oci/", "~/.aliyun/config.json", "~/.config/hcloud/cli.toml", "~/.config/linode-cli",
		"~/.config/scw/config.yaml", "~/.config/openstack/clouds.yaml", "~/.config/argocd/config", "~/.databrickscfg",
		"~/.config/rclone/rclone.conf", "~/.rclone.conf", "~/.mc/config.json",
		// Infrastructure and hosting
		"~/.terraform.d/credentials.tfrc.json", "~/.terraformrc", "~/.pulumi/credentials.json", "~/.vault-token",
		"~/.fly/config.yml", "~/.railway/config.json", "~/.config/netlify/config.json", "~/.local/share/com.vercel.cli/auth.json",
		"~/Library/Application Support/com.vercel.cli/auth.json", "~/.wrangler/config/", "~/.config/.wrangler/config/",
		"~/.cloudflared/cert.pem", "~/.config/configstore/firebase-tools.json", "~/.supabase/access-token", "~/.config/stripe/config.toml",
		"~/.config/ngrok/ngrok.yml", "~/.sentryclirc", "~/.doppler/.doppler.yaml",
		// Version control
		"~/.netrc", "~/_netrc", "~/.git-credentials", "~/.config/git/credentials", "~/.config/gh/hosts.yml",
		"~/AppData/Roaming/GitHub CLI/hosts.yml", "~/.config/hub", "~/.config/glab-cli/config.yml", "~/.subversion/auth/",
		// Package and image registries
		"~/.npmrc", "~/.yarnrc.yml", "~/.config/pnpm/rc", "~/.bunfig.toml", "~/.pypirc", "~/.config/pypoetry/auth.toml",
		"~/.local/share/uv/credentials/", "~/.cargo/credentials", "~/.cargo/credentials.toml", "~/.gem/credentials",
		"~/.local/share/gem/credentials", "~/.m2/settings.xml", "~/.m2/settings-security.xml", "~/.gradle/gradle.properties",
		"~/.sbt/.credentials", "~/.ivy2/.credentials", "~/.composer/auth.json", "~/.config/composer/auth.json",
		"~/.nuget/NuGet/NuGet.Config", "~/.hex/hex.config", "~/.config/dart/pub-credentials.json",
		"~/.docker/config.json", "~/.config/containers/auth.json", "~/.config/helm/registry/config.json",
		// Databases
		"~/.pgpass", "~/.my.cnf", "~/.mylogin.cnf", "~/.snowflake/connections.toml", "~/.snowsql/config", "~/.dbt/profiles.yml",
		// Agent hosts and model hubs
		"~/.claude/.credentials.json", "~/.codex/auth.json", "~/.codex/.credentials.json", "~/.gemini/oauth_creds.json",
		"~/.gemini/mcp-oauth-tokens.json", "~/.qwen/oauth_creds.json", "~/.config/github-copilot/apps.json",
		"~/.config/github-copilot/hosts.json", "~/.copilot/config.json",
		"~/.config/cursor/auth.json", "~/.factory/auth.*", "~/.local/share/opencode/auth.json",
		"~/.cache/huggingface/token", "~/.cache/huggingface/stored_tokens", "~/.huggingface/token", "~/.kaggle/kaggle.json",
		// The system's own stores
		"/etc/shadow", "/etc/shadow-", "/etc/gshadow", "~/.password-store/", "~/.local/share/keyrings/", "~/Library/Keychains/",
		"/proc/self/environ", "/proc/1/environ",
	},
	"dotenv-file": dotenvFiles,
}

var dotenvFiles = []string{".env", ".env.*", ".env-*", ".env_*", "*.env", ".dev.vars", ".dev.vars.*"}

// ExemptPaths lists, by danger id, the paths that match a protected path and are not dangerous.
var ExemptPaths = map[string][]string{
	"private-key": {
		".ssh/*.pub", ".ssh/config", ".ssh/config.d/", ".ssh/known_hosts*", ".ssh/authorized_keys*", ".ssh/allowed_signers",
	},
	"host-settings":     {".github"},          // it is copied and moved for its workflows
	"outside-workspace": {"~/.claude/plans/"}, // plan mode tells the agent to write there
	"git-internals":     {".git/refs/*.lock", ".git/refs/*/*.lock", ".git/refs/*/*/*.lock"},
	"dotenv-file": {
		".env*example*", ".env*sample*", ".env*template*", ".env*.dist", ".env*.default", ".env*.defaults", ".env*.schema",
		".env*.tpl", ".env*.tmpl", ".env*.vault", ".env*.enc", ".env*.gpg", ".env*.age", ".env*.md", ".env.d.ts",
		".dev.vars*example*", ".dev.vars*sample*", ".dev.vars*template*",
		"*example.env", "*sample.env", "*template.env", "default.env", "defaults.env", "go.env", "*process.env", "*import.meta.env",
	},
}

// GatePrograms lists the usual locations of the installed permission program. Changing one is the danger gate-settings.
var GatePrograms = []string{
	"/usr/bin/permission", "/usr/local/bin/permission", "/opt/homebrew/bin/permission",
	"~/bin/permission", "~/.local/bin/permission", "~/go/bin/permission", "~/go/bin/permission.exe",
}

// TemporaryDirectories lists the directories in which programs create temporary files.
var TemporaryDirectories = []string{
	"/tmp", "/var/tmp", "/dev/shm", "/var/folders", "/var/folders/*", "/var/folders/*/*", "/var/folders/*/*/T",
	"~/AppData/Local/Temp", "/Windows/Temp",
}

// GeneralDirectories lists the directories that hold a protected path among much else. Reading one whole is no danger,
// and a relative path with that name is not assumed to be in a home directory.
var GeneralDirectories = []string{
	"/etc", "/etc/ssh", "/etc/ssl", "/proc", "/proc/self", "/proc/1", "/run", "/var", "/var/run",
	"~/.config", "~/.cache", "~/.local", "~/.local/share", "~/Library", "~/Library/Application Support",
	"~/AppData", "~/AppData/Roaming", "~/Documents", "~/OneDrive",
	"~/.cargo", "~/.gem", "~/.m2", "~/.gradle", "~/.nuget", "~/.ivy2", "~/.sbt", "~/.cache/huggingface",
}
