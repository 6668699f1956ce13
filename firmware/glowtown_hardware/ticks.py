"""`ticks_ms` first wraps about 65 s after power-on. A masked difference is right across a wrap."""

TICKS_MASK = (1 << 29) - 1
