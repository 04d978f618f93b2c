package sandbox_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"mime/multipart"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"github.com/gorilla/websocket"
	"go.uber.org/goleak"

	"troubadour/bot/sandbox"
	"troubadour/bot/sandbox/sandboxtest"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

var (
	general      = messagesOf(sandbox.GeneralID)
	commandsPath = "/applications/" + sandbox.BotID.String() + "/commands"
)

func messagesOf(channel sandbox.ID) string { return "/channels/" + channel.String() + "/messages" }

const commands = `[
 {"name":"play","description":"d","contexts":[0]},
 {"name":"admin","description":"d","default_member_permissions":"32"},
 {"name":"hero","description":"d","options":[{"type":1,"name":"create","description":"d","options":[
  {"type":3,"name":"class","description":"d","required":true,"choices":[{"name":"Knight (tough)","value":"knight"}]},
  {"type":3,"name":"name","description":"d","max_length":24},
  {"type":4,"name":"age","description":"d","min_value":0,"autocomplete":true},
  {"type":5,"name":"brave","description":"d"},
  {"type":6,"name":"friend","description":"d"},
  {"type":7,"name":"home","description":"d"}]}]}]`

// A rig plays the bot's part by hand, in raw JSON.
type rig struct {
	*sandbox.Discord
	t      *testing.T
	ann    sandbox.Player
	header http.Header
	socket *socket
}

func newRig(t *testing.T, opts sandbox.Options) *rig {
	t.Parallel()
	d := sandboxtest.New(t, opts)
	return &rig{Discord: d, t: t, ann: d.Player("ann"), header: http.Header{
		"Authorization": {"Bot " + sandbox.Token}, "User-Agent": {"DiscordBot (https://example.com, 1)"},
	}}
}

var unlimited = sandbox.Options{NoRateLimits: true, NoLoginGap: true}

// online has registered the commands and logged in.
func online(t *testing.T, opts sandbox.Options) *rig {
	r := newRig(t, opts)
	r.ok("PUT", commandsPath, commands)
	r.socket = r.login()
	return r
}

type reply struct {
	status int
	header http.Header
	body   []byte
	ID     sandbox.ID
	Code   sandbox.ErrorCode
}

// call sends JSON, or multipart if there are files. A dropped connection has status 0.
func (r *rig) call(method, path, payload string, files ...[]byte) reply {
	r.t.Helper()
	body, contentType := bytes.NewBufferString(payload), "application/json"
	if len(files) > 0 {
		body.Reset()
		form := multipart.NewWriter(body)
		must(r.t, form.WriteField("payload_json", payload))
		for i, data := range files {
			part, err := form.CreateFormFile(fmt.Sprintf("files[%d]", i), "board.png")
			must(r.t, err)
			_, err = part.Write(data)
			must(r.t, err)
		}
		must(r.t, form.Close())
		contentType = form.FormDataContentType()
	}
	request, err := http.NewRequestWithContext(r.t.Context(), method, r.APIURL()+path, body)
	must(r.t, err)
	request.Header, request.Close = r.header.Clone(), true
	request.Header.Set("Content-Type", contentType)
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return reply{}
	}
	defer response.Body.Close()
	got := reply{status: response.StatusCode, header: response.Header}
	got.body, err = io.ReadAll(response.Body)
	must(r.t, err)
	_ = json.Unmarshal(got.body, &got) // Not every reply is an object.
	return got
}

func (r *rig) ok(method, path, payload string, files ...[]byte) reply {
	r.t.Helper()
	got := r.call(method, path, payload, files...)
	if got.status/100 != 2 {
		r.t.Fatalf("%s %s: %d %s", method, path, got.status, got.body)
	}
	return got
}

// blamed expects exactly one violation, which mentions why.
func (r *rig) blamed(why string) {
	r.t.Helper()
	if got := r.TakeViolations(); len(got) != 1 || !strings.Contains(got[0].Reason, why) {
		r.t.Errorf("violations = %v, want one about %q", got, why)
	}
}

func (r *rig) newest() sandbox.Message {
	m, _ := r.ann.Newest(func(sandbox.Message) bool { return true })
	return m
}

// received is an interaction as the bot sees it.
type received struct {
	*sandbox.Interaction `json:"-"`

	ID          string
	Token       string
	Data        json.RawMessage
	Permissions sandbox.Permissions `json:"app_permissions"`
}

func (in received) callback() string { return "/interactions/" + in.ID + "/" + in.Token + "/callback" }
func (in received) followup() string { return "/webhooks/" + sandbox.BotID.String() + "/" + in.Token }
func (in received) original() string { return in.followup() + "/messages/@original" }

func (r *rig) send(p sandbox.Player, input sandbox.Input) received {
	r.t.Helper()
	in, err := p.Send(input)
	must(r.t, err)
	got := received{Interaction: in}
	must(r.t, json.Unmarshal(r.socket.event("INTERACTION_CREATE").D, &got))
	return got
}

func (r *rig) command(line string) sandbox.Command {
	c, err := sandbox.ParseCommand(line)
	must(r.t, err)
	return c
}

func (r *rig) play() received { return r.send(r.ann, r.command("/play")) }

type socket struct {
	t     *testing.T
	conn  *websocket.Conn
	ready struct {
		Session   string `json:"session_id"`
		ResumeURL string `json:"resume_gateway_url"`
	}
}

type frame struct {
	Op, S int
	T     string
	D     json.RawMessage
}

const identify = `{"op":2,"d":{"token":"` + sandbox.Token + `","intents":0,"properties":{"os":"test"}}}`

func (r *rig) gatewayURL() string {
	var gateway struct{ URL string }
	must(r.t, json.Unmarshal(r.ok("GET", "/gateway/bot", "").body, &gateway))
	return gateway.URL
}

// dial reads the hello and sends the first frame.
func (r *rig) dial(url, first string) *socket {
	r.t.Helper()
	conn, response, err := websocket.DefaultDialer.Dial(url+"?v=10&encoding=json", nil)
	must(r.t, err)
	response.Body.Close()
	r.t.Cleanup(func() { conn.Close() })
	must(r.t, conn.SetReadDeadline(time.Now().Add(time.Minute)))
	s := &socket{t: r.t, conn: conn}
	equal(r.t, s.next().Op, 10)
	s.write(first)
	return s
}

func (r *rig) login() *socket {
	s := r.dial(r.gatewayURL(), identify)
	must(r.t, json.Unmarshal(s.event("READY").D, &s.ready))
	return s
}

func (s *socket) write(text string) {
	must(s.t, s.conn.WriteMessage(websocket.TextMessage, []byte(text)))
}

func (s *socket) next() (f frame) {
	s.t.Helper()
	must(s.t, s.conn.ReadJSON(&f))
	return f
}

func (s *socket) event(name string) frame {
	s.t.Helper()
	f := s.next()
	equal(s.t, f.T, name)
	return f
}

func (s *socket) closedWith(code int) {
	s.t.Helper()
	if _, data, err := s.conn.ReadMessage(); !websocket.IsCloseError(err, code) {
		s.t.Errorf("read %s, %v; want close %d", data, err, code)
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func equal[T any](t *testing.T, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got, cmpopts.EquateEmpty(), cmpopts.IgnoreUnexported(sandbox.Choice{})); diff != "" {
		t.Errorf("(-want +got)\n%s", diff)
	}
}

// repeated joins n items, each with # replaced by its index.
func repeated(n int, item string) string {
	items := make([]string, n)
	for i := range items {
		items[i] = strings.ReplaceAll(item, "#", fmt.Sprint(i))
	}
	return strings.Join(items, ",")
}
