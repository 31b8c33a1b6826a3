package store

import (
	"testing"

	"github.com/stretchr/testify/require"
)

const plainFile = `{"version":1.0,"commands":{"deny":["mv /dev/null"],"messages":{"a":"\u00e9"}},"baseline":[],` +
	`"disabledDangers":["x"],"boards":{"a":{},"b":{"tools":{}}}}`

func TestDecodePlainAcceptsStandardJSON(t *testing.T) {
	require.NotNil(t, decodePlain([]byte(plainFile)))
}

// FuzzDecodePlain checks that the fast path accepts only what decode does, with the same result.
func FuzzDecodePlain(f *testing.F) {
	for _, seed := range []string{
		plainFile, commentedFile, "", "null", "{}", `{"version":2}`, `{"version":"1"}`, `{"Commands":{}}`, `{"tools":{},"tools":{}}`,
		`{"baseline":[null]}`, `{"boards":{" ":{}}}`, `{"boards":{"a":{"baseline":[]}}}`, `{"baseline":["\ud800"]}`,
	} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, text []byte) {
		actual := decodePlain(text)
		if actual == nil {
			return
		}
		expected, _, err := decode(text)
		require.NoError(t, err)
		require.Equal(t, string(Encode(expected)), string(Encode(actual)))
	})
}
