"""Adafruit's Mini I2C Gamepad in place of the seven buttons."""
