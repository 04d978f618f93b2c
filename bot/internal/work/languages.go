package work

import (
	"context"

	"troubadour/db"
)

// Languages reads those of a server and of a player in it. It refuses nobody, and sets up no server.
func (a Area) Languages(ctx context.Context, server db.ServerID, user db.UserID) (found db.Languages, err error) {
	err = a.Core.DB.Read(ctx, server, func(r *db.Reader) error {
		found = r.LanguagesOf(user)
		return nil
	})
	return found, err
}

// ChooseLanguage sets the caller's own, or with none leaves it to Discord. It needs no hero.
func (a Area) ChooseLanguage(ctx context.Context, c Caller, chosen db.Locale) (db.Languages, error) {
	return Write(ctx, a.Core, c, func(w *Work) (db.Languages, error) {
		now := w.LanguagesOf(c.User)
		now.Chosen = chosen
		w.Tx.PutPlayerLanguage(now.PlayerLanguage)
		return now, nil
	})
}

// ChooseServerLanguage sets that of public posts. Discord decides who may ask.
func (a Area) ChooseServerLanguage(ctx context.Context, c Caller, chosen db.Locale) error {
	_, err := Write(ctx, a.Core, c, func(w *Work) (struct{}, error) {
		w.Tx.PutServerLanguage(chosen)
		return struct{}{}, nil
	})
	return err
}

// NoteLocale keeps the language that Discord reports for a player for as long as they take direct messages.
func (a Area) NoteLocale(ctx context.Context, c Caller, reported db.Locale) error {
	return a.Core.Record(ctx, c.Server, func(w *Work) error {
		now := w.LanguagesOf(c.User)
		if now.Reported = reported; !now.TakesMessages {
			now.Reported = ""
		}
		w.Tx.PutPlayerLanguage(now.PlayerLanguage)
		return nil
	})
}
