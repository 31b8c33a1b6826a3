package diskfile_test

import (
	"context"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/permission/permission/internal/diskfile"
)

func TestLockIsExclusiveUntilReleased(t *testing.T) {
	path := filepath.Join(t.TempDir(), "file")
	first, err := diskfile.Lock(path, time.Minute)
	require.NoError(t, err)

	_, err = diskfile.Lock(path, time.Millisecond)
	require.ErrorIs(t, err, context.DeadlineExceeded)
	require.ErrorContains(t, err, path+".lock")

	require.NoError(t, first.Unlock())
	second, err := diskfile.Lock(path, time.Minute)
	require.NoError(t, err)
	require.NoError(t, second.Unlock())
}
