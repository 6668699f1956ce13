"""One module for each `glowtown` command, in a folder for the people who need it."""
