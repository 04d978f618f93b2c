// Package service is the front door to the use cases: all that a player or the
// clock can do, each as one transaction. They live in areas under bot/internal, know nothing
// of Discord and write no English. What one will not do is a *Refusal, and then nothing has changed.
package service

import (
	"troubadour/bot/internal/allegiance"
	"troubadour/bot/internal/battles"
	"troubadour/bot/internal/deeds"
	"troubadour/bot/internal/factions"
	"troubadour/bot/internal/herald"
	"troubadour/bot/internal/heroes"
	"troubadour/bot/internal/hub"
	"troubadour/bot/internal/items"
	"troubadour/bot/internal/market"
	"troubadour/bot/internal/moderation"
	"troubadour/bot/internal/news"
	"troubadour/bot/internal/orders"
	"troubadour/bot/internal/outbox"
	"troubadour/bot/internal/party"
	"troubadour/bot/internal/privacy"
	"troubadour/bot/internal/puzzles"
	"troubadour/bot/internal/realm"
	"troubadour/bot/internal/stages"
	"troubadour/bot/internal/stash"
	"troubadour/bot/internal/upkeep"
	"troubadour/bot/internal/work"
	"troubadour/bot/internal/workshop"
	"troubadour/db"
	"troubadour/game/content"
)

// Service is the game for every server. It keeps no game state of its own, and
// is safe for concurrent use.
type Service struct {
	workArea
	factionsArea
	stagesArea
	battlesArea
	partyArea
	ordersArea
	allegianceArea
	itemsArea
	heroesArea
	newsArea
	outboxArea
	moderationArea
	privacyArea
	hubArea
	upkeepArea
	puzzlesArea
	deedsArea
	realmArea
	heraldArea
	marketArea
	stashArea
	workshopArea
}

// Each area is embedded under a name of its own.
type (
	workArea       = work.Area
	factionsArea   = factions.Area
	stagesArea     = stages.Area
	battlesArea    = battles.Area
	partyArea      = party.Area
	ordersArea     = orders.Area
	allegianceArea = allegiance.Area
	itemsArea      = items.Area
	heroesArea     = heroes.Area
	newsArea       = news.Area
	outboxArea     = outbox.Area
	moderationArea = moderation.Area
	privacyArea    = privacy.Area
	hubArea        = hub.Area
	upkeepArea     = upkeep.Area
	puzzlesArea    = puzzles.Area
	deedsArea      = deeds.Area
	realmArea      = realm.Area
	heraldArea     = herald.Area
	marketArea     = market.Area
	stashArea      = stash.Area
	workshopArea   = workshop.Area
)

// New makes a Service on an open database.
func New(database *db.DB, library *content.Library, options Options) *Service {
	core := work.New(database, library, options)
	return &Service{
		workArea{Core: core},
		factionsArea{Core: core},
		stagesArea{Core: core},
		battlesArea{Core: core},
		partyArea{Core: core},
		ordersArea{Core: core},
		allegianceArea{Core: core},
		itemsArea{Core: core},
		heroesArea{Core: core},
		newsArea{Core: core},
		outboxArea{Core: core},
		moderationArea{Core: core},
		privacyArea{Core: core},
		hubArea{Core: core},
		upkeepArea{Core: core},
		puzzlesArea{Core: core},
		deedsArea{Core: core},
		realmArea{Core: core},
		heraldArea{Core: core},
		marketArea{Core: core},
		stashArea{Core: core},
		workshop.New(core),
	}
}
