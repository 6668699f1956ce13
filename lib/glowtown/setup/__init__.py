"""The settings menu, the self-test and the panel's guided set-up."""
