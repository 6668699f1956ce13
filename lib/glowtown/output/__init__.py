"""From a frame of inks to the LEDs, the display and the speaker."""
