"""A simulated or emulated device as a person meets it: in a window, a terminal or a picture."""
