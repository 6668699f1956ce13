"""Linear R, G, B of each hue in `ink`, from OFF to AMBER.

The second and third were found by a search that pushes the closest pair of hues apart for the
eyes that they are named after. Each hue has a channel above 127, or it would round to dark.
"""

from binascii import unhexlify

# fmt: off
PALETTES = (
    #          off      white    red      blue     green    yellow
    #          orange   cyan     magenta  pink     ice      amber
    # Standard
    unhexlify("000000" "ffffff" "ff0000" "0020ff" "00ff00" "ffc000"
              "ff4000" "00ffff" "ff00c0" "ff5a46" "46aaff" "ff4000"),
    # Red-green: protanopia and deuteranopia
    unhexlify("000000" "fff5d2" "87001e" "0000ff" "14fa37" "faf000"
              "c82800" "0f96c8" "a000c8" "dc5a3c" "4682ff" "c82800"),
    # Blue-yellow: tritanopia
    unhexlify("000000" "c8ffff" "ff0000" "0000a0" "0f8200" "fac300"
              "e12814" "00f5ff" "a01ee1" "ff5046" "3c82ff" "e12814"),
)
# fmt: on
