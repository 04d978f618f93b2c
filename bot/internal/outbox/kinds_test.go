package outbox

import (
	"slices"
	"testing"

	"troubadour/bot/internal/work"
	"troubadour/db"
	"troubadour/db/dbtest"
)

const bulletin db.PostKind = "bulletin"

func init() {
	OnPost(bulletin, func(_ *work.Scope, letter *Letter) (bool, error) {
		letter.Facts = letter.Turn
		return letter.Turn != 2, nil
	})
}

func TestAServersPostsOfADeclaredKindGoInOrderToTheirChannel(t *testing.T) {
	ctx, must := t.Context(), func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	database, err := db.Open(ctx, dbtest.Location(t), db.Options{Kind: db.Sandbox})
	must(err)
	defer database.Close()
	a := Area{Core: work.New(database, nil, work.Options{})}
	must(a.Core.Transact(ctx, work.Caller{Server: 1}, func(w *work.Work) error {
		for turn := 1; turn <= 4; turn++ {
			w.Queue(db.Post{Kind: bulletin, Channel: 7, Turn: turn})
		}
		return nil
	}))
	outcomes := []func(*Letter) error{
		func(l *Letter) error { return a.Retry(ctx, l.Post) },
		func(l *Letter) error { return a.Delivered(ctx, l) },
		func(l *Letter) error { return a.Undeliverable(ctx, l, db.ChannelGone) },
		func(l *Letter) error { return a.Delivered(ctx, l) },
	}
	var tried []int
	for range 9 {
		posts, err := a.ReadyPosts(ctx, 9)
		must(err)
		for _, post := range posts {
			letter, err := a.Prepare(ctx, &post)
			if must(err); letter != nil && letter.Place.Channel == 7 {
				must(outcomes[len(tried)](letter))
				tried = append(tried, letter.Facts.(int))
			}
		}
	}
	if want := []int{1, 1, 3, 4}; !slices.Equal(tried, want) {
		t.Errorf("tried %v, want %v", tried, want)
	}
}
