package store

import (
	"fmt"
	"slices"

	"github.com/permission/permission/internal/catalog"
)

// DisableDanger stops the built-in danger with this id from asking, on every
// board. The id must pass [ValidateDisabledDanger].
func (f *File) DisableDanger(id string) error {
	if err := ValidateDisabledDanger(id); err != nil {
		return err
	}
	if !slices.Contains(f.DisabledDangers, id) {
		f.DisabledDangers = append(f.DisabledDangers, id)
	}
	return nil
}

// EnableDanger reverses [File.DisableDanger]. An id that is neither built in
// nor disabled is an error.
func (f *File) EnableDanger(id string) error {
	if !slices.Contains(f.DisabledDangers, id) {
		return validateDangerID(id)
	}
	f.DisabledDangers = slices.DeleteFunc(f.DisabledDangers, func(other string) bool { return other == id })
	return nil
}

// ValidateDisabledDanger returns an error unless id names a built-in danger that
// can be disabled. The dangers that protect the permission settings cannot.
func ValidateDisabledDanger(id string) error {
	if spec := catalog.FindDanger(id); spec != nil && spec.Reach == catalog.Gate {
		return fmt.Errorf("the danger %q protects the permission settings and cannot be disabled", id)
	}
	return validateDangerID(id)
}

func validateDangerID(id string) error {
	if catalog.FindDanger(id) == nil {
		return fmt.Errorf("unknown danger %q", id)
	}
	return nil
}

// listEffectiveDisabledDangers omits the stored ids that cannot be disabled, so
// that a file from a release with other dangers still opens. Lint reports them.
func (f *File) listEffectiveDisabledDangers() []string {
	return slices.DeleteFunc(slices.Clone(f.DisabledDangers), func(id string) bool { return ValidateDisabledDanger(id) != nil })
}
