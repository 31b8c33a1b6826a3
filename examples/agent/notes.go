package main

import (
	"context"
	"fmt"
	"strings"
	"sync"

	"github.com/modelcontextprotocol/go-sdk/mcp"
)

const notesServer = "notes"

// startNotesServer starts an MCP server that keeps notes in memory, and connects a client to it.
func startNotesServer(ctx context.Context) (*mcp.ClientSession, error) {
	var n noteStore
	server := mcp.NewServer(&mcp.Implementation{Name: notesServer, Version: "1"}, nil)
	mcp.AddTool(server, &mcp.Tool{Name: "add", Description: "Add a note."}, n.addNote)
	mcp.AddTool(server, &mcp.Tool{Name: "list", Description: "List the notes."}, n.listNotes)
	mcp.AddTool(server, &mcp.Tool{Name: "clear", Description: "Delete every note."}, n.clearNotes)

	serverTransport, clientTransport := mcp.NewInMemoryTransports()
	if _, err := server.Connect(ctx, serverTransport, nil); err != nil {
		return nil, err
	}
	return mcp.NewClient(&mcp.Implementation{Name: "agent", Version: "1"}, nil).Connect(ctx, clientTransport, nil)
}

type noteStore struct {
	mu    sync.Mutex
	notes []string
}

type note struct {
	Text string `json:"text"`
}

func (n *noteStore) addNote(_ context.Context, _ *mcp.CallToolRequest, in note) (*mcp.CallToolResult, any, error) {
	n.mu.Lock()
	defer n.mu.Unlock()
	n.notes = append(n.notes, in.Text)
	return newTextResult(fmt.Sprintf("added note %d", len(n.notes))), nil, nil
}

func (n *noteStore) listNotes(context.Context, *mcp.CallToolRequest, struct{}) (*mcp.CallToolResult, any, error) {
	n.mu.Lock()
	defer n.mu.Unlock()
	return newTextResult(strings.Join(n.notes, "\n")), nil, nil
}

func (n *noteStore) clearNotes(context.Context, *mcp.CallToolRequest, struct{}) (*mcp.CallToolResult, any, error) {
	n.mu.Lock()
	defer n.mu.Unlock()
	n.notes = nil
	return newTextResult("deleted every note"), nil, nil
}

func newTextResult(text string) *mcp.CallToolResult {
	return &mcp.CallToolResult{Content: []mcp.Content{&mcp.TextContent{Text: text}}}
}
