"""The commands for someone who changes the code."""
