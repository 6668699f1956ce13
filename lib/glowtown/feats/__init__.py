"""What a player has to show for their play: Rush scores, finished packs, streaks and the town."""
