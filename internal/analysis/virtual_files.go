package analysis

import (
	"path"
	"slices"
	"strings"

	"github.com/permission/permission/internal/catalog"
	"github.com/permission/permission/internal/fspath"
	"github.com/permission/permission/internal/shell"
)

// virtualFiles records what the request writes to files, so that a file that it then runs can be analyzed. Files are
// identified by base name and no revision is dropped, so any error is towards analyzing text that does not run.
type virtualFiles struct {
	revisions     map[string][]*fileRevision
	openRedirects []shell.Word  // files that exec has opened for the rest of the request
	archiveDirs   []fspath.Path // directories into which a download was extracted
}

// A fileRevision is one possible content of a file, as the pieces that were written to it.
type fileRevision struct {
	path      string
	pieces    []shell.Word
	isInexact bool // another program may have changed the file, or a piece was written to another path
	isRunning bool
}

func (v *virtualFiles) reset() {
	clear(v.revisions)
	v.openRedirects, v.archiveDirs = nil, nil
}

func (v *virtualFiles) findRevisions(file shell.Word) []*fileRevision {
	if len(v.revisions) == 0 {
		return nil
	}
	return v.revisions[path.Base(file.Text)]
}

func (v *virtualFiles) markInexact(file shell.Word) {
	if revisions := v.findRevisions(file); len(revisions) > 0 {
		revisions[len(revisions)-1].isInexact = true
	}
}

// writeVirtualFile records content that is written to a file, unless nothing is known about either.
func (a *analyzer) writeVirtualFile(dir string, file, content shell.Word, appends bool) {
	v := &a.virtualFiles
	revisions := v.findRevisions(file)
	isUnknown := content.Text == "" || content.Text == shell.UnknownSegment && !content.Has(shell.NetworkTainted)
	if revisions == nil && isUnknown || file.Text == "/dev/null" || !a.Budget.Consume(len(dir)) {
		return
	}
	filePath := resolveCleanPath(dir, file.Text)
	if last := len(revisions) - 1; appends && last >= 0 {
		revisions[last].pieces = append(revisions[last].pieces, content)
		revisions[last].isInexact = revisions[last].isInexact || revisions[last].path != filePath
		return
	}
	if v.revisions == nil {
		v.revisions = map[string][]*fileRevision{}
	}
	v.revisions[path.Base(file.Text)] = append(revisions, &fileRevision{path: filePath, pieces: []shell.Word{content}})
}

// readVirtualFile returns the content of a file, as far as the request shows it.
func (a *analyzer) readVirtualFile(dir string, file shell.Word) shell.Word {
	revisions := a.virtualFiles.findRevisions(file)
	if len(revisions) == 0 || !a.Budget.Consume(len(dir)) {
		return file.ToUnknown()
	}
	last := revisions[len(revisions)-1]
	content := a.joinRevision(last)
	if len(revisions) > 1 || last.isInexact || last.path != resolveCleanPath(dir, file.Text) {
		content.Flags |= shell.Inexact
	}
	return content
}

func (a *analyzer) joinRevision(revision *fileRevision) shell.Word {
	if len(revision.pieces) > 1 && !a.consumeWords(revision.pieces) {
		return shell.Unknown
	}
	return shell.Join(revision.pieces, "")
}

// recordRedirectedOutput records c's output as written to every file that is open for it.
func (a *analyzer) recordRedirectedOutput(c *Command, redirects []shell.Redirect, output shell.Word) {
	for _, file := range a.virtualFiles.openRedirects {
		if !a.Budget.ConsumeText(0) {
			return
		}
		a.writeVirtualFile(c.Dir, file, output, true)
	}
	for _, redirect := range redirects {
		switch {
		case redirect.Mode == shell.RedirectRead:
		case c.onlyKeepsRedirects():
			a.virtualFiles.openRedirects = append(a.virtualFiles.openRedirects, redirect.File)
		default:
			a.writeVirtualFile(c.Dir, redirect.File, output, redirect.Mode == shell.RedirectAppend)
		}
	}
}

var downloadedContent = shell.Word{Text: shell.UnknownSegment, Flags: shell.Unconstrained | shell.NetworkTainted}

// recordWrittenFiles records the content that a download, a copy or a program such as tee writes.
func (a *analyzer) recordWrittenFiles(c *Command) {
	if len(c.Files) == 0 {
		return
	}
	isDownload := c.findOutputRule().Kind == catalog.Download
	receivesStdin := c.Spec.Operands == catalog.WrittenFromStdin
	if !isDownload && !receivesStdin && len(a.virtualFiles.revisions) == 0 && !c.Stdin.Has(shell.NetworkTainted) {
		return
	}
	source, writes := c.Stdin, false
	for i := range c.Files {
		if file := &c.Files[i]; file.Source != FromRedirect && file.Operation.IsRead() && a.virtualFiles.findRevisions(shell.Word{Text: file.Name}) != nil {
			source = a.readVirtualFile(c.Dir, shell.Word{Text: file.Name})
		}
	}
	for i := range c.Files {
		file := &c.Files[i]
		name := shell.Word{Text: file.Name}
		switch {
		case file.Source == FromRedirect || !file.Operation.IsWrite() || c.Spec.HasTrait(catalog.KeepsContent):
		case isDownload:
			writes = true
			a.writeVirtualFile(c.Dir, name, downloadedContent, false)
		case receivesStdin:
			a.writeVirtualFile(c.Dir, name, source, c.HasRole(catalog.RoleAppend))
		case file.Operation == fspath.WriteInto && c.Spec.Operands.HasDestination():
			a.writeVirtualFile(c.Dir, name, source, false)
		case file.Operation == fspath.WriteInto && source.Has(shell.NetworkTainted):
			a.virtualFiles.archiveDirs = append(a.virtualFiles.archiveDirs, file.Path)
		default:
			a.virtualFiles.markInexact(name)
		}
	}
	for i := 0; writes && i < len(c.URLs); i++ {
		address, _, _ := strings.Cut(c.URLs[i].Address, "?")
		a.writeVirtualFile(c.Dir, shell.Word{Text: address}, downloadedContent, false) // it may be saved under its remote name
	}
}

// isInDownloadedArchive reports whether a file that c runs may have been extracted from a download.
func (a *analyzer) isInDownloadedArchive(c *Command, file shell.Word) bool {
	dirs := a.virtualFiles.archiveDirs
	if len(dirs) == 0 || !a.Budget.Consume(len(dirs)) {
		return false
	}
	filePath := a.normalizer.NormalizeName(c.Dir, file.Text)
	return slices.ContainsFunc(dirs, func(dir fspath.Path) bool {
		return dir.Contains(filePath) || dir.IsEmpty() && !filePath.IsAnchored()
	})
}
