package discord

import (
	"context"
	"net/http"
	"net/url"
	"strconv"
	"time"
)

// Application is the bot's entry in Discord's developer portal.
type Application struct {
	ID   ID
	Name string
	Bot  User
	// EndpointURL is where Discord posts interactions. While it is set, the gateway gets none.
	EndpointURL string
	// VerifyKey is the public key, in hex, for ParsePublicKey.
	VerifyKey string
}

// Application returns the application that owns the token.
func (c *Client) Application(ctx context.Context) (Application, error) {
	wire, err := fetch[struct {
		ID   ID     `json:"id"`
		Name string `json:"name"`
		Bot  struct {
			ID       ID     `json:"id"`
			Username string `json:"username"`
		} `json:"bot"`
		EndpointURL string `json:"interactions_endpoint_url"`
		VerifyKey   string `json:"verify_key"`
	}](ctx, c, botRequest(http.MethodGet, "/applications/@me"))
	if err != nil {
		return Application{}, err
	}
	bot := User{ID: wire.Bot.ID, Name: wire.Bot.Username, Bot: true}
	return Application{ID: wire.ID, Name: wire.Name, Bot: bot, EndpointURL: wire.EndpointURL, VerifyKey: wire.VerifyKey}, nil
}

// GatewayInfo says where to connect, and how many logins Discord still allows.
type GatewayInfo struct {
	URL           string
	Shards        int // recommended
	LoginsPerDay  int
	LoginsLeft    int
	LoginsResetIn time.Duration
}

// GatewayInfo asks about the gateway. It does not use up a login.
func (c *Client) GatewayInfo(ctx context.Context) (GatewayInfo, error) {
	wire, err := fetch[struct {
		URL    string `json:"url"`
		Shards int    `json:"shards"`
		Limit  struct {
			Total      int   `json:"total"`
			Remaining  int   `json:"remaining"`
			ResetAfter int64 `json:"reset_after"`
		} `json:"session_start_limit"`
	}](ctx, c, botRequest(http.MethodGet, "/gateway/bot"))
	return GatewayInfo{
		URL: wire.URL, Shards: wire.Shards, LoginsPerDay: wire.Limit.Total, LoginsLeft: wire.Limit.Remaining,
		LoginsResetIn: time.Duration(wire.Limit.ResetAfter) * time.Millisecond,
	}, err
}

// Guild is a server that the bot has joined.
type Guild struct {
	ID          ID          `json:"id"`
	Name        string      `json:"name"`
	Permissions Permissions `json:"permissions"` // the bot's, before any channel's overrides
}

// Guilds lists all the bot's servers, or none if any page of them fails.
func (c *Client) Guilds(ctx context.Context) ([]Guild, error) {
	const pageSize = 200
	req := botRequest(http.MethodGet, "/users/@me/guilds")
	req.query = url.Values{"limit": {strconv.Itoa(pageSize)}}
	var guilds []Guild
	var after ID
	for {
		page, err := fetch[[]Guild](ctx, c, req)
		if err != nil {
			return nil, err
		}
		guilds = append(guilds, page...)
		if len(page) < pageSize {
			return guilds, nil
		}
		last := page[len(page)-1].ID
		if last <= after {
			return nil, req.fail(FaultTransient, "the list of servers repeats itself")
		}
		after = last
		req.query.Set("after", after.String())
	}
}
