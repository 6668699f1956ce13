"""Names that fit the display: a word from here, and then one of the game's NAME_WORDS."""

import itertools
import random
from collections.abc import Collection, Iterator

from glowtown_tools import games

LONGEST = 16

_FIRST_WORDS = """
Acorn Amber Anchor Apple Aspen Badger Barley Beacon Birch Bramble Bumble Button Candle Cedar
Cherry Cider Clover Cobble Cocoa Comet Copper Cricket Crocus Daisy Dapple Ember Falcon Fennel
Fern Fiddle Finch Firefly Foxglove Garnet Ginger Glimmer Harvest Hazel Heron Holly Honey Indigo
Ivy Jasmine Juniper Kestrel Kettle Kite Lantern Lark Lemon Lilac Linden Magpie Maple Marble
Meadow Mint Moon Moss Nutmeg Olive Opal Orchard Otter Owl Pebble Pepper Pickle Plum Poppy Puddle
Puffin Quince Rabbit Raven Ribbon Robin Rowan Saffron Silver Sparrow Starling Sunset Teapot
Thimble Thistle Tinker Toffee Tulip Velvet Violet Walnut Whistle Willow Wren
"""
_ANY_GAMES_WORDS = "Corner Glow Knot Maze Puzzle Riddle Spark Tangle Twist"


def names(game: str, seed: str, taken: Collection[str] = ()) -> Iterator[str]:
    """Names without end, none twice or in `taken`. Neighbours differ in their first word."""
    chance = random.Random(seed)
    firsts, seconds = _FIRST_WORDS.split(), games.fact(game, "NAME_WORDS", _ANY_GAMES_WORDS).split()
    chance.shuffle(firsts)
    partners = {first: chance.sample(seconds, len(seconds)) for first in firsts}
    for lap in itertools.count(1):
        suffix = f" {lap}" if lap > 1 else ""
        for turn, first in itertools.product(range(len(seconds)), firsts):
            name = f"{first} {partners[first][turn]}{suffix}"
            if len(name) <= LONGEST and name not in taken:
                yield name
