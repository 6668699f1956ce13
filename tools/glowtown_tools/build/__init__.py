"""From the source and a profile to the files of a CIRCUITPY drive.

Our own modules go through these steps, most of which save heap. Every line keeps its number.

1. `renaming` replaces the old names of modules that have moved.
2. `inlining` writes constants into the code that uses them.
3. `pruning` leaves out what nothing on the drive names. An added game and code.py are on it.
4. `slimming` blanks the lines that only the type checker reads.
5. `shortening` gives short names to all but the `kept_names`, shared between `namespaces`.
6. `name_slots` drops what a compiled module's table of names then no longer needs.
7. `path_imports` moves each compiled module to a path of three letters.
8. `name_pool` lists the names that are left, so that they are interned at start-up.

A drive of source stops after the fifth step, and loses its `prose`. The browser's bytecode takes
only 1, 2 and 4.
"""

from glowtown_tools.build.assembly import assemble, build_tree

__all__ = ["assemble", "build_tree"]
