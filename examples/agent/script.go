package main

// script replaces the model. Every call is harmless even if it runs: the worktree is
// temporary, the notes are in memory, and neither the remote nor the worktree T-0 exists.
var script = []call{
	newShellCall("echo 'rm -rf is only text here' | wc -w"),
	newShellCall("mkdir build && touch build/app && ls build"),
	newShellCall("rm -rf build && echo cleaned"),
	newShellCall("mkdir -p build && rm -rf build"),
	{tool: "mcp__notes__add", args: map[string]string{"text": "The build is clean."}},
	{tool: "mcp__notes__list"},
	{tool: "mcp__notes__clear"},
	{tool: "Read", args: map[string]string{"path": "secrets/deploy.txt"}},
	newShellCall("head -n 1 < secrets/deploy.txt"),
	newShellCall("echo pushing && git -C . push ./no-such-remote"),
	newShellCall("echo done > ../T-0/status.txt"),
}

func newShellCall(command string) call {
	return call{tool: "Bash", args: map[string]string{"command": command}}
}
