from glowtown_tools.build.passes.pruning import pruned

RULES = b"""LIMIT = 3
def helper(): return LIMIT
def solve():
    return helper()
def play(): pass
"""


def left_of_rules(others):
    return pruned({"glowtown/town.py": RULES, **others})["glowtown/town.py"]


def test_what_only_dead_code_needs_goes_too_and_lines_keep_their_numbers():
    assert left_of_rules({"code.py": b"town.play()"}) == b"\n\n\n\ndef play(): pass\n"


def test_a_script_or_an_added_game_keeps_all_that_it_uses():
    assert left_of_rules({"code.py": b"from glowtown.town import solve, play"}) == RULES
    game = b"from glowtown import town\ntown.solve(getattr(town, 'play'))"
    assert left_of_rules({"glowtown/lamps/view.py": game}) == RULES
