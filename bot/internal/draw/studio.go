// Package draw makes a screen into a Discord message: it draws the picture, and fits the rest to Discord's limits.
package draw

import (
	"context"

	"golang.org/x/sync/semaphore"

	"troubadour/bot/discord"
	"troubadour/bot/view"
	"troubadour/internal/chore"
	"troubadour/render"
)

// Urgency is who waits for a picture.
type Urgency int

// The urgencies.
const (
	ForReply Urgency = iota
	ForPost
)

// Studio draws a fixed number of pictures at once. Posts and replays first pass
// narrower doors of their own, so that a reply never queues behind a backlog of them.
type Studio struct {
	log                   *chore.Log
	renderer              *render.Renderer
	slots, posts, replays *semaphore.Weighted
}

// NewStudio makes a Studio that draws as many pictures at once as it has slots.
func NewStudio(renderer *render.Renderer, slots int, log *chore.Log) *Studio {
	return &Studio{
		renderer: renderer, log: log, slots: semaphore.NewWeighted(int64(slots)),
		posts: semaphore.NewWeighted(int64(max(1, slots-1))), replays: semaphore.NewWeighted(int64(max(1, slots/4))),
	}
}

func (s *Studio) draw(ctx context.Context, picture *view.Picture, u Urgency) (file discord.File, err error) {
	doors := []*semaphore.Weighted{s.slots}
	if picture.Replay != nil {
		doors = []*semaphore.Weighted{s.replays, s.slots}
	} else if u == ForPost {
		doors = []*semaphore.Weighted{s.posts, s.slots}
	}
	for _, door := range doors {
		if err := door.Acquire(ctx, 1); err != nil {
			return file, err
		}
		defer door.Release(1)
	}
	if figure := picture.Figure; figure != nil {
		file = discord.File{Name: figure.Name, ContentType: "image/png", AltText: figure.Alt}
		file.Data, err = figure.Draw(s.renderer)
		return file, err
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

// Files makes a screen's files. A picture that cannot be drawn gives way to words, so that play goes on.
func (s *Studio) Files(ctx context.Context, screen view.Screen, u Urgency) (_ view.Screen, files []discord.File) {
	if f := screen.File; f != nil {
		files = append(files, discord.File{Name: f.Name, ContentType: f.ContentType, Data: f.Data})
	}
	if screen.Picture == nil {
		return screen, files
	}
	var file discord.File
	err := chore.Safely(func() (err error) {
		file, err = s.draw(ctx, screen.Picture, u)
		return err
	})
	if s.log.Report(ctx, "draw a picture", err); err != nil {
		return screen.WithoutPicture(), files
	}
	return screen, append(files, file)
}
