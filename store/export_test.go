package store

import (
	"testing"
	"time"
)

// SetLockTimeout shortens the lock timeout for one test, which must not be parallel.
func SetLockTimeout(t *testing.T, timeout time.Duration) {
	t.Helper()
	previous := lockTimeout
	lockTimeout = timeout
	t.Cleanup(func() { lockTimeout = previous })
}

const CommentedFile = commentedFile
