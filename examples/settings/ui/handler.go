// Package ui serves the Settings > Security and Board settings pages over a store.
//
// Each page is one form. Every button posts the whole form, which contains a draft of
// the unsaved edits, and the response shows the saved settings with that draft applied.
// Only Save writes the settings file. The pages work without their script, which
// keeps the draft when a request fails or the user navigates away.
package ui

import (
	"embed"
	"errors"
	"fmt"
	"net/http"
	"net/url"

	"github.com/permission/permission"
	"github.com/permission/permission/store"
)

const maxFormBytes = 32 << 20

const contentSecurityPolicy = "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; " +
	"form-action 'self'; base-uri 'none'; frame-ancestors 'none'"

//go:embed static
var staticFiles embed.FS

type handler struct {
	settings *store.Store
	env      permission.Env
	managed  store.ManagedView
	saver    *saver
}

// New returns the pages for the global settings and for the boards in the settings file;
// see [RecordBoards]. managed lists the managed rules that env enforces, as [store.LoadManaged]
// returns both. Links are relative, so it can be mounted with [http.StripPrefix].
//
// It refuses cross-site requests but does not authenticate: put it behind the host's
// own sign-in, or behind [Local].
func New(settings *store.Store, env permission.Env, managed store.Managed) http.Handler {
	h := &handler{settings: settings, env: env, managed: managed.View(), saver: &saver{settings: settings, env: env}}
	mux := http.NewServeMux()
	mux.HandleFunc("GET /{$}", h.servePage)
	mux.HandleFunc("POST /{$}", h.serveForm)
	mux.Handle("GET /static/{file}", http.FileServerFS(staticFiles))
	protected := http.NewCrossOriginProtection().Handler(mux)

	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Security-Policy", contentSecurityPolicy)
		w.Header().Set("Referrer-Policy", "same-origin")
		w.Header().Set("X-Content-Type-Options", "nosniff")
		w.Header().Set("Cache-Control", "no-store")
		protected.ServeHTTP(w, r)
	})
}

// RecordBoards adds the named boards to the settings file, with no override. The pages
// and the permission command accept only boards that the file lists, so that a mistyped
// name is an error. It does not write if every board is already listed.
func RecordBoards(settings *store.Store, names ...string) error {
	// Update reports an invalid file, or the pages do if there is nothing to add.
	snapshot, _ := settings.Snapshot()
	if len(subtract(names, snapshot.File().BoardNames())) == 0 {
		return nil
	}
	return settings.Update(func(file *store.File) error {
		for _, name := range names {
			if err := file.AddBoard(name); err != nil {
				return err
			}
		}
		return nil
	})
}

func (h *handler) servePage(w http.ResponseWriter, r *http.Request) {
	query := r.URL.Query()
	d := newDraft(query.Get("board"), query.Get("find"))
	snapshot, fileErr := h.settings.Snapshot()
	if err := checkBoard(snapshot.File(), d.board); err != nil && fileErr == nil {
		http.Error(w, err.Error(), http.StatusNotFound)
		return
	}
	d.rebase(snapshot.File(), h.env)
	d.savedRules = h.saver.getSavedRules(query.Get("saved"))

	p := h.newPage(d, snapshot, snapshot, fileErr)
	if query.Has("saved") {
		p.Status = "Saved."
	}
	renderPage(w, http.StatusOK, p)
}

func (h *handler) serveForm(w http.ResponseWriter, r *http.Request) {
	r.Body = http.MaxBytesReader(w, r.Body, maxFormBytes)
	d, err := parseForm(r)
	if err != nil {
		http.Error(w, "invalid form: "+err.Error(), http.StatusBadRequest)
		return
	}
	switch d.action {
	case actionDiscard:
		redirect(w, url.Values{"board": {d.board}})
	case actionSave:
		h.serveSave(w, r, d)
	default:
		renderPage(w, http.StatusOK, h.previewPage(d))
	}
}

func (h *handler) serveSave(w http.ResponseWriter, r *http.Request, d *draft) {
	err := h.saver.saveDraft(d, r.PostForm)
	if err == nil {
		redirect(w, url.Values{"board": {d.board}, "find": {d.query}, "saved": {d.ID}})
		return
	}
	p := h.previewPage(d)
	if errors.Is(err, errNoChanges) {
		p.Status = "There are no changes to save."
		renderPage(w, http.StatusOK, p)
		return
	}
	p.SaveFailed = true
	// The causes of errDraftHasProblems are displayed next to their fields.
	if !errors.Is(err, errDraftHasProblems) {
		p.FormError = err
	}
	renderPage(w, http.StatusUnprocessableEntity, p)
}

// previewPage returns the page for the current settings with the valid edits of d applied.
func (h *handler) previewPage(d *draft) *page {
	snapshot, fileErr := h.settings.Snapshot()
	if fileErr == nil {
		d.rebase(snapshot.File(), h.env)
	}
	preview, previewErr := d.preview(snapshot, h.env)
	d.finishInput()
	p := h.newPage(d, snapshot, preview, fileErr)
	p.FormError = previewErr
	return p
}

func checkBoard(file *store.File, board string) error {
	if _, listed := file.Boards[board]; listed || board == store.Global {
		return nil
	}
	return fmt.Errorf("unknown board %q: the settings file lists %q", board, file.BoardNames())
}

// redirect sets Location itself, because http.Redirect would resolve it
// against the path that http.StripPrefix has shortened.
func redirect(w http.ResponseWriter, query url.Values) {
	w.Header().Set("Location", "?"+query.Encode())
	w.WriteHeader(http.StatusSeeOther)
}
