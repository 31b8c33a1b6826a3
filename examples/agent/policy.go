package main

import (
	"errors"
	"io/fs"
	"os"

	"github.com/permission/permission"
	"github.com/permission/permission/store"
)

// ticketBoard is the board that every ticket belongs to.
const ticketBoard = "release"

// managedPolicy contains the operator's rules. No board, grant or variable lifts them.
var managedPolicy = permission.Settings{
	Commands: permission.Rules{
		Deny:     []string{"git push"},
		Messages: map[string]string{"git push": "Commit your work; the runtime pushes it."},
	},
	Tools: permission.Rules{Deny: []string{"Read(secrets/**)"}},
}

// seedSettings writes the user's initial rules, unless the settings file exists.
// The board's allow rule for "git push" has no effect under managedPolicy.
func seedSettings(settings *store.Store) error {
	if _, err := os.Stat(settings.Path()); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return settings.Update(func(file *store.File) error {
		return errors.Join(
			file.SetLevel(store.Global, store.Tools, "Read", permission.Allow),
			file.SetLevel(store.Global, store.Tools, "mcp__notes__clear", permission.Deny),
			file.Override(ticketBoard, store.Commands),
			file.SetLevel(ticketBoard, store.Commands, "git push", permission.Allow),
		)
	})
}
