"""Takes key events and elapsed time, runs the top screen, and sends out one frame. Never blocks."""

from __future__ import annotations

from glowtown import GAMES
from glowtown.chance import SEEDS, Chance
from glowtown.frame import Frame
from glowtown.ink import BRIGHT, MAGENTA
from glowtown.keys import A
from glowtown.output.output import Output
from glowtown.output.palette import PALETTES
from glowtown.output.shades import PHASE_MS, PHASES
from glowtown.output.sounds import Sounds
from glowtown.play import course  # noqa: F401  (a course outlives the menu that makes it)
from glowtown.saves.progress import Progress
from glowtown.saves.settings import Settings
from glowtown.saves.store import Store
from glowtown.shell import modules
from glowtown.shell.idle import Idle
from glowtown.shell.parts import BANNER, CAPTIONS, GAME_MENU, ITS_MENU, LAUNCHER, STARTUP, WIRING
from glowtown.shell.screen import Screen
from glowtown.shell.words import Words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from glowtown.output.banner import Banner
    from glowtown.output.captions import Captions
    from glowtown.shell.board import Board

# By the brightness setting, 1 to 5.
_GAINS = (0, 12, 21, 32, 48, 64)
_REPEAT_AFTER_MS = 400
_REPEAT_EVERY_MS = 140
# A key held for longer than this many repeats is taken to be stuck.
_MOST_REPEATS = 100
_REFUSAL_MS = 400
_CALM_AFTER_MS = 600
_NO_KEY = -1
_ANSWERED = 2  # frames after a press: the first shows its answer


class _FoldedMenu(Screen):
    """Stands for the launcher or a game's menu under its play, and opens that again afterwards."""

    def __init__(self, shell: Shell, game: str) -> None:
        super().__init__(shell)
        self.game = game

    def uncovered(self) -> None:
        shell = self.shell
        if shell.screens[0] is self:
            shell.home(self.game)
        else:
            # Twice later, since whoever closed the game may go on to open something in its place.
            shell.later(shell.later, self._unfold)

    def _unfold(self) -> None:
        if self.shell.screens[-1] is self:
            self.shell.enter(self.game)


