package main

import (
	"net/http"
	"net/netip"
	"net/url"
	"strings"
)

// guard keeps other sites out, and confines the page to what this server sends.
func guard(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Security-Policy", "default-src 'self'; base-uri 'none'; frame-ancestors 'none'")
		w.Header().Set("X-Content-Type-Options", "nosniff")
		w.Header().Set("Cache-Control", "no-store")
		switch origin := r.Header.Get("Origin"); {
		case !isDirect(r.Host):
			http.Error(w, "open this server by its IP address, or as localhost", http.StatusForbidden)
		case origin != "" && origin != "http://"+r.Host: // a browser names the origin of every POST
			http.Error(w, "requests from other sites are refused", http.StatusForbidden)
		default:
			next.ServeHTTP(w, r)
		}
	})
}

// isDirect reports whether a host owes nothing to DNS. A site can point its own name at this server, and the
// browser would then take the two for one origin.
func isDirect(host string) bool {
	name := (&url.URL{Host: host}).Hostname()
	_, err := netip.ParseAddr(name)
	return err == nil || strings.EqualFold(name, "localhost")
}
