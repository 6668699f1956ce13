"""A visitor to the web page, with no browser: the page's Python, called as its scripts call it.

All that the visitor does is noted, so that Chromium can be made to do the same.
"""

import json
import random

from glowtown.belts import race
from glowtown.belts.puzzle import roll_and_landing
from glowtown.chance import Chance
from glowtown.plaza.pavement import SPOT_ROW
from glowtown.plaza.puzzle import LIFT
from glowtown.plaza.rules import DRAW, LAY, PASS
from glowtown.plaza.town.grid_picture import MORE_TOWN
from glowtown.routes.arrows import back_of, shape_of
from glowtown.routes.art.grid_art import Art
from glowtown.saves.record import PUZZLE
from glowtown.shell import modules
from glowtown_tools.web.device.bridge import Bridge

FRAME_MS = 100


class Visitor:
    repeatable = 1 << 20  # how many of its first deeds another page could do just so

    def __init__(self, link="", size=32, saved="", language="en"):
        # A view's class may remember a choice, which another visitor's page would not know of.
        modules.unload_all_but([name for name in modules.loaded() if not name.endswith("e_view")])
        self._bridge = Bridge()
        self.deeds = []  # each with the words and the address that followed it
        self.told = {"keep": [saved]}  # the last arguments of each of the page's functions
        self.send("start", saved, size, language, False)
        if link:
            self.send("follow", link)
        self.send("step", 0)

    shell = property(lambda self: self._bridge.shell)
    screen = property(lambda self: self.shell.screens[-1])
    view = property(lambda self: self.screen.view)
    game = property(lambda self: self.screen.history.game)
    caption = property(lambda self: self.told["caption"][0])
    address = property(lambda self: self.caption["address"])
    rows = property(lambda self: [row["label"] for row in self.caption.get("rows", [])])
    words = property(lambda self: [self.caption[part] for part in ("title", "message", "status")])

    @property
    def saved(self):
        self.send("save")
        return self.told["keep"][0]

    def send(self, *request):
        self.told.update(json.loads(self._bridge.call(json.dumps(request))))

    def do(self, name, *arguments):
        if name == "wait":
            for _ in range(arguments[0] // FRAME_MS):
                self.send("step", FRAME_MS)
        elif name == "press":
            self.send("button", arguments[0], True)
            self.send("step", 0)
            self.send("button", arguments[0], False)
        else:
            self.send(name, *arguments)
            self.send("step", 0)
        self.deeds.append(((name, *arguments), self.words, self.address))
        return self

    def choose(self, *labels):
        for label in labels:
            self.do("tap_row", next(n for n, row in enumerate(self.rows) if label in row), 0)
        return self

    def tap_led(self, x, y):
        return self.do("tap", (x + 0.5) / self.shell.size, (y + 0.5) / self.shell.size)

    def play_out(self):
        """By touch, with the moves of the game's own hints or best opponent."""
        record = self.screen.record
        make = {"routes": _lay_arrow, "belts": _move_in_belts, "plaza": _move_in_plaza}[record.game]
        for _ in range(2000):
            if self.screen.fireworks:
                return self
            if self.game.over or self.view.busy or record.seats[self.game.turn]:
                self.do("wait", 1000)
                continue
            if record.kind == PUZZLE:
                _, move = _answer(modules.load(record.game + ".hints").advise(self.game))
            else:
                opponents = modules.load(record.game + ".opponents")
                move = _answer(opponents.choose(self.game, 2, Chance(len(record.moves))))
            make(self, move)
            assert record.moves[-1:] == [move], (self.words, record.moves[-3:], move)
        raise AssertionError("the game never ended")

    def wander(self, seed, steps):
        """Anything that a finger can do, at random."""
        dice = random.Random(seed)
        for _ in range(steps):
            luck, choices = dice.random(), self.caption.get("choices")
            if self.rows and luck < 0.8:
                self.do("tap_row", dice.randrange(len(self.rows)), 0)
            elif choices and luck < 0.2:
                self.do("tap_choice", dice.randrange(len(choices)))
            elif luck < 0.6:
                self.tap_led(dice.randrange(self.shell.size), dice.randrange(self.shell.size))
            elif luck < 0.85:
                self.do(
                    "press",
                    dice.choice(["up", "down", "left", "right", "a", "a", "a", "b", "menu"]),
                )
            else:
                self.do("wait", dice.choice((200, 1500)))
        return self


def _answer(work):
    return next(result for result in work if result is not None)


def _lay_arrow(visitor, arrow):
    place = Art(visitor.shell.size).middle(back_of(arrow))
    visitor.tap_led(*place)
    if shape_of(visitor.view.in_hand) != shape_of(arrow):
        visitor.do("tap_choice", sum(map(bool, visitor.game.box[: shape_of(arrow)])))
    for _ in range(8):
        if visitor.view.in_hand != arrow:
            visitor.do("tap_choice", len(visitor.caption["choices"]) - 1)
    visitor.tap_led(*place)


def _move_in_belts(visitor, move):
    view, game = visitor.view, visitor.game

    def tap(square):
        visitor.tap_led(*view.board.centre(square))

    def ride_to(landing):
        if view.rides[view.chosen][-1] != landing:
            tap(landing)
        tap(landing)

    if visitor.screen.record.kind == PUZZLE:
        roll, landing = roll_and_landing(move)
        visitor.do("tap_choice", game.rolls.index(roll))
        ride_to(landing)
        return
    if view.is_handing_over:
        tap(0)
    pawn, phase = view.places[view.actor], game.race.phase
    if game.race.ended or phase == race.ROLLING:
        tap(pawn)
    elif phase == race.RIDING:
        ride_to(move)
    elif move == race.PASS:
        visitor.do("tap_choice", len(visitor.caption["choices"]) - 1)
    elif phase == race.TRADING:
        tap(move - race.SWAP)
        tap(move - race.SWAP)
    else:
        # Each tap on a token turns it, until it lies as wanted.
        for index in sorted(list(range(len(view.choices))) * 4):
            visitor.do("tap_choice", index)
            if view.choices[view.picked] == move - race.LAY:
                break
        tap(pawn)


def _move_in_plaza(visitor, move):
    view, pavement = visitor.view, visitor.game.pavement
    is_puzzle = visitor.screen.record.kind == PUZZLE

    def led_of(column, row):
        camera = view.painter.camera
        middle = (camera.pitch - 1) // 2
        leds = [camera.dot_of(axis, at) for axis, at in enumerate((column, row))]
        return [at if at == camera.size - 1 else at + middle for at in leds]

    def is_in_sight(place):
        return all(0 <= at < visitor.shell.size for at in led_of(*place))

    def middle_of(spot):
        return spot % SPOT_ROW * 3 + 1, spot // SPOT_ROW * 3 + 1

    def scroll_towards(place):
        """By a tap on the purple edge nearest to it."""
        size, (x, y) = visitor.shell.size, led_of(*place)
        cells = visitor.shell.frame.cells
        edge = [(at % size, at // size) for at, ink in enumerate(cells) if ink == MORE_TOWN]
        if edge:
            visitor.tap_led(*min(edge, key=lambda led: abs(led[0] - x) + abs(led[1] - y)))

    def tap(place, reach=0):
        for _ in range(0 if reach else 8):
            if not is_in_sight(place):
                scroll_towards(place)
        if not is_in_sight(place):  # as the arrows would bring it into sight
            visitor.repeatable = min(visitor.repeatable, len(visitor.deeds))
            box = [at - reach for at in place] + [at + reach + 1 for at in place]
            view.painter.camera.follow(view.town, box)
        visitor.tap_led(*led_of(*place))

    if not is_puzzle and move == PASS:
        visitor.do("press", "a")
    elif not is_puzzle and move == DRAW:
        if view.step != "stack":
            visitor.do("press", "b")
        tap(middle_of(view.spot), 1)
    elif not is_puzzle and move >= LAY:
        spot, turns = divmod(move - LAY, 4)
        for _ in range(turns + (spot != view.spot)):
            tap(middle_of(spot), 1)
        visitor.do("press", "a")
    else:
        squares = pavement.under(move % LIFT if is_puzzle else move)
        tap(pavement.position(squares[-1]))
        tap(pavement.position(squares[0]))
