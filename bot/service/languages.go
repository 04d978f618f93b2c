package service

import "troubadour/db"

type (
	// Locale is a language as Discord names it.
	Locale = db.Locale
	// Languages are those that bear on one player in a server.
	Languages = db.Languages
)