class Shell:
    """Also the `Stage` that views are given."""

    def __init__(self, board: Board) -> None:
        grid = board.profile["grid"]
        self.board = board
        self.size: int = grid["size"]
        self.has_display = board.display is not None
        self.store = Store(board.nvm)
        self.progress = Progress(self.store)
        self.settings = Settings(self.store, board)
        self.frame = Frame(self.size)
        self.output = Output(board.leds, self.frame, grid["budget_ma"])
        self.captions: Captions | Banner = (
            modules.load(CAPTIONS).Captions(board.display, self.size)
            if board.display
            else modules.load(BANNER).Banner(self)
        )
        self.screens: list[Screen] = []
        self.idle = Idle(self)
        # Each has key(key, pressed) -> True to swallow it, tick(elapsed) and notice(event).
        self.watchers: list[Any] = [self.idle]
        self.muted = False
        self._modules_below: list[list[str]] = []
        self._later: list[tuple[Callable[..., object], tuple[object, ...]]] = []
        self._frames_since_press = _ANSWERED + 1
        self._sounds = Sounds(board)
        self._entropy = self._clock = self._quiet = self._refusal = self._repeat_wait = 0
        self._held = _NO_KEY
        self._repeats = 0
        self._wiring: tuple[int, ...] = ()
        self._stale = True
        self.apply_settings()
        modules.load(STARTUP).begin(self)
        self.open(LAUNCHER)
        self._catch_up()

    def apply_settings(self) -> None:
        settings = self.settings
        if self._wiring != (settings.layout, settings.panel_layout):
            self._wiring = (settings.layout, settings.panel_layout)
            with modules.Borrowed(WIRING) as wiring:
                self.led_order = wiring.order_for(self.board.profile["grid"], *self._wiring)
        self.output.configure(
            self.led_order,
            settings.colour_order,
            PALETTES[settings.palette],
            _GAINS[settings.brightness],
        )
        self._words = Words(settings.language, self.board.root)
        self.store.is_visited = settings.stall and not settings.kiosk
        self.redraw()

    def restore_settings(self) -> None:
        """Drop every change that was not saved."""
        self.settings.load()
        self.apply_settings()

    def key(self, key: int, pressed: bool) -> None:
        self._entropy = (self._entropy * 31 + self._clock + key) % SEEDS
        self._quiet = 0
        self._held = _NO_KEY
        if pressed:
            self._frames_since_press = 0
        self._catch_up()
        for watcher in self.watchers:
            if watcher.key(key, pressed):
                break
        else:
            self._deliver(key, pressed)
        self._catch_up()

    def step(self, elapsed: int) -> None:
        self._clock = (self._clock + elapsed) % (PHASES * PHASE_MS)
        self._quiet = min(self._quiet + elapsed, _CALM_AFTER_MS)
        for watcher in self.watchers:
            watcher.tick(elapsed)
        self._run_timers(elapsed)
        self._catch_up()
        self.screens[-1].tick(elapsed)
        self._catch_up()
        screen = self.screens[-1]
        redrawn = self._stale
        if redrawn:
            self._draw(screen)
        painted = self.captions.before_leds(screen, self.frame, redrawn, elapsed)
        phase = 0 if self.reduced_motion else self._clock // PHASE_MS
        self.output.holds_gain = self._quiet < _CALM_AFTER_MS
        if redrawn and self._frames_since_press > _ANSWERED and self.board.has_news():
            self._stale = True  # the answer to that press is about to replace this frame
        else:
            self.output.show(redrawn or painted, phase, elapsed)
        self._sounds.tick(elapsed)
        self.captions.after_leds(screen)
        self.store.tick(elapsed, self._quiet == _CALM_AFTER_MS and not screen.busy)
        if self._frames_since_press <= _ANSWERED:
            self._frames_since_press += 1
            if self._frames_since_press == _ANSWERED:
                self.store.after_press()

    def open(self, module: str, *arguments: object) -> None:
        """Show `glowtown.MODULE.screen(shell, ...)`. What it imports is unloaded when it closes."""
        game = module[: -len(ITS_MENU)]
        if module.endswith(ITS_MENU) and game in GAMES:  # most games leave it to the shared one
            module, arguments = GAME_MENU, (game,)
        if self.screens:
            self.screens[-1].covered()  # early, so that the import has the heap that it gives up
        below = modules.loaded()
        self.push(modules.load(module).screen(self, *arguments), below)

    def push(self, screen: Screen, modules_below: list[str] | None = None) -> None:
        self._modules_below.append(modules_below or modules.loaded())
        if self.screens:
            self.screens[-1].covered()
        self.screens.append(screen)
        self._held = _NO_KEY
        self.redraw()

    def close(self, count: int = 1) -> None:
        """Close the top `count` screens, but never the launcher."""
        depth = max(1, len(self.screens) - count)
        if depth < len(self.screens):
            self._drop_screens(depth)
            self.screens[-1].uncovered()
            self.redraw()

    def enter(self, game: str, module: str = "", *arguments: object) -> None:
        """As `open`, but every menu first gives up its heap. Closing leads to the game's menu."""
        self.later(self.fold_launcher, game)
        if module:
            self.later(self.push, _FoldedMenu(self, game))
            self.later(self.open, module, *arguments)
        else:
            self.later(self.open, GAME_MENU, game)

    def fold_launcher(self, game: str) -> None:
        """Close every screen, for their heap. Open another at once: closing that leads home."""
        self._drop_screens(0)
        self.push(_FoldedMenu(self, game))

    def later(self, action: Callable[..., object], *arguments: object) -> None:
        """Call `action` before the next press or frame, once the caller has left heap and stack."""
        self._later.append((action, arguments))

    def home(self, game: str = "") -> None:
        """Go back to the launcher, with its cursor on `game` or else as it is at power-on."""
        self._drop_screens(0)
        self.open(LAUNCHER, game)
        self.say("")
        self.redraw()

    def notice(self, event: str) -> None:
        """Tell the watchers of a "play", a "solve" or a "restart"."""
        for watcher in self.watchers:
            watcher.notice(event)

    def new_seed(self) -> int:
        """Drawn from the timing of every press so far."""
        self._entropy = Chance(self._entropy).seed()
        return self._entropy

    @property
    def reduced_motion(self) -> bool:
        return self.settings.reduced_motion

    @property
    def is_changing(self) -> bool:
        """Whether something waits to be done `later`, which may replace the top screen."""
        return bool(self._later)

    @property
    def has_spare_time(self) -> bool:
        """Whether a slice of long work would delay no press and no caption."""
        return not (self._stale or self.captions.working)

    def text(self, key: str, *values: object) -> str:
        return self._words.text(key, values)

    def has_text(self, key: str) -> bool:
        return self._words.has(key)

    def say(self, message: str) -> None:
        self.captions.say(message)

    def refuse(self, reason: str) -> None:
        self.say(reason)
        self.sound("refuse")
        self._refusal = _REFUSAL_MS
        self.redraw()

    def sound(self, name: str) -> None:
        self._sounds.play(name, 0 if self.muted else self.settings.volume)

    def redraw(self) -> None:
        self._stale = True

    def _catch_up(self) -> None:
        while self._later:
            action, arguments = self._later.pop(0)
            action(*arguments)

    def _drop_screens(self, depth: int) -> None:
        if depth < len(self.screens):
            below = self._modules_below[depth]
            del self.screens[depth:], self._modules_below[depth:]
            modules.unload_all_but(below)
            self._held = _NO_KEY

    def _deliver(self, key: int, pressed: bool) -> None:
        if not pressed:
            self.screens[-1].release(key)
            return
        if key < A:
            self._held = key
            self._repeats = _MOST_REPEATS
            self._repeat_wait = _REPEAT_AFTER_MS
        self._press(key)

    def _press(self, key: int) -> None:
        self.captions.dismiss()
        self.redraw()
        self.screens[-1].press(key)

    def _run_timers(self, elapsed: int) -> None:
        if self._held != _NO_KEY and self._repeats:
            self._quiet = 0
            self._repeat_wait -= elapsed
            if self._repeat_wait <= 0:
                self._repeats -= 1
                self._repeat_wait = _REPEAT_EVERY_MS
                self._press(self._held)
        if self._refusal:
            self._refusal = max(0, self._refusal - elapsed)
            if not self._refusal:
                self.redraw()

    def _draw(self, screen: Screen) -> None:
        self._stale = False
        frame = self.frame
        frame.clear()
        screen.draw(frame)
        if self._refusal:
            for x in (0, self.size - 1):
                frame.fill(x, self.size // 4, 1, self.size // 2, MAGENTA | BRIGHT)
