// Package hook implements the pre-tool hook protocols of agent hosts. It turns a
// host's payload into a request, and a decision into the host's reply.
//
// Each host is one entry in hosts.go.
package hook

import (
	"fmt"
	"slices"
	"strings"
)

// A Host is an agent that runs the hook before each tool call.
type Host struct {
	Name   string // as typed on the command line
	Title  string
	Config Config

	// isSender reports whether a payload is from this host, given that it is from no earlier one in Hosts.
	isSender func(*payload) bool
	// findWorkspace returns the project's root from a source that the agent does not choose.
	findWorkspace func(*payload, Process) string
	tools         []tool
	// listMCPNames returns each mcp__server__tool that a tool's name may stand for. It may be nil.
	listMCPNames func(toolName string) []string
	// rewritePath returns the path that the host's file tools really open. It may be nil.
	rewritePath func(string) string

	// enforcesAsk reports whether the host, in a permission mode, never runs a call unconfirmed after an ask.
	enforcesAsk func(mode string) bool
	// approvalEvent is the event in which an allow skips the host's prompt, or "" if there is none.
	approvalEvent string
	// approvalLeavesSandbox is set if every approval also lets the call out of the host's sandbox.
	approvalLeavesSandbox bool
	// buildReply returns the reply to the pre-tool event.
	buildReply func(decision, reason string) reply
	// neutralReply leaves a call to the host's own rules. If it is nil, no output does.
	neutralReply *reply

	// testPayload is the payload of a shell call, with %s for the command as a JSON string.
	testPayload string
}

// Config describes how a host's user-level configuration registers a hook.
type Config struct {
	Programs  []string // the names of the host's executable
	Directory string   // relative to the home directory
	// DirectoryVariable replaces Directory, and HomeVariable the home directory, if they are set.
	DirectoryVariable, HomeVariable string
	// Files lists the files that can contain hooks. The host reads the first that exists.
	Files []File
	// Events lists the events to register, and ApprovalEvents the further ones that --approve needs.
	Events, ApprovalEvents []string

	HasMatcherGroups bool   // an event lists {"matcher", "hooks"} groups, and not the hooks themselves
	HasVersion       bool   // the file must have "version": 1 and an object of hooks
	AcceptsComments  bool   // otherwise the host ignores a file with comments or trailing commas
	RequiresTrust    bool   // the host skips a hook until config.toml records its hash
	FailClosed       Member // the setting of a hook that blocks a call when the hook fails
	CommandSuffix    string // shell text with the same effect, for a host without such a setting

	Switches []Switch
}

// A File is a JSON file in a host's configuration directory.
type File struct {
	Name     string
	HooksKey string // the member that maps events to hooks, or "" if the root object does
}

// A Member is a member of a JSON object. Its Value is JSON text.
type Member struct{ Key, Value string }

// A Switch is a setting that turns hooks off.
type Switch struct {
	// Files are absolute, relative to the project if they start with "./", or else in the configuration directory.
	Files   []string
	Pointer string // a JSON pointer to the setting
	// Value is the JSON text that turns all hooks off. If it is empty, the setting lists the disabled hooks.
	Value string
}

// Find returns the host with this name.
func Find(name string) (*Host, error) {
	index := slices.IndexFunc(Hosts, func(h *Host) bool { return strings.EqualFold(h.Name, name) })
	if index < 0 {
		return nil, fmt.Errorf("unknown host %q; the hosts are: %s", name, strings.Join(ListNames(), ", "))
	}
	return Hosts[index], nil
}

// ListNames returns the names of all hosts, sorted.
func ListNames() []string {
	var names []string
	for _, host := range Hosts {
		names = append(names, host.Name)
	}
	slices.Sort(names)
	return names
}

// CanApprove reports whether the host lets a hook skip its prompt.
func (h *Host) CanApprove() bool { return h.approvalEvent != "" }
