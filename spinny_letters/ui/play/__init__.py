"""A game in play, on the reels or the rack."""
