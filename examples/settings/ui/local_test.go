package ui

import (
	"cmp"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/permission/permission/store"
)

func TestOnlyTheLocalUserCanSave(t *testing.T) {
	tests := []struct {
		name, path, host, peer, header, value string
		expectedToSave                        bool
	}{
		{name: "own page", header: "Sec-Fetch-Site", value: "same-origin", expectedToSave: true},
		{name: "localhost", host: "localhost:8000", expectedToSave: true},
		{name: "IPv6", host: "[::1]:8000", peer: "[::1]:5000", expectedToSave: true},
		{name: "no token", path: "/"},
		{name: "wrong token", path: "/secrets/"},
		{name: "rebound name", host: "localhost.example:8000", header: "Sec-Fetch-Site", value: "same-origin"},
		{name: "another machine", peer: "192.0.2.1:5000"},
		{name: "another site", header: "Sec-Fetch-Site", value: "cross-site"},
		{name: "another port", header: "Sec-Fetch-Site", value: "same-site"},
		{name: "another port, in an old browser", header: "Origin", value: "http://127.0.0.1:3000"},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			c := newClient(t, "{}", store.Global)
			c.form.Set("tools.input", "Write")
			c.form.Set("button", "save")
			r := newPostRequest(cmp.Or(test.path, "/secret/"), c.form)
			r.Host = cmp.Or(test.host, "127.0.0.1:8000")
			r.RemoteAddr = cmp.Or(test.peer, "127.0.0.1:5000")
			r.Header.Set(test.header, test.value)
			w := httptest.NewRecorder()
			Local("secret", c.handler).ServeHTTP(w, r)
			assert.Equal(t, test.expectedToSave, w.Code != http.StatusForbidden, "status %d", w.Code)
			assert.Equal(t, test.expectedToSave, strings.Contains(c.readText(), "Write"))
		})
	}
}

func TestEmptyTokenOpensNothing(t *testing.T) {
	c := newClient(t, "{}", store.Global)
	c.handler = Local("", c.handler)
	r := httptest.NewRequest(http.MethodGet, "http://localhost/", nil)
	r.RemoteAddr = "127.0.0.1:5000"
	assert.Equal(t, http.StatusForbidden, c.sendRequest(r))
}
