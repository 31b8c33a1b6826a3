package main

import (
	"context"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/permission/permission"
)

// A tool is a function that the model can call.
type tool struct {
	newRequest func(call) permission.Request // describes what run would do
	run        func(context.Context, call) (string, error)
}

// newLocalTools returns the tools that work in worktree, by name.
func newLocalTools(worktree string) map[string]tool {
	return map[string]tool{"Bash": newShellTool(worktree), "Read": newReadTool(worktree)}
}

func newShellTool(worktree string) tool {
	return tool{
		newRequest: func(c call) permission.Request {
			return permission.Request{Command: c.args["command"], Shell: "bash"}
		},
		run: func(ctx context.Context, c call) (string, error) {
			cmd := exec.CommandContext(ctx, "bash", "-c", c.args["command"])
			cmd.Dir = worktree
			// An inherited BASH_ENV or GIT_DIR would change what the evaluated command does.
			cmd.Env = []string{"PATH=" + os.Getenv("PATH"), "HOME=" + worktree}
			output, err := cmd.CombinedOutput()
			return string(output), err
		},
	}
}

func newReadTool(worktree string) tool {
	resolvePath := func(c call) string {
		if filepath.IsAbs(c.args["path"]) {
			return filepath.Clean(c.args["path"])
		}
		return filepath.Join(worktree, c.args["path"])
	}
	return tool{
		newRequest: func(c call) permission.Request {
			return permission.Request{Reads: []string{resolvePath(c)}}
		},
		run: func(_ context.Context, c call) (string, error) {
			content, err := os.ReadFile(resolvePath(c))
			return string(content), err
		},
	}
}

// listMCPTools returns a server's tools under the names that rules use: mcp__SERVER__TOOL.
// The host chooses server; never pass the name that the server reports for itself.
func listMCPTools(ctx context.Context, server string, session *mcp.ClientSession) (map[string]tool, error) {
	tools := map[string]tool{}
	for listed, err := range session.Tools(ctx, nil) {
		if err != nil {
			return nil, err
		}
		tools["mcp__"+server+"__"+listed.Name] = newMCPTool(server, listed.Name, session)
	}
	return tools, nil
}

func newMCPTool(server, name string, session *mcp.ClientSession) tool {
	return tool{
		newRequest: func(call) permission.Request { return permission.Request{Server: server} },
		run: func(ctx context.Context, c call) (string, error) {
			params := &mcp.CallToolParams{Name: name}
			if c.args != nil {
				params.Arguments = c.args
			}
			result, err := session.CallTool(ctx, params)
			if err != nil {
				return "", err
			}
			return extractText(result)
		},
	}
}

// extractText returns the text content of result, as an error if result.IsError is set.
func extractText(result *mcp.CallToolResult) (string, error) {
	var text strings.Builder
	for _, content := range result.Content {
		if content, ok := content.(*mcp.TextContent); ok {
			text.WriteString(content.Text)
		}
	}
	if result.IsError {
		return "", errors.New(text.String())
	}
	return text.String(), nil
}
