"""Clean puzzle files, for tests to spoil."""

from pathlib import Path

CASES = Path(__file__).parents[1] / "cases"

ROUTES = r"""game = "routes"

[[puzzle]]
name = "Crosstown"
red = { start = "d6 right", goals = ["b1"] }
blue = { start = "d1 down", goals = ["a4"] }

[[puzzle]]
name = "Café corner"
red = { start = "b2 down", goals = ["c6", "c2"] }
arrows = { turn = 2, hook = 2, jog = 1 }
streets = '''
......
......
......
.\....
......
/.....
'''
"""

BELTS = """game = "belts"

[[puzzle]]
name = "Night shift"
rolls = [6, 4]
belts = '''
RD L  D  L  R  RD
U  R  DL U  R  D
R  UD L  R  D  L
D  R  U  LR D  D
R  U  R  D  L  U
U  R  L  R  R  UL
'''
"""

PLAZA = """game = "plaza"

[[puzzle]]
name = "Market day"
figures = { green = [2], blue = [3] }
pavement = '''
GGYBOX
BOBXYO
XYOGBY
...OYB
...GXY
...BOG
'''
"""
