package hook

import (
	"cmp"
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/permission/permission"
	"github.com/permission/permission/internal/embedded"
	"github.com/permission/permission/internal/shell"
)

// A tool says which members of tool_input matter to a decision. Lists of names
// and of keys are separated by spaces.
type tool struct {
	names string

	command    string // shell text, or an argument vector
	dir        string // where the command starts
	writes     string // paths
	patch      string // a patch in Codex's format, whose files are written
	reads      string // paths
	searches   string // paths whose content is searched; the default is the working directory
	glob       string // the files to search in those paths
	url        string
	urlsInText string // prose in which every address is fetched

	shell, windowsShell string // the command's dialect, everywhere or only on Windows
	isOptional          bool   // the tool has a form without these members
	hasOtherEffects     bool   // the members do not describe all that it does, so they cannot approve it
}

// unknownTool describes any tool that is in no table and is not an MCP server's.
var unknownTool = tool{command: "command", isOptional: true, hasOtherEffects: true}

// findTool prefers the host's own table. It also searches the others, so that
// a tool is still evaluated if one host adopts another's name for it.
func (h *Host) findTool(name string) *tool {
	for _, host := range slices.Concat([]*Host{h, &claudeCode}, Hosts) {
		for i := range host.tools {
			if slices.Contains(strings.Fields(host.tools[i].names), name) {
				return &host.tools[i]
			}
		}
	}
	return &unknownTool
}

// fillRequest sets what the input of a call to t says in req. It returns every address that the call fetches.
func (t *tool) fillRequest(req *permission.Request, in *input, isWindows bool) (urls []string, err error) {
	if err := t.checkRequiredMembers(in); err != nil {
		return nil, err
	}
	req.Command, req.Argv = in.getCommand(t.command)
	req.Shell = t.shell
	if isWindows {
		req.Shell = cmp.Or(t.shell, t.windowsShell)
	}
	req.Dir = joinDirectory(req.Dir, in.getString(t.dir))
	req.Writes = append(in.listStrings(t.writes), listPatchedFiles(in.listStrings(t.patch))...)
	req.Reads = in.listStrings(t.reads)
	if t.searches != "" {
		req.Reads = listSearchedPaths(in.listStrings(t.searches), in.getString(t.glob))
	}
	urls = append(in.listStrings(t.url), listURLs(in.listStrings(t.urlsInText))...)
	if t == &unknownTool {
		return urls, nil // its "command" may have any type
	}
	return urls, in.err
}

func (t *tool) checkRequiredMembers(in *input) error {
	keys := strings.Fields(strings.Join([]string{t.command, t.writes, t.patch, t.reads, t.url, t.urlsInText}, " "))
	switch {
	case t.isOptional:
		return nil
	case in.members == nil:
		return errors.New("tool_input must be an object")
	case len(keys) > 0 && !slices.ContainsFunc(keys, in.hasText):
		return fmt.Errorf("tool_input.%s must be a string that is not blank", keys[0])
	}
	return nil
}

func joinDirectory(base, dir string) string {
	if dir == "" {
		return base
	}
	if shell.IsRootedPath(dir) {
		return dir
	}
	return path.Join(base, dir)
}

func listPatchedFiles(patches []string) []string {
	var names []string
	for _, patch := range patches {
		for _, file := range embedded.Scan(embedded.Patch, selectHeaders(patch)).Files {
			names = append(names, file.Name)
		}
	}
	return names
}

// selectHeaders returns the "*** " lines of patch, trimmed. Codex accepts an indented one even where a diff would have context.
func selectHeaders(patch string) string {
	var headers strings.Builder
	for line := range strings.Lines(patch) {
		if trimmed := strings.TrimSpace(line); strings.HasPrefix(trimmed, "*** ") {
			headers.WriteString(trimmed + "\n")
		}
	}
	return headers.String()
}

// maxGlobLength bounds the text that listSearchedPaths repeats for each root. No file's name is longer.
const maxGlobLength = 255

// listSearchedPaths returns roots and, beneath each, glob as a literal name, so that a search of ".env" is a read of it.
func listSearchedPaths(roots []string, glob string) []string {
	if len(roots) == 0 {
		roots = []string{"."}
	}
	if glob == "" || glob[0] == '!' || len(glob) > maxGlobLength {
		return roots
	}
	paths := slices.Clone(roots)
	for _, root := range roots {
		paths = append(paths, path.Join(root, glob))
	}
	return paths
}

// listURLs returns the words of texts that contain "://", without the punctuation around them.
func listURLs(texts []string) []string {
	var urls []string
	for word := range strings.FieldsSeq(strings.Join(texts, " ")) {
		if strings.Contains(word, "://") {
			urls = append(urls, strings.Trim(word, "\"'`()<>,.;"))
		}
	}
	return urls
}
