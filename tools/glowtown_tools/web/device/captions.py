"""What a screen has to say, sent as data for the page to lay out and make tappable."""

from __future__ import annotations

from glowtown.frame import Frame
from glowtown.ink import BRIGHT, DIM, HUE_MASK, STYLE_MASK
from glowtown.menus.picker import PackMap
from glowtown.output.colours import screen_colour
from glowtown.output.palette import PALETTES
from glowtown.picture import Picture
from glowtown.play.play import Play
from glowtown.shell.menu import ICON_SIZE, Menu
from glowtown_tools.web.device import links, taps

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from glowtown.shell.screen import Screen
    from glowtown_tools.web.browser import BrowserShell

_SKETCH_SIZE = 32
_NOTICE_MS = 3000
_LETTER_MS = 70
_BUTTONS = ("A", "B", "MENU")
_ARROWS = "←↑→↓"


def split_legend(keys: str) -> dict[str, str]:
    """What "a", "b" and "menu" do, and the rest as "legend".

    A legend is spaced to fit a board's display, so only a button's name starts a new part of it.
    """
    parts: dict[str, list[str]] = {"a": [], "b": [], "menu": [], "legend": []}
    for phrase in keys.split("  "):
        name = "legend"
        for word in phrase.split():
            if word in _BUTTONS:
                name = word.lower()
                continue
            if word[0] in _ARROWS:
                name = "legend"
            parts[name].append(word)
    return {name: " ".join(words) for name, words in parts.items()}


class PageCaptions:
    """In place of the shell's `Captions`, which fits text to a few rows of letters."""

    working = False

    def __init__(self, shell: BrowserShell, page: Any) -> None:
        self._shell = shell
        self._page = page
        self.message = ""
        self._message_ms = 0
        self._stale = True
        self._sent: object = None
        self._illustrated: Screen | None = None
        self.is_guide_due = False  # it opens as soon as a game is in play
        self.is_guide_open = False

    def say(self, message: str) -> None:
        self.message = message
        self._message_ms = _NOTICE_MS + _LETTER_MS * len(message)
        self._stale = True

    def dismiss(self) -> None:
        self.is_guide_open = False
        self.say("")

    def resend(self) -> None:
        self._sent = self._illustrated = None
        self._stale = True

    def before_leds(self, screen: Screen, frame: Frame, redrawn: bool, elapsed: int) -> bool:
        self._stale = self._stale or redrawn
        if self.message:
            self._message_ms -= elapsed
            if self._message_ms <= 0:
                self.say("")
        return False

    def after_leds(self, screen: Screen) -> None:
        if not self._stale:
            return
        self._stale = False
        shell = self._shell
        if self.is_guide_due and isinstance(screen, Play):
            self.is_guide_due, self.is_guide_open = False, True
        game = links.game_of(shell)
        caption: dict[str, object] = {
            "message": self.message,
            "game": game,
            "address": links.address_of(shell),
            "guide": self._guide(game) if game else {},
            "isGuideOpen": self.is_guide_open,
        }
        caption.update(self._words(game, screen))
        self._illustrate(screen)
        caption["choices"] = [self._option(*each) for each in taps.choices(game, screen)]
        if isinstance(screen, PackMap):
            caption["numbers"] = taps.numbers_of(screen)
        if isinstance(screen, Menu):
            caption.update(self._menu(screen))
        if caption != self._sent:
            self._sent = caption
            self._page.caption(caption)

    def _words(self, game: str, screen: Screen) -> dict[str, str]:
        text = self._shell.text
        title, status, keys = screen.caption()
        words = dict(split_legend(keys), title=title, status=status, prompt="")
        reword = taps.part(game, "reword") or (lambda *_: None)
        if isinstance(screen, Play) and (retitle := taps.part(game, "title")):
            words["title"] = retitle(screen.view, title)
        if isinstance(screen, PackMap):
            words["prompt"] = text("page.pick")
        elif not isinstance(screen, Play):
            reword(screen, words)
        elif taps.is_asking(screen):
            reword(screen.view, words)
            is_fresh = screen.record.lesson and not screen.record.is_touched
            if is_fresh and not getattr(screen.course, "shown", None):
                words["status"] = text(screen.course.idea)  # no showing has said it
        else:
            if taps.is_showing(screen):
                words["prompt"] = text("page.watch")
            is_leaving = taps.is_showing(screen) or screen.fireworks
            if is_leaving and links.depth_of_lessons(self._shell):
                words["b"] = text("page.my_game")
        if words["prompt"] == self.message:
            words["prompt"] = ""
        return words

    def _illustrate(self, screen: Screen) -> None:
        shell = self._shell
        display = shell.display
        picture = Picture(PALETTES[shell.settings.palette], True)
        has_picture = screen.illustrate(picture)
        if not has_picture or screen is not self._illustrated:
            sketch = Frame(_SKETCH_SIZE)
            display.draw(sketch if shell.size < 16 and screen.sketch(sketch) else None)
        self._illustrated = screen
        if has_picture:
            display.illustrate(picture)

    def _menu(self, menu: Menu) -> dict[str, object]:
        games = self._shell.settings.games if menu is self._shell.screens[0] else ()
        rows = []
        for index in range(len(menu.items)):
            item = menu.items[index]
            row = self._option(item.label, item.icon, item.hue, index == menu.chosen)
            note = self._goal_of(games[index]) if index < len(games) else ""
            rows.append(dict(row, note=note, adjusts=bool(item.adjust)))
        return {"status": menu.headline(), "rows": rows}

    def _option(self, label: str, icon: bytes, hue: int, is_chosen: bool) -> dict[str, object]:
        frame, palette = Frame(ICON_SIZE), PALETTES[self._shell.settings.palette]
        frame.stamp(icon, 0, 0, 1, hue | BRIGHT)
        still = [ink if ink & STYLE_MASK == DIM else ink & HUE_MASK | BRIGHT for ink in frame.cells]
        dots = [ink & HUE_MASK and screen_colour(palette, ink, hue) for ink in still]
        return {"label": label, "icon": dots if icon else None, "isChosen": is_chosen}

    def _guide(self, game: str) -> dict[str, object]:
        shell = self._shell
        plays = [screen for screen in shell.screens if isinstance(screen, Play)]
        goal, how = self._goal_of(game) or shell.text("shell." + game), "page.how"
        if plays and (guide := taps.part(game, "guide")):
            key, how = guide(plays[-1].view)
            goal = shell.text(key)
        is_learning = bool(plays and links.is_lesson(plays[-1]))
        return {
            "goal": goal,
            "touch": shell.text(how) if taps.own_words(game, how) else "",
            "hasLessons": game in links.TAUGHT and not is_learning,
            "isOverGame": bool(links.depth_of_lessons(shell)),
        }

    def _goal_of(self, game: str) -> str:
        about = game + ".about"
        return self._shell.text(about) if self._shell.has_text(about) else ""
