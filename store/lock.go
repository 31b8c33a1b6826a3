package store

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"

	"github.com/permission/permission/internal/diskfile"
)

// acquireLock takes the exclusive lock for updating the file at path.
//
// acquireLock fails once it has waited for timeout without the file changing. While
// other writers make progress it keeps waiting, so that contention loses no update.
func acquireLock(path string, timeout time.Duration) (*flock.Flock, error) {
	path = diskfile.ResolveLinks(path)
	if err := diskfile.CreateDirectory(filepath.Dir(path)); err != nil {
		return nil, err
	}
	for {
		previousTime := getModificationTime(path)
		lock, err := diskfile.Lock(path, timeout)
		switch {
		case err == nil:
			if err := diskfile.SetOwner(lock.Path(), diskfile.StatNearest(path)); err != nil {
				return nil, errors.Join(err, lock.Unlock())
			}
			return lock, nil
		case !errors.Is(err, context.DeadlineExceeded):
			return nil, err
		case getModificationTime(path).Equal(previousTime):
			return nil, fmt.Errorf("another update has not finished in %s: %w", timeout, err)
		}
	}
}

// getModificationTime returns the zero time if path does not exist.
func getModificationTime(path string) time.Time {
	info, err := os.Stat(path)
	if err != nil {
		return time.Time{}
	}
	return info.ModTime()
}
