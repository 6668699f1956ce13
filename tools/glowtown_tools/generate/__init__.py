"""What the games' generators share: gathering candidates, choosing, ordering and naming."""
