"""The steps that make names and paths short, and the table in a .mpy file that holds them."""
