package main

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/user"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"

	"github.com/permission/permission/internal/diskfile"
	"github.com/permission/permission/internal/fspath"
	"github.com/permission/permission/internal/hostconfig"
)

// looseningVariables can allow what the defaults do not. A repository can set them through its host.
var looseningVariables = []string{"REV0_ALLOWED_CMD_PREFIXES", "REV0_DANGEROUS_CMD_PATTERNS", "REV0_DANGEROUS_CMD_DISABLE"}

func isVariableSet(name string) bool { return os.Getenv(name) != "" }

func getenvWithoutLoosening(name string) string {
	if slices.Contains(looseningVariables, name) {
		return ""
	}
	return os.Getenv(name)
}

// loadConfigs returns the configs that must all permit a call. Without --trust-env, one
// of them ignores looseningVariables, so that those can only make a decision stricter.
func (r *hookRun) loadConfigs() ([]config, error) {
	settings := r.location.openStore()
	environments := []func(string) string{os.Getenv}
	if !r.trustsEnv && slices.ContainsFunc(looseningVariables, isVariableSet) {
		environments = []func(string) string{getenvWithoutLoosening, os.Getenv}
	}
	protectedPaths := r.listProtectedPaths()
	var configs []config
	for _, getenv := range environments {
		config, err := r.loadConfigFrom(settings, getenv)
		if err != nil {
			return nil, err
		}
		config.env = config.env.Protect(protectedPaths...)
		configs = append(configs, config)
	}
	return configs, nil
}

// listProtectedPaths returns the paths of this program, and of the host's hook
// file if a variable has moved it from the path that the catalog protects.
func (r *hookRun) listProtectedPaths() []string {
	var paths []string
	if program, err := os.Executable(); err == nil {
		paths = diskfile.ListAliases(program)
	}
	if filepath.IsAbs(os.Args[0]) && !slices.Contains(paths, os.Args[0]) {
		paths = append(paths, diskfile.ListAliases(os.Args[0])...) // a symbolic link that the host starts
	}
	config := r.call.Host.Config
	if isVariableSet(config.DirectoryVariable) || isVariableSet(config.HomeVariable) {
		if installation, err := hostconfig.Locate(r.call.Host, os.Getenv); err == nil {
			paths = append(paths, diskfile.ListAliases(installation.Path)...)
		}
	}
	return paths
}

// checkSettingsLocation refuses a settings path that the environment has moved, if the
// file is missing or in the workspace. Otherwise a repository could remove every rule.
func (r *hookRun) checkSettingsLocation() error {
	if r.settingsFlag != "" || r.trustsEnv {
		return nil
	}
	path := r.location.path
	var problem string
	if _, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) {
		problem = "does not exist"
	} else if isInDirectory(path, cmp.Or(r.call.Request.Workspace, r.call.Request.Dir)) {
		problem = "is inside the workspace"
	}
	if problem == "" || path == findAccountSettingsPath() {
		return nil
	}
	return fmt.Errorf("the settings file %s %s, and the environment chose that path; "+
		`pass --settings to the hook, or run "permission install %s"`, path, problem, r.call.Host.Name)
}

// isInDirectory compares the paths both as written and with symbolic links resolved.
func isInDirectory(path, directory string) bool {
	contains := func(parent, child string) bool { return fspath.Parse("", parent).Contains(fspath.Parse("", child)) }
	return directory != "" && (contains(directory, path) || contains(diskfile.ResolveLinks(directory), diskfile.ResolveLinks(path)))
}

// findAccountSettingsPath returns the default settings path by the system's user
// database, which no variable changes. It returns "" if the user is not in it.
func findAccountSettingsPath() string {
	account, err := user.LookupId(strconv.Itoa(os.Getuid()))
	directory := ".config"
	switch runtime.GOOS {
	case "darwin":
		directory = "Library/Application Support"
	case "windows":
		directory = "AppData/Roaming"
		account, err = user.Current()
	}
	if err != nil {
		return ""
	}
	return filepath.Join(account.HomeDir, directory, "permission", "settings.json")
}
