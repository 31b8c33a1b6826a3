package analysis

import (
	"bytes"
	"io"
	"io/fs"
	"path"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/permission/permission/internal/embedded"
	"github.com/permission/permission/internal/fspath"
	"github.com/permission/permission/internal/shell"
)

// Limits on what one request reads from disk.
const (
	maxProjectFileCount = 32
	maxProjectByteCount = 1 << 20
	maxLookupCount      = 4096

	headLength = 256 // of the start of a program, which shows whether it is a shell script
)

// A diskCache holds what a request has looked up in its file system, by absolute path.
type diskCache struct {
	files                map[string]*diskFile // nil for a path that is no regular file
	fileCount, byteCount int

	overwriters map[string]*Command // the last command that replaces each file with known text
	copySources map[string]string
}

// A diskFile is a regular file.
type diskFile struct {
	path        string
	head, text  string
	hasHead     bool
	hasText     bool
	isTruncated bool
}

// resolveDiskPath returns the absolute path, without symbolic links, of the file name in dir. It returns "" if that is
// not known, or if it is in a pseudo file system, where reading a regular file may block.
func (a *analyzer) resolveDiskPath(dir, name string) string {
	access := fspath.Access{Dir: a.expandHome(dir), Name: a.expandHome(name), Operation: fspath.Load}
	if resolved, hasLink := a.normalizer.ResolveLinks(&access); hasLink {
		access = resolved
	} else {
		a.normalizer.Normalize(&access)
	}
	resolvedPath := access.Path.String()
	isPseudoFile := isOpenFilePath(resolvedPath) || strings.HasPrefix(resolvedPath, "/sys/")
	if !path.IsAbs(resolvedPath) || access.Path.HasUnknown() || isPseudoFile {
		return ""
	}
	return resolvedPath
}

// expandHome replaces the "~" that starts name with the home directory that the request starts in, if any.
func (a *analyzer) expandHome(name string) string {
	depth := a.GetDir().HomeDepth()
	if depth == 0 || name != "~" && !strings.HasPrefix(name, "~/") {
		return name
	}
	return "/" + strings.Join(a.GetDir().Segments()[:depth], "/") + name[1:]
}

// findDiskFile returns the regular file name in dir, as c sees it, or nil.
func (a *analyzer) findDiskFile(c *Command, dir, name string) *diskFile {
	if a.input.FS == nil || c.Location != OnThisHost {
		return nil
	}
	disk := &a.project.disk
	filePath := a.resolveDiskPath(dir, name)
	if source, isCopy := disk.copySources[filePath]; isCopy {
		filePath = source
	}
	file, isCached := disk.files[filePath]
	switch {
	case isCached || filePath == "":
		return file
	case len(disk.files) >= maxLookupCount:
		a.markPastLimit(c)
		return nil
	case disk.files == nil:
		disk.files = map[string]*diskFile{}
	}
	if info, err := fs.Stat(a.input.FS, filePath[1:]); err == nil && info.Mode().IsRegular() {
		file = &diskFile{path: filePath}
	}
	disk.files[filePath] = file
	return file
}

// readPrefix returns up to byteCount bytes of file. A file that cannot be read is empty, as it is for the command.
func (a *analyzer) readPrefix(file *diskFile, byteCount int) []byte {
	reader, err := a.input.FS.Open(file.path[1:])
	if err != nil {
		return nil
	}
	defer reader.Close()
	content, _ := io.ReadAll(io.LimitReader(reader, int64(byteCount))) // what was read before an error still counts
	return content
}

// decodeText returns content as UTF-8 with LF line ends. Shells ignore NUL bytes, so those are removed.
func decodeText(content []byte) string {
	decoded, _, _ := transform.Bytes(unicode.BOMOverride(transform.Nop), content) // invalid input is replaced, not refused
	return embedded.NormalizeText(string(bytes.ReplaceAll(decoded, []byte{0}, nil)))
}

// readHead returns the start of file, which does not count toward the limits.
func (a *analyzer) readHead(file *diskFile) string {
	if !file.hasHead {
		file.head = string(a.readPrefix(file, headLength))
		file.hasHead = true
	}
	return file.head
}

// readText returns as much of file, which c runs, as the limits allow.
func (a *analyzer) readText(c *Command, file *diskFile) string {
	disk := &a.project.disk
	if !file.hasText {
		file.hasText = true
		file.isTruncated = disk.fileCount == maxProjectFileCount
		if !file.isTruncated {
			remaining := maxProjectByteCount - disk.byteCount
			content := a.readPrefix(file, remaining+1)
			file.isTruncated = len(content) > remaining
			content = content[:min(len(content), remaining)]
			file.text = decodeText(content)
			disk.fileCount++
			disk.byteCount += len(content)
		}
	}
	if file.isTruncated {
		a.markPastLimit(c)
	}
	return file.text
}

// formatDiskPath returns filePath relative to the request's directory, if it is beneath that.
func (a *analyzer) formatDiskPath(filePath string) string {
	dir := a.GetDir().Path
	if target := a.GetDir().Target; !target.IsEmpty() {
		dir = target
	}
	return strings.TrimPrefix(filePath, dir.String()+"/")
}

// listPossibleDirs returns dir, or if its start is unknown, the directories that it likely stands for in c:
// that of the running script, or that of the project, as with "$(git rev-parse --show-toplevel)".
func (a *analyzer) listPossibleDirs(c *Command, dir string) []string {
	rest, isUnknown := strings.CutPrefix(dir, shell.UnknownSegment)
	if !isUnknown {
		return []string{dir}
	}
	var dirs []string
	if c.Project != nil {
		dirs = append(dirs, path.Dir(shell.ResolvePath(a.input.Dir, c.Project.File))+rest)
	}
	for _, start := range []string{a.input.Dir, a.input.Workspace} {
		if start != "" {
			dirs = append(dirs, start+rest)
		}
	}
	return dirs
}
