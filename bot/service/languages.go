package service

import "troubadour/db"

// What is kept of languages.
type (
	Locale    = db.Locale
	Languages = db.Languages
)
