package hook

import (
	"net/url"
	"strings"

	"github.com/permission/permission/internal/toolrule"
)

// maxServerNameLength bounds the number of ways to split a name. Hosts truncate a tool's whole name to this length.
const maxServerNameLength = 64

func formatMCPName(server, tool string) string { return toolrule.MCPPrefix + server + "__" + tool }

// splitMCPName returns an mcp__server__tool for each separator in name, since any of them may end the server's name.
func splitMCPName(name string, separator byte) []string {
	var names []string
	for i := range min(len(name), maxServerNameLength) {
		if name[i] == separator {
			names = append(names, formatMCPName(name[:i], name[i+1:]))
		}
	}
	return names
}

// listGeminiMCPNames reads mcp_server_tool. Gemini CLI omits mcp_context when it cannot find the server's settings.
func listGeminiMCPNames(toolName string) []string {
	rest, isMCP := strings.CutPrefix(toolName, "mcp_")
	if !isMCP {
		return nil
	}
	return splitMCPName(rest, '_')
}

// listDroidMCPNames reads server___tool.
func listDroidMCPNames(toolName string) []string {
	server, tool, isMCP := strings.Cut(toolName, "___")
	if !isMCP {
		return nil
	}
	return []string{formatMCPName(server, tool)}
}

// rewriteGeminiPath removes NUL bytes and a leading "@", and then decodes %XX, as Gemini CLI's file tools do.
func rewriteGeminiPath(path string) string {
	path = strings.ReplaceAll(path, "\x00", "")
	if rest, hasAt := strings.CutPrefix(path, "@"); hasAt {
		path = strings.TrimLeft(rest, `/\`)
	}
	if decoded, err := url.PathUnescape(path); err == nil {
		return decoded
	}
	return path
}
