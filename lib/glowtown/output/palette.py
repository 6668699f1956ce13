"""Linear R, G, B of off, white, red, blue, green, yellow, orange, cyan and magenta.

The second and third were found by a search that pushes the closest pair of hues apart for the
eyes that they are named after. Each hue has a channel above 127, or it would round to dark.
"""

PALETTES = (
    # Standard
    b"\0\0\0\xff\xff\xff\xff\0\0\0\x20\xff\0\xff\0\xff\xc0\0\xff\x40\0\0\xff\xff\xff\0\xc0",
    # Red-green: protanopia and deuteranopia
    b"\0\0\0\xff\xf5\xd2\x87\0\x1e\0\0\xff\x14\xfa\x37\xfa\xf0\0\xc8\x28\0\x0f\x96\xc8\xa0\0\xc8",
    # Blue-yellow: tritanopia
    b"\0\0\0\xc8\xff\xff\xff\0\0\0\0\xa0\x0f\x82\0\xfa\xc3\0\xe1\x28\x14\0\xf5\xff\xa0\x1e\xe1",
)
