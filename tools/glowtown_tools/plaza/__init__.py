"""Plaza on the desktop: its notation, cards and generator, its grading and the benchmark."""

NAME_WORDS = "Arcade Common Corner Court Fair Garden Green Market Parade Park Place Square Yard"
