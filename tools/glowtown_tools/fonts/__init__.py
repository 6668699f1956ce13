"""The firmware's fonts: drawn as text in this folder, and compiled to strips in PBM files."""
