"""Compile the fonts after redrawing a glyph: python -m glowtown_tools.fonts"""

from glowtown_tools.fonts.faces import FACES, FOLDER, strip_file

for name, face in FACES.items():
    (FOLDER / f"{name}.pbm").write_bytes(strip_file(face(), proportional=name == "grid"))
