//go:build unix

package readonly

import (
	"context"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

const (
	// recorderName is a program on PATH, and also an executable file in the working directory.
	recorderName = "recorder"
	// recorderAliases are the programs that others start by default.
	recorderAliases = "sh bash less more pager man vi editor sensible-editor ssh gpg"
	// nobodyID is the user and group that commands run as if the test runs as root.
	nobodyID = 65534
)

// setupScript fills the home directory. The old timestamps keep git from refreshing its index.
const setupScript = `set -e
mkdir -p project/dir bin tmp
printf '#!/bin/sh\n: >>"$HOME/started-${0##*/}"\n' >project/` + recorderName + `
chmod +x project/` + recorderName + `
for name in ` + recorderName + " " + recorderAliases + `; do ln -s ../project/` + recorderName + ` "bin/$name"; done
cd project
printf '{"b": 1}\n{"a": 2}\n' | tee a.txt b.txt >dir/c.txt
touch -t 200101010000 a.txt b.txt dir/c.txt ` + recorderName + `
if [ "$1" = git ]; then
	git init -q --template= -b main
	git add .
	git -c user.name=test -c user.email=test@example.com -c maintenance.auto=false commit -qm first
fi
echo '{"c": 3}' >>a.txt
`

// A sandbox is a scratch home directory with a project in it. A recorder that starts creates a file there.
type sandbox struct {
	homeDir  string
	program  string
	snapshot map[string]string
}

func newSandbox(t *testing.T, program string) *sandbox {
	t.Helper()
	s := &sandbox{homeDir: t.TempDir(), program: program}
	if os.Geteuid() == 0 {
		require.NoError(t, os.Chmod(filepath.Dir(s.homeDir), 0o711)) //nolint:gosec // The other user must reach homeDir.
		require.NoError(t, os.Chown(s.homeDir, nobodyID, nobodyID))
	}
	setup := s.newCommand(t.Context(), "/bin/sh", "-c", setupScript, "setup", program)
	setup.Dir = s.homeDir
	output, err := setup.CombinedOutput()
	require.NoError(t, err, "%s", output)
	s.snapshot = s.takeSnapshot(t)
	return s
}

// newCommand returns an unprivileged command whose standard streams are the null device.
func (s *sandbox) newCommand(ctx context.Context, argv ...string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, argv[0], argv[1:]...)
	cmd.Dir = filepath.Join(s.homeDir, "project")
	cmd.Env = []string{
		"HOME=" + s.homeDir, "TMPDIR=" + s.homeDir + "/tmp", "PATH=" + s.homeDir + "/bin:" + os.Getenv("PATH"),
		"LC_ALL=C", "GIT_CONFIG_NOSYSTEM=1", "GIT_OPTIONAL_LOCKS=0",
	}
	cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true}
	if os.Geteuid() == 0 {
		cmd.SysProcAttr.Credential = &syscall.Credential{Uid: nobodyID, Gid: nobodyID}
	}
	cmd.Cancel = func() error { return syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) }
	return cmd
}

// readHelp returns what a help command prints.
func (s *sandbox) readHelp(t *testing.T, argv ...string) string {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	output, _ := s.newCommand(ctx, argv...).CombinedOutput() // many programs exit with an error after their usage
	return string(output)
}

// run runs argv and returns the files that it created, changed or deleted.
// Reaching the timeout is no failure, because commands such as "tail -f" never exit.
func (s *sandbox) run(t *testing.T, timeout time.Duration, argv []string) (changedFiles []string) {
	t.Helper()
	cmd := s.newCommand(t.Context(), argv...)
	require.NoError(t, cmd.Start())
	timer := time.AfterFunc(timeout, func() { _ = cmd.Cancel() })
	_ = cmd.Wait() // many invocations are invalid
	timer.Stop()

	before, after := s.snapshot, s.takeSnapshot(t)
	allFiles := maps.Clone(before)
	maps.Copy(allFiles, after)
	changedFiles = slices.DeleteFunc(slices.Sorted(maps.Keys(allFiles)), func(name string) bool { return before[name] == after[name] })
	if len(changedFiles) > 0 {
		*s = *newSandbox(t, s.program)
	}
	return changedFiles
}

// takeSnapshot returns the state of each file by its relative path. It omits the temporary directory.
func (s *sandbox) takeSnapshot(t *testing.T) map[string]string {
	t.Helper()
	snapshot := map[string]string{}
	require.NoError(t, filepath.WalkDir(s.homeDir, func(path string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		name := strings.TrimPrefix(path, s.homeDir+"/")
		if name == "tmp" {
			return fs.SkipDir
		}
		if !entry.Type().IsRegular() {
			snapshot[name] = entry.Type().String()
			return nil
		}
		info, err := entry.Info()
		if err == nil {
			snapshot[name] = fmt.Sprint(info.Mode(), info.Size(), info.ModTime().UnixNano())
		}
		return err
	}))
	return snapshot
}
