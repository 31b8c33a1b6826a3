package catalog

import (
	"strings"
	"sync"

	"github.com/permission/permission/internal/glob"
)

// A SettingEffect is what an environment variable or a configuration key does to the commands that see it.
type SettingEffect uint8

// The effects of a setting.
const (
	NoEffect             SettingEffect = iota
	ChangesCode                        // it changes which code runs
	RunsText                           // its value is shell text
	RunsTextOnFiles                    // its value is shell text, and the names of files are appended to it
	ExpandsAsPrompt                    // its value is expanded like a quoted string, and may name a start-up file
	DefinesFunction                    // its value is a shell function
	DefinesAlias                       // its value is an alias for a subcommand
	NamesKey                           // its value is a configuration key
	NamesOutputFile                    // its value is a file that is written
	NamesOutputDirectory               // its value is a directory that a build or an installation writes into
)

// IsShellText reports whether the value of the setting is run as a command.
func (e SettingEffect) IsShellText() bool { return e == RunsText || e == RunsTextOnFiles }

// A settingTable maps names to effects. A name may contain *. An exact name wins, then the first pattern.
type settingTable []struct {
	effect SettingEffect
	names  string
}

var variableTable = settingTable{
	{RunsText, "PAGER EDITOR VISUAL MANPAGER FCEDIT GIT_PAGER GIT_EDITOR GIT_SEQUENCE_EDITOR GIT_SSH " +
		"GIT_SSH_COMMAND GIT_ASKPASS GIT_PROXY_COMMAND SSH_ASKPASS SUDO_ASKPASS SUDO_EDITOR GH_PAGER GH_EDITOR GH_BROWSER BROWSER KUBE_EDITOR " +
		"AWS_PAGER PSQL_PAGER SYSTEMD_PAGER BAT_PAGER RSYNC_RSH RSYNC_CONNECT_PROG HGEDITOR SVN_EDITOR SVN_SSH JJ_EDITOR GLAB_PAGER " +
		"PROMPT_COMMAND"},
	{RunsTextOnFiles, "GIT_EXTERNAL_DIFF KUBECTL_EXTERNAL_DIFF"},
	{ExpandsAsPrompt, "PS0 PS1 PS2 PS4 BASH_ENV"},
	{NoEffect, "GIT_CONFIG_NOSYSTEM"},
	{DefinesFunction, "BASH_FUNC_*"},
	{NamesKey, "GIT_CONFIG_KEY_* GIT_CONFIG_PARAMETERS"},
	{NamesOutputFile, "GIT_TRACE* RUFF_OUTPUT_FILE SSLKEYLOGFILE COVERAGE_FILE HISTFILE LESSHISTFILE JEST_JUNIT_OUTPUT_FILE"},
	{NamesOutputDirectory, "CARGO_TARGET_DIR CARGO_BUILD_TARGET_DIR UV_PROJECT_ENVIRONMENT PIP_TARGET PIP_PREFIX NODE_V8_COVERAGE"},
	{ChangesCode, "PATH path CDPATH FPATH HOME ZDOTDIR XDG_CONFIG_HOME SHELL SHELLOPTS BASHOPTS BASH_CMDS BASH_ALIASES " +
		"LD_* DYLD_* GCONV_PATH LESSOPEN LESSCLOSE TAR_OPTIONS RIPGREP_CONFIG_PATH " +
		"GREP_OPTIONS UNZIP UNZIPOPT ZIPOPT GZIP AWKPATH AWKLIBPATH OPENSSL_CONF GH_HOST GH_CONFIG_DIR GH_PATH " +
		"GIT_COMMON_DIR GIT_ALLOW_PROTOCOL RUSTDOC CARGO_BUILD_RUSTC* CARGO_ALIAS_* NODE_REPL_EXTERNAL_MODULE PYTHONBREAKPOINT " +
		"NODE_OPTIONS NODE_PATH npm_config_* PYTHONPATH PYTHONHOME PYTHONSTARTUP PYTHONUSERBASE PYTHONWARNINGS " +
		"PYTEST_PLUGINS PYTEST_ADDOPTS UV_PYTHON PERL5OPT PERL5LIB PERLLIB RUBYOPT RUBYLIB BUNDLE_GEMFILE " +
		"JAVA_TOOL_OPTIONS _JAVA_OPTIONS JDK_JAVA_OPTIONS CLASSPATH GOFLAGS GOROOT GOENV GOCACHEPROG CC CXX MAKEFLAGS MAKEFILES " +
		"RUSTC RUSTC_WRAPPER RUSTC_WORKSPACE_WRAPPER CARGO_TARGET_*_RUNNER CARGO_TARGET_*_LINKER " +
		"RUSTFLAGS RUSTDOCFLAGS CARGO_ENCODED_RUSTFLAGS CARGO_BUILD_RUSTFLAGS CARGO_TARGET_*_RUSTFLAGS RUSTFMT CGO_CFLAGS CGO_CXXFLAGS CGO_LDFLAGS " +
		"pnpm_config_* YARN_YARN_PATH YARN_RC_FILENAME JAVA_OPTS MAVEN_OPTS GRADLE_OPTS DOTNET_STARTUP_HOOKS GNUMAKEFLAGS KUBECONFIG " +
		"GIT_CONFIG GIT_CONFIG_* GIT_EXEC_PATH GIT_DIR GIT_TEMPLATE_DIR"},
}

