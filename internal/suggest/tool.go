package suggest

import (
	"cmp"
	"strings"

	"github.com/permission/permission/internal/glob"
	"github.com/permission/permission/internal/toolrule"
)

// ForTool returns the rules for a tool's name, and for all the tools of its MCP server.
func ForTool(tool, server string) Proposal {
	name := toolrule.QualifyName(tool, server)
	rest, isMCP := strings.CutPrefix(name, toolrule.MCPPrefix)
	if !isMCP {
		return Proposal{Narrow: glob.Escape(name)}
	}
	namedServer, _, hasTool := strings.Cut(rest, "__")
	if !hasTool {
		return Proposal{} // as a rule, the name would mean a whole server
	}
	proposal := Proposal{Narrow: glob.Escape(name)}
	server = cmp.Or(server, namedServer)
	if server != "" {
		proposal.Wide = toolrule.MCPPrefix + glob.Escape(server) + "__*"
	}
	return proposal
}
