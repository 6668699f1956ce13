"""Routes' pictures. A build loads only the tiles of its own grid.

On 16x16 six squares of three LEDs would need 18, so the outer ones lose their outer LEDs: uneven
spacing would fit them all, but neighbours then run together. Arrows there are lines in hues of
their own, since wide bodies merge with rings and with each other.

The current limit shapes the rest. A pale hue lights all three dies, so light is kept dimmer than
the pieces, and a win clears the town because colour on every LED comes out muddy.

The demonstration replays stored solutions, and so needs no solver on the heap.
"""
