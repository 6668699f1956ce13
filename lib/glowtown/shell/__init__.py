"""Menus, undo, hints, saves and output: everything the games share."""
