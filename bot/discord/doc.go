// Package discord talks to Discord, and knows nothing of the game.
//
// A [Client] makes REST calls within Discord's rate limits. Interactions arrive through a [Gateway] or an
// [Endpoint]; both give each one to the same [Handler], with a [Responder] that meets Discord's deadline.
// A failed call is an [*Error], whose [Fault] says what to do about it. No error or log line holds a token.
package discord
