"""Putting a built tree on a drive, beside whatever its owner keeps there."""
