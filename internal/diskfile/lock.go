package diskfile

import (
	"context"
	"fmt"
	"time"

	"github.com/gofrs/flock"
)

const lockPollInterval = 2 * time.Millisecond

// Lock takes the exclusive lock for the file at path. The lock is a separate file, PATH.lock, so that
// its holder can replace or rename the file. After timeout, the error matches context.DeadlineExceeded.
func Lock(path string, timeout time.Duration) (*flock.Flock, error) {
	ctx, cancel := context.WithTimeout(context.Background(), timeout)
	defer cancel()
	lock := flock.New(path + ".lock")
	if _, err := lock.TryLockContext(ctx, lockPollInterval); err != nil {
		return nil, fmt.Errorf("cannot lock %s: %w", lock.Path(), err)
	}
	return lock, nil
}
