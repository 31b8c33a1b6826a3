package hostconfig

import (
	"cmp"
	"crypto/sha256"
	"encoding/json/jsontext"
	"encoding/json/v2"
	"fmt"
	"path/filepath"
	"strings"
	"unicode"

	"github.com/pelletier/go-toml/v2"

	"github.com/permission/permission/internal/diskfile"
)

// codexDefaultTimeout is the timeout, in seconds, that Codex assumes when it hashes a hook.
const codexDefaultTimeout = "600"

// codexConfig is the part of config.toml that decides whether Codex runs a hook.
type codexConfig struct {
	Features struct {
		Hooks *bool `toml:"hooks"`
	} `toml:"features"`
	Hooks struct {
		State map[string]codexHookState `toml:"state"`
	} `toml:"hooks"`
}

type codexHookState struct {
	IsEnabled   *bool  `toml:"enabled"`
	TrustedHash string `toml:"trusted_hash"`
}

// checkTrust reports the entries that Codex would skip without a message.
func (in *Installation) checkTrust(entries []entry) []string {
	path := filepath.Join(in.directory, "config.toml")
	text, err := readOptionalFile(path)
	if err != nil {
		return []string{err.Error()}
	}
	var config codexConfig
	if err := toml.Unmarshal(text, &config); err != nil {
		return []string{fmt.Sprintf("%s: %v", path, err)}
	}
	if isFalse(config.Features.Hooks) {
		return []string{"the hook is disabled by features.hooks in " + path}
	}
	var problems []string
	for _, e := range entries {
		hash, err := hashEntry(e)
		state := in.findHookState(config, e)
		switch {
		case err != nil:
			problems = append(problems, fmt.Sprintf("%s: %v", in.Path, err))
		case isFalse(state.IsEnabled):
			problems = append(problems, "the hook is disabled by hooks.state in "+path)
		case state.TrustedHash != hash:
			problems = append(problems, fmt.Sprintf(`the hook is not trusted, so %[1]s skips it; start %[1]s and trust it under "Hooks need review"`, in.Host.Title))
		}
	}
	return problems
}

func isFalse(setting *bool) bool { return setting != nil && !*setting }

// findHookState tries both names of the directory, since Codex resolves symbolic links in CODEX_HOME.
func (in *Installation) findHookState(config codexConfig, e entry) codexHookState {
	position := fmt.Sprintf(":%s:%d:%d", toSnakeCase(e.event), e.groupIndex, e.index)
	resolvedPath := filepath.Join(diskfile.ResolveLinks(in.directory), filepath.Base(in.Path))
	return cmp.Or(config.Hooks.State[in.Path+position], config.Hooks.State[resolvedPath+position])
}

// A hookIdentity is what Codex hashes, as JSON with sorted keys.
type hookIdentity struct {
	Event   string             `json:"event_name"`
	Hooks   [1]handlerIdentity `json:"hooks"`
	Matcher string             `json:"matcher,omitzero"`
}

type handlerIdentity struct {
	IsAsync       bool           `json:"async"`
	Command       string         `json:"command"`
	OnFailure     string         `json:"onFailure,omitzero"`
	StatusMessage string         `json:"statusMessage,omitzero"`
	Timeout       jsontext.Value `json:"timeout"`
	Type          string         `json:"type"`
}

func hashEntry(e entry) (string, error) {
	identity := hookIdentity{Event: toSnakeCase(e.event), Matcher: e.group.getMember("matcher").getText()}
	identity.Hooks[0] = handlerIdentity{
		IsAsync:       e.getMember("async").getText() == "true",
		Command:       e.command.text,
		OnFailure:     e.getMember("onFailure").getText(),
		StatusMessage: e.getMember("statusMessage").getText(),
		Timeout:       jsontext.Value(cmp.Or(e.getMember("timeout").getText(), codexDefaultTimeout)),
		Type:          "command",
	}
	text, err := json.Marshal(identity)
	return fmt.Sprintf("sha256:%x", sha256.Sum256(text)), err
}

func toSnakeCase(name string) string {
	var snake strings.Builder
	for index, letter := range name {
		if index > 0 && unicode.IsUpper(letter) {
			snake.WriteByte('_')
		}
		snake.WriteRune(unicode.ToLower(letter))
	}
	return snake.String()
}
