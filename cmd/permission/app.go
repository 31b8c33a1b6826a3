package main

import (
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/permission/permission/internal/shell"
	"github.com/permission/permission/store"
)

// app contains the global flags and what every subcommand needs.
type app struct {
	output
	settingsFlag string
	board        string
	managedPath  string
	exitStatus   int // used unless there is an error
}

// updateSettings edits the settings file, and creates it if it is missing.
func (a *app) updateSettings(edit func(*store.File) error) error {
	location, err := a.locateSettings()
	if err != nil {
		return err
	}
	err = store.Open(location.path).Update(func(f *store.File) error {
		if err := checkBoardExists(f, a.board); err != nil {
			return err
		}
		return edit(f)
	})
	return a.addOverrideHint(err)
}

func (a *app) addOverrideHint(err error) error {
	if errors.Is(err, store.ErrInherited) {
		return fmt.Errorf("%w; omit --board to edit the global rules, or first run: permission board override %s GROUP", err, shell.QuoteText(a.board))
	}
	return err
}

// checkBoardExists rejects a name that the file lacks: a mistyped board would
// otherwise inherit the global lists and lose its own deny rules.
func checkBoardExists(f *store.File, name string) error {
	if _, exists := f.Boards[name]; exists || name == store.Global {
		return nil
	}
	if len(f.Boards) == 0 {
		return fmt.Errorf("unknown board %q: there are no boards; \"permission board add\" creates one", name)
	}
	return fmt.Errorf("unknown board %q; the boards are: %s", name, strings.Join(f.BoardNames(), ", "))
}

// findGroupOwner returns board if it overrides group, and otherwise store.Global.
func findGroupOwner(f *store.File, board string, group store.Group) string {
	if f.Overrides(board, group) {
		return board
	}
	return store.Global
}

// makeAbsolute resolves a path that the user typed against the working directory.
func makeAbsolute(path string) string {
	absolute, err := filepath.Abs(path)
	if err != nil || path == "" || shell.IsRootedPath(path) {
		return path
	}
	return absolute
}
