"""A case for a build, made from its profile.

Lengths are millimetres. Seen by the player, x runs right from the middle and y up from the
bottom edge. The face lies at z = 0, and all else at a negative z behind it.

`hardware` and `spec` need nothing else; the other modules need the `case` extra.
"""
