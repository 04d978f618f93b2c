package cli

import (
	"context"
	"fmt"
	"time"

	"troubadour/bot/discord"
)

const (
	testThreadName = "Troubadour check"
	testText       = "The host is checking the bot. This message will be deleted in a moment."
	clearUpTimeout = 30 * time.Second
)

// tryRequests makes each kind of request that needs no player. It goes on after a failure, with what is left.
func (v *visit) tryRequests() {
	pictures, err := drawTestBattle()
	if v.failed("draw a battle", err) {
		return
	}
	here := v.channel.ID
	board := v.post("post a board", "posted a board", here, testMessage(pictures.first))
	if board == 0 && v.maySend(here) {
		board = v.post("post text", "posted text alone", here, testMessage())
	}
	if board != 0 {
		v.edit(board, testMessage(v.attachable(pictures.last)...))
		v.post("post a Components V2 message", "posted a Components V2 message", here, testLayout(v.attachable(pictures.first)))
		v.post("post an embed", "posted an embed", here, discord.Message{Content: testText, Embeds: []discord.Embed{{Description: "An embed."}}})
	} else {
		v.skipped("an edit, a Components V2 message and an embed")
	}
	if v.opensThreads() {
		v.openThread()
	}
	v.postReplay(pictures.replay)
}

func (v *visit) postReplay(replay discord.File) {
	where, place := v.channel.ID, ""
	if v.thread != 0 {
		where, place = v.thread, " in the thread"
	}
	if v.maySend(where) && !v.lacking.Has(discord.AttachFiles) {
		v.post("post a replay"+place, "posted a replay"+place, where, testMessage(replay))
		return
	}
	v.skipped("a replay")
	if v.maySend(where) && v.thread != 0 {
		v.post("post text in the thread", "posted text alone in the thread", where, testMessage())
	}
}

func (v *visit) skipped(what string) {
	if !v.interrupted() {
		v.note("not tried, because of the above: %s", what)
	}
}

func testMessage(files ...discord.File) discord.Message {
	return discord.Message{Content: testText, Files: files, Rows: testControls()[:1]}
}

func testLayout(files []discord.File) discord.Message {
	m := discord.Message{Files: files}
	for _, file := range files {
		m.Layout = append(m.Layout, discord.Block{Image: file.Name})
	}
	m.Layout = append(m.Layout, discord.Block{Text: testText}, discord.Block{Divider: true})
	for _, row := range testControls() {
		m.Layout = append(m.Layout, discord.Block{Row: &row})
	}
	return m
}

// testControls are disabled, so that no press reaches a running bot.
func testControls() []discord.Row {
	return []discord.Row{
		{Buttons: []discord.Button{{Label: "A button", Emoji: "🎲", CustomID: "check-button", Disabled: true}}},
		{Select: &discord.Select{Placeholder: "A menu", CustomID: "check-menu", Disabled: true, Options: []discord.SelectOption{{Label: "A choice", Value: "choice"}}}},
	}
}

func (v *visit) attachable(file discord.File) []discord.File {
	if v.lacking.Has(discord.AttachFiles) {
		return nil
	}
	return []discord.File{file}
}

func (v *visit) toSend(where discord.ID) discord.Permissions {
	if where == v.parent.ID {
		return discord.SendMessages
	}
	return discord.SendMessagesInThreads
}

func (v *visit) maySend(where discord.ID) bool { return !v.lacking.Has(v.toSend(where)) }

// post tries one message, and returns its id if Discord took it.
func (v *visit) post(task, done string, where discord.ID, m discord.Message) discord.ID {
	if v.interrupted() {
		return 0
	}
	started := time.Now()
	id, err := v.send(where, m)
	if !v.refused(task, err, v.blame(where, m, err)) {
		v.ok("%s%s", done, cost(m, started))
	}
	return id
}

func (v *visit) send(where discord.ID, m discord.Message) (discord.ID, error) {
	m.Silent = true
	id, err := v.client.CreateMessageChecked(v.requests, where, m)
	if id != 0 {
		v.posts = append(v.posts, testPost{where, id})
	}
	return id, err
}

// blame finds the permission for want of which a post failed, if any. Discord does
// not name it, so a refused file or embed is followed by bare text.
func (v *visit) blame(where discord.ID, m discord.Message, err error) discord.Permissions {
	var extra discord.Permissions
	if len(m.Files) > 0 {
		extra = discord.AttachFiles
	} else if len(m.Embeds) > 0 {
		extra = discord.EmbedLinks
	}
	switch fault := discord.FaultOf(err); {
	case fault == discord.FaultAltered && extra == discord.EmbedLinks: // Discord may drop an embed in silence.
		return extra
	case fault != discord.FaultNoPermission:
		return 0
	case extra == 0:
		return v.toSend(where)
	}
	switch id, err := v.send(where, testMessage()); {
	case id != 0:
		return extra
	case discord.FaultOf(err) == discord.FaultNoPermission:
		return v.toSend(where)
	default:
		return 0
	}
}

func cost(m discord.Message, started time.Time) string {
	if len(m.Files) == 0 {
		return ""
	}
	return fmt.Sprintf(" (%d KB in %.1f s)", len(m.Files[0].Data)/1000, time.Since(started).Seconds())
}

func (v *visit) edit(message discord.ID, m discord.Message) {
	if v.interrupted() {
		return
	}
	m.Content += " It has been edited."
	started := time.Now()
	if !v.refused("edit the message", v.client.EditMessageChecked(v.requests, v.channel.ID, message, m), 0) {
		v.ok("edited it%s", cost(m, started))
	}
}

func (v *visit) openThread() {
	if v.interrupted() {
		return
	}
	var err error
	if v.thread, err = v.client.StartThread(v.requests, v.channel.Guild, v.parent.ID, testThreadName); err != nil {
		var lacks discord.Permissions
		if discord.FaultOf(err) == discord.FaultNoPermission {
			lacks = discord.CreatePublicThreads
		}
		if v.refused("open a thread", err, lacks) && !v.interrupted() {
			v.note("until that is mended, a battle stays where it was opened")
		}
		return
	}
	switch opened, err := v.client.Channel(v.requests, v.thread); {
	case v.refused("look up the new thread", err, 0):
	case opened.Type != discord.PublicThread || opened.Parent != v.parent.ID:
		v.found(fault{"could not open a thread: what Discord opened is not a public thread of this channel", reportIt})
	default:
		v.ok("opened a thread")
	}
}

// clearUp deletes the messages and archives the thread, even after an interrupt.
func (v *visit) clearUp() {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(v.ctx), clearUpTimeout)
	defer cancel()
	deleted := 0
	for _, post := range v.posts {
		if err := v.client.DeleteMessage(ctx, post.channel, post.message); err != nil {
			link := fmt.Sprintf("https://discord.com/channels/%s/%s/%s", v.channel.Guild, post.channel, post.message)
			v.found(fault{fmt.Sprintf("could not delete a message: %v", err), "delete " + link + " yourself"})
		} else {
			deleted++
		}
	}
	if deleted > 0 {
		v.ok("deleted %s", count(deleted, "message"))
	}
	if v.thread != 0 {
		if err := v.client.Archive(ctx, v.thread); err != nil {
			v.found(fault{fmt.Sprintf("could not archive the thread: %v", err), fmt.Sprintf("close the thread %q yourself", testThreadName)})
		} else {
			v.ok("archived the thread")
		}
	}
	if v.channel.Archived && len(v.posts) > 0 && v.client.Archive(ctx, v.channel.ID) != nil {
		v.note("the thread that was archived stays open until Discord or its owner closes it")
	}
}
