package store

import (
	"errors"
	"io/fs"
	"path/filepath"
	"time"

	"github.com/permission/permission"
	"github.com/permission/permission/internal/diskfile"
)

// Managed is an administrator's deny and ask rules, which no board, grant or variable lifts.
type Managed struct {
	Path     string // the file that they come from, if any
	Settings permission.Settings
}

// DefaultManagedPath returns the system's path for managed rules, such as
// /etc/permission/managed.json. No environment variable changes it.
func DefaultManagedPath() string {
	return filepath.Join(getSystemConfigDirectory(), "permission", "managed.json")
}

// LoadManaged reads managed rules from the file at path, and returns them and
// env with the rules applied and the file protected. The file has the format of
// a settings file, with only deny rules, ask rules and messages.
//
// A missing file means no rules. With an error, the returned Env allows nothing:
// the deny rules that could be read apply, and every other request asks.
func LoadManaged(path string, env permission.Env) (Managed, permission.Env, error) {
	env = env.Protect(diskfile.ListAliases(path)...)
	settings, err := readManaged(path)
	if err != nil && diskfile.Exists(filepath.Dir(path)) {
		time.Sleep(retryDelay) // an editor may be saving the file
		settings, err = readManaged(path)
	}
	if errors.Is(err, fs.ErrNotExist) {
		return Managed{Path: path}, env, nil
	}
	env, rulesErr := env.WithManaged(settings)
	if err != nil {
		env = env.BansOnly()
	}
	// The result lists only the rules that apply.
	managed := Managed{Path: path, Settings: permission.Settings{Commands: settings.Commands, Tools: settings.Tools}}
	managed.Settings.Commands.Allow = nil
	managed.Settings.Tools.Allow = nil
	return managed, env, errors.Join(err, addPath(path, rulesErr))
}

// readManaged returns the settings that could be decoded, even with an error.
func readManaged(path string) (permission.Settings, error) {
	text, err := diskfile.Read(path, maxFileMiB)
	if err != nil {
		return permission.Settings{}, err
	}
	file, err := decodeValue(text)
	if len(file.Boards) > 0 {
		err = errors.Join(err, errors.New("boards is not valid in managed settings, which apply on every board"))
	}
	return file.Settings, addPath(path, err)
}

// A ManagedView lists managed rules for a settings screen, which shows them read-only.
type ManagedView struct {
	Path     string     `json:"path,omitempty"`
	Commands []RuleView `json:"commands"`
	Tools    []RuleView `json:"tools"`
}

// View lists the managed rules: deny, then ask.
func (m Managed) View() ManagedView {
	return ManagedView{Path: m.Path, Commands: listRuleViews(&m.Settings.Commands), Tools: listRuleViews(&m.Settings.Tools)}
}
