package store

import "github.com/permission/permission"

// A Snapshot is one compiled version of the settings. It is immutable, and using
// it takes no lock and reads no file.
type Snapshot struct {
	file   *File
	global *permission.Lists
	boards map[string]*permission.Override

	protectedPaths         []string // the paths by which a request can name the settings file
	unsavedDisabledDangers []string
	isFailClosed           bool // it substitutes for settings that have an error
}

// NewSnapshot compiles a copy of f. It handles errors as [Parse] does.
func NewSnapshot(f *File) (*Snapshot, error) {
	snapshot, invalid := compileFile(f.clone())
	if err := invalid.rejectNew(&File{}); err != nil {
		return snapshot.newFailClosed(), err
	}
	return snapshot, nil
}

// File returns a copy of the settings.
func (s *Snapshot) File() *File { return s.file.clone() }

// HasBoard reports whether the settings record a board with this name.
func (s *Snapshot) HasBoard(name string) bool {
	_, exists := s.file.Boards[name]
	return exists
}

// Inputs returns the arguments that the root package's functions need for a
// request on a board: its lists, and env with the settings file protected.
func (s *Snapshot) Inputs(board string, env permission.Env) (*permission.Lists, *permission.Override, permission.Env) {
	return s.global, s.boards[board], env.Protect(s.protectedPaths...).DisableDangers(s.unsavedDisabledDangers...)
}

// Evaluate calls [permission.Evaluate] with the snapshot's [Snapshot.Inputs].
func (s *Snapshot) Evaluate(req permission.Request, board string, env permission.Env) permission.Decision {
	global, override, env := s.Inputs(board, env)
	return permission.Evaluate(req, global, override, env)
}

// Explain calls [permission.Explain] with the snapshot's [Snapshot.Inputs].
func (s *Snapshot) Explain(req permission.Request, board string, env permission.Env) []permission.Step {
	global, override, env := s.Inputs(board, env)
	return permission.Explain(req, global, override, env)
}

// Suggest calls [permission.Suggest] with the snapshot's [Snapshot.Inputs].
func (s *Snapshot) Suggest(req permission.Request, board string, env permission.Env) []permission.Grant {
	global, override, env := s.Inputs(board, env)
	return permission.Suggest(req, global, override, env)
}

// Preview returns the snapshot that edit would produce, and saves nothing.
func (s *Snapshot) Preview(edit func(*File) error) (*Snapshot, error) {
	edited := s.File()
	if err := edit(edited); err != nil {
		return nil, err
	}
	// edit may have kept a reference to its argument.
	preview, invalid := compileFile(edited.clone())
	if err := invalid.rejectNew(s.file); err != nil {
		return nil, err
	}
	preview.protectedPaths = s.protectedPaths
	preview.unsavedDisabledDangers = s.unsavedDisabledDangers
	if s.isFailClosed {
		return preview.newFailClosed(), nil
	}
	return preview, nil
}

// newFailClosed returns a copy of s in which deny rules apply and every other request asks.
func (s *Snapshot) newFailClosed() *Snapshot {
	restricted := *s
	restricted.global = s.global.BansOnly()
	restricted.isFailClosed = true
	return &restricted
}
