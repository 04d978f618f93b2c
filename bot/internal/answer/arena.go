package answer

// The reasons about challenges.
const (
	RivalIsAlly     Reason = "rival_is_ally" // Name
	RivalBusy       Reason = "rival_busy"    // Name
	RivalBanned     Reason = "rival_banned"  // User
	RivalInPractice Reason = "rival_in_practice"
	NotChallenged   Reason = "not_challenged"
	NotAccepted     Reason = "not_accepted" // Name
	ChallengeClosed Reason = "challenge_closed"
)
