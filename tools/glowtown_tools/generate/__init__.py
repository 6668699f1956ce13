"""What the three games' generators share: gathering candidates, choosing, ordering and naming."""
