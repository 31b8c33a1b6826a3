package store

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"sync"
	"time"

	"github.com/permission/permission/internal/diskfile"
)

// retryDelay is how long an editor may leave a file missing, empty or truncated while it saves.
const retryDelay = 100 * time.Millisecond

// A Store is a settings file. It keeps nothing open, and is safe for concurrent
// use, including with other Stores and other processes on the same file.
type Store struct {
	path string
	options

	mu          sync.Mutex
	hasSeenFile bool
	latest      *version // the result of the most recent read or update
	lastValid   *version
}

type options struct {
	isFileRequired         bool
	unsavedDisabledDangers []string
}

// A version is the result of loading the file once.
type version struct {
	text      []byte
	isMissing bool
	snapshot  *Snapshot
	err       error
}

// Open returns the store for the file at path, without reading it. Until the
// Store has seen the file, a missing file means no rules.
func Open(path string) *Store { return &Store{path: path} }

// Path returns the path given to [Open].
func (s *Store) Path() string { return s.path }

// RequireFile returns a new Store for the same file whose [Store.Snapshot] always
// reports a missing file as an error. Use it for a path that the user has named.
func (s *Store) RequireFile() *Store {
	required := &Store{path: s.path, options: s.options}
	required.isFileRequired = true
	return required
}

// DisableDangers returns a new Store for the same file whose snapshots apply
// [permission.Env.DisableDangers] with these ids. The ids are never saved.
func (s *Store) DisableDangers(ids ...string) *Store {
	relaxed := &Store{path: s.path, options: s.options}
	relaxed.unsavedDisabledDangers = slices.Concat(s.unsavedDisabledDangers, ids)
	return relaxed
}

// Snapshot returns the current settings. It reads the file on every call, since
// no timestamp shows every edit, but compiles it only when it has changed.
//
// A file that is invalid, is empty, or has disappeared is an error, after one
// retry in case an editor is saving it. The snapshot is never nil. With an error
// it allows nothing: the deny rules of the last valid version apply, or else
// those that can be read from the invalid file, and every other request asks.
func (s *Store) Snapshot() (*Snapshot, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	current := s.loadWithRetry()
	if current.err != nil {
		return cmp.Or(s.lastValid, current).snapshot.newFailClosed(), current.err
	}
	return current.snapshot, nil
}

// loadWithRetry loads the file, and loads it again if a save may be in progress.
// It waits only once for a state that persists. The caller holds s.mu.
func (s *Store) loadWithRetry() *version {
	previous := s.latest
	current := s.load()
	if current != previous && s.isSavePossiblyInProgress(current) {
		time.Sleep(retryDelay)
		current = s.load()
	}
	return current
}

func (s *Store) isSavePossiblyInProgress(current *version) bool {
	if current.isMissing {
		// Some editors rename the old file before they create the new one.
		return diskfile.Exists(filepath.Dir(s.path))
	}
	return current.err != nil
}

// load reads the file and records the result. It returns s.latest if the file is unchanged.
func (s *Store) load() *version {
	text, err := diskfile.Read(s.path, maxFileMiB)
	isMissing := errors.Is(err, fs.ErrNotExist)
	isStillMissing := isMissing && s.latest != nil && s.latest.isMissing
	switch {
	case err == nil && s.latest.hasText(text), isStillMissing:
	case err == nil:
		s.record(s.compileVersion(text))
	case isMissing:
		s.record(s.newMissingVersion())
	case !s.latest.hasError(err):
		s.record(&version{snapshot: s.compileVersion(nil).snapshot, err: err})
	}
	return s.latest
}

func (v *version) hasText(text []byte) bool {
	return v != nil && v.text != nil && bytes.Equal(v.text, text)
}

func (v *version) hasError(err error) bool {
	return v != nil && v.err != nil && v.err.Error() == err.Error()
}

func (s *Store) compileVersion(text []byte) *version {
	snapshot, err := parseSnapshot(text)
	snapshot.protectedPaths = diskfile.ListAliases(s.path)
	snapshot.unsavedDisabledDangers = s.unsavedDisabledDangers
	return &version{text: text, snapshot: snapshot, err: addPath(s.path, err)}
}

func (s *Store) newMissingVersion() *version {
	missing := &version{isMissing: true, snapshot: s.compileVersion(nil).snapshot}
	if s.isFileRequired || s.hasSeenFile {
		missing.err = fmt.Errorf("the settings file %s does not exist", s.path)
	}
	return missing
}

func (s *Store) record(current *version) {
	s.latest = current
	if current.isMissing {
		return
	}
	s.hasSeenFile = true
	if current.err == nil {
		s.lastValid = current
	}
}
