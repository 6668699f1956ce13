"""The pictures of Routes' pieces, heading up. Each symbol is a style, as in a printed frame.

Where red and blue differ, it is so that colour is not the only way to tell them apart.
"""

# For each grid size: the LEDs from one square to the next, and to the first square.
SPACING = {8: (1, 1), 16: (3, 0), 32: (5, 3)}

# Pairs are red, then blue. A space ends a row; `.` leaves an LED as it is, `_` puts it out,
# and `o` is the yellow that marks an arrow's back.
MARKS = {
    8: {
        "start": ("#", "#"),
        "nose": ("#", "#"),
        "goal": ("*", "*"),
        "back": ("+", "+"),
        "head": ("@", "@"),
        "bend": ("+", "+"),
        "cursor": ("#", "#"),
        "lost": ("... .*. ...", "... .*. ..."),
    },
    16: {
        "start": ("### #_# ###", "### #@# ###"),
        "nose": ("#", "#"),
        "goal": ("*.* .*. *.*", "*.* .@. *.*"),
        "back": ("... .o. .#.", "... .o. .#."),
        "head": ("... .@. @@@", "... .@. @#@"),
        "bend": ("..+ .+. +..", "+.. .+. ..+"),
        "cursor": (".#. #*# .#.", ".#. #*# .#."),
        "lost": ("... *** ...", "... *** ..."),
    },
    32: {
        "start": (".###. #___# #___# #___# .###.", ".###. #___# #_@_# #___# .###."),
        "nose": ("..... ..#.. .###. ..#.. ..#..", "..... ..#.. .###. ..#.. ..#.."),
        "goal": ("*...* .*.*. ..*.. .*.*. *...*", "*...* .*.*. ..@.. .*.*. *...*"),
        "back": ("..... ..... ..... ..... .ooo.", "..... ..... ..... ..... .ooo."),
        "head": ("..@.. .@@@. @@@@@ ..... .....", "..@.. .@#@. @@#@@ ..... ....."),
        "bend": ("....+ ...+. ..+.. .+... +....", "+.... .+... ..+.. ...+. ....+"),
        "cursor": ("##.## #...# ..... #...# ##.##", "##.## #...# ..... #...# ##.##"),
        "lost": ("..... ..... ***** ..... .....", "..... ..... ***** ..... ....."),
    },
}

# The display beside an 8x8 grid has one colour: there red is hollow and blue is solid.
SKETCH_MARKS = {
    "start": (".###. #___# #___# #___# .###.", ".###. ##### ##### ##### .###."),
    "nose": (".", "."),
    "goal": ("#___# _#_#_ __#__ _#_#_ #___#", "##_## ##### _###_ ##### ##_##"),
    "back": ("..... ..... ..#.. .###. .....", "..... ..... ..#.. .###. ....."),
    "head": ("..#.. .###. #.#.# ..... .....", "..#.. .###. ##### ..... ....."),
}
