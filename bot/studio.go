package bot

import (
	"context"

	"golang.org/x/sync/semaphore"

	"troubadour/bot/discord"
	"troubadour/bot/view"
	"troubadour/render"
)

type urgency int

const (
	forReply urgency = iota
	forPost
)

// studio draws a fixed number of pictures at once. Posts and replays first pass
// narrower doors of their own, so that a reply never queues behind a backlog of them.
type studio struct {
	renderer              *render.Renderer
	slots, posts, replays *semaphore.Weighted
}

func newStudio(renderer *render.Renderer, slots int) *studio {
	return &studio{
		renderer: renderer, slots: semaphore.NewWeighted(int64(slots)),
		posts: semaphore.NewWeighted(int64(max(1, slots-1))), replays: semaphore.NewWeighted(int64(max(1, slots/4))),
	}
}

func (s *studio) draw(ctx context.Context, picture *view.Picture, u urgency) (file discord.File, err error) {
	doors := []*semaphore.Weighted{s.slots}
	if picture.Replay != nil {
		doors = []*semaphore.Weighted{s.replays, s.slots}
	} else if u == forPost {
		doors = []*semaphore.Weighted{s.posts, s.slots}
	}
	for _, door := range doors {
		if err := door.Acquire(ctx, 1); err != nil {
			return file, err
		}
		defer door.Release(1)
	}
	file = discord.File{Name: "board.png", ContentType: "image/png", AltText: render.Alt(picture.Scene)}
	if picture.Replay == nil {
		file.Data, err = s.renderer.Board(picture.Scene)
		return file, err
	}
	file.Name, file.ContentType = "replay.gif", "image/gif"
	file.Data, err = s.renderer.Replay(picture.Replay)
	return file, err
}

// draw makes a screen's files. A picture that cannot be drawn gives way to words, so that play goes on.
func (b *Bot) draw(ctx context.Context, screen view.Screen, u urgency) (_ view.Screen, files []discord.File) {
	if f := screen.File; f != nil {
		files = append(files, discord.File{Name: f.Name, ContentType: f.ContentType, Data: f.Data})
	}
	if screen.Picture == nil {
		return screen, files
	}
	var file discord.File
	err := safely(func() (err error) {
		file, err = b.studio.draw(ctx, screen.Picture, u)
		return err
	})
	if b.report(ctx, "draw a picture", err); err != nil {
		return screen.WithoutPicture(), files
	}
	return screen, append(files, file)
}
