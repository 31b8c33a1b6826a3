package shell

import "strings"

// A Dialect is the language of a [Script].
type Dialect uint8

// The dialects.
const (
	AnyPOSIX Dialect = iota // bash, zsh or sh
	Bash
	Zsh
	Sh // dash or bash
	PowerShell
	Cmd
)

// ParseDialect returns the dialect of the shell called name, ignoring letter
// case, and reports whether name is known. An empty name is AnyPOSIX.
func ParseDialect(name string) (Dialect, bool) {
	if name == "" {
		return AnyPOSIX, true
	}
	switch strings.ToLower(name) {
	case "bash":
		return Bash, true
	case "zsh":
		return Zsh, true
	case "sh", "dash":
		return Sh, true
	case "powershell", "pwsh":
		return PowerShell, true
	case "cmd":
		return Cmd, true
	}
	return AnyPOSIX, false
}

// IsPOSIX reports whether d is derived from the POSIX shell language.
func (d Dialect) IsPOSIX() bool { return d != PowerShell && d != Cmd }

func (d Dialect) mayBeDash() bool { return d == AnyPOSIX || d == Sh }

func (d Dialect) mayBeZsh() bool { return d == AnyPOSIX || d == Zsh }
