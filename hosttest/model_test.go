package hosttest

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"strings"
	"sync"
)

// object is a JSON object in a host's configuration or protocol.
type object = map[string]any

func encodeJSON(value any) string {
	text, err := json.Marshal(value)
	if err != nil {
		panic(err)
	}
	return string(text)
}

// A toolCall is a call that the mock model makes.
type toolCall struct {
	name      string
	input     object
	namespace string // Responses API: the MCP server
	text      string // Responses API: the input of a free-form tool
}

// A modelAPI is one vendor's streaming protocol.
type modelAPI struct {
	pathSuffix   string
	resultMarker string // occurs once in a request for each finished tool call
	// listEvents returns the events of a turn that makes call, or that ends the session if call is nil.
	listEvents func(id string, call *toolCall) []object
}

// A mockModel makes its calls in order, one per turn.
type mockModel struct {
	api modelAPI

	mutex      sync.Mutex
	calls      []toolCall
	transcript string // the last request that offered tools, which contains every tool result
}

func (m *mockModel) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	body, err := io.ReadAll(r.Body)
	if err != nil || !strings.HasSuffix(r.URL.Path, m.api.pathSuffix) {
		http.NotFound(w, r)
		return
	}
	index := strings.Count(string(body), m.api.resultMarker)
	w.Header().Set("Content-Type", "text/event-stream")
	var stream bytes.Buffer
	for _, event := range m.api.listEvents(fmt.Sprint("call_", index), m.selectCall(string(body), index)) {
		if eventType, ok := event["type"]; ok {
			fmt.Fprintf(&stream, "event: %s\n", eventType)
		}
		fmt.Fprintf(&stream, "data: %s\n\n", encodeJSON(event))
	}
	_, _ = stream.WriteTo(w) // a host that disconnects fails its own test
}

// selectCall returns the call at index, or nil after the last one and for a
// request that offers no tools, such as one for a session title.
func (m *mockModel) selectCall(request string, index int) *toolCall {
	if !strings.Contains(request, `"tools":[{`) {
		return nil
	}
	m.mutex.Lock()
	defer m.mutex.Unlock()
	m.transcript = request
	if index >= len(m.calls) {
		return nil
	}
	return &m.calls[index]
}

func (m *mockModel) setCalls(calls []toolCall) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	m.calls = calls
	m.transcript = ""
}

func (m *mockModel) getTranscript() string {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	return m.transcript
}
