"""Empty here. In its place the build puts a module that mentions the names in Glowtown.

CircuitPython keeps each name for good, in a pool that doubles in one piece: by 4 KB at the 621st
name and by 8 KB at the 1,261st. Importing this at start-up does that while there is still room.
"""
