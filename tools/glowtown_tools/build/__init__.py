"""From the source and a profile to the files of a CIRCUITPY drive."""

from glowtown_tools.build.assembly import assemble, build_tree

__all__ = ["assemble", "build_tree"]
