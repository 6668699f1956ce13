"""Plaza: lay the pavement, and be the first to stand six figures on it."""
