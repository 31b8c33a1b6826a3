package hook

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/permission/permission"
)

const shellTool = "Bash"

// maxURLCount bounds the number of evaluations for one call, each of which has its own work budget.
const maxURLCount = 100

// A Call is a tool call that a host is about to make.
type Call struct {
	Host    *Host
	Request permission.Request
	// EnforcesAsk is false if the host may run the call unconfirmed after an ask.
	EnforcesAsk bool
	// IsRepeated is set if the host has already sent this call in its pre-tool event.
	IsRepeated bool

	aliases  []string             // other names of the tool, whose deny and ask rules also apply
	variants []permission.Request // other forms of Request, which can only make its decision stricter
	approval approval
}

// A Process is the state that the hook's process inherits from the host.
type Process struct {
	Dir       string
	Home      string
	Getenv    func(string) string
	IsWindows bool
}

// Parse reads a payload, and recognizes the host that sent it.
func Parse(data []byte, process Process) (*Call, error) {
	p, err := decodePayload(data)
	if err != nil {
		return nil, err
	}
	host := Hosts[slices.IndexFunc(Hosts, func(h *Host) bool { return h.isSender(p) })]
	call := &Call{Host: host, EnforcesAsk: host.enforcesAsk(p.Mode), IsRepeated: p.Event == permissionRequest}
	call.Request.Tool, call.Request.Server = p.resolveToolName()
	call.Request.Workspace = host.findWorkspace(p, process)
	call.Request.Dir = cmp.Or(p.Cwd, call.Request.Workspace)
	call.approval = host.findApproval(p)

	if p.isMCP() {
		return call, nil
	}
	if host.listMCPNames != nil {
		call.aliases = host.listMCPNames(p.ToolName)
	}
	if len(call.aliases) > 0 {
		return call, nil
	}
	if err := call.readInput(host.findTool(p.ToolName), decodeInput(p.ToolInput), process); err != nil {
		return nil, fmt.Errorf("the hook payload for %s: %w", p.ToolName, err)
	}
	return call, nil
}

func (c *Call) readInput(t *tool, in *input, process Process) error {
	req := &c.Request
	urls, err := t.fillRequest(req, in, process.IsWindows)
	if err != nil {
		return err
	}
	if len(urls) > maxURLCount {
		return fmt.Errorf("tool_input has %d addresses; the limit is %d", len(urls), maxURLCount)
	}
	req.Reads = c.Host.addRewrittenPaths(req.Reads)
	req.Writes = c.Host.addRewrittenPaths(req.Writes)
	c.addURLs(urls)
	c.addHomeVariant(process.Home)

	hasCommand := req.Command != "" || len(req.Argv) > 0
	if hasCommand && req.Tool != shellTool {
		c.aliases = []string{shellTool}
	}
	if t.hasOtherEffects && (hasCommand || len(req.Reads) > 0) {
		c.approval = approveNothing
	}
	if in.isTrue("dangerouslyDisableSandbox") {
		c.approval = min(c.approval, approveAllowRules)
	}
	return nil
}

// A Verdict is a decision, and the form of the call's request that it is for.
type Verdict struct {
	permission.Decision
	Request permission.Request
}

// IsRestrictive reports whether the call must be denied or confirmed. A tool on no list is left to the host.
func (v Verdict) IsRestrictive() bool {
	return v.Level != permission.Allow && v.Source != permission.SourceUnlisted
}

// IsStricterThan reports whether v restricts the call more than other does.
func (v Verdict) IsStricterThan(other Verdict) bool {
	return v.IsRestrictive() && (v.Level < other.Level || !other.IsRestrictive())
}

// Decide returns the strictest decision that evaluate gives for any form of the call.
func (c *Call) Decide(evaluate func(permission.Request) permission.Decision) Verdict {
	strictest := Verdict{evaluate(c.Request), c.Request}
	for _, variant := range c.variants {
		if verdict := (Verdict{evaluate(variant), variant}); verdict.IsStricterThan(strictest) {
			strictest = verdict
		}
	}
	for _, alias := range c.aliases {
		// The name alone is evaluated, so that the command is analyzed only once.
		verdict := Verdict{evaluate(permission.Request{Tool: alias}), c.Request}
		verdict.Request.Tool = alias
		isByRule := verdict.Source == permission.SourceDenyList || verdict.Source == permission.SourceAskList
		if isByRule && verdict.IsStricterThan(strictest) {
			strictest = verdict
		}
	}
	return strictest
}
