"""What Belts puts on for onlookers: the race of the attract loop, and the win."""
