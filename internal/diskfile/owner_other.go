//go:build !unix

package diskfile

import "io/fs"

// SetOwner does nothing on systems where a new file inherits its directory's access list.
func SetOwner(string, fs.FileInfo) error { return nil }
