"""Routes on the desktop: its notation, cards and generator, and the model by which it grades."""

MODES = ("double", "express")
NAME_WORDS = """
Alley Avenue Bend Bridge Close Crescent Cross Drive End Gate Hill Lane Loop Mews Quay Rise Road Row
Street Walk Way
"""
