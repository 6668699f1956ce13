"""Wiring diagrams, drawn from a profile."""
