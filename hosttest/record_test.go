package hosttest

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/stretchr/testify/require"
)

// recorderScript stands in for the program. It appends each payload and its reply to a file.
const recorderScript = `#!/bin/sh
[ "$1" = hook ] || exec '%[1]s' "$@"
payload=$(cat)
reply=$(printf %%s "$payload" | '%[1]s' "$@") || exit
printf '{"payload":%%s,"reply":%%s}\n' "$payload" "${reply:-null}" >> "$HOME/recording.jsonl"
printf %%s "$reply"
`

func (m *machine) startRecording() {
	m.t.Helper()
	require.NoError(m.t, os.Remove(m.program))
	m.writeFile("my tools/permission", fmt.Sprintf(recorderScript, filepath.Join(installDirectory, "permission")))
}

// saveRecording writes the payloads, and the settings that decided them, for the tests of internal/hook.
func (m *machine) saveRecording() {
	m.t.Helper()
	flatHome := strings.NewReplacer("/", "-", ".", "-").Replace(m.home) // as hosts name the directory of transcripts
	paths := strings.NewReplacer(m.home, "/home/dev", flatHome, "-home-dev", installDirectory, "/opt/hosttest")
	var rows strings.Builder
	for line := range strings.Lines(paths.Replace(m.readFile("recording.jsonl"))) {
		var recorded struct {
			Payload json.RawMessage
			Reply   object
		}
		require.NoError(m.t, json.Unmarshal([]byte(line), &recorded))
		rows.WriteString(encodeJSON(object{"isRestricted": recorded.Reply != nil, "payload": recorded.Payload}) + "\n")
	}
	directory := filepath.Join(installDirectory, "recorded")
	require.NoError(m.t, os.WriteFile(filepath.Join(directory, m.host.name+".jsonl"), []byte(rows.String()), 0o600))
	require.NoError(m.t, os.WriteFile(filepath.Join(directory, "settings.json"), []byte(settings), 0o600))
}
