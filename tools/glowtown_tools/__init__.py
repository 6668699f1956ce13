"""The desktop side of Glowtown: command line, simulator, compiler and workshop."""

import glowtown.moved  # noqa: F401
