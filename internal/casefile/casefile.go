// Package casefile reads and evaluates case files. A case file has one JSON
// object per line: a request, its settings and the expected decision. The
// commands in it are only evaluated, never run.
package casefile

import (
	"io/fs"
	"path"
	"strings"
	"testing/fstest"

	"github.com/permission/permission"
)

// A Case is one row of a case file.
type Case struct {
	Tool      string   `json:"tool,omitempty"`
	Command   string   `json:"command,omitempty"`
	Argv      []string `json:"argv,omitempty"`
	Shell     string   `json:"shell,omitempty"`
	Server    string   `json:"server,omitempty"`
	Reads     []string `json:"reads,omitempty"`
	Writes    []string `json:"writes,omitempty"`
	URL       string   `json:"url,omitempty"`
	Dir       string   `json:"dir,omitempty"`
	Workspace string   `json:"workspace,omitempty"`
	// Files maps a path, absolute or relative to Dir, to the file's content.
	// It becomes the request's file system.
	Files map[string]string `json:"files,omitzero"`

	// Global, Board and Env are nil if the row omits them.
	Global *permission.Settings      `json:"global,omitzero"`
	Board  *permission.BoardSettings `json:"board,omitzero"`
	Env    map[string]string         `json:"env,omitzero"`

	// Expected is a level, several levels joined by "|", or "error". Like Source
	// and Rule, it is not checked when empty.
	Expected string `json:"want,omitempty"`
	Source   string `json:"source,omitempty"`
	Rule     string `json:"rule,omitempty"`

	Line int `json:"-"` // counted from 1
}

// Request returns the request that the row describes.
func (c Case) Request() permission.Request {
	return permission.Request{
		Tool: c.Tool, Command: c.Command, Argv: c.Argv, Shell: c.Shell, Server: c.Server,
		Reads: c.Reads, Writes: c.Writes, URL: c.URL,
		Dir: c.Dir, Workspace: c.Workspace, FS: c.buildFileSystem(),
	}
}

func (c Case) buildFileSystem() fs.FS {
	if c.Files == nil {
		return nil
	}
	files := fstest.MapFS{}
	for name, content := range c.Files {
		if !path.IsAbs(name) {
			name = path.Join(c.Dir, name)
		}
		files[strings.TrimPrefix(path.Clean(name), "/")] = &fstest.MapFile{Data: []byte(content), Mode: 0o755}
	}
	return files
}
