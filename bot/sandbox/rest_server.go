package sandbox

// reachServer returns the call's server if the bot is in it.
func (d *Discord) reachServer(c *call) (*Server, *failure) {
	server, known := d.servers[c.id("guild_id")]
	if !known || !server.hasBot {
		return nil, refusal(UnknownServer)
	}
	return server, nil
}

// member returns the call's user if they are in the server.
func (d *Discord) member(c *call, s *Server) (*user, *failure) {
	u, known := d.users[c.id("user_id")]
	switch {
	case c.id("user_id") == 0:
		return nil, breach(InvalidFormBody, "user id %q is not a snowflake", c.PathValue("user_id"))
	case !known:
		return nil, refusal(UnknownUser)
	case !s.has(u.ID):
		return nil, refusal(UnknownMember)
	}
	return u, nil
}

func (d *Discord) getMember(c *call) (response, *failure) {
	server, fail := d.reachServer(c)
	if fail != nil {
		return response{}, fail
	}
	u, fail := d.member(c, server)
	if fail != nil {
		return response{}, fail
	}
	return success(server.wireWholeMember(u)), nil
}
