"""The scripts that follow some moves of a race: a token that acts, a missed turn, the score."""

from __future__ import annotations

from glowtown.belts.box import FINISH, GO_AGAIN, GO_TO_START, KIND, LOSE_TURN, TRADE
from glowtown.belts.race import LAY, SWAP
from glowtown.belts.show.token_art import KIND_SHIFT, TOKEN_HUES
from glowtown.belts.travel import ENTRY, FOUR_WAY, exits
from glowtown.compass import SQUARES
from glowtown.ink import BRIGHT, OFF

TYPE_CHECKING = False
if TYPE_CHECKING:
    from glowtown.belts.show.ride_view import Script
    from glowtown.belts.table.race_view import RaceView
    from glowtown.frame import Frame

_CARD_MS = 1100
_RIPPLES = 3
_GLANCE_MS = 500
_FLIGHT_MS = 700
_SCORES_MS = 2000


def events_after(view: RaceView, move: int, start: int) -> list[Script]:
    """The rules have made `move` from the square `start`, but the view's tokens are as before."""
    race, scripts, asleep = view.game.race, [], bytearray(view.resting)
    if move < SQUARES:
        token = view.tokens[move]
        asleep[view.actor] = token & KIND == LOSE_TURN
        if token & KIND and (token & KIND != FINISH or move != start):
            scripts.append(_landing_on(view, token, move))
    elif move >= LAY:
        scripts.append(_laying(view, move - LAY, start))
    elif move >= SWAP:
        scripts.append(_trading(view, start, move - SWAP))
    if not race.ended:
        for turns_on in range(1, len(asleep) + 1):
            seat = (view.actor + turns_on) % len(asleep)
            if asleep[seat] and not race.resting[seat] and not view.shows_scores:
                scripts.append(_skipping(view, seat))
    elif view.game.goal > 1:
        scripts.append(_scoring(view))
    return scripts


def _landing_on(view: RaceView, token: int, square: int) -> Script:
    kind = token & KIND
    view.sound("good" if kind in (GO_AGAIN, TRADE, FINISH) else "bad")
    yield from _showing(view, token, view.about_token(token))
    if kind == GO_TO_START:
        yield from view.gliding(square, ENTRY, _FLIGHT_MS)


def _laying(view: RaceView, token: int, square: int) -> Script:
    race = view.game.race
    view.sound("place")
    face = token if token > FOUR_WAY else exits(race.floor, square)
    yield from _showing(view, face, view.stage.text("belts.laid", view.token_name(token)))
    view.show_floor(bytes(race.floor), bytes(race.tokens))
    yield from _marking(view, (square,), _GLANCE_MS)


def _trading(view: RaceView, here: int, there: int) -> Script:
    race = view.game.race
    view.news = view.stage.text("belts.traded", view.token_name(view.tokens[there]))
    yield from _marking(view, (here, there), _FLIGHT_MS)
    view.sound("place")
    view.show_floor(bytes(race.floor), bytes(race.tokens))
    yield from _marking(view, (here, there), _CARD_MS)


def _skipping(view: RaceView, seat: int) -> Script:
    view.actor = seat
    view.sound("back")
    yield from _showing(view, LOSE_TURN | FOUR_WAY, view.stage.text("belts.skipped"))


def _marking(view: RaceView, squares: tuple[int, ...], duration: int) -> Script:
    def draw(frame: Frame) -> None:
        for square in squares:
            view.board.fill(frame, square, OFF)
            view.board.square(frame, square, view.floor, view.tokens[square], BRIGHT)

    view.overlay = draw
    yield duration
    view.overlay = None


def _showing(view: RaceView, token: int, news: str) -> Script:
    """A diamond in the token's hue spreads from the pawn."""
    spread = 0

    def draw(frame: Frame) -> None:
        x, y = view.board.centre(view.places[view.actor])
        reach = view.board.wide + spread * frame.size // 8
        ink = TOKEN_HUES[token >> KIND_SHIFT] | BRIGHT
        for across in range(-reach, reach + 1):
            frame.dot(x + across, y + reach - abs(across), ink)
            frame.dot(x + across, y - reach + abs(across), ink)
        view.paint_card(frame, token)

    view.overlay, view.news, view.wake = draw, news, ()
    for ripple in range(_RIPPLES):
        spread = 0 if view.stage.reduced_motion else ripple
        yield _CARD_MS // _RIPPLES
    view.overlay = None


def _scoring(view: RaceView) -> Script:
    """Nobody can hurry this, or a thumb that was hurrying the last ride would wipe it."""
    view.may_hurry = False
    view.news = view.result()
    view.sound("good")
    yield _GLANCE_MS
    view.shows_scores = True
    yield _SCORES_MS
