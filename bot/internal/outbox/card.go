package outbox

import (
	"troubadour/bot/internal/deeds"
	"troubadour/bot/internal/work"
)

func init() { OnPost(deeds.CardPost, writeCard) }

// writeCard gives a letter a deeds.Card for its facts, unless the hero has since retired or been banned.
func writeCard(sc *work.Scope, letter *Letter) (bool, error) {
	hero, exists := sc.Hero(letter.Hero)
	if !exists || !hero.RetiredAt.IsZero() || sc.Banned(sc.BanHash(hero.User)) {
		return false, nil
	}
	letter.From, letter.Facts = hero, deeds.CardOf(sc, hero)
	return true, nil
}
