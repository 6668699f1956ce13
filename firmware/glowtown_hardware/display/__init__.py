"""The drivers of the OLED and the TFT, and what they share."""
