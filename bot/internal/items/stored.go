package items

import "troubadour/db"

// GiftID is as it is stored.
type GiftID = db.GiftID
