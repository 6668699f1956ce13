"""What a win lights up, on 16x16 and on 8x8. Each sight has a module, so only one is ever loaded.

They are drawn in the letters of `cel_art.py`, and cover the whole grid.
"""
