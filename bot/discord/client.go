package discord

import (
	"cmp"
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"net/url"
	"strings"
	"time"
)

// DefaultAPIURL is the real Discord.
const DefaultAPIURL = "https://discord.com/api"

// Config sets up a Client. Only Token is required.
type Config struct {
	Token Token
	// APIURL replaces DefaultAPIURL. It may end in "/api", "/api/v10" or neither.
	APIURL string
	// SandboxOrigin, such as "http://127.0.0.1:4000", replaces Discord's hosts as the source of attachments.
	SandboxOrigin string
	// RequestsPerSecond is the global limit: 50 if zero, none if negative. Limiter overrides it.
	RequestsPerSecond int
	// Limiter shares the global limit between processes.
	Limiter GlobalLimiter
	// InvalidRequestBudget is how many 401, 403 and 429 answers this process may draw in ten minutes: 8,000 if zero.
	// Discord bans an address at 10,000, so processes that share one must share the budget.
	InvalidRequestBudget int
	// RetryDelay is the wait before the first retry, and doubles after each: 100 ms if zero.
	RetryDelay time.Duration
	// Observe is told of every HTTP request, retries included. It must not block.
	Observe func(Attempt)
	Logger  *slog.Logger
}

// Attempt is one HTTP request, for metrics.
type Attempt struct {
	Route   string // holds no ids, so it is safe as a label
	Status  int    // zero if Discord did not answer
	Fault   Fault
	Elapsed time.Duration
}

// Client makes REST calls. It is safe for concurrent use.
type Client struct {
	token      Token
	transport  *transport
	http       *http.Client
	retryDelay time.Duration
	log        *slog.Logger
	dms        *dmChannels
	downloads  *downloader
}

// NewClient checks the settings. It makes no request.
func NewClient(cfg Config) (*Client, error) {
	if cfg.Token.reveal() == "" {
		return nil, errors.New("no bot token is set; " + tokenAdvice)
	}
	base, err := versionedURL(cmp.Or(cfg.APIURL, DefaultAPIURL))
	if err != nil {
		return nil, err
	}
	if cfg.Limiter == nil {
		cfg.Limiter = NewLimiter(cmp.Or(cfg.RequestsPerSecond, 50))
	}
	if cfg.Observe == nil {
		cfg.Observe = func(Attempt) {}
	}
	log := cmp.Or(cfg.Logger, slog.New(slog.DiscardHandler))
	transport := &transport{
		base:     base,
		network:  newNetwork(),
		uploads:  newNetwork(),
		global:   cfg.Limiter,
		buckets:  newBuckets(),
		guard:    &banGuard{budget: cmp.Or(cfg.InvalidRequestBudget, 8000)},
		rejected: make(chan struct{}),
		observe:  cfg.Observe,
	}
	return &Client{
		token:      cfg.Token,
		transport:  transport,
		http:       &http.Client{Transport: transport},
		retryDelay: cmp.Or(cfg.RetryDelay, 100*time.Millisecond),
		log:        log,
		dms:        &dmChannels{},
		downloads:  &downloader{attachmentOrigins(cfg.SandboxOrigin), transport.uploads},
	}, nil
}

// TokenRejected is closed once Discord has answered the bot token with 401. The client never sends it again.
func (c *Client) TokenRejected() <-chan struct{} { return c.transport.rejected }

// Close drops the client's idle connections.
func (c *Client) Close() {
	c.transport.network.CloseIdleConnections()
	c.transport.uploads.CloseIdleConnections()
}

func versionedURL(address string) (*url.URL, error) {
	base, err := url.Parse(strings.TrimSpace(address))
	if err != nil || base.Host == "" || (base.Scheme != "http" && base.Scheme != "https") {
		return nil, fmt.Errorf("the API URL %q is not a web address such as %s", address, DefaultAPIURL)
	}
	base.Path = VersionedPath(base.Path)
	return base, nil
}

// VersionedPath makes the path of a [Config.APIURL] end in "/api/v10".
func VersionedPath(path string) string {
	for _, suffix := range []string{"/", "/v10", "/api"} {
		path = strings.TrimSuffix(path, suffix)
	}
	return path + "/api/v10"
}

func newNetwork() *http.Transport {
	return &http.Transport{
		Proxy:               http.ProxyFromEnvironment,
		ForceAttemptHTTP2:   true,
		MaxIdleConnsPerHost: 64,
		IdleConnTimeout:     90 * time.Second,
		TLSHandshakeTimeout: 10 * time.Second,
		// Calls share an HTTP/2 connection, so a dead one must be found out.
		HTTP2: &http.HTTP2Config{SendPingTimeout: 15 * time.Second, PingTimeout: 5 * time.Second},
	}
}
