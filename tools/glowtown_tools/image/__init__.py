"""A whole build as one file: a UF2 to drag onto a board, or a zip to copy from."""
