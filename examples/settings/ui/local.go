package ui

import (
	"crypto/subtle"
	"net/http"
	"net/netip"
	"net/url"
	"strings"
)

// Local serves next under /TOKEN/, to this machine only. Make the token with
// [crypto/rand.Text]. It is in the path because a cookie would also be sent to
// every other port on the machine, an agent's development server included.
func Local(token string, next http.Handler) http.Handler {
	next = http.StripPrefix("/"+token, next)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		requestToken, _, hasSlash := strings.Cut(strings.TrimPrefix(r.URL.Path, "/"), "/")
		switch {
		// A site that rebinds its name to loopback still sends that name as the Host.
		case !isLoopback(r.RemoteAddr) || !isLoopback(r.Host):
			http.Error(w, "These pages are served on loopback only.", http.StatusForbidden)
		case token == "" || subtle.ConstantTimeCompare([]byte(requestToken), []byte(token)) != 1:
			http.Error(w, "The token is missing or wrong. Open the address that the server printed.", http.StatusForbidden)
		case !hasSlash:
			http.Redirect(w, r, "/"+token+"/", http.StatusSeeOther)
		default:
			next.ServeHTTP(w, r)
		}
	})
}

func isLoopback(hostPort string) bool {
	host := (&url.URL{Host: hostPort}).Hostname()
	addr, _ := netip.ParseAddr(host)
	return host == "localhost" || addr.IsLoopback()
}
