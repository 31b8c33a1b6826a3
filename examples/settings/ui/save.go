package ui

import (
	"crypto/sha256"
	"errors"
	"net/url"
	"sync"

	"github.com/permission/permission"
	"github.com/permission/permission/store"
)

var (
	errNoChanges        = errors.New("the draft has no changes")
	errDraftHasProblems = errors.New("the draft has conflicts or invalid edits")
	errInvalidFile      = errors.New("the settings file has an error")
)

// A saver writes drafts to the settings file, and remembers the last one that it wrote.
type saver struct {
	settings *store.Store
	env      permission.Env

	mu           sync.Mutex
	lastFormHash [sha256.Size]byte
	lastDraftID  string
	lastRules    map[ruleRef]bool
}

// saveDraft applies all edits of d to the settings file, or none. Repeating the last
// saved form, as a double click does, succeeds without a second write.
func (s *saver) saveDraft(d *draft, form url.Values) error {
	formHash := sha256.Sum256([]byte(d.board + "\x00" + form.Encode()))
	s.mu.Lock()
	defer s.mu.Unlock()
	if formHash == s.lastFormHash {
		return nil
	}
	if !d.hasChanges() && !d.hasProblems() {
		return errNoChanges
	}
	if _, err := s.settings.Snapshot(); err != nil {
		return errInvalidFile
	}
	err := s.settings.Update(func(file *store.File) error { return s.applyDraft(d, file) })
	if d.recordRejections(err) {
		return errDraftHasProblems
	}
	if err != nil {
		return err
	}
	s.lastFormHash = formHash
	s.lastDraftID = d.ID
	s.lastRules = d.listEditedRules()
	return nil
}

// applyDraft runs under the file's lock, so no write can follow the conflict check.
func (s *saver) applyDraft(d *draft, file *store.File) error {
	if err := checkBoard(file, d.board); err != nil {
		return err
	}
	d.rebase(file, s.env)
	if err := d.apply(file, s.env); err != nil {
		return err
	}
	if d.hasProblems() {
		return errDraftHasProblems
	}
	return nil
}

// getSavedRules returns the rules that a draft edited, if draftID was the last one saved.
func (s *saver) getSavedRules(draftID string) map[ruleRef]bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	if draftID != s.lastDraftID {
		return nil
	}
	return s.lastRules
}
