"""A museum's own exhibit: a preview of its staff file, and the paper for its stand."""
