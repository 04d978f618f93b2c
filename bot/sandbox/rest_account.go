package sandbox

import (
	"cmp"
	"slices"
	"strconv"
	"time"
)

func (d *Discord) getApplication(*call) (response, *failure) {
	var endpoint *string
	if len(d.endpoints.urls) > 0 {
		endpoint = new(d.endpoints.urls[0])
	}
	host := user{ID: UserID("host"), Name: "host"}
	return success(object{
		"id": BotID, "name": BotName, "description": "", "bot": d.users[BotID].wire(), "bot_public": true, "owner": host.wire(),
		"verify_key": PublicKey(), "interactions_endpoint_url": endpoint,
		"approximate_guild_count": len(d.serversWithBot()), "approximate_user_install_count": 0,
		"approximate_user_authorization_count": 0, "flags": 0, "flags_new": "0", "explicit_content_filter": 0,
		"icon": nil, "type": nil, "team": nil, "role_connections_verification_url": nil,
		"redirect_uris": []string{}, "eligible_oauth2_scopes": []string{},
	}), nil
}

func (d *Discord) getSelf(*call) (response, *failure) {
	return success(struct {
		*wireUser
		MFA    bool   `json:"mfa_enabled"`
		Locale string `json:"locale"`
	}{wireUser: d.users[BotID].wire(), Locale: "en-US"}), nil
}

func (d *Discord) getServers(c *call) (response, *failure) {
	query := c.URL.Query()
	limit, err := strconv.Atoi(cmp.Or(query.Get("limit"), "200"))
	if err != nil || limit < 1 || limit > 200 {
		return response{}, breach(InvalidFormBody, "limit must be 1 to 200")
	}
	after, before := ParseID(query.Get("after")), ParseID(query.Get("before"))
	servers := slices.DeleteFunc(d.serversWithBot(), func(s *Server) bool {
		return s.id <= after || before != 0 && s.id >= before
	})
	if before != 0 {
		servers = servers[max(0, len(servers)-limit):]
	}
	listed := []object{}
	for _, s := range servers[:min(limit, len(servers))] {
		listed = append(listed, object{
			"id": s.id, "name": s.name, "owner": false, "permissions": invited, "icon": nil, "banner": nil, "features": []string{},
		})
	}
	return success(listed), nil
}

func (d *Discord) getGateway(*call) (response, *failure) {
	return success(object{"url": "ws://" + d.addr + loginPath}), nil
}

func (d *Discord) getBotGateway(*call) (response, *failure) {
	return success(object{
		"url": "ws://" + d.addr + loginPath, "shards": 1,
		"session_start_limit": object{
			"total": dailyLogins, "remaining": d.gateway.loginsLeft, "max_concurrency": 1,
			"reset_after": (24 * time.Hour).Milliseconds(),
		},
	}), nil
}
