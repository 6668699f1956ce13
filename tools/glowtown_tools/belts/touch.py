"""Belts by touch. It never goes on a board. web/device/taps.py has the contract."""

from __future__ import annotations

from glowtown.belts.puzzle import move_of
from glowtown.belts.race import LAYING, PASS, ROLLING, TRADING
from glowtown.belts.travel import FOUR_WAY, GOAL, landings
from glowtown.compass import OUTSIDE, RIGHT, SQUARES, UP
from glowtown.ink import WHITE
from glowtown.keys import A
from glowtown.view import NO_MOVE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from glowtown_tools.web.device.taps import Choice


# By roll, the places of a die's pips among nine.
_PIPS = ("", "4", "26", "246", "0268", "02468", "023568")


def tap(view: Any, x: float, y: float) -> int:
    """Choose a square that is on offer, or take it if it is chosen. Any other changes nothing."""
    square = _square_at(view, x, y)
    if view.looking_at != OUTSIDE or _only_waits(view) or square == _chosen_square(view):
        move: int = view.press(A)
        return move
    if _choose_square(view, square):
        view.stage.sound("step")
    elif view.tokens[square]:
        view.stage.say(view.about_token(view.tokens[square]))
    elif prompt := _prompt(view):
        view.stage.say(view.stage.text(prompt))
    return NO_MOVE


def choices(view: Any) -> list[Choice]:
    """A puzzle's dice, or the tokens in hand when one can be laid, and a way to decline."""
    if view.looking_at != OUTSIDE or _only_waits(view):
        return []
    if _is_puzzle(view):
        return [(str(roll), _die(roll), WHITE, at == view.die) for at, roll in enumerate(view.dice)]
    phase = view.game.race.phase
    if phase not in (LAYING, TRADING):
        return []
    tokens = view.choices if phase == LAYING else []
    offers = [
        (_label(view, token), b"", WHITE, at == view.picked) for at, token in enumerate(tokens)
    ]
    return offers + [(view.stage.text("page.no"), b"", WHITE, False)]


def choose(view: Any, index: int) -> int:
    """A second tap on a token turns it."""
    chosen = "die" if _is_puzzle(view) else "picked"
    if chosen == "picked" and index == len(choices(view)) - 1:
        return PASS
    if chosen == "picked" and view.picked == index and _is_turnable(view):
        view.press(UP)
    for _ in range(len(choices(view)) + 2):
        if getattr(view, chosen) != index or chosen == "picked" and not view.is_face_up:
            view.press(RIGHT)
    return NO_MOVE


def reword(view: Any, caption: dict[str, str]) -> None:
    if not hasattr(view, "rides"):
        return
    text, prompt = view.stage.text, _prompt(view)
    caption["prompt"] = prompt and text(prompt)
    if view.looking_at != OUTSIDE or _only_waits(view):
        return
    if _is_puzzle(view):
        caption["status"] = caption["status"] or text("page.every_die")
        back = "undo" if view.game.made else "look"
    elif view.picked >= 0:
        back = "cancel"
    else:
        back = "undo" if view.game.race.phase in (LAYING, TRADING) else "look"
    caption["b"] = text("page." + back)


def guide(view: Any) -> tuple[str, str]:
    if _is_puzzle(view):
        return "page.puzzle_goal", "page.puzzle_how"
    return "belts.about", "page.how"


def _prompt(view: Any) -> str:
    """The key of the words for what to tap now, or ""."""
    if view.looking_at != OUTSIDE or _only_waits(view):
        return "page.go_on"
    if _is_puzzle(view) and not view.dice:
        return ""
    if _is_puzzle(view) and len(view.dice) > 1 and _chosen_square(view) == GOAL:
        return "page.other_die"
    if view.rides:
        return "page.steer" if len(view.rides) > 1 else "page.ride"
    phase, has_picked = view.game.race.phase, view.picked >= 0
    if phase == ROLLING:
        return "page.roll"
    if phase == TRADING:
        return "page.swap" if has_picked else "page.trade"
    if not has_picked:
        return "page.pick_token"
    return "page.turn" if _is_turnable(view) else "page.lay"


def _is_turnable(view: Any) -> bool:
    return bool(view.is_face_up and view.choices[view.picked] < FOUR_WAY)


def _label(view: Any, token: int) -> str:
    if not view.is_face_up:
        return "?"
    if token > FOUR_WAY:
        return str(view.token_name(token))
    return "".join([arrow for heading, arrow in enumerate("↑→↓←") if token >> heading & 1])


def _is_puzzle(view: Any) -> bool:
    return not hasattr(view.game, "race")


def _only_waits(view: Any) -> bool:
    return not _is_puzzle(view) and bool(view.is_handing_over or view.game.race.ended)


def _chosen_square(view: Any) -> int:
    """The one that A is about."""
    if view.rides:
        return int(view.rides[view.chosen][-1])
    if _is_puzzle(view):
        return OUTSIDE
    phase, has_picked = view.game.race.phase, view.picked >= 0
    if phase == TRADING:
        return view.choices[view.picked] if has_picked else OUTSIDE
    return view.places[view.actor] if phase == ROLLING or has_picked else OUTSIDE


def _choose_square(view: Any, square: int) -> bool:
    if square in [ride[-1] for ride in view.rides]:
        view.choose(square)
        return True
    if _is_puzzle(view):
        game = view.game
        rolls = [roll for roll in game.rolls if square in landings(game.floor, game.pawn, roll)]
        if rolls:
            view.show_hint(move_of(rolls[-1], square), True)
        return bool(rolls)
    if view.game.race.phase == TRADING and square in view.choices:
        view.picked = view.choices.index(square)
        return True
    return False


def _square_at(view: Any, x: float, y: float) -> int:
    def distance(square: int) -> float:
        across, down = view.board.centre(square)
        return float(abs(across + 0.5 - x) + abs(down + 0.5 - y))

    return min(range(SQUARES), key=distance)


def _die(roll: int) -> bytes:
    rows = [bytearray(b".......") for _ in range(7)]
    for pip in map(int, _PIPS[roll]):
        rows[1 + pip // 3 * 2][1 + pip % 3 * 2] = ord("#")
    return b"\n".join([bytes(row) for row in rows])
