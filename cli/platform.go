package cli

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strings"
	"time"

	"troubadour/bot/discord"
	"troubadour/db"
)

var (
	errNoToken = errors.New(`the bot has no token. To get one:
  1. Open https://discord.com/developers/applications and choose New Application.
  2. On its Bot page, choose Reset Token and copy the token.
  3. Set DISCORD_TOKEN to it, and run this again.
To play with no Discord account, run ` + "`troubadour demo`")
	errTokenRejected = errors.New("the token was rejected by Discord; open the Bot page at https://discord.com/developers/applications, " +
		"choose Reset Token, and set DISCORD_TOKEN to the new one (the client secret and the public key are not the token)")
)

func (a *app) token() (discord.Token, error) {
	if a.config.Discord.Token.Reveal() == "" {
		return discord.Token{}, misuse{errNoToken}
	}
	token, err := discord.ParseToken(a.config.Discord.Token.Reveal())
	if err != nil {
		return token, misuse{err}
	}
	return token, nil
}

// advise marks the answers from Discord after which a restart would only do harm.
func advise(err error) error {
	if _, fatal := errors.AsType[*discord.FatalError](err); fatal {
		return misuse{err}
	}
	if discord.FaultOf(err) == discord.FaultUnauthorized {
		return misuse{errTokenRejected}
	}
	return err
}

// platform is what stands at the API's address. The zero value is Discord, or a proxy to it.
type platform struct {
	Sandbox    bool  `json:"sandbox"`
	LoginGapMS int64 `json:"login_gap_ms"`
	// origin is where the sandbox serves uploads.
	origin string
}

func (p platform) databaseKind() db.Kind {
	if p.Sandbox {
		return db.Sandbox
	}
	return db.Live
}

// loginGap is in the terms of [discord.GatewayConfig].
func (p platform) loginGap() time.Duration {
	if p.Sandbox && p.LoginGapMS <= 0 {
		return -1
	}
	return time.Duration(p.LoginGapMS) * time.Millisecond
}

const probeTimeout = 10 * time.Second

// identifyPlatform asks an address other than Discord's own whether it is the
// sandbox. It sends no token. Without an answer it fails, since a guess would
// mark a new database as the wrong kind.
func identifyPlatform(ctx context.Context, apiURL string) (platform, error) {
	address, err := url.Parse(apiURL)
	if err != nil {
		return platform{}, errors.New("discord.api_url is not a web address") // The parser's own words can quote a password.
	}
	if strings.HasSuffix("."+strings.ToLower(address.Hostname()), ".discord.com") {
		return platform{}, nil
	}
	address.Path = discord.VersionedPath(address.Path) + "/sandbox"

	ctx, cancel := context.WithTimeout(ctx, probeTimeout)
	defer cancel()
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, address.String(), nil)
	if err != nil {
		return platform{}, err
	}
	request.Close = true
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return platform{}, passing{err}
	}
	defer response.Body.Close()
	body, err := io.ReadAll(io.LimitReader(response.Body, 1<<10))
	if err != nil || response.StatusCode >= http.StatusInternalServerError {
		return platform{}, passing{errors.Join(fmt.Errorf("%s answered %s", address.Host, response.Status), err)}
	}
	var p platform
	if response.StatusCode == http.StatusOK && json.Unmarshal(body, &p) == nil && p.Sandbox {
		p.origin = address.Scheme + "://" + address.Host
		return p, nil
	}
	return platform{}, nil
}
