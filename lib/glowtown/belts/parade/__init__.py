"""What Belts puts on for onlookers: the cartoon of the attract loop, and the win."""
