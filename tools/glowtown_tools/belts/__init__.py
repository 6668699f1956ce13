"""Desktop tools for Belts: the puzzle generator, the floor designer and the benchmark."""
