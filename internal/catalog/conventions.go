package catalog

import (
	"path"
	"slices"
	"strings"
)

// This file describes conventions that programs follow whether or not they have an entry.

// conventionalRoles gives the usual meaning of an option's name, for options that no entry lists.
var conventionalRoles = []struct {
	role  Role
	names []string
}{
	{RoleData, []string{"--message", "--title", "--body", "--description", "--comment", "--note", "--summary", "--reason", "--subject", "--search", "--grep"}},
	{RoleWrite, []string{"-o", "--output", "--out", "--output-file", "--outfile", "--out-file", "--output-dir", "--outdir", "--out-dir", "--outDir", "--log-file"}},
	{RoleLoad, []string{"--env-file", "--dotenv", "--kubeconfig", "--config", "--config-file", "--identity", "--identity-file", "--private-key", "--key-file", "--ssh-key", "--credentials-file"}},
}

// ConventionalRole returns the role that an option with this name usually has, or 0.
func ConventionalRole(name string) Role {
	for _, convention := range conventionalRoles {
		if slices.Contains(convention.names, name) {
			return convention.role
		}
	}
	return 0
}

var conventionalSwitches = []string{"-v", "-q", "-y", "-f", "--verbose", "--quiet", "--yes", "--force", "--debug", "--json", "--no-color", "--non-interactive"}

// IsConventionalSwitch reports whether an option with this name usually takes no value.
func IsConventionalSwitch(name string) bool { return slices.Contains(conventionalSwitches, name) }

var shellEscapes = []string{"shell", "sh", "system", "exec", "execute", "spawn", "run-shell"}

// IsShellEscape reports whether word is one with which programs' own command languages run a command.
func IsShellEscape(word string) bool { return slices.Contains(shellEscapes, word) }

// valueRemovers are the usual filters that keep only the name of each line NAME=value. Their words are joined by spaces.
var valueRemovers = []string{
	"cut -d= -f1", "cut -d = -f1", "cut -d= -f 1", "cut -d = -f 1", "cut -f1 -d=", "awk -F= {print $1}", "awk -F= { print $1 }",
	"sed s/=.*//", "sed s/=.*$//", "sed s/=.*/=***/", "sed s/=.*/=<redacted>/", "sed s/=.*/=REDACTED/", "sed s/=.*/=<set>/",
}

// RemovesValues reports whether command, with its words joined by spaces, removes the value from each line NAME=value.
func RemovesValues(command string) bool { return slices.Contains(valueRemovers, command) }

// A VerbKind classifies a word that may be a subcommand.
type VerbKind uint8

// The kinds of verb.
const (
	NotAVerb        VerbKind = iota
	VerbDestructive          // it plainly deletes or publishes
	VerbQuery                // the words after it are search terms
	VerbOrNoun               // it may also be a noun, so a plain verb after it is still a subcommand
	VerbOther                // the words after it are operands, and not subcommands
)

var verbs = []struct {
	kind  VerbKind
	words []string
}{
	{VerbDestructive, []string{
		"destroy", "delete", "del", "drop", "purge", "wipe", "terminate", "publish", "unpublish", "erase", "nuke", "truncate", "prune",
		"teardown", "deprovision", "decommission", "obliterate", "expunge", "rm", "yank", "undeploy",
	}},
	{VerbQuery, []string{"search", "help", "explain", "grep", "find", "lookup"}},
	{VerbOrNoun, []string{"log", "logs", "deploy", "dev", "build", "preview", "access", "view", "watch", "status", "check"}},
	{VerbOther, []string{
		"list", "ls", "get", "show", "describe", "info", "read", "cat", "inspect", "tail", "diff", "validate", "lint", "test", "compile",
		"format", "fmt", "generate", "gen", "create", "new", "init", "add", "install", "set", "update", "edit", "use", "switch", "checkout",
		"open", "serve", "start", "run", "exec", "shell", "console", "call", "invoke", "ssh", "plan", "enable", "disable", "cancel", "undo",
		"restore", "print", "echo", "say", "wait",
	}},
}

// ClassifyVerb returns the kind of a word in lower case.
func ClassifyVerb(word string) VerbKind {
	for _, group := range verbs {
		if slices.Contains(group.words, word) {
			return group.kind
		}
	}
	return NotAVerb
}

var finalVerbs = []string{"describe", "show", "get", "read", "tail", "create", "update", "wait"}

// IsFinalVerb reports whether word is never the name of a group of subcommands, so that only operands follow it.
func IsFinalVerb(word string) bool { return slices.Contains(finalVerbs, word) }

// standardDirectories contain programs that are what their names say.
var standardDirectories = []string{"", "/bin/", "/usr/bin/", "/usr/local/bin/", "/sbin/", "/usr/sbin/", "/opt/homebrew/bin/"}

// IsStandardDirectory reports whether dir, with its final slash, is a standard directory for programs or is empty.
func IsStandardDirectory(dir string) bool { return slices.Contains(standardDirectories, dir) }

// equivalentDirectories maps a directory to the command that runs the programs in it by name.
var equivalentDirectories = []struct{ dir, command string }{{"/etc/init.d/", "service"}}

// FindDirectoryCommand returns the command that is equivalent to running a program by this path, or "".
func FindDirectoryCommand(programPath string) string {
	for _, equivalent := range equivalentDirectories {
		if strings.HasPrefix(programPath, equivalent.dir) {
			return equivalent.command
		}
	}
	return ""
}

var interpretersByExtension = []struct {
	program    string
	extensions []string
}{
	{"python", []string{".py"}}, {"node", []string{".js", ".mjs", ".cjs", ".ts"}}, {"ruby", []string{".rb"}}, {"perl", []string{".pl"}},
	{"php", []string{".php"}}, {"pwsh", []string{".ps1"}}, {"cmd", []string{".bat", ".cmd"}}, {"go", []string{".go"}},
}

// FindInterpreter returns the program that a file's extension implies, or nil.
func FindInterpreter(file string) *Program {
	extension := strings.ToLower(path.Ext(file))
	for _, interpreter := range interpretersByExtension {
		if slices.Contains(interpreter.extensions, extension) {
			p, _ := Lookup(interpreter.program)
			return p
		}
	}
	return nil
}
