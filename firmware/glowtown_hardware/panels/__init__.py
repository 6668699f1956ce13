"""Drivers for the LEDs that `neopixel` cannot drive. Only a profile that needs one loads it."""
