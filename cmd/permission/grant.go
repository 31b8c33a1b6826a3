package main

import (
	"strings"

	"github.com/permission/permission"
	"github.com/permission/permission/internal/shell"
	"github.com/permission/permission/store"
)

// formatGrantCommand returns the command line that saves grant into the groups
// that apply on the board. It includes --settings unless settingsPath is empty.
func (c config) formatGrantCommand(grant permission.Grant, settingsPath string) string {
	file := c.snapshot.File()
	var commands []string
	addCommands := func(group store.Group, rules []string, flags ...string) {
		if settingsPath != "" {
			flags = append(flags, "--settings", shell.QuoteText(makeAbsolute(settingsPath)))
		}
		if owner := findGroupOwner(file, c.board, group); owner != store.Global {
			flags = append(flags, "--board", shell.QuoteText(owner))
		}
		for _, rule := range rules {
			words := append([]string{"permission rules allow"}, flags...)
			if strings.HasPrefix(rule, "-") {
				words = append(words, "--")
			}
			commands = append(commands, strings.Join(append(words, shell.QuoteText(rule)), " "))
		}
	}
	addCommands(store.Commands, grant.Commands)
	addCommands(store.Tools, grant.Tools, "--tool")
	return strings.Join(commands, " && ")
}

// formatCoveredDangers returns "covers the danger git-push", or "" for no ids.
func formatCoveredDangers(ids []string) string {
	switch len(ids) {
	case 0:
		return ""
	case 1:
		return "covers the danger " + ids[0]
	}
	return "covers the dangers " + strings.Join(ids, ", ")
}
