"""One module for each `glowtown` command."""
