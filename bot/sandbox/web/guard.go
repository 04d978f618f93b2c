package web

import (
	"net"
	"net/http"
	"net/url"
	"slices"
	"strings"
)

var securityHeaders = map[string]string{
	"Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; connect-src 'self'; " +
		"base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'",
	"Cross-Origin-Resource-Policy": "same-origin",
	"X-Content-Type-Options":       "nosniff",
	"Referrer-Policy":              "same-origin",
	"Cache-Control":                "no-cache",
}

// guard keeps other sites from reading or driving the page.
func guard(next http.Handler, hosts []string) http.Handler {
	next = http.NewCrossOriginProtection().Handler(next)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		for name, value := range securityHeaders {
			w.Header().Set(name, value)
		}
		switch {
		case !trusted(r.Host, hosts):
			http.Error(w, "Open this page by localhost or by its IP address.", http.StatusForbidden)
		case r.Method == http.MethodPost && r.Header.Get("Content-Type") != "application/json":
			// No form can send this type, which protects browsers that name no origin.
			http.Error(w, "Requests must be JSON.", http.StatusUnsupportedMediaType)
		default:
			next.ServeHTTP(w, r)
		}
	})
}

// trusted refuses unknown names, which another site could have pointed at this
// machine to become the page's own origin. An address cannot be so rebound.
func trusted(hostPort string, hosts []string) bool {
	host := (&url.URL{Host: hostPort}).Hostname()
	is := func(name string) bool { return strings.EqualFold(name, host) }
	return is("localhost") || net.ParseIP(host) != nil || slices.ContainsFunc(hosts, is)
}
