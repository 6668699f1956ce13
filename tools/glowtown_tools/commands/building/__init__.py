"""The commands for someone who builds a device."""
