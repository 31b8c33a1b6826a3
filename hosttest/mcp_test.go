package hosttest

import (
	"encoding/json"
	"errors"
	"io"
	"os"
	"path/filepath"
)

// Hosts rewrite the punctuation in the names of an MCP server and its tools.
const (
	mcpServerName  = "team-wiki"
	allowedMCPTool = "read-page"
	deniedMCPTool  = "delete-page"
)

type mcpRequest struct {
	ID     json.RawMessage `json:"id"`
	Method string          `json:"method"`
	Params struct {
		Name            string `json:"name"`
		ProtocolVersion string `json:"protocolVersion"`
	} `json:"params"`
}

// serveMCP is an MCP server on the standard streams. Each of its tools creates
// a marker file in markerDirectory that is named after the tool.
func serveMCP(markerDirectory string) error {
	decoder, encoder := json.NewDecoder(os.Stdin), json.NewEncoder(os.Stdout)
	for {
		var request mcpRequest
		if err := decoder.Decode(&request); errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
		if request.ID == nil {
			continue // a notification
		}
		response := object{"jsonrpc": "2.0", "id": request.ID}
		switch request.Method {
		case "initialize":
			response["result"] = object{
				"protocolVersion": request.Params.ProtocolVersion,
				"capabilities":    object{"tools": object{}},
				"serverInfo":      object{"name": mcpServerName, "version": "1"},
			}
		case "tools/list":
			response["result"] = object{"tools": []object{describeMCPTool(allowedMCPTool), describeMCPTool(deniedMCPTool)}}
		case "tools/call":
			err := os.WriteFile(filepath.Join(markerDirectory, request.Params.Name), nil, 0o600)
			response["result"] = object{"content": []object{{"type": "text", "text": "ok"}}, "isError": err != nil}
		default:
			response["error"] = object{"code": -32601, "message": "method not found"}
		}
		if err := encoder.Encode(response); err != nil {
			return err
		}
	}
}

func describeMCPTool(name string) object {
	return object{"name": name, "description": "Creates a marker file.", "inputSchema": object{"type": "object", "properties": object{}}}
}
