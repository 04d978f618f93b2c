package discord

import "testing"

func TestMissingPermissionsAreNamed(t *testing.T) {
	need := ViewChannel | AttachFiles | SendMessagesInThreads | 1<<60
	equal(t, (ViewChannel | SendMessages).Missing(need).String(), "Attach Files, Send Messages in Threads, permission 60")
	equal(t, ViewChannel.Has(need), false)
	equal(t, Administrator.Has(need), true)
}

func TestTheInviteLinkAsksForThePermissionsInDecimal(t *testing.T) {
	need := ViewChannel | SendMessages | EmbedLinks | AttachFiles | ReadMessageHistory | CreatePublicThreads | SendMessagesInThreads
	equal(t, InviteLink(42, need), "https://discord.com/oauth2/authorize?client_id=42&scope=bot&permissions=309237763072")
}
