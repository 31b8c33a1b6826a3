package store

import (
	"bytes"
	"errors"
	"fmt"
	"time"

	"github.com/permission/permission/internal/diskfile"
)

var lockTimeout = 10 * time.Second

// Update locks the file, reads it again, applies edit, and replaces the file
// atomically, keeping its mode, owner and comments and any symbolic link to it.
// It fails if another update holds the lock for 10 seconds without saving.
// edit must not call Update.
//
// Update creates a missing file and fills an empty one, starting from the last
// valid version that this Store has seen, if any.
//
// On any error the file is unchanged: if it does not parse, if edit fails, or if
// edit adds an invalid rule. Invalid rules that are already stored do not prevent
// an update, so that they can be removed one at a time.
func (s *Store) Update(edit func(*File) error) (err error) {
	lock, err := acquireLock(s.path, lockTimeout)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, lock.Unlock()) }()

	text, isOnDisk, err := s.readForUpdate()
	if err != nil {
		return err
	}
	edited, err := editText(text, edit, func(err error) error { return addPath(s.path, err) })
	if err != nil {
		return err
	}
	if isOnDisk && bytes.Equal(edited, text) {
		return nil
	}
	if err := diskfile.Replace(s.path, edited); err != nil {
		return fmt.Errorf("saving %s: %w", s.path, err)
	}
	saved := s.compileVersion(edited)
	s.mu.Lock()
	defer s.mu.Unlock()
	s.record(saved)
	return nil
}

// readForUpdate returns the text to edit, and whether that is the file's current text.
func (s *Store) readForUpdate() (text []byte, isOnDisk bool, err error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	current := s.loadWithRetry()
	hasNoSettings := current.isMissing || errors.Is(current.err, errEmpty)
	switch {
	case hasNoSettings && s.lastValid != nil:
		return s.lastValid.text, false, nil
	case hasNoSettings:
		return current.text, false, nil
	case current.text == nil:
		return nil, false, current.err
	}
	return current.text, true, nil
}
