// Package discord talks to Discord, and knows nothing of the game.
//
// A [Client] makes REST calls within Discord's rate limits. Interactions arrive through a [Gateway] or an
// [Endpoint]; both give each one to the same [Handler], with a [Responder] that meets Discord's deadline.
// A failed call is an [*Error], whose [Fault] says what to do about it. No error or log line holds a token.
//
// # REST
//
// Each call goes through a new discordgo session on one shared HTTP client. A long-lived session would keep a
// bucket for every interaction for good, and queue all edits on one lock. The limits are in the transport instead:
//
//   - Route limits are learnt from Discord's headers, in at most 20,000 buckets. One that lasts over 10 seconds, or
//     past the call's deadline, is returned at once with the time to come back.
//   - At most 50 requests go in any second, and 45 sustained. Answers to interactions are exempt.
//   - A 429, a 5xx or a dropped connection gets up to 6 attempts, each of 15 seconds and one more for each 16 KB
//     of files. Uploads have their own connection, so that no acknowledgement queues behind one.
//   - Posts carry an enforced nonce. Followups cannot, so a lost answer can repeat a private message.
//   - Discord bans an address at 10,000 refusals (401, 403, 429) in 10 minutes. A process stops posting at 4,000,
//     and answering at 8,000. After one 401 the token is never sent again.
//   - A message notifies only the users in its Ping list.
//
// # The gateway
//
// The client in discordgo v0.28.1 is unsafe to leave unattended. It deadlocks if Discord asks for a reconnect during
// the handshake, and hangs if Discord says nothing. It answers an invalid session with an immediate login, without
// limit. It ignores close codes and the resume address, and ends the session that it then tries to resume.
//
// Ours is one loop, for one shard, with no privileged intent. It resumes after a cut, a reconnect request or one
// missed heartbeat, with backoff up to a minute. It logs in afresh after 6 failed resumes, an invalid session or code
// 4007 or 4009, hangs up on 20 seconds of silence in the handshake, and stops at code 4004 or 4010 to 4014. Logins are
// over 5 seconds apart, and after 400 in a day 216 seconds; the last 20 of Discord's own count are left unused.
//
// # The HTTP endpoint
//
// It speaks plain HTTP at any path. It answers a ping with 200, an acknowledged interaction with 202, a wrong
// signature or a timestamp over a minute off with 401, a repeat with 409, and a body over 256 KiB with 413.
package discord
