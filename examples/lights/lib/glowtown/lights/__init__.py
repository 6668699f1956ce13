"""Lights Out: a press flips a lamp and its four neighbours. Put them all out."""
