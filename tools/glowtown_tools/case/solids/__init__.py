"""Geometry: making solids, writing them to files and drawing them."""
