"""Belts: a dice race over conveyor belts, and solo puzzles on the same floor."""
