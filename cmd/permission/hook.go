package main

import (
	"fmt"
	"io"
	"os"
	"runtime"
	"runtime/debug"
	"sync"

	"github.com/spf13/cobra"

	"github.com/permission/permission"
	"github.com/permission/permission/internal/catalog"
	"github.com/permission/permission/internal/decisionlog"
	"github.com/permission/permission/internal/hook"
	"github.com/permission/permission/internal/userfile"
)

// maxPayloadMiB leaves room for the content that a file tool writes.
const maxPayloadMiB = 64

// hookGCPercent defers the first collection until the heap is 16 MiB, which compiling 10,000 rules stays below.
const hookGCPercent = 400

// hookOptions are the flags of "hook", which "install" passes on.
type hookOptions struct {
	approves     bool
	isConfined   bool
	isUnattended bool
	trustsEnv    bool
	logPath      string
}

func (o *hookOptions) addFlags(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.BoolVar(&o.approves, "approve", false, "skip the host's prompt for a call that allow rules or the baseline allow in full")
	flags.BoolVar(&o.isConfined, "confine", false, "ask before a write outside the workspace")
	flags.BoolVar(&o.isUnattended, "unattended", false, "deny every call that would ask")
	flags.BoolVar(&o.trustsEnv, "trust-env", false, "let environment variables loosen the defaults and move the settings file")
	flags.StringVar(&o.logPath, "log", "", "append each decision to the case `FILE`")
}

func (a *app) newHookCommand() *cobra.Command {
	var options hookOptions
	cmd := &cobra.Command{
		Use:   "hook",
		Short: "Answer an agent host's pre-tool hook",
		Long: `Answer an agent host's pre-tool hook, given on standard input. The host is recognized
from the payload. An allowed call or an unlisted tool is left to the host's own rules.
Any error exits 2, which blocks the call. "permission install" sets the hook up.`,
		Example: `  echo '{"hook_event_name":"PreToolUse","tool_name":"Bash","tool_input":{"command":"git push"}}' | permission hook`,
		Args:    cobra.NoArgs,
		RunE:    func(cmd *cobra.Command, _ []string) error { return a.answerHook(cmd.InOrStdin(), options) },
	}
	options.addFlags(cmd)
	return cmd
}

// A hookRun answers one call.
type hookRun struct {
	*app
	hookOptions
	call     *hook.Call
	location settingsLocation
	configs  []config // all of them must permit the call
	// leavesWorkspace is evaluateWorkspaceBoundary, run at most once for both the log and the reply.
	leavesWorkspace func() bool
}

func (a *app) answerHook(stdin io.Reader, options hookOptions) error {
	debug.SetGCPercent(hookGCPercent)
	call, err := readCall(stdin)
	if err != nil {
		return err
	}
	location, err := a.locateSettings()
	if err != nil {
		return err
	}
	run := hookRun{app: a, hookOptions: options, call: call, location: location}
	run.leavesWorkspace = sync.OnceValue(run.evaluateWorkspaceBoundary)
	if err := run.checkSettingsLocation(); err != nil {
		return err
	}
	if run.configs, err = run.loadConfigs(); err != nil {
		return err
	}
	verdict := run.decide(options.isConfined)
	// A log that cannot be written must not change the decision.
	if err := run.logVerdict(verdict.Verdict); err != nil {
		a.printError(fmt.Sprintf("the decision was not logged: %v", err))
	}
	return run.writeReply(verdict)
}

func readCall(stdin io.Reader) (*hook.Call, error) {
	payload, err := userfile.ReadFrom(stdin, maxPayloadMiB)
	if err != nil {
		return nil, fmt.Errorf("the hook payload: %w", err)
	}
	process := hook.Process{Getenv: os.Getenv, IsWindows: runtime.GOOS == "windows"}
	// Either may be unknown. The agent may have removed the directory, and must still get an answer.
	process.Dir, _ = os.Getwd()
	process.Home, _ = os.UserHomeDir()
	call, err := hook.Parse(payload, process)
	if err != nil {
		return nil, err
	}
	call.Request.FS = os.DirFS("/")
	return call, nil
}

// A hookVerdict is a verdict and the config that gave it.
type hookVerdict struct {
	hook.Verdict
	config config
	// isApprovable is set with --approve if every config permits skipping the host's prompt.
	isApprovable bool
}

// decide returns the strictest verdict under any of the hook's configs.
func (r *hookRun) decide(isConfined bool) hookVerdict {
	var strictest hookVerdict
	isApprovable := r.approves
	for index, config := range r.configs {
		if !isConfined {
			config.env = config.env.DisableDangers(catalog.DangerOutsideWorkspace)
		}
		verdict := r.call.Decide(config.evaluate)
		isApprovable = isApprovable && r.call.IsApprovable(verdict.Decision, config.explain)
		if index == 0 || verdict.IsStricterThan(strictest.Verdict) {
			strictest = hookVerdict{Verdict: verdict, config: config}
		}
	}
	strictest.isApprovable = isApprovable
	return strictest
}

// evaluateWorkspaceBoundary reports whether only the absence of --confine keeps the call from asking.
func (r *hookRun) evaluateWorkspaceBoundary() bool {
	if r.isConfined {
		return false
	}
	verdict := r.decide(true)
	return verdict.Source == permission.SourceDanger && verdict.Rule == catalog.DangerOutsideWorkspace
}

func (r *hookRun) logVerdict(verdict hook.Verdict) error {
	if r.logPath == "" || r.call.IsRepeated {
		return nil
	}
	if r.leavesWorkspace() {
		verdict.Request.Workspace = "" // or "permission test" would report a difference under the same rules
	}
	return decisionlog.Append(r.logPath, verdict.Request, verdict.Decision)
}