// keyTable describes the configuration keys of git, ssh and other programs that store settings, in lower case.
var keyTable = settingTable{
	{DefinesAlias, "alias.*"},
	{RunsTextOnFiles, "diff.external diff.*.command *.textconv"},
	{RunsText, "core.pager pager.* core.editor sequence.editor core.sshcommand core.askpass core.fsmonitor core.gitproxy " +
		"interactive.difffilter credential*.helper gpg*.program *.command *.cmd *.driver " +
		"filter.*.clean filter.*.smudge filter.*.process submodule.*.update *.uploadpack *.receivepack " +
		"proxycommand localcommand remotecommand knownhostscommand editor pager browser ui.editor ui.pager"},
	{NoEffect, "color.* user.name user.email advice.* core.quotepath core.abbrev commit.gpgsign tag.gpgsign init.defaultbranch diff.renames log.*"},
	{ChangesCode, "*"},
}

// startupFileVariable names the start-up file of an interactive POSIX shell. Other programs give it other meanings.
const startupFileVariable = "ENV"

// VariableEffect returns the effect of setting an environment variable.
func VariableEffect(name, value string) SettingEffect {
	if name == startupFileVariable && strings.ContainsAny(value, "./$`\x00") {
		return ExpandsAsPrompt
	}
	effect := getVariableIndex().find(name)
	if effect == ChangesCode && value == "/dev/null" && strings.HasPrefix(name, "GIT_CONFIG_") {
		return NoEffect // it only switches a configuration file off
	}
	return effect
}

// KeyEffect returns the effect of setting a configuration key.
func KeyEffect(key string) SettingEffect { return getKeyIndex().find(strings.ToLower(key)) }

var (
	getVariableIndex = sync.OnceValue(variableTable.buildIndex)
	getKeyIndex      = sync.OnceValue(keyTable.buildIndex)
)

type settingIndex struct {
	exact    map[string]SettingEffect
	patterns []settingPattern
}

type settingPattern struct {
	pattern string
	effect  SettingEffect
}

func (table settingTable) buildIndex() *settingIndex {
	x := &settingIndex{exact: map[string]SettingEffect{}}
	for _, row := range table {
		for name := range strings.FieldsSeq(row.names) {
			if strings.Contains(name, "*") {
				x.patterns = append(x.patterns, settingPattern{strings.ToLower(name), row.effect})
			} else {
				x.exact[name] = row.effect
			}
		}
	}
	return x
}

// find matches patterns in any letter case, because npm reads its variables that way.
func (x *settingIndex) find(name string) SettingEffect {
	if effect, ok := x.exact[name]; ok {
		return effect
	}
	name = strings.ToLower(name)
	for _, p := range x.patterns {
		if glob.MatchStars(p.pattern, name) {
			return p.effect
		}
	}
	return NoEffect
}

// AssumedValue returns the value that a variable is assumed to have when the request does not set it.
// In the value, a NUL byte is an unknown part without white space.
func AssumedValue(name string) (value string, ok bool) {
	switch name {
	case "HOME", "USERPROFILE":
		return "~", true
	case "APPDATA":
		return "~/AppData/Roaming", true
	case "LOCALAPPDATA":
		return "~/AppData/Local", true
	case "WINDIR", "SYSTEMROOT":
		return "C:/Windows", true
	case "TMPDIR", "TEMP":
		return "/tmp", true
	case "XDG_CONFIG_HOME":
		return "~/.config", true
	case "PERMISSION_SETTINGS":
		return "~/.config/permission/settings.json", true
	case "USER", "UID", "VIRTUAL_ENV", "CONDA_PREFIX", "GOPATH", "GOBIN", "GOROOT", "JAVA_HOME", "ANDROID_HOME", "ANDROID_SDK_ROOT",
		"CARGO_HOME", "PYENV_ROOT", "NVM_DIR", "HOMEBREW_PREFIX", "CLAUDE_PROJECT_DIR", "CLAUDE_PLUGIN_ROOT",
		"GOOGLE_APPLICATION_CREDENTIALS": // the path of a file, although its name is that of a secret
		return "\x00", true
	}
	return "", false
}
