"""Lights Out on the desktop: its notation, its cards and its generator."""

NAME_WORDS = "Bulb Candle Dusk Flicker Lamp Night Switch Wick"
