"""The commands for someone who runs an exhibit."""
