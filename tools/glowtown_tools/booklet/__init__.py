"""Puzzles on paper. Nothing is told by colour alone, so a photocopy serves as well."""
