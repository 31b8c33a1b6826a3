// Package decisionlog appends decisions to a case file, which "permission test" can replay.
package decisionlog

import (
	"encoding/json/jsontext"
	"encoding/json/v2"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"github.com/permission/permission"
	"github.com/permission/permission/internal/casefile"
	"github.com/permission/permission/internal/diskfile"
	"github.com/permission/permission/internal/redact"
	"github.com/permission/permission/internal/shell"
)

const (
	maxFileMiB  = 10
	maxRowMiB   = 1
	fileMode    = 0o600
	lockTimeout = 10 * time.Second
)

// Append adds a row for req and its decision to the file at path, without inline
// secrets. When the file would exceed 10 MiB, it first replaces path + ".1".
// Several processes may append at the same time.
func Append(path string, req permission.Request, decision permission.Decision) error {
	row, err := json.Marshal(buildRow(req, decision), jsontext.AllowInvalidUTF8(true))
	if err != nil {
		return err
	}
	if len(row) > maxRowMiB<<20 {
		return fmt.Errorf("the row exceeds the limit of %d MiB", maxRowMiB)
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	lock, err := diskfile.Lock(path, lockTimeout)
	if err != nil {
		return err
	}
	defer func() { _ = lock.Close() }()
	if err := rotateIfFull(path, len(row)+1); err != nil {
		return err
	}
	return appendLine(path, row)
}

func buildRow(req permission.Request, decision permission.Decision) casefile.Case {
	row := casefile.Case{
		Tool: req.Tool, Command: redact.Text(req.Command), Argv: req.Argv, Shell: req.Shell, Server: req.Server,
		Reads: req.Reads, Writes: req.Writes, URL: redact.Text(req.URL), Dir: req.Dir, Workspace: req.Workspace,
		Expected: decision.Level.String(), Source: decision.Source.String(), Rule: redact.Text(decision.Rule),
	}
	// A secret is often recognizable only by the argument before it, so Argv is redacted as one text.
	text := shell.QuoteArgv(req.Argv)
	if redacted := redact.Text(text); redacted != text {
		row.Command = redacted
		row.Argv = nil
	}
	return row
}

func rotateIfFull(path string, addedSize int) error {
	info, err := os.Lstat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil
	case err != nil:
		return err
	case !info.Mode().IsRegular():
		return fmt.Errorf("%s is not a regular file", path)
	case info.Size()+int64(addedSize) > maxFileMiB<<20:
		return os.Rename(path, path+".1")
	}
	return nil
}

func appendLine(path string, row []byte) (err error) {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_APPEND|os.O_CREATE, fileMode)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, file.Close()) }()
	if err := file.Chmod(fileMode); err != nil {
		return err
	}
	_, err = file.Write(append(row, '\n'))
	return err
}
