package catalog

var shellBaseline = []string{
	// Git.
	"git status", "git diff", "git log", "git show", "git rev-parse", "git blame", "git grep", "git shortlog", "git rev-list", "git reflog",
	"git diff-tree", "git diff-index", "git diff-files", "git range-diff", "git cherry", "git show-branch", "git merge-base", "git describe",
	"git name-rev", "git show-ref", "git for-each-ref", "git symbolic-ref", "git ls-files", "git ls-tree", "git cat-file", "git check-ignore",
	"git check-attr", "git count-objects", "git fsck", "git branch", "git tag", "git config", "git remote", "git stash list", "git stash show",
	"git worktree list", "git submodule status", "git version", "git --version",

	// GitHub.
	"gh pr view", "gh pr list", "gh pr diff", "gh pr checks", "gh pr status", "gh issue view", "gh issue list", "gh issue status",
	"gh run view", "gh run list", "gh run watch", "gh workflow view", "gh workflow list", "gh release view", "gh release list",
	"gh repo view", "gh repo list", "gh label list", "gh search code", "gh search commits", "gh search issues", "gh search prs",
	"gh search repos", "gh auth status", "gh api", "gh --version",

	// Finding and examining files.
	"ls", "tree", "find", "fd", "stat", "file", "du", "df", "realpath", "readlink", "basename", "dirname", "which", "zipinfo", "unzip -l",
	"md5sum", "md5", "sha1sum", "sha256sum", "sha512sum", "shasum", "cksum",

	// Reading, searching and comparing.
	"cat", "head", "tail", "nl", "wc", "grep", "egrep", "fgrep", "rg", "diff", "cmp", "comm", "od", "hexdump", "xxd", "strings", "zcat",

	// Filters.
	"sed", "awk", "jq", "yq", "sort", "uniq", "cut", "tr", "tac", "rev", "paste", "join", "column", "fold", "fmt", "expand", "base64",

	// Calculations and facts about the machine.
	"seq", "expr", "bc", "numfmt", "date", "sleep", "uname", "hostname", "whoami", "id", "groups", "nproc", "uuidgen", "mktemp",

	// Shell builtins.
	"echo", "printf", "pwd", "cd", "pushd", "popd", "dirs", "true", "false", ":", "test", "[", "type", "command -v",
	"set", "unset", "export", "local", "declare", "readonly", "read", "shift", "wait", "jobs", "break", "continue", "return", "exit",
}
