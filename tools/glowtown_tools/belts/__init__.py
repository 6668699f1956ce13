"""Belts on the desktop: its notation, cards and generator, the floor designer and the benchmark."""

NAME_WORDS = "Bakery Depot Dock Express Factory Forge Foundry Line Mill Press Shift Wharf Works"
