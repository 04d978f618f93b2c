package privacy

import (
	"context"
	"errors"

	"troubadour/bot/internal/work"
	"troubadour/db"
)

// LanguageDossier is the language that a server keeps for a player, who need have no hero there.
type LanguageDossier struct {
	Server   db.ServerID `json:"server_id,string"`
	Chosen   db.Locale   `json:"chosen,omitempty"`
	Reported db.Locale   `json:"reported_by_discord,omitempty"`
}

func (a Area) languagesOf(ctx context.Context, user db.UserID) (dossiers []LanguageDossier, err error) {
	servers, err := a.Core.DB.ServersWithLanguageOf(ctx, user)
	for _, server := range servers {
		err = errors.Join(err, a.Core.DB.Read(ctx, server, func(r *db.Reader) error {
			own := r.LanguagesOf(user)
			dossiers = append(dossiers, LanguageDossier{server, own.Chosen, own.Reported})
			return nil
		}))
	}
	return dossiers, err
}

func (a Area) forgetLanguages(ctx context.Context, user db.UserID) error {
	servers, err := a.Core.DB.ServersWithLanguageOf(ctx, user)
	for _, server := range servers {
		err = errors.Join(err, a.Core.Transact(ctx, work.Caller{Server: server}, func(w *work.Work) error {
			w.Tx.PutPlayerLanguage(db.PlayerLanguage{User: user})
			w.Tx.RequestScrub()
			return nil
		}))
	}
	return err
}
