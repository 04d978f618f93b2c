package sandbox

import (
	"bufio"
	"cmp"
	"encoding/json"
	"io"
	"maps"
	"mime"
	"mime/multipart"
	"net/http"
	"regexp"
	"strings"
	"time"
)

// An Exchange is one REST call, for [Options.Observe].
type Exchange struct {
	Route Route
	// Request is the JSON body, or the payload_json of a multipart one.
	Request []byte
	// Status is 0 when the connection was dropped.
	Status int
	Reply  []byte
}

// A call is a REST request whose body has been read.
type call struct {
	*http.Request
	route   Route
	arrived time.Time
	payload []byte
	uploads []File
}

func (c *call) id(name string) ID { return ParseID(c.PathValue(name)) }

// token is empty except on an interaction's routes.
func (c *call) token() string {
	return cmp.Or(c.PathValue("interaction_token"), c.PathValue("webhook_token"))
}

func (c *call) decode(into any) *failure { return decode(c.payload, into) }

func decode(payload []byte, into any) *failure {
	err := json.Unmarshal(payload, into)
	switch {
	case err == nil:
		return nil
	case json.Valid(payload):
		return breach(InvalidFormBody, "%v", err)
	}
	return breach(InvalidJSON, "%v", err)
}

func (c *call) read(w http.ResponseWriter, keepFiles bool) (fail *failure) {
	if c.Method == http.MethodGet || c.Method == http.MethodDelete || c.route == JoinThread || c.route == AddThreadMember {
		return nil
	}
	body := http.MaxBytesReader(w, c.Body, maxRequestSize)
	kind, params, _ := mime.ParseMediaType(c.Header.Get("Content-Type")) // A bad header gives no kind.
	switch kind {
	case "multipart/form-data":
		c.payload, c.uploads, fail = readMultipart(multipart.NewReader(bufio.NewReaderSize(body, 32<<10), params["boundary"]), keepFiles)
		return fail
	case "application/json":
		var err error
		if c.payload, err = io.ReadAll(body); err != nil {
			return unreadable(err)
		}
		return nil
	}
	return breach(InvalidFormBody, "Content-Type %q is neither JSON nor multipart", c.Header.Get("Content-Type"))
}

var userAgent = regexp.MustCompile(`^DiscordBot \([^,\s]+, [^)]+\)`)

func (c *call) authenticate() *failure {
	if !userAgent.MatchString(c.UserAgent()) {
		return breach(Blocked, "User-Agent %q is not of the form DiscordBot (url, version)", c.UserAgent())
	}
	token, isBot := strings.CutPrefix(c.Header.Get("Authorization"), "Bot ")
	switch {
	case c.token() != "" || c.route == GetGateway:
		return nil
	case !isBot:
		return &failure{status: http.StatusUnauthorized, reason: `the Authorization header does not start with "Bot "`}
	case token != Token:
		return &failure{status: http.StatusUnauthorized} // The host's mistake, not the bot's.
	}
	return nil
}

// A response with no status drops the connection.
type response struct {
	status int
	header http.Header
	// body is sent as JSON, except for a page.
	body any
}

// A page is an error from the proxy in front of Discord, which is not JSON.
type page string

func success(body any) response { return response{status: http.StatusOK, body: body} }

var noContent = response{status: http.StatusNoContent}

func (r response) encode() (body []byte, contentType string) {
	switch value := r.body.(type) {
	case nil:
		return nil, ""
	case page:
		return []byte(value), "text/html"
	default:
		return mustJSON(value), "application/json"
	}
}

func (r response) write(w http.ResponseWriter) {
	if r.status == 0 {
		panic(http.ErrAbortHandler)
	}
	maps.Copy(w.Header(), r.header)
	body, contentType := r.encode()
	if body != nil {
		w.Header().Set("Content-Type", contentType)
	}
	w.WriteHeader(r.status)
	_, _ = w.Write(body) // The bot may have gone.
}

// mustJSON encodes the sandbox's own values, which cannot fail.
func mustJSON(value any) []byte {
	data, err := json.Marshal(value)
	if err != nil {
		panic(err)
	}
	return data
}

func (d *Discord) serveREST(w http.ResponseWriter, r *http.Request, route Route, handle routeHandler) {
	c := &call{Request: r, route: route, arrived: time.Now()}
	defer d.attend(c.token())()
	malformed := cmp.Or(c.read(w, !d.opts.NoHistory), d.awaitUpload(c), c.authenticate())
	reply := d.answer(c, handle, malformed)
	d.flush()
	if d.opts.Observe != nil {
		body, _ := reply.encode()
		d.opts.Observe(Exchange{Route: route, Request: c.payload, Status: reply.status, Reply: body})
	}
	reply.write(w)
}

func (d *Discord) answer(c *call, handle routeHandler, malformed *failure) response {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.stats.Requests++
	if malformed != nil {
		return d.refuse(c, malformed)
	}
	headers, limited := d.rateLimit(c)
	if limited != nil {
		d.stats.RateLimited++
		return *limited
	}
	injected, afterWork := d.inject(c)
	if injected != nil && !afterWork {
		return *injected
	}
	reply, fail := handle(c)
	if fail != nil {
		reply = d.refuse(c, fail)
	}
	if injected != nil {
		return *injected
	}
	if reply.header == nil {
		reply.header = headers
	}
	return reply
}

func (d *Discord) refuse(c *call, fail *failure) response {
	d.stats.Refused++
	if fail.reason != "" {
		d.violate(string(c.route), "%s", fail.reason)
	}
	d.countInvalid(c, fail.status)
	return fail.response()
}
