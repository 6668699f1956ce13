from glowtown_tools.puzzle_files import fields

KEYS = ("lit",)
TIPS = 0


def read(table):
    lit = fields.items(fields.required(table, "lit", "[1, 9]"))
    numbers = [fields.number(lamp, "lit", 1, 9) for lamp in lit]
    return bytes(lamp in numbers for lamp in range(1, 10))


def write(setup):
    return [f"lit = {[lamp for lamp, is_lit in enumerate(setup, 1) if is_lit]}"]
