"""The browser as one more board. This file is compiled, and runs on MicroPython in the page.

`page` has the functions of the object of that name in page/main.js. Bytes go to it as hexadecimal.
The board has no current limit. Neither this file nor device/ ever goes on a real board, so touch,
links and the page's own words cost a board no memory.
"""

from __future__ import annotations

from binascii import hexlify, unhexlify

from glowtown.compass import LEFT, RIGHT
from glowtown.frame import Frame
from glowtown.keys import KEY_NAMES, A
from glowtown.output.output import Output
from glowtown.play.play import Play
from glowtown.shell import languages
from glowtown.shell.board import Board
from glowtown.shell.menu import Menu
from glowtown.shell.shell import Shell
from glowtown_tools.web.device import links, resizing, taps
from glowtown_tools.web.device.captions import PageCaptions
from glowtown_tools.web.device.display import Display

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_NVM_BYTES = 4096
_NO_LIMIT_MA = 100_000


class Leds:
    def __init__(self, page: Any, count: int) -> None:
        self._page = page
        self._light = bytearray(3 * count)

    def __setitem__(self, index: int, colour: int) -> None:
        self._light[3 * index : 3 * index + 3] = colour.to_bytes(3, "big")

    def fill(self, colour: int) -> None:
        self._light[:] = colour.to_bytes(3, "big") * (len(self._light) // 3)

    def show(self) -> None:
        self._page.light(hexlify(self._light).decode())


class Nvm:
    """Every write goes on to the browser's storage."""

    def __init__(self, page: Any) -> None:
        self._page = page
        try:
            kept = unhexlify(page.recall())
        except ValueError:
            kept = b""
        self._bytes = bytearray((kept + b"\xff" * _NVM_BYTES)[:_NVM_BYTES])

    def __len__(self) -> int:
        return _NVM_BYTES

    def __getitem__(self, span: slice) -> bytearray:
        return self._bytes[span]

    def __setitem__(self, span: slice, data: bytes) -> None:
        self._bytes[span] = data
        self._page.keep(hexlify(bytes(self._bytes).rstrip(b"\xff")).decode())


class BrowserBoard(Board):
    root = "/"

    def __init__(self, page: Any, size: int, settings: dict[str, object]) -> None:
        self._page = page
        grid = {"size": size, "budget_ma": _NO_LIMIT_MA, "layout": 0, "colour_order": "RGB"}
        self.profile = {"name": "web", "is_virtual": True, "grid": grid, "settings": settings}
        self.leds = Leds(page, size * size)
        self.display = Display(page)  # type: ignore[assignment]  # PageCaptions is its only user
        self.nvm = Nvm(page)

    def tone(self, hertz: int, volume: int) -> None:
        self._page.tone(hertz, volume)


class BrowserShell(Shell):
    """The shell, with what only a page needs: taps, links, and a grid that changes its size."""

    def __init__(self, page: Any, size: int, language: str, reduced_motion: bool) -> None:
        self._page = page
        self._is_rehearsing = False
        self._captions = PageCaptions(self, page)
        page.reset(size)
        settings = dict(_preferences(language, reduced_motion), brightness=5)
        board: Any = BrowserBoard(page, size, settings)
        self.display: Display = board.display
        super().__init__(board)
        self.captions = self._captions  # type: ignore[assignment]  # it has the same methods

    # What the visitor does

    def button(self, name: str, pressed: bool) -> None:
        self.key(KEY_NAMES.index(name), pressed)

    def tap(self, x: float, y: float) -> None:
        """On the grid, which measures 1 each way."""
        x, y = [max(0, min(share, 0.999)) * self.size for share in (x, y)]
        taps.tap(self, links.game_of(self), x, y)

    def tap_row(self, index: int, by: int = 0) -> None:
        """On a menu's row, or with `by` on the arrow at one end of it."""
        menu = self.screens[-1]
        if isinstance(menu, Menu) and index < len(menu.items):
            menu.chosen = index
            taps.click(self, (A, RIGHT, LEFT)[by])

    def tap_choice(self, index: int) -> None:
        taps.choose(self, links.game_of(self), index)

    def guide(self, is_open: bool) -> None:
        """Show or hide the card that says what the open game wants."""
        self._captions.is_guide_open = is_open
        self.redraw()

    def learn(self) -> None:
        """Open the lessons over whatever is open, or go back from them to it."""
        self._captions.dismiss()
        if depth := links.depth_of_lessons(self):
            self.close(len(self.screens) - depth)
        elif game := links.game_of(self):
            links.learn(self, game)

    def follow(self, link: str) -> None:
        """Open what a link, or a code by itself, names. The page hears whether it did."""
        notice = self._captions.message
        self.say("")
        for address in links.addresses_in(link):
            if is_known := links.open_place(self, address) or self.open_code(address):
                self._captions.is_guide_open = False
                break
        else:
            self.say(notice)
        self._captions.resend()  # with the address that is true now
        self._page.followed(is_known, link)

    def open_code(self, code: str) -> bool:
        """Play the puzzle that `code` stands for; False if it stands for none."""
        self._captions.is_guide_due = links.open_puzzle(self, code)
        return self._captions.is_guide_due

    def resize(self, size: int) -> None:
        """Change the grid under the screens that are open, which carry on."""
        if size == self.size:
            return
        self._is_rehearsing = True
        views = [screen.view for screen in self.screens if isinstance(screen, Play)]
        twins = [resizing.twin_of(view) for view in views]
        old_size = self.size
        self.size = self.board.profile["grid"]["size"] = size
        for view, twin in zip(views, twins):
            resizing.refit(view, twin, resizing.twin_of(view), old_size)
        self._is_rehearsing = False
        if resized := taps.part(links.game_of(self), "resized"):
            for screen in self.screens:
                resized(screen.view if isinstance(screen, Play) else screen)
        self.board.leds = Leds(self._page, size * size)
        self.frame = Frame(size)
        self.output = Output(self.board.leds, self.frame, _NO_LIMIT_MA)
        self._wiring = ()
        self._page.reset(size)
        self._captions.resend()
        self.apply_settings()

    def prefer(self, language: str, reduced_motion: bool) -> None:
        """What the browser asks for. The player's own settings overrule it."""
        self.settings.defaults.update(_preferences(language, reduced_motion))
        self.restore_settings()

    def wake(self, language: str, reduced_motion: bool) -> None:
        """The page has been reloaded, and needs to be told everything again."""
        self._page.reset(self.size)
        self.prefer(language, reduced_motion)
        self.display.forget()
        self._captions.resend()
        self.board.leds.show()

    def save(self) -> None:
        self.store.flush()

    def park(self) -> str:
        """Save all. Returns the name of the game that is being played, for `take_up`."""
        self.save()
        played = [screen.record.game for screen in self.screens if isinstance(screen, Play)]
        return played[-1] if played else ""

    def take_up(self, game: str) -> None:
        """Resume a game, or open its menu if it has ended."""
        links.carry_on(self, game)

    # What the screens ask of the shell

    def open(self, module: str, *arguments: object) -> None:
        super().open(module, *arguments)
        screen: Any = self.screens[-1]
        screen.address = links.address_for(module, arguments)

    def text(self, key: str, *values: object) -> str:
        if ".keys_" in key and key.endswith("_short"):  # the page has room for a legend in full
            key = key[: -len("_short")]
        versions = taps.own_words(links.game_of_words(self, key), key)
        own = versions.get(self.settings.language, "")
        if own or versions and key.startswith("page."):
            return (own or versions["en"]).format(*values)
        return super().text(key, *values)

    def say(self, message: str) -> None:
        if not self._is_rehearsing:
            super().say(message)

    def sound(self, name: str) -> None:
        if not self._is_rehearsing:
            super().sound(name)

    def apply_settings(self) -> None:
        # The page's LEDs are wired one way, whatever an older save says.
        self.settings.layout = self.settings.panel_layout = 0
        self.settings.colour_order = "RGB"
        super().apply_settings()
        self._page.translate(self.settings.language)


def _preferences(language: str, reduced_motion: bool) -> dict[str, object]:
    """`language` lists the browser's, best first, as in "de-CH,fr"."""
    installed = languages.installed(BrowserBoard.root)
    wanted = [code for tag in language.lower().split(",") for code in (tag, tag.split("-")[0])]
    known = [code for code in wanted if code in installed] + ["en"]
    return {"language": known[0], "reduced_motion": reduced_motion}


def start(page: Any, size: int, language: str, reduced_motion: bool) -> BrowserShell:
    return BrowserShell(page, size, language, reduced_motion)
