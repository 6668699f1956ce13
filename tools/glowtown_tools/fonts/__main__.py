"""Compile the fonts after redrawing a glyph: python -m glowtown_tools.fonts"""

from glowtown_tools.fonts.faces import FOLDER, font_files

for name, data in font_files().items():
    (FOLDER / name).write_bytes(data)
