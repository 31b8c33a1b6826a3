package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/permission/permission"
	"github.com/permission/permission/store"
)

const settingsVariable = "PERMISSION_SETTINGS"

// A config is everything that decides a request.
type config struct {
	snapshot *store.Snapshot
	env      permission.Env // includes the managed rules
	managed  store.Managed
	board    string
}

func (c config) evaluate(req permission.Request) permission.Decision {
	return c.snapshot.Evaluate(req, c.board, c.env)
}

func (c config) explain(req permission.Request) []permission.Step {
	return c.snapshot.Explain(req, c.board, c.env)
}

func (c config) suggest(req permission.Request) []permission.Grant {
	return c.snapshot.Suggest(req, c.board, c.env)
}

// A settingsLocation is the path of the settings file and where that path comes from.
type settingsLocation struct {
	path    string
	isNamed bool // by --settings or PERMISSION_SETTINGS, as opposed to the default
}

// locateSettings never searches the working directory, so that a repository cannot grant itself anything.
func (a *app) locateSettings() (settingsLocation, error) {
	if a.settingsFlag != "" {
		return settingsLocation{path: a.settingsFlag, isNamed: true}, nil
	}
	location := settingsLocation{path: os.Getenv(settingsVariable), isNamed: true}
	if location.path == "" {
		directory, err := os.UserConfigDir()
		if err != nil {
			return location, fmt.Errorf("no configuration directory: %w; use --settings or set %s", err, settingsVariable)
		}
		location = settingsLocation{path: filepath.Join(directory, "permission", "settings.json")}
	}
	if !filepath.IsAbs(location.path) {
		return location, fmt.Errorf("the settings path %q depends on the working directory; set %s to an absolute path", location.path, settingsVariable)
	}
	return location, nil
}

// openStore requires a named file to exist, since a mistyped path would read as no rules.
func (l settingsLocation) openStore() *store.Store {
	if l.isNamed {
		return store.Open(l.path).RequireFile()
	}
	return store.Open(l.path)
}

// loadConfig reads the settings file, the managed rules and the REV0_* variables.
func (a *app) loadConfig() (config, error) {
	location, err := a.locateSettings()
	if err != nil {
		return config{}, err
	}
	return a.loadConfigFrom(location.openStore(), os.Getenv)
}

// loadConfigForDisplay is loadConfig for a command that evaluates nothing: a missing file is only a warning.
func (a *app) loadConfigForDisplay() (config, error) {
	location, err := a.locateSettings()
	if err != nil {
		return config{}, err
	}
	if _, err := os.Stat(location.path); location.isNamed && errors.Is(err, fs.ErrNotExist) {
		a.printError(fmt.Sprintf("the settings file %s does not exist; treating it as empty", location.path))
	}
	return a.loadConfigFrom(store.Open(location.path), os.Getenv)
}

// loadConfigFrom is loadConfig with a given store and source of variables. With
// an error in a file or a variable, the config still enforces the readable deny rules.
func (a *app) loadConfigFrom(settings *store.Store, getenv func(string) string) (config, error) {
	snapshot, settingsErr := settings.Snapshot()
	if settingsErr == nil && a.board != store.Global && !snapshot.HasBoard(a.board) {
		settingsErr = checkBoardExists(snapshot.File(), a.board)
	}
	env, envErr := permission.ParseEnv(getenv)
	managed, env, managedErr := store.LoadManaged(a.managedPath, env)
	return config{snapshot: snapshot, env: env, managed: managed, board: a.board}, errors.Join(settingsErr, envErr, managedErr)
}
