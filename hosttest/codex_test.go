package hosttest

import (
	"encoding/json"
	"fmt"
	"io"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

type codexHook struct {
	Key  string `json:"key"`
	Hash string `json:"currentHash"`
}

// listCodexHooks asks Codex's application server for the hooks that it has found.
func listCodexHooks(m *machine) []codexHook {
	cmd := m.newCommand(m.host.getProgramPath(), "app-server")
	stdin, err := cmd.StdinPipe()
	require.NoError(m.t, err)
	stdout, err := cmd.StdoutPipe()
	require.NoError(m.t, err)
	require.NoError(m.t, cmd.Start())
	defer func() {
		_ = stdin.Close()
		_, _ = io.Copy(io.Discard, stdout)
		_ = cmd.Wait()
	}()

	const listID = 2
	encoder := json.NewEncoder(stdin)
	require.NoError(m.t, encoder.Encode(object{"id": 1, "method": "initialize", "params": object{"clientInfo": object{"name": "hosttest", "version": "1"}}}))
	require.NoError(m.t, encoder.Encode(object{"method": "initialized"}))
	require.NoError(m.t, encoder.Encode(object{"id": listID, "method": "hooks/list", "params": object{"cwds": []string{m.project}}}))
	for decoder := json.NewDecoder(stdout); ; {
		var response struct {
			ID     int
			Result struct{ Data []struct{ Hooks []codexHook } }
		}
		require.NoError(m.t, decoder.Decode(&response))
		if response.ID == listID {
			require.Len(m.t, response.Result.Data, 1)
			return response.Result.Data[0].Hooks
		}
	}
}

// trustCodexHooks records the hashes that Codex computes, as its review screen does.
func trustCodexHooks(m *machine) {
	config := m.readFile(".codex/config.toml")
	for _, hook := range listCodexHooks(m) {
		config += fmt.Sprintf("\n[hooks.state.%q]\ntrusted_hash = %q\n", hook.Key, hook.Hash)
	}
	m.writeFile(".codex/config.toml", config)
}

func TestDoctorReportsTheHookThatCodexSkips(t *testing.T) {
	t.Parallel()
	m := newMachine(t, codex)
	m.writeFile(settingsPath, settings)
	assert.Contains(t, m.requireSuccess(m.program, "install", "codex"), "not trusted")

	report, err := m.runCommand(m.program, "doctor", "codex")
	require.Error(t, err)
	assert.Contains(t, report, "not trusted")
	m.runSession(codex.bypassArgs, codex.newShellCall("touch denied"))
	assert.FileExists(t, m.resolve("denied"))
}

func TestCodexWorkdirIsNotTheWorkspace(t *testing.T) {
	t.Parallel()
	m := newMachine(t, codex)
	m.installHook("--confine")
	call := codex.newShellCall("touch outside")
	call.input["workdir"] = m.home

	transcript := m.runSession(codex.bypassArgs, call, codex.newShellCall("touch inside"))
	assert.NoFileExists(t, m.resolve("../outside"))
	assert.FileExists(t, m.resolve("inside"))
	assert.Contains(t, transcript, "workspace")
}
