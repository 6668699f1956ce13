"""Plaza on the desktop: the puzzle generator, its grading model and the benchmark."""
