// Package readonly contains only tests. They generate invocations of the baseline's read-only programs, run those
// that the allowlist policy allows in a scratch directory, and check that no file changes and no other program starts.
package readonly
