// Package doubling appends to slices whose length the input controls.
package doubling

import "slices"

// Append is the built-in append, except that it doubles a full slice. The built-in grows a large one by a quarter,
// and so allocates and copies five times its final size.
func Append[T any](list []T, element T) []T {
	if len(list) == cap(list) {
		list = slices.Grow(list, len(list)+1)
	}
	return append(list, element)
}
