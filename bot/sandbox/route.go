package sandbox

import (
	"net/http"
	"strings"
)

// A Route is a method and a path, spelt as in Discord's OpenAPI description.
type Route string

// The routes that the sandbox serves.
const (
	GetApplication      Route = "GET /applications/@me"
	GetOAuthApplication Route = "GET /oauth2/applications/@me"
	GetSelf             Route = "GET /users/@me"
	GetServers          Route = "GET /users/@me/guilds"
	GetGateway          Route = "GET /gateway"
	GetBotGateway       Route = "GET /gateway/bot"

	GetCommands       Route = "GET /applications/{application_id}/commands"
	PutCommands       Route = "PUT /applications/{application_id}/commands"
	GetServerCommands Route = "GET /applications/{application_id}/guilds/{guild_id}/commands"
	PutServerCommands Route = "PUT /applications/{application_id}/guilds/{guild_id}/commands"

	Callback       Route = "POST /interactions/{interaction_id}/{interaction_token}/callback"
	Followup       Route = "POST /webhooks/{webhook_id}/{webhook_token}"
	GetOriginal    Route = "GET /webhooks/{webhook_id}/{webhook_token}/messages/@original"
	EditOriginal   Route = "PATCH /webhooks/{webhook_id}/{webhook_token}/messages/@original"
	DeleteOriginal Route = "DELETE /webhooks/{webhook_id}/{webhook_token}/messages/@original"

	GetChannel    Route = "GET /channels/{channel_id}"
	EditChannel   Route = "PATCH /channels/{channel_id}"
	CreateMessage Route = "POST /channels/{channel_id}/messages"
	EditMessage   Route = "PATCH /channels/{channel_id}/messages/{message_id}"
	StartThread   Route = "POST /channels/{channel_id}/threads"
	GetThreads    Route = "GET /guilds/{guild_id}/threads/active"
	OpenDM        Route = "POST /users/@me/channels"

	DeleteMessage   Route = "DELETE /channels/{channel_id}/messages/{message_id}"
	JoinThread      Route = "PUT /channels/{channel_id}/thread-members/@me"
	AddThreadMember Route = "PUT /channels/{channel_id}/thread-members/{user_id}"
	GetMember       Route = "GET /guilds/{guild_id}/members/{user_id}"
)

const apiPrefix = "/api/v10"

// A routeHandler runs under the sandbox's lock.
type routeHandler func(*call) (response, *failure)

func (d *Discord) routes() map[Route]routeHandler {
	return map[Route]routeHandler{
		GetApplication:      d.getApplication,
		GetOAuthApplication: d.getApplication,
		GetSelf:             d.getSelf,
		GetServers:          d.getServers,
		GetGateway:          d.getGateway,
		GetBotGateway:       d.getBotGateway,
		GetCommands:         d.getCommands,
		PutCommands:         d.putCommands,
		GetServerCommands:   d.getCommands,
		PutServerCommands:   d.putCommands,
		Callback:            d.callback,
		Followup:            d.followup,
		GetOriginal:         d.getOriginal,
		EditOriginal:        d.editOriginal,
		DeleteOriginal:      d.deleteOriginal,
		GetChannel:          d.getChannel,
		EditChannel:         d.editChannel,
		CreateMessage:       d.createMessage,
		EditMessage:         d.editMessage,
		StartThread:         d.startThread,
		GetThreads:          d.getThreads,
		OpenDM:              d.openDM,
		DeleteMessage:       d.deleteMessage,
		JoinThread:          d.joinThread,
		AddThreadMember:     d.addThreadMember,
		GetMember:           d.getMember,
	}
}

func (d *Discord) handler() http.Handler {
	mux := http.NewServeMux()
	for route, handle := range d.routes() {
		mux.HandleFunc(strings.Replace(string(route), " ", " "+apiPrefix, 1), func(w http.ResponseWriter, r *http.Request) {
			d.serveREST(w, r, route, handle)
		})
	}
	mux.HandleFunc("GET "+apiPrefix+"/sandbox", func(w http.ResponseWriter, _ *http.Request) {
		success(object{"sandbox": true, "login_gap_ms": d.opts.LoginGap.Milliseconds()}).write(w)
	})
	mux.HandleFunc(uploadRoute, d.serveUpload)
	for _, path := range []string{loginPath, loginPath + "/{$}", resumePath, resumePath + "/{$}"} {
		mux.HandleFunc("GET "+path, d.serveGateway)
	}
	mux.HandleFunc("/", func(w http.ResponseWriter, r *http.Request) {
		d.mu.Lock()
		d.violate(r.Method+" "+r.URL.Path, "the sandbox has no such route")
		d.mu.Unlock()
		(&failure{status: http.StatusNotFound}).response().write(w)
	})
	return mux
}
