package ui

import (
	"bytes"
	"crypto/rand"
	"embed"
	"encoding/json"
	"html/template"
	"net/http"
	"slices"
	"strings"

	"github.com/permission/permission/store"
)

const maxDisplayedFindings = 100

//go:embed templates
var templateFiles embed.FS

var pageTemplate = template.Must(template.New("page.html").Funcs(template.FuncMap{
	"encodeDraft":     encodeJSON[*draft],
	"encodeEdit":      encodeJSON[ruleEdit],
	"escapeInvisible": escapeInvisible,
	"formatCount":     formatCount,
	"join":            strings.Join,
	"splitLines":      splitLines,
}).ParseFS(templateFiles, "templates/*.html"))

// A page is the data of page.html.
type page struct {
	Draft      *draft
	StorageKey string // names the draft in the browser's session storage
	Board      string
	Boards     []string
	Query      string

	Groups       []groupSection
	Baseline     baselineSection
	Dangers      dangersSection
	Explain      explainSection
	Findings     []store.Finding
	FindingCount int

	HasChanges bool
	Status     string
	SaveFailed bool
	FileError  error    // in the settings file
	FormError  error    // one that belongs to no field
	InvalidIDs []string // of the elements that have an error, in document order
}

// newPage describes the saved settings with the edits of d. preview is saved with the valid edits applied.
func (h *handler) newPage(d *draft, saved, preview *store.Snapshot, fileErr error) *page {
	d.ID = rand.Text()
	savedFile := saved.File()
	view := preview.View(d.board, h.env)
	p := &page{
		Draft:      d,
		StorageKey: "permission-draft-" + hashText(h.settings.Path()+"\x00"+d.board),
		Board:      d.board,
		Boards:     savedFile.BoardNames(),
		Query:      d.query,
		Groups: []groupSection{
			newGroupSection(d, &d.Commands, savedFile, view.Commands, h.managed.Commands),
			newGroupSection(d, &d.Tools, savedFile, view.Tools, h.managed.Tools),
		},
		Explain:    newExplainSection(d, preview, h.env),
		HasChanges: d.hasChanges() || d.Commands.Input != "" || d.Tools.Input != "",
		FileError:  fileErr,
	}
	if d.board == store.Global {
		p.Baseline = newBaselineSection(d, savedFile, preview.File(), h.env)
		p.Dangers = newDangersSection(d, h.env)
	}
	findings := h.listFindings(preview, d.board, d.query)
	p.Findings = findings[:min(len(findings), maxDisplayedFindings)]
	p.FindingCount = len(findings)
	p.InvalidIDs = p.listInvalidIDs()
	return p
}

// listFindings returns the lint findings that match query, for the lists that apply on board.
func (h *handler) listFindings(snapshot *store.Snapshot, board, query string) []store.Finding {
	file := snapshot.File()
	return slices.DeleteFunc(snapshot.LintWith(h.env), func(finding store.Finding) bool {
		listName, _, _ := strings.Cut(finding.List, ".")
		group := store.Group(listName)
		owner := store.Global
		if (group == store.Commands || group == store.Tools) && file.Overrides(board, group) {
			owner = board
		}
		return finding.Board != owner || !matchesQuery(query, finding.Rule)
	})
}

func (p *page) listInvalidIDs() []string {
	var ids []string
	for _, group := range p.Groups {
		if group.Conflict != "" {
			ids = append(ids, string(group.Name)+"-conflict")
		}
		for _, row := range group.Rows {
			if row.Error != "" {
				ids = append(ids, row.ID)
			}
		}
		if len(group.InputErrors) > 0 {
			ids = append(ids, string(group.Name)+"-input")
		}
	}
	if len(p.Baseline.Errors) > 0 {
		ids = append(ids, "baseline-text")
	}
	return ids
}

// GetFocusID returns the id of the element that should receive the focus, or "" to keep the focus.
func (p *page) GetFocusID() string {
	if p.SaveFailed && len(p.InvalidIDs) > 0 {
		return p.InvalidIDs[0]
	}
	switch p.Draft.action {
	case actionAdd:
		return string(p.Draft.actionGroup) + "-input"
	case actionOverride, actionInherit:
		return string(p.Draft.actionGroup) + "-state"
	case actionShowMore:
		return string(p.Draft.actionGroup) + "-count"
	case actionResetBaseline, actionKeepBaseline:
		return "baseline-state"
	case actionExplain:
		return "decision"
	}
	return ""
}

func renderPage(w http.ResponseWriter, status int, p *page) {
	var html bytes.Buffer
	if err := pageTemplate.Execute(&html, p); err != nil {
		http.Error(w, err.Error(), http.StatusInternalServerError)
		return
	}
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	w.WriteHeader(status)
	_, _ = html.WriteTo(w) // it fails only if the client has disconnected
}

func encodeJSON[T *draft | ruleEdit](value T) (string, error) {
	encoded, err := json.Marshal(value)
	return string(encoded), err
}
