package discord

import (
	"context"
	"errors"
	"net/http"
)

const memberPath = "/guilds/{guild}/members/{user}"

// IsMember reports whether a user is in a server. It needs no privileged intent.
func (c *Client) IsMember(ctx context.Context, guild, user ID) (bool, error) {
	_, err := c.do(ctx, botRequest(http.MethodGet, memberPath, guild, user))
	if failure, ok := errors.AsType[*Error](err); ok && (failure.Fault == FaultNotMember || failure.Code == codeUnknownUser) {
		return false, nil
	}
	return err == nil, err
}
