package store

import (
	"errors"
	"fmt"
	"maps"
	"strings"

	"github.com/tailscale/hujson"

	"github.com/permission/permission"
	"github.com/permission/permission/internal/userfile"
)

// An invalidRule is a compilation error and the board that it is about.
type invalidRule struct {
	board string
	*permission.RuleError
}

func (r invalidRule) Error() string {
	if r.board == Global {
		return r.RuleError.Error()
	}
	return fmt.Sprintf("board %q: %v", r.board, r.RuleError)
}

func (r invalidRule) Unwrap() error { return r.RuleError }

type invalidRules []invalidRule

func collectInvalidRules(board string, joined error) invalidRules {
	var invalid invalidRules
	for _, err := range flattenErrors(joined) {
		if ruleErr, ok := errors.AsType[*permission.RuleError](err); ok {
			invalid = append(invalid, invalidRule{board, ruleErr})
		}
	}
	return invalid
}

// rejectNew returns an error for each invalid rule that previous does not have.
func (invalid invalidRules) rejectNew(previous *File) error {
	if len(invalid) == 0 {
		return nil
	}
	type identity struct{ board, list, rule string }
	isStored := map[identity]bool{}
	_, stored := compileFile(previous)
	for _, r := range stored {
		isStored[identity{r.board, r.List, r.Rule}] = true
	}
	var errs []error
	for _, r := range invalid {
		if !isStored[identity{r.board, r.List, r.Rule}] {
			errs = append(errs, r)
		}
	}
	return errors.Join(errs...)
}

// addLineNumbers returns the errors, each prefixed with the line of its rule in text.
func addLineNumbers(invalid invalidRules, text []byte) error {
	tree, err := userfile.ParseJSON(text)
	if err != nil {
		return err
	}
	roots := map[string]hujson.Value{Global: tree.Root}
	if boards := tree.Root.Find("/boards"); boards != nil {
		maps.Insert(roots, (&userfile.Walker{JSON: tree}).Members(*boards, "boards"))
	}
	var errs []error
	for _, r := range invalid[:min(len(invalid), userfile.MaxProblems)] {
		value := roots[r.board]
		pointer := fmt.Sprintf("/%s/%d", strings.ReplaceAll(r.List, ".", "/"), r.Index)
		if rule := value.Find(pointer); rule != nil {
			value = *rule
		}
		errs = append(errs, fmt.Errorf("line %d: %w", tree.Line(value), r))
	}
	if len(invalid) > len(errs) {
		errs = append(errs, fmt.Errorf("only the first %d of %d invalid rules are listed", len(errs), len(invalid)))
	}
	return errors.Join(errs...)
}

// addPath prefixes each of the joined errors with path.
func addPath(path string, joined error) error {
	var errs []error
	for _, err := range flattenErrors(joined) {
		errs = append(errs, fmt.Errorf("%s: %w", path, err))
	}
	return errors.Join(errs...)
}

func flattenErrors(err error) []error {
	if err == nil {
		return nil
	}
	joined, isJoined := err.(interface{ Unwrap() []error })
	if !isJoined {
		return []error{err}
	}
	var errs []error
	for _, inner := range joined.Unwrap() {
		errs = append(errs, flattenErrors(inner)...)
	}
	return errs
}
