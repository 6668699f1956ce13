"""An unattended device: the attract loop, the reset, and what its staff use."""
