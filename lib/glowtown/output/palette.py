"""Linear R, G, B of each hue in `ink`, from OFF to AMBER.

The second and third were found by a search that pushes the closest pair of hues apart for the
eyes that they are named after, in dim shades as well as bright, where a channel has only a few
levels. Each hue has a channel above 127, or it would round to dark.
"""

from binascii import unhexlify

# fmt: off
PALETTES = (
    #          off      white    red      blue     green    yellow
    #          orange   cyan     magenta  pink     ice      amber
    # Standard
    unhexlify("000000" "ffffff" "ff0000" "0020ff" "00ff00" "ffc000"
              "ff4000" "00ffff" "ff00c0" "ff4632" "14beff" "ff6a00"),
    # Red-green: protanopia and deuteranopia
    unhexlify("000000" "fff4d6" "8e0028" "0000ff" "18ff40" "faef00"
              "c62c00" "1295d7" "9d00c6" "dc5a3c" "4682ff" "c62c00"),
    # Blue-yellow: tritanopia
    unhexlify("000000" "9fffff" "ff0000" "000098" "0c8100" "d4c300"
              "bc4d21" "00f8ff" "f706d6" "ff5046" "3c82ff" "bc4d21"),
)
# fmt: on
